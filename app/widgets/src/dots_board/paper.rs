//! Where a board's lines and boxes, or its strings and coins, are drawn.

use std::f32::consts::TAU;

use dots::{Board, Ends, Layout};
use i18n::t;

use crate::kit::{Point, line, polygon};

const MARGIN: i32 = 28;
/// How far past the ring of coins a string to the ground reaches.
const TETHER: f32 = 75.0;

/// A line, or a string, which may bend.
#[derive(Clone, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) ends: [Point; 2],
    bend: Point,
    pub(crate) name: String,
}

impl Stroke {
    pub(crate) fn outline(&self) -> String {
        let [from, to] = self.ends;
        format!(
            "M{} {}Q{} {} {} {}",
            from.0, from.1, self.bend.0, self.bend.1, to.0, to.1
        )
    }

    /// The point this many hundredths of the way along.
    pub(crate) fn at(&self, way: i32) -> Point {
        let [from, to] = self.ends;
        let blend = |from: i32, bend: i32, to: i32| {
            (from * (100 - way) * (100 - way) + 2 * bend * way * (100 - way) + to * way * way)
                / 10_000
        };
        (
            blend(from.0, self.bend.0, to.0),
            blend(from.1, self.bend.1, to.1),
        )
    }
}

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Paper {
    pub(crate) size: Point,
    pub(crate) strokes: Vec<Stroke>,
    pub(crate) centres: Vec<Point>,
    /// The outline of each box; none where boxes are drawn as coins.
    pub(crate) cells: Vec<String>,
    pub(crate) dots: Vec<Point>,
    /// On a ring, strings cross at their middles, so each is named by a point off the middle.
    handle: i32,
}

fn on_paper((x, y): Point) -> Point {
    (x + MARGIN, y + MARGIN)
}

pub(crate) fn distance(one: Point, other: Point) -> i32 {
    (one.0 - other.0).pow(2) + (one.1 - other.1).pow(2)
}

fn string_name([one, other]: Ends) -> String {
    let (coin, other) = (one.or(other).unwrap_or(0), one.and(other));
    t!(
        "dots-string-name",
        coin = coin + 1,
        other = other.map_or(0, |other| other + 1)
    )
}

impl Paper {
    pub(crate) fn of(board: &Board, as_coins: bool) -> Self {
        let strings: Vec<Ends> = (0..board.position.line_count())
            .map(|line| board.position.ends(line))
            .collect();
        match &board.layout {
            Some(layout) if as_coins => Self::lines(layout).with_strings(&strings),
            Some(layout) => Self::lines(layout),
            None => Self::ring(board.position.box_count(), &strings),
        }
    }

    fn lines(layout: &Layout) -> Self {
        // Dots are named as in chess, with letters across and numbers down.
        let (columns, rows) = (steps(layout, |dot| dot.0), steps(layout, |dot| dot.1));
        let name = |(x, y): Point| {
            let column = columns.partition_point(|&other| other < x);
            format!(
                "{}{}",
                char::from(b'a' + column as u8),
                rows.partition_point(|&other| other < y) + 1
            )
        };
        let stroke = |ends: &[Point; 2]| Stroke {
            ends: ends.map(on_paper),
            bend: on_paper(Layout::middle(ends)),
            name: format!("{}–{}", name(ends[0]), name(ends[1])),
        };
        let cell = |corners: &Vec<Point>| {
            polygon(&corners.iter().copied().map(on_paper).collect::<Vec<_>>())
        };
        Self {
            size: on_paper(on_paper(layout.extent())),
            strokes: layout.lines.iter().map(stroke).collect(),
            centres: layout
                .boxes
                .iter()
                .map(|corners| on_paper(Layout::middle(corners)))
                .collect(),
            cells: layout.boxes.iter().map(cell).collect(),
            dots: layout.dots.iter().copied().map(on_paper).collect(),
            handle: 50,
        }
    }

