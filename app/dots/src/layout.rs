//! Where the dots, lines and boxes of a board lie on paper.

use crate::Ends;

/// `(x, y)`, with y growing downwards; the side of a square is [`Layout::UNIT`] long.
pub type Point = (i32, i32);

// The sizes are chosen so that squares, triangles and hexagons look about as large.
const TRIANGLE_HALF_SIDE: i32 = 70;
const TRIANGLE_HEIGHT: i32 = 121;
const HEXAGON_HALF_WIDTH: i32 = 60;
const HEXAGON_HALF_SIDE: i32 = 35;

/// The place of a square box.
#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(crate) row: i32,
    pub(crate) column: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub dots: Vec<Point>,
    /// The two ends of each line, by move number.
    pub lines: Vec<[Point; 2]>,
    /// The corners of each box, in order round it.
    pub boxes: Vec<Vec<Point>>,
}

/// How lines get their numbers.
#[derive(Clone, Copy, PartialEq)]
enum Numbering {
    /// By their middles, in reading order.
    ReadingOrder,
    /// The same, but the vertical lines come after all others.
    VerticalLast,
}

impl Numbering {
    /// What lines are sorted by.
    fn rank(self, line: [Point; 2]) -> (bool, i32, i32) {
        let [(from_x, from_y), (to_x, to_y)] = line;
        let goes_last = self == Self::VerticalLast && from_x == to_x;
        (goes_last, from_y + to_y, from_x + to_x)
    }
}

/// One of the eight ways to flip and turn a square.
#[derive(Clone, Copy)]
struct Motion {
    flips_x: bool,
    flips_y: bool,
    swaps_axes: bool,
}

impl Motion {
    /// The first moves nothing.
    fn all() -> impl Iterator<Item = Self> {
        (0..8u8).map(|bits| Self {
            flips_x: bits & 1 != 0,
            flips_y: bits & 2 != 0,
            swaps_axes: bits & 4 != 0,
        })
    }

    fn apply(self, (x, y): Point, (width, height): Point) -> Point {
        let x = if self.flips_x { width - x } else { x };
        let y = if self.flips_y { height - y } else { y };
        if self.swaps_axes { (y, x) } else { (x, y) }
    }
}

impl Layout {
    pub const UNIT: i32 = 100;

    /// Horizontal lines row by row from the top left, then the vertical ones.
    pub(crate) fn squares(cells: &[Cell]) -> Self {
        let mut boxes = Vec::new();
        for cell in cells {
            let left = cell.column * Self::UNIT;
            let top = cell.row * Self::UNIT;
            let right = left + Self::UNIT;
            let bottom = top + Self::UNIT;
            boxes.push(vec![
                (left, top),
                (right, top),
                (right, bottom),
                (left, bottom),
            ]);
        }
        Self::from_boxes(boxes, Numbering::VerticalLast)
    }

    /// A large triangle cut into `side`² small ones.
    pub(crate) fn triangles(side: i32) -> Self {
        let dot = |row: i32, place: i32| {
            let x = (side - row + 2 * place) * TRIANGLE_HALF_SIDE;
            (x, row * TRIANGLE_HEIGHT)
        };
        let mut boxes = Vec::new();
        for row in 0..side {
            for index in 0..=2 * row {
                let place = index / 2;
                let points_up = index % 2 == 0;
                let third = if points_up {
                    dot(row + 1, place)
                } else {
                    dot(row, place + 1)
                };
                boxes.push(vec![dot(row, place), dot(row + 1, place + 1), third]);
            }
        }
        Self::from_boxes(boxes, Numbering::ReadingOrder)
    }

    /// A honeycomb with `side` cells along each of its six sides.
    pub(crate) fn hexagons(side: i32) -> Self {
        let rows = 2 * side - 1;
        let mut boxes = Vec::new();
        for row in 0..rows {
            let from_middle = (row - side + 1).abs();
            for place in 0..rows - from_middle {
                boxes.push(hexagon_corners(1 + from_middle + 2 * place, 2 + 3 * row));
            }
        }
        Self::from_boxes(boxes, Numbering::ReadingOrder)
    }

    fn from_boxes(boxes: Vec<Vec<Point>>, numbering: Numbering) -> Self {
        let mut dots: Vec<Point> = Vec::new();
        let mut lines: Vec<[Point; 2]> = Vec::new();
        for corners in &boxes {
            for (index, &corner) in corners.iter().enumerate() {
                let next = corners[(index + 1) % corners.len()];
                let line = line_between(corner, next);
                insert_once(&mut dots, corner, |&(x, y)| (y, x));
                insert_once(&mut lines, line, |&line| numbering.rank(line));
            }
        }
        Self { dots, lines, boxes }
    }

    /// The bottom right corner.
    pub fn extent(&self) -> Point {
        let mut width = 0;
        let mut height = 0;
        for &(x, y) in &self.dots {
            width = x.max(width);
            height = y.max(height);
        }
        (width, height)
    }

    /// The mean of some points: the centre of a box or the middle of a line.
    pub fn middle(points: &[Point]) -> Point {
        let mut sum_x = 0;
        let mut sum_y = 0;
        for &(x, y) in points {
            sum_x += x;
            sum_y += y;
        }
        let count = points.len().max(1) as i32;
        (sum_x / count, sum_y / count)
    }

    /// The flips and quarter turns that map the board onto itself, each as the line that every line
    /// becomes. The first leaves all in place.
    pub fn symmetries(&self) -> Vec<Vec<usize>> {
        Motion::all()
            .filter_map(|motion| self.moved_lines(motion))
            .collect()
    }

    /// The line that each line becomes; `None` if one of them falls on no line.
    fn moved_lines(&self, motion: Motion) -> Option<Vec<usize>> {
        let extent = self.extent();
        let mut numbers = Vec::new();
        for &[from, to] in &self.lines {
            let moved = line_between(motion.apply(from, extent), motion.apply(to, extent));
            numbers.push(self.lines.iter().position(|&line| line == moved)?);
        }
        Some(numbers)
    }

    /// The boxes beside each line.
    pub(crate) fn ends(&self) -> Vec<Ends> {
        let mut ends = Vec::new();
        for [from, to] in &self.lines {
            let mut beside = (0..self.boxes.len()).filter(|&index| {
                let corners = &self.boxes[index];
                corners.contains(from) && corners.contains(to)
            });
            ends.push([beside.next(), beside.next()]);
        }
        ends
    }
}

/// The centre is given in half widths across and half sides down.
fn hexagon_corners(across: i32, down: i32) -> Vec<Point> {
    const OFFSETS: [Point; 6] = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
    let mut corners = Vec::new();
    for (right, lower) in OFFSETS {
        let x = (across + right) * HEXAGON_HALF_WIDTH;
        let y = (down + lower) * HEXAGON_HALF_SIDE;
        corners.push((x, y));
    }
    corners
}

/// The same line whichever end is named first.
fn line_between(one: Point, other: Point) -> [Point; 2] {
    [one.min(other), one.max(other)]
}

/// Puts `item` in its place in a list kept in the order of `rank`, unless it is there already.
fn insert_once<T: PartialEq, R: Ord>(list: &mut Vec<T>, item: T, rank: impl Fn(&T) -> R) {
    let place = list.partition_point(|other| rank(other) < rank(&item));
    if list.get(place) != Some(&item) {
        list.insert(place, item);
    }
}
