//! Who is at a pupil's own page, and how he comes and goes.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{StatusCode, request::Parts},
    response::{IntoResponse, Redirect, Response},
};
use axum_extra::routing::TypedPath;
use i18n::message;
use live::{ClassId, Millis, PupilId, Work, WorkId};
use pages::cabinet::{
    diary::Visit,
    paths::{CodeBoxPath, DeskPath, DiaryPath, JoinPath},
};
use store::{Db, DiarySession, OpenDesk};

use crate::{
    app::App,
    classroom::joining,
    hub::Topic,
    refusal::{Outcome, Refusal},
    secrets,
    visitor::{CookieName, Visitor},
};

/// It comes with requests to desks too, so that they can lead back to the page and close it.
const COOKIE: CookieName = CookieName {
    name: "diary",
    path: CodeBoxPath::PATH,
};
const ENDED: Refusal = Refusal::new(StatusCode::GONE, message!("join-no-work"));
const ON_OWN_DEVICE: Millis = 180 * 24 * 3_600_000;
/// Counted anew from each work that he opens.
const ON_SHARED_DEVICE: Millis = 60 * 60_000;

/// A pupil who is signed in to his page. Anyone else is sent to its entrance.
pub(super) struct Diarist {
    pub(super) visitor: Visitor,
    pub(super) visit: Visit,
}

impl FromRequestParts<Arc<App>> for Diarist {
    type Rejection = Response;

    async fn from_request_parts(request: &mut Parts, app: &Arc<App>) -> Result<Self, Response> {
        let Ok(visitor) = Visitor::from_request_parts(request, app).await;
        match current_visit(&visitor).await {
            Ok(Some(visit)) => Ok(Self { visitor, visit }),
            Ok(None) => Err(Redirect::to(DiaryPath::PATH).into_response()),
            Err(refusal) => Err(refusal.into_response()),
        }
    }
}

pub(in crate::classroom) async fn current_visit(visitor: &Visitor) -> Outcome<Option<Visit>> {
    if visitor.cookie(COOKIE.name).is_none() {
        return Ok(None);
    }
    let token = visitor.session(COOKIE.name);
    let now = visitor.now;
    let store = &visitor.app.store;
    store.read(move |db| visit(db, &token, now)).await
}

/// That of a pupil who needs no card for this work. One who has just typed a card is not meant.
pub(in crate::classroom) async fn visit_for(
    visitor: &Visitor,
    work: &Work,
) -> Outcome<Option<Visit>> {
    let visit = current_visit(visitor).await?;
    Ok(visit.filter(|visit| visitor.post.is_none() && is_his(work, visit)))
}

fn is_his(work: &Work, visit: &Visit) -> bool {
    work.class == visit.class.id && work.state.assignment.is_set_to(visit.pupil.id)
}

fn visit(db: &Db, token: &[u8], now: Millis) -> Outcome<Option<Visit>> {
    let Some(session) = db.diary_session(token, now)? else {
        return Ok(None);
    };
    let Some(class) = db.class(session.class)? else {
        return Ok(None);
    };
    let desks = db.desks_of_diary(token)?.into_iter().map(|desk| DeskPath {
        code: desk.code,
        pupil: desk.author,
    });
    Ok(Some(Visit {
        pupil: db.pupil(class.id, session.pupil)?.ok_or(Refusal::MISSING)?,
        class,
        desks: desks.collect(),
        ends: (!session.is_own_device).then_some(session.expires),
        now,
    }))
}

/// Whoever was at the page in this browser before is signed out.
pub(super) async fn open(
    visitor: &Visitor,
    class: ClassId,
    pupil: PupilId,
    is_own_device: bool,
) -> Outcome {
    let onward = end_sessions(visitor, Redirect::to(DiaryPath::PATH).into_response()).await?;
    let lifetime = if is_own_device {
        ON_OWN_DEVICE
    } else {
        ON_SHARED_DEVICE
    };
    let session = DiarySession {
        class,
        pupil,
        is_own_device,
        expires: visitor.now + lifetime,
    };
    let token = secrets::token();
    let digest = secrets::digest(&token);
    let save = move |db: &Db| db.save_diary_session(&digest, session);
    visitor.app.store.run(save).await?;
    if is_own_device {
        Ok(visitor.with_cookie(COOKIE, &token, lifetime, onward))
    } else {
        Ok(visitor.with_passing_cookie(COOKIE, &token, onward))
    }
}

/// Signs this browser out of the page, if it is in, and out of its pupil's desks.
pub(in crate::classroom) async fn close(visitor: &Visitor, response: Response) -> Outcome {
    if visitor.cookie(COOKIE.name).is_none() {
        return Ok(response);
    }
    let response = end_sessions(visitor, response).await?;
    Ok(visitor.with_cookie(COOKIE, "", 0, response))
}

/// A desk that he joined by its code has a cookie that is not sent here. So the browser is told to
/// forget that of every desk of his, which leaves his other devices signed in.
async fn end_sessions(visitor: &Visitor, mut response: Response) -> Outcome {
    let token = visitor.session(COOKIE.name);
    let sign_out = move |db: &Db| -> Outcome<Vec<OpenDesk>> {
        let desks = db.desks_of_diary(&token)?;
        db.sign_out_of_diary(&token)?;
        Ok(desks)
    };
    for desk in visitor.app.store.run(sign_out).await? {
        visitor
            .app
            .hub
            .announce(Topic::Desk(desk.work, desk.author));
        let address = JoinPath { code: desk.code }.to_string();
        response = visitor.with_cookie(joining::cookie(&address), "", 0, response);
    }
    Ok(response)
}

/// Admits him as his card would, with a session that leaving the page ends.
pub(super) async fn open_desk(visitor: &Visitor, visit: Visit, work: WorkId) -> Outcome {
    let diary = visitor.session(COOKIE.name);
    let token = secrets::token();
    let digest = secrets::digest(&token);
    let is_shared = visit.ends.is_some();
    let admit = move |db: &Db| seat(db, &visit, work, &diary, &digest);
    let desk = visitor.app.store.run(admit).await?;
    visitor.app.hub.announce(Topic::Desk(work, desk.author));
    let address = JoinPath { code: desk.code }.to_string();
    let cookie = joining::cookie(&address);
    let onward = Redirect::to(&address);
    if is_shared {
        Ok(visitor.with_passing_cookie(cookie, &token, onward))
    } else {
        Ok(visitor.with_cookie(cookie, &token, joining::SESSION_LIFETIME, onward))
    }
}

fn seat(db: &Db, visit: &Visit, work: WorkId, diary: &[u8], desk: &[u8]) -> Outcome<OpenDesk> {
    let now = visit.now;
    let mut session = db.diary_session(diary, now)?.ok_or(Refusal::SIGNED_OUT)?;
    let found = db.work(work)?.filter(|found| is_his(found, visit));
    let code = found.ok_or(Refusal::MISSING)?.code.ok_or(ENDED)?;
    let author = joining::admit_alone(db, &code, &visit.pupil.card, now)?;
    db.sign_in_pupil(desk, work, author, now + joining::SESSION_LIFETIME)?;
    db.tie_desk_to_diary(desk, diary)?;
    session.expires = session.expires.max(now + ON_SHARED_DEVICE);
    db.save_diary_session(diary, session)?;
    Ok(OpenDesk { work, code, author })
}
