//! What the figures of Dots and Boxes say.

use dots::{BadBoard, Board, Fault, Game, Judgement, Player, Position, Record};
use i18n::{Message, message, t};

use super::DotsView;
use crate::ui::{FigureSource, Link, Reply, Tone};

/// A player's class, which the messages also know them by.
pub(super) fn colour(player: Player) -> &'static str {
    ["blue", "red", "green"][player]
}

/// With one person against one bot they are "you" and "bot"; otherwise the players go by colour.
pub(super) fn who(record: &Record, player: Player) -> &'static str {
    match record.seats[..] {
        [None, Some(_)] | [Some(_), None] if record.seats[player].is_some() => "bot",
        [None, Some(_)] | [Some(_), None] => "you",
        _ => colour(player),
    }
}

pub(super) fn signed(value: i32) -> String {
    match value {
        ..0 => format!("−{}", value.abs()),
        0 => value.to_string(),
        1.. => format!("+{value}"),
    }
}

/// What the players take on this board, as the messages name it.
pub(super) fn cell_kind(board: &Board, view: DotsView) -> &'static str {
    match &board.layout {
        None => "coin",
        Some(_) if view == DotsView::Coins => "coin",
        Some(layout) if layout.boxes[0].len() == 4 => "box",
        Some(_) => "cell",
    }
}

/// Whose turn it is, or who won.
pub(super) fn state_of_play(record: &Record, view: DotsView) -> Reply {
    let Some(player) = record.game.turn() else {
        return result(record);
    };
    let cell = cell_kind(&record.board, view);
    let who = who(record, player);
    Reply::plain(match record.game.moves().last() {
        None if record.seats[player].is_none() => t!("dots-first-move", cell = cell),
        Some(&(_, last_player)) if last_player == player => {
            t!("dots-again", who = who, cell = cell)
        }
        _ => t!("dots-turn", who = who),
    })
}

fn result(record: &Record) -> Reply {
    let players = record.seats.len();
    let winner = record.game.leader();
    // The winner's score comes first.
    let first = winner.unwrap_or(0);
    let scores: Vec<String> = (0..players)
        .map(|place| record.game.score((first + place) % players).to_string())
        .collect();
    let score = scores.join(":");
    let Some(winner) = winner else {
        return Reply::plain(t!("dots-tie", score = score));
    };
    let is_bot = record.seats[winner].is_some();
    let tone = if is_bot { Tone::Plain } else { Tone::Right };
    let text = t!("dots-won", who = who(record, winner), score = score);
    Reply::new(tone, text)
}

pub(super) fn chain_count(position: &Position) -> String {
    let chains = position.chains();
    let loops = chains.iter().filter(|chain| chain.is_loop()).count();
    t!("dots-chains", long = position.long_chains(), loops = loops)
}

/// The long-chain rule holds for two players, and only until a long chain is opened.
pub(super) fn chain_rule(record: &Record) -> Option<String> {
    let player = record.game.turn()?;
    let position = record.game.position();
    let has_safe_line = position.undrawn().any(|line| position.is_safe(line));
    if record.seats.len() != 2 || position.boxes_on_offer() != 0 || !has_safe_line {
        return None;
    }
    let who = who(record, player);
    let parity = if position.mover_wants_even() {
        "even"
    } else {
        "odd"
    };
    Some(t!("dots-chain-rule", who = who, parity = parity))
}

pub(super) fn turn_count(game: &Game) -> String {
    let (turns, crosses) = game.turns_and_double_crosses();
    let start = game.rewound(0);
    let lines = start.position().undrawn().count() as i32;
    let boxes = start.position().open_boxes() as i32;
    // How many turns the game takes if it has no double cross.
    let base = 1 + lines - boxes;
    let words = match game.turn() {
        Some(_) => message!("dots-turns"),
        None => message!("dots-turns-final"),
    };
    t!(words, turns = turns, crosses = crosses, base = base)
}

/// A box that changes hands moves the margin by two.
pub(super) fn boxes_lost(judgement: Judgement) -> i32 {
    (judgement.best - judgement.played) / 2
}

/// What a mistake cost, in boxes, cells or coins.
pub(super) fn price(judgement: Judgement, cell: &str) -> String {
    t!("dots-price", loss = boxes_lost(judgement), cell = cell)
}

