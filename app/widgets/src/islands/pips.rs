//! Counting pips directly, by comparison and by mental shift.

use i18n::{Decimal, t};
use leptos::prelude::*;
use nardy::{BAR, OFF, Position, Side};

use crate::{
    Diagram,
    kit::{Button, Readout, Reply, Status, Tone},
    nardy_board::{Choice, NardyBoard, Picture, Spot, Trail},
};

const SIDES: [Side; 2] = [Side::Us, Side::Them];

pub(super) fn grips(
    picture: &Picture,
    side: Side,
) -> impl Iterator<Item = (Spot, Vec<u8>)> + use<> {
    let position = picture.position;
    let free = move |from| {
        (OFF..BAR)
            .filter(|&to| to != from && position.relocated(side, from, to).is_some())
            .collect()
    };
    picture
        .stacks(side)
        .map(move |(spot, _)| (spot, free(spot.point)))
}

/// A side's name, its total and the sum that gives it.
fn tally(picture: &Picture, side: Side, count: &dyn Fn(u8) -> u8) -> [String; 3] {
    let stacks: Vec<(u8, u8)> = (1..=BAR)
        .rev()
        .map(|point| (point, count(point)))
        .filter(|&(_, count)| count > 0)
        .collect();
    let term = |&(point, count): &(u8, u8)| {
        if count == 1 {
            point.to_string()
        } else {
            format!("{count}·{point}")
        }
    };
    let total: u32 = stacks
        .iter()
        .map(|&(point, count)| u32::from(point) * u32::from(count))
        .sum();
    [
        t!("side-name", side = picture.colour(side)),
        total.to_string(),
        stacks.iter().map(term).collect::<Vec<_>>().join(" + "),
    ]
}

fn verdict(picture: &Picture) -> String {
    let lead = picture.position.lead();
    t!(
        "pips-lead",
        side = picture.colour(if lead > 0 { Side::Us } else { Side::Them }),
        pips = lead.abs()
    )
}

/// The board and the two sums, as the direct count and the comparison both show them.
#[component]
fn Sums(
    picture: Signal<Picture>,
    on_choice: Callback<Choice>,
    reply: Signal<Reply>,
    buttons: Vec<(String, Callback<()>)>,
) -> impl IntoView {
    let sum = move |side| {
        let parts = Signal::derive(move || {
            let picture = picture.read();
            let struck = |point| {
                picture
                    .struck
                    .iter()
                    .find(|(spot, _)| *spot == Spot { side, point })
                    .map_or(0, |&(_, count)| count)
            };
            tally(&picture, side, &|point| {
                picture.position.at(side, point) - struck(point)
            })
        });
        view! { <Readout parts /> }
    };
    view! {
        <NardyBoard picture on_choice />
        <div class="panel sums">
            {SIDES.map(sum)}
            <Status reply />
            <div class="controls">{buttons.into_iter().map(|(label, on_press)| view! { <Button label on_press /> }).collect_view()}</div>
        </div>
    }
}

#[island(lazy)]
pub fn PipsDirect(diagram: Diagram) -> impl IntoView {
    let start = diagram.picture();
    let (first, black_on_roll) = (start.position, start.black_on_roll);
    let positions = RwSignal::new(Vec::<Position>::new());
    let current = move || positions.read().last().copied().unwrap_or(first);
    let picture = Signal::derive(move || {
        let mut picture = Picture::of(current(), black_on_roll);
        picture.grips = SIDES
            .into_iter()
            .flat_map(|side| grips(&picture, side))
            .collect();
        let stacks = SIDES
            .into_iter()
            .flat_map(|side| picture.stacks(side))
            .filter(|(spot, _)| spot.point != BAR);
        picture.tags = stacks
            .map(|(spot, count)| (spot, (u32::from(spot.point) * u32::from(count)).to_string()))
            .collect();
        picture
    });
    let on_choice = move |choice| {
        if let Choice::Move { from, to } = choice {
            let moved = untrack(current).relocated(from.side, from.point, to);
            positions.write().extend(moved);
        }
    };
    let buttons = vec![
        (
            t!("undo"),
            Callback::new(move |()| _ = positions.write().pop()),
        ),
        (
            t!("restart"),
            Callback::new(move |()| positions.write().clear()),
        ),
    ];
    view! { <Sums picture on_choice=Callback::new(on_choice) reply=Signal::derive(move || Reply::plain(verdict(&picture.read()))) buttons /> }
}

