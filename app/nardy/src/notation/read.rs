//! From a text to the legal play that it describes.

use super::tokens::{Token, tokens};
use crate::{
    Dice, Play, Position, Step,
    play::{dice_without, distinct_dice},
};

const MOST_LEGS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPlay {
    #[error("a play is written as in 13/9(2), 24/18/13, bar/22 or 6/off")]
    Unreadable,
    #[error("checkers move from higher points to lower ones")]
    Backwards,
    #[error("these steps cannot be made with these dice")]
    Illegal,
    #[error("more of the roll must be played")]
    Unfinished,
    #[error("it is not clear which blot is hit on the way")]
    Ambiguous,
}

/// A checker's way from one written point to the next.
#[derive(Clone, Copy)]
struct Leg {
    from: u8,
    to: u8,
}

/// One way to make the written legs with the dice.
struct Reading {
    play: Play,
    /// The blots that are hit between the written points.
    unwritten_hits: u8,
}

impl Position {
    /// Finds the legal play that a text describes. Steps may come in any order, and one that spans
    /// several dice hits nothing on the way if it can.
    pub fn read_play(&self, dice: Dice, text: &str) -> Result<Play, BadPlay> {
        let legs = written_legs(text).ok_or(BadPlay::Unreadable)?;
        if legs.iter().any(|leg| leg.to >= leg.from) {
            return Err(BadPlay::Backwards);
        }
        if legs.len() > MOST_LEGS {
            return Err(BadPlay::Illegal);
        }

        let mut search = ReadingSearch::default();
        search.walk(self, &legs, &dice.to_play(), 0);
        let mut readings = search.readings;
        if readings.is_empty() {
            return Err(BadPlay::Illegal);
        }

        let legal = self.plays(dice);
        readings.retain(|reading| legal.iter().any(|play| play.result == reading.play.result));
        let Some(best) = readings.iter().min_by_key(|reading| reading.unwritten_hits) else {
            return Err(BadPlay::Unfinished);
        };
        for other in &readings {
            if other.unwritten_hits == best.unwritten_hits && other.play.result != best.play.result
            {
                return Err(BadPlay::Ambiguous);
            }
        }
        Ok(best.play.clone())
    }

    /// The pairs of points in a written play, whatever the dice and direction.
    pub fn read_legs(text: &str) -> Option<Vec<(u8, u8)>> {
        let legs = written_legs(text)?;
        Some(legs.iter().map(|leg| (leg.from, leg.to)).collect())
    }
}

fn written_legs(text: &str) -> Option<Vec<Leg>> {
    let mut legs = Vec::new();
    // The points of the checker that is being read.
    let mut path: Vec<u8> = Vec::new();
    let mut tokens = tokens(text)?.into_iter().peekable();
    while let Some(token) = tokens.next() {
        let Token::Point(point) = token else {
            return None;
        };
        path.push(point);
        let times = match tokens.peek().copied() {
            Some(Token::To) => {
                tokens.next();
                continue;
            }
            Some(Token::Times(times)) => {
                tokens.next();
                times
            }
            Some(Token::Point(_)) | None => 1,
        };
        if path.len() < 2 {
            return None;
        }
        for _ in 0..times {
            for pair in path.windows(2) {
                legs.push(Leg {
                    from: pair[0],
                    to: pair[1],
                });
            }
        }
        path.clear();
    }
    if legs.is_empty() || !path.is_empty() {
        return None;
    }
    Some(legs)
}

#[derive(Default)]
struct ReadingSearch {
    /// The steps of the reading that is being tried.
    steps: Vec<Step>,
    readings: Vec<Reading>,
}

impl ReadingSearch {
    /// Collects every way to walk all the legs that are left with the dice that are left.
    fn walk(&mut self, position: &Position, legs: &[Leg], dice: &[u8], unwritten_hits: u8) {
        if legs.is_empty() {
            let play = Play {
                steps: self.steps.clone(),
                result: *position,
            };
            self.readings.push(Reading {
                play,
                unwritten_hits,
            });
            return;
        }
        for (index, leg) in legs.iter().enumerate() {
            for &die in distinct_dice(dice) {
                let Ok((step, next)) = position.step(leg.from, die) else {
                    continue;
                };
                if step.to < leg.to {
                    continue;
                }
                let mut legs_left = legs.to_vec();
                let mut hits = unwritten_hits;
                if step.to == leg.to {
                    legs_left.remove(index);
                } else {
                    legs_left[index].from = step.to;
                    hits += u8::from(step.hit);
                }
                self.steps.push(step);
                self.walk(&next, &legs_left, &dice_without(dice, die), hits);
                self.steps.pop();
            }
        }
    }
}
