//! What may take long to read and to draw: spreadsheets and a pupil's answers.
//! They have a connection and a queue of their own, so no lesson waits for them.

use live::{AccountId, ClassId, Millis, Results, Work, WorkId};
use pages::cabinet::{
    self,
    answers::PupilAnswers,
    paths::{AnswersPath, JournalCsvPath, JournalXlsxPath, MarksCsvPath, MarksXlsxPath},
};
use store::Db;

use super::{
    Teacher,
    exports::{Format, MarkedWorks, download},
    marks::marked_work,
    teacher::{ClassWork, own_class, own_work},
};
use crate::refusal::{Outcome, Refusal};

pub(super) async fn journal_csv(teacher: Teacher, path: JournalCsvPath) -> Outcome {
    export_class(&teacher, path.class, Format::Csv).await
}

pub(super) async fn journal_xlsx(teacher: Teacher, path: JournalXlsxPath) -> Outcome {
    export_class(&teacher, path.class, Format::Xlsx).await
}

pub(super) async fn marks_csv(teacher: Teacher, path: MarksCsvPath) -> Outcome {
    export_work(&teacher, path.work, Format::Csv).await
}

pub(super) async fn marks_xlsx(teacher: Teacher, path: MarksXlsxPath) -> Outcome {
    export_work(&teacher, path.work, Format::Xlsx).await
}

pub(super) async fn answers(Teacher { visitor, account }: Teacher, path: AnswersPath) -> Outcome {
    let now = visitor.now;
    let load = move |db: &Db| load_answers(db, account.id, path, now);
    let answers = visitor.app.store.report(load).await?;
    visitor
        .report(move |site| cabinet::answers::answers(site, &answers))
        .await
}

pub(super) fn results(db: &Db, work: &Work, now: Millis) -> Outcome<Results> {
    let pupils = db.pupils(work.class)?;
    let participations = db.participations(work.id)?;
    let attempts = db.attempts(work.id)?;
    Ok(Results::new(
        &work.state,
        pupils,
        &participations,
        &attempts,
        now,
    ))
}

async fn export_class(teacher: &Teacher, class: ClassId, format: Format) -> Outcome {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let load = move |db: &Db| -> Outcome<MarkedWorks> {
        let class = own_class(db, account, class)?;
        let pupils = db.pupils(class.id)?;
        let mut works = Vec::new();
        for work in db.works(class.id)? {
            works.push(marked_work(db, work, &pupils, now)?);
        }
        Ok(MarkedWorks {
            class,
            pupils,
            works,
        })
    };
    let marked = teacher.visitor.app.store.report(load).await?;
    download(teacher, format, move || marked.table()).await
}

async fn export_work(teacher: &Teacher, work: WorkId, format: Format) -> Outcome {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let load = move |db: &Db| -> Outcome<MarkedWorks> {
        let ClassWork { class, work } = own_work(db, account, work)?;
        let marked = marked_work(db, work, &db.pupils(class.id)?, now)?;
        let results = marked.results.pupils.iter();
        Ok(MarkedWorks {
            class,
            pupils: results.map(|result| result.pupil.clone()).collect(),
            works: vec![marked],
        })
    };
    let marked = teacher.visitor.app.store.report(load).await?;
    download(teacher, format, move || marked.table()).await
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
    Ok(PupilAnswers {
        tasks: db.tasks(work.id, author)?,
        attempts: db.attempts_of(work.id, author)?,
        class,
        work,
        result,
    })
}
