//! A board of 24 points with bars and trays. It knows no rules: it is given stacks and the slots
//! where each may go, and it reports what the reader chose.

mod checkers;
mod draw;
mod geometry;
mod hand;
mod picture;

use leptos::prelude::*;

use crate::ui::{Chart, Drawing, Gesture, Point, Surface, Target};
use checkers::Checkers;
use geometry::SIZE;
pub(crate) use hand::BoardChoice;
use hand::Hand;
pub(crate) use picture::{
    Arrow, BoardPicture, Colour, Cube, Die, Place, Slot, SlotLabel, Stack, Tag,
};

#[component]
pub(crate) fn Board(
    picture: Memo<BoardPicture>,
    on_choice: Callback<BoardChoice>,
) -> impl IntoView {
    let checkers =
        Memo::new(move |before: Option<&Checkers>| Checkers::of(&picture.read(), before));
    let hand = RwSignal::new(Hand::default());
    Effect::new(move || {
        picture.track();
        hand.set(Hand::default());
    });

    let on_gesture = move |gesture: Gesture| {
        let mut next = hand.get_untracked();
        let choice = next.update(&picture.read_untracked(), gesture);
        // Most gestures are the pointer passing over, which must not redraw the board.
        if next != hand.get_untracked() {
            hand.set(next);
        }
        if let Some(choice) = choice {
            on_choice.run(choice);
        }
    };
    let grabs = move |at: Point| hand::movable_stack_at(&picture.read_untracked(), at).is_some();

    let name = Signal::derive(move || picture.read().name.clone());
    let drawing = Signal::derive(move || {
        let held = hand.get().held;
        draw::draw(&picture.read(), &checkers.read(), held)
    });
    let held_slot = Memo::new(move |_| hand.get().held.map(|held| held.slot));
    let targets = Signal::derive(move || keyboard_targets(&picture.read(), held_slot.get()));
    view! {
        <Surface
            class="board"
            size=Signal::stored(SIZE)
            name
            targets
            drawing
            grabs=Callback::new(grabs)
            on_gesture=Callback::new(on_gesture)
        />
    }
}

fn keyboard_targets(picture: &BoardPicture, held: Option<Slot>) -> Vec<Target> {
    let layout = picture.layout();
    let target = |label: &SlotLabel| Target {
        centre: layout.inner_end(label.slot),
        outline: layout.outline(label.slot),
        name: picture.describe_slot(*label, held),
    };
    picture.labels.iter().map(target).collect()
}

/// A board that only shows.
pub(crate) fn still_board(picture: &BoardPicture) -> impl IntoView + use<> {
    let checkers = Checkers::of(picture, None);
    chart(picture.name.clone(), draw::draw(picture, &checkers, None))
}

/// The points and their numbers alone, to be filled in on paper.
pub(crate) fn blank_board(name: String, picture: &BoardPicture) -> impl IntoView + use<> {
    chart(name, draw::draw_empty_board(picture))
}

fn chart(name: String, drawing: Drawing) -> impl IntoView {
    view! {
        <Chart class="board" size=SIZE name=Signal::stored(name) drawing=Signal::stored(drawing) />
    }
}
