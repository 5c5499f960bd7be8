use i18n::{Decimal, t};
use leptos::prelude::*;
use nardy::{BAR, Dice, OFF, Position, Shot, Side};

use super::playing::write_play;
use crate::{
    Diagram,
    kit::{Button, Readout, Reply, Status},
    nardy_board::{Choice, NardyBoard, Picture, Spot, Trail},
    roll_table::{Cell, Light, RollTable},
};

/// Lifts their checkers off a point that they hold, or makes an empty one theirs with checkers they can spare.
fn toggle_block(position: Position, point: u8) -> Option<Position> {
    let send = |now: Position, from, to| now.relocated(Side::Them, from, to);
    let spare = |now: &Position| {
        let stacks = now
            .stacks(Side::Them)
            .filter(|&(other, count)| other != point && count > 2);
        if now.at(Side::Them, OFF) > 0 {
            Some(OFF)
        } else {
            stacks
                .max_by_key(|&(_, count)| count)
                .map(|(other, _)| other)
        }
    };
    match position.at(Side::Them, point) {
        0 => (0..2).try_fold(position, |now, _| send(now, spare(&now)?, point)),
        count => (0..count).try_fold(position, |now, _| send(now, point, OFF)),
    }
}

fn picture(start: &Picture, position: Position, shot: Option<&Shot>) -> Picture {
    let mut picture = Picture {
        position,
        trail: shot.and_then(|shot| Trail::of(position, &shot.path)),
        ..start.clone()
    };
    let is_open = |spot: Spot, to: u8| {
        position.relocated(spot.side, spot.point, to).is_some()
            && (spot.side == Side::Us || position.at(spot.side, to) == 0)
    };
    let blots = picture
        .stacks(Side::Them)
        .filter(|&(spot, count)| count == 1 && spot.point != BAR);
    picture.rings = blots.map(|(spot, _)| spot).collect();
    let movable = picture
        .stacks(Side::Us)
        .map(|(spot, _)| spot)
        .chain(picture.rings.clone());
    picture.grips = movable
        .map(|spot| {
            (
                spot,
                (1..BAR)
                    .filter(|&to| to != spot.point && is_open(spot, to))
                    .collect(),
            )
        })
        .collect();
    picture
}

/// How far each blot is from the nearest checker that can still hit it.
fn distances(position: &Position) -> Vec<String> {
    let shooter = |blot: u8| {
        position
            .stacks(Side::Us)
            .filter(|&(point, _)| point > blot)
            .last()
            .map(|(point, _)| point - blot)
    };
    (1..BAR)
        .rev()
        .filter(|&point| position.facing(point) == 1)
        .filter_map(shooter)
        .map(|pips| t!("pips", pips = pips))
        .collect()
}

/// In the order of [`Dice::all`].
pub(crate) fn shots_of(position: &Position) -> Vec<Option<Shot>> {
    let distinct: Vec<_> = Dice::distinct()
        .map(|dice| (dice, position.shot(dice)))
        .collect();
    Dice::all()
        .map(|dice| {
            distinct
                .iter()
                .find(|(other, _)| *other == dice.larger_first())?
                .1
                .clone()
        })
        .collect()
}

pub(crate) fn shot_cells(shots: &[Option<Shot>]) -> Vec<Cell> {
    let cell = |(dice, shot): (Dice, &Option<Shot>)| {
        let (light, meaning) = match shot {
            Some(shot) if shot.is_direct() => (Light::Full, "shot-direct"),
            Some(_) => (Light::Marker, "shot-combination"),
            None => (Light::Off, "shot-miss"),
        };
        Cell {
            light,
            text: dice.to_string(),
            meaning: t!(meaning),
        }
    };
    Dice::all().zip(shots).map(cell).collect()
}

#[island(lazy)]
pub fn Shots(diagram: Diagram) -> impl IntoView {
    let start = diagram.picture();
    let first = start.position;
    let position = RwSignal::new(first);
    let picked = RwSignal::new(None::<Dice>);
    let shots = Memo::new(move |_| shots_of(&position.read()));
    let picked_shot = move || shots.read()[picked.get()?.index()].clone();
    let set = move |next: Option<Position>| {
        picked.set(None);
        next.into_iter().for_each(|next| position.set(next));
    };
    let on_choice = move |choice| match choice {
        Choice::Move { from, to } => set(position
            .get_untracked()
            .relocated(from.side, from.point, to)),
        Choice::Tap(Spot {
            point: OFF | BAR, ..
        }) => {}
        Choice::Tap(spot) => set(toggle_block(
            position.get_untracked(),
            spot.for_side(Side::Them).point,
        )),
    };
    let total = move || {
        let hits = shots.read().iter().flatten().count() as i32;
        [
            String::new(),
            hits.to_string(),
            t!("of-36", percent = Decimal::ratio(100 * hits, 36, 0)),
        ]
    };
    let reply = move || {
        let direct = shots
            .read()
            .iter()
            .flatten()
            .filter(|shot| shot.is_direct())
            .count();
        let distances = distances(&position.read());
        Reply::plain(match (picked.get(), picked_shot()) {
            (Some(dice), Some(shot)) => t!(
                "shots-hit",
                dice = dice.to_string(),
                play = write_play(&shot.path)
            ),
            (Some(dice), None) => t!("shots-no-hit", dice = dice.to_string()),
            (None, _) if distances.is_empty() => t!("shots-no-blot"),
            (None, _) => {
                let combinations = shots.read().iter().flatten().count() - direct;
                t!(
                    "shots-summary",
                    blots = distances.len(),
                    distances = distances.join(", "),
                    direct = direct,
                    combinations = combinations
                )
            }
        })
    };
    view! {
        <NardyBoard picture=Signal::derive(move || picture(&start, position.get(), picked_shot().as_ref())) on_choice=Callback::new(on_choice) />
        <div class="panel centred">
            <RollTable cells=Signal::derive(move || shot_cells(&shots.read())) picked=picked.into() on_pick=Callback::new(move |dice| picked.set(Some(dice))) />
            <Readout parts=Signal::derive(total) />
        </div>
        <div class="footing">
            <Status reply=Signal::derive(reply) />
            <div class="controls">
                <Button label=t!("restart") enabled=Signal::derive(move || position.get() != first) on_press=Callback::new(move |()| set(Some(first))) />
            </div>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_is_built_from_spare_checkers_and_never_makes_a_blot() {
        let position = |text: &str| text.parse::<Position>().unwrap();
        let stacked = position("13:1 | 15:1 6:4 5:2 4:2 3:2 2:2 1:2");
        let blocked = position("13:1 | 15:1 13:2 6:2 5:2 4:2 3:2 2:2 1:2");
        assert_eq!(toggle_block(stacked, 13), Some(blocked));
        assert_eq!(toggle_block(blocked, 14), None);
        assert_eq!(
            toggle_block(blocked, 13).and_then(|lifted| toggle_block(lifted, 13)),
            Some(blocked)
        );
    }
}
