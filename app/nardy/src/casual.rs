//! Games by a sensible amateur, as a source of positions that look real.
//! Exercises are made from them, so any change here changes printed worksheets.

use crate::{BAR, Dice, Position, Side, points::rear_first};

const MOST_TURNS: usize = 200;
/// What holding each point is worth, from the 1-point up.
const POINT_WORTHS: [i16; 24] = [
    1, 5, 11, 18, 22, 24, 16, 12, 8, 6, 5, 2, 6, 2, 2, 3, 3, 10, 0, 14, 12, 7, 4, 4,
];

/// Each position of one game, from the side on roll.
pub fn casual_game(mut throw: impl FnMut() -> Dice) -> Vec<Position> {
    let mut position = Position::start();
    let mut game = vec![position];
    let mut results = Vec::new();
    while game.len() < MOST_TURNS {
        position.results(throw(), &mut results);
        // The position itself breaks a tie, so the order of the results does not matter.
        let Some(best) = results.iter().max_by_key(|&result| (worth(result), result)) else {
            break;
        };
        if best.points_won().is_some() {
            break;
        }
        position = best.flipped();
        game.push(position);
    }
    game
}

/// How much the amateur likes the result of his play.
fn worth(position: &Position) -> i32 {
    let ours = if position.has_contact() {
        worth_of_stacks(position, &CONTACT_STACKS) - danger_to_blots(position)
    } else {
        worth_of_stacks(position, &RACE_STACKS)
    };
    let their_pips = position.pips(Side::Them) as i32;
    let on_their_bar = i32::from(position.at(Side::Them, BAR));
    ours + their_pips + 12 * on_their_bar
}

fn worth_of_stacks(position: &Position, worths: &StackWorths) -> i32 {
    // No stack reaches 16; the remainder only spares a bounds check.
    worths
        .iter()
        .zip(position.checkers(Side::Us))
        .map(|(by_count, &count)| i32::from(by_count[usize::from(count) % 16]))
        .sum()
}

fn danger_to_blots(position: &Position) -> i32 {
    const ONE_DIE_AWAY: u32 = 0b11_1111;
    const TWO_DICE_AWAY: u32 = ONE_DIE_AWAY << 6;

    let shooters = position.points(Side::Them, 1);
    let blots = position.points(Side::Us, 1) & !position.points(Side::Us, 2);
    let mut danger = 0;
    for point in rear_first(blots) {
        let point = point as u32;
        // The other side's checkers behind this point, the nearest in the lowest bit.
        let behind = shooters >> (u32::from(BAR) - point + 1);
        let direct = (behind & ONE_DIE_AWAY).count_ones();
        let indirect = (behind & TWO_DICE_AWAY).count_ones();
        danger += (3 * direct + indirect) * (34 - point) / 6;
    }
    danger as i32
}

/// The worth of a stack, by its point and its checkers. Looking it up saves a quarter of a game's
/// time, and the contest of cube rules plays thousands.
type StackWorths = [[i16; 16]; 26];

static RACE_STACKS: StackWorths = stack_worths(false);
static CONTACT_STACKS: StackWorths = stack_worths(true);

const fn stack_worths(has_contact: bool) -> StackWorths {
    let mut worths = [[0; 16]; 26];
    let mut point = 1;
    while point < 26 {
        let mut count = 0;
        while count < 16 {
            worths[point][count] = if has_contact {
                contact_stack_worth(point, count)
            } else {
                race_stack_worth(point, count)
            };
            count += 1;
        }
        point += 1;
    }
    worths
}

const fn race_stack_worth(point: usize, count: usize) -> i16 {
    let checkers = count as i16;
    let crossings = excess(point, 1) / 6 + 1;
    let depth_in_home = excess(7, point);
    -checkers * (40 * crossings + 3 * depth_in_home + checkers)
}

/// Leaves out the danger to a blot, which depends on the other side.
const fn contact_stack_worth(point: usize, count: usize) -> i16 {
    let too_deep = 2 * excess(4, point);
    let too_far = excess(point, 12) / 2 + (point > 6) as i16;
    let misplacement = count as i16 * (too_deep + too_far);
    if count < 2 {
        return -misplacement;
    }
    let holding = if point < BAR as usize {
        POINT_WORTHS[point - 1]
    } else {
        0
    };
    let crowding = excess(count, 3).pow(2) / 2;
    holding - crowding - misplacement
}

/// By how much `value` is above `limit`; 0 if it is not.
const fn excess(value: usize, limit: usize) -> i16 {
    value.saturating_sub(limit) as i16
}
