//! The page of points, and what is posted to it.

use std::collections::HashSet;

use axum::{Json, response::IntoResponse};
use gradebook::MarkedWork;
use i18n::message;
use live::{AccountId, Millis, Results, WorkId, WorkKind};
use pages::cabinet::{
    journal::span_address,
    paths::{JournalPath, PointsPath},
    points::{
        EntryPath, PointsAction, PointsForm, PointsPage, PointsQuery, RefusedCell, Sheet,
        SheetUpdate, points,
    },
};
use store::Db;

use super::{entry::save_cells, keys::sheet_key, risks::key_risks};
use crate::{
    classroom::{
        Teacher,
        teacher::{ClassWork, own_work, refuse_if_archived},
    },
    forms::{Form, Query},
    hub::Topic,
    refusal::{Outcome, Refusal},
    visitor::go_to,
};

const SOME_REFUSED: Refusal = Refusal::bad(message!("points-some-refused"));

pub(super) async fn page(
    teacher: Teacher,
    path: PointsPath,
    Query(query): Query<PointsQuery>,
) -> Outcome {
    show(teacher, path.work, query, Vec::new()).await
}

async fn show(
    Teacher { visitor, account }: Teacher,
    work: WorkId,
    query: PointsQuery,
    refused: Vec<RefusedCell>,
) -> Outcome {
    let now = visitor.now;
    let load = move |db: &Db| -> Outcome<PointsPage> {
        let sheet = load_sheet(db, account.id, work, query.chast, now)?;
        let class = &sheet.class;
        let calendar = db.calendar(class.id)?;
        Ok(PointsPage {
            teachers_tasks: db.teachers_tasks(work)?,
            key: None,
            risks: key_risks(db, account.id, &sheet.marked, now)?,
            span: calendar.span_at(sheet.marked.work.created, class.zone),
            refused,
            sheet,
        })
    };
    let mut page = visitor.app.store.report(load).await?;
    let class = page.sheet.class.id;
    if page.sheet.marked.work.state.kind() == WorkKind::Oral {
        return go_to(&span_address(&JournalPath { class }, page.span));
    }
    page.key = sheet_key(&visitor.app, &page.sheet.marked.work, query).await?;
    visitor.report(move |site| points(site, &page)).await
}

pub(super) async fn command(
    teacher: Teacher,
    path: PointsPath,
    Query(query): Query<PointsQuery>,
    Form(form): Form<PointsForm>,
) -> Outcome {
    let refused = carry_out(&teacher, path.work, form).await?;
    if refused.is_empty() {
        return match query.chast {
            0 => go_to(&path),
            part => go_to(&format!("{path}?chast={part}")),
        };
    }
    show(teacher.refused(SOME_REFUSED), path.work, query, refused).await
}

/// With no cells it only tells a page what other tabs have entered.
pub(super) async fn enter(
    teacher: Teacher,
    path: EntryPath,
    Query(query): Query<PointsQuery>,
    Form(form): Form<PointsForm>,
) -> Outcome {
    let refused = carry_out(&teacher, path.work, form).await?;
    let Teacher { visitor, account } = teacher;
    let now = visitor.now;
    // One work is a short read, and typing must not wait behind somebody's journal.
    let load = move |db: &Db| load_sheet(db, account.id, path.work, query.chast, now);
    let sheet = visitor.app.store.read(load).await?;
    let app = visitor.app.clone();
    let draw = move || app.words(|| SheetUpdate::new(&sheet, &refused));
    let update = visitor.app.queues.private_pages.run(draw).await?;
    Ok(Json(update).into_response())
}

async fn carry_out(teacher: &Teacher, work: WorkId, form: PointsForm) -> Outcome<Vec<RefusedCell>> {
    let app = teacher.visitor.app.clone();
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let change = move |db: &Db| -> Outcome<Done> {
        let ClassWork { class, mut work } = own_work(db, account, work)?;
        if form.action != PointsAction::Save || !form.changed_cells(&work.state).is_empty() {
            refuse_if_archived(&class)?;
        }
        let assignment = &mut work.state.assignment;
        match form.action {
            PointsAction::Approve => assignment.awaits_approval = false,
            PointsAction::WithdrawApproval => assignment.awaits_approval = true,
            PointsAction::OpenKeys => assignment.withholds_keys = false,
            PointsAction::WithholdKeys => assignment.withholds_keys = true,
            PointsAction::Save => {
                let sheet = load_sheet(db, account, work.id, 0, now)?;
                let refused = app.words(|| save_cells(db, &sheet, &form, now))?;
                let changed = Topic::Results(work.id);
                return Ok(Done { changed, refused });
            }
        }
        db.save_work(&work)?;
        Ok(Done {
            changed: Topic::Class(work.class),
            refused: Vec::new(),
        })
    };
    let done = teacher.visitor.app.store.run(change).await?;
    teacher.visitor.app.hub.announce(done.changed);
    Ok(done.refused)
}

struct Done {
    changed: Topic,
    refused: Vec<RefusedCell>,
}

fn load_sheet(
    db: &Db,
    teacher: AccountId,
    work: WorkId,
    part: usize,
    now: Millis,
) -> Outcome<Sheet> {
    let ClassWork { class, work } = own_work(db, teacher, work)?;
    let pupils = db.pupils(class.id)?;
    let mut making_up = HashSet::new();
    for make_up in db.make_ups_of(&work)? {
        let ids = pupils.iter().map(|pupil| pupil.id);
        making_up.extend(ids.filter(|&pupil| make_up.state.assignment.is_set_to(pupil)));
    }
    let attempts = db.attempts(work.id)?;
    let participations = db.participations(work.id)?;
    let results = Results::new(&work.state, pupils, &participations, &attempts, now);
    Ok(Sheet {
        class,
        marked: MarkedWork { work, results },
        attempts,
        making_up,
        part,
    })
}
