//! One pupil's answers in a work.

use gradebook::variants;
use live::{AccountId, Millis, WorkKind};
use pages::cabinet::{self, answers::PupilAnswers, paths::AnswersPath};
use store::Db;

use super::keys::variant_tasks;
use crate::{
    classroom::{
        Teacher,
        reports::results,
        teacher::{ClassWork, own_work},
    },
    refusal::{Outcome, Refusal},
};

pub(in crate::classroom) async fn answers(
    Teacher { visitor, account }: Teacher,
    path: AnswersPath,
) -> Outcome {
    let now = visitor.now;
    let load = move |db: &Db| load_answers(db, account.id, path, now);
    let mut answers = visitor.app.store.report(load).await?;
    let state = &answers.work.state;
    let only_variant = (variants(state) == 1).then_some(1);
    if state.kind() == WorkKind::Paper
        && let Some(variant) = answers.result.participation.variant.or(only_variant)
    {
        answers.tasks = variant_tasks(&visitor.app, path.work, variant).await?;
    }
    visitor
        .report(move |site| cabinet::answers::answers(site, &answers))
        .await
}

fn load_answers(
    db: &Db,
    teacher: AccountId,
    path: AnswersPath,
    now: Millis,
) -> Outcome<PupilAnswers> {
    let ClassWork { class, work } = own_work(db, teacher, path.work)?;
    let Some(result) = results(db, &work, now)?.of(path.pupil).cloned() else {
        return Err(Refusal::MISSING);
    };
    let author = result.participation.author();
    let mut history = db.mark_changes(work.id)?;
    history.retain(|change| change.pupil == path.pupil);
    Ok(PupilAnswers {
        tasks: db.tasks(work.id, author)?,
        attempts: db.attempts_of(work.id, author)?,
        history,
        class,
        work,
        result,
    })
}
