//! The class's code, as its teacher sees and replaces it.

use live::ClassId;
use pages::cabinet::{
    diary::{self, Invitation, commands::CodeCommand},
    paths::DiaryCardsPath,
};
use store::Db;

use crate::{
    classroom::{
        Teacher,
        teacher::{class_to_change, own_class},
    },
    forms::Form,
    refusal::Outcome,
    secrets,
    visitor::go_to,
};

pub(in crate::classroom) async fn invitation(
    teacher: &Teacher,
    class: ClassId,
) -> Outcome<Invitation> {
    let app = &teacher.visitor.app;
    let account = teacher.account.id;
    let is_lan = app.options.is_lan;
    let mut addresses = app.lan_addresses();
    if addresses.is_empty() {
        addresses.push(teacher.visitor.shown_origin());
    }
    let load = move |db: &Db| -> Outcome<Invitation> {
        Ok(Invitation {
            class: own_class(db, account, class)?,
            code: db.class_code(class, secrets::class_code)?,
            pupils: db.pupils(class)?,
            addresses,
            is_lan,
        })
    };
    app.store.run(load).await
}

pub(super) async fn page(teacher: Teacher, path: DiaryCardsPath) -> Outcome {
    let invitation = invitation(&teacher, path.class).await?;
    let visitor = teacher.visitor;
    visitor
        .page(move |site| diary::class_code(site, &invitation))
        .await
}

pub(super) async fn command(
    teacher: Teacher,
    path: DiaryCardsPath,
    Form(CodeCommand::Replace): Form<CodeCommand>,
) -> Outcome {
    let account = teacher.account.id;
    let replace = move |db: &Db| -> Outcome<String> {
        let class = class_to_change(db, account, path.class)?;
        Ok(db.replace_class_code(class.id, secrets::class_code)?)
    };
    teacher.visitor.app.store.run(replace).await?;
    go_to(&path)
}
