//! How a pupil gets to a desk: a code, then the number on a card.

use std::time::Duration;

use axum::{http::StatusCode, response::Redirect};
use axum_extra::routing::TypedPath;
use i18n::message;
use live::{CannotShare, Millis, Participation, PupilId, Sharer, Work, WorkKind, may_share};
use pages::{
    Site,
    cabinet::{
        self,
        commands::{CodeQuery, JoinAction, JoinForm},
        paths::{CodeBoxPath, JoinPath},
    },
};
use store::Db;
use tokio::time::sleep;

use super::{
    desk_view::{CurrentDesk, current_desk},
    diary,
    pupil::{COOKIE, PupilSession, work_with_code},
};
use crate::{
    forms::{Form, Query},
    hub::Topic,
    refusal::{Outcome, Refusal},
    secrets::{self, CLASS_CODE_DIGITS, LONGEST_TYPED_CODE, WORK_CODE_DIGITS, only_digits},
    throttle::Limit,
    visitor::{CookieName, Visitor, go_to},
};

const NOT_SET_TO_HIM: Refusal = Refusal::new(StatusCode::FORBIDDEN, message!("join-not-set"));
pub(super) const SESSION_LIFETIME: Millis = 12 * 3_600_000;
/// A whole school is one address. After 100 wrong codes in a burst every try waits,
/// but none is refused.
const WRONG_CODES: Limit = Limit {
    cost: Duration::from_millis(200),
    free: Duration::from_secs(20),
};
/// Wrong codes go on being counted for a minute past the limit, and no further.
const WRONG_CODES_COUNTED: Limit = Limit {
    cost: WRONG_CODES.cost,
    free: Duration::from_secs(80),
};
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const PAUSE_AFTER_A_MISS: Duration = Duration::from_millis(400);

pub(super) async fn code_box(visitor: Visitor, Query(query): Query<CodeQuery>) -> Outcome {
    let typed: String = query.kod.chars().take(LONGEST_TYPED_CODE).collect();
    let code = only_digits(&typed);
    if matches!(code.len(), WORK_CODE_DIGITS | CLASS_CODE_DIGITS) {
        return go_to(&JoinPath { code });
    }
    let why = if typed.is_empty() {
        None
    } else {
        Some(message!("join-six-digits"))
    };
    if why.is_none() && diary::current_visit(&visitor).await?.is_some() {
        return visitor.page(cabinet::pupil::code_box_beside_diary).await;
    }
    visitor
        .page(move |site| cabinet::pupil::code_box(site, &typed, why))
        .await
}

/// The desk for a pupil who is signed in, and the form for a card for anyone else.
pub(super) async fn page(visitor: Visitor, path: JoinPath) -> Outcome {
    if only_digits(&path.code).len() == CLASS_CODE_DIGITS {
        return diary::ask_for_card(visitor, only_digits(&path.code)).await;
    }
    let session = PupilSession::new(&visitor, path.code.clone(), None);
    let outcome = current_desk(&visitor.app, &session).await;
    match outcome {
        Ok(CurrentDesk {
            pupil,
            desk,
            around,
            ..
        }) => {
            let visit = diary::current_visit(&visitor).await?;
            visitor
                .page(move |site| cabinet::pupil::desk(site, &path, pupil, desk, &around, visit))
                .await
        }
        Err(refusal) if refusal.is_ours() => Err(refusal),
        Err(_) => ask_for_card(visitor, path).await,
    }
}

/// If the code itself is wrong, asks for that instead.
async fn ask_for_card(visitor: Visitor, path: JoinPath) -> Outcome {
    let code = path.code.clone();
    let now = visitor.now;
    let outcome = guess(&visitor, move |db| work_with_code(db, &code, now)).await;
    match outcome {
        Ok(found) => {
            let may_share = found.work.state.kind() != WorkKind::Test;
            if let Some(visit) = diary::visit_for(&visitor, &found.work).await? {
                let view = move |site: &Site| {
                    cabinet::diary::recognised(site, &visit, &path, &found.work, may_share)
                };
                return visitor.page(view).await;
            }
            let title = found.work.title;
            visitor
                .page(move |site| cabinet::pupil::card_form(site, &path, &title, may_share))
                .await
        }
        Err(refusal) => {
            let typed = only_digits(&path.code);
            let why = Some(refusal.message);
            let visitor = visitor.refused(refusal);
            visitor
                .page(move |site| cabinet::pupil::code_box(site, &typed, why))
                .await
        }
    }
}

pub(super) async fn command(
    visitor: Visitor,
    path: JoinPath,
    Form(form): Form<JoinForm>,
) -> Outcome {
    let path = JoinPath {
        code: only_digits(&path.code),
    };
    match form.action {
        JoinAction::Enter => enter(visitor, path, form).await,
        JoinAction::Leave => {
            let address = path.to_string();
            let onward = Redirect::to(CodeBoxPath::PATH);
            let signed_out = visitor.sign_out(cookie(&address), onward).await?;
            diary::close(&visitor, signed_out).await
        }
    }
}

async fn enter(visitor: Visitor, path: JoinPath, form: JoinForm) -> Outcome {
    let code = path.code.clone();
    let now = visitor.now;
    let outcome = guess(&visitor, move |db| admit(db, &code, &form, now)).await;
    match outcome {
        Ok(admitted) => sign_in(&visitor, &admitted.work, admitted.author).await,
        Err(refusal) => ask_for_card(visitor.refused(refusal), path).await,
    }
}

