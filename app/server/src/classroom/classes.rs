//! A class's pages.

use gradebook::Phase;
use live::{AccountId, Class, ClassId, Millis, Pupil};
use pages::cabinet::{
    class::{self, ClassOverview, ClassSize, Occasion},
    class_list,
    commands::SavedList,
    paths::{CardsPath, ClassPath, DeletionPath},
    today::LessonQuery,
};
use store::Db;

use super::{
    Teacher, diary,
    teacher::own_class,
    today::{MOST_RUNNING, examine, summary},
};
use crate::{forms::Query, refusal::Outcome};

/// The journal has the earlier ones.
const MOST_WORKS_LISTED: usize = 40;

pub(super) struct ClassContents {
    pub(super) class: Class,
    pub(super) pupils: Vec<Pupil>,
}

pub(super) async fn contents(teacher: &Teacher, class: ClassId) -> Outcome<ClassContents> {
    let account = teacher.account.id;
    let load = move |db: &Db| -> Outcome<ClassContents> {
        Ok(ClassContents {
            class: own_class(db, account, class)?,
            pupils: db.pupils(class)?,
        })
    };
    teacher.visitor.app.store.read(load).await
}

pub(super) async fn page(
    teacher: Teacher,
    path: ClassPath,
    Query(saved): Query<SavedList>,
    Query(query): Query<LessonQuery>,
) -> Outcome {
    show(teacher, path, saved, query.urok).await
}

pub(super) async fn overview(teacher: Teacher, path: ClassPath) -> Outcome {
    show(teacher, path, SavedList::default(), String::new()).await
}

async fn show(teacher: Teacher, path: ClassPath, saved: SavedList, lesson: String) -> Outcome {
    let Teacher { visitor, account } = teacher;
    let now = visitor.now;
    let load = move |db: &Db| load_overview(db, account.id, path.class, now);
    let overview = visitor.app.store.report(load).await?;
    let occasion = Occasion {
        saved,
        lesson,
        is_lan: visitor.app.options.is_lan,
    };
    visitor
        .page(move |site| class::overview(site, &overview, &occasion))
        .await
}

fn load_overview(
    db: &Db,
    teacher: AccountId,
    class: ClassId,
    now: Millis,
) -> Outcome<ClassOverview> {
    let summary = summary(db, own_class(db, teacher, class)?, now)?;
    let mut running = Vec::new();
    let mut standings = Vec::new();
    for work in summary.works.iter().take(MOST_WORKS_LISTED) {
        let examined = examine(db, &summary.class, work.clone(), now)?;
        let mut standing = examined.standing.clone();
        if summary.class.is_archived {
            standing.waiting = None;
        }
        if standing.phase == Phase::Running && running.len() < MOST_RUNNING {
            running.push(examined);
        }
        standings.push(standing);
    }
    Ok(ClassOverview {
        pupils: db.pupils(class)?,
        summary,
        running,
        standings,
        now,
    })
}

pub(super) async fn cards(teacher: Teacher, path: CardsPath) -> Outcome {
    let invitation = diary::invitation(&teacher, path.class).await?;
    let visitor = teacher.visitor;
    visitor
        .report(move |site| class_list::cards(site, &invitation))
        .await
}

pub(super) async fn deletion(teacher: Teacher, path: DeletionPath) -> Outcome {
    let ClassContents { class, pupils } = contents(&teacher, path.class).await?;
    let visitor = teacher.visitor;
    let size = ClassSize {
        pupils: pupils.len(),
        works: visitor
            .app
            .store
            .report(move |db| db.count_works(path.class))
            .await?,
    };
    visitor
        .page(move |site| class::deletion(site, &class, &size))
        .await
}
