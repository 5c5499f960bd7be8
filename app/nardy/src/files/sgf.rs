//! Reads the main line of each game of an SGF collection. White is the first player.

use super::{BadFile, Flaw, Remedy, replay::Replay};
use crate::{Action, BAR, Dice, OFF, Position, State};

/// The number that SGF gives to the game.
const BACKGAMMON: &str = "6";
const WHITE: usize = 0;
const BLACK: usize = 1;

/// What a game's properties have said beside its moves.
#[derive(Default)]
struct Heading {
    result: Option<GameResult>,
    /// Waits for the next move.
    setup: Option<Setup>,
}

/// A change to the board or the cube; what is `None` stays as it was.
#[derive(Default)]
struct Setup {
    /// Each player's `(point, count)`, once the board has been cleared.
    stacks: Option<[Vec<(u8, u8)>; 2]>,
    cube: Option<u32>,
    owner: Option<Option<usize>>,
    is_damaged: bool,
}

struct GameResult {
    winner: usize,
    points: u32,
}

pub(super) fn read(text: &str, replay: &mut Replay) -> Result<(), BadFile> {
    let mut rest = text;
    // The property to which the next values belong.
    let mut name = "";
    let mut heading = Heading::default();
    let mut depth: usize = 0;
    // The main line ends at the first closing bracket; what follows in that tree is variations.
    let mut is_main_line = false;
    replay.line = 1;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '[' => {
                let Some(end) = value_end(rest) else {
                    replay.cut_short(Flaw::Unreadable);
                    break;
                };
                length = end + 1;
                if is_main_line {
                    read_property(name, rest[1..end].trim(), &mut heading, replay)?;
                }
            }
            'A'..='Z' => {
                length = rest
                    .find(|sign: char| !sign.is_ascii_alphabetic())
                    .unwrap_or(rest.len());
                name = &rest[..length];
            }
            '(' => {
                if depth == 0 {
                    is_main_line = true;
                }
                depth += 1;
            }
            ')' => {
                if let Some(result) = &heading.result {
                    replay.record_win(result.winner, result.points);
                }
                replay.end_game();
                heading = Heading::default();
                is_main_line = false;
                depth = depth.saturating_sub(1);
            }
            ';' => name = "",
            _ if first.is_whitespace() || depth == 0 => {}
            _ => replay.warn(Flaw::Unreadable, Remedy::LineSkipped),
        }
        replay.line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Ok(())
}

/// The place of the first `]` that no backslash escapes.
fn value_end(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    for (index, sign) in text.bytes().enumerate() {
        if is_escaped {
            is_escaped = false;
        } else if sign == b'\\' {
            is_escaped = true;
        } else if sign == b']' {
            return Some(index);
        }
    }
    None
}

/// Drops the backslashes, but keeps one of each pair.
fn unescaped(value: &str) -> String {
    const PLACEHOLDER: &str = "\0";
    value
        .replace("\\\\", PLACEHOLDER)
        .replace('\\', "")
        .replace(PLACEHOLDER, "\\")
}

fn read_property(
    name: &str,
    value: &str,
    heading: &mut Heading,
    replay: &mut Replay,
) -> Result<(), BadFile> {
    match name {
        "GM" if value != BACKGAMMON => return Err(replay.error(Flaw::OtherGame)),
        "RU" if value.contains("Nackgammon") || value.contains("Hypergammon") => {
            return Err(replay.error(Flaw::OtherGame));
        }
        "PW" => replay.set_name(WHITE, &unescaped(value)),
        "PB" => replay.set_name(BLACK, &unescaped(value)),
        "MI" => read_match_information(value, replay),
        "RE" => heading.result = read_result(value),
        "AE" | "AW" | "AB" | "CV" | "CP" => {
            let setup = heading.setup.get_or_insert_default();
            if setup.read(name, value).is_none() {
                setup.is_damaged = true;
                replay.cut_short(Flaw::Unreadable);
            }
        }
        "W" | "B" => {
            if let Some(setup) = heading.setup.take() {
                setup.apply(replay);
            }
            let player = if name == "W" { WHITE } else { BLACK };
            read_action(player, value, replay);
        }
        _ => {}
    }
    Ok(())
}

