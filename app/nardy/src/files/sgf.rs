//! Reads the main line of each game of an SGF collection. White is the first player.

use super::{BadFile, Flaw, Replay};
use crate::{Action, BAR, Dice, OFF, Position, State};

const BACKGAMMON: &str = "6";

/// A letter's point in a player's own numbers.
fn point(letter: u8, player: usize) -> Option<u8> {
    match letter {
        b'y' => Some(BAR),
        b'z' => Some(OFF),
        b'a'..=b'x' => Some(if player == 0 {
            letter - b'a' + 1
        } else {
            b'x' - letter + 1
        }),
        _ => None,
    }
}

/// What the properties before a game's first move have said.
#[derive(Default)]
struct Heading {
    result: Option<(usize, u32)>,
    /// Each player's checkers, once the board has been cleared.
    stacks: Option<[Vec<(u8, u8)>; 2]>,
    cube: Option<u32>,
    owner: Option<usize>,
}

pub(super) fn read(text: &str, replay: &mut Replay) -> Result<(), BadFile> {
    let (mut rest, mut name, mut heading) = (text, "", Heading::default());
    // The main line ends at the first closing bracket; what follows in that tree is variations.
    let (mut depth, mut is_main_line) = (0usize, false);
    replay.line = 1;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '[' => {
                length = value_end(rest).ok_or(replay.bad(Flaw::Unreadable))? + 1;
                if is_main_line {
                    property(name, rest[1..length - 1].trim(), &mut heading, replay)?;
                }
            }
            'A'..='Z' => {
                length = rest
                    .find(|sign: char| !sign.is_ascii_alphabetic())
                    .unwrap_or(rest.len());
                name = &rest[..length];
            }
            '(' => (is_main_line, depth) = (is_main_line || depth == 0, depth + 1),
            ')' => {
                std::mem::take(&mut heading)
                    .result
                    .into_iter()
                    .for_each(|(winner, points)| replay.won(winner, points));
                replay.end_game();
                (is_main_line, depth) = (false, depth.saturating_sub(1));
            }
            ';' => name = "",
            _ if first.is_whitespace() || depth == 0 => {}
            _ => return Err(replay.bad(Flaw::Unreadable)),
        }
        replay.line += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    Ok(())
}

fn value_end(text: &str) -> Option<usize> {
    let mut is_escaped = false;
    text.bytes().position(|sign| {
        !std::mem::replace(&mut is_escaped, false) && {
            is_escaped = sign == b'\\';
            sign == b']'
        }
    })
}

fn property(
    name: &str,
    value: &str,
    heading: &mut Heading,
    replay: &mut Replay,
) -> Result<(), BadFile> {
    let (unreadable, player) = (
        replay.bad(Flaw::Unreadable),
        usize::from(name.ends_with('B')),
    );
    match name {
        "GM" if value != BACKGAMMON => return Err(replay.bad(Flaw::OtherGame)),
        "RU" if value.contains("Nackgammon") || value.contains("Hypergammon") => {
            return Err(replay.bad(Flaw::OtherGame));
        }
        "PW" | "PB" => replay.name(
            player,
            &value
                .replace("\\\\", "\0")
                .replace('\\', "")
                .replace('\0', "\\"),
        ),
        "MI" => match value
            .split_once(':')
            .and_then(|(key, number)| Some((key, number.trim().parse().ok()?)))
        {
            Some(("length", length)) => replay.bout.length = length,
            Some((key @ ("ws" | "bs"), points)) => {
                replay.score.get_or_insert_default()[usize::from(key == "bs")] = points
            }
            _ => {}
        },
        "RE" => {
            let result = |(winner, points): (&str, &str)| {
                Some((
                    usize::from(winner == "B"),
                    points.trim_end_matches(char::is_alphabetic).parse().ok()?,
                ))
            };
            heading.result = value.split_once('+').and_then(result);
        }
        "AE" | "AW" | "AB" | "CV" | "CP" if replay.game.is_some() => {
            return Err(replay.bad(Flaw::OutOfTurn));
        }
        "AE" | "AW" | "AB" | "CV" | "CP" => set_up(name, value, heading).ok_or(unreadable)?,
        "W" | "B" => {
            if replay.game.is_none() {
                let position = heading
                    .stacks
                    .as_ref()
                    .map_or(Ok(Position::start()), |[white, black]| {
                        Position::of_stacks([white, black])
                    });
                let start = State::new(position.map_err(|_| unreadable)?, 0);
                replay.setup = Some(State {
                    cube: heading.cube.unwrap_or(1),
                    owner: heading.owner,
                    ..start
                });
            }
            match value {
                "double" => replay.act(player, Action::Double)?,
                "take" => replay.act(player, Action::Take)?,
                "drop" => replay.act(player, Action::Drop)?,
                _ => roll(value, player)
                    .ok_or(unreadable)
                    .and_then(|(dice, play)| replay.roll(player, dice, &play))?,
            }
        }
        _ => {}
    }
    Ok(())
}

fn set_up(name: &str, value: &str, heading: &mut Heading) -> Option<()> {
    match (name, value.as_bytes()) {
        ("AE", _) => heading.stacks = Some(Default::default()),
        ("CV", _) => heading.cube = Some(value.parse().ok()?),
        ("CP", owner) => heading.owner = [b"w", b"b"].iter().position(|letter| *letter == owner),
        (_, &[letter]) => {
            let player = usize::from(name == "AB");
            heading.stacks.get_or_insert_default()[player].push((point(letter, player)?, 1));
        }
        _ => return None,
    }
    Some(())
}

/// `31hefe` as its dice and `8/5 6/5`.
fn roll(value: &str, player: usize) -> Option<(Dice, String)> {
    let (dice, letters) = value.split_at_checked(2)?;
    let (legs, []) = letters.as_bytes().as_chunks::<2>() else {
        return None;
    };
    let leg =
        |&[from, to]: &[u8; 2]| Some(format!("{}/{} ", point(from, player)?, point(to, player)?));
    Some((
        dice.parse().ok()?,
        legs.iter().map(leg).collect::<Option<_>>()?,
    ))
}
