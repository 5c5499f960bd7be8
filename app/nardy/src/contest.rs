//! A contest between the rules of thumb for the cube, on races from casual games.

use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};
use serde::{Deserialize, Serialize};

use crate::{CubeDecision, CubeRule, Dice, Position, Side, casual_game, position::HOME};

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

/// A race with the engine's answer for a centred cube.
struct JudgedRace {
    position: Position,
    decision: CubeDecision,
}

impl RaceKind {
    fn fits(self, position: &Position) -> bool {
        match self {
            Self::Long => {
                !position.has_contact()
                    && position.pips(Side::Us) >= 60
                    && (-5..25).contains(&position.lead())
            }
            Self::Home => both_are_home(position) && !both_have_few_checkers(position),
            Self::Short => both_are_home(position) && both_have_few_checkers(position),
        }
    }

    /// The game's race of this kind that `pick` falls on, if its cube is worth a thought.
    fn pick_race(self, game: &[Position], pick: usize) -> Option<JudgedRace> {
        let fitting: Vec<&Position> = game.iter().filter(|position| self.fits(position)).collect();
        if fitting.is_empty() {
            return None;
        }
        let position = *fitting[pick % fitting.len()];
        // The chance alone is far quicker than the cube.
        if self == Self::Home && !is_near_a_double(position.home_chance()?) {
            return None;
        }
        let race = position.race().ok()?;
        if !is_near_a_double(race.win) {
            return None;
        }
        Some(JudgedRace {
            position,
            decision: race.centred,
        })
    }
}

fn both_are_home(position: &Position) -> bool {
    position.rearmost(Side::Us) <= HOME && position.rearmost(Side::Them) <= HOME
}

fn both_have_few_checkers(position: &Position) -> bool {
    position.on_board(Side::Us) <= 6 && position.on_board(Side::Them) <= 6
}

fn is_near_a_double(win: f32) -> bool {
    (0.6..=0.85).contains(&win)
}

/// For each kind, each of [`CubeRule::ALL`] on races from casual games, one a game. The kinds share
/// the games.
pub fn contest<const N: usize>(
    kinds: [RaceKind; N],
    seed: u64,
    races: usize,
) -> [[RuleScore; 6]; N] {
    let mut generator = ChaCha8Rng::seed_from_u64(seed);
    let mut scores = [[RuleScore::default(); 6]; N];
    let mut races_left = [races; N];
    while races_left != [0; N] {
        let game = casual_game(|| Dice::nth(generator.next_u32() as usize));
        let pick = generator.next_u32() as usize;
        for (index, kind) in kinds.iter().enumerate() {
            if races_left[index] > 0
                && let Some(race) = kind.pick_race(&game, pick)
            {
                races_left[index] -= 1;
                score_rules(&race, &mut scores[index]);
            }
        }
    }
    scores
}

fn score_rules(race: &JudgedRace, scores: &mut [RuleScore; 6]) {
    for (rule, score) in CubeRule::ALL.into_iter().zip(scores) {
        let advice = rule.advice(&race.position);
        if advice != race.decision.action() {
            score.mistakes += 1;
        }
        score.loss += race.decision.loss(advice);
    }
}