/// `length:7`, or a score as in `ws:2`. Anything else is passed over.
fn read_match_information(value: &str, replay: &mut Replay) {
    let Some((key, number)) = value.split_once(':') else {
        return;
    };
    let Ok(number) = number.trim().parse::<u32>() else {
        return;
    };
    match key {
        "length" => replay.bout.length = number,
        "ws" => replay.score.get_or_insert_default()[WHITE] = number,
        "bs" => replay.score.get_or_insert_default()[BLACK] = number,
        _ => {}
    }
}

/// `W+2`, or `W+2R` after a resignation.
fn read_result(value: &str) -> Option<GameResult> {
    let (winner, points) = value.split_once('+')?;
    Some(GameResult {
        winner: if winner == "B" { BLACK } else { WHITE },
        points: points.trim_end_matches(char::is_alphabetic).parse().ok()?,
    })
}

impl Setup {
    /// Takes in a property that sets the board or the cube; `None` if it cannot be read.
    fn read(&mut self, name: &str, value: &str) -> Option<()> {
        match name {
            "AE" => self.stacks = Some(Default::default()),
            "AW" => self.add_checker(WHITE, value)?,
            "AB" => self.add_checker(BLACK, value)?,
            "CV" => self.cube = Some(value.parse().ok()?),
            "CP" => {
                self.owner = Some(match value {
                    "w" => Some(WHITE),
                    "b" => Some(BLACK),
                    _ => None,
                });
            }
            _ => return None,
        }
        Some(())
    }

    fn add_checker(&mut self, player: usize, value: &str) -> Option<()> {
        let &[letter] = value.as_bytes() else {
            return None;
        };
        let point = read_point(letter, player)?;
        self.stacks.get_or_insert_default()[player].push((point, 1));
        Some(())
    }

    fn apply(self, replay: &mut Replay) {
        if self.is_damaged {
            return;
        }
        let position = match &self.stacks {
            Some([white, black]) => Position::of_stacks([white.as_slice(), black.as_slice()]).ok(),
            None => replay.board().map(|board| board.position),
        };
        let Some(position) = position else {
            replay.cut_short(Flaw::Unreadable);
            return;
        };
        let before = replay.board().unwrap_or(State::new(position, WHITE));
        replay.set_up(State {
            position,
            cube: self.cube.unwrap_or(before.cube),
            owner: self.owner.unwrap_or(before.owner),
            ..before
        });
    }
}

fn read_action(player: usize, value: &str, replay: &mut Replay) {
    match value {
        "double" | "beaver" | "raccoon" => replay.act(player, Action::Double),
        "take" | "accept" => replay.act(player, Action::Take),
        "drop" | "reject" => replay.act(player, Action::Drop),
        _ if value.starts_with("resign") => replay.offer_resignation(),
        _ => match read_roll(value, player) {
            Some((dice, play)) => replay.roll(player, dice, &play),
            None => replay.cut_short(Flaw::Unreadable),
        },
    }
}

fn read_roll(value: &str, player: usize) -> Option<(Dice, String)> {
    let (dice, letters) = value.split_at_checked(2)?;
    Some((dice.parse().ok()?, play_text(letters, player)?))
}

/// White's `hefe` as `8/5 6/5`.
fn play_text(letters: &str, player: usize) -> Option<String> {
    let (legs, odd_letter) = letters.as_bytes().as_chunks::<2>();
    if !odd_letter.is_empty() {
        return None;
    }
    let mut text = String::new();
    for &[from, to] in legs {
        let from = read_point(from, player)?;
        let to = read_point(to, player)?;
        text += &format!("{from}/{to} ");
    }
    Some(text)
}

/// A letter's point in a player's own numbers.
fn read_point(letter: u8, player: usize) -> Option<u8> {
    match letter {
        b'y' => Some(BAR),
        b'z' => Some(OFF),
        b'a'..=b'x' if player == WHITE => Some(letter - b'a' + 1),
        b'a'..=b'x' => Some(b'x' - letter + 1),
        _ => None,
    }
}
