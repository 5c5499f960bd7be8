//! Reads the two-column text format, as its many writers vary it.

use super::{BadFile, Flaw, replay::Replay};
use crate::{Action, Dice, Phase};

/// An entry that starts further right than this is the second player's.
const LEFT_COLUMN: usize = 18;
const RESULT_WORDS: [&str; 4] = ["wins", "losses", "loses", "resigns"];
/// What writers put after a roll that has no play.
const NO_PLAY_WORDS: [&str; 7] = [
    "",
    "cannot move",
    "can't move",
    "no move",
    "no play",
    "0/0",
    "-",
];

/// How far the reader has come in the file.
#[derive(Clone, Copy)]
enum Place {
    BeforeFirstGame,
    /// After `Game 1`, where the players and their scores are written.
    GameHeading,
    AfterRow(u64),
}

/// The `12)` that begins a row of moves.
struct RowLabel {
    number: u64,
    /// In bytes, with the spaces before it.
    length: usize,
}

/// What one player did: a roll or a word, and the words after it.
struct Entry<'a> {
    column: usize,
    head: &'a str,
    rest: Vec<&'a str>,
}

pub(super) fn read(text: &str, replay: &mut Replay) -> Result<(), BadFile> {
    let lines: Vec<&str> = if text.contains('\n') {
        text.lines().collect()
    } else {
        text.split('\r').collect()
    };
    let mut place = Place::BeforeFirstGame;
    for (index, written) in lines.iter().enumerate() {
        replay.line = index + 1;
        let line = normalised(written);
        let words: Vec<&str> = line.split_whitespace().collect();
        match words.as_slice() {
            [] => {}
            [first, ..] if first.starts_with([';', '#', '%', '[']) => {
                if names_another_variation(&line) {
                    return Err(replay.error(Flaw::OtherGame));
                }
            }
            [length, "point" | "points", "match", ..] => {
                replay.bout.length = length.parse().map_err(|_| replay.error(Flaw::Unreadable))?;
            }
            ["game", number, ..] if number.trim_matches(['#', ':']).parse::<u32>().is_ok() => {
                replay.end_game();
                place = Place::GameHeading;
            }
            _ => {
                let Some(label) = row_label(&line) else {
                    read_unnumbered_line(written, place, replay)?;
                    continue;
                };
                place =
                    place_after_row(place, label.number).ok_or(replay.error(Flaw::OutOfTurn))?;
                let next_line = lines.get(index + 1);
                let has_next_row = next_line.is_some_and(|next| row_label(next).is_some());
                read_row(&line, label.length, has_next_row, replay)?;
            }
        }
    }
    Ok(())
}

/// In lower case, and with plain spaces only.
fn normalised(line: &str) -> String {
    line.to_lowercase()
        .replace('\t', "        ")
        .replace('\u{a0}', " ")
}

fn names_another_variation(comment: &str) -> bool {
    let Some((_, name)) = comment.split_once("[variation") else {
        return false;
    };
    !name
        .trim_start_matches([' ', '"'])
        .starts_with("backgammon")
}

fn row_label(line: &str) -> Option<RowLabel> {
    let (label, _) = line.split_once(')')?;
    let number: u32 = label.trim().parse().ok()?;
    Some(RowLabel {
        number: u64::from(number),
        length: label.len() + 1,
    })
}

/// `None` if a row is missing or repeated.
fn place_after_row(place: Place, number: u64) -> Option<Place> {
    match place {
        Place::AfterRow(last) if number != last + 1 => None,
        _ if number == 0 => Some(Place::GameHeading),
        _ => Some(Place::AfterRow(number)),
    }
}

fn read_unnumbered_line(written: &str, place: Place, replay: &mut Replay) -> Result<(), BadFile> {
    let is_game_over = replay.state().is_some_and(|state| state.actor().is_none());
    match place {
        Place::BeforeFirstGame => Ok(()),
        Place::GameHeading => read_players(written, replay).ok_or(replay.error(Flaw::Unreadable)),
        Place::AfterRow(_) if is_game_over => Ok(()),
        Place::AfterRow(_) => read_row(&normalised(written), 0, false, replay),
    }
}