#[island(lazy)]
pub fn PipsCompare(diagram: Diagram) -> impl IntoView {
    let start = diagram.picture();
    let position = start.position;
    let shared = move |point| {
        position
            .at(Side::Us, point)
            .min(position.at(Side::Them, point))
    };
    let shared_points = move || (1..=BAR).filter(move |&point| shared(point) > 0);
    let cancelled = RwSignal::new(Vec::<u8>::new());
    let missed = RwSignal::new(false);
    let picture = Signal::derive(move || {
        let both = |point| SIDES.map(|side| (Spot { side, point }, shared(point)));
        Picture {
            struck: cancelled.get().into_iter().flat_map(both).collect(),
            ..start.clone()
        }
    });
    let on_choice = move |choice| {
        let Choice::Tap(Spot { point, .. }) = choice else {
            return;
        };
        missed.set(!shared_points().any(|other| other == point));
        let was_cancelled = cancelled.read_untracked().contains(&point);
        cancelled.update(|points| {
            *points = shared_points()
                .filter(|other| {
                    if *other == point {
                        !was_cancelled
                    } else {
                        points.contains(other)
                    }
                })
                .collect()
        });
    };
    let reply = move || match shared_points().count() - cancelled.read().len() {
        0 => Reply::new(
            Tone::Right,
            t!("compare-done", verdict = verdict(&picture.read())),
        ),
        _ if missed.get() => Reply::new(Tone::Wrong, t!("compare-nothing-shared")),
        left => Reply::plain(t!("compare-left", points = left)),
    };
    let set = move |points: Vec<u8>| {
        missed.set(false);
        cancelled.set(points);
    };
    let buttons = vec![
        (
            t!("compare-all"),
            Callback::new(move |()| set(shared_points().collect())),
        ),
        (t!("restart"), Callback::new(move |()| set(Vec::new()))),
    ];
    view! { <Sums picture on_choice=Callback::new(on_choice) reply=Signal::derive(reply) buttons /> }
}

/// `solution` is one list of slides that makes the sides match.
#[island(lazy)]
pub fn PipsShift(diagram: Diagram, solution: Vec<(u8, u8)>) -> impl IntoView {
    let start = StoredValue::new(diagram.picture());
    let first = start.read_value().position;
    let slides = RwSignal::new(Vec::<(u8, u8)>::new());
    let current = move || {
        slides.read().iter().fold(first, |now, &(from, to)| {
            now.relocated(Side::Them, from, to).unwrap_or(now)
        })
    };
    let picture = Signal::derive(move || {
        let position = current();
        let mut picture = Picture {
            position,
            trail: Some(Trail {
                start: first,
                side: Side::Them,
                legs: slides.get(),
            }),
            ..start.get_value()
        };
        picture.grips = grips(&picture, Side::Them).collect();
        let missing = |(point, count)| {
            (position.at(Side::Them, point)..count).map(move |index| {
                (
                    Spot {
                        side: Side::Them,
                        point,
                    },
                    index,
                )
            })
        };
        picture.ghosts = position.stacks(Side::Us).flat_map(missing).collect();
        picture
    });
    let on_choice = move |choice| {
        if let Choice::Move { from, to } = choice
            && untrack(current)
                .relocated(Side::Them, from.point, to)
                .is_some()
        {
            slides.write().push((from.point, to));
        }
    };
    let total = move || {
        let slides = slides.read();
        let lengths = || {
            slides
                .iter()
                .map(|&(from, to)| i32::from(from) - i32::from(to))
        };
        let terms: Vec<String> = lengths()
            .map(|length| Decimal::from(length).signed())
            .collect();
        [
            t!("shift-total"),
            Decimal::from(lengths().sum::<i32>()).to_string(),
            terms.join(" "),
        ]
    };
    let reply = move || {
        let start = start.read_value();
        if current() == current().flipped() {
            Reply::new(Tone::Right, t!("shift-done", verdict = verdict(&start)))
        } else {
            Reply::plain(t!("shift-prompt", side = start.colour(Side::Them)))
        }
    };
    let has_slides = Signal::derive(move || !slides.read().is_empty());
    view! {
        <NardyBoard picture on_choice=Callback::new(on_choice) />
        <div class="panel sums">
            <Readout parts=Signal::derive(total) />
            <Status reply=Signal::derive(reply) />
            <div class="controls">
                <Button label=t!("undo") enabled=has_slides on_press=Callback::new(move |()| _ = slides.write().pop()) />
                <Button label=t!("restart") enabled=has_slides on_press=Callback::new(move |()| slides.write().clear()) />
                <Button label=t!("show-answer") on_press=Callback::new(move |()| slides.set(solution.clone())) />
            </div>
        </div>
    }
}
