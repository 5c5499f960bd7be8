//! The cube: Janowski's blend of a dead cube and a perfectly live one.

use nardy::{CubeDecision, Stakes, State};

use crate::{
    Chances, Worth,
    chances::{LOSSES, WINS},
    score::Score,
};

/// The live cube's share of the blend.
pub(crate) const LIVENESS: f32 = 0.68;
const RACE_LIVENESS: f32 = 0.6;
/// Redoubles that are foreseen.
const TURNS_AHEAD: u8 = 4;

/// For the mover, whose chances these are. Outside a match, a race with no gammons is judged as the
/// book judges it.
pub(crate) fn decision(stakes: &Stakes, state: &State, chances: Chances) -> CubeDecision {
    let is_money_without_gammons = stakes.length == 0 && chances.single_game() > 0.999;
    if is_money_without_gammons && let Ok(race) = state.position.race() {
        return match state.owner {
            Some(_) => race.owned,
            None => race.centred,
        };
    }

    let score = Score::of(stakes, state.mover);
    let model = CubeModel { score, chances };
    let cube = i64::from(state.cube);
    let owner = match state.owner {
        Some(_) => CubeOwner::Us,
        None => CubeOwner::Nobody,
    };
    let liveness = if state.position.has_contact() {
        LIVENESS
    } else {
        RACE_LIVENESS
    };
    let no_double = model.with_cube(cube, owner, liveness);
    let double_take = model.with_cube(2 * cube, CubeOwner::Them, liveness);
    CubeDecision {
        no_double: score.scaled(no_double, cube),
        double_take: score.scaled(double_take, cube),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CubeOwner {
    Nobody,
    Us,
    Them,
}

/// What a game is worth to us at one score, for any cube.
#[derive(Clone, Copy)]
pub(crate) struct CubeModel<'a> {
    pub(crate) score: Score<'a>,
    pub(crate) chances: Chances,
}

/// With a live cube, worth against our chance to win is a broken line. This is one of its corners.
#[derive(Clone, Copy)]
struct Corner {
    win: f32,
    worth: f32,
}

impl Corner {
    /// The worth at a chance, on the straight line from this corner to the next.
    fn towards(self, next: Self, win: f32) -> f32 {
        self.worth + (next.worth - self.worth) * (win - self.win) / (next.win - self.win).max(1e-6)
    }
}

impl CubeModel<'_> {
    pub(crate) fn with_cube(self, cube: i64, owner: CubeOwner, liveness: f32) -> f32 {
        let live = self.with_live_cube(cube, owner);
        liveness * live + (1.0 - liveness) * self.with_dead_cube(cube)
    }

    pub(crate) fn with_dead_cube(self, cube: i64) -> f32 {
        self.score.outcomes(cube).of(self.chances)
    }

    fn with_live_cube(self, cube: i64, owner: CubeOwner) -> f32 {
        let our_turns = if owner == CubeOwner::Them {
            0
        } else {
            TURNS_AHEAD
        };
        let their_turns = if owner == CubeOwner::Us {
            0
        } else {
            TURNS_AHEAD
        };
        let take_point = self.take_point(cube, their_turns);
        let cash_point = self.cash_point(cube, our_turns);
        let win = self.chances.win();
        if win < take_point.win {
            self.sure_loss(cube).towards(take_point, win)
        } else if win <= cash_point.win {
            take_point.towards(cash_point, win)
        } else {
            cash_point.towards(self.sure_win(cube), win)
        }
    }

    /// Where we double them out, or a sure win if the cube is of no use to us. `turns` is how often
    /// the cube may still be turned, by us first.
    fn cash_point(self, cube: i64, turns: u8) -> Corner {
        if turns == 0 || self.score.is_won_by(cube) {
            return self.sure_win(cube);
        }
        // They pass once playing on for twice the stake gives us more than the pass does.
        let cashed = self.score.worth(cube);
        let low = self.take_point(2 * cube, turns - 1);
        let high = self.sure_win(2 * cube);
        let climb = (1.0 - low.win) * (cashed - low.worth) / (high.worth - low.worth).max(1e-6);
        Corner {
            win: low.win + climb,
            worth: cashed,
        }
    }

    /// Their cash point, seen from our side.
    fn take_point(self, cube: i64, turns: u8) -> Corner {
        let their_model = Self {
            score: self.score.flipped(),
            chances: self.chances.flipped(),
        };
        let theirs = their_model.cash_point(cube, turns);
        Corner {
            win: 1.0 - theirs.win,
            worth: -theirs.worth,
        }
    }

    fn sure_win(self, cube: i64) -> Corner {
        Corner {
            win: 1.0,
            worth: self.mean_worth(WINS, cube),
        }
    }

    fn sure_loss(self, cube: i64) -> Corner {
        Corner {
            win: 0.0,
            worth: self.mean_worth(LOSSES, cube),
        }
    }

    /// The worth of the three outcomes from `first` on, with the gammons in the position's own
    /// proportions.
    fn mean_worth(self, first: usize, cube: i64) -> f32 {
        let Worth(worths) = self.score.outcomes(cube);
        let Chances(chances) = self.chances;
        // The tiny term keeps the divisor above zero.
        let single = chances[first] + 1e-6;
        let gammon = chances[first + 1];
        let backgammon = chances[first + 2];
        let total =
            single * worths[first] + gammon * worths[first + 1] + backgammon * worths[first + 2];
        total / (single + gammon + backgammon)
    }
}

#[cfg(test)]
mod tests {
    use nardy::{CubeAction, Position};

    use super::*;

    fn action_without_gammons(stakes: Stakes, win: f32) -> CubeAction {
        let chances = Chances([win, 0.0, 0.0, 1.0 - win, 0.0, 0.0]);
        let state = State::new(Position::start(), 0);
        decision(&stakes, &state, chances).action()
    }

    #[test]
    fn without_gammons_the_window_is_about_seventy_to_seventy_eight() {
        let money = Stakes::default();
        assert_eq!(action_without_gammons(money, 0.66), CubeAction::NoDouble);
        assert_eq!(action_without_gammons(money, 0.72), CubeAction::DoubleTake);
        assert_eq!(action_without_gammons(money, 0.77), CubeAction::DoubleTake);
        assert_eq!(action_without_gammons(money, 0.8), CubeAction::DoublePass);
    }

    #[test]
    fn after_the_crawford_game_the_trailer_doubles_at_once() {
        let stakes = Stakes {
            length: 5,
            score: [2, 4],
            is_crawford: false,
        };
        assert_eq!(action_without_gammons(stakes, 0.45), CubeAction::DoubleTake);
    }
}
