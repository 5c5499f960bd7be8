//! Finding the mistakes of a class or of one pupil.

use gradebook::{MarkedWork, Mistake, Mistakes};
use live::{Attempt, PupilId};
use pages::cabinet::mistakes::ShownMistake;
use store::Db;

use crate::refusal::Outcome;

/// A long read: use `Store::report`.
pub(in crate::classroom) fn commonest_mistake<'a>(
    db: &Db,
    works: impl Iterator<Item = &'a MarkedWork>,
    pupil: PupilId,
) -> Outcome<Option<ShownMistake>> {
    let mut mistakes = Mistakes::default();
    for marked in works {
        if let Some(result) = marked.results.of(pupil) {
            let attempts = db.attempts_of(marked.work.id, result.participation.author())?;
            let attempts: Vec<&Attempt> = attempts.iter().collect();
            mistakes.add_pupil(marked, result, &attempts);
        }
    }
    Ok(with_examples(db, mistakes.commonest(), 1)?.pop())
}

/// The first `count` of those whose tasks are stored.
fn with_examples(db: &Db, mistakes: Vec<Mistake>, count: usize) -> Outcome<Vec<ShownMistake>> {
    let mut shown = Vec::new();
    for mistake in mistakes {
        if shown.len() == count {
            break;
        }
        let example = &mistake.example;
        if let Some(stored) = db.task(example.work, example.author, example.task)? {
            let task = stored.task;
            shown.push(ShownMistake { mistake, task });
        }
    }
    Ok(shown)
}
