//! Writes the two-column text format.

use crate::{Action, Bout, Dice, Game, Phase, Position, State};

/// The width of the first player's column.
const COLUMN: usize = 27;

/// What the first player did, and what the second did next.
#[derive(Default)]
struct Row {
    left: String,
    right: String,
}

impl Bout {
    /// A `.mat` file. The format has no way to set up a position, so games that began from one are
    /// left out.
    pub fn to_mat(&self) -> String {
        let [first, second] = &self.names;
        let first = first.replace([':', '\n', '\r'], " ");
        let second = second.replace([':', '\n', '\r'], " ");

        let mut text = format!(" {} point match\n", self.length);
        let games = self.games.iter().filter(|game| game.is_from_the_start());
        for (index, game) in games.enumerate() {
            let [first_score, second_score] = game.stakes().score;
            let left = format!("{first} : {first_score}");
            text += &format!("\n Game {}\n", index + 1);
            text += &format!(" {left:30} {second} : {second_score}\n");
            text += &game_text(game);
        }
        text
    }
}

fn game_text(game: &Game) -> String {
    let mut rows = rows(game);
    let mut last_line = String::new();
    if let Phase::Over { winner, points } = game.state().phase {
        let unit = if points == 1 { "point" } else { "points" };
        let result = format!(" Wins {points} {unit}");
        // GNU Backgammon misreads a result that stands below an empty right cell.
        if winner == 1
            && let Some(row) = rows.last_mut()
            && row.right.is_empty()
        {
            row.right = result;
        } else {
            let indent = " ".repeat(5 + winner * (COLUMN + 1));
            last_line = format!("{indent}{result}\n");
        }
    }

    let mut text = String::new();
    for (index, Row { left, right }) in rows.iter().enumerate() {
        let line = format!("{:3}) {left:COLUMN$} {right}", index + 1);
        text += line.trim_end();
        text.push('\n');
    }
    text + &last_line
}

fn rows(game: &Game) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for (state, action) in game.history() {
        let Some(player) = state.actor() else {
            continue;
        };
        let Some(entry) = entry_text(&state, action) else {
            continue;
        };
        if player == 0 {
            rows.push(Row {
                left: entry,
                ..Row::default()
            });
        } else if let Some(row) = rows.last_mut()
            && row.right.is_empty()
        {
            row.right = entry;
        } else {
            rows.push(Row {
                right: entry,
                ..Row::default()
            });
        }
    }
    rows
}

/// `None` for an action with no entry of its own: a roll is written with its play.
fn entry_text(state: &State, action: Action) -> Option<String> {
    match (state.phase, action) {
        (Phase::Rolled(dice), Action::Move(result)) => {
            Some(play_text(&state.position, dice, &result))
        }
        // Without its roll, a game resigned before the first play would be lost on other programs.
        (Phase::Rolled(dice), Action::Resign { .. }) => Some(roll_text(dice)),
        (_, Action::Double) => Some(format!(" Doubles => {}", 2 * state.cube)),
        (_, Action::Take) => Some(" Takes".into()),
        (_, Action::Drop) => Some(" Drops".into()),
        _ => None,
    }
}

fn roll_text(dice: Dice) -> String {
    let [high, low] = dice.larger_first().faces();
    format!("{high}{low}:")
}

/// As in `61: 13/7* 8/7`.
fn play_text(position: &Position, dice: Dice, result: &Position) -> String {
    let mut text = roll_text(dice);
    if let Some(play) = position.play_to(dice, result) {
        for step in play.steps {
            text += &format!(" {}/{}", step.from, step.to);
            if step.hit {
                text.push('*');
            }
        }
    }
    text
}
