//! What results are worth, and the cube: Janowski's blend of a dead cube and a perfectly live one.

use std::sync::OnceLock;

use nardy::{CubeDecision, Position, Stakes, State};

use crate::Chances;

const LIVENESS: f32 = 0.68;
const RACE_LIVENESS: f32 = 0.6;
/// Redoubles that are foreseen.
const TURNS_AHEAD: u8 = 4;
const FARTHEST: usize = 25;
/// A game that has not begun: a quarter of the wins are gammons.
const EVEN: Chances = Chances([0.37, 0.125, 0.005, 0.37, 0.125, 0.005]);

/// By the points that we and they lack, from 1: our chance to win the match before the Crawford game has been played.
type Table = [[f32; FARTHEST + 1]; FARTHEST + 1];

/// The score as one side sees it.
#[derive(Clone, Copy)]
struct Score<'a> {
    /// `None` outside a match.
    away: Option<[i64; 2]>,
    table: &'a Table,
}

/// The trailer's chance once the Crawford game is past: he doubles at once in every game.
fn after_crawford(away: i64) -> f32 {
    let mut chances = [1.0; FARTHEST + 6];
    (6..chances.len()).for_each(|at| {
        chances[at] = (0..3)
            .map(|kind| EVEN.0[kind] * chances[at - 2 * (kind + 1)])
            .sum()
    });
    chances[5 + away.min(FARTHEST as i64) as usize]
}

fn table() -> &'static Table {
    static TABLE: OnceLock<Table> = OnceLock::new();
    TABLE.get_or_init(|| {
        let mut table = [[0.5; FARTHEST + 1]; FARTHEST + 1];
        for (ours, theirs) in
            (1..=FARTHEST).flat_map(|ours| (1..ours).map(move |theirs| (ours, theirs)))
        {
            let score = Score {
                away: Some([ours as i64, theirs as i64]),
                table: &table,
            };
            let worth = if theirs == 1 {
                score.dead(EVEN, 1)
            } else {
                score.cubeful(EVEN, 1, [true; 2], LIVENESS)
            };
            (table[ours][theirs], table[theirs][ours]) = ((1.0 + worth) / 2.0, (1.0 - worth) / 2.0);
        }
        table
    })
}

impl Score<'_> {
    fn of(stakes: &Stakes, player: usize) -> Self {
        const UNUSED: &Table = &[[0.0; FARTHEST + 1]; FARTHEST + 1];
        let away = stakes
            .away(player)
            .zip(stakes.away(1 - player))
            .map(|(ours, theirs)| [ours, theirs].map(|away| away.max(1).into()));
        Score {
            away,
            table: if away.is_some() { table() } else { UNUSED },
        }
    }

    fn flipped(self) -> Self {
        Self {
            away: self.away.map(|[ours, theirs]| [theirs, ours]),
            ..self
        }
    }

    /// What it is worth to gain these points, or to lose them if negative: the points themselves, or −1 to 1 in a match.
    fn worth(self, points: i64) -> f32 {
        let Some([ours, theirs]) = self.away else {
            return points as f32;
        };
        let chance = match [ours - points.max(0), theirs + points.min(0)] {
            [..=0, _] => 1.0,
            [_, ..=0] => 0.0,
            [left, _] if theirs == 1 => after_crawford(left),
            [_, left] if ours == 1 => 1.0 - after_crawford(left),
            left => self.table[(left[0] as usize).min(FARTHEST)][(left[1] as usize).min(FARTHEST)],
        };
        2.0 * chance - 1.0
    }

    fn outcomes(self, cube: i64) -> [f32; 6] {
        [1, 2, 3, -1, -2, -3].map(|points| self.worth(points * cube))
    }

    fn dead(self, chances: Chances, cube: i64) -> f32 {
        Worth(self.outcomes(cube)).of(chances)
    }

    /// The worth of a sure loss and of a sure win, with the gammons in the position's own proportions.
    fn ends(self, chances: Chances, cube: i64) -> [f32; 2] {
        let outcomes = self.outcomes(cube);
        [3, 0].map(|first| {
            let share = |kind: usize| chances.0[first + kind] + if kind == 0 { 1e-6 } else { 0.0 };
            (0..3)
                .map(|kind| share(kind) * outcomes[first + kind])
                .sum::<f32>()
                / (0..3).map(share).sum::<f32>()
        })
    }

    /// The chance and the worth at which our play ends: where we double them out, or at 1 if the cube is of no use.
    fn top(self, chances: Chances, cube: i64, may_double: bool, turns: u8) -> (f32, f32) {
        if !may_double || turns == 0 || self.away.is_some_and(|away| away[0] <= cube) {
            return (1.0, self.ends(chances, cube)[1]);
        }
        let (from, low) = self.bottom(chances, 2 * cube, true, turns - 1);
        let (high, cashed) = (self.ends(chances, 2 * cube)[1], self.worth(cube));
        (
            from + (1.0 - from) * (cashed - low) / (high - low).max(1e-6),
            cashed,
        )
    }

    fn bottom(self, chances: Chances, cube: i64, they_may_double: bool, turns: u8) -> (f32, f32) {
        let (chance, worth) = self
            .flipped()
            .top(chances.flipped(), cube, they_may_double, turns);
        (1.0 - chance, -worth)
    }

    /// `access` says whether we, and whether they, may turn the cube.
    fn cubeful(self, chances: Chances, cube: i64, access: [bool; 2], liveness: f32) -> f32 {
        let (win, [lost, won]) = (chances.win(), self.ends(chances, cube));
        let bottom = self.bottom(chances, cube, access[1], TURNS_AHEAD);
        let top = self.top(chances, cube, access[0], TURNS_AHEAD);
        let [from, to] = if win < bottom.0 {
            [(0.0, lost), bottom]
        } else if win <= top.0 {
            [bottom, top]
        } else {
            [top, (1.0, won)]
        };
        let live = from.1 + (to.1 - from.1) * (win - from.0) / (to.0 - from.0).max(1e-6);
        liveness * live + (1.0 - liveness) * self.dead(chances, cube)
    }

    /// Scaled so that winning the cube's value is 1 and losing it is −1.
    fn scaled(self, worth: f32, cube: i64) -> f32 {
        let (won, lost) = (self.worth(cube), self.worth(-cube));
        (2.0 * worth - won - lost) / (won - lost).max(1e-6)
    }
}

