//! The rolls that hit a blot or enter from the bar.

use crate::{BAR, Dice, Event, Position, Side, Step, position::Checkers};

/// How a roll hits.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    /// The way of the checker that hits.
    pub path: Vec<Step>,
}

impl Shot {
    /// One die is enough.
    pub fn is_direct(&self) -> bool {
        self.path.len() == 1
    }
}

impl Position {
    /// One shooter at that distance from one blot, with nothing else on the board.
    /// ```
    /// # use nardy::Position;
    /// let shots = |distance| Position::open_shot(distance).map(|board| board.shots().count());
    /// assert_eq!([1, 2, 3, 4, 5, 6].map(shots), [11, 12, 14, 15, 15, 17].map(Some));
    /// ```
    pub fn open_shot(distance: u8) -> Option<Self> {
        if !(1..BAR).contains(&distance) {
            return None;
        }
        let mut ours = Checkers::default();
        ours[usize::from(BAR)] = 1;
        let mut theirs = Checkers::default();
        theirs[usize::from(distance)] = 1;
        Self::new(ours, theirs).ok()
    }

    /// The shortest hit among the legal plays of a roll.
    pub fn shot(&self, dice: Dice) -> Option<Shot> {
        let mut shortest: Option<Shot> = None;
        for play in self.plays(dice) {
            for (index, &step) in play.steps.iter().enumerate() {
                if !step.hit {
                    continue;
                }
                let path = self.path_to(step, &play.steps[..index]);
                if shortest
                    .as_ref()
                    .is_none_or(|shot| path.len() < shot.path.len())
                {
                    shortest = Some(Shot { path });
                }
            }
        }
        shortest
    }

    /// The rolls with a legal play that hits.
    pub fn shots(&self) -> Event {
        let hitting: Vec<Dice> = Dice::distinct()
            .filter(|&dice| self.shot(dice).is_some())
            .collect();
        Event::of(|dice| hitting.contains(&dice.larger_first()))
    }

    /// The rolls that bring a checker in from the bar.
    pub fn entering(&self) -> Event {
        Event::of(|dice| dice.faces().iter().any(|&die| self.step(BAR, die).is_ok()))
    }

    /// Traces the checker that makes the `last` step back to a point where one of ours stood at the
    /// start.
    fn path_to(&self, last: Step, earlier: &[Step]) -> Vec<Step> {
        let mut path = vec![last];
        for &step in earlier.iter().rev() {
            if step.to == path[0].from && self.at(Side::Us, step.to) == 0 {
                path.insert(0, step);
            }
        }
        path
    }
}
