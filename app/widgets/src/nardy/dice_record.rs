//! What each side has thrown, beside what fair dice give.

use i18n::{Decimal, t};
use leptos::prelude::*;
use nardy::{Action, Bout, Dice};

use super::{
    figures_table::{Row, figures_table},
    players::side_name,
};

const NO_FIGURE: &str = "—";

fn throws_of(bout: &Bout, player: usize) -> Vec<Dice> {
    let mut throws = Vec::new();
    for game in &bout.games {
        // The opening throw is never a double, so it is left out.
        let opening_throws = usize::from(game.is_from_the_start());
        for (state, action) in game.history().skip(opening_throws) {
            if state.mover == player
                && let Action::Roll(dice) = action
            {
                throws.push(dice);
            }
        }
    }
    throws
}

fn mean(throws: &[Dice], measure: &dyn Fn(Dice) -> u32) -> String {
    if throws.is_empty() {
        return NO_FIGURE.to_owned();
    }
    let total: u32 = throws.iter().map(|&dice| measure(dice)).sum();
    Decimal::ratio(total, throws.len() as u32, 1).to_string()
}

/// The percentage of a throw's two dice that show this face.
fn percent_showing(dice: Dice, face: u8) -> u32 {
    let showing = dice
        .faces()
        .into_iter()
        .filter(|&shown| shown == face)
        .count();
    50 * showing as u32
}

fn rows(bout: &Bout) -> Vec<Row> {
    let white = throws_of(bout, 0);
    let black = throws_of(bout, 1);
    let fair: Vec<Dice> = Dice::all().collect();
    let row_of_means = |heading: String, measure: &dyn Fn(Dice) -> u32| Row {
        heading,
        cells: vec![
            mean(&white, measure),
            mean(&black, measure),
            mean(&fair, measure),
        ],
    };

    let mut rows = vec![
        Row {
            heading: t!("dice-throws"),
            cells: vec![
                white.len().to_string(),
                black.len().to_string(),
                NO_FIGURE.to_owned(),
            ],
        },
        row_of_means(t!("dice-mean"), &|dice| u32::from(dice.pips())),
        row_of_means(t!("dice-doubles"), &|dice| {
            100 * u32::from(dice.is_double())
        }),
    ];
    for face in 1..=6_u8 {
        let heading = t!("dice-face", face = face);
        rows.push(row_of_means(heading, &|dice| percent_showing(dice, face)));
    }
    rows
}

#[component]
pub(super) fn DiceRecord(bout: Memo<Bout>) -> impl IntoView {
    let table = move || {
        let columns = vec![
            t!("report-measure"),
            side_name(0),
            side_name(1),
            t!("dice-fair"),
        ];
        figures_table(columns, rows(&bout.read()))
    };
    view! {
        <details class="folded dice-record">
            <summary>{t!("dice-record")}</summary>
            {table}
            <p class="notes">{t!("dice-about")}</p>
        </details>
    }
}
