//! What the figures of Dots and Boxes say.

use dots::{Fault, Game, Player, Position, Record};
use i18n::t;

use crate::kit::{Reply, Tone};

/// With one person against one bot they are "you" and "bot"; otherwise the players go by colour.
pub(crate) fn who(record: &Record, player: Player) -> &'static str {
    match record.seats[..] {
        [one, other] if one.is_some() != other.is_some() => {
            ["you", "bot"][usize::from(record.seats[player].is_some())]
        }
        _ => ["blue", "red", "green"][player],
    }
}

pub(crate) fn signed(value: i32) -> String {
    format!(
        "{}{}",
        ["−", "", "+"][(value.signum() + 1) as usize],
        value.abs()
    )
}

pub(crate) fn state_of_play(record: &Record, as_coins: bool) -> Reply {
    let game = &record.game;
    let cell = match record.board.layout.as_ref().filter(|_| !as_coins) {
        Some(layout) if layout.boxes[0].len() == 4 => "box",
        Some(_) => "cell",
        None => "coin",
    };
    match (game.turn(), game.moves().last()) {
        (Some(0), None) if record.seats[0].is_none() => {
            Reply::plain(t!("dots-first-move", cell = cell))
        }
        (Some(player), Some(&(_, last))) if player == last => {
            Reply::plain(t!("dots-again", who = who(record, player), cell = cell))
        }
        (Some(player), _) => Reply::plain(t!("dots-turn", who = who(record, player))),
        (None, _) => result(record),
    }
}

fn result(record: &Record) -> Reply {
    let (game, players) = (&record.game, record.seats.len());
    let first = game.leader().unwrap_or(0);
    let scores: Vec<String> = (0..players)
        .map(|turn| game.score((first + turn) % players).to_string())
        .collect();
    match game.leader() {
        None => Reply::plain(t!("dots-tie", score = scores.join(":"))),
        Some(winner) => {
            let tone = if record.seats[winner].is_some() {
                Tone::Plain
            } else {
                Tone::Right
            };
            Reply::new(
                tone,
                t!(
                    "dots-won",
                    who = who(record, winner),
                    score = scores.join(":")
                ),
            )
        }
    }
}

pub(crate) fn chain_count(position: &Position) -> String {
    let loops = position
        .chains()
        .iter()
        .filter(|chain| chain.is_loop())
        .count();
    t!("dots-chains", long = position.long_chains(), loops = loops)
}

/// The long-chain rule holds for two players, and only until a long chain is opened.
pub(crate) fn chain_rule(record: &Record) -> Option<String> {
    let (position, player) = (record.game.position(), record.game.turn()?);
    let is_undecided =
        position.boxes_on_offer() == 0 && position.undrawn().any(|line| position.is_safe(line));
    let parity = if position.mover_wants_even() {
        "even"
    } else {
        "odd"
    };
    (record.seats.len() == 2 && is_undecided).then(|| {
        t!(
            "dots-chain-rule",
            who = who(record, player),
            parity = parity
        )
    })
}

pub(crate) fn turn_count(game: &Game) -> String {
    let (start, (turns, crosses)) = (game.rewound(0), game.turns_and_double_crosses());
    let base = 1 + start.position().undrawn().count() as i32 - start.position().open_boxes() as i32;
    t!(
        if game.turn().is_some() {
            "dots-turns"
        } else {
            "dots-turns-final"
        },
        turns = turns,
        crosses = crosses,
        base = base
    )
}

/// Why a line was a mistake, with a link to the chapter that teaches it.
pub(crate) fn explain(lead: String, fault: Fault) -> Reply {
    let chapter = match fault {
        Fault::ThirdSide | Fault::MissedBoxes => "basics",
        Fault::TookLastTwo | Fault::WrongOrder | Fault::NeedlessDecline => "control",
        Fault::LostControl | Fault::WrongSafeLine => "rule",
        Fault::TookLastFour | Fault::HalfHearted | Fault::WrongChain | Fault::MissedSacrifice => {
            "loops"
        }
    };
    let link = (
        t!("dots-chapter-path", chapter = chapter),
        t!("dots-chapter", chapter = chapter),
    );
    Reply {
        link: Some(link),
        ..Reply::new(
            Tone::Wrong,
            format!("{lead} {}", t!(&format!("fault-{}", fault.name()))),
        )
    }
}
