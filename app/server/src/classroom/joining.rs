//! How a pupil gets to a desk: a code, then the number on a card.

use std::time::Duration;

use axum::{
    Form,
    extract::{Path, Query},
    http::StatusCode,
    response::Redirect,
};
use book::paths::JOIN;
use live::{Class, Id, Millis, Take, Work};
use pages::cabinet::pupil;
use store::Db;

use super::desk::Sitting;
use crate::{
    hub::Topic,
    problem::{Outcome, Problem},
    secrets::{self, only_digits},
    throttle::Limit,
    visitor::{Fields, Visitor, go_to},
};

pub(super) const COOKIE: &str = "pupil";
const SITTING: Millis = 12 * 3_600_000;
/// A whole school is one address. After 100 wrong codes in a burst every try waits, but none is refused.
const WRONG_CODES: Limit = Limit {
    cost: 200,
    free: 20_000,
};
const LONGEST_WAIT: Duration = Duration::from_secs(3);
const PAUSE_AFTER_A_MISS: Duration = Duration::from_millis(400);

pub(super) fn open_work(db: &Db, code: &str) -> Outcome<(Class, Work)> {
    let work = db
        .work_with_code(code)?
        .ok_or(Problem(StatusCode::NOT_FOUND, "join-no-work"))?;
    Ok((
        db.class(work.class_id)?
            .filter(|class| class.deleted.is_none())
            .ok_or(Problem(StatusCode::GONE, "join-class-deleted"))?,
        work,
    ))
}

/// Runs a job that tests a code or a card. Right ones wait too, or the wait itself would tell them apart.
async fn guess<T: Send + 'static>(
    visitor: &Visitor,
    job: impl FnOnce(&Db) -> Outcome<T> + Send + 'static,
) -> Outcome<T> {
    let (key, throttle) = ((JOIN, visitor.address), &visitor.app.throttle);
    let wait = throttle
        .wait(key, WRONG_CODES, visitor.now)
        .min(LONGEST_WAIT);
    if !wait.is_zero() {
        tokio::time::sleep(wait).await;
    }
    let outcome = visitor.app.store.run(job).await;
    if outcome
        .as_ref()
        .is_err_and(|problem| problem.0.is_client_error())
    {
        throttle.admit(
            key,
            Limit {
                free: WRONG_CODES.free + 60_000,
                ..WRONG_CODES
            },
            visitor.now,
        );
        tokio::time::sleep(PAUSE_AFTER_A_MISS).await;
    }
    outcome
}

pub(super) async fn code_box(visitor: Visitor, Query(query): Query<Fields>) -> Outcome {
    let typed: String = query.text("kod").chars().take(40).collect();
    match only_digits(&typed) {
        code if code.len() == 6 => go_to(&format!("{JOIN}/{code}")),
        _ => {
            visitor
                .page(move |site| {
                    pupil::join(
                        site,
                        &typed,
                        (!typed.is_empty()).then_some("join-six-digits"),
                    )
                })
                .await
        }
    }
}

async fn ask_for_card(visitor: &Visitor, code: String, problem: Option<Problem>) -> Outcome {
    let (named, status, why) = (
        code.clone(),
        problem.map_or(StatusCode::OK, |problem| problem.0),
        problem.map(|problem| problem.1),
    );
    match guess(visitor, move |db| open_work(db, &named)).await {
        Ok((_, work)) => {
            visitor
                .page_with(status, move |site| {
                    pupil::card_form(site, &code, &work.title, why)
                })
                .await
        }
        Err(Problem(status, why)) => {
            visitor
                .page_with(status, move |site| {
                    pupil::join(site, &only_digits(&code), Some(why))
                })
                .await
        }
    }
}

pub(super) async fn page(visitor: Visitor, Path(code): Path<String>) -> Outcome {
    match Sitting::new(&visitor, &code, None)
        .desk(visitor.app.clone())
        .await
    {
        Ok((_, pupil, desk)) => {
            visitor
                .page(move |site| pupil::desk(site, &code, pupil, desk))
                .await
        }
        Err(problem) if problem.0.is_server_error() => Err(problem),
        Err(_) => ask_for_card(&visitor, code, None).await,
    }
}

/// The pupil whose work these cards continue.
fn admit(db: &Db, code: &str, cards: [String; 2], now: Millis) -> Outcome<(Work, Id)> {
    let (class, work) = open_work(db, code)?;
    let take_of = |card: &str| match db.pupil_with_card(class.id, card)? {
        None => Err(Problem(StatusCode::UNAUTHORIZED, "join-no-card")),
        Some(pupil) if pupil.is_removed => Err(Problem(StatusCode::FORBIDDEN, "join-removed")),
        Some(pupil) => Ok(db.take(work.id, pupil.id)?),
    };
    let first = take_of(&cards[0])?;
    let author = first.shares_with.unwrap_or(first.pupil);
    db.save_take(
        work.id,
        &Take {
            joined: first.joined.or(Some(now)),
            ..first
        },
    )?;
    if let Some(second) = (!cards[1].is_empty())
        .then(|| take_of(&cards[1]))
        .transpose()?
        .filter(|second| second.shares_with.unwrap_or(second.pupil) != author)
    {
        let has_own_work = second.shares_with.is_some()
            || !db.attempts_of(work.id, second.pupil)?.is_empty()
            || !db.names_sharing(work.id, second.pupil)?.is_empty();
        if has_own_work {
            return Err(Problem(StatusCode::CONFLICT, "join-already-working"));
        }
        db.unseat_pupil(work.id, second.pupil)?;
        db.save_take(
            work.id,
            &Take {
                joined: Some(now),
                shares_with: Some(author),
                ..second
            },
        )?;
    }
    Ok((work, author))
}

pub(super) async fn seat(visitor: &Visitor, work: &Work, pupil: Id) -> Outcome {
    let (token, address) = (
        secrets::token(),
        format!("{JOIN}/{}", work.code.as_deref().ok_or(Problem::MISSING)?),
    );
    let (kept, id, expires) = (secrets::digest(&token), work.id, visitor.now + SITTING);
    visitor
        .app
        .store
        .run(move |db| db.seat_pupil(&kept, id, pupil, expires))
        .await?;
    visitor.app.hub.announce(Topic::Desk(id, pupil));
    Ok(visitor.with_cookie((COOKIE, &address), &token, SITTING, Redirect::to(&address)))
}

pub(super) async fn command(
    visitor: Visitor,
    Path(code): Path<String>,
    Form(form): Form<Fields>,
) -> Outcome {
    let (code, now) = (only_digits(&code), visitor.now);
    if form.text("action") == "leave" {
        return visitor
            .signed_out((COOKIE, &format!("{JOIN}/{code}")), Redirect::to(JOIN))
            .await;
    }
    let (named, cards) = (
        code.clone(),
        ["card", "second"].map(|name| only_digits(form.text(name))),
    );
    match guess(&visitor, move |db| admit(db, &named, cards, now)).await {
        Ok((work, pupil)) => seat(&visitor, &work, pupil).await,
        Err(problem) => ask_for_card(&visitor, code, Some(problem)).await,
    }
}
