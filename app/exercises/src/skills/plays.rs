//! Playing a roll: legally, safely and well.

use nardy::{BAR, Dice, Event, Play, PointNames, Position, Refusal, Side, Step, Turn};
use serde::{Deserialize, Serialize};

use crate::{Kind, Marks, Task, draw::Draw, phrase::say};

pub(super) fn arrows(steps: &[Step]) -> Marks {
    Marks {
        arrows: steps
            .iter()
            .map(|step| (Side::Us, step.from, step.to))
            .collect(),
        ..Marks::default()
    }
}

fn written(steps: &[Step]) -> String {
    PointNames::STANDARD.write(
        &steps
            .iter()
            .map(|&step| Step { hit: false, ..step })
            .collect::<Vec<_>>(),
    )
}

fn key(position: &Position, dice: Dice, play: &Play) -> String {
    format!(
        "{} {dice} {}",
        position.id(),
        PointNames::STANDARD.write(&play.steps)
    )
}

/// A play that moves by the dice but may break the rules, and the first rule that it breaks.
fn careless_play(
    position: &Position,
    dice: Dice,
    draw: &mut Draw,
) -> Option<(Vec<Step>, &'static str)> {
    let faces = if dice.is_double() {
        vec![dice.faces()[0]; if draw.coin() { 2 } else { 4 }]
    } else {
        draw.shuffled(dice.faces().into())
    };
    let (mut turn, mut steps, mut fault) = (Turn::new(*position, dice), Vec::new(), None);
    let mut checkers: Vec<u8> = position
        .stacks(Side::Us)
        .flat_map(|(point, count)| vec![point; count.into()])
        .collect();
    let played = if draw.number(0, 3) == 0 && !dice.is_double() {
        1
    } else {
        faces.len()
    };
    for &die in &faces[..played] {
        let checker = if checkers.first() == Some(&BAR) && draw.coin() {
            0
        } else {
            draw.number(0, checkers.len().checked_sub(1)? as i32) as usize
        };
        let from = checkers.remove(checker);
        let to = from.saturating_sub(die);
        (to > 0 || position.rearmost(Side::Us) <= 12).then_some(())?;
        fault = fault.or(turn.advance(from, to).err());
        steps.push(Step {
            from,
            to,
            die,
            hit: false,
        });
    }
    position.read_play(dice, &written(&steps)).err()?;
    let why = match fault {
        Some(Refusal::Blocked(_)) => "slip-landed-on-block",
        Some(Refusal::BarFirst) => "slip-bar-first",
        Some(Refusal::NotAllHome) => "slip-not-all-home",
        Some(Refusal::NotRearmost) => "slip-not-rearmost",
        Some(Refusal::LargerDie) => "slip-smaller-die",
        Some(Refusal::WastesDie) => "slip-die-dropped",
        Some(_) => return None,
        None if dice.is_double() => "slip-double-twice",
        None => "slip-die-dropped",
    };
    Some((steps, why))
}

pub(super) fn legal_play(draw: &mut Draw, level: u8) -> Task {
    draw.in_a_game(|position, draw| {
        let (dice, is_on_bar) = (draw.dice().larger_first(), position.at(Side::Us, BAR) > 0);
        let is_of_level = match level {
            1 => !is_on_bar && position.rearmost(Side::Us) > 12,
            2 => is_on_bar,
            _ => position.has_contact() && position.rearmost(Side::Us) <= 9,
        };
        let legal = draw
            .shuffled(if is_of_level {
                position.plays(dice)
            } else {
                Vec::new()
            })
            .pop()?;
        let mut wrong: Vec<(Vec<Step>, &str)> = Vec::new();
        for (steps, why) in (0..40).filter_map(|_| careless_play(&position, dice, draw)) {
            let repeats = wrong.iter().filter(|other| other.1 == why).count() == 2
                || wrong
                    .iter()
                    .any(|other| written(&other.0) == written(&steps));
            wrong.extend((!repeats && wrong.len() < 3).then_some((steps, why)));
        }
        let answer = written(&legal.steps);
        (wrong.len() == 3 && position.read_play(dice, &answer).is_ok()).then_some(())?;
        let options = draw.shuffled(
            wrong
                .iter()
                .map(|(steps, _)| written(steps))
                .chain([answer.clone()])
                .collect(),
        );
        let hints = [say!("hint-legal", level = level), say!("hint-whole-roll")];
        let task = Task::new(say!("task-legal-play", dice = dice), Kind::Choice, &answer)
            .on_board(position, Some(dice))
            .options("task-verbatim", &options);
        let task = task.taught(
            &hints,
            &[say!("worked-legal", play = answer)],
            arrows(&legal.steps),
        );
        Some(wrong.iter().fold(task, |task, (steps, why)| {
            task.slip(written(steps), say!(why), arrows(steps))
        }))
    })
}

