use dots::{Board, Level, Record, Seat};
use i18n::t;
use jobs::DotsMove;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    NetworkEditor, Table,
    coach::Coach,
    words::{chain_count, chain_rule, state_of_play, turn_count},
};
use crate::{
    dots_board::{DotsBoard, Mark, Scene},
    kit::{Button, CopyButton, Reply, Select, Status, Thought, Toggle, browser, ponder, shown_if},
};

const SEATS: [Seat; 4] = [
    None,
    Some(Level::Easy),
    Some(Level::Medium),
    Some(Level::Hard),
];

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub enum DotsView {
    #[default]
    Lines,
    Coins,
    Both,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DotsOptions {
    pub view: DotsView,
    pub shows_chains: bool,
    pub counts_turns: bool,
    pub labels: Vec<(usize, String)>,
}

/// Who sits at each seat from `first` on.
fn seat_choosers(table: Table, first: usize) -> impl IntoView {
    let players = move || table.record.read().seats.len();
    let chooser = move |player: usize| {
        let is_only = first == 1 && untrack(players) == 2;
        let name = if is_only {
            t!("dots-opponent")
        } else {
            t!("dots-player", who = ["blue", "red", "green"][player])
        };
        let options = SEATS
            .iter()
            .map(|seat| t!("dots-seat", seat = seat.map_or("human", Level::name)))
            .collect();
        let chosen = move || {
            SEATS
                .iter()
                .position(|seat| table.record.read().seats.get(player) == Some(seat))
                .unwrap_or(0)
        };
        let choose = move |index: usize| table.record.write().seats[player] = SEATS[index];
        view! {
            <div class=move || shown_if(player < players(), "through")>
                <Select name options chosen=Signal::derive(chosen) on_choose=Callback::new(choose) />
            </div>
        }
    };
    (first..3).map(chooser).collect_view()
}

/// A board with its score, controls and coach. In a figure the reader keeps the first seat.
#[component]
pub(crate) fn DotsMatch(table: Table, options: DotsOptions, is_figure: bool) -> impl IntoView {
    let DotsOptions {
        view,
        shows_chains,
        counts_turns,
        labels,
    } = options;
    let (record, shows_chains) = (table.record, RwSignal::new(shows_chains));
    let (paper, coach) = (table.paper(view == DotsView::Coins), Coach::new(table));
    // A hint is for one position, and lapses with it.
    let hint_for = RwSignal::new(String::new());
    let hint = ponder(move || {
        let (board, players) = (
            record.read().current().to_string(),
            record.read().seats.len(),
        );
        (board == *hint_for.read() && !browser::are_hints_closed()).then_some(DotsMove {
            board,
            level: Level::Hard,
            seed: 1,
            players,
        })
    });
    let scene = Signal::derive(move || {
        let marks = hint
            .get()
            .done()
            .map(|line| (line, Mark::Advised))
            .into_iter()
            .collect();
        let scene = coach.scene().unwrap_or_else(|| Scene {
            marks,
            ..Scene::of(record.read().game.clone())
        });
        Scene {
            shows_chains: shows_chains.get(),
            labels: labels.clone(),
            ..scene
        }
    });
    let reply = move || match hint.get() {
        Thought::Working => Reply::plain(t!("thinking")),
        Thought::Unasked if *hint_for.read() == record.read().current().to_string() => {
            Reply::plain(t!("hints-closed"))
        }
        Thought::Done(line) => {
            Reply::plain(t!("dots-hint", name = &paper.read().strokes[line].name))
        }
        hint => (hint
            .complaint()
            .or_else(|| table.bot.get().complaint())
            .or_else(|| coach.reply(&paper.read())))
        .unwrap_or_else(|| state_of_play(&record.read(), view == DotsView::Coins)),
    };
    let notes = move || {
        let chains = shows_chains.get().then(|| {
            [
                Some(chain_count(scene.read().game.position())),
                chain_rule(&record.read()),
            ]
        });
        let turns = counts_turns.then(|| turn_count(&record.read().game));
        chains
            .into_iter()
            .flatten()
            .chain([turns])
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    };
    let board = move |paper| view! { <DotsBoard paper scene on_line=Callback::new(move |line| table.play(line)) /> };
    let is_human_turn =
        move || record.read().game.turn().is_some() && record.read().bot_to_move().is_none();
    let link = move |()| browser::full_address(&format!("/igra/tochki#{}", record.get_untracked()));
    view! {
        <div class=if view == DotsView::Both { "dots-game twin" } else { "dots-game" }>
            {table.scores()}
            <div class="boards">{board(paper)}{(view == DotsView::Both).then(|| board(table.paper(true)))}</div>
            <div class="panel">
                <Status reply=Signal::derive(reply) />
                <p class="notes">{notes}</p>
                {coach.view()}
                <div class="choosers">{seat_choosers(table, is_figure.into())}</div>
                <div class="controls">
                    <Button label=t!("undo") enabled=Signal::derive(move || record.read().last_human_move().is_some()) on_press=Callback::new(move |()| table.undo()) />
                    <Button label=t!("restart") enabled=Signal::derive(move || !record.read().game.moves().is_empty()) on_press=Callback::new(move |()| table.restart()) />
                    <Button label=t!("hint") enabled=Signal::derive(is_human_turn) on_press=Callback::new(move |()| hint_for.set(record.read_untracked().current().to_string())) />
                </div>
                <div class="controls extras">
                    <Toggle label=t!("dots-show-chains") on=shows_chains />
                    <CopyButton label=t!("game-link") text=Callback::new(link) />
                </div>
            </div>
        </div>
    }
}

#[island(lazy)]
pub fn DotsGame(position: String, seats: Vec<Seat>, options: DotsOptions) -> impl IntoView {
    let table = Table::new(Record::new(position.parse().ok()?, seats.clone()));
    table.keep(format!("{position}/{}", seats.len()));
    Some(view! { <DotsMatch table options is_figure=true /> })
}

/// A network to change and then to play on.
#[island(lazy)]
pub fn CoinsEditor(position: String) -> impl IntoView {
    let table = Table::new(Record::new(
        position.parse().ok()?,
        vec![None, Some(Level::Hard)],
    ));
    table.keep(format!("{position}/editor"));
    let is_editing = RwSignal::new(true);
    Effect::new(move |awake: Option<()>| {
        if awake.is_none() && !table.record.read_untracked().game.moves().is_empty() {
            is_editing.set(false);
        }
    });
    let play = Callback::new(move |board: Board| {
        table.start(board, table.record.get_untracked().seats);
        is_editing.set(false);
    });
    Some(view! {
        <div class=move || shown_if(is_editing.get(), "through")>
            <NetworkEditor start=table.board() on_done=play />
        </div>
        <div class=move || shown_if(!is_editing.get(), "through")>
            <DotsMatch table options=DotsOptions::default() is_figure=true />
            <div class="controls"><Button label=t!("coins-edit") on_press=Callback::new(move |()| is_editing.set(true)) /></div>
        </div>
    })
}
