//! What a pupil's desk asks of the server: snapshots, and actions such as an answer.

use std::{sync::Arc, time::Duration};

use axum::Json;
use i18n::{Message, message};
use live::{Action, AnswerRuling, Desk, Millis, NotATrial, PupilId, TestAction, TrialChange, WorkId};
use pages::cabinet::{paths::{DeskActionPath, DeskSnapshotPath, DeskStreamPath}, test_desk};
use serde::Serialize;
use store::Db;

use super::{
    desk_view::current_desk,
    pairs,
    pupil::{PupilSession, SignedInPupil},
};
use crate::{
    app::App,
    hub::Topic,
    refusal::{Outcome, Refusal},
    snapshots::{self, Snapshot},
    visitor::Visitor,
};

/// Stores the action, tells whoever watches, and answers with the desk as it now is.
pub(super) async fn act(
    visitor: Visitor,
    path: DeskActionPath,
    Json(action): Json<Action>,
) -> Outcome {
    let session = PupilSession::new(&visitor, path.code, Some(path.pupil));
    let app = visitor.app;
    let applied = store_action(&app, session.clone(), action).await?;
    for pupil in applied.changed_desks {
        app.hub.announce(Topic::Desk(applied.work, pupil));
    }
    app.hub.announce(Topic::Results(applied.work));
    let snapshot = take_snapshot(app, session).await?;
    Ok(snapshot.respond_with(applied.unclear))
}

/// What came of an action.
struct Applied {
    work: WorkId,
    changed_desks: Vec<PupilId>,
    /// Why an answer was no attempt, if the pupil should be told: it could not be read,
    /// or it repeats the last.
    unclear: Option<Message>,
}

/// When this returns, the action is on disk.
async fn store_action(app: &Arc<App>, session: PupilSession, action: Action) -> Outcome<Applied> {
    let shared_app = app.clone();
    let job = move |db: &Db| -> Outcome<Applied> {
        let signed_in = session.check(db, shared_app.clock.now())?;
        apply(&shared_app, db, &signed_in, action)
    };
    let outcome = app.store.run(job).await;
    if matches!(&outcome, Err(refusal) if *refusal == Refusal::NOT_SAVED) {
        app.note_failure_to_save();
    }
    outcome
}

/// A desk sends an action again until it is answered, so a repeat must change nothing.
/// What was sent before a pause or a change of stage still counts.
fn apply(app: &App, db: &Db, signed_in: &SignedInPupil, action: Action) -> Outcome<Applied> {
    let work = &signed_in.work;
    let pupil = signed_in.pupil.id;
    let mut applied = Applied {
        work: work.id,
        changed_desks: vec![pupil],
        unclear: None,
    };
    match action {
        Action::Answer {
            task,
            attempt,
            typed,
        } => {
            applied.unclear = store_answer(db, signed_in, task, attempt, &typed)?;
            if applied.unclear.is_some() {
                applied.changed_desks.clear();
            }
        }
        Action::Dispute { task } => store_dispute(db, signed_in, task)?,
        Action::Test(action) => store_test_action(db, signed_in, action)?,
        Action::Vote { stage, option } => {
            if !work.state.is_on_ballot(stage, option) {
                return Err(Refusal::BAD_FORM);
            }
            if !work.state.is_poll_closed(stage) {
                db.vote(work.id, stage, pupil, option)?;
            }
        }
        Action::Trial { stage, change } => store_trial(db, signed_in, stage, &change)?,
        Action::Game { game, request } => {
            applied.changed_desks = pairs::play(app, db, &signed_in.at_game(), game, request)?;
        }
    }
    Ok(applied)
}

/// Only a verdict can be disputed.
fn store_dispute(db: &Db, signed_in: &SignedInPupil, task: usize) -> Outcome<()> {
    let SignedInPupil { work, pupil, .. } = signed_in;
    let is_written = work.state.tasks.get(task).is_some_and(|spec| spec.is_written());
    if signed_in.sitting().shows_verdicts() && !is_written {
        db.dispute(work.id, pupil.id, task)?;
    }
    Ok(())
}

