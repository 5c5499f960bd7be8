//! A class's pages.

use live::{AccountId, ClassId};
use pages::cabinet::{
    class::{self, ClassContents},
    class_list,
    commands::SavedList,
    paths::{CardsPath, ClassPath, DeletionPath},
};
use store::Db;

use super::{Teacher, diary, teacher::own_class};
use crate::{forms::Query, refusal::Outcome};

fn load(db: &Db, teacher: AccountId, class: ClassId) -> Outcome<ClassContents> {
    Ok(ClassContents {
        class: own_class(db, teacher, class)?,
        pupils: db.pupils(class)?,
        works: db.works(class)?,
    })
}

pub(super) async fn contents(teacher: &Teacher, class: ClassId) -> Outcome<ClassContents> {
    let account = teacher.account.id;
    let store = &teacher.visitor.app.store;
    store.read(move |db| load(db, account, class)).await
}

pub(super) async fn page(
    teacher: Teacher,
    path: ClassPath,
    Query(saved): Query<SavedList>,
) -> Outcome {
    show(teacher, path, saved).await
}

pub(super) async fn overview(teacher: Teacher, path: ClassPath) -> Outcome {
    show(teacher, path, SavedList::default()).await
}

async fn show(teacher: Teacher, path: ClassPath, saved: SavedList) -> Outcome {
    let contents = contents(&teacher, path.class).await?;
    let visitor = teacher.visitor;
    let is_lan = visitor.app.options.is_lan;
    let now = visitor.now;
    visitor
        .page(move |site| class::overview(site, &contents, saved, is_lan, now))
        .await
}

pub(super) async fn cards(teacher: Teacher, path: CardsPath) -> Outcome {
    let invitation = diary::invitation(&teacher, path.class).await?;
    let visitor = teacher.visitor;
    visitor
        .report(move |site| class_list::cards(site, &invitation))
        .await
}

pub(super) async fn deletion(teacher: Teacher, path: DeletionPath) -> Outcome {
    let contents = contents(&teacher, path.class).await?;
    let visitor = teacher.visitor;
    visitor
        .page(move |site| class::deletion(site, &contents))
        .await
}
