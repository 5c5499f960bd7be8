//! Finding the mistakes of a class or of one pupil.

use drafts::{Draft, DraftTask, Source};
use exercises::Task;
use gradebook::{Column, Gradebook, LostPoints, MarkedWork, Mistake, Mistakes};
use live::{Attempt, PupilId, Work};
use pages::cabinet::{
    journal::JournalQuery,
    mistakes::{ClassMistakes, ShownLoss, ShownMistake, mistakes},
    paths::MistakesPath,
};
use store::Db;

use super::keys::draft_of;
use crate::{
    classroom::{Teacher, marks::gradebook, teacher::own_class},
    forms::Query,
    refusal::{Outcome, Refusal},
};

const MISTAKES_SHOWN: usize = 8;
const LOSSES_SHOWN: usize = 6;

/// The page, but for the tasks of `losses`, which are not made in a database job.
struct Loaded {
    page: ClassMistakes,
    losses: Vec<Loss>,
}

struct Loss {
    lost: LostPoints,
    work_title: String,
    source: Source,
}

pub(super) async fn page(
    Teacher { visitor, account }: Teacher,
    path: MistakesPath,
    Query(query): Query<JournalQuery>,
) -> Outcome {
    let now = visitor.now;
    let load = move |db: &Db| -> Outcome<Loaded> {
        let class = own_class(db, account.id, path.class)?;
        let calendar = db.calendar(class.id)?;
        let span = query.span(&calendar, class.zone, now);
        let gradebook = gradebook(db, class.id, span.period, now)?;
        let commonest = class_mistakes(db, &gradebook)?.commonest();
        let losses = worst_losses(db, &gradebook)?;
        let page = ClassMistakes {
            class,
            calendar,
            span,
            pupils: gradebook.pupils,
            mistakes: with_examples(db, commonest, MISTAKES_SHOWN)?,
            losses: Vec::new(),
        };
        Ok(Loaded { page, losses })
    };
    let Loaded { mut page, losses } = visitor.app.store.report(load).await?;
    visitor
        .report(move |site| {
            page.losses = losses.into_iter().filter_map(Loss::shown).collect();
            mistakes(site, &page)
        })
        .await
}

impl Loss {
    fn shown(self) -> Option<ShownLoss> {
        Some(ShownLoss {
            task: task_from(&self.source)?,
            lost: self.lost,
            work_title: self.work_title,
        })
    }
}

pub(super) fn task_from(source: &Source) -> Option<Task> {
    match source {
        Source::Bank(bank) => Some(bank.task()),
        Source::Own(own) => own.task().ok(),
    }
}

/// A work's task as a draft holds it. Of a work that was set with no draft, it is a sample.
pub(super) fn draft_task(db: &Db, work: &Work, task: usize) -> Outcome<DraftTask> {
    let draft = Draft::of_work(work, draft_of(db, work.id)?);
    let found = draft.and_then(|draft| draft.tasks.into_iter().nth(task));
    found.ok_or(Refusal::MISSING)
}

pub(super) fn all_works(gradebook: &Gradebook) -> impl Iterator<Item = &MarkedWork> {
    gradebook.columns.iter().flat_map(Column::works)
}

pub(super) fn class_mistakes(db: &Db, gradebook: &Gradebook) -> Outcome<Mistakes> {
    let mut mistakes = Mistakes::default();
    for marked in all_works(gradebook) {
        mistakes.add_work(marked, &db.attempts(marked.work.id)?);
    }
    Ok(mistakes)
}

fn worst_losses(db: &Db, gradebook: &Gradebook) -> Outcome<Vec<Loss>> {
    let mut losses = Vec::new();
    let worst = LostPoints::worst(all_works(gradebook));
    for lost in worst.into_iter().take(LOSSES_SHOWN) {
        let work = db.work(lost.work)?.ok_or(Refusal::MISSING)?;
        losses.push(Loss {
            source: draft_task(db, &work, lost.task)?.source,
            work_title: work.title,
            lost,
        });
    }
    Ok(losses)
}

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
