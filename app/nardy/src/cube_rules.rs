//! Six rules of thumb for a first double in a race, and a contest between them.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

use crate::{CubeAction, CubeDecision, Dice, Position, RaceRule, Side, casual_game};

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
        ["magriel", "8-9-12", "trice", "thorp", "keith", "isight"][self as usize]
    }

    pub fn advice(self, position: &Position) -> CubeAction {
        let (pips, lead) = (position.pips(Side::Us) as i32, position.lead());
        let both = |count: fn(&Position) -> i32| (count(position), count(&position.flipped()));
        let (doubles, takes) = match self {
            Self::Magriel => return RaceRule::Magriel.window(pips as u16).action(lead),
            Self::Trice => return RaceRule::Trice.window(pips as u16).action(lead),
            Self::EightNineTwelve => (100 * lead >= 8 * pips, 100 * lead <= 12 * pips),
            Self::Thorp => {
                let (ours, theirs) = both(thorp_count);
                let tenths = if ours > 30 { 11 * ours } else { 10 * ours };
                (tenths <= 10 * (theirs + 2), tenths >= 10 * (theirs - 2))
            }
            Self::Keith => {
                let (ours, theirs) = both(|position| position.keith_count(Side::Us) as i32);
                (ours + ours / 7 - theirs <= 4, ours + ours / 7 - theirs >= 2)
            }
            Self::Isight => {
                let (ours, theirs) = both(isight_count);
                let thirds_of_per_cent = 240 - ours + 6 * (theirs - ours);
                (thirds_of_per_cent >= 3 * 68, thirds_of_per_cent <= 3 * 76)
            }
        };
        match (doubles, takes) {
            (false, _) => CubeAction::NoDouble,
            (true, true) => CubeAction::DoubleTake,
            (true, false) => CubeAction::DoublePass,
        }
    }
}

fn thorp_count(position: &Position) -> i32 {
    let occupied = (1..=6)
        .filter(|&point| position.at(Side::Us, point) > 0)
        .count() as i32;
    position.pips(Side::Us) as i32
        + i32::from(2 * position.on_board(Side::Us) + position.at(Side::Us, 1))
        - occupied
}

fn isight_count(position: &Position) -> i32 {
    let beyond = |point, free| i32::from(position.at(Side::Us, point).saturating_sub(free));
    let more = |count: &dyn Fn(Side) -> i32| (count(Side::Us) - count(Side::Them)).max(0);
    let crossovers = |side| {
        position
            .stacks(side)
            .map(|(point, count)| i32::from((point - 1) / 6 * count))
            .sum()
    };
    let gaps = (4..=6)
        .filter(|&point| position.at(Side::Us, point) == 0 && position.at(Side::Them, point) > 0)
        .count();
    let stacks = 2 * beyond(1, 2) + beyond(2, 2) + beyond(3, 3);
    position.pips(Side::Us) as i32
        + more(&|side| position.on_board(side).into())
        + stacks
        + gaps as i32
        + more(&crossovers)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RaceKind {
    /// 60 pips or more to go.
    Long,
    /// Both sides home, with more than six checkers on one.
    Home,
    /// Both sides home, with at most six checkers.
    Short,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RuleScore {
    /// Races in which the rule's double or its take is wrong.
    pub mistakes: u32,
    /// The equity lost in all races together.
    pub loss: f32,
}

impl RaceKind {
    fn fits(self, position: &Position) -> bool {
        let both = |test: &dyn Fn(Side) -> bool| test(Side::Us) && test(Side::Them);
        if self == Self::Long {
            return !position.has_contact()
                && position.pips(Side::Us) >= 60
                && (-5..25).contains(&position.lead());
        }
        both(&|side| position.rearmost(side) <= 6)
            && both(&|side| position.on_board(side) <= 6) == (self == Self::Short)
    }

    /// The game's race of this kind that `pick` falls on, if the side on roll wins it 60 to 85 times in 100.
    fn sample(self, game: &[Position], pick: usize) -> Option<(Position, CubeDecision)> {
        let is_close = |win: f32| (0.6..=0.85).contains(&win);
        let fitting: Vec<&Position> = game.iter().filter(|position| self.fits(position)).collect();
        let position = **fitting.get(pick % fitting.len().max(1))?;
        // The chance alone is far quicker than the cube.
        if self == Self::Home && !is_close(position.home_chance()?) {
            return None;
        }
        position
            .race()
            .ok()
            .filter(|race| is_close(race.win))
            .map(|race| (position, race.centred))
    }
}

/// For each kind, each of [`CubeRule::ALL`] on races from casual games, one a game. The kinds share the games.
pub fn contest<const N: usize>(
    kinds: [RaceKind; N],
    seed: u64,
    races: usize,
) -> [[RuleScore; 6]; N] {
    let (mut generator, mut scores, mut left) = (
        ChaCha8Rng::seed_from_u64(seed),
        [[RuleScore::default(); 6]; N],
        [races; N],
    );
    while left != [0; N] {
        let game = casual_game(|| Dice::nth(generator.next_u32() as usize));
        let pick = generator.next_u32() as usize;
        for ((kind, scores), left) in kinds
            .iter()
            .zip(&mut scores)
            .zip(&mut left)
            .filter(|(_, left)| **left > 0)
        {
            let Some((position, decision)) = kind.sample(&game, pick) else {
                continue;
            };
            *left -= 1;
            for (rule, score) in CubeRule::ALL.into_iter().zip(scores) {
                score.mistakes += u32::from(rule.advice(&position) != decision.action());
                score.loss += decision.loss(rule.advice(&position));
            }
        }
    }
    scores
}
