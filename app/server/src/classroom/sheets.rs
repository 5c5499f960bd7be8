//! A work on paper: in numbered variants, or a sheet for each pupil.

use std::sync::Arc;

use drafts::{Batch, Portion, chapters_to_read};
use live::{Class, Mode, NumberedTask, Pupil, PupilId, Work};
use pages::{
    Site,
    cabinet::{
        paths::WorksheetsPath,
        setting::{self, Chapter, PrintQuery, Printout, Sheet, SheetHead, SheetTask, Subject},
        worksheets::worksheets,
    },
};
use store::Db;

use super::{
    Teacher,
    setting::{Material, NamedVariant, Variants},
    task_making::{TaskOrder, task_seed},
    teacher::{ClassWork, own_work},
};
use crate::{app::App, forms::Query, refusal::Outcome, visitor::Visitor};

/// Ids start from 1, so numbered variants repeat no pupil's tasks.
const NOBODY: PupilId = PupilId::new(0);

pub(super) async fn page(
    Teacher { visitor, account }: Teacher,
    path: WorksheetsPath,
    Query(query): Query<PrintQuery>,
) -> Outcome {
    let store = &visitor.app.store;
    let ClassWork { class, work } = store
        .report(move |db| own_work(db, account.id, path.work))
        .await?;
    let state = &work.state;
    let is_by_name = work.state.is_printed_by_name() || !query.imena.is_empty();
    if state.is_at_desks() && is_by_name {
        return named_sheets(&visitor, class, work, query).await;
    }
    let has_draft = store
        .report(move |db| db.work_draft(path.work))
        .await?
        .is_some();
    if state.is_at_desks() && !has_draft {
        let seed = task_seed(&class, work.id, NOBODY, 0) as u32;
        return visitor
            .report(move |site| worksheets(site, &class, &work, seed))
            .await;
    }
    let chapters = chapters(&visitor, &work);
    let same_work = work.clone();
    let variants = store.report(move |db| variants(db, &same_work)).await?;
    let material = store
        .report(move |db| Material::of_work(db, ClassWork { class, work }))
        .await?;
    material.print(&visitor, variants, chapters, query).await
}

fn variants(db: &Db, work: &Work) -> Outcome<Variants> {
    let Mode::Paper { variants } = work.state.assignment.mode else {
        return Ok(Variants::Chosen);
    };
    if work.state.assignment.makes_up_for.is_none() {
        return Ok(Variants::Fixed(variants));
    }
    let mut named = Vec::new();
    for pupil in pupils_with_tasks(db, work)? {
        let variant = db.participation(work.id, pupil.id)?.variant;
        named.push(NamedVariant {
            pupil: pupil.name,
            variant: variant.unwrap_or(variants),
        });
    }
    Ok(Variants::Named(named))
}

/// Only a make-up comes with any.
fn chapters(visitor: &Visitor, work: &Work) -> Vec<Chapter> {
    if work.state.assignment.makes_up_for.is_none() {
        return Vec::new();
    }
    let edition = visitor.app.edition();
    let origin = visitor.shown_origin();
    let pages = chapters_to_read(edition.site.book(), &work.state.tasks).into_iter();
    let chapters = pages.map(|page| Chapter {
        title: page.title.clone(),
        address: format!("{origin}{}", page.path),
    });
    chapters.collect()
}

fn pupils_with_tasks(db: &Db, work: &Work) -> Outcome<Vec<Pupil>> {
    let mut pupils = db.pupils(work.class)?;
    pupils.retain(|pupil| {
        let has_tasks = !work.state.task_numbers(pupil.id).is_empty();
        !pupil.is_removed && work.state.assignment.is_set_to(pupil.id) && has_tasks
    });
    Ok(pupils)
}

async fn named_sheets(visitor: &Visitor, class: Class, work: Work, query: PrintQuery) -> Outcome {
    let app = &visitor.app;
    let same_work = work.clone();
    let pupils = app
        .store
        .report(move |db| pupils_with_tasks(db, &same_work))
        .await?;
    let batch = Batch::new(&work.state.tasks, pupils.len(), query.start());
    let mut sheets = Vec::new();
    for portion in &batch.portions {
        sheets.push(own_sheet(app, &class, &work, &pupils[portion.sheet], portion).await?);
    }
    let minutes = match work.state.assignment.mode {
        Mode::Test { minutes, .. } => Some(minutes),
        _ => None,
    };
    let ids: Vec<PupilId> = pupils.iter().map(|pupil| pupil.id).collect();
    let printout = Printout {
        head: SheetHead {
            title: work.title.clone(),
            minutes,
            thresholds: work.state.thresholds,
            chapters: chapters(visitor, &work),
        },
        sheets,
        count: pupils.len(),
        next: batch.next,
        edition: book::fingerprint((ids, &work.state.dropped)),
        has_free_count: false,
        has_both_kinds: !work.state.is_printed_by_name(),
        query,
    };
    let is_on_mistakes = work.state.own_tasks.is_some();
    let subject = Subject::Work {
        class,
        work: Box::new(work),
    };
    let view = move |site: &Site| {
        let content = match printout.count {
            0 => setting::no_sheets(is_on_mistakes),
            _ => setting::printout(&printout),
        };
        setting::printout_page(site, &subject, content)
    };
    visitor.report(view).await
}

/// The very tasks that the pupil's desk has. Each is stored once it is made, so a request that
/// runs out of time has not worked in vain.
async fn own_sheet(
    app: &Arc<App>,
    class: &Class,
    work: &Work,
    pupil: &Pupil,
    portion: &Portion,
) -> Outcome<Sheet> {
    let id = pupil.id;
    let mut numbers = work.state.task_numbers(id);
    numbers.retain(|number| portion.places.contains(number));
    let order = {
        let class = class.clone();
        let work = work.clone();
        let numbers = numbers.clone();
        move |db: &Db| -> Outcome<TaskOrder> {
            let stored = db.tasks(work.id, id)?;
            TaskOrder::new(db, &class, &work, id, &stored, &numbers)
        }
    };
    let order = app.store.report(order).await?;
    order.fill(app, &app.queues.variants).await?;
    let work_id = work.id;
    let mut stored: Vec<NumberedTask> = app.store.report(move |db| db.tasks(work_id, id)).await?;
    stored.retain(|numbered| numbers.contains(&numbered.number));
    let tasks = stored
        .into_iter()
        .map(|NumberedTask { number, task }| SheetTask {
            number,
            points: work.state.tasks[number].points,
            task: Some(task),
        });
    Ok(Sheet {
        place: portion.sheet,
        variant: None,
        pupil: Some(pupil.name.clone()),
        most_points: work.state.most_points(id),
        tasks: tasks.collect(),
    })
}
