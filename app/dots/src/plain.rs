//! The plain exact solver: a table over every subset of the undrawn lines.

use crate::Position;

const MOST_LINES: usize = 20;

/// A set of undrawn lines: bit `n` stands for the `n`th of them.
type LineSet = usize;

/// Each undrawn line with what the mover gains by it under perfect play: his boxes less the other
/// side's. `None` with more than 20 lines undrawn.
/// ```
/// let corridor: dots::Board = "1x3:1111110000".parse()?;
/// let values = dots::plain_values(&corridor.position);
/// assert_eq!(values, Some(vec![(6, -3), (7, -3), (8, -3), (9, -3)]));
/// # Ok::<(), dots::BadBoard>(())
/// ```
pub fn plain_values(position: &Position) -> Option<Vec<(usize, i32)>> {
    let lines: Vec<usize> = position.undrawn().collect();
    if lines.len() > MOST_LINES {
        return None;
    }
    let moves: Vec<Move> = (0..lines.len())
        .map(|index| Move::new(position, &lines, index))
        .collect();

    // A move leads to a set with a smaller number, whose value is known by then.
    let all_lines: LineSet = (1 << lines.len()) - 1;
    let mut values: Vec<i8> = vec![0; all_lines + 1];
    for undrawn in 1..=all_lines {
        let best = moves
            .iter()
            .filter(|next| undrawn & next.bit != 0)
            .map(|next| next.value(undrawn, &values))
            .max();
        values[undrawn] = best.unwrap_or(0);
    }

    let line_values = moves
        .iter()
        .map(|next| (next.line, i32::from(next.value(all_lines, &values))));
    Some(line_values.collect())
}

struct Move {
    line: usize,
    bit: LineSet,
    /// The undrawn sides of each box beside the line.
    boxes: Vec<LineSet>,
}

impl Move {
    fn new(position: &Position, lines: &[usize], index: usize) -> Self {
        let line = lines[index];
        let boxes = position
            .boxes_beside(line)
            .map(|coin| undrawn_sides(position, lines, coin))
            .collect();
        Self {
            line,
            bit: 1 << index,
            boxes,
        }
    }

    /// What this move gains while the lines `undrawn` are left, given the values of smaller sets.
    fn value(&self, undrawn: LineSet, values: &[i8]) -> i8 {
        let rest = undrawn ^ self.bit;
        let closed = self
            .boxes
            .iter()
            .filter(|&&sides| sides & rest == 0)
            .count();
        if closed == 0 {
            -values[rest]
        } else {
            closed as i8 + values[rest]
        }
    }
}

fn undrawn_sides(position: &Position, lines: &[usize], coin: usize) -> LineSet {
    let mut sides: LineSet = 0;
    for (index, &line) in lines.iter().enumerate() {
        if position.open_sides(coin).any(|side| side == line) {
            sides |= 1 << index;
        }
    }
    sides
}
