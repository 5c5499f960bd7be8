//! Plays as people write them: `24/18*/13 6/off(2)`.

use crate::{
    BAR, Dice, OFF, Play, Position, Step,
    play::{choices, without},
};

const MOST_LEGS: usize = 4;

/// The words for the two places that have no number.
#[derive(Clone, Copy)]
pub struct PointNames<'a> {
    pub bar: &'a str,
    pub off: &'a str,
}

impl PointNames<'_> {
    pub const STANDARD: PointNames<'static> = PointNames {
        bar: "bar",
        off: "off",
    };

    fn name(self, point: u8) -> String {
        match point {
            BAR => self.bar.into(),
            OFF => self.off.into(),
            _ => point.to_string(),
        }
    }

    /// Joins the steps of each checker, keeping the points where it hits, and counts repeats.
    pub fn write(self, steps: &[Step]) -> String {
        let mut paths: Vec<Vec<(u8, bool)>> = Vec::new();
        for step in (1..=BAR)
            .rev()
            .flat_map(|from| steps.iter().filter(move |step| step.from == from))
        {
            match paths
                .iter_mut()
                .find(|path| path.last().is_some_and(|&(end, _)| end == step.from))
            {
                Some(path) => {
                    path.pop_if(|&mut (_, hit)| !hit);
                    path.push((step.to, step.hit));
                }
                None => paths.push(vec![(step.from, false), (step.to, step.hit)]),
            }
        }
        let mut words = Vec::new();
        while let Some(path) = paths.first().cloned() {
            let is_twin = |other: &Vec<(u8, bool)>| {
                other
                    .iter()
                    .map(|stop| stop.0)
                    .eq(path.iter().map(|stop| stop.0))
            };
            let times = paths.iter().filter(|other| is_twin(other)).count();
            paths.retain(|other| !is_twin(other));
            let stop = |&(point, hit): &(u8, bool)| self.name(point) + if hit { "*" } else { "" };
            let word = path.iter().map(stop).collect::<Vec<_>>().join("/");
            words.push(if times > 1 {
                format!("{word}({times})")
            } else {
                word
            });
        }
        words.join(" ")
    }
}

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
type Leg = (u8, u8);

impl Position {
    /// Finds the legal play that a text describes. Steps may come in any order, and one that spans several
    /// dice hits nothing on the way if it can.
    pub fn read_play(&self, dice: Dice, text: &str) -> Result<Play, BadPlay> {
        let legs = Self::read_legs(text).ok_or(BadPlay::Unreadable)?;
        if legs.iter().any(|(from, to)| to >= from) {
            return Err(BadPlay::Backwards);
        }
        let mut readings = Vec::new();
        if legs.len() <= MOST_LEGS {
            self.walk(&legs, &dice.to_play(), &mut Vec::new(), 0, &mut readings);
        }
        let cause = if readings.is_empty() {
            BadPlay::Illegal
        } else {
            BadPlay::Unfinished
        };
        let legal = self.plays(dice);
        readings.retain(|(_, reading)| legal.iter().any(|play| play.result == reading.result));
        let (fewest_hits, best) = readings.iter().min_by_key(|(hits, _)| hits).ok_or(cause)?;
        let in_doubt = readings
            .iter()
            .any(|(hits, other)| hits == fewest_hits && other.result != best.result);
        if in_doubt {
            Err(BadPlay::Ambiguous)
        } else {
            Ok(best.clone())
        }
    }

    /// The pairs of points in a written play, whatever the dice and direction.
    pub fn read_legs(text: &str) -> Option<Vec<(u8, u8)>> {
        let (mut legs, mut path) = (Vec::new(), Vec::new());
        let mut tokens = tokens(text)?.into_iter().peekable();
        while let Some(token) = tokens.next() {
            let Token::Point(point) = token else {
                return None;
            };
            path.push(point);
            if tokens.next_if_eq(&Token::To).is_some() {
                continue;
            }
            let times = match tokens.next_if(|token| matches!(token, Token::Times(_))) {
                Some(Token::Times(times)) => times,
                _ => 1,
            };
            if path.len() < 2 {
                return None;
            }
            (0..times).for_each(|_| legs.extend(path.windows(2).map(|pair| (pair[0], pair[1]))));
            path.clear();
        }
        (path.is_empty() && !legs.is_empty()).then_some(legs)
    }

    /// Collects every way to walk all the legs, each with the count of blots hit between written points.
    fn walk(
        &self,
        legs: &[Leg],
        dice: &[u8],
        steps: &mut Vec<Step>,
        hits: u8,
        readings: &mut Vec<(u8, Play)>,
    ) {
        if legs.is_empty() {
            readings.push((
                hits,
                Play {
                    steps: steps.clone(),
                    result: *self,
                },
            ));
        }
        for (index, &(from, to)) in legs.iter().enumerate() {
            for (step, next) in choices(dice)
                .iter()
                .filter_map(|&die| self.step(from, die).ok())
            {
                let mut rest = legs.to_vec();
                match step.to.cmp(&to) {
                    std::cmp::Ordering::Less => continue,
                    std::cmp::Ordering::Equal => drop(rest.remove(index)),
                    std::cmp::Ordering::Greater => rest[index].0 = step.to,
                }
                steps.push(step);
                next.walk(
                    &rest,
                    &without(dice, step.die),
                    steps,
                    hits + u8::from(step.hit && step.to != to),
                    readings,
                );
                steps.pop();
            }
        }
    }
}

#[derive(PartialEq)]
enum Token {
    Point(u8),
    To,
    Times(u8),
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let run =
            |is_kind: fn(char) -> bool| rest.find(|other| !is_kind(other)).unwrap_or(rest.len());
        let mut length = first.len_utf8();
        match first {
            '0'..='9' => {
                length = run(|other| other.is_ascii_digit());
                tokens.push(Token::Point(
                    rest[..length].parse().ok().filter(|&point| point <= BAR)?,
                ));
            }
            '(' => {
                length = rest.find(')')? + 1;
                tokens.push(Token::Times(
                    rest[1..length - 1]
                        .trim()
                        .parse()
                        .ok()
                        .filter(|n| (1..=4).contains(n))?,
                ));
            }
            '/' | '-' | '–' | '—' | '−' | '→' => tokens.push(Token::To),
            '*' | ',' | ';' => {}
            _ if first.is_whitespace() => {}
            _ => {
                length = run(|other| matches!(other, 'a'..='z' | 'а'..='я'));
                match &rest[..length] {
                    "bar" | "бар" => tokens.push(Token::Point(BAR)),
                    "off" | "снять" => tokens.push(Token::Point(OFF)),
                    "и" => {}
                    _ => return None,
                }
            }
        }
        rest = &rest[length..];
    }
    Some(tokens)
}
