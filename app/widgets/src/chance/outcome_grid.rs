//! The 6×6 grid of outcomes: the blue die picks the column and the red one the row.

use i18n::t;
use leptos::prelude::*;
use nardy::Dice;

use crate::ui::{Drawing, Gesture, Point, Surface, Target, rounded_box};

const CELL_SIDE: i32 = 46;
/// The first row and the first column hold the dice.
pub(crate) const OUTCOME_GRID_SIZE: Point = (7 * CELL_SIDE, 7 * CELL_SIDE);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Light {
    Off,
    Full,
    /// Marked in a second way, with a dashed rim as well as a colour.
    Marker,
}

impl Light {
    fn cell_class(self) -> &'static str {
        match self {
            Self::Off => "cell",
            Self::Full => "cell full",
            Self::Marker => "cell marker",
        }
    }

    fn text_class(self) -> &'static str {
        match self {
            Self::Off => "cell-text",
            Self::Full => "cell-text full",
            Self::Marker => "cell-text marker",
        }
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Cell {
    pub(crate) light: Light,
    pub(crate) text: String,
    /// What a screen reader says after the roll.
    pub(crate) meaning: String,
}

/// The middle of a face's row or column.
fn middle_of(face: u8) -> i32 {
    i32::from(face) * CELL_SIDE + CELL_SIDE / 2
}

fn centre(dice: Dice) -> Point {
    let [blue, red] = dice.faces();
    (middle_of(blue), middle_of(red))
}

fn dice_at((x, y): Point) -> Option<Dice> {
    Dice::new((x / CELL_SIDE) as u8, (y / CELL_SIDE) as u8).ok()
}

fn outline(dice: Dice) -> String {
    let (x, y) = centre(dice);
    rounded_box((x - 21, y - 21), (42, 42), 7)
}

/// The cells come in the order of [`Dice::all`].
pub(crate) fn draw_outcome_grid(cells: Vec<Cell>, picked: Option<Dice>) -> Drawing {
    let mut drawing = Drawing::default();
    for face in 1..=6 {
        drawing.die("die blue", face, (middle_of(face), 20));
        drawing.die("die red", face, (20, middle_of(face)));
    }
    for (dice, cell) in Dice::all().zip(cells) {
        drawing.shape(cell.light.cell_class(), outline(dice));
        drawing.label(cell.light.text_class(), cell.text, centre(dice));
    }
    drawing.shape("picked", picked.map(outline).unwrap_or_default());
    drawing
}

fn cell_targets(cells: &[Cell]) -> Vec<Target> {
    Dice::all()
        .zip(cells)
        .map(|(dice, cell)| Target {
            centre: centre(dice),
            outline: outline(dice),
            name: format!("{dice}: {}", cell.meaning),
        })
        .collect()
}

#[component]
pub(crate) fn OutcomeGrid(
    /// In the order of [`Dice::all`].
    cells: Signal<Vec<Cell>>,
    picked: Signal<Option<Dice>>,
    on_pick: Callback<Dice>,
) -> impl IntoView {
    let on_gesture = Callback::new(move |gesture: Gesture| {
        if let Gesture::Tap(at) = gesture
            && let Some(dice) = dice_at(at)
        {
            on_pick.run(dice);
        }
    });
    view! {
        <Surface
            class="roll-table"
            size=Signal::stored(OUTCOME_GRID_SIZE)
            name=Signal::stored(t!("roll-table"))
            drawing=Signal::derive(move || draw_outcome_grid(cells.get(), picked.get()))
            targets=Signal::derive(move || cell_targets(&cells.get()))
            grabs=Callback::new(|_: Point| false)
            on_gesture
        />
    }
}