fn fault_message(fault: Fault, cell: &str) -> Message {
    let has_boxes = cell == "box";
    match fault {
        Fault::ThirdSide if !has_boxes => message!("fault-cells-offered"),
        Fault::TookLastTwo if !has_boxes => message!("fault-cells-took-two"),
        Fault::TookLastFour if !has_boxes => message!("fault-cells-took-four"),
        Fault::WrongOrder if !has_boxes => message!("fault-cells-wrong-order"),
        Fault::NeedlessDecline if !has_boxes => message!("fault-cells-needless-decline"),
        Fault::HalfHearted if !has_boxes => message!("fault-cells-half-hearted"),
        _ => exercises::fault_message(fault),
    }
}

fn chapter_about(fault: Fault) -> &'static str {
    match fault {
        Fault::ThirdSide | Fault::MissedBoxes => "basics",
        Fault::TookLastTwo | Fault::WrongOrder | Fault::NeedlessDecline => "control",
        Fault::LostControl | Fault::WrongSafeLine => "rule",
        Fault::TookLastFour | Fault::HalfHearted | Fault::WrongChain | Fault::MissedSacrifice => {
            "loops"
        }
    }
}

/// After `lead`, why a line was a mistake, with a link to the chapter that teaches it.
pub(super) fn explain_fault(lead: &str, fault: Fault, cell: &str) -> Reply {
    let chapter = chapter_about(fault);
    let link = Link {
        address: t!("dots-chapter-path", chapter = chapter),
        words: t!("dots-chapter", chapter = chapter),
    };
    let why = t!(fault_message(fault, cell), cell = cell);
    Reply {
        link: Some(link),
        ..Reply::new(Tone::Wrong, format!("{lead} {why}"))
    }
}

/// Why the text of a board was refused.
pub(super) fn explain_bad_board(error: BadBoard) -> Reply {
    let cause = match error {
        BadBoard::Unreadable => "unreadable",
        BadBoard::Size => "size",
        BadBoard::Start(_) => "start",
        BadBoard::String => "string",
        BadBoard::TooManyStrings => "too-many",
        BadBoard::MissingCoin(_) => "missing",
    };
    let number = match error {
        BadBoard::Start(lines) => lines,
        BadBoard::MissingCoin(coin) => coin,
        _ => 0,
    };
    let text = t!("dots-bad-board", cause = cause, number = number);
    Reply::new(Tone::Wrong, text)
}

/// A board as an author writes it in a chapter.
pub(super) fn figure_source(board: &Board) -> FigureSource {
    FigureSource {
        kind: "dots",
        keys: format!("position = \"{board}\""),
    }
}

/// Makes `t!` give words, where a test would otherwise get ids.
#[cfg(test)]
pub(super) fn speak_russian() {
    let boards = include_str!("../../../../content/messages/boards.ftl");
    i18n::Messages::new([boards.to_owned()]).make_current();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn price_on(board: &str, view: DotsView, loss: i32) -> String {
        speak_russian();
        let judgement = Judgement {
            best: loss,
            played: -loss,
            better: None,
        };
        price(judgement, cell_kind(&board.parse().unwrap(), view))
    }

    #[test]
    fn a_mistake_is_priced_in_what_is_taken_on_its_board() {
        assert_eq!(price_on("3x3", DotsView::Lines, 2), "2 квадрата");
        assert_eq!(price_on("3x3", DotsView::Coins, 5), "5 монет");
        assert_eq!(price_on("coins:0-1,1-g", DotsView::Lines, 1), "1 монету");
        assert_eq!(price_on("triangles-3", DotsView::Lines, 2), "2 клетки");
        assert_eq!(price_on("hexagons-2", DotsView::Lines, 5), "5 клеток");
    }

    #[test]
    fn a_fault_on_another_board_is_not_explained_by_squares() {
        speak_russian();
        for fault in [
            Fault::ThirdSide,
            Fault::TookLastTwo,
            Fault::TookLastFour,
            Fault::WrongOrder,
            Fault::NeedlessDecline,
            Fault::HalfHearted,
        ] {
            for (cell, noun) in [("coin", "монет"), ("cell", "клетк")] {
                let text = explain_fault("", fault, cell).text;
                assert!(text.contains(noun) && !text.contains("вадрат"), "{text}");
            }
        }
    }
}
