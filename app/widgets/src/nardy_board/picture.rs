//! What a backgammon board shows and allows, and how that is drawn.

use i18n::t;
use nardy::{BAR, OFF, Position, Side};
use serde::{Deserialize, Serialize};

use super::geometry::{COLUMN, HALVES, MIDDLE, RADIUS, RAIL, SIZE, Seat, Spot, TALLEST};
use crate::kit::{Drawing, Point, circle, polygon, rounded_box};

/// A position as an island receives it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Diagram {
    pub position_id: String,
    pub black_on_roll: bool,
}

impl Diagram {
    pub(crate) fn picture(&self) -> Picture {
        Picture::of(
            Position::from_id(&self.position_id).unwrap_or(Position::start()),
            self.black_on_roll,
        )
    }
}

#[derive(Clone, PartialEq)]
pub(crate) struct Picture {
    pub(crate) position: Position,
    pub(crate) black_on_roll: bool,
    pub(crate) seat: Seat,
    /// Each die's face, and whether it is still to be played.
    pub(crate) dice: Vec<(u8, bool)>,
    /// The checkers that may be picked up, each with the points where it is welcome.
    pub(crate) grips: Vec<(Spot, Vec<u8>)>,
    pub(crate) rings: Vec<Spot>,
    pub(crate) trail: Option<Trail>,
    /// Checkers counted from the foot of a stack that are struck out.
    pub(crate) struck: Vec<(Spot, u8)>,
    /// Outlines of checkers that are not there, by their index in the stack.
    pub(crate) ghosts: Vec<(Spot, u8)>,
    pub(crate) tags: Vec<(Spot, String)>,
    /// The cube's value and its owner.
    pub(crate) cube: Option<(u32, Option<Side>)>,
}

/// Arrows for a side's steps, taken one after another from `start`.
#[derive(Clone, PartialEq)]
pub(crate) struct Trail {
    pub(crate) start: Position,
    pub(crate) side: Side,
    pub(crate) legs: Vec<(u8, u8)>,
}

impl Trail {
    pub(crate) fn of(start: Position, steps: &[nardy::Step]) -> Option<Self> {
        Some(Self {
            start,
            side: Side::Us,
            legs: steps.iter().map(|step| (step.from, step.to)).collect(),
        })
    }
}

/// Where each checker lies, as its point and its index in the stack: white's fifteen, then black's.
/// A checker keeps its entry from one position to the next, which is what lets it slide.
#[derive(Clone, PartialEq)]
pub(super) struct Checkers([Vec<(u8, u8)>; 2]);

/// The checker that the reader holds, and where the pointer has dragged it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Held {
    pub(super) spot: Spot,
    pub(super) at: Option<Point>,
}

impl Picture {
    pub(crate) fn of(position: Position, black_on_roll: bool) -> Self {
        let (dice, grips, rings, struck, ghosts, tags) = Default::default();
        Self {
            position,
            black_on_roll,
            seat: Seat::default(),
            trail: None,
            cube: None,
            dice,
            grips,
            rings,
            struck,
            ghosts,
            tags,
        }
    }

