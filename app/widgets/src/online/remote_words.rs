//! What a game that the server decides says to its reader.

use dots::Record;
use i18n::{Message, message, t};
use live::{Ending, GameView};

use crate::ui::{Reply, Tone};

/// By seat.
pub(super) const COLOURS: [&str; 3] = ["blue", "red", "green"];

/// A guest is called by the seat's colour.
pub(super) fn player_name(view: &GameView, record: &Record, seat: usize) -> String {
    match view.names.get(seat) {
        Some(name) if !name.is_empty() => name.clone(),
        _ if record.seats[seat].is_some() => t!("dots-player", who = "bot"),
        _ => t!("dots-player", who = COLOURS[seat]),
    }
}

/// The reader's boxes come first; for a spectator, the winner's.
fn score(view: &GameView, record: &Record) -> String {
    let players = record.seats.len();
    let first = view.seat.or(view.winner).unwrap_or(0);
    let scores: Vec<String> = (first..first + players)
        .map(|seat| record.game.score(seat % players).to_string())
        .collect();
    scores.join(":")
}

fn about_seat(words: Message, view: &GameView, record: &Record, seat: usize) -> String {
    t!(
        words,
        name = player_name(view, record, seat),
        you = u8::from(view.seat == Some(seat)),
        score = score(view, record)
    )
}

fn result(view: &GameView, winner: Option<usize>, words: String) -> Reply {
    if view.seat.is_some() && view.seat == winner {
        Reply::new(Tone::Right, words)
    } else {
        Reply::plain(words)
    }
}

fn early_ending(view: &GameView, record: &Record, ending: Ending) -> Reply {
    let words = match ending {
        Ending::Aborted => return Reply::plain(t!("remote-aborted")),
        Ending::Resigned(loser) => about_seat(message!("remote-resigned"), view, record, loser),
        Ending::OutOfTime(loser) => about_seat(message!("remote-out-of-time"), view, record, loser),
    };
    result(view, view.winner, words)
}

/// Whose turn it is, or how the game ended.
pub(super) fn state_of_play(view: &GameView, record: &Record) -> Reply {
    if let Some(ending) = view.ending {
        return early_ending(view, record, ending);
    }
    if !view.free_seats.is_empty() {
        let count = view.free_seats.len();
        let you = u8::from(view.seat.is_some());
        return Reply::plain(t!("remote-waiting", count = count, you = you));
    }
    if let Some(seat) = record.game.turn() {
        return Reply::plain(about_seat(message!("remote-turn"), view, record, seat));
    }
    let Some(winner) = record.game.leader() else {
        return Reply::plain(t!("dots-tie", score = score(view, record)));
    };
    let words = about_seat(message!("remote-won"), view, record, winner);
    result(view, Some(winner), words)
}

pub(super) fn has_asked_for_rematch(view: &GameView) -> bool {
    view.seat
        .is_some_and(|seat| view.wants_rematch.contains(&seat))
}

/// The small print under the state of play.
pub(super) fn note(view: &GameView, record: &Record) -> String {
    if view.seat.is_none() && view.free_seats.is_empty() {
        t!("remote-watching")
    } else if !view.wants_rematch.is_empty() && view.next.is_none() {
        t!(
            "remote-rematch-asked",
            you = u8::from(has_asked_for_rematch(view))
        )
    } else if view.is_over {
        String::new()
    } else if let Some(&seat) = view.away.first() {
        t!("remote-away", name = player_name(view, record, seat))
    } else if view.is_rated() && !view.has_begun {
        t!("remote-first-move")
    } else {
        String::new()
    }
}