    /// Each line becomes the string that crosses it.
    fn with_strings(self, strings: &[Ends]) -> Self {
        let string = |(stroke, &[one, other]): (&Stroke, &Ends)| {
            let (from, middle) = (self.centres[one.or(other).unwrap_or(0)], stroke.bend);
            let outside = (
                middle.0 + (middle.0 - from.0) / 3,
                middle.1 + (middle.1 - from.1) / 3,
            );
            let ends = [
                from,
                one.and(other).map_or(outside, |coin| self.centres[coin]),
            ];
            Stroke {
                ends,
                bend: Layout::middle(&ends),
                name: string_name([one, other]),
            }
        };
        let strokes = self.strokes.iter().zip(strings).map(string).collect();
        Self {
            strokes,
            cells: Vec::new(),
            dots: Vec::new(),
            ..self
        }
    }

    /// Coins stand in a ring, so that no string runs through one; strings to the ground point outwards.
    pub(crate) fn ring(coins: usize, strings: &[Ends]) -> Self {
        let radius = (coins as f32 * 17.0).max(85.0);
        let half = radius + TETHER + 14.0;
        let polar = |place: f32, length: f32| {
            let (sine, cosine) = (TAU * place / coins.max(1) as f32).sin_cos();
            (
                (half + length * sine).round() as i32,
                (half - length * cosine).round() as i32,
            )
        };
        let centres: Vec<Point> = (0..coins).map(|coin| polar(coin as f32, radius)).collect();
        let string = |(index, &[one, other]): (usize, &Ends)| {
            let is_twin = |twin: &&Ends| **twin == [one, other] || **twin == [other, one];
            let (before, all) = (
                strings[..index].iter().filter(is_twin).count(),
                strings.iter().filter(is_twin).count(),
            );
            let spread = (2.0 * before as f32 + 1.0 - all as f32) / (all as f32).max(3.0);
            let (last, first) = (one.max(other).unwrap_or(0), one.min(other));
            let from = centres[last];
            let outside = polar(
                last as f32 + spread * (coins as f32 / 14.0).min(0.5),
                radius + TETHER,
            );
            let to = first.map_or(outside, |coin| centres[coin]);
            let bow = if first.is_some() {
                spread * 110.0 / (distance(from, to).max(1) as f32).sqrt()
            } else {
                0.0
            };
            let (x, y) = Layout::middle(&[from, to]);
            let bend = (
                x + ((to.1 - from.1) as f32 * bow) as i32,
                y - ((to.0 - from.0) as f32 * bow) as i32,
            );
            Stroke {
                ends: [from, to],
                bend,
                name: string_name([one, other]),
            }
        };
        let (size, strokes) = (
            (2 * half as i32, 2 * half as i32),
            strings.iter().enumerate().map(string).collect(),
        );
        Self {
            size,
            strokes,
            centres,
            handle: 58,
            ..Self::default()
        }
    }

    pub(crate) fn has_coins(&self) -> bool {
        self.cells.is_empty()
    }

    /// The point that stands for a stroke.
    pub(crate) fn handle(&self, index: usize) -> Point {
        self.strokes[index].at(self.handle)
    }

    pub(crate) fn nearest(&self, at: Point) -> Option<usize> {
        let ways: &[i32] = if self.has_coins() {
            &[20, 30, 40, 50, 60, 70, 80, 90]
        } else {
            &[]
        };
        let gap = |&index: &usize| {
            let others = ways
                .iter()
                .map(|&way| distance(self.strokes[index].at(way), at) + 1);
            others.fold(distance(self.handle(index), at), i32::min)
        };
        (0..self.strokes.len()).min_by_key(gap)
    }

    /// The short bar where a string is tied to the ground.
    pub(crate) fn ground_bar(&self, index: usize) -> String {
        let [from, to] = self.strokes[index].ends;
        let length = distance(from, to).isqrt().max(1);
        let (dx, dy) = (11 * (to.1 - from.1) / length, 11 * (from.0 - to.0) / length);
        line((to.0 - dx, to.1 - dy), (to.0 + dx, to.1 + dy))
    }
}

/// The distinct coordinates of the dots, in order.
fn steps(layout: &Layout, along: fn(Point) -> i32) -> Vec<i32> {
    let after = |last: i32| {
        layout
            .dots
            .iter()
            .map(|&dot| along(dot))
            .filter(|&next| next > last)
            .min()
    };
    std::iter::successors(after(-1), |&last| after(last)).collect()
}