    /// The argument that picks a side's name in a message.
    pub(crate) fn colour(&self, side: Side) -> &'static str {
        if self.sides_by_colour()[0] == side {
            "white"
        } else {
            "black"
        }
    }

    pub(crate) fn stacks(&self, side: Side) -> impl Iterator<Item = (Spot, u8)> + use<> {
        self.position
            .stacks(side)
            .map(move |(point, count)| (Spot { side, point }, count))
    }

    /// The spot in the numbers of the side whose checkers stand there.
    pub(crate) fn owned(&self, spot: Spot) -> Spot {
        if spot.side == Side::Us && self.position.facing(spot.point) > 0 {
            spot.for_side(Side::Them)
        } else {
            spot
        }
    }

    pub(super) fn welcomes(&self, from: Spot) -> Option<&[u8]> {
        self.grips
            .iter()
            .find(|(spot, _)| *spot == from)
            .map(|(_, points)| &points[..])
    }

    fn sides_by_colour(&self) -> [Side; 2] {
        if self.black_on_roll {
            [Side::Them, Side::Us]
        } else {
            [Side::Us, Side::Them]
        }
    }

    fn count(&self, spot: Spot) -> u8 {
        self.position.at(spot.side, spot.point)
    }

    pub(super) fn describe(&self) -> String {
        let list = |side| {
            let stack = |(spot, count): (Spot, u8)| {
                t!(
                    "nardy-stack",
                    point = spot.for_side(Side::Us).point,
                    count = count
                )
            };
            self.stacks(side).map(stack).collect::<Vec<_>>().join(", ")
        };
        let [white, black] = self.sides_by_colour().map(list);
        t!(
            "nardy-board",
            side = self.colour(Side::Us),
            white = white,
            black = black
        )
    }

    pub(super) fn describe_spot(&self, spot: Spot, held: Option<Spot>) -> String {
        let owned = self.owned(spot);
        let is_welcome = |from: Spot| {
            self.welcomes(from)
                .is_some_and(|points| points.contains(&spot.for_side(from.side).point))
        };
        let state = match held {
            Some(from) if from == owned => "held",
            Some(from) if is_welcome(from) => "welcome",
            _ => "plain",
        };
        t!(
            "nardy-spot",
            point = spot.point,
            count = self.count(owned),
            side = self.colour(owned.side),
            state = state
        )
    }

    pub(super) fn checkers(&self, before: Option<&Checkers>) -> Checkers {
        Checkers([0, 1].map(|colour| {
            let side = self.sides_by_colour()[colour];
            let places = (OFF..=BAR).flat_map(|point| {
                (0..self.position.at(side, point)).map(move |index| (point, index))
            });
            let places: Vec<_> = places.collect();
            let Some(Checkers(before)) = before else {
                return places;
            };
            let mut vacant = places
                .iter()
                .filter(|place| !before[colour].contains(place));
            let stay_or_go = |place| {
                *if places.contains(place) {
                    place
                } else {
                    vacant.next().unwrap_or(place)
                }
            };
            before[colour].iter().map(stay_or_go).collect()
        }))
    }

    pub(super) fn draw(&self, checkers: &Checkers, held: Option<Held>) -> Drawing {
        let mut drawing = Drawing::default();
        self.draw_board(&mut drawing);
        let welcome = held.iter().flat_map(|held| {
            self.welcomes(held.spot)
                .unwrap_or_default()
                .iter()
                .map(|&point| Spot { point, ..held.spot })
        });
        drawing.shape(
            "welcome",
            welcome
                .map(|spot| circle(self.seat.checker(spot, self.count(spot)), 9))
                .collect(),
        );
        drawing.shape(
            "ghost",
            self.ghosts
                .iter()
                .map(|&(spot, index)| circle(self.seat.checker(spot, index), RADIUS - 2))
                .collect(),
        );
        self.draw_checkers(&mut drawing, checkers, held);
        self.draw_marks(&mut drawing, held);
        drawing
    }

    pub(super) fn draw_board(&self, drawing: &mut Drawing) {
        drawing.shape("frame", rounded_box((0, 0), SIZE, 12));
        drawing.shape(
            "field",
            HALVES
                .map(|x| rounded_box((x, RAIL), (6 * COLUMN, SIZE.1 - 2 * RAIL), 3))
                .concat(),
        );
        drawing.shape(
            "tray",
            [Side::Us, Side::Them]
                .map(|side| self.seat.area(Spot { side, point: OFF }))
                .concat(),
        );
        let triangle = |point| {
            let (x, y) = self.seat.along(Spot::ours(point), 0);
            polygon(&[
                (x - RADIUS - 1, y),
                (x + RADIUS + 1, y),
                self.seat.along(Spot::ours(point), 190),
            ])
        };
        let first = u8::from(self.seat.home_on_top);
        for (class, parity) in [("point odd", first), ("point even", 1 - first)] {
            drawing.shape(class, (1 + parity..BAR).step_by(2).map(triangle).collect());
        }
        (1..BAR).for_each(|point| {
            drawing.label(
                "point-number",
                point.to_string(),
                self.seat.along(Spot::ours(point), -RAIL / 2),
            )
        });
    }

    fn draw_checkers(
        &self,
        drawing: &mut Drawing,
        Checkers(checkers): &Checkers,
        held: Option<Held>,
    ) {
        const CLASSES: [[&str; 4]; 2] = [
            [
                "checker white",
                "checker white dragged",
                "checker white struck",
                "on-white",
            ],
            [
                "checker black",
                "checker black dragged",
                "checker black struck",
                "on-black",
            ],
        ];
        let disc = circle((0, 0), RADIUS) + &circle((0, 0), RADIUS - 7);
        let mut in_the_air = None;
        for ((side, checkers), [resting, dragged, struck, number]) in self
            .sides_by_colour()
            .into_iter()
            .zip(checkers)
            .zip(CLASSES)
        {
            for &(point, index) in checkers {
                let spot = Spot { side, point };
                let is_top = index + 1 == self.count(spot);
                let pointer = held
                    .filter(|held| is_top && held.spot == spot)
                    .and_then(|held| held.at);
                let is_struck = self
                    .struck
                    .iter()
                    .any(|&(other, count)| other == spot && index < count);
                let class = if pointer.is_some() {
                    dragged
                } else if is_struck {
                    struck
                } else {
                    resting
                };
                let outline = if point == OFF && pointer.is_none() {
                    rounded_box((-19, -6), (38, 12), 4)
                } else {
                    disc.clone()
                };
                drawing.place(
                    class,
                    outline,
                    pointer.unwrap_or(self.seat.checker(spot, index)),
                );
                in_the_air = pointer.map(|at| (dragged, at)).or(in_the_air);
                if is_top && index >= TALLEST && point != OFF {
                    drawing.label(
                        number,
                        (index + 1).to_string(),
                        self.seat.checker(spot, index),
                    );
                }
            }
        }
        // Drawn once more, so that it passes over the others.
        in_the_air
            .into_iter()
            .for_each(|(class, at)| drawing.place(class, disc.clone(), at));
    }

    fn draw_marks(&self, drawing: &mut Drawing, held: Option<Held>) {
        let top = |spot: Spot| self.seat.checker(spot, self.count(spot).saturating_sub(1));
        match held {
            None => drawing.shape(
                "ring",
                self.rings
                    .iter()
                    .map(|&spot| circle(top(spot), RADIUS + 2))
                    .collect(),
            ),
            Some(Held { spot, at: None }) => {
                drawing.shape("ring held", circle(top(spot), RADIUS + 1))
            }
            Some(_) => {}
        }
        for (spot, text) in &self.tags {
            let at = self.seat.along(
                *spot,
                i32::from(self.count(*spot).min(TALLEST)) * 2 * RADIUS + 16,
            );
            drawing.shape("tag", rounded_box((at.0 - 19, at.1 - 12), (38, 24), 8));
            drawing.label("tag-text", text.clone(), at);
        }
        if let Some((value, owner)) = self.cube {
            let far_end = |side: Side| {
                self.seat.along(
                    Spot {
                        side: side.other(),
                        point: BAR,
                    },
                    RADIUS,
                )
            };
            let at = owner.map_or((far_end(Side::Us).0, MIDDLE), far_end);
            drawing.shape("tag", rounded_box((at.0 - 18, at.1 - 18), (36, 36), 6));
            drawing.label("tag-text", value.to_string(), at);
        }
        for (index, &(face, is_left)) in (0..).zip(&self.dice) {
            let x =
                HALVES[1] + 3 * COLUMN + COLUMN * index - COLUMN * (self.dice.len() as i32 - 1) / 2;
            drawing.die(if is_left { "die" } else { "die used" }, face, (x, MIDDLE));
        }
        if let Some(Trail { start, side, legs }) = &self.trail {
            let mut heights: Vec<u8> = (OFF..=BAR).map(|point| start.at(*side, point)).collect();
            for &(from, to) in legs.iter().filter(|(from, to)| *from.max(to) <= BAR) {
                let [from_index, to_index] = [from, to].map(usize::from);
                heights[from_index] = heights[from_index].saturating_sub(1);
                let [tail, head] = [(from, from_index), (to, to_index)].map(|(point, index)| {
                    self.seat
                        .checker(Spot { side: *side, point }, heights[index])
                });
                heights[to_index] += 1;
                let (x, y) = ((tail.0 + head.0) / 2, (tail.1 + head.1) / 2);
                let lift = 30 + (tail.0 - head.0).abs() / 4;
                let crosses = (tail.1 < MIDDLE) != (head.1 < MIDDLE);
                let bend = if crosses {
                    (x + 24, y)
                } else {
                    (x, y + if y < MIDDLE { lift } else { -lift })
                };
                drawing.arrow("arrow", tail, bend, head);
            }
        }
    }
}
