//! Becoming a teacher here, signing in, and the list of classes.

use axum::{http::StatusCode, response::Redirect};
use axum_extra::routing::TypedPath;
use i18n::message;
use live::ClassId;
use pages::cabinet::{
    account::{self, Entrance, Home},
    commands::{CabinetCommand, ClassSettings, CodeQuery, EntranceAction, EntranceForm},
    paths::{CabinetPath, ClassPath},
};
use store::{Db, Role};

use super::{Teacher, class_commands::CheckedSettings};
use crate::{
    accounts::{Credentials, cookie},
    forms::{self, Form, Query},
    refusal::{Outcome, Refusal},
    secrets::{digest, only_digits},
    visitor::{Visitor, go_to},
};

/// The owner's setting that lets other teachers register.
const REGISTRATION: &str = "teacher_registration";
const LONGEST_NAME: usize = 60;
const MOST_CLASSES: usize = 200;

fn is_registration_open(db: &Db) -> store::Result<bool> {
    Ok(db.setting(REGISTRATION)? == Some(true))
}

pub(super) async fn home(visitor: Visitor, Query(query): Query<CodeQuery>) -> Outcome {
    match visitor.account(Role::Teacher).await? {
        Some(account) => list_of_classes(Teacher::new(visitor, account, CabinetPath::PATH)).await,
        None => entrance(visitor, query.kod).await,
    }
}

async fn entrance(visitor: Visitor, first_code: String) -> Outcome {
    let load = move |db: &Db| -> Outcome<Entrance> {
        Ok(Entrance {
            has_owner: db.has_owner()?,
            is_registration_open: is_registration_open(db)?,
            first_code,
        })
    };
    let entrance = visitor.app.store.read(load).await?;
    visitor
        .page(move |site| account::entrance(site, &entrance))
        .await
}

async fn list_of_classes(Teacher { visitor, account }: Teacher) -> Outcome {
    let now = visitor.now;
    let copies = visitor.app.store.copies().dates();
    let load = move |db: &Db| -> Outcome<Home> {
        Ok(Home {
            classes: db.classes(account.id)?,
            copies,
            teacher: account.name,
            is_owner: account.is_owner,
            is_registration_open: is_registration_open(db)?,
            now,
        })
    };
    let home = visitor.app.store.read(load).await?;
    visitor.page(move |site| account::home(site, &home)).await
}

pub(super) async fn enter(visitor: Visitor, Form(form): Form<EntranceForm>) -> Outcome {
    match try_to_enter(&visitor, form).await {
        Err(refusal) => entrance(visitor.refused(refusal), String::new()).await,
        entered => entered,
    }
}

async fn try_to_enter(visitor: &Visitor, form: EntranceForm) -> Outcome {
    let role = Role::Teacher;
    let name = forms::name(&form.name, LONGEST_NAME)?;
    let Credentials {
        account,
        recovery_code,
    } = match form.action {
        EntranceAction::SignIn => {
            let account = visitor.check_password(role, &name, &form.password).await?;
            let onward = Redirect::to(CabinetPath::PATH);
            return visitor.sign_in(role, account.id, onward).await;
        }
        EntranceAction::Recover => {
            visitor
                .recover(role, &name, &form.code, form.password)
                .await?
        }
        EntranceAction::Register => {
            let knows_code = is_first_code(visitor, &form.code);
            let is_allowed = move |db: &Db| may_register(db, knows_code);
            visitor
                .register(role, name.clone(), form.password, is_allowed)
                .await?
        }
    };
    let page = visitor
        .page(move |site| account::recovery_code(site, &name, &recovery_code))
        .await?;
    visitor.sign_in(role, account, page).await
}

/// Digests are compared, so that the time it takes tells nothing of the code.
fn is_first_code(visitor: &Visitor, typed: &str) -> bool {
    digest(only_digits(typed)) == digest(only_digits(&visitor.app.first_code))
}

fn may_register(db: &Db, knows_first_code: bool) -> Outcome<()> {
    let has_owner = db.has_owner()?;
    if !has_owner && !knows_first_code {
        return Err(Refusal::new(
            StatusCode::FORBIDDEN,
            message!("account-wrong-first-code"),
        ));
    }
    if has_owner && !is_registration_open(db)? {
        return Err(Refusal::new(
            StatusCode::FORBIDDEN,
            message!("account-closed"),
        ));
    }
    Ok(())
}

pub(super) async fn command(teacher: Teacher, Form(command): Form<CabinetCommand>) -> Outcome {
    let outcome = match command {
        CabinetCommand::CreateClass(settings) => create_class(&teacher, &settings).await,
        CabinetCommand::OpenRegistration => set_registration(&teacher, true).await,
        CabinetCommand::CloseRegistration => set_registration(&teacher, false).await,
        CabinetCommand::SignOut => {
            let onward = Redirect::to(CabinetPath::PATH);
            teacher
                .visitor
                .sign_out(cookie(Role::Teacher), onward)
                .await
        }
    };
    match outcome {
        Err(refusal) if refusal.leaves_the_form() => {
            list_of_classes(teacher.refused(refusal)).await
        }
        outcome => outcome,
    }
}

async fn create_class(teacher: &Teacher, settings: &ClassSettings) -> Outcome {
    let app = &teacher.visitor.app;
    let CheckedSettings { name, zone } = CheckedSettings::new(settings)?;
    let account = teacher.account.id;
    let secret = app.chance.number() as i64;
    let add = move |db: &Db| -> Outcome<ClassId> {
        if db.classes(account)?.len() >= MOST_CLASSES {
            return Err(Refusal::bad(message!("problem-many-classes")));
        }
        Ok(db.add_class(account, &name, secret, zone)?)
    };
    let class = app.store.run(add).await?;
    go_to(&ClassPath { class })
}

async fn set_registration(teacher: &Teacher, is_open: bool) -> Outcome {
    if !teacher.account.is_owner {
        return Err(Refusal::BAD_FORM);
    }
    let store = &teacher.visitor.app.store;
    store
        .run(move |db| db.set_setting(REGISTRATION, is_open))
        .await?;
    go_to(&CabinetPath)
}
