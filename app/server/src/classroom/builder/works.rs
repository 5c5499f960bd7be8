//! The list of a teacher's drafts and set works.

use std::cmp::Reverse;

use gradebook::SchoolYear;
use live::{AccountId, Class, DraftId, Millis};
use pages::cabinet::{
    builder::{self, DraftCommand, DraftSummary, SetWork, Works},
    paths::{DraftPath, WorksPath},
};
use serde::Deserialize;
use store::Db;

use super::keeping::{self, own_draft, read_stored};
use crate::{
    classroom::Teacher,
    forms::{Form, Query},
    refusal::Outcome,
    visitor::go_to,
};

/// For a teacher who has no class yet to tell hers.
const MOSCOW_ZONE: i8 = 3;

#[derive(Deserialize)]
pub(super) struct DeletedQuery {
    #[serde(default)]
    udalyon: String,
}

pub(super) async fn page(teacher: Teacher, Query(query): Query<DeletedQuery>) -> Outcome {
    show(teacher, query.udalyon.parse().ok()).await
}

async fn show(Teacher { visitor, account }: Teacher, just_deleted: Option<DraftId>) -> Outcome {
    let now = visitor.now;
    let mut works = visitor
        .app
        .store
        .report(move |db| load(db, account.id, now))
        .await?;
    works.just_deleted = just_deleted;
    visitor
        .report(move |site| builder::works(site, &works))
        .await
}

fn load(db: &Db, teacher: AccountId, now: Millis) -> Outcome<Works> {
    let mut classes = db.classes(teacher)?;
    classes.retain(|class| class.deleted.is_none());
    let mut drafts = Vec::new();
    for id in db.draft_ids(teacher)? {
        let own = own_draft(db, teacher, id)?;
        drafts.push(DraftSummary::new(id, own.saved, own.draft));
    }
    let mut deleted = Vec::new();
    for row in db.deleted_drafts(teacher)? {
        deleted.push(DraftSummary::new(
            row.id,
            row.saved,
            read_stored(&row.json)?,
        ));
    }
    Ok(Works {
        drafts,
        deleted,
        just_deleted: None,
        set: set_this_year(db, &classes, now)?,
        zone: classes.first().map_or(MOSCOW_ZONE, |class| class.zone),
    })
}

fn set_this_year(db: &Db, classes: &[Class], now: Millis) -> Outcome<Vec<SetWork>> {
    let mut set = Vec::new();
    for class in classes {
        let year = SchoolYear::at(now, class.zone).period(class.zone);
        for work in db.works_in(class.id, year)? {
            if !work.state.tasks.is_empty() && work.state.assignment.brought_from.is_none() {
                let class = class.clone();
                set.push(SetWork { class, work });
            }
        }
    }
    set.sort_by_key(|each| Reverse((each.work.created, each.work.id)));
    Ok(set)
}

pub(super) async fn command(teacher: Teacher, Form(command): Form<DraftCommand>) -> Outcome {
    let app = teacher.visitor.app.clone();
    let account = teacher.account.id;
    let now = teacher.visitor.now;
    let job = move |db: &Db| -> Outcome<String> {
        match command {
            DraftCommand::Copy { draft } => {
                let original = own_draft(db, account, draft)?.draft;
                let copy = app.words(|| original.into_copy());
                let draft = keeping::add(db, account, &copy, now)?;
                Ok(DraftPath { draft }.to_string())
            }
            DraftCommand::Delete { draft } => {
                keeping::delete(db, account, draft, now)?;
                Ok(format!("{WorksPath}?udalyon={draft}"))
            }
            DraftCommand::Restore { draft } => {
                keeping::restore(db, account, draft, now)?;
                Ok(WorksPath.to_string())
            }
        }
    };
    match teacher.visitor.app.store.run(job).await {
        Ok(address) => go_to(&address),
        Err(refusal) if refusal.leaves_the_form() => show(teacher.refused(refusal), None).await,
        Err(refusal) => Err(refusal),
    }
}