/// Runs a job that tests a code or a card.
/// Right ones wait too, or the wait itself would tell them apart.
pub(super) async fn guess<T: Send + 'static>(
    visitor: &Visitor,
    job: impl FnOnce(&Db) -> Outcome<T> + Send + 'static,
) -> Outcome<T> {
    let throttle = &visitor.app.throttle;
    let key = (CodeBoxPath::PATH, visitor.address);
    let wait = throttle.wait(key, WRONG_CODES).min(LONGEST_WAIT);
    if !wait.is_zero() {
        sleep(wait).await;
    }
    let outcome = visitor.app.store.run(job).await;
    let is_miss = matches!(&outcome, Err(refusal) if !refusal.is_ours());
    if is_miss {
        throttle.admit(key, WRONG_CODES_COUNTED);
        sleep(PAUSE_AFTER_A_MISS).await;
    }
    outcome
}

struct Admitted {
    work: Work,
    /// The pupil whose answers the desk goes on with.
    author: PupilId,
}

fn admit(db: &Db, code: &str, form: &JoinForm, now: Millis) -> Outcome<Admitted> {
    let work = work_with_code(db, code, now)?.work;
    let mut first = holder_of_card(db, &work, &only_digits(&form.card))?;
    if first.joined.is_none() {
        first.joined = Some(now);
    }
    db.save_participation(work.id, &first)?;
    let author = first.author();
    let second_card = only_digits(&form.second);
    if !second_card.is_empty() {
        let second = holder_of_card(db, &work, &second_card)?;
        if second.author() != author {
            share_computer(db, &work, second, author, now)?;
        }
    }
    Ok(Admitted { work, author })
}

/// Returns the pupil whose answers the desk goes on with.
pub(super) fn admit_alone(db: &Db, code: &str, card: &str, now: Millis) -> Outcome<PupilId> {
    let form = JoinForm {
        card: card.into(),
        ..JoinForm::default()
    };
    Ok(admit(db, code, &form, now)?.author)
}

fn holder_of_card(db: &Db, work: &Work, card: &str) -> Outcome<Participation> {
    let Some(pupil) = db.pupil_with_card(work.class, card)? else {
        return Err(Refusal::new(
            StatusCode::UNAUTHORIZED,
            message!("join-no-card"),
        ));
    };
    if pupil.is_removed {
        return Err(Refusal::new(
            StatusCode::FORBIDDEN,
            message!("join-removed"),
        ));
    }
    if !work.state.assignment.is_set_to(pupil.id) {
        return Err(NOT_SET_TO_HIM);
    }
    Ok(db.participation(work.id, pupil.id)?)
}

fn sharer(db: &Db, work: &Work, pupil: PupilId) -> Outcome<Sharer> {
    let is_second = db.participation(work.id, pupil)?.shares_with.is_some();
    Ok(Sharer {
        pupil,
        attempts: db.attempts_of(work.id, pupil)?,
        has_partner: is_second || !db.names_sharing(work.id, pupil)?.is_empty(),
    })
}

/// Lets the author's answers count for a second pupil.
fn share_computer(
    db: &Db,
    work: &Work,
    mut second: Participation,
    author: PupilId,
    now: Millis,
) -> Outcome<()> {
    let first = sharer(db, work, author)?;
    if let Err(cause) = may_share(&work.state, &first, &sharer(db, work, second.pupil)?) {
        let why = match cause {
            CannotShare::SecondHasBegun => message!("join-already-working"),
            CannotShare::FirstHasAnswered => message!("join-first-has-answered"),
            CannotShare::OtherTasks => message!("join-other-tasks"),
            CannotShare::InATest => message!("join-test-alone"),
        };
        return Err(Refusal::new(StatusCode::CONFLICT, why));
    }
    db.sign_out_pupil(work.id, second.pupil)?;
    second.joined = Some(now);
    second.shares_with = Some(author);
    second.game = None;
    Ok(db.save_participation(work.id, &second)?)
}

/// A pupil's cookie opens one work's address and nothing else.
pub(super) fn cookie(address: &str) -> CookieName<'_> {
    CookieName {
        name: COOKIE,
        path: address,
    }
}

/// Opens a session, and sends the browser to the desk.
pub(super) async fn sign_in(visitor: &Visitor, work: &Work, pupil: PupilId) -> Outcome {
    if !work.state.assignment.is_set_to(pupil) {
        return Err(NOT_SET_TO_HIM);
    }
    open_session(visitor, work, pupil).await
}

/// The same for the teacher's trial pupil, to whom nothing is set.
pub(super) async fn open_session(visitor: &Visitor, work: &Work, pupil: PupilId) -> Outcome {
    let code = work.code.clone().ok_or(Refusal::MISSING)?;
    let address = JoinPath { code }.to_string();
    let token = secrets::token();
    let session = secrets::digest(&token);
    let expires = visitor.now + SESSION_LIFETIME;
    let work = work.id;
    let app = &visitor.app;
    app.store
        .run(move |db| db.sign_in_pupil(&session, work, pupil, expires))
        .await?;
    app.hub.announce(Topic::Desk(work, pupil));
    let onward = Redirect::to(&address);
    Ok(visitor.with_cookie(cookie(&address), &token, SESSION_LIFETIME, onward))
}
