//! The plain exact solver: a table over every subset of the undrawn lines.

use crate::Position;

const MOST_LINES: usize = 20;

/// Each undrawn line with what the mover gains by it under perfect play: his boxes less the other side's.
/// `None` with more than 20 lines undrawn.
/// ```
/// let corridor: dots::Board = "1x3:1111110000".parse()?;
/// assert_eq!(dots::plain_values(&corridor.position), Some(vec![(6, -3), (7, -3), (8, -3), (9, -3)]));
/// # Ok::<(), dots::BadBoard>(())
/// ```
pub fn plain_values(position: &Position) -> Option<Vec<(usize, i32)>> {
    let lines: Vec<usize> = position.undrawn().collect();
    if lines.len() > MOST_LINES {
        return None;
    }
    let sides_of = |coin| -> usize {
        (0..lines.len())
            .filter(|&bit| position.open_sides(coin).any(|side| side == lines[bit]))
            .map(|bit| 1 << bit)
            .sum()
    };
    let walls: Vec<Vec<usize>> = lines
        .iter()
        .map(|&line| position.boxes_beside(line).map(sides_of).collect())
        .collect();
    let value_of = |table: &[i8], undrawn: usize, bit: usize| {
        let rest = undrawn ^ 1 << bit;
        match walls[bit]
            .iter()
            .filter(|&&sides| sides & rest == 0)
            .count() as i8
        {
            0 => -table[rest],
            closed => closed + table[rest],
        }
    };
    let mut table = vec![0; 1 << lines.len()];
    for undrawn in 1..table.len() {
        let moves = (0..lines.len()).filter(|bit| undrawn >> bit & 1 == 1);
        table[undrawn] = moves
            .map(|bit| value_of(&table, undrawn, bit))
            .max()
            .unwrap_or(0);
    }
    Some(
        lines
            .iter()
            .enumerate()
            .map(|(bit, &line)| (line, value_of(&table, table.len() - 1, bit).into()))
            .collect(),
    )
}
