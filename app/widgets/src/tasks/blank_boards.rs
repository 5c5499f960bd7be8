//! Pages of empty boards to print.

use dots::Board;
use i18n::t;
use leptos::prelude::*;

use super::printed::{blank_grid, print_button};
use crate::{dots::dots_diagram, nardy::empty_diagram, ui::Switch};

const PER_PAGE: usize = 6;
const SMALL_PER_PAGE: usize = 12;

#[derive(Clone, Copy, PartialEq)]
enum Blank {
    /// As [`Board`] reads it.
    Dots(&'static str),
    Nardy,
    Grid,
}

const BLANKS: [Blank; 7] = [
    Blank::Dots("3x3"),
    Blank::Dots("4x4"),
    Blank::Dots("5x5"),
    Blank::Dots("triangles-4"),
    Blank::Dots("hexagons-2"),
    Blank::Nardy,
    Blank::Grid,
];

impl Blank {
    fn name(self) -> String {
        let board = match self {
            Self::Dots(size @ ("3x3" | "4x4" | "5x5")) => size.replace('x', "×"),
            Self::Dots(shape) => shape.to_string(),
            Self::Nardy => "nardy".to_string(),
            Self::Grid => "grid".to_string(),
        };
        t!("sheet-blank", board = board)
    }

    fn dots_board(self) -> Option<Board> {
        match self {
            Self::Dots(board) => board.parse().ok(),
            Self::Nardy | Self::Grid => None,
        }
    }

    fn diagram(self) -> impl IntoView {
        let dots = self
            .dots_board()
            .map(|board| dots_diagram(&board, Vec::new()));
        let nardy = (self == Self::Nardy).then(empty_diagram);
        let grid = (self == Self::Grid).then(blank_grid);
        (dots, nardy, grid)
    }

    fn page(self) -> impl IntoView {
        let is_small = self == Self::Dots("3x3");
        let count = if is_small { SMALL_PER_PAGE } else { PER_PAGE };
        let class = if is_small {
            "leaf blanks many"
        } else {
            "leaf blanks"
        };
        let diagrams = (0..count).map(|_| self.diagram()).collect_view();
        view! { <div class=class>{diagrams}</div> }
    }
}

#[island(lazy)]
pub fn BlankBoards() -> impl IntoView {
    let chosen: RwSignal<usize> = RwSignal::new(0);
    let options: Vec<String> = BLANKS.into_iter().map(Blank::name).collect();
    let on_choose = Callback::new(move |index: usize| chosen.set(index));
    view! {
        <div class="choosers setup">
            <Switch name=t!("sheet-part") options chosen=chosen.into() on_choose />
            {print_button(Signal::stored(true))}
        </div>
        <div class="leaves">{move || BLANKS[chosen.get()].page()}</div>
    }
}
