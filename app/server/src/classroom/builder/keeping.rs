//! A teacher's drafts in the database.

use axum::http::StatusCode;
use drafts::Draft;
use i18n::message;
use live::{AccountId, DraftId, Millis};
use pages::cabinet::builder::{MOST_DRAFTS, Stored};
use store::Db;

use crate::refusal::{Outcome, Refusal};

const TOO_MANY: Refusal = Refusal::bad(message!("builder-too-many-drafts"));
const CHANGED_ELSEWHERE: Refusal = Refusal::new(StatusCode::CONFLICT, message!("builder-conflict"));
const MOST_DELETED: usize = 10;
const FIRST_REVISION: u32 = 1;

pub(super) struct OwnDraft {
    pub(super) stored: Stored,
    pub(super) saved: Millis,
    pub(super) draft: Draft,
}

pub(super) fn own_draft(db: &Db, teacher: AccountId, id: DraftId) -> Outcome<OwnDraft> {
    let row = db.draft_of(teacher, id)?.ok_or(Refusal::MISSING)?;
    Ok(OwnDraft {
        stored: Stored {
            id,
            revision: row.revision,
        },
        saved: row.saved,
        draft: read_stored(&row.json)?,
    })
}

/// It was checked before it was stored.
pub(super) fn read_stored(json: &str) -> Outcome<Draft> {
    serde_json::from_str(json).map_err(Refusal::internal)
}

/// `known` is what the browser last heard of the draft. A save that is sent twice acts once.
/// A draft that has been deleted meanwhile is stored as a new one, and an empty one is not stored.
pub(super) fn save(
    db: &Db,
    teacher: AccountId,
    known: Option<Stored>,
    draft: &Draft,
    now: Millis,
) -> Outcome<Option<Stored>> {
    let json = draft.to_json();
    if let Some(Stored { id, revision }) = known
        && let Some(row) = db.draft_of(teacher, id)?
    {
        if row.json == json {
            let revision = row.revision;
            return Ok(Some(Stored { id, revision }));
        }
        if row.revision != revision {
            return Err(CHANGED_ELSEWHERE);
        }
        if draft.is_empty() {
            db.drop_draft(id)?;
            return Ok(None);
        }
        db.save_draft(id, &json, now)?;
        let revision = revision + 1;
        return Ok(Some(Stored { id, revision }));
    }
    if draft.is_empty() {
        return Ok(None);
    }
    let id = match db.untouched_draft(teacher, &json)? {
        Some(id) => id,
        None => add(db, teacher, draft, now)?,
    };
    let revision = FIRST_REVISION;
    Ok(Some(Stored { id, revision }))
}

pub(super) fn add(db: &Db, teacher: AccountId, draft: &Draft, now: Millis) -> Outcome<DraftId> {
    require_room(db, teacher)?;
    Ok(db.add_draft(teacher, &draft.to_json(), now)?)
}

pub(super) fn delete(db: &Db, teacher: AccountId, id: DraftId, now: Millis) -> Outcome<()> {
    db.draft_of(teacher, id)?.ok_or(Refusal::MISSING)?;
    for old in db.deleted_drafts(teacher)?.iter().skip(MOST_DELETED - 1) {
        db.drop_draft(old.id)?;
    }
    Ok(db.set_draft_deleted(id, true, now)?)
}

pub(super) fn restore(db: &Db, teacher: AccountId, id: DraftId, now: Millis) -> Outcome<()> {
    if db.draft_of(teacher, id)?.is_some() {
        return Ok(());
    }
    if !db.deleted_drafts(teacher)?.iter().any(|row| row.id == id) {
        return Err(Refusal::MISSING);
    }
    require_room(db, teacher)?;
    Ok(db.set_draft_deleted(id, false, now)?)
}

fn require_room(db: &Db, teacher: AccountId) -> Outcome<()> {
    if db.draft_ids(teacher)?.len() >= MOST_DRAFTS {
        return Err(TOO_MANY);
    }
    Ok(())
}
