//! The rolls that hit a blot, on a board where the reader moves the blot and builds blocks.

use i18n::t;
use leptos::prelude::*;
use nardy::{BAR, Dice, OFF, Position, Side};

use crate::{
    chance::OutcomeGrid,
    nardy::{Choice, Diagram, NardyBoard, NardyPicture, Spot, position::Grip, shots::ShotsByRoll},
    ui::{Button, Readout, Reply, Status},
};

/// Lifts their checkers off a point that they hold, or makes an empty one theirs with checkers
/// that they can spare.
fn toggle_block(mut position: Position, point: u8) -> Option<Position> {
    let count = position.at(Side::Them, point);
    if count > 0 {
        for _ in 0..count {
            position = position.relocated(Side::Them, point, OFF)?;
        }
    } else {
        for _ in 0..2 {
            let from = spare_checker(&position, point)?;
            position = position.relocated(Side::Them, from, point)?;
        }
    }
    Some(position)
}

/// Where they can take a checker from without leaving a blot: the tray, or their tallest stack.
fn spare_checker(position: &Position, wanted_on: u8) -> Option<u8> {
    if position.at(Side::Them, OFF) > 0 {
        return Some(OFF);
    }
    let (tallest, _) = position
        .stacks(Side::Them)
        .filter(|&(point, count)| point != wanted_on && count > 2)
        .max_by_key(|&(_, count)| count)?;
    Some(tallest)
}

/// Our checkers may go to any open point, and their blots to any empty one.
fn movable_picture(position: Position, black_on_roll: bool) -> NardyPicture {
    let mut picture = NardyPicture::of(position, black_on_roll);
    for (point, _) in position.stacks(Side::Us) {
        picture.allow_moves(Spot::ours(point), 1..BAR);
    }
    for (point, count) in position.stacks(Side::Them) {
        if count == 1 && point != BAR {
            let blot = Spot::theirs(point);
            picture.rings.push(blot);
            picture.grips.push(Grip {
                from: blot,
                to: their_empty_points(&position),
            });
        }
    }
    picture
}

/// The points with no checker of either side, in their numbers.
fn their_empty_points(position: &Position) -> Vec<u8> {
    let is_empty = |&point: &u8| {
        position.at(Side::Them, point) == 0 && position.at(Side::Us, BAR - point) == 0
    };
    (1..BAR).filter(is_empty).collect()
}

/// How far each blot is from the nearest checker that can still hit it.
fn distances(position: &Position) -> Vec<String> {
    let mut distances = Vec::new();
    for blot in (1..BAR).rev() {
        if position.facing(blot) != 1 {
            continue;
        }
        let nearest = (blot + 1..=BAR).find(|&point| position.at(Side::Us, point) > 0);
        if let Some(point) = nearest {
            distances.push(t!("pips", pips = point - blot));
        }
    }
    distances
}

fn describe(position: &Position, shots: &ShotsByRoll, picked: Option<Dice>) -> String {
    if let Some(dice) = picked {
        return match shots.describe_hit(dice) {
            Some(text) => text,
            None => t!("shots-no-hit", dice = dice.to_string()),
        };
    }
    let distances = distances(position);
    if distances.is_empty() {
        return t!("shots-no-blot");
    }
    t!(
        "shots-summary",
        blots = distances.len(),
        distances = distances.join(", "),
        direct = shots.direct_hits(),
        combinations = shots.hits() - shots.direct_hits(),
    )
}

#[island(lazy)]
pub fn Shots(diagram: Diagram) -> impl IntoView {
    let first = diagram.position();
    let black_on_roll = diagram.black_on_roll;
    let position = RwSignal::new(first);
    let picked = RwSignal::new(None::<Dice>);
    let shots = Memo::new(move |_| ShotsByRoll::of(&position.get()));

    let on_choice = move |choice: Choice| {
        let before = position.get_untracked();
        let after = match choice {
            Choice::Move { from, to } => before.relocated(from.side, from.point, to),
            Choice::Tap(Spot {
                point: OFF | BAR, ..
            }) => return,
            Choice::Tap(spot) => toggle_block(before, spot.point_for(Side::Them)),
        };
        picked.set(None);
        if let Some(after) = after {
            position.set(after);
        }
    };
    let restart = move |()| {
        picked.set(None);
        position.set(first);
    };

    let picture = Signal::derive(move || {
        let mut picture = movable_picture(position.get(), black_on_roll);
        if let Some(dice) = picked.get() {
            picture.trail = shots.read().trail(dice);
        }
        picture
    });
    let reply = Signal::derive(move || {
        Reply::plain(describe(&position.get(), &shots.read(), picked.get()))
    });
    let is_changed = Signal::derive(move || position.get() != first);
    view! {
        <NardyBoard picture on_choice=Callback::new(on_choice) />
        <div class="panel centred">
            <OutcomeGrid
                cells=Signal::derive(move || shots.read().grid_cells())
                picked=picked.into()
                on_pick=Callback::new(move |dice: Dice| picked.set(Some(dice)))
            />
            <Readout parts=Signal::derive(move || shots.read().readout(String::new())) />
        </div>
        <div class="footing">
            <Status reply />
            <div class="controls">
                <Button label=t!("restart") enabled=is_changed on_press=Callback::new(restart) />
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stacked() -> Position {
        "13:1 | 15:1 6:4 5:2 4:2 3:2 2:2 1:2".parse().unwrap()
    }

    fn blocked() -> Position {
        "13:1 | 15:1 13:2 6:2 5:2 4:2 3:2 2:2 1:2".parse().unwrap()
    }

    #[test]
    fn a_block_is_built_from_spare_checkers() {
        assert_eq!(toggle_block(stacked(), 13), Some(blocked()));
    }

    #[test]
    fn a_block_is_not_built_if_it_would_leave_a_blot() {
        assert_eq!(toggle_block(blocked(), 14), None);
    }

    #[test]
    fn a_lifted_block_can_be_put_back() {
        let lifted = toggle_block(blocked(), 13).unwrap();
        assert_eq!(toggle_block(lifted, 13), Some(blocked()));
    }
}
