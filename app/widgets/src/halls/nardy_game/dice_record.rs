//! What each side has thrown, beside what fair dice give.

use i18n::{Decimal, t};
use leptos::prelude::*;
use nardy::{Action, Bout, Dice};

fn throws(bout: &Bout, player: usize) -> Vec<Dice> {
    // The opening throw is never a double, so it is left out.
    let steps = bout
        .games
        .iter()
        .flat_map(|game| game.history().skip(game.is_from_the_start().into()));
    let thrown = |action| {
        if let Action::Roll(dice) = action {
            Some(dice)
        } else {
            None
        }
    };
    steps
        .filter(|(state, _)| state.mover == player)
        .filter_map(|(_, action)| thrown(action))
        .collect()
}

/// Each row's name, the two sides' figures and the expected one.
fn rows(bout: &Bout) -> Vec<[String; 4]> {
    let (sides, fair): (_, Vec<Dice>) = (
        [0, 1].map(|player| throws(bout, player)),
        Dice::all().collect(),
    );
    let row = |name: String, scale: u32, count: &dyn Fn(Dice) -> u32| {
        let mean = |throws: &[Dice]| match throws.len() as u32 {
            0 => "—".into(),
            total => Decimal::ratio(
                scale * throws.iter().map(|&dice| count(dice)).sum::<u32>(),
                total,
                1,
            )
            .to_string(),
        };
        [name, mean(&sides[0]), mean(&sides[1]), mean(&fair)]
    };
    let face = |face: u8| {
        row(t!("dice-face", face = face), 50, &|dice| {
            dice.faces()
                .iter()
                .map(|&other| u32::from(other == face))
                .sum()
        })
    };
    let first = [
        [
            t!("dice-throws"),
            sides[0].len().to_string(),
            sides[1].len().to_string(),
            "—".into(),
        ],
        row(t!("dice-mean"), 1, &|dice| dice.pips().into()),
        row(t!("dice-doubles"), 100, &|dice| dice.is_double().into()),
    ];
    first.into_iter().chain((1..=6).map(face)).collect()
}

/// A table whose rows begin with their headings.
pub(super) fn figures<const N: usize>(head: [String; N], rows: Vec<[String; N]>) -> impl IntoView {
    let row = |cells: [String; N]| {
        let mut cells = cells.into_iter();
        view! { <tr><th scope="row">{cells.next()}</th>{cells.map(|cell| view! { <td>{cell}</td> }).collect_view()}</tr> }
    };
    view! {
        <table class="verdicts">
            <thead><tr>{head.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
pub(super) fn DiceRecord(bout: Memo<Bout>) -> impl IntoView {
    let head = || {
        [
            t!("report-measure"),
            t!("side-name", side = "white"),
            t!("side-name", side = "black"),
            t!("dice-fair"),
        ]
    };
    view! {
        <details class="folded dice-record">
            <summary>{t!("dice-record")}</summary>
            {move || figures(head(), rows(&bout.read()))}
            <p class="notes">{t!("dice-about")}</p>
        </details>
    }
}
