//! Reads the two-column text format, as its many writers vary it.

use super::{BadFile, Flaw, Replay};
use crate::{Action, Dice, Phase};

/// An entry that starts further right than this is the second player's.
const LEFT_COLUMN: usize = 18;
const CUBE_WORDS: [(&str, Action); 9] = [
    ("doubles", Action::Double),
    ("redoubles", Action::Double),
    ("beavers", Action::Double),
    ("raccoons", Action::Double),
    ("takes", Action::Take),
    ("accepts", Action::Take),
    ("drops", Action::Drop),
    ("passes", Action::Drop),
    ("rejects", Action::Drop),
];
const RESULT_WORDS: [&str; 4] = ["wins", "losses", "loses", "resigns"];

/// What one player did: a roll or a word, and the words after it.
struct Entry<'a> {
    column: usize,
    head: &'a str,
    rest: Vec<&'a str>,
}

pub(super) fn read(text: &str, replay: &mut Replay) -> Result<(), BadFile> {
    // The number of the last row of the game; `None` before the first game.
    let mut row = None;
    let rows: Vec<&str> = if text.contains('\n') {
        text.lines().collect()
    } else {
        text.split('\r').collect()
    };
    for (index, written) in rows.iter().enumerate() {
        replay.line = index + 1;
        // Only the game's first row needs its column; if spaces were lost, the next row shows that it was the right one.
        let is_followed = || {
            rows.get(index + 1)
                .is_some_and(|next| numbered(next).is_some())
        };
        let line = written
            .to_lowercase()
            .replace('\t', "        ")
            .replace('\u{a0}', " ");
        match *line.split_whitespace().collect::<Vec<_>>() {
            [] => {}
            [first, ..] if first.starts_with([';', '#', '%', '[']) => header(&line, replay)?,
            [length, "point" | "points", "match", ..] => {
                replay.bout.length = length.parse().map_err(|_| replay.bad(Flaw::Unreadable))?
            }
            ["game", number, ..] if number.trim_matches(['#', ':']).parse::<u32>().is_ok() => {
                replay.end_game();
                row = Some(0);
            }
            _ => match (row, numbered(&line)) {
                (None, None) => {}
                (_, Some((number, start))) => {
                    if row
                        .replace(number)
                        .is_some_and(|last| number != last + 1 && last > 0)
                    {
                        return Err(replay.bad(Flaw::OutOfTurn));
                    }
                    moves(&line, start, is_followed(), replay)?;
                }
                (Some(0), None) => players(written, replay).ok_or(replay.bad(Flaw::Unreadable))?,
                (Some(_), None) if replay.state().is_some_and(|state| state.actor().is_none()) => {}
                (Some(_), None) => moves(&line, 0, false, replay)?,
            },
        }
    }
    Ok(())
}

/// A row's number, and where its entries begin.
fn numbered(line: &str) -> Option<(u64, usize)> {
    let (number, _) = line.split_once(')')?;
    Some((number.trim().parse::<u32>().ok()?.into(), number.len() + 1))
}

fn header(line: &str, replay: &Replay) -> Result<(), BadFile> {
    let variation = line
        .split_once("[variation")
        .map(|(_, name)| name.trim_start_matches([' ', '"']));
    if variation.is_some_and(|name| !name.starts_with("backgammon")) {
        Err(replay.bad(Flaw::OtherGame))
    } else {
        Ok(())
    }
}

/// `north : 1      south : 2`; a name may hold spaces, digits and colons.
fn players(line: &str, replay: &mut Replay) -> Option<()> {
    let (front, second_score) = line.rsplit_once(':')?;
    let split = |(at, _): (usize, &str)| {
        let (score, second) = front[at + 1..]
            .trim_start()
            .split_once(char::is_whitespace)?;
        Some((&front[..at], score.parse().ok()?, second))
    };
    let (first, first_score, second) = front.match_indices(':').find_map(split)?;
    replay.score = Some([first_score, second_score.trim().parse().ok()?]);
    replay.name(0, first);
    replay.name(1, second);
    Some(())
}

fn entries(line: &str, start: usize) -> Option<Vec<Entry<'_>>> {
    let (mut entries, mut column) = (Vec::<Entry>::new(), start);
    for word in line[start..].split(' ') {
        if let Some((dice, play)) = word.split_once(':') {
            entries.push(Entry {
                column,
                head: dice,
                rest: vec![play],
            });
        } else if RESULT_WORDS.contains(&word) || CUBE_WORDS.iter().any(|known| known.0 == word) {
            entries.push(Entry {
                column,
                head: word,
                rest: Vec::new(),
            });
        } else if !word.is_empty() {
            entries.last_mut()?.rest.push(word);
        }
        column += word.len() + 1;
    }
    Some(entries)
}

fn moves(line: &str, start: usize, is_followed: bool, replay: &mut Replay) -> Result<(), BadFile> {
    let entries = entries(line, start).ok_or(replay.bad(Flaw::Unreadable))?;
    for (index, Entry { column, head, rest }) in entries.iter().enumerate() {
        let is_alone = entries.len() == 1;
        let by_column =
            usize::from(index > 0 || is_alone && (*column > LEFT_COLUMN || is_followed));
        let player = replay
            .state()
            .and_then(|state| state.actor())
            .filter(|_| is_alone)
            .unwrap_or(by_column);
        if RESULT_WORDS.contains(head) {
            let points = rest.first().and_then(|points| points.parse().ok());
            points.into_iter().for_each(|points| {
                replay.won(
                    if *head == "wins" {
                        by_column
                    } else {
                        1 - by_column
                    },
                    points,
                )
            });
        } else if let Some(&(_, action)) = CUBE_WORDS.iter().find(|known| known.0 == *head) {
            let is_answer = replay
                .state()
                .filter(|state| matches!(state.phase, Phase::Doubled { .. }));
            replay.act(
                is_answer.and_then(|state| state.actor()).unwrap_or(player),
                action,
            )?;
        } else {
            let dice: Dice = head.parse().map_err(|_| replay.bad(Flaw::Unreadable))?;
            let play = rest.join(" ");
            let is_blank = [
                "",
                "cannot move",
                "can't move",
                "no move",
                "no play",
                "0/0",
                "-",
            ]
            .contains(&play.trim_matches([' ', '?', '(', ')', '.']));
            let roller = replay
                .state()
                .filter(|_| is_alone)
                .map_or(by_column, |state| state.mover);
            replay.roll(roller, dice, if is_blank { "" } else { &play })?;
        }
    }
    Ok(())
}
