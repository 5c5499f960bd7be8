//! From a pupil's cookie to the pupil, the class and the work.

use axum::http::StatusCode;
use i18n::message;
use live::{Class, Millis, Participation, Pupil, PupilId, Sitting, Work};
use store::Db;

use super::{pairs::PupilAtGame, teacher::ClassWork};
use crate::{
    refusal::{Outcome, Refusal},
    visitor::Visitor,
};

pub(super) const COOKIE: &str = "pupil";

/// Codes are used again, so that of an old lesson is more likely a slip of the finger.
const ENDED_LESSON_REMEMBERED: Millis = 7 * 24 * 3_600_000;

/// The work that pupils reach by this code.
pub(super) fn work_with_code(db: &Db, code: &str, now: Millis) -> Outcome<ClassWork> {
    let Some(work) = db.work_with_code(code)? else {
        let why = if db.is_code_of_ended_lesson(code, now - ENDED_LESSON_REMEMBERED)? {
            message!("join-no-work")
        } else {
            message!("join-unknown-code")
        };
        return Err(Refusal::new(StatusCode::NOT_FOUND, why));
    };
    match db.class(work.class)? {
        Some(class) if class.deleted.is_none() => Ok(ClassWork { class, work }),
        _ => Err(Refusal::new(
            StatusCode::GONE,
            message!("join-class-deleted"),
        )),
    }
}

/// What a request says of who sent it. Each database job checks it anew,
/// since a stream outlives a sign-out.
#[derive(Clone)]
pub(super) struct PupilSession {
    token_digest: Vec<u8>,
    work_code: String,
    /// An open tab names its pupil too, so that a stale one cannot act for the next child.
    named_pupil: Option<PupilId>,
}

/// A pupil whose session holds, as one database job found things.
pub(super) struct SignedInPupil {
    pub(super) class: Class,
    pub(super) work: Work,
    pub(super) pupil: Pupil,
    pub(super) participation: Participation,
    pub(super) now: Millis,
}

impl PupilSession {
    pub(super) fn new(visitor: &Visitor, work_code: String, named_pupil: Option<PupilId>) -> Self {
        Self {
            token_digest: visitor.session(COOKIE),
            work_code,
            named_pupil,
        }
    }

    pub(super) fn check(&self, db: &Db, now: Millis) -> Outcome<SignedInPupil> {
        let ClassWork { class, work } = match work_with_code(db, &self.work_code, now) {
            Ok(found) => found,
            Err(refusal) if refusal.is_ours() => return Err(refusal),
            // A wrong code and a wrong session look the same, so this is no way to guess codes.
            Err(_) => return Err(Refusal::SIGNED_OUT),
        };
        let Some(id) = db.signed_in_pupil(&self.token_digest, work.id, now)? else {
            return Err(Refusal::SIGNED_OUT);
        };
        if self.named_pupil.is_some_and(|named| named != id) {
            return Err(Refusal::SIGNED_OUT);
        }
        Ok(SignedInPupil {
            pupil: db.pupil(class.id, id)?.ok_or(Refusal::SIGNED_OUT)?,
            participation: db.participation(work.id, id)?,
            class,
            work,
            now,
        })
    }
}

impl SignedInPupil {
    pub(super) fn sitting(&self) -> Sitting<'_> {
        Sitting {
            work: &self.work.state,
            participation: &self.participation,
            now: self.now,
        }
    }

    pub(super) fn at_game(&self) -> PupilAtGame {
        PupilAtGame {
            class: self.class.id,
            work: self.work.id,
            pupil: self.pupil.id,
            now: self.now,
        }
    }
}