fn store_test_action(db: &Db, signed_in: &SignedInPupil, action: TestAction) -> Outcome<()> {
    let SignedInPupil { work, now, .. } = signed_in;
    let mut participation = signed_in.participation.clone();
    match action {
        TestAction::Start => participation.start_test(&work.state, *now),
        TestAction::HandIn => participation.hand_in_test(&work.state, *now),
    }
    Ok(db.save_participation(work.id, &participation)?)
}

fn store_trial(
    db: &Db,
    signed_in: &SignedInPupil,
    stage: usize,
    change: &TrialChange,
) -> Outcome<()> {
    let SignedInPupil { work, pupil, .. } = signed_in;
    let Some(experiment) = work.state.reached_experiment(stage) else {
        return Err(Refusal::BAD_FORM);
    };
    let mut sent = db.trials_of(work.id, stage, pupil.id)?;
    if let Err(NotATrial) = sent.apply(experiment, change, signed_in.now) {
        return Err(Refusal::BAD_FORM);
    }
    Ok(db.save_trials(work.id, stage, pupil.id, &sent)?)
}

/// Returns the message that asks for another answer, if this one was no attempt.
fn store_answer(
    db: &Db,
    signed_in: &SignedInPupil,
    task_number: usize,
    attempt_index: usize,
    typed: &str,
) -> Outcome<Option<Message>> {
    let work = &signed_in.work;
    let pupil = signed_in.pupil.id;
    let Some(task) = db.task(work.id, pupil, task_number)? else {
        return Err(Refusal::BAD_FORM);
    };
    let earlier = db.attempts_at(work.id, pupil, task_number)?;
    match signed_in.sitting().rule_on_answer(&task, &earlier, attempt_index, typed) {
        AnswerRuling::Marked(attempt) => {
            db.add_attempt(work.id, attempt_index, &attempt)?;
            Ok(None)
        }
        AnswerRuling::Ignored => Ok(None),
        AnswerRuling::SameAsLast => Ok(Some(message!("desk-same-answer"))),
        AnswerRuling::Unclear(cause) => Ok(Some(cause.message())),
        AnswerRuling::NotADecimal => Ok(Some(message!("desk-decimal"))),
        AnswerRuling::TooLate => Ok(Some(message!("desk-too-late"))),
    }
}

pub(super) async fn snapshot(visitor: Visitor, path: DeskSnapshotPath) -> Outcome {
    let session = PupilSession::new(&visitor, path.code, Some(path.pupil));
    Ok(take_snapshot(visitor.app, session).await?.respond())
}

pub(super) async fn stream(visitor: Visitor, path: DeskStreamPath) -> Outcome {
    let session = PupilSession::new(&visitor, path.code, Some(path.pupil));
    let now = visitor.now;
    let app = visitor.app;
    let to_check = session.clone();
    let work = app
        .store
        .read(move |db| to_check.check(db, now))
        .await?
        .work;
    let topics = [Topic::Class(work.class), Topic::Desk(work.id, path.pupil)];
    let snapshot = move |app: Arc<App>| take_snapshot(app, session.clone());
    Ok(snapshots::stream(app, &topics, Duration::ZERO, snapshot))
}

/// The island reads the desk, and `test-desk.js` the rest.
#[derive(Serialize)]
struct DeskInTest {
    #[serde(flatten)]
    desk: Desk,
    test: TestSnapshot,
}

#[derive(Serialize)]
struct TestSnapshot {
    /// HTML.
    panel: String,
    ends: Option<Millis>,
}

async fn take_snapshot(app: Arc<App>, session: PupilSession) -> Outcome<Snapshot> {
    let current = current_desk(&app, &session).await?;
    let number = current.snapshot_number;
    let desk = current.desk;
    let Some(test) = current.around.test else {
        return Snapshot::of_json(number, &desk);
    };
    let test = TestSnapshot {
        panel: snapshots::html_of(&app, || test_desk::panel(&test)),
        ends: test.ends(),
    };
    let snapshot = Snapshot::of_json(number, &DeskInTest { desk, test })?;
    Ok(snapshot.with_clock(app.clock.now()))
}