pub(super) fn safest_play(draw: &mut Draw, level: u8) -> Task {
    draw.in_a_game(|position, draw| {
        let (dice, most_plays) = (
            draw.dice().larger_first(),
            [5, 8, 14][usize::from(level - 1)],
        );
        let shooters = (position.points(Side::Them, 1) >> (BAR + 1 - position.rearmost(Side::Us)))
            .count_ones();
        (position.has_contact() && position.at(Side::Us, BAR) == 0 && shooters <= u32::from(level))
            .then_some(())?;
        let plays =
            Some(position.plays(dice)).filter(|plays| (3..=most_plays).contains(&plays.len()))?;
        let mut risks: Vec<(Event, &Play)> = plays
            .iter()
            .map(|play| (play.result.flipped().shots(), play))
            .collect();
        risks.sort_by_key(|(shots, _)| shots.count());
        let (least, best) = risks[0];
        (least.count() < risks[1].0.count() && (least.count() == 0) == (level == 1))
            .then_some(())?;
        let shown = |shots: Event, play: &Play| Marks {
            cells: [shots, Event::default()],
            ..arrows(&play.steps)
        };
        let worked = say!(
            "worked-safest",
            play = PointNames::STANDARD.write(&best.steps),
            count = least.count(),
            next = risks[1].0.count()
        );
        let task = Task::new(
            say!("task-safest-play", dice = dice),
            Kind::Move,
            key(&position, dice, best),
        )
        .on_board(position, Some(dice));
        let task = task.taught(
            &[
                say!("hint-safest"),
                say!("hint-safest-count", count = least.count()),
            ],
            &[worked],
            shown(least, best),
        );
        Some(risks[1..].iter().fold(task, |task, &(shots, play)| {
            task.slip(
                key(&position, dice, play),
                say!("slip-riskier", count = shots.count()),
                shown(shots, play),
            )
        }))
    })
}

/// A bad play from one of the reader's own games.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    pub position: Position,
    pub dice: Dice,
    pub played: Position,
    /// What the best play leads to, and any that are as good.
    pub good: Vec<Position>,
}

impl Mistake {
    pub fn task(&self) -> Option<Task> {
        let (position, dice) = (self.position, self.dice);
        let good: Vec<Play> = self
            .good
            .iter()
            .filter_map(|result| position.play_to(dice, result))
            .collect();
        let ((best, others), played) = (good.split_first()?, position.play_to(dice, &self.played)?);
        let hint = say!("hint-best-play", point = best.steps.first()?.from);
        let worked = say!(
            "worked-best-play",
            play = PointNames::STANDARD.write(&best.steps)
        );
        let mut task = Task::new(
            say!("task-best-play", dice = dice),
            Kind::Move,
            key(&position, dice, best),
        )
        .on_board(position, Some(dice))
        .taught(&[hint], &[worked], arrows(&best.steps))
        .slip(
            key(&position, dice, &played),
            say!("slip-same-again"),
            arrows(&played.steps),
        );
        task.solution.also_right = others
            .iter()
            .map(|play| key(&position, dice, play))
            .collect();
        Some(task)
    }
}
