//! Hold or run: a double lets the last two checkers get away, and the count says whether to go.

use evaluator::Network;
use i18n::{Message, message};
use nardy::{Dice, Play, Position, Side};

use super::{
    Random,
    counting::counts_or_board,
    plays::{arrows, notation, our_checkers},
};
use crate::{Kind, Phrase, Task, task::say};

/// The network's verdict must be this clear, in equity.
const LEAST_MARGIN: f32 = 0.04;

#[derive(Clone, Copy, PartialEq)]
enum Plan {
    Run,
    Hold,
}

struct RatedPlay<'a> {
    play: &'a Play,
    equity: f32,
}

pub(super) fn hold_or_run(random: &mut Random, level: u8) -> Task {
    let right = if random.coin() { Plan::Run } else { Plan::Hold };
    loop {
        let anchor = random.number(14, 20) as u8;
        let gap = random.number(2, 6) as u8;
        let ours = side_with_anchor(random, anchor);
        let theirs = side_with_anchor(random, 25 - anchor + gap);
        let dice = random.double(2);
        if let Ok(position) = Position::of_stacks([&ours, &theirs])
            && let Some(play) = clear_best_play(&position, dice, level, right)
        {
            return holding_task(position, dice, level, right, &play);
        }
    }
}

/// The stacks of a side from a real race, with two of its checkers sent back to `anchor`.
fn side_with_anchor(random: &mut Random, anchor: u8) -> Vec<(u8, u8)> {
    let race = random.position(|position| {
        let points = our_checkers(position);
        let is_tidy = position.at(Side::Us, 1) + position.at(Side::Us, 2) <= 3;
        points.len() == 15 && points[0] > 6 && points[2] <= 8 && is_tidy
    });
    let mut points = our_checkers(&race);
    points[..2].fill(anchor);
    points.into_iter().map(|point| (point, 1)).collect()
}

/// The best play of the `right` plan, if both the count and the network clearly favour that plan.
fn clear_best_play(position: &Position, dice: Dice, level: u8, right: Plan) -> Option<Play> {
    let lead_after_roll = position.lead() + i32::from(dice.pips());
    let margin = match right {
        Plan::Run => lead_after_roll,
        Plan::Hold => -lead_after_roll,
    };
    let wanted_margin = if level == 1 { 14..=30 } else { 6..=16 };
    if !wanted_margin.contains(&margin) {
        return None;
    }

    let anchor = position.rearmost(Side::Us);
    let plays = position.plays(dice);
    let running = best_play(&plays, |after| !after.has_contact())?;
    let holding = best_play(&plays, |after| after.at(Side::Us, anchor) == 2)?;
    let (better, worse) = match right {
        Plan::Run => (running, holding),
        Plan::Hold => (holding, running),
    };
    let is_clear = better.equity - worse.equity >= LEAST_MARGIN;
    is_clear.then(|| better.play.clone())
}

/// The network's choice among the plays whose result `suits`.
fn best_play(plays: &[Play], suits: impl Fn(&Position) -> bool) -> Option<RatedPlay<'_>> {
    let network = Network::trained();
    plays
        .iter()
        .filter(|play| suits(&play.result))
        .map(|play| RatedPlay {
            play,
            equity: -network.chances(&play.result.flipped()).equity(),
        })
        .max_by(|one, other| one.equity.total_cmp(&other.equity))
}

fn holding_task(position: Position, dice: Dice, level: u8, right: Plan, play: &Play) -> Task {
    let answer = match right {
        Plan::Run => "run",
        Plan::Hold => "hold",
    };
    let text = with_figures(message!("task-hold-or-run"), &position, dice, level);
    let after_roll = with_figures(message!("worked-after-roll"), &position, dice, level);

    let mut task = Task::new(text, Kind::Choice, answer);
    task.add_board(position, Some(dice));
    task.add_option("run", message!("option-holding"));
    task.add_option("hold", message!("option-holding"));
    task.add_hint(say!("hint-holding"));
    task.add_hint(after_roll.clone());
    task.add_step(after_roll);
    task.solution.marks = arrows(&play.steps);
    match right {
        Plan::Run => {
            task.add_step(say!("worked-run", play = notation(play)));
            let trails_with_half_the_roll = position.lead() + i32::from(dice.sum()) < 0;
            if trails_with_half_the_roll {
                task.add_slip("hold", say!("slip-double-twice"));
            } else {
                task.add_slip("hold", say!("slip-hold"));
            }
        }
        Plan::Hold => {
            task.add_step(say!("worked-hold", play = notation(play)));
            task.add_slip("run", say!("slip-run"));
        }
    }
    task
}

fn with_figures(message: Message, position: &Position, dice: Dice, level: u8) -> Phrase {
    let white = position.pips(Side::Us);
    say!(
        message,
        white = white,
        black = position.pips(Side::Them),
        shown = counts_or_board(level),
        dice = dice,
        anchor = position.rearmost(Side::Us),
        pips = dice.pips(),
        after = white - u32::from(dice.pips())
    )
}
