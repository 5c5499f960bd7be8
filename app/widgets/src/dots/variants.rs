//! The boards on offer, and the controls that choose one. A board is given by its text.

use dots::Board;
use i18n::t;
use leptos::prelude::*;

use crate::ui::{Select, Switch};

const QUICK_BOARDS: [&str; 3] = ["3x3", "4x4", "5x5"];
/// What follows a board's shape in its text, to say which lines are drawn before the game.
const STARTS: [&str; 3] = ["", ":swedish", ":icelandic"];
const LONGEST_SIDE: usize = 12;
const LONGEST_HONEYCOMB_SIDE: usize = 6;

struct Shape {
    /// As the messages know it.
    name: &'static str,
    board: &'static str,
}

const SHAPES: [Shape; 5] = [
    Shape {
        name: "cross",
        board: "shape-0110.1111.1111.0110",
    },
    Shape {
        name: "ring",
        board: "shape-11111.11111.11011.11111.11111",
    },
    Shape {
        name: "diamond",
        board: "shape-00100.01110.11111.01110.00100",
    },
    Shape {
        name: "stairs",
        board: "shape-10000.11000.11100.11110.11111",
    },
    Shape {
        name: "heart",
        board: "shape-0110110.1111111.1111111.0111110.0011100.0001000",
    },
];

#[derive(Clone, Copy, PartialEq)]
enum Family {
    Squares,
    Triangles,
    Hexagons,
    Shapes,
    Coins,
}

impl Family {
    const ALL: [Self; 5] = [
        Self::Squares,
        Self::Triangles,
        Self::Hexagons,
        Self::Shapes,
        Self::Coins,
    ];

    fn of(board: &Board) -> Self {
        match board.shape().split_once(['-', ':']) {
            Some(("triangles", _)) => Self::Triangles,
            Some(("hexagons", _)) => Self::Hexagons,
            Some(("shape", _)) => Self::Shapes,
            Some(("coins", _)) => Self::Coins,
            _ => Self::Squares,
        }
    }

    fn label(self) -> String {
        let family = match self {
            Self::Squares => "squares",
            Self::Triangles => "triangles",
            Self::Hexagons => "hexagons",
            Self::Shapes => "shapes",
            Self::Coins => "coins",
        };
        t!("variant-family-name", family = family)
    }

    fn first_board(self) -> &'static str {
        match self {
            Self::Squares => "4x4",
            Self::Triangles => "triangles-4",
            Self::Hexagons => "hexagons-2",
            Self::Shapes => SHAPES[0].board,
            Self::Coins => "coins:0-1,1-2,2-3,3-4,4-5,5-0,0-3,1-4,0-g,1-g,2-g,3-g,4-g,5-g,2-5",
        }
    }
}

fn describes(text: &str, board: &Board) -> bool {
    text.parse::<Board>().is_ok_and(|parsed| parsed == *board)
}

struct Entry {
    label: String,
    board: String,
}

/// Boards that differ in one thing, such as the number of rows.
struct Menu {
    name: String,
    entries: Vec<Entry>,
}

impl Menu {
    /// Each board's text has its size between `before` and `after`.
    fn of_sizes(name: String, largest: usize, before: &str, after: &str) -> Self {
        let entry = |size: usize| Entry {
            label: size.to_string(),
            board: format!("{before}{size}{after}"),
        };
        let entries = (1..=largest).map(entry).collect();
        Self { name, entries }
    }

    fn of_shapes(start: &str) -> Self {
        let entry = |shape: &Shape| Entry {
            label: t!("variant-shape-name", shape = shape.name),
            board: format!("{}{start}", shape.board),
        };
        Self {
            name: t!("variant-shape"),
            entries: SHAPES.iter().map(entry).collect(),
        }
    }

    fn of_starts(shape: &str) -> Self {
        let entry = |start: &str| Entry {
            label: t!("variant-start-name", start = start.trim_start_matches(':')),
            board: format!("{shape}{start}"),
        };
        Self {
            name: t!("variant-start"),
            entries: STARTS.into_iter().map(entry).collect(),
        }
    }

    /// The entry for this very board, or else for its shape with nothing drawn.
    fn place_of(&self, board: &Board) -> Option<usize> {
        let entries = &self.entries;
        let exact = entries
            .iter()
            .position(|entry| describes(&entry.board, board));
        exact.or_else(|| {
            entries
                .iter()
                .position(|entry| entry.board == board.shape())
        })
    }
}

