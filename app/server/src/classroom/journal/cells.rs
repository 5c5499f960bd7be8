//! A cell of the journal: its page, and putting a mark into it.

use gradebook::{CannotEnter, Entered};
use i18n::message;
use live::ClassId;
use pages::cabinet::{
    journal::{CellPage, cell_page, commands::CellCommand, paths::CellPath, span_address},
    paths::JournalPath,
};
use store::Db;

use super::load::{column_of, span_at};
use crate::{
    classroom::{
        Teacher,
        marks::keeping_history,
        teacher::{ClassWork, own_work, work_to_change},
    },
    forms::Form,
    hub::Topic,
    refusal::{Outcome, Refusal},
    visitor::go_to,
};

pub(super) async fn page(Teacher { visitor, account }: Teacher, path: CellPath) -> Outcome {
    let now = visitor.now;
    let load = move |db: &Db| -> Outcome<CellPage> {
        let ClassWork { class, work } = own_work(db, account.id, path.work)?;
        let pupil = db.pupil(class.id, path.pupil)?.ok_or(Refusal::MISSING)?;
        let column = column_of(db, &work, now)?;
        let mut changes = Vec::new();
        for marked in column.works() {
            changes.extend(db.mark_changes(marked.work.id)?);
        }
        changes.retain(|change| change.pupil == pupil.id);
        changes.sort_by_key(|change| change.at);
        Ok(CellPage {
            span: span_at(db, &class, work.created)?,
            class,
            column,
            pupil,
            changes,
        })
    };
    let cell = visitor.app.store.report(load).await?;
    visitor.report(move |site| cell_page(site, &cell)).await
}

struct Saved {
    class: ClassId,
    /// Of the cell in its journal.
    address: String,
}

pub(super) async fn command(
    teacher: Teacher,
    path: CellPath,
    Form(command): Form<CellCommand>,
) -> Outcome {
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let change = move |db: &Db| -> Outcome<Saved> {
        let ClassWork { class, work } = work_to_change(db, account, path.work)?;
        let pupil = db.pupil(class.id, path.pupil)?.ok_or(Refusal::MISSING)?;
        let column = column_of(db, &work, now)?;
        let Entered {
            work,
            participation,
        } = column.enter(pupil.id, command.entry()).map_err(complaint)?;
        keeping_history(db, work, now, || {
            Ok(db.save_participation(work, &participation)?)
        })?;
        let span = span_at(db, &class, column.date())?;
        let journal = span_address(&JournalPath { class: class.id }, span);
        Ok(Saved {
            class: class.id,
            address: format!("{journal}#cell-{}-{}", path.work, pupil.id),
        })
    };
    match teacher.visitor.app.store.run(change).await {
        Ok(Saved { class, address }) => {
            teacher.visitor.app.hub.announce(Topic::Class(class));
            go_to(&address)
        }
        Err(refusal) if refusal.leaves_the_form() => page(teacher.refused(refusal), path).await,
        Err(refusal) => Err(refusal),
    }
}

fn complaint(cause: CannotEnter) -> Refusal {
    Refusal::bad(match cause {
        CannotEnter::NotSet => message!("journal-problem-not-set"),
        CannotEnter::HandedIn => message!("journal-problem-handed-in"),
        CannotEnter::Computed => message!("journal-problem-computed"),
        CannotEnter::Outranked => message!("journal-problem-outranked"),
    })
}