/// `north : 1      south : 2`; a name may hold spaces, digits and colons.
fn read_players(line: &str, replay: &mut Replay) -> Option<()> {
    let (front, second_score) = line.rsplit_once(':')?;
    let second_score: u32 = second_score.trim().parse().ok()?;
    for (colon, _) in front.match_indices(':') {
        let after_colon = front[colon + 1..].trim_start();
        if let Some((first_score, second_name)) = after_colon.split_once(char::is_whitespace)
            && let Ok(first_score) = first_score.parse::<u32>()
        {
            replay.score = Some([first_score, second_score]);
            replay.set_name(0, &front[..colon]);
            replay.set_name(1, second_name);
            return Some(());
        }
    }
    None
}

fn cube_action(word: &str) -> Option<Action> {
    match word {
        "doubles" | "redoubles" | "beavers" | "raccoons" => Some(Action::Double),
        "takes" | "accepts" => Some(Action::Take),
        "drops" | "passes" | "rejects" => Some(Action::Drop),
        _ => None,
    }
}

/// The entries from byte `start` on; `None` if a word belongs to no entry.
fn entries(line: &str, start: usize) -> Option<Vec<Entry<'_>>> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut column = start;
    for word in line[start..].split(' ') {
        if let Some((dice, play)) = word.split_once(':') {
            entries.push(Entry {
                column,
                head: dice,
                rest: vec![play],
            });
        } else if RESULT_WORDS.contains(&word) || cube_action(word).is_some() {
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

fn read_row(
    line: &str,
    start: usize,
    has_next_row: bool,
    replay: &mut Replay,
) -> Result<(), BadFile> {
    let entries = entries(line, start).ok_or(replay.error(Flaw::Unreadable))?;
    let is_alone = entries.len() == 1;
    for (index, entry) in entries.iter().enumerate() {
        // Only the game's first row needs its column; if spaces were lost, the next row shows that
        // it was the right one.
        let is_alone_on_the_right = is_alone && (entry.column > LEFT_COLUMN || has_next_row);
        let by_column = usize::from(index > 0 || is_alone_on_the_right);
        if RESULT_WORDS.contains(&entry.head) {
            read_result(entry, by_column, replay);
        } else if let Some(action) = cube_action(entry.head) {
            let player = cube_player(replay, is_alone).unwrap_or(by_column);
            replay.act(player, action)?;
        } else {
            let roller = match replay.state() {
                Some(state) if is_alone => state.mover,
                _ => by_column,
            };
            read_roll(entry, roller, replay)?;
        }
    }
    Ok(())
}

/// Whose cube action it is, where the game tells that better than the column does.
fn cube_player(replay: &Replay, is_alone_in_row: bool) -> Option<usize> {
    let state = replay.state()?;
    let is_answer = matches!(state.phase, Phase::Doubled { .. });
    if is_answer || is_alone_in_row {
        state.actor()
    } else {
        None
    }
}

fn read_result(entry: &Entry, player: usize, replay: &mut Replay) {
    if let Some(points) = entry.rest.first()
        && let Ok(points) = points.parse::<u32>()
    {
        let winner = if entry.head == "wins" {
            player
        } else {
            1 - player
        };
        replay.record_win(winner, points);
    }
}

fn read_roll(entry: &Entry, player: usize, replay: &mut Replay) -> Result<(), BadFile> {
    let Ok(dice) = entry.head.parse::<Dice>() else {
        return Err(replay.error(Flaw::Unreadable));
    };
    let play = entry.rest.join(" ");
    let bare_words = play.trim_matches([' ', '?', '(', ')', '.']);
    if NO_PLAY_WORDS.contains(&bare_words) {
        replay.roll(player, dice, "")
    } else {
        replay.roll(player, dice, &play)
    }
}
