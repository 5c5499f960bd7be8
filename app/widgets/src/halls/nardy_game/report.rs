//! A reviewed game as a whole: the plot, the totals and the mistakes.

use evaluator::{MISTAKE, Moment, Verdict};
use exercises::Mistake;
use i18n::t;
use nardy::{Action, Phase};

use super::words::equity;
use crate::{
    halls::notebook,
    kit::{Drawing, Point, circle, line, polyline},
};

pub(super) const PLOT: Point = (340, 130);
const LEFT: i32 = 44;
const WIDTH: i32 = 286;
const TOP: i32 = 10;
const HEIGHT: i32 = 110;
const WORST_SHOWN: usize = 5;

fn x(index: usize, count: usize) -> i32 {
    LEFT + WIDTH * index as i32 / (count as i32 - 1).max(1)
}

pub(super) fn moment_at(across: i32, count: usize) -> usize {
    (0..count)
        .min_by_key(|&index| (x(index, count) - across).abs())
        .unwrap_or(0)
}

/// One player's chance to win, with a dot at each mistake of either.
pub(super) fn plot(moments: &[Moment], viewer: usize, shown: usize) -> Drawing {
    let (mut drawing, y) = (Drawing::default(), |chance: f32| {
        TOP + (HEIGHT as f32 * (1.0 - chance)) as i32
    });
    let point = |(index, moment): (usize, &Moment)| {
        (
            x(index, moments.len()),
            y(if moment.state.mover == viewer {
                moment.win
            } else {
                1.0 - moment.win
            }),
        )
    };
    for percent in [0, 50, 100] {
        let level = TOP + HEIGHT * (100 - percent) / 100;
        drawing.shape(
            if percent == 50 { "axis" } else { "rule" },
            line((LEFT, level), (LEFT + WIDTH, level)),
        );
        drawing.label("tick end", format!("{percent}\u{a0}%"), (LEFT - 5, level));
    }
    let across = x(shown, moments.len());
    drawing.shape("picked-move", line((across, TOP), (across, TOP + HEIGHT)));
    drawing.shape(
        "curve",
        polyline(&moments.iter().enumerate().map(point).collect::<Vec<_>>()),
    );
    let mistakes = moments
        .iter()
        .enumerate()
        .filter(|(_, moment)| moment.loss >= MISTAKE);
    drawing.shape(
        "slip",
        mistakes.map(|mistake| circle(point(mistake), 3)).collect(),
    );
    drawing
}

/// Luck apart from skill, for each player.
pub(super) fn totals(moments: &[Moment]) -> Vec<[String; 3]> {
    let row = |id: &str, write: fn(f32) -> String, measure: fn(&Moment) -> f32| {
        let total = |player| {
            write(
                moments
                    .iter()
                    .filter(|moment| moment.player == player)
                    .map(measure)
                    .sum(),
            )
        };
        [t!(id), total(0), total(1)]
    };
    let plain = |total| equity(total).to_string();
    vec![
        row(
            "report-mistakes",
            |count| (count as u32).to_string(),
            |moment| f32::from(u8::from(moment.loss >= MISTAKE)),
        ),
        row("report-play-loss", plain, |moment| {
            if matches!(moment.verdict, Verdict::Play { .. }) {
                moment.loss
            } else {
                0.0
            }
        }),
        row("report-cube-loss", plain, |moment| {
            if matches!(moment.verdict, Verdict::Cube(_)) {
                moment.loss
            } else {
                0.0
            }
        }),
        row(
            "report-luck",
            |total| equity(total).signed(),
            |moment| {
                if let Verdict::Play { luck, .. } = moment.verdict {
                    luck
                } else {
                    0.0
                }
            },
        ),
    ]
}

/// The places of one player's worst decisions, the worst first.
pub(super) fn worst(moments: &[Moment], player: usize) -> Vec<usize> {
    let mut places: Vec<usize> = (0..moments.len())
        .filter(|&at| moments[at].player == player && moments[at].loss >= MISTAKE)
        .collect();
    places.sort_by(|&one, &other| moments[other].loss.total_cmp(&moments[one].loss));
    places.truncate(WORST_SHOWN);
    places
}

pub(super) fn mistake(moment: &Moment) -> Option<Mistake> {
    match (moment.state.phase, moment.action, &moment.verdict) {
        (Phase::Rolled(dice), Action::Move(played), Verdict::Play { good, .. })
            if moment.loss >= MISTAKE =>
        {
            Some(Mistake {
                position: moment.state.position,
                dice,
                played,
                good: good.clone(),
            })
        }
        _ => None,
    }
}

/// Puts the bad checker plays among these into the trainer, unless its progress cannot be read.
pub(super) fn keep_mistakes<'a>(moments: impl IntoIterator<Item = &'a Moment>) {
    if let Ok(mut progress) = notebook::load() {
        moments
            .into_iter()
            .filter_map(mistake)
            .for_each(|mistake| progress.remember(mistake));
        notebook::store(&progress);
    }
}
