//! Bad checker plays, which the trainer sets again as tasks.

use evaluator::{MISTAKE, Moment, Verdict};
use exercises::Mistake;
use nardy::{Action, Phase};

use crate::tasks::{load_progress, store_progress};

/// `None` for a good play and for any decision on the cube.
pub(super) fn bad_play(moment: &Moment) -> Option<Mistake> {
    if moment.loss >= MISTAKE
        && let Phase::Rolled(dice) = moment.state.phase
        && let Action::Move(played) = moment.action
        && let Verdict::Play { good, .. } = &moment.verdict
    {
        return Some(Mistake {
            position: moment.state.position,
            dice,
            played,
            good: good.clone(),
        });
    }
    None
}

/// Puts the bad checker plays among these into the trainer, unless its progress cannot be read.
pub(super) fn keep_for_trainer(moments: &[Moment]) {
    let Ok(mut progress) = load_progress() else {
        return;
    };
    for mistake in moments.iter().filter_map(bad_play) {
        progress.remember(mistake);
    }
    store_progress(&progress);
}
