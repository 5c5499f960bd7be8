//! Six rules of thumb for a first double in a race.

use crate::{CubeAction, Position, RaceRule, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CubeRule {
    Magriel,
    EightNineTwelve,
    Trice,
    Thorp,
    Keith,
    Isight,
}

impl CubeRule {
    pub const ALL: [Self; 6] = [
        Self::Magriel,
        Self::EightNineTwelve,
        Self::Trice,
        Self::Thorp,
        Self::Keith,
        Self::Isight,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Magriel => "magriel",
            Self::EightNineTwelve => "8-9-12",
            Self::Trice => "trice",
            Self::Thorp => "thorp",
            Self::Keith => "keith",
            Self::Isight => "isight",
        }
    }

    pub fn advice(self, position: &Position) -> CubeAction {
        match self {
            Self::Magriel => window_advice(RaceRule::Magriel, position),
            Self::EightNineTwelve => eight_nine_twelve_advice(position),
            Self::Trice => window_advice(RaceRule::Trice, position),
            Self::Thorp => thorp_advice(position),
            Self::Keith => keith_advice(position),
            Self::Isight => isight_advice(position),
        }
    }
}

fn cube_action(doubles: bool, takes: bool) -> CubeAction {
    if !doubles {
        CubeAction::NoDouble
    } else if takes {
        CubeAction::DoubleTake
    } else {
        CubeAction::DoublePass
    }
}

fn window_advice(rule: RaceRule, position: &Position) -> CubeAction {
    let pips = position.pips(Side::Us) as u16;
    rule.window(pips).action(position.lead())
}

fn eight_nine_twelve_advice(position: &Position) -> CubeAction {
    let pips = position.pips(Side::Us) as i32;
    let lead = position.lead();
    let doubles = 100 * lead >= 8 * pips;
    let takes = 100 * lead <= 12 * pips;
    cube_action(doubles, takes)
}

fn thorp_advice(position: &Position) -> CubeAction {
    let ours = thorp_count(position, Side::Us);
    let theirs = thorp_count(position, Side::Them);
    let our_tenths = if ours > 30 { 11 * ours } else { 10 * ours };
    let doubles = our_tenths <= 10 * (theirs + 2);
    let takes = our_tenths >= 10 * (theirs - 2);
    cube_action(doubles, takes)
}

fn thorp_count(position: &Position, side: Side) -> i32 {
    let pips = position.pips(side) as i32;
    let checkers = i32::from(position.on_board(side));
    let on_the_one_point = i32::from(position.at(side, 1));
    let occupied = (1..=6)
        .filter(|&point| position.at(side, point) > 0)
        .count();
    pips + 2 * checkers + on_the_one_point - occupied as i32
}

fn keith_advice(position: &Position) -> CubeAction {
    let ours = position.keith_count(Side::Us) as i32;
    let theirs = position.keith_count(Side::Them) as i32;
    let excess = ours + ours / 7 - theirs;
    let doubles = excess <= 4;
    let takes = excess >= 2;
    cube_action(doubles, takes)
}

fn isight_advice(position: &Position) -> CubeAction {
    let ours = isight_count(position, Side::Us) as i32;
    let theirs = isight_count(position, Side::Them) as i32;
    let thirds_of_per_cent = 240 - ours + 6 * (theirs - ours);
    let doubles = thirds_of_per_cent >= 3 * 68;
    let takes = thirds_of_per_cent <= 3 * 76;
    cube_action(doubles, takes)
}

fn isight_count(position: &Position, side: Side) -> u32 {
    let other = side.other();
    let extra_checkers = position
        .on_board(side)
        .saturating_sub(position.on_board(other));
    let extra_crossovers = crossovers(position, side).saturating_sub(crossovers(position, other));
    let stacks = 2 * position.checkers_beyond(side, 1, 2)
        + position.checkers_beyond(side, 2, 2)
        + position.checkers_beyond(side, 3, 3);
    let gaps = (4..=6)
        .filter(|&point| position.at(side, point) == 0 && position.at(other, point) > 0)
        .count();
    position.pips(side) + u32::from(extra_checkers) + extra_crossovers + stacks + gaps as u32
}

/// How many times a side's checkers must still cross into the next quarter of the board.
fn crossovers(position: &Position, side: Side) -> u32 {
    position
        .stacks(side)
        .map(|(point, count)| u32::from((point - 1) / 6 * count))
        .sum()
}
