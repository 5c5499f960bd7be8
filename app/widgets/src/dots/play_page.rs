//! The page for playing Dots and Boxes.

use dots::{BadRecord, Board, Level, Record};
use i18n::t;
use leptos::prelude::*;

use super::{
    DotsOptions,
    editor::{NetworkEditor, has_draft},
    game::{GameEvent, GameState, GameStorage, GameView, new_seed, send},
    variants::VariantChooser,
    words::explain_bad_board,
};
use crate::{
    paths,
    ui::{Button, Reply, Status, Switch, Tone, browser, shown_if},
};

const STORAGE_KEY: &str = "dots.game";
/// A link with this in it opens the review of its game.
const REVIEW_FLAG: &str = "&razbor";
const FEWEST_PLAYERS: usize = 2;

/// The event that opens the game of a link, or what to tell the reader about the link.
fn read_link(text: &str) -> Result<GameEvent, Reply> {
    match text.parse::<Record>() {
        Ok(record) if text.contains(REVIEW_FLAG) => Ok(GameEvent::OpenForReview(record)),
        Ok(record) => Ok(GameEvent::Open(record)),
        Err(BadRecord::Board(error)) => Err(explain_bad_board(error)),
        Err(_) => Err(Reply::new(Tone::Wrong, t!("dots-bad-link"))),
    }
}

/// The address holds the game; if it has none, the last game comes back from storage.
fn keep_in_address(game: RwSignal<GameState>, complaint: RwSignal<Reply>) -> GameStorage {
    let storage = GameStorage::new(game);
    // Even a link to the game that is already open is rewritten, and ends a complaint.
    let link_opened = Trigger::new();
    let open = move |fragment: String| {
        let text = if fragment.contains('=') {
            Some(fragment)
        } else {
            browser::recall(STORAGE_KEY)
        };
        let Some(text) = text else {
            return;
        };
        match read_link(&text) {
            Ok(event) => {
                send(game, event);
                link_opened.notify();
            }
            Err(reply) => complaint.set(reply),
        }
    };
    let record_text = Memo::new(move |_| game.read().record.to_string());
    Effect::new(move |previous_run: Option<()>| {
        let is_waking = previous_run.is_none();
        if is_waking {
            browser::follow_fragment(open);
            storage.begin(STORAGE_KEY.into());
        }
        link_opened.track();
        let text = record_text.get();
        if !is_waking {
            storage.store();
            browser::set_fragment(&text);
            complaint.set(Reply::default());
        }
    });
    storage
}

/// Every variant of the game. Only a site with a server can invite a friend.
#[island(lazy)]
pub fn DotsPlayPage(has_server: bool) -> impl IntoView {
    let first_board: Board = "4x4".parse().ok()?;
    let game = RwSignal::new(GameState::new(first_board, vec![None, Some(Level::Medium)]));
    let complaint = RwSignal::new(Reply::default());
    let is_editing = RwSignal::new(false);
    let storage = keep_in_address(game, complaint);
    let board = Memo::new(move |_| game.read().record.board.clone());
    let players = Memo::new(move |_| game.read().record.seats.len());
    Effect::new(move || is_editing.set(has_draft(&board.read())));

    let play_on = Callback::new(move |board: Board| {
        let seed = new_seed();
        send(game, GameEvent::ChangeBoard { board, seed });
        is_editing.set(false);
    });
    let choose_variant = Callback::new(move |text: String| {
        if let Ok(board) = text.parse::<Board>() {
            play_on.run(board);
        }
    });
    let choose_players = Callback::new(move |index: usize| {
        let count = FEWEST_PLAYERS + index;
        let seed = new_seed();
        send(game, GameEvent::ChangePlayers { count, seed });
    });
    let edit = Callback::new(move |()| is_editing.set(true));

    let edit_button = move || {
        let is_network = board.read().layout.is_none();
        is_network.then(|| view! { <Button label=t!("coins-edit") on_press=edit /> })
    };
    let editor = move || {
        let is_open = is_editing.get();
        is_open.then(|| view! { <NetworkEditor start=board on_done=play_on /> })
    };
    let analysis = move || format!("{}#{}", paths::ANALYSE_DOTS, game.read().record.current());
    let invitation = move || {
        format!(
            "{}?doska={}&igrokov={}",
            paths::ONLINE,
            board.get(),
            players.get()
        )
    };
    let invite_link = has_server.then(|| view! { <a href=invitation>{t!("dots-invite")}</a> });
    Some(view! {
        <div class="choosers setup">
            <VariantChooser board on_board=choose_variant />
            {edit_button}
            <Switch
                name=t!("dots-players")
                options=vec![t!("dots-for-two"), t!("dots-for-three")]
                chosen=Signal::derive(move || players.get() - FEWEST_PLAYERS)
                on_choose=choose_players
            />
        </div>
        <div class="complaint">
            <Status reply=complaint.into() />
        </div>
        {editor}
        <div class=move || shown_if(!is_editing.get(), "through")>
            <GameView game storage options=DotsOptions::default() is_figure=false />
        </div>
        <p class="elsewhere">
            <a href=analysis>{t!("dots-analyse")}</a>
            " "
            {invite_link}
        </p>
    })
}
