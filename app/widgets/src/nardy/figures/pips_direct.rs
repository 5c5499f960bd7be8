//! Counting pips stack by stack.

use i18n::t;
use leptos::prelude::*;
use nardy::{BAR, Position, Side};

use super::pip_sums::{SumsButton, board_with_sums, describe_lead};
use crate::{
    nardy::{Choice, Diagram, NardyPicture, Spot},
    ui::Reply,
};

/// Every checker can be moved, and every stack on a point is tagged with its pips.
fn tagged_picture(position: Position, black_on_roll: bool) -> NardyPicture {
    let mut picture = NardyPicture::of(position, black_on_roll);
    for side in [Side::Us, Side::Them] {
        picture.allow_free_moves(side);
        for (point, count) in position.stacks(side) {
            if point != BAR {
                let pips = u32::from(point) * u32::from(count);
                picture.tag(Spot { side, point }, pips.to_string());
            }
        }
    }
    picture
}

#[island(lazy)]
pub fn PipsDirect(diagram: Diagram) -> impl IntoView {
    let first = diagram.position();
    let black_on_roll = diagram.black_on_roll;
    // The position after each of the reader's moves.
    let history = RwSignal::new(Vec::<Position>::new());
    let current = move || history.read().last().copied().unwrap_or(first);

    let on_choice = move |choice: Choice| {
        if let Choice::Move { from, to } = choice
            && let Some(moved) = untrack(current).relocated(from.side, from.point, to)
        {
            history.write().push(moved);
        }
    };
    let undo = move |()| {
        history.write().pop();
    };
    let buttons = vec![
        SumsButton {
            label: t!("undo"),
            on_press: Callback::new(undo),
        },
        SumsButton {
            label: t!("restart"),
            on_press: Callback::new(move |()| history.set(Vec::new())),
        },
    ];

    let picture = Signal::derive(move || tagged_picture(current(), black_on_roll));
    let reply = Signal::derive(move || Reply::plain(describe_lead(&picture.read())));
    board_with_sums(picture, Callback::new(on_choice), reply, buttons)
}
