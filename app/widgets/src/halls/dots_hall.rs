use dots::{BadRecord, Board, Level, Record};
use i18n::t;
use leptos::prelude::*;

use super::variants::{VariantChooser, refusal};
use crate::{
    islands::{DotsMatch, DotsOptions, NetworkEditor, Table},
    kit::{Button, Reply, Status, Switch, Tone, browser, shown_if},
};

const SAVED: &str = "dots.game";

/// Every variant. The address holds the game; without one, the last game comes back.
#[island(lazy)]
pub fn DotsHall(has_server: bool) -> impl IntoView {
    let table = Table::new(Record::new(
        "4x4".parse().ok()?,
        vec![None, Some(Level::Medium)],
    ));
    let (record, complaint, is_editing) = (
        table.record,
        RwSignal::new(Reply::default()),
        RwSignal::new(false),
    );
    let open = move |fragment: String| {
        let Some(text) = Some(fragment)
            .filter(|text| text.contains('='))
            .or_else(|| browser::recall(SAVED))
        else {
            return;
        };
        match text.parse::<Record>() {
            Ok(mut game) => {
                if text.contains("&razbor") {
                    // A game that was given up must not be played on by its bots.
                    game.seats.fill(None);
                    table.reviewed.set(game.to_string());
                }
                record.set(game);
            }
            Err(BadRecord::Board(cause)) => complaint.set(refusal(cause)),
            Err(_) => complaint.set(Reply::new(Tone::Wrong, t!("dots-bad-link"))),
        }
    };
    Effect::new(move |awake: Option<()>| {
        if awake.is_none() {
            browser::follow_fragment(open);
            return record.track();
        }
        let text = record.read().to_string();
        browser::remember(SAVED, Some(&text));
        browser::set_fragment(&text);
        complaint.set(Reply::default());
    });
    let play_on = Callback::new(move |board: Board| {
        table.start(board, record.get_untracked().seats);
        is_editing.set(false);
    });
    let (board, players) = (table.board(), Memo::new(move |_| record.read().seats.len()));
    let set_players = move |index: usize| {
        let Record {
            board, mut seats, ..
        } = record.get_untracked();
        if seats.len() != 2 + index {
            seats.resize(2 + index, seats[1]);
            table.start(board, seats);
        }
    };
    let invitation = move || format!("/onlayn?doska={}&igrokov={}", board.read(), players.get());
    let edit = move || {
        let is_network = board.read().layout.is_none();
        is_network
            .then(|| view! { <Button label=t!("coins-edit") on_press=Callback::new(move |()| is_editing.set(true)) /> })
    };
    Some(view! {
        <div class="choosers setup">
            <VariantChooser board on_board=Callback::new(move |text: String| text.parse().into_iter().for_each(|board| play_on.run(board))) />
            {edit}
            <Switch name=t!("dots-players") options=vec![t!("dots-for-two"), t!("dots-for-three")]
                chosen=Signal::derive(move || players.get() - 2) on_choose=Callback::new(set_players) />
        </div>
        <div class="complaint"><Status reply=complaint.into() /></div>
        {move || is_editing.get().then(|| view! { <NetworkEditor start=board on_done=play_on /> })}
        <div class=move || shown_if(!is_editing.get(), "through")><DotsMatch table options=DotsOptions::default() is_figure=false /></div>
        <p class="elsewhere"><a href=move || format!("/igra/tochki/analiz#{}", record.read().current())>{t!("dots-analyse")}</a>" "{has_server.then(|| view! { <a href=invitation>{t!("dots-invite")}</a> })}</p>
    })
}
