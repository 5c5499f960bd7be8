//! The rules of checker play.

use crate::{BAR, Dice, OFF, Position, Side, position::HOME};

/// One checker moved by one die.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub from: u8,
    pub to: u8,
    pub die: u8,
    pub hit: bool,
}

/// A whole legal turn. `result` is still seen from the side that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub steps: Vec<Step>,
    pub result: Position,
}

/// Why a checker may not go where it was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NoChecker,
    Backwards,
    BarFirst,
    /// Two or more of their checkers hold this point.
    Blocked(u8),
    NotAllHome,
    /// A die larger than needed bears off only the rearmost checker.
    NotRearmost,
    /// The dice left do not add up to the distance.
    NoSuchDie,
    /// After this step the rest of the roll could not be played, though another way plays it.
    WastesDie,
    /// Only one die can be played, and it must be the larger.
    LargerDie,
}

impl Position {
    /// Moves one of our checkers by one die, and gives the position that follows.
    pub(crate) fn step(&self, from: u8, die: u8) -> Result<(Step, Self), Refusal> {
        if from == OFF || self.at(Side::Us, from) == 0 {
            return Err(Refusal::NoChecker);
        }
        if from != BAR && self.at(Side::Us, BAR) > 0 {
            return Err(Refusal::BarFirst);
        }
        let to = from.saturating_sub(die);
        if to == OFF {
            let rearmost = self.rearmost(Side::Us);
            if rearmost > HOME {
                return Err(Refusal::NotAllHome);
            }
            if die > from && rearmost > from {
                return Err(Refusal::NotRearmost);
            }
        }
        let hit = match self.facing(to) {
            0 => false,
            1 => true,
            _ => return Err(Refusal::Blocked(to)),
        };

        let mut next = *self;
        let ours = next.checkers_mut(Side::Us);
        ours[usize::from(from)] -= 1;
        ours[usize::from(to)] += 1;
        if hit {
            let theirs = next.checkers_mut(Side::Them);
            theirs[usize::from(BAR - to)] = 0;
            theirs[usize::from(BAR)] += 1;
        }
        Ok((Step { from, to, die, hit }, next))
    }

    /// Every distinct result of the roll, once; none if no checker can move or the game is over.
    /// ```
    /// # use nardy::{Dice, Position};
    /// assert_eq!(Position::start().plays(Dice::new(3, 1)?).len(), 16);
    /// # Ok::<(), nardy::BadDice>(())
    /// ```
    pub fn plays(&self, dice: Dice) -> Vec<Play> {
        if self.on_board(Side::Them) == 0 {
            return Vec::new();
        }
        let mut plays = self.fullest_plays(&dice.to_play());
        plays.retain(|play| !play.steps.is_empty());
        plays
    }

    /// The play that leads to `result`.
    pub fn play_to(&self, dice: Dice, result: &Self) -> Option<Play> {
        self.plays(dice)
            .into_iter()
            .find(|play| play.result == *result)
    }

    /// The distinct ways to use as many of `dice` (larger first) as possible, and the larger if
    /// only one fits.
    pub(crate) fn fullest_plays(&self, dice: &[u8]) -> Vec<Play> {
        let mut found = FullestPlays::default();
        found.search(self, dice, &mut Vec::new());
        if let [larger, smaller] = *dice
            && larger != smaller
        {
            found.search(self, &[smaller, larger], &mut Vec::new());
        }
        found.plays
    }
}

/// Keeps the plays that use the most pips of the dice: that one measure is both forced-play rules.
#[derive(Default)]
struct FullestPlays {
    pips: u8,
    plays: Vec<Play>,
    sorted_results: Vec<Position>,
}

impl FullestPlays {
    /// Tries every way to play `dice` in their order. `steps` have led to `position`.
    fn search(&mut self, position: &Position, dice: &[u8], steps: &mut Vec<Step>) {
        let Some((&die, rest)) = dice.split_first() else {
            self.offer(steps, position);
            return;
        };
        // Equal dice commute, so it is enough to play them from the rear forwards.
        let rear = match steps.last() {
            Some(last) if last.die == die => last.from,
            _ => BAR,
        };
        let mut is_stuck = true;
        for from in (1..=rear).rev() {
            if let Ok((step, next)) = position.step(from, die) {
                is_stuck = false;
                steps.push(step);
                self.search(&next, rest, steps);
                steps.pop();
            }
        }
        if is_stuck {
            self.offer(steps, position);
        }
    }

    fn offer(&mut self, steps: &[Step], result: &Position) {
        let pips: u8 = steps.iter().map(|step| step.die).sum();
        if pips < self.pips {
            return;
        }
        if pips > self.pips {
            self.pips = pips;
            self.plays.clear();
            self.sorted_results.clear();
        }
        if let Err(place) = self.sorted_results.binary_search(result) {
            self.sorted_results.insert(place, *result);
            self.plays.push(Play {
                steps: steps.to_vec(),
                result: *result,
            });
        }
    }
}

/// The dice that remain once one `die` of them is played.
pub(crate) fn dice_without(dice: &[u8], die: u8) -> Vec<u8> {
    let mut rest = dice.to_vec();
    if let Some(index) = rest.iter().position(|&other| other == die) {
        rest.remove(index);
    }
    rest
}

/// Each number once: a double offers one choice, not four.
pub(crate) fn distinct_dice(dice: &[u8]) -> &[u8] {
    match dice {
        [first, .., last] if first == last => &dice[..1],
        _ => dice,
    }
}