/// The menus of a board's family.
fn menus(board: &Board) -> Vec<Menu> {
    let shape = board.shape();
    let start = STARTS
        .into_iter()
        .find(|start| describes(&format!("{shape}{start}"), board))
        .unwrap_or("");
    let mut menus = match Family::of(board) {
        Family::Squares => {
            let (rows, columns) = shape.split_once('x').unwrap_or_default();
            let after_rows = format!("x{columns}{start}");
            let before_columns = format!("{rows}x");
            vec![
                Menu::of_sizes(t!("variant-rows"), LONGEST_SIDE, "", &after_rows),
                Menu::of_sizes(t!("variant-columns"), LONGEST_SIDE, &before_columns, start),
            ]
        }
        Family::Triangles => {
            let name = t!("variant-side");
            vec![Menu::of_sizes(name, LONGEST_SIDE, "triangles-", start)]
        }
        Family::Hexagons => {
            let name = t!("variant-side");
            vec![Menu::of_sizes(
                name,
                LONGEST_HONEYCOMB_SIDE,
                "hexagons-",
                start,
            )]
        }
        Family::Shapes => vec![Menu::of_shapes(start)],
        Family::Coins => return Vec::new(),
    };
    menus.push(Menu::of_starts(shape));
    menus
}

/// A board that is not on the menu shows as one's own, after the entries.
fn menu_view(menu: Menu, board: &Board, on_board: Callback<String>) -> impl IntoView + use<> {
    let place = menu.place_of(board);
    let Menu { name, entries } = menu;
    let mut options: Vec<String> = entries.iter().map(|entry| entry.label.clone()).collect();
    if place.is_none() {
        options.push(t!("variant-own"));
    }
    let chosen = Signal::stored(place.unwrap_or(entries.len()));
    let on_choose = Callback::new(move |index: usize| {
        if let Some(entry) = entries.get(index) {
            on_board.run(entry.board.clone());
        }
    });
    view! { <Select name options chosen on_choose /> }
}

#[component]
pub(super) fn VariantChooser(board: Memo<Board>, on_board: Callback<String>) -> impl IntoView {
    let quick_labels: Vec<String> = QUICK_BOARDS.map(|text| text.replace('x', "×")).into();
    let chosen_quick = Signal::derive(move || {
        let text = board.read().to_string();
        let place = QUICK_BOARDS.iter().position(|&quick| quick == text);
        place.unwrap_or(QUICK_BOARDS.len())
    });
    let choose_quick = Callback::new(move |index: usize| on_board.run(QUICK_BOARDS[index].into()));

    let family_labels: Vec<String> = Family::ALL.map(Family::label).into();
    let chosen_family = Signal::derive(move || {
        let family = Family::of(&board.read());
        let place = Family::ALL.iter().position(|&other| other == family);
        place.unwrap_or(0)
    });
    let choose_family =
        Callback::new(move |index: usize| on_board.run(Family::ALL[index].first_board().into()));

    let family_menus = move || {
        let board = board.get();
        menus(&board)
            .into_iter()
            .map(|menu| menu_view(menu, &board, on_board))
            .collect_view()
    };
    view! {
        <Switch
            name=t!("variant-quick")
            options=quick_labels
            chosen=chosen_quick
            on_choose=choose_quick
        />
        <Select
            name=t!("variant-family")
            options=family_labels
            chosen=chosen_family
            on_choose=choose_family
        />
        {family_menus}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_board_on_a_familys_menus_is_of_that_family() {
        for family in Family::ALL {
            let first: Board = family.first_board().parse().unwrap();
            assert!(Family::of(&first) == family);
            for entry in menus(&first).into_iter().flat_map(|menu| menu.entries) {
                let board: Board = entry.board.parse().unwrap();
                assert!(Family::of(&board) == family, "{board}");
            }
        }
    }

    #[test]
    fn a_change_of_size_keeps_the_start() {
        let menus = menus(&"3x4:swedish".parse().unwrap());
        assert_eq!(menus[0].entries[4].board, "5x4:swedish");
        assert_eq!(menus[1].entries[4].board, "3x5:swedish");
    }
}
