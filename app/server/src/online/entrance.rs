//! Signing in as a player, and becoming one.

use std::time::Duration;

use axum::{http::StatusCode, response::Redirect};
use book::paths::ONLINE;
use i18n::message;
use live::{RESERVED_NICKNAMES, is_valid_nickname};
use pages::{
    cabinet::commands::{EntranceAction, EntranceForm},
    online,
};
use store::{Db, Role};

use super::{read_switches, switches};
use crate::{
    accounts::{Credentials, TOO_MANY, name_key},
    forms::{self, Form},
    refusal::{Outcome, Refusal},
    throttle::Limit,
    visitor::Visitor,
};

const LONGEST_TYPED_NAME: usize = 60;
/// For one address, which may be a whole school: 500 accounts at once, then one a minute.
const SIGN_UPS: Limit = Limit {
    cost: Duration::from_secs(60),
    free: Duration::from_secs(30_000),
};

pub(super) const NAME_TAKEN: Refusal =
    Refusal::new(StatusCode::CONFLICT, message!("account-taken"));
const NO_SIGN_UP: Refusal = Refusal::new(StatusCode::FORBIDDEN, message!("online-no-sign-up"));

pub(super) fn nickname(typed: &str) -> Outcome<String> {
    let name = roster::tidy(typed);
    if !is_valid_nickname(&name) {
        return Err(Refusal::bad(message!("online-bad-nickname")));
    }
    let key = name_key(&name);
    if RESERVED_NICKNAMES.iter().any(|word| name_key(word) == key) {
        return Err(NAME_TAKEN);
    }
    Ok(name)
}

pub(super) async fn page(visitor: Visitor) -> Outcome {
    let has_sign_up = switches(&visitor.app).await?.has_sign_up;
    visitor
        .page(move |site| online::entrance(site, has_sign_up))
        .await
}

pub(super) async fn enter(visitor: Visitor, Form(form): Form<EntranceForm>) -> Outcome {
    match try_to_enter(&visitor, form).await {
        Err(refusal) if refusal.leaves_the_form() => page(visitor.refused(refusal)).await,
        outcome => outcome,
    }
}

async fn try_to_enter(visitor: &Visitor, form: EntranceForm) -> Outcome {
    let name = forms::name(&form.name, LONGEST_TYPED_NAME)?;
    match form.action {
        EntranceAction::SignIn => {
            let account = visitor
                .check_password(Role::Player, &name, &form.password)
                .await?;
            visitor
                .sign_in(Role::Player, account.id, Redirect::to(ONLINE))
                .await
        }
        EntranceAction::Register => {
            let credentials = sign_up(visitor, nickname(&name)?, form.password).await?;
            show_recovery_code(visitor, name, credentials).await
        }
        EntranceAction::Recover => {
            let credentials = visitor
                .recover(Role::Player, &name, &form.code, form.password)
                .await?;
            show_recovery_code(visitor, name, credentials).await
        }
    }
}

async fn sign_up(visitor: &Visitor, name: String, password: String) -> Outcome<Credentials> {
    let throttle = &visitor.app.throttle;
    let key = ("sign-ups", visitor.address);
    if !throttle.admit(key, SIGN_UPS) {
        return Err(TOO_MANY);
    }
    let app = visitor.app.clone();
    let is_allowed = move |db: &Db| -> Outcome<()> {
        if read_switches(&app, db)?.has_sign_up {
            Ok(())
        } else {
            Err(NO_SIGN_UP)
        }
    };
    let registered = visitor
        .register(Role::Player, name, password, is_allowed)
        .await;
    if registered.is_err() {
        throttle.forgive(key, SIGN_UPS);
    }
    registered
}

/// Signs the player in, too.
async fn show_recovery_code(visitor: &Visitor, name: String, credentials: Credentials) -> Outcome {
    let code = credentials.recovery_code;
    let page = visitor
        .page(move |site| online::recovery_code(site, &name, &code))
        .await?;
    visitor
        .sign_in(Role::Player, credentials.account, page)
        .await
}
