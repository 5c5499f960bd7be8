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

/// One thing to say of a player, in the two forms that Russian grammar needs.
#[derive(Clone, Copy)]
struct Sentence {
    /// Of the reader, or of someone with a name.
    of_person: Message,
    /// Of a bot, or of a guest, who goes by a colour in the plural.
    of_side: Message,
}

const TO_MOVE: Sentence = Sentence {
    of_person: message!("remote-turn"),
    of_side: message!("remote-side-turn"),
};
const WON: Sentence = Sentence {
    of_person: message!("remote-won"),
    of_side: message!("remote-side-won"),
};
const RESIGNED: Sentence = Sentence {
    of_person: message!("remote-resigned"),
    of_side: message!("remote-side-resigned"),
};
const OUT_OF_TIME: Sentence = Sentence {
    of_person: message!("remote-out-of-time"),
    of_side: message!("remote-side-out-of-time"),
};

#[derive(Clone, Copy)]
enum Subject<'a> {
    Reader,
    Named(&'a str),
    /// `bot` or a colour.
    Side(&'a str),
}

impl Sentence {
    fn about(self, subject: Subject<'_>, score: &str) -> String {
        match subject {
            Subject::Reader => t!(self.of_person, you = 1_u8, name = "", score = score),
            // A name may end in an initial, whose full stop also ends the sentence.
            Subject::Named(name) => {
                t!(self.of_person, you = 0_u8, name = name, score = score).replace("..", ".")
            }
            Subject::Side(who) => t!(self.of_side, who = who, score = score),
        }
    }
}

fn about_seat(sentence: Sentence, view: &GameView, record: &Record, seat: usize) -> String {
    let subject = match view.names.get(seat) {
        _ if view.seat == Some(seat) => Subject::Reader,
        Some(name) if !name.is_empty() => Subject::Named(name),
        _ if record.seats[seat].is_some() => Subject::Side("bot"),
        _ => Subject::Side(COLOURS[seat]),
    };
    sentence.about(subject, &score(view, record))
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
        Ending::Resigned(loser) => about_seat(RESIGNED, view, record, loser),
        Ending::OutOfTime(loser) => about_seat(OUT_OF_TIME, view, record, loser),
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
        return Reply::plain(about_seat(TO_MOVE, view, record, seat));
    }
    let Some(winner) = record.game.leader() else {
        return Reply::plain(t!("dots-tie", score = score(view, record)));
    };
    let words = about_seat(WON, view, record, winner);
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

#[cfg(test)]
mod tests {
    use i18n::Messages;

    use super::*;

    const BOARDS: &str = include_str!("../../../../content/messages/boards.ftl");
    const HALLS: &str = include_str!("../../../../content/messages/halls.ftl");

    fn all_said_of(subject: Subject<'_>) -> String {
        Messages::new([BOARDS.to_owned(), HALLS.to_owned()]).make_current();
        [TO_MOVE, WON, RESIGNED, OUT_OF_TIME]
            .map(|sentence| sentence.about(subject, "5:4"))
            .join(" ")
    }

    #[test]
    fn a_guests_colour_takes_a_plural_verb() {
        assert_eq!(
            all_said_of(Subject::Side("blue")),
            "Ходят синие. Побеждают синие. Счёт 5:4. Синие сдаются. Синие проигрывают: время вышло."
        );
    }

    #[test]
    fn the_bot_is_not_a_proper_name() {
        assert_eq!(
            all_said_of(Subject::Side("bot")),
            "Ходит бот. Побеждает бот. Счёт 5:4. Бот сдаётся. Бот проигрывает: время вышло."
        );
    }

    #[test]
    fn a_name_with_an_initial_gets_no_second_full_stop() {
        assert_eq!(
            all_said_of(Subject::Named("Ян К.")),
            "Ходит Ян К. Побеждает Ян К. Счёт 5:4. Ян К. сдаётся. Ян К. проигрывает: время вышло."
        );
    }
}
