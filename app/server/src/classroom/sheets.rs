//! A homework on paper.

use std::sync::Arc;

use live::{Class, NumberedTask, Pupil, PupilId, Work};
use pages::cabinet::{
    commands::SheetsQuery,
    console,
    own_sheets::{OwnSheet, own_sheets},
    paths::WorksheetsPath,
};
use store::Db;

use super::{
    Teacher,
    task_making::{TaskOrder, task_seed},
    teacher::{ClassWork, own_work},
};
use crate::{app::App, forms::Query, refusal::Outcome};

/// Ids start from 1, so numbered variants repeat no pupil's tasks.
const NOBODY: PupilId = PupilId::new(0);

pub(super) async fn page(
    Teacher { visitor, account }: Teacher,
    path: WorksheetsPath,
    Query(query): Query<SheetsQuery>,
) -> Outcome {
    let app = &visitor.app;
    let load = move |db: &Db| own_work(db, account.id, path.work);
    let ClassWork { class, work } = app.store.report(load).await?;
    if work.state.own_tasks.is_none() {
        let seed = task_seed(&class, work.id, NOBODY, 0) as u32;
        return visitor
            .report(move |site| console::worksheets(site, &class, &work, seed))
            .await;
    }
    let class_id = class.id;
    let mut sheets = Vec::new();
    for pupil in app.store.report(move |db| db.pupils(class_id)).await? {
        if !pupil.is_removed && !work.state.task_numbers(pupil.id).is_empty() {
            sheets.push(own_sheet(app, &class, &work, pupil).await?);
        }
    }
    let shows_keys = !query.otvety.is_empty();
    visitor
        .report(move |site| own_sheets(site, &class, &work, &sheets, shows_keys))
        .await
}

/// The very tasks that the pupil's desk has. Each is stored once it is made, so a request that
/// runs out of time has not worked in vain.
async fn own_sheet(app: &Arc<App>, class: &Class, work: &Work, pupil: Pupil) -> Outcome<OwnSheet> {
    let numbers = work.state.task_numbers(pupil.id);
    let order = {
        let class = class.clone();
        let work = work.clone();
        let numbers = numbers.clone();
        move |db: &Db| -> Outcome<TaskOrder> {
            let stored = db.tasks(work.id, pupil.id)?;
            TaskOrder::new(db, &class, &work, pupil.id, &stored, &numbers)
        }
    };
    let order = app.store.report(order).await?;
    order.fill(app, &app.queues.reports).await?;
    let work = work.id;
    let stored: Vec<NumberedTask> = app.store.report(move |db| db.tasks(work, pupil.id)).await?;
    let counted = stored
        .into_iter()
        .filter(|numbered| numbers.contains(&numbered.number));
    Ok(OwnSheet {
        name: pupil.name,
        tasks: counted.map(|numbered| numbered.task).collect(),
    })
}
