//! Bad checker plays, which the trainer sets again as tasks.

use evaluator::{MISTAKE, Moment, Verdict};
use exercises::{Mistake, Progress};
use nardy::{Action, Phase};

use crate::{
    tasks::{load_progress, store_progress},
    ui::browser,
};

/// Holds a line for each mistake that the trainer has been given, the latest last. The trainer
/// itself forgets a mistake once it is solved.
const GIVEN_KEY: &str = "nardy.given";
const MOST_GIVEN: usize = 1000;

#[derive(Clone, Copy)]
pub(super) enum Occasion {
    /// The coach has spoken in a game. A mistake made anew is set anew, but a reload only shows
    /// the last remark again.
    Remark,
    /// A review has opened, perhaps not for the first time.
    Review,
    /// The reader asks to practise these.
    Request,
}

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

/// For the moments that the coach remarks on in a game.
pub(super) fn keep_for_trainer(moments: &[Moment]) {
    give_to_trainer(moments, Occasion::Remark);
}

/// Puts the bad checker plays among these into the trainer, unless its progress cannot be read.
pub(super) fn give_to_trainer(moments: &[Moment], occasion: Occasion) {
    let mistakes: Vec<Mistake> = moments.iter().filter_map(bad_play).collect();
    if mistakes.is_empty() {
        return;
    }
    let Ok(mut progress) = load_progress() else {
        return;
    };
    let stored = browser::recall(GIVEN_KEY).unwrap_or_default();
    let mut given: Vec<String> = stored.lines().map(String::from).collect();
    for mistake in mistakes {
        give(mistake, occasion, &mut progress, &mut given);
    }
    if store_progress(&progress) {
        browser::remember(GIVEN_KEY, Some(&given.join("\n")));
    }
}

fn give(mistake: Mistake, occasion: Occasion, progress: &mut Progress, given: &mut Vec<String>) {
    let line = format!(
        "{} {} {}",
        mistake.position.id(),
        mistake.dice,
        mistake.played.id()
    );
    let is_repeat = match occasion {
        Occasion::Remark => given.last() == Some(&line),
        Occasion::Review => given.contains(&line),
        Occasion::Request => false,
    };
    if is_repeat {
        return;
    }
    progress.remember(mistake);
    given.retain(|other| *other != line);
    given.push(line);
    if given.len() > MOST_GIVEN {
        given.remove(0);
    }
}

#[cfg(test)]
mod tests {
    use nardy::{Dice, Position};

    use super::*;

    fn mistake(roll: usize) -> Mistake {
        Mistake {
            position: Position::start(),
            dice: Dice::nth(roll),
            played: Position::start(),
            good: Vec::new(),
        }
    }

    /// The coach remarks on two mistakes and both are solved. Then one of them is met again.
    fn comes_back(roll: usize, occasion: Occasion) -> bool {
        let mut progress = Progress::default();
        let mut given = Vec::new();
        for solved in [mistake(1), mistake(2)] {
            give(solved.clone(), Occasion::Remark, &mut progress, &mut given);
            progress.forget(&solved);
        }
        give(mistake(roll), occasion, &mut progress, &mut given);
        progress.mistakes == [mistake(roll)]
    }

    #[test]
    fn a_review_gives_new_mistakes_but_not_solved_ones() {
        assert!(comes_back(3, Occasion::Review));
        assert!(!comes_back(1, Occasion::Review));
    }

    #[test]
    fn a_remark_shown_again_does_not_bring_its_mistake_back() {
        assert!(!comes_back(2, Occasion::Remark));
    }

    #[test]
    fn a_solved_mistake_comes_back_if_it_is_made_again_or_asked_for() {
        assert!(comes_back(1, Occasion::Remark));
        assert!(comes_back(2, Occasion::Request));
    }
}
