//! Where the dots, lines and boxes of a board lie on paper.

use crate::Ends;

/// `(x, y)`, with y growing downwards; the side of a square is [`Layout::UNIT`] long.
pub type Point = (i32, i32);

/// Half the side and the height of a triangle, and the same halved for a hexagon: all cells look about as large.
const TRIANGLE: Point = (70, 121);
const HEXAGON: Point = (60, 35);

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub dots: Vec<Point>,
    /// The two ends of each line, by move number.
    pub lines: Vec<[Point; 2]>,
    /// The corners of each box, in order round it.
    pub boxes: Vec<Vec<Point>>,
}

/// Puts `item` in its place in a list kept in the order of `rank`, unless it is there already.
fn insert_once<T: PartialEq, R: Ord>(list: &mut Vec<T>, item: T, rank: impl Fn(&T) -> R) {
    let place = list.partition_point(|other| rank(other) < rank(&item));
    if list.get(place) != Some(&item) {
        list.insert(place, item);
    }
}

impl Layout {
    pub const UNIT: i32 = 100;

    /// Horizontal lines row by row from the top left, then the vertical ones. Cells are `(row, column)`.
    pub(crate) fn squares(cells: impl Iterator<Item = Point>) -> Self {
        let at = |row, column| (column * Self::UNIT, row * Self::UNIT);
        let corners = |(row, column)| {
            vec![
                at(row, column),
                at(row, column + 1),
                at(row + 1, column + 1),
                at(row + 1, column),
            ]
        };
        Self::tiled(cells.map(corners).collect(), |[from, to]| from.0 == to.0)
    }

    /// A large triangle cut into `side`² small ones.
    pub(crate) fn triangles(side: i32) -> Self {
        let at = |row, place| ((side - row + 2 * place) * TRIANGLE.0, row * TRIANGLE.1);
        let cell = |row: i32, index: i32| {
            let place = index / 2;
            let third = if index % 2 == 0 {
                at(row + 1, place)
            } else {
                at(row, place + 1)
            };
            vec![at(row, place), at(row + 1, place + 1), third]
        };
        Self::tiled(
            (0..side)
                .flat_map(|row| (0..=2 * row).map(move |index| cell(row, index)))
                .collect(),
            |_| false,
        )
    }

    /// A honeycomb with `side` cells along each of its six sides.
    pub(crate) fn hexagons(side: i32) -> Self {
        let cell = |row: i32, place: i32| {
            let centre = (1 + (row - side + 1).abs() + 2 * place, 2 + 3 * row);
            let corners = [(0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)];
            corners
                .map(|(dx, dy)| ((centre.0 + dx) * HEXAGON.0, (centre.1 + dy) * HEXAGON.1))
                .to_vec()
        };
        let row = |row: i32| {
            (0..2 * side - 1 - (row - side + 1).abs()).map(move |place| cell(row, place))
        };
        Self::tiled((0..2 * side - 1).flat_map(row).collect(), |_| false)
    }

    /// Lines are numbered by their middles in reading order, those that `goes_last` after all others.
    fn tiled(boxes: Vec<Vec<Point>>, goes_last: fn(&[Point; 2]) -> bool) -> Self {
        let (mut dots, mut lines) = (Vec::new(), Vec::new());
        for corners in &boxes {
            for (index, &corner) in corners.iter().enumerate() {
                let next = corners[(index + 1) % corners.len()];
                insert_once(&mut dots, corner, |&(x, y)| (y, x));
                insert_once(
                    &mut lines,
                    [corner.min(next), corner.max(next)],
                    |line @ [from, to]| (goes_last(line), from.1 + to.1, from.0 + to.0),
                );
            }
        }
        Self { dots, lines, boxes }
    }

    /// The bottom right corner.
    pub fn extent(&self) -> Point {
        self.dots.iter().fold((0, 0), |(width, height), &(x, y)| {
            (width.max(x), height.max(y))
        })
    }

    /// The mean of some points: the centre of a box or the middle of a line.
    pub fn middle(points: &[Point]) -> Point {
        let (x, y) = points
            .iter()
            .fold((0, 0), |sum, point| (sum.0 + point.0, sum.1 + point.1));
        let count = points.len().max(1) as i32;
        (x / count, y / count)
    }

    /// The flips and quarter turns that map the board onto itself, each as the line that every line becomes.
    /// The first leaves all in place.
    pub fn symmetries(&self) -> Vec<Vec<usize>> {
        let (width, height) = self.extent();
        let image = |way: u8| {
            let moved = |(x, y): Point| {
                let (x, y) = (
                    if way & 1 == 0 { x } else { width - x },
                    if way & 2 == 0 { y } else { height - y },
                );
                if way & 4 == 0 { (x, y) } else { (y, x) }
            };
            let find = |[from, to]: [Point; 2]| {
                self.lines
                    .iter()
                    .position(|&line| line == [from.min(to), from.max(to)])
            };
            self.lines
                .iter()
                .map(|line| find(line.map(moved)))
                .collect()
        };
        (0..8).filter_map(image).collect()
    }

    /// The boxes beside each line.
    pub(crate) fn ends(&self) -> Vec<Ends> {
        let beside = |line: &[Point; 2]| {
            let mut boxes = (0..self.boxes.len())
                .filter(|&index| line.iter().all(|dot| self.boxes[index].contains(dot)));
            [boxes.next(), boxes.next()]
        };
        self.lines.iter().map(beside).collect()
    }
}
