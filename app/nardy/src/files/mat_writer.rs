use crate::{Action, Bout, Game, Phase, State};

const COLUMN: usize = 27;

/// The player and the words of an action; a roll is written with its play.
fn entry((state, action): (State, Action)) -> Option<(usize, String)> {
    let words = match (state.phase, action) {
        (Phase::Rolled(dice), Action::Move(result)) => {
            let steps = state
                .position
                .play_to(dice, &result)
                .map(|play| play.steps)
                .unwrap_or_default();
            let step = |step: &crate::Step| {
                format!(
                    " {}/{}{}",
                    step.from,
                    step.to,
                    if step.hit { "*" } else { "" }
                )
            };
            let [high, low] = dice.larger_first().faces();
            format!("{high}{low}:{}", steps.iter().map(step).collect::<String>())
        }
        (_, Action::Double) => format!(" Doubles => {}", 2 * state.cube),
        (_, Action::Take) => " Takes".into(),
        (_, Action::Drop) => " Drops".into(),
        _ => return None,
    };
    Some((state.actor()?, words))
}

fn rows(game: &Game) -> String {
    let mut rows: Vec<[String; 2]> = Vec::new();
    for (player, words) in game.history().filter_map(entry) {
        match rows.last_mut() {
            Some([_, right]) if player == 1 && right.is_empty() => *right = words,
            _ => rows.push(if player == 0 {
                [words, String::new()]
            } else {
                [String::new(), words]
            }),
        }
    }
    let row = |(number, [left, right]): (usize, &[String; 2])| {
        format!("{number:3}) {left:COLUMN$} {right}")
            .trim_end()
            .to_string()
            + "\n"
    };
    let mut text: String = (1..).zip(&rows).map(row).collect();
    if let Phase::Over { winner, points } = game.state().phase {
        let (indent, ending) = (
            6 + winner * (COLUMN + 1),
            if points == 1 { "" } else { "s" },
        );
        text += &format!("{:indent$}Wins {points} point{ending}\n", "");
    }
    text
}

impl Bout {
    /// A `.mat` file. The format has no way to set up a position, so games that began from one are left out.
    pub fn to_mat(&self) -> String {
        let [first, second] = self
            .names
            .clone()
            .map(|name| name.replace([':', '\n', '\r'], " "));
        let game = |(number, game): (usize, &Game)| {
            let [left, right] = game.stakes().score;
            format!(
                "\n Game {number}\n {:30} {second} : {right}\n{}",
                format!("{first} : {left}"),
                rows(game)
            )
        };
        let games = (1..).zip(self.games.iter().filter(|game| game.is_from_the_start()));
        format!(
            " {} point match\n{}",
            self.length,
            games.map(game).collect::<String>()
        )
    }
}
