//! The boards on offer, and the controls that choose one.

use dots::{BadBoard, Board};
use i18n::t;
use leptos::prelude::*;

use crate::kit::{Reply, Select, Switch, Tone};

const QUICK: [&str; 3] = ["3x3", "4x4", "5x5"];
const STARTS: [&str; 3] = ["", ":swedish", ":icelandic"];
const SHAPES: [(&str, &str); 5] = [
    ("cross", "shape-0110.1111.1111.0110"),
    ("ring", "shape-11111.11111.11011.11111.11111"),
    ("diamond", "shape-00100.01110.11111.01110.00100"),
    ("stairs", "shape-10000.11000.11100.11110.11111"),
    (
        "heart",
        "shape-0110110.1111111.1111111.0111110.0011100.0001000",
    ),
];
/// Each family's name, how its boards' texts begin, and its first board.
const FAMILIES: [(&str, &str, &str); 5] = [
    ("squares", "", "4x4"),
    ("triangles", "triangles-", "triangles-4"),
    ("hexagons", "hexagons-", "hexagons-2"),
    ("shapes", "shape-", SHAPES[0].1),
    (
        "coins",
        "coins:",
        "coins:0-1,1-2,2-3,3-4,4-5,5-0,0-3,1-4,0-g,1-g,2-g,3-g,4-g,5-g,2-5",
    ),
];

pub(super) fn refusal(cause: BadBoard) -> Reply {
    let (cause, number) = match cause {
        BadBoard::Unreadable => ("unreadable", 0),
        BadBoard::Size => ("size", 0),
        BadBoard::Start(lines) => ("start", lines),
        BadBoard::String => ("string", 0),
        BadBoard::TooManyStrings => ("too-many", 0),
        BadBoard::MissingCoin(coin) => ("missing", coin),
    };
    Reply::new(
        Tone::Wrong,
        t!("dots-bad-board", cause = cause, number = number),
    )
}

/// A menu of `(label, board)`. A board that is not on it shows as one's own.
fn menu(
    name: String,
    entries: Vec<(String, String)>,
    board: &Board,
    on_board: Callback<String>,
) -> AnyView {
    let chosen = entries
        .iter()
        .position(|(_, text)| text.parse().as_ref() == Ok(board));
    let chosen = chosen.or_else(|| entries.iter().position(|(_, text)| text == board.shape()));
    let (mut options, texts): (Vec<String>, Vec<String>) = entries.into_iter().unzip();
    options.extend(chosen.is_none().then(|| t!("variant-own")));
    let chosen = Signal::stored(chosen.unwrap_or(texts.len()));
    let choose = move |index: usize| {
        texts
            .get(index)
            .into_iter()
            .for_each(|text| on_board.run(text.clone()))
    };
    view! { <Select name options chosen on_choose=Callback::new(choose) /> }.into_any()
}

fn menus(board: &Board, on_board: Callback<String>) -> Vec<AnyView> {
    let shape = board.shape();
    let family = FAMILIES
        .iter()
        .rposition(|family| shape.starts_with(family.1))
        .unwrap_or(0);
    let start = STARTS
        .into_iter()
        .find(|start| format!("{shape}{start}").parse().as_ref() == Ok(board))
        .unwrap_or("");
    let sizes = |most: usize, text: &dyn Fn(usize) -> String| {
        (1..=most)
            .map(|size| (size.to_string(), text(size) + start))
            .collect()
    };
    let mut menus: Vec<(&str, Vec<(String, String)>)> =
        match (FAMILIES[family].0, shape.split_once('x')) {
            ("squares", Some((rows, columns))) => vec![
                (
                    "variant-rows",
                    sizes(12, &|size| format!("{size}x{columns}")),
                ),
                (
                    "variant-columns",
                    sizes(12, &|size| format!("{rows}x{size}")),
                ),
            ],
            ("triangles", _) => vec![(
                "variant-side",
                sizes(12, &|size| format!("triangles-{size}")),
            )],
            ("hexagons", _) => vec![("variant-side", sizes(6, &|size| format!("hexagons-{size}")))],
            ("shapes", _) => vec![(
                "variant-shape",
                SHAPES
                    .map(|(name, text)| {
                        (
                            t!("variant-shape-name", shape = name),
                            format!("{text}{start}"),
                        )
                    })
                    .into(),
            )],
            _ => Vec::new(),
        };
    let starts = STARTS.map(|start| {
        (
            t!("variant-start-name", start = start.trim_start_matches(':')),
            format!("{shape}{start}"),
        )
    });
    menus.extend(
        board
            .layout
            .is_some()
            .then(|| ("variant-start", starts.into())),
    );
    menus
        .into_iter()
        .map(|(name, entries)| menu(t!(name), entries, board, on_board))
        .collect()
}

#[component]
pub(super) fn VariantChooser(board: Memo<Board>, on_board: Callback<String>) -> impl IntoView {
    let quick = move || {
        QUICK
            .iter()
            .position(|quick| *quick == board.read().to_string())
            .unwrap_or(QUICK.len())
    };
    let family = move || {
        FAMILIES
            .iter()
            .rposition(|family| board.read().shape().starts_with(family.1))
            .unwrap_or(0)
    };
    view! {
        <Switch name=t!("variant-quick") options=QUICK.map(|size| size.replace('x', "×")).into() chosen=Signal::derive(quick)
            on_choose=Callback::new(move |index: usize| on_board.run(QUICK[index].into())) />
        <Select name=t!("variant-family") options=FAMILIES.map(|family| t!("variant-family-name", family = family.0)).into()
            chosen=Signal::derive(family) on_choose=Callback::new(move |index: usize| on_board.run(FAMILIES[index].2.into())) />
        {move || menus(&board.read(), on_board)}
    }
}