/// What each of the six outcomes is worth to a player.
#[derive(Clone, Copy, Debug)]
pub struct Worth([f32; 6]);

impl Worth {
    pub const MONEY: Self = Self([1.0, 2.0, 3.0, -1.0, -2.0, -3.0]);

    /// At this score and cube, a gammon may be worth much or nothing.
    pub fn to_mover(stakes: &Stakes, state: &State) -> Self {
        let (score, cube) = (Score::of(stakes, state.mover), state.cube.into());
        Self(score.outcomes(cube).map(|worth| score.scaled(worth, cube)))
    }

    pub fn of(self, chances: Chances) -> f32 {
        chances
            .0
            .iter()
            .zip(self.0)
            .map(|(chance, worth)| chance * worth)
            .sum()
    }
}

/// For the mover, whose chances these are. Outside a match, a race with no gammons is judged as the book judges it.
pub(crate) fn decision(stakes: &Stakes, state: &State, chances: Chances) -> CubeDecision {
    let is_plain = stakes.length == 0 && chances.0[0] + chances.0[3] > 0.999;
    if let Some(race) = Some(&state.position)
        .filter(|_| is_plain)
        .and_then(|position| Position::race(position).ok())
    {
        return if state.owner.is_some() {
            race.owned
        } else {
            race.centred
        };
    }
    let (score, cube) = (Score::of(stakes, state.mover), i64::from(state.cube));
    let liveness = if state.position.has_contact() {
        LIVENESS
    } else {
        RACE_LIVENESS
    };
    let equity = |at: i64, access| score.scaled(score.cubeful(chances, at, access, liveness), cube);
    CubeDecision {
        no_double: equity(cube, [true, state.owner.is_none()]),
        double_take: equity(2 * cube, [false, true]),
    }
}

#[cfg(test)]
mod tests {
    use nardy::CubeAction;

    use super::*;

    fn action(score: [u32; 2], length: u32, win: f32) -> CubeAction {
        let chances = Chances([win, 0.0, 0.0, 1.0 - win, 0.0, 0.0]);
        decision(
            &Stakes {
                length,
                score,
                is_crawford: false,
            },
            &State::new(Position::start(), 0),
            chances,
        )
        .action()
    }

    #[test]
    fn without_gammons_the_window_is_about_seventy_to_seventy_eight() {
        let actions = [0.66, 0.72, 0.77, 0.8].map(|win| action([0, 0], 0, win));
        assert_eq!(
            actions,
            [
                CubeAction::NoDouble,
                CubeAction::DoubleTake,
                CubeAction::DoubleTake,
                CubeAction::DoublePass
            ]
        );
    }

    #[test]
    fn after_the_crawford_game_the_trailer_doubles_at_once() {
        assert_eq!(action([2, 4], 5, 0.45), CubeAction::DoubleTake);
    }

    /// The Rockwell–Kazaross table, which was made by rollouts.
    #[test]
    fn match_chances_are_near_the_published_ones() {
        for (ours, theirs, published) in [
            (1, 2, 0.677),
            (1, 3, 0.751),
            (2, 3, 0.599),
            (2, 4, 0.669),
            (3, 5, 0.648),
            (1, 7, 0.907),
            (4, 7, 0.686),
        ] {
            assert!(
                (table()[ours][theirs] - published).abs() < 0.02,
                "{ours}-{theirs}: {}",
                table()[ours][theirs]
            );
        }
    }
}
