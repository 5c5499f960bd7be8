//! The builder in the cabinet. Opening it stores nothing: a copy is saved by the page's script.

use axum::{Json, extract::RawQuery};
use drafts::Draft;
use live::{AccountId, WorkId};
use pages::cabinet::{
    builder::{self, BankQuery, Keeper, Sheet},
    paths::DraftPath,
};
use serde::Deserialize;
use store::{Db, Role};

use super::{
    bank::bank_query,
    keeping::{own_draft, read_stored},
};
use crate::{
    classroom::{Teacher, teacher::own_work},
    forms::Query,
    refusal::{Outcome, Refusal},
    visitor::Visitor,
};

#[derive(Deserialize)]
pub(super) struct CopyQuery {
    #[serde(default)]
    rabota: String,
}

pub(super) async fn is_signed_in(visitor: Visitor) -> Outcome<Json<bool>> {
    Ok(Json(visitor.account(Role::Teacher).await?.is_some()))
}

pub(super) async fn new_draft(
    Teacher { visitor, account }: Teacher,
    Query(copied): Query<CopyQuery>,
    query: RawQuery,
) -> Outcome {
    let app = &visitor.app;
    let query = bank_query(query);
    let draft = if !copied.rabota.is_empty() {
        let work = copied.rabota.parse().map_err(|_| Refusal::MISSING)?;
        app.store
            .report(move |db| copy_of_work(db, account.id, work))
            .await?
    } else if query.asks_for_copy() {
        query
            .copy(app.edition().site.book())
            .ok_or(Refusal::MISSING)?
    } else {
        Draft::default()
    };
    show(&visitor, query, Sheet::new(draft, Keeper::Account(None))).await
}

pub(super) async fn stored_draft(
    Teacher { visitor, account }: Teacher,
    path: DraftPath,
    query: RawQuery,
) -> Outcome {
    let load = move |db: &Db| own_draft(db, account.id, path.draft);
    let own = visitor.app.store.report(load).await?;
    let sheet = Sheet::new(own.draft, Keeper::Account(Some(own.stored)));
    show(&visitor, bank_query(query), sheet).await
}

async fn show(visitor: &Visitor, query: BankQuery, sheet: Sheet) -> Outcome {
    visitor
        .report(move |site| builder::teachers_page(site, query, &sheet))
        .await
}

fn copy_of_work(db: &Db, teacher: AccountId, id: WorkId) -> Outcome<Draft> {
    let work = own_work(db, teacher, id)?.work;
    let set_from = match db.work_draft(id)? {
        Some(json) => Some(read_stored(&json)?),
        None => None,
    };
    Draft::of_work(&work, set_from).ok_or(Refusal::MISSING)
}
