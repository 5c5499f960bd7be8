//! A backgammon position on the board, in the numbers that its two sides count by.

mod picture;
mod slots;

use i18n::t;
use leptos::prelude::*;
use nardy::{Position, Side};

use super::board::{Board, BoardChoice, blank_board, still_board};
pub(crate) use picture::{Choice, Grip, NardyPicture, Spot, Trail};
pub use picture::{Diagram, Leg};

#[component]
pub(crate) fn NardyBoard(
    picture: Signal<NardyPicture>,
    on_choice: Callback<Choice>,
) -> impl IntoView {
    // The play that the reader points at in the text.
    let preview = RwSignal::new(None::<Trail>);
    let show_play = move |event: web_sys::CustomEvent| {
        let text = event.detail().as_string().unwrap_or_default();
        preview.set(read_trail(&text));
    };
    let shown = Memo::new(move |_| {
        let picture = picture.get();
        match preview.get() {
            Some(trail) => preview_picture(trail, picture.black_on_roll),
            None => picture,
        }
    });
    let board_picture = Memo::new(move |_| slots::board_picture(&shown.read()));
    let on_board_choice = move |board_choice: BoardChoice| {
        let choice = slots::read_choice(&shown.read_untracked(), board_choice);
        on_choice.run(choice);
    };
    view! {
        <div class="nardy" on:showplay=show_play>
            <Board picture=board_picture on_choice=Callback::new(on_board_choice) />
        </div>
    }
}

/// A board that only shows.
pub(crate) fn nardy_diagram(picture: &NardyPicture) -> impl IntoView + use<> {
    still_board(&slots::board_picture(picture))
}

pub(crate) fn empty_diagram() -> impl IntoView {
    let picture = NardyPicture::of(Position::start(), false);
    blank_board(
        t!("sheet-blank", board = "nardy"),
        &slots::board_picture(&picture),
    )
}

fn preview_picture(trail: Trail, black_on_roll: bool) -> NardyPicture {
    let mut picture = NardyPicture::of(trail.start, black_on_roll);
    picture.trail = Some(trail);
    picture
}

/// Reads a link's `data-play`: a Position ID, then the two points of each step.
fn read_trail(text: &str) -> Option<Trail> {
    let (id, points) = text.split_once(' ')?;
    let start = Position::from_id(id).ok()?;
    let points: Vec<u8> = points
        .split(' ')
        .filter_map(|point| point.parse().ok())
        .collect();
    let legs = points
        .chunks_exact(2)
        .map(|pair| Leg {
            from: pair[0],
            to: pair[1],
        })
        .collect();
    Some(Trail {
        start,
        side: Side::Us,
        legs,
    })
}
