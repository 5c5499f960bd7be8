//! Hold or run: a double lets the last two checkers get away, and the count says whether they should.

use evaluator::Network;
use nardy::{Dice, PointNames, Position, Side};

use super::plays::arrows;
use crate::{Kind, Marks, Task, draw::Draw, phrase::say};

/// The network's verdict must be this clear, in equity.
const LEAST_MARGIN: f32 = 0.04;

/// A side from a real race, with two of its checkers sent back to `anchor`.
fn side(draw: &mut Draw, anchor: u8) -> Vec<(u8, u8)> {
    draw.in_a_game(|position, _| {
        let mut checkers: Vec<(u8, u8)> = position
            .stacks(Side::Us)
            .flat_map(|(point, count)| vec![(point, 1); count.into()])
            .collect();
        let is_tidy = position.at(Side::Us, 1) + position.at(Side::Us, 2) <= 3;
        (checkers.len() == 15 && checkers[2].0 <= 8 && checkers[0].0 > 6 && is_tidy)
            .then_some(())?;
        checkers[..2].fill((anchor, 1));
        Some(checkers)
    })
}

pub(super) fn hold_or_run(draw: &mut Draw, level: u8) -> Task {
    let runs = draw.coin();
    loop {
        let (our_anchor, gap) = (draw.number(14, 20) as u8, draw.number(2, 6) as u8);
        let sides = [side(draw, our_anchor), side(draw, 25 - our_anchor + gap)];
        let dice = Dice::nth(7 * draw.number(1, 5) as usize);
        let position = Position::of_stacks([&sides[0], &sides[1]]).ok();
        if let Some(task) = position.and_then(|position| task(position, dice, level, runs)) {
            return task;
        }
    }
}

fn task(position: Position, dice: Dice, level: u8, runs: bool) -> Option<Task> {
    let (anchor, lead) = (
        position.rearmost(Side::Us),
        position.lead() + i32::from(dice.pips()),
    );
    if level == 1 { 14..=30 } else { 6..=16 }
        .contains(&if runs { lead } else { -lead })
        .then_some(())?;
    let (network, plays) = (Network::trained(), position.plays(dice));
    let best = |is_of_kind: &dyn Fn(&Position) -> bool| {
        let valued = plays
            .iter()
            .filter(|play| is_of_kind(&play.result))
            .map(|play| (-network.chances(&play.result.flipped()).equity(), play));
        valued.max_by(|one, other| one.0.total_cmp(&other.0))
    };
    let (running, holding) = (
        best(&|after| !after.has_contact())?,
        best(&|after| after.at(Side::Us, anchor) == 2)?,
    );
    let [(right, play), (wrong, _)] = if runs {
        [running, holding]
    } else {
        [holding, running]
    };
    (right - wrong >= LEAST_MARGIN).then_some(())?;

    let (white, black, shown) = (
        position.pips(Side::Us),
        position.pips(Side::Them),
        if level == 3 { "board" } else { "counts" },
    );
    let figures = |id: &str| {
        say!(
            id,
            white = white,
            black = black,
            shown = shown,
            dice = dice,
            anchor = anchor,
            pips = dice.pips(),
            after = white - u32::from(dice.pips())
        )
    };
    let [answer, other] = if runs {
        ["run", "hold"]
    } else {
        ["hold", "run"]
    };
    let halved_trails = runs && position.lead() + i32::from(dice.sum()) < 0;
    let slip = if halved_trails {
        say!("slip-double-twice")
    } else {
        say!(format!("slip-{other}"))
    };
    let worked = [
        figures("worked-after-roll"),
        say!(
            format!("worked-{answer}"),
            play = PointNames::STANDARD.write(&play.steps)
        ),
    ];
    let task = Task::new(figures("task-hold-or-run"), Kind::Choice, answer)
        .on_board(position, Some(dice))
        .options("option-holding", &["run", "hold"]);
    Some(
        task.taught(
            &[say!("hint-holding"), figures("worked-after-roll")],
            &worked,
            arrows(&play.steps),
        )
        .slip(other, slip, Marks::default()),
    )
}
