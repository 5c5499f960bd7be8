//! What may take long to read and to draw: the journal and spreadsheets.
//! They have a connection and a queue of their own, so no lesson waits for them.

use live::{ClassId, Millis, Results, Work, WorkId};
use pages::cabinet::{
    self,
    journal::{Journal, MarkedWork},
    paths::{
        JournalCsvPath, JournalPath, JournalXlsxPath, MarksCsvPath, MarksXlsxPath,
    },
};
use store::Db;

use super::{
    Teacher,
    exports::{Format, spreadsheet},
    teacher::{ClassWork, own_class, own_work},
};
use crate::refusal::Outcome;

pub(super) async fn journal(teacher: Teacher, path: JournalPath) -> Outcome {
    let journal = journal_of_class(&teacher, path.class).await?;
    let visitor = teacher.visitor;
    visitor
        .report(move |site| cabinet::journal::marks(site, &journal))
        .await
}

pub(super) async fn journal_csv(teacher: Teacher, path: JournalCsvPath) -> Outcome {
    let journal = journal_of_class(&teacher, path.class).await?;
    download(&teacher, journal, Format::Csv).await
}

pub(super) async fn journal_xlsx(teacher: Teacher, path: JournalXlsxPath) -> Outcome {
    let journal = journal_of_class(&teacher, path.class).await?;
    download(&teacher, journal, Format::Xlsx).await
}

pub(super) async fn marks_csv(teacher: Teacher, path: MarksCsvPath) -> Outcome {
    let journal = journal_of_work(&teacher, path.work).await?;
    download(&teacher, journal, Format::Csv).await
}

pub(super) async fn marks_xlsx(teacher: Teacher, path: MarksXlsxPath) -> Outcome {
    let journal = journal_of_work(&teacher, path.work).await?;
    download(&teacher, journal, Format::Xlsx).await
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

async fn journal_of_class(teacher: &Teacher, class: ClassId) -> Outcome<Journal> {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let load = move |db: &Db| -> Outcome<Journal> {
        let class = own_class(db, account, class)?;
        let pupils = db.pupils(class.id)?;
        let mut works = Vec::new();
        for work in db.works(class.id)? {
            let results = results(db, &work, now)?;
            works.push(MarkedWork { work, results });
        }
        Ok(Journal {
            class,
            pupils,
            works,
        })
    };
    teacher.visitor.app.store.report(load).await
}

async fn journal_of_work(teacher: &Teacher, work: WorkId) -> Outcome<Journal> {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let load = move |db: &Db| -> Outcome<Journal> {
        let ClassWork { class, work } = own_work(db, account, work)?;
        let results = results(db, &work, now)?;
        let pupils = results
            .pupils
            .iter()
            .map(|result| result.pupil.clone())
            .collect();
        let works = vec![MarkedWork { work, results }];
        Ok(Journal {
            class,
            pupils,
            works,
        })
    };
    teacher.visitor.app.store.report(load).await
}

async fn download(teacher: &Teacher, journal: Journal, format: Format) -> Outcome {
    let app = teacher.visitor.app.clone();
    let write = move || app.words(|| spreadsheet(&journal, format));
    teacher.visitor.app.queues.reports.run(write).await?
}
