//! Counting the lead by striking out the checkers that both sides have on the same point.

use i18n::t;
use leptos::prelude::*;
use nardy::{BAR, Side};

use super::pip_sums::{SumsButton, board_with_sums, describe_lead};
use crate::{
    nardy::{Choice, Diagram, NardyPicture, Spot},
    ui::{Reply, Tone},
};

#[derive(Clone, Copy)]
enum Event {
    Tap { point: u8 },
    CancelAll,
    Restart,
}

struct Comparison {
    start: NardyPicture,
    /// The points whose shared checkers are struck out.
    cancelled: Vec<u8>,
    /// The last tap was on a point that the sides do not share.
    has_missed: bool,
}

impl Comparison {
    fn update(&mut self, event: Event) {
        self.has_missed = false;
        match event {
            Event::Tap { point } => {
                if self.cancelled.contains(&point) {
                    self.cancelled.retain(|&other| other != point);
                } else if self.shared_points().contains(&point) {
                    self.cancelled.push(point);
                } else {
                    self.has_missed = true;
                }
            }
            Event::CancelAll => self.cancelled = self.shared_points(),
            Event::Restart => self.cancelled.clear(),
        }
    }

    /// How many checkers both sides have on their own point of this number.
    fn shared_checkers(&self, point: u8) -> u8 {
        let ours = self.start.count(Spot::ours(point));
        let theirs = self.start.count(Spot::theirs(point));
        ours.min(theirs)
    }

    fn shared_points(&self) -> Vec<u8> {
        (1..=BAR)
            .filter(|&point| self.shared_checkers(point) > 0)
            .collect()
    }

    fn picture(&self) -> NardyPicture {
        let mut picture = self.start.clone();
        for &point in &self.cancelled {
            for side in [Side::Us, Side::Them] {
                picture.strike(Spot { side, point }, self.shared_checkers(point));
            }
        }
        picture
    }

    fn reply(&self) -> Reply {
        let points_left = self.shared_points().len() - self.cancelled.len();
        if points_left == 0 {
            Reply::new(
                Tone::Right,
                t!("compare-done", verdict = describe_lead(&self.start)),
            )
        } else if self.has_missed {
            Reply::new(Tone::Wrong, t!("compare-nothing-shared"))
        } else {
            Reply::plain(t!("compare-left", points = points_left))
        }
    }
}

#[island(lazy)]
pub fn PipsCompare(diagram: Diagram) -> impl IntoView {
    let comparison = RwSignal::new(Comparison {
        start: diagram.picture(),
        cancelled: Vec::new(),
        has_missed: false,
    });
    let send = move |event: Event| comparison.update(|comparison| comparison.update(event));
    let on_choice = move |choice: Choice| {
        if let Choice::Tap(spot) = choice {
            send(Event::Tap { point: spot.point });
        }
    };
    let buttons = vec![
        SumsButton {
            label: t!("compare-all"),
            on_press: Callback::new(move |()| send(Event::CancelAll)),
        },
        SumsButton {
            label: t!("restart"),
            on_press: Callback::new(move |()| send(Event::Restart)),
        },
    ];

    let picture = Signal::derive(move || comparison.read().picture());
    let reply = Signal::derive(move || comparison.read().reply());
    board_with_sums(picture, Callback::new(on_choice), reply, buttons)
}
