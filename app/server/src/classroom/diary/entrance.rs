//! The way in, by the class's code and a card, and the ways out: to a desk, or away.

use axum::http::StatusCode;
use i18n::message;
use live::{Class, ClassId, PupilId};
use pages::cabinet::{
    self,
    diary::{
        self,
        commands::{CardForm, DiaryCommand, Opening},
    },
    paths::{CodeBoxPath, DiaryPath, JoinPath},
};
use store::Db;

use super::{overview, session};
use crate::{
    classroom::joining::guess,
    forms::Form,
    refusal::{Outcome, Refusal},
    secrets::only_digits,
    visitor::{Visitor, go_to},
};

pub(super) async fn command(visitor: Visitor, Form(command): Form<DiaryCommand>) -> Outcome {
    match command {
        DiaryCommand::Enter(form) => enter(visitor, form).await,
        DiaryCommand::Open(opening) => open(visitor, opening).await,
        DiaryCommand::Leave(leaving) => {
            let code = only_digits(&leaving.code);
            let onward = if code.is_empty() {
                go_to(&CodeBoxPath)
            } else {
                go_to(&JoinPath { code })
            };
            session::close(&visitor, onward?).await
        }
    }
}

fn class_with_code(db: &Db, code: &str) -> Outcome<Class> {
    let unknown = Refusal::new(StatusCode::NOT_FOUND, message!("diary-unknown-code"));
    let id = db.class_with_code(code)?.ok_or(unknown)?;
    let class = db.class(id)?.ok_or(unknown)?;
    if class.deleted.is_some() {
        return Err(Refusal::new(
            StatusCode::GONE,
            message!("join-class-deleted"),
        ));
    }
    if class.is_archived {
        return Err(Refusal::new(StatusCode::GONE, message!("diary-archived")));
    }
    Ok(class)
}

/// At a shared computer the class's code never leads to the last child's page.
pub(in crate::classroom) async fn ask_for_card(visitor: Visitor, code: String) -> Outcome {
    let typed = code.clone();
    match guess(&visitor, move |db| class_with_code(db, &typed)).await {
        Ok(class) => {
            let visit = session::current_visit(&visitor).await?;
            let is_known =
                visit.is_some_and(|visit| visit.class.id == class.id && visit.ends.is_none());
            if is_known && visitor.post.is_none() {
                return go_to(&DiaryPath);
            }
            visitor
                .page(move |site| diary::card_form(site, &class, &code))
                .await
        }
        Err(refusal) => {
            let why = Some(refusal.message);
            let visitor = visitor.refused(refusal);
            visitor
                .page(move |site| cabinet::pupil::code_box(site, &code, why))
                .await
        }
    }
}

struct CardHolder {
    class: ClassId,
    pupil: PupilId,
}

fn card_holder(db: &Db, code: &str, card: &str) -> Outcome<CardHolder> {
    let class = class_with_code(db, code)?.id;
    let no_card = Refusal::new(StatusCode::UNAUTHORIZED, message!("join-no-card"));
    let pupil = db.pupil_with_card(class, card)?.ok_or(no_card)?;
    if pupil.is_removed {
        return Err(Refusal::new(
            StatusCode::FORBIDDEN,
            message!("join-removed"),
        ));
    }
    let pupil = pupil.id;
    Ok(CardHolder { class, pupil })
}

async fn enter(visitor: Visitor, form: CardForm) -> Outcome {
    let code = only_digits(&form.code);
    let card = only_digits(&form.card);
    let typed = code.clone();
    match guess(&visitor, move |db| card_holder(db, &typed, &card)).await {
        Ok(CardHolder { class, pupil }) => {
            session::open(&visitor, class, pupil, form.is_own_device()).await
        }
        Err(refusal) => ask_for_card(visitor.refused(refusal), code).await,
    }
}

async fn open(visitor: Visitor, opening: Opening) -> Outcome {
    let visit = session::current_visit(&visitor).await?;
    let Some(visit) = visit.filter(|visit| visit.pupil.id == opening.pupil) else {
        return go_to(&DiaryPath);
    };
    match session::open_desk(&visitor, visit, opening.work).await {
        Err(refusal) if refusal.leaves_the_form() => overview::home(visitor.refused(refusal)).await,
        outcome => outcome,
    }
}
