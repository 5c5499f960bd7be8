//! Reads the two-column text format, as its many writers vary it.

use super::{
    BadFile, Flaw, Remedy,
    mat_boards::{read_set_position, read_snowie_position},
    mat_entries::{Deed, Entry, entries},
    replay::Replay,
};
use crate::{Action, Dice, State};

/// An entry that starts further right than this is the second player's.
const LEFT_COLUMN: usize = 18;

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
                read_comment(written, replay);
            }
            [length, "point" | "points", "match", ..] => match length.parse() {
                Ok(length) => replay.bout.length = length,
                Err(_) => replay.warn(Flaw::Unreadable, Remedy::LineSkipped),
            },
            ["game", number, ..] if number.trim_matches(['#', ':']).parse::<u32>().is_ok() => {
                replay.end_game();
                place = Place::GameHeading;
            }
            _ => match row_label(&line) {
                Some(label) => place = read_numbered_row(&lines, index, &label, place, replay),
                None => read_unnumbered_line(written, place, replay),
            },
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

fn read_comment(written: &str, replay: &mut Replay) {
    let comment = written.trim_start_matches([';', ' ', '\t']);
    let Some(board) = comment.strip_prefix("Set Pos=") else {
        return;
    };
    match read_set_position(board) {
        Some(board) => replay.set_up(board),
        None => replay.cut_short(Flaw::Unreadable),
    }
}

fn row_label(line: &str) -> Option<RowLabel> {
    let (label, _) = line.split_once(')')?;
    let number: u32 = label.trim().parse().ok()?;
    Some(RowLabel {
        number: u64::from(number),
        length: label.len() + 1,
    })
}

/// Returns the place after the row.
fn read_numbered_row(
    lines: &[&str],
    index: usize,
    label: &RowLabel,
    place: Place,
    replay: &mut Replay,
) -> Place {
    let line = normalised(lines[index]);
    let row = entries(&line, label.length);
    if let Place::AfterRow(last) = place
        && label.number != last + 1
    {
        // Some servers give the result the number of the row before it.
        if row.iter().all(Entry::is_ending) {
            read_row(&row, false, replay);
            return place;
        }
        if lines[index] == lines[index - 1] {
            replay.warn(Flaw::OutOfTurn, Remedy::LineSkipped);
            return place;
        }
        if label.number > last {
            replay.cut_short(Flaw::OutOfTurn);
        } else {
            replay.warn(Flaw::OutOfTurn, Remedy::GameGoesOn);
        }
    }
    let does_game_go_on = lines
        .get(index + 1)
        .is_some_and(|next| is_row_of_play(next));
    read_row(&row, does_game_go_on, replay);
    match label.number {
        0 => Place::GameHeading,
        number => Place::AfterRow(number),
    }
}

fn is_row_of_play(written: &str) -> bool {
    let line = normalised(written);
    let Some(label) = row_label(&line) else {
        return false;
    };
    let row = entries(&line, label.length);
    !row.iter().all(Entry::is_ending)
}

fn read_unnumbered_line(written: &str, place: Place, replay: &mut Replay) {
    let is_game_over = replay.state().is_some_and(|state| state.actor().is_none());
    if is_game_over || matches!(place, Place::BeforeFirstGame) {
        return;
    }
    if matches!(place, Place::GameHeading) && read_players(written, replay).is_some() {
        return;
    }
    let line = normalised(written);
    let row = entries(&line, 0);
    if row.iter().all(|entry| entry.deed != Deed::Unreadable) {
        read_row(&row, false, replay);
    } else if line.contains("resign") {
        replay.offer_resignation();
    } else {
        replay.warn(Flaw::Unreadable, Remedy::LineSkipped);
    }
}

/// `north : 1      south : 2`; a name may hold spaces, digits and colons.
fn read_players(line: &str, replay: &mut Replay) -> Option<()> {
    let (front, second_score) = line.rsplit_once(':')?;
    let second_score: u32 = second_score.trim().parse().ok()?;
    for (colon, _) in front.match_indices(':') {
        let after_colon = front[colon + 1..].trim_start();
        let second_name = after_colon.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let digits = &after_colon[..after_colon.len() - second_name.len()];
        if second_name.starts_with(char::is_whitespace)
            && let Ok(first_score) = digits.parse::<u32>()
        {
            replay.score = Some([first_score, second_score]);
            replay.set_name(0, &front[..colon]);
            replay.set_name(1, second_name);
            return Some(());
        }
    }
    None
}

fn read_row(row: &[Entry], does_game_go_on: bool, replay: &mut Replay) {
    let is_alone = row.len() == 1;
    for (index, entry) in row.iter().enumerate() {
        let by_column = usize::from(index > 0 || entry.column > LEFT_COLUMN);
        // If spaces were lost, a lone entry looks like the first player's, and the game knows
        // better. Before its first move, a next row shows that the column was the right one.
        let player = if is_alone && by_column == 0 {
            let moves_a_checker = matches!(entry.deed, Deed::Roll(_)) && !entry.play().is_empty();
            let mover = replay.next_mover(moves_a_checker);
            mover.unwrap_or(usize::from(does_game_go_on))
        } else {
            by_column
        };
        match (entry.deed, entry.points()) {
            (Deed::Roll(dice), _) => read_roll(player, dice, &entry.play(), replay),
            (Deed::Cube(action), _) => read_cube_action(player, action, replay),
            (Deed::Win, Some(points)) => replay.record_win(by_column, points),
            (Deed::Loss, Some(points)) => replay.record_win(1 - by_column, points),
            (Deed::Win | Deed::Loss | Deed::Resignation, _) => replay.offer_resignation(),
            (Deed::Unreadable, _) => replay.cut_short(Flaw::Unreadable),
        }
    }
}

/// Only one player can answer a double, whatever the column.
fn read_cube_action(player: usize, action: Action, replay: &mut Replay) {
    let actor = replay.state().and_then(|state| state.actor());
    match actor {
        Some(actor) if replay.is_doubled() => replay.act(actor, action),
        _ => replay.act(player, action),
    }
}

fn read_roll(player: usize, dice: Dice, play: &str, replay: &mut Replay) {
    let Some(position) = play.strip_prefix("illegal play") else {
        replay.roll(player, dice, play);
        return;
    };
    replay.act(player, Action::Roll(dice));
    let Some(written) = read_snowie_position(position, player, &replay.bout.names[player]) else {
        replay.cut_short(Flaw::IllegalPlay);
        return;
    };
    // A checker play does not change the cube.
    let before = replay.state().unwrap_or(written);
    replay.let_illegal_play_stand(State {
        cube: before.cube,
        owner: before.owner,
        ..written
    });
}
