//! Games by a sensible amateur, as a source of positions that look real.
//! Exercises are made from them, so any change here changes printed worksheets.

use crate::{BAR, Dice, Position, Side, position::rear_first};

const MOST_TURNS: usize = 200;
/// What holding each point is worth, from the 1-point up.
const POINTS: [i16; 24] = [
    1, 5, 11, 18, 22, 24, 16, 12, 8, 6, 5, 2, 6, 2, 2, 3, 3, 10, 0, 14, 12, 7, 4, 4,
];

/// Each position of one game, from the side on roll.
pub fn casual_game(mut throw: impl FnMut() -> Dice) -> Vec<Position> {
    let (mut game, mut results) = (vec![Position::start()], Vec::new());
    while let Some(position) = game.last().filter(|_| game.len() < MOST_TURNS) {
        position.results(throw(), &mut results);
        match results
            .iter()
            .max_by_key(|&result| (liking(result), result))
        {
            Some(best) if best.points_won().is_none() => game.push(best.flipped()),
            _ => break,
        }
    }
    game
}

/// By point and checkers: the worth of a stack in a race, and with contact but for a blot's danger.
/// Looking it up saves a quarter of a game's time, and the contest of cube rules plays thousands.
static STACKS: [[[i16; 16]; 26]; 2] = {
    const fn beyond(value: usize, free: usize) -> i16 {
        value.saturating_sub(free) as i16
    }
    let (mut stacks, mut cell) = ([[[0; 16]; 26]; 2], 16);
    while cell < 26 * 16 {
        let (point, count) = (cell / 16, cell % 16);
        let crossings = beyond(point, 1) / 6 + 1;
        let held = if point < BAR as usize {
            POINTS[point - 1]
        } else {
            0
        };
        let stack = if count > 1 {
            held - beyond(count, 3).pow(2) / 2
        } else {
            0
        };
        let misplaced = 2 * beyond(4, point) + beyond(point, 12) / 2 + (point > 6) as i16;
        stacks[0][point][count] =
            -(count as i16) * (40 * crossings + 3 * beyond(7, point) + count as i16);
        stacks[1][point][count] = stack - count as i16 * misplaced;
        cell += 1;
    }
    stacks
};

fn liking(position: &Position) -> i32 {
    let (has_contact, shooters) = (position.has_contact(), position.points(Side::Them, 1));
    let stacks = STACKS[usize::from(has_contact)]
        .iter()
        .zip(&position.sides[0]);
    let mut worth: i32 = stacks
        .map(|(by_count, &count)| i32::from(by_count[usize::from(count) % 16]))
        .sum();
    let blots = if has_contact {
        position.points(Side::Us, 1) & !position.points(Side::Us, 2)
    } else {
        0
    };
    for point in rear_first(blots).map(|point| point as u32) {
        // The other side's checkers behind this point, the nearest in the lowest bit.
        let behind = shooters >> (u32::from(BAR) - point + 1);
        let exposure = 3 * (behind & 0x3f).count_ones() + (behind & 0xfc0).count_ones();
        worth -= (exposure * (34 - point) / 6) as i32;
    }
    worth + position.pips(Side::Them) as i32 + 12 * i32::from(position.at(Side::Them, BAR))
}
