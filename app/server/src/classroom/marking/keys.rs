//! The tasks that a sheet is checked against.

use std::sync::Arc;

use axum::response::{Html, IntoResponse};
use drafts::Draft;
use gradebook::variants;
use leptos::prelude::RenderHtml;
use live::{NumberedTask, PupilId, Work, WorkId};
use pages::cabinet::points::{KeyOwner, KeyPath, PointsQuery, SheetKey, key_list};
use store::Db;

use crate::{
    app::App,
    classroom::{Teacher, teacher::own_work},
    forms::Query,
    refusal::{Outcome, Refusal},
};

pub(super) async fn fragment(
    Teacher { visitor, account }: Teacher,
    path: KeyPath,
    Query(query): Query<PointsQuery>,
) -> Outcome {
    let app = &visitor.app;
    let load = move |db: &Db| own_work(db, account.id, path.work);
    let work = app.store.report(load).await?.work;
    let key = sheet_key(app, &work, query).await?;
    let key = key.ok_or(Refusal::MISSING)?;
    Ok(Html(app.words(|| key_list(&key).to_html())).into_response())
}

/// `None` for work at desks, unless the query names a pupil of its class.
pub(super) async fn sheet_key(
    app: &Arc<App>,
    work: &Work,
    query: PointsQuery,
) -> Outcome<Option<SheetKey>> {
    let id = work.id;
    if !work.state.is_at_desks() {
        let variant = query.variant.min(variants(&work.state)).max(1);
        return Ok(Some(SheetKey {
            owner: KeyOwner::Variant(variant),
            tasks: variant_tasks(app, id, variant).await?,
        }));
    }
    let class = work.class;
    let load = move |db: &Db| -> Outcome<Option<SheetKey>> {
        let Some(pupil) = db.pupil(class, PupilId::new(query.uchenik))? else {
            return Ok(None);
        };
        let author = db.participation(id, pupil.id)?.author();
        Ok(Some(SheetKey {
            owner: KeyOwner::Pupil(pupil.name),
            tasks: db.tasks(id, author)?,
        }))
    };
    app.store.report(load).await
}

/// A paper work stores no tasks: its draft makes the same ones each time.
pub(super) async fn variant_tasks(
    app: &Arc<App>,
    work: WorkId,
    variant: u8,
) -> Outcome<Vec<NumberedTask>> {
    let draft = app.store.report(move |db| draft_of(db, work)).await?;
    let shared_app = app.clone();
    let deal = move || shared_app.words(|| draft?.variant(variant).ok());
    let tasks = app.queues.reports.run(deal).await?.unwrap_or_default();
    let numbered = tasks.into_iter().enumerate();
    Ok(numbered
        .map(|(number, task)| NumberedTask { number, task })
        .collect())
}

/// `None` for a work that was not made in the builder.
pub(super) fn draft_of(db: &Db, work: WorkId) -> Outcome<Option<Draft>> {
    let Some(json) = db.work_draft(work)? else {
        return Ok(None);
    };
    let draft = Draft::from_json(&json).map_err(|bad| Refusal::internal(bad.words()))?;
    Ok(Some(draft))
}
