//! The parts of the bank that the script asks for.

use std::{collections::HashSet, sync::Arc};

use axum::{
    body::Bytes,
    extract::{RawQuery, State},
    http::HeaderMap,
};
use drafts::{Draft, DraftTask, Source};
use live::AccountId;
use pages::cabinet::builder::{self, BankQuery};
use store::Db;

use super::{fragment, keeping::own_draft};
use crate::{
    app::App,
    classroom::Teacher,
    refusal::{Outcome, Refusal},
};

pub(super) fn bank_query(RawQuery(query): RawQuery) -> BankQuery {
    BankQuery::parse(&query.unwrap_or_default())
}

pub(super) async fn card(
    State(app): State<Arc<App>>,
    query: RawQuery,
    headers: HeaderMap,
) -> Outcome {
    let query = bank_query(query);
    let task = query.replaced().ok_or(Refusal::MISSING)?;
    Ok(fragment(&app, &headers, move |site| {
        builder::card(site, &query, task)
    })
    .await)
}

/// The body, if there is one, lists the guest's own tasks.
pub(super) async fn guests_shelf(
    State(app): State<Arc<App>>,
    query: RawQuery,
    headers: HeaderMap,
    body: Bytes,
) -> Outcome {
    let query = bank_query(query);
    let mut own = OwnTasks::default();
    if !body.is_empty() {
        let read = move || checked_tasks(&body);
        own.add(app.queues.public_pages.run(read).await??);
    }
    Ok(fragment(&app, &headers, move |site| {
        builder::shelf(site, &query, &own.tasks)
    })
    .await)
}

pub(super) async fn teachers_shelf(
    teacher: Teacher,
    query: RawQuery,
    headers: HeaderMap,
) -> Outcome {
    let app = &teacher.visitor.app;
    let query = bank_query(query);
    let mut own = OwnTasks::default();
    if query.asks_for_own_tasks() {
        let account = teacher.account.id;
        own = app
            .store
            .report(move |db| OwnTasks::load(db, account))
            .await?;
    }
    Ok(fragment(app, &headers, move |site| {
        builder::shelf(site, &query, &own.tasks)
    })
    .await)
}

fn checked_tasks(json: &[u8]) -> Outcome<Vec<DraftTask>> {
    let draft = Draft {
        tasks: serde_json::from_slice(json).map_err(|_| Refusal::BAD_FORM)?,
        ..Draft::default()
    };
    draft.check_limits().map_err(|_| Refusal::BAD_FORM)?;
    Ok(draft.tasks)
}

/// Each once, however many drafts have it.
#[derive(Default)]
struct OwnTasks {
    tasks: Vec<DraftTask>,
    names: HashSet<String>,
}

impl OwnTasks {
    fn load(db: &Db, teacher: AccountId) -> Outcome<Self> {
        let mut own = Self::default();
        for id in db.draft_ids(teacher)? {
            own.add(own_draft(db, teacher, id)?.draft.tasks);
            if own.tasks.len() >= builder::MOST_CARDS {
                break;
            }
        }
        Ok(own)
    }

    fn add(&mut self, tasks: Vec<DraftTask>) {
        for task in tasks {
            if let Source::Own(own) = &task.source
                && !own.is_blank()
                && self.names.insert(builder::own_name(own))
            {
                self.tasks.push(task);
            }
        }
    }
}
