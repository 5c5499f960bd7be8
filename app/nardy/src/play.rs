//! The rules of checker play.

use crate::{BAR, Dice, OFF, Position, Side};

const HOME: u8 = 6;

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
    pub(crate) fn step(&self, from: u8, die: u8) -> Result<(Step, Self), Refusal> {
        if from == OFF || self.at(Side::Us, from) == 0 {
            return Err(Refusal::NoChecker);
        }
        if from != BAR && self.at(Side::Us, BAR) > 0 {
            return Err(Refusal::BarFirst);
        }
        let to = from.saturating_sub(die);
        if to == OFF {
            match self.rearmost(Side::Us) {
                rearmost if rearmost > HOME => return Err(Refusal::NotAllHome),
                rearmost if die > from && rearmost > from => return Err(Refusal::NotRearmost),
                _ => {}
            }
        }
        let hit = match self.facing(to) {
            0 => false,
            1 => true,
            _ => return Err(Refusal::Blocked(to)),
        };
        let [mut ours, mut theirs] = self.sides;
        ours[usize::from(from)] -= 1;
        ours[usize::from(to)] += 1;
        if hit {
            theirs[usize::from(BAR - to)] = 0;
            theirs[usize::from(BAR)] += 1;
        }
        Ok((
            Step { from, to, die, hit },
            Self {
                sides: [ours, theirs],
            },
        ))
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

    /// The distinct ways to use as many of `dice` (larger first) as possible, and the larger if only one fits.
    pub(crate) fn fullest_plays(&self, dice: &[u8]) -> Vec<Play> {
        let mut found = Fullest::default();
        self.extend(dice, &mut Vec::new(), &mut found);
        if let [larger, smaller] = *dice
            && larger != smaller
        {
            self.extend(&[smaller, larger], &mut Vec::new(), &mut found);
        }
        found.plays
    }

    fn extend(&self, dice: &[u8], steps: &mut Vec<Step>, found: &mut Fullest) {
        let mut stuck = true;
        if let [die, rest @ ..] = dice {
            // Equal dice commute, so it is enough to play them from the rear forwards.
            let rear = steps
                .last()
                .filter(|last| last.die == *die)
                .map_or(BAR, |last| last.from);
            for (step, next) in (1..=rear)
                .rev()
                .filter_map(|from| self.step(from, *die).ok())
            {
                stuck = false;
                steps.push(step);
                next.extend(rest, steps, found);
                steps.pop();
            }
        }
        if stuck {
            found.offer(steps, self);
        }
    }
}

/// Keeps the plays that use the most pips of the dice: that one measure is both forced-play rules.
#[derive(Default)]
struct Fullest {
    pips: u8,
    plays: Vec<Play>,
    sorted_results: Vec<Position>,
}

impl Fullest {
    fn offer(&mut self, steps: &[Step], result: &Position) {
        let pips = steps.iter().map(|step| step.die).sum();
        if pips > self.pips {
            *self = Self {
                pips,
                ..Self::default()
            };
        }
        if pips == self.pips
            && let Err(place) = self.sorted_results.binary_search(result)
        {
            self.sorted_results.insert(place, *result);
            self.plays.push(Play {
                steps: steps.to_vec(),
                result: *result,
            });
        }
    }
}

/// The dice that remain once one `die` of them is played.
pub(crate) fn without(dice: &[u8], die: u8) -> Vec<u8> {
    let mut rest = dice.to_vec();
    if let Some(index) = rest.iter().position(|&other| other == die) {
        rest.remove(index);
    }
    rest
}

/// Each number once: a double offers one choice, not four.
pub(crate) fn choices(dice: &[u8]) -> &[u8] {
    if dice.first() == dice.last() {
        &dice[..dice.len().min(1)]
    } else {
        dice
    }
}
