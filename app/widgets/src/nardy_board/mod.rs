//! The backgammon board. It knows no rules: it is told what may be picked up and reports what the reader did.

mod geometry;
mod picture;

use leptos::prelude::*;
use nardy::{Position, Side};

pub(crate) use geometry::Spot;
use geometry::{MIDDLE, RAIL, SIZE};
pub use picture::Diagram;
use picture::Held;
pub(crate) use picture::{Picture, Trail};

use crate::kit::{Chart, Drawing, Gesture, Point, Surface, Target};

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    /// A checker was sent to a point in its own side's numbers, welcome there or not.
    Move { from: Spot, to: u8 },
    /// A spot with nothing to pick up was tapped.
    Tap(Spot),
}

#[component]
pub(crate) fn NardyBoard(picture: Signal<Picture>, on_choice: Callback<Choice>) -> impl IntoView {
    // The play that the reader points at in the text.
    let named = RwSignal::new(None::<Trail>);
    let shown = Memo::new(move |_| {
        let picture = picture.get();
        let preview = |trail: Trail| Picture {
            trail: Some(trail.clone()),
            ..Picture::of(trail.start, picture.black_on_roll)
        };
        named.get().map(preview).unwrap_or(picture)
    });
    let checkers = Memo::new(move |before| shown.read().checkers(before));
    let held = RwSignal::new(None::<Held>);
    Effect::new(move || {
        shown.track();
        held.set(None);
    });

    let spot_at = move |at: Point| {
        shown.with_untracked(|picture| picture.seat.spot_at(at).map(|spot| picture.owned(spot)))
    };
    let grip_at = move |at: Point| {
        spot_at(at).filter(|&spot| shown.read_untracked().welcomes(spot).is_some())
    };
    let send = move |from: Spot, to: Spot| {
        held.set(None);
        let to = to.for_side(from.side).point;
        if to != from.point {
            on_choice.run(Choice::Move { from, to });
        }
    };
    let on_tap = move |at: Point| {
        let Some(spot) = spot_at(at) else { return };
        let is_welcome = |from: Spot| {
            shown
                .read_untracked()
                .welcomes(from)
                .is_some_and(|points| points.contains(&spot.for_side(from.side).point))
        };
        match (held.get_untracked().map(|held| held.spot), grip_at(at)) {
            (Some(from), grip) if grip.is_none() || grip == Some(from) || is_welcome(from) => {
                send(from, spot)
            }
            (_, Some(spot)) => held.set(Some(Held { spot, at: None })),
            (_, None) => on_choice.run(Choice::Tap(spot)),
        }
    };
    let on_gesture = move |gesture| match gesture {
        Gesture::Tap(at) => on_tap(at),
        Gesture::Drag { from, at } => {
            held.set(grip_at(from).map(|spot| Held { spot, at: Some(at) }))
        }
        Gesture::Drop { from, at } => match (grip_at(from), spot_at(at)) {
            // A shaky finger still picks the checker up.
            (Some(spot), Some(to)) if spot == to => held.set(Some(Held { spot, at: None })),
            (Some(from), Some(to)) => send(from, to),
            _ => held.set(None),
        },
        Gesture::Leave if held.get_untracked().is_none_or(|held| held.at.is_none()) => {}
        Gesture::Leave | Gesture::Escape => held.set(None),
        Gesture::Hover(_) => {}
    };
    let held_spot = Memo::new(move |_| held.get().map(|held| held.spot));
    let targets = Signal::derive(move || {
        let picture = shown.read();
        let target = |spot| Target {
            centre: picture.seat.along(spot, MIDDLE - RAIL - 20),
            outline: picture.seat.area(spot),
            name: picture.describe_spot(spot, held_spot.get()),
        };
        Spot::all().map(target).collect()
    });
    let show_play = move |event: web_sys::CustomEvent| {
        named.set(event.detail().as_string().and_then(read_trail))
    };
    view! {
        <div class="nardy" on:showplay=show_play>
            <Surface class="board" size=Signal::stored(SIZE) name=Signal::derive(move || shown.read().describe()) targets
                drawing=Signal::derive(move || shown.read().draw(&checkers.read(), held.get()))
                grabs=Callback::new(move |at| grip_at(at).is_some()) on_gesture=Callback::new(on_gesture) />
        </div>
    }
}

/// A board that only shows.
pub(crate) fn nardy_diagram(picture: &Picture) -> impl IntoView + use<> {
    still(
        picture.describe(),
        picture.draw(&picture.checkers(None), None),
    )
}

pub(crate) fn empty_diagram() -> impl IntoView {
    let mut drawing = Drawing::default();
    Picture::of(Position::start(), false).draw_board(&mut drawing);
    still(i18n::t!("sheet-blank", board = "nardy"), drawing)
}

fn still(name: String, drawing: Drawing) -> impl IntoView {
    view! { <Chart class="board" size=SIZE name=Signal::stored(name) drawing=Signal::stored(drawing) /> }
}

/// Reads a link's `data-play`: a Position ID, then the two points of each step.
fn read_trail(text: String) -> Option<Trail> {
    let (id, points) = text.split_once(' ')?;
    let points: Vec<u8> = points
        .split(' ')
        .filter_map(|point| point.parse().ok())
        .collect();
    let legs = points.chunks_exact(2).map(|leg| (leg[0], leg[1])).collect();
    Some(Trail {
        start: Position::from_id(id).ok()?,
        side: Side::Us,
        legs,
    })
}
