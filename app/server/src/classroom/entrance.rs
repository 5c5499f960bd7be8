//! Becoming a teacher here, signing in, and the list of classes.

use axum::{Form, extract::Query, http::StatusCode, response::Redirect};
use book::paths::CABINET;
use pages::cabinet::{
    account::{self, Entrance},
    class_path,
};
use store::{Db, Role};

use super::{Teacher, classes::zone};
use crate::{
    accounts::cookie,
    problem::{Outcome, Problem},
    secrets::{self, only_digits},
    visitor::{Fields, Visitor, go_to},
};

const REGISTRATION: &str = "teacher_registration";
const MOST_CLASSES: usize = 200;

fn is_open(db: &Db) -> store::Result<bool> {
    Ok(db.setting(REGISTRATION)? == Some(true))
}

async fn entrance(visitor: &Visitor, status: StatusCode, typed: Entrance) -> Outcome {
    let (has_owner, is_open) = visitor
        .app
        .store
        .run(|db| Ok::<_, Problem>((db.has_owner()?, is_open(db)?)))
        .await?;
    visitor
        .page_with(status, move |site| {
            account::entrance(
                site,
                &Entrance {
                    has_owner,
                    is_open,
                    ..typed
                },
            )
        })
        .await
}

pub(super) async fn home(visitor: Visitor, Query(query): Query<Fields>) -> Outcome {
    let Some(teacher) = visitor.account(Role::Teacher).await? else {
        return entrance(
            &visitor,
            StatusCode::OK,
            Entrance {
                code: query.text("kod").into(),
                ..Entrance::default()
            },
        )
        .await;
    };
    let (classes, is_open) = visitor
        .app
        .store
        .run(move |db| Ok::<_, Problem>((db.classes(teacher.id)?, is_open(db)?)))
        .await?;
    let now = visitor.now;
    visitor
        .page(move |site| {
            account::home(
                site,
                &teacher.name,
                &classes,
                teacher.is_owner.then_some(is_open),
                now,
            )
        })
        .await
}

pub(super) async fn enter(visitor: Visitor, Form(form): Form<Fields>) -> Outcome {
    match try_to_enter(&visitor, &form).await {
        Err(Problem(status, id)) => {
            let typed = Entrance {
                name: form.text("name").into(),
                code: form.text("code").into(),
                complaint: Some(id),
                ..Entrance::default()
            };
            entrance(&visitor, status, typed).await
        }
        entered => entered,
    }
}

async fn try_to_enter(visitor: &Visitor, form: &Fields) -> Outcome {
    let (name, password, code) = (
        form.name(60)?,
        form.text("password").to_string(),
        form.text("code"),
    );
    let (id, recovery_code) = match form.text("action") {
        "recover" => {
            visitor
                .recover(Role::Teacher, &name, code, password)
                .await?
        }
        "register" => {
            let knows_code = secrets::digest(&only_digits(code))
                == secrets::digest(&only_digits(&visitor.app.first_code));
            let is_allowed = move |db: &Db| match db.has_owner()? {
                false if !knows_code => {
                    Err(Problem(StatusCode::FORBIDDEN, "account-wrong-first-code"))
                }
                true if !is_open(db)? => Err(Problem(StatusCode::FORBIDDEN, "account-closed")),
                _ => Ok(()),
            };
            visitor
                .register(Role::Teacher, name.clone(), password, is_allowed)
                .await?
        }
        _ => {
            return visitor
                .signed_in(
                    Role::Teacher,
                    visitor
                        .check_password(Role::Teacher, &name, &password)
                        .await?
                        .id,
                    Redirect::to(CABINET),
                )
                .await;
        }
    };
    visitor
        .signed_in(
            Role::Teacher,
            id,
            visitor
                .page(move |site| account::recovery_code(site, &name, &recovery_code))
                .await?,
        )
        .await
}

pub(super) async fn command(
    Teacher { visitor, account }: Teacher,
    Form(form): Form<Fields>,
) -> Outcome {
    let store = &visitor.app.store;
    match form.text("action") {
        "sign_out" => {
            visitor
                .signed_out(cookie(Role::Teacher), Redirect::to(CABINET))
                .await
        }
        "create" => {
            let (name, zone) = (form.name(40)?, zone(&form)?);
            let add = move |db: &Db| match db.classes(account.id)?.len() {
                MOST_CLASSES.. => Err(Problem::bad("problem-many-classes")),
                _ => Ok(db.add_class(account.id, &name, secrets::random() as i64, zone)?),
            };
            go_to(&class_path(store.run(add).await?))
        }
        action @ ("open_registration" | "close_registration") if account.is_owner => {
            let opens = action == "open_registration";
            store
                .run(move |db| db.set_setting(REGISTRATION, opens))
                .await?;
            go_to(CABINET)
        }
        _ => Err(Problem::BAD_FORM),
    }
}
