//! The script sends a draft with its edits, and gets the new sheet.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use drafts::{Draft, Edit};
use i18n::t;
use pages::cabinet::builder::{self, Keeper, Sheet, Stored};
use serde::Deserialize;
use serde_json::Value;

use super::{fragment, keeping};
use crate::{app::App, classroom::Teacher, refusal::Refusal};

/// `builder-saving.js` sends no more at once.
const MOST_EDITS: usize = 20;

#[derive(Deserialize)]
struct Request {
    /// `null` for a new one.
    draft: Value,
    stored: Option<Stored>,
    edits: Vec<Edit>,
    editing: Option<usize>,
}

struct Edited {
    sheet: Sheet,
    stored: Option<Stored>,
}

/// A refusal as plain words, which the script shows beside «не сохранено».
pub(super) struct NotSaved {
    status: StatusCode,
    words: String,
}

impl NotSaved {
    fn new(app: &App, refusal: Refusal) -> Self {
        Self {
            status: refusal.status,
            words: app.words(|| t!(refusal.message)),
        }
    }
}

impl IntoResponse for NotSaved {
    fn into_response(self) -> Response {
        (self.status, self.words).into_response()
    }
}

pub(super) async fn for_guest(
    State(app): State<Arc<App>>,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Response, NotSaved> {
    let Edited { sheet, .. } = edit_in_queue(&app, body).await?;
    Ok(fragment(&app, &headers, move |site| builder::sheet(site, &sheet)).await)
}

pub(super) async fn for_teacher(
    Teacher { visitor, account }: Teacher,
    headers: HeaderMap,
    body: Bytes,
) -> Result<Response, NotSaved> {
    let app = &visitor.app;
    let now = visitor.now;
    let Edited { mut sheet, stored } = edit_in_queue(app, body).await?;
    let draft = sheet.draft.clone();
    let saving = app
        .store
        .run(move |db| keeping::save(db, account.id, stored, &draft, now));
    let stored = saving
        .await
        .map_err(|refusal| NotSaved::new(app, refusal))?;
    sheet.keeper = Keeper::Account(stored);
    Ok(fragment(app, &headers, move |site| builder::sheet(site, &sheet)).await)
}

async fn edit_in_queue(app: &Arc<App>, body: Bytes) -> Result<Edited, NotSaved> {
    let worded = app.clone();
    let job = move || worded.words(|| edit(&body));
    match app.queues.public_pages.run(job).await {
        Ok(Ok(edited)) => Ok(edited),
        Ok(Err(words)) => Err(NotSaved {
            status: StatusCode::BAD_REQUEST,
            words,
        }),
        Err(refusal) => Err(NotSaved::new(app, refusal)),
    }
}

/// A refused edit does not stop those after it.
fn edit(body: &[u8]) -> Result<Edited, String> {
    let request: Request = serde_json::from_slice(body).map_err(|_| t!("builder-bad-request"))?;
    if request.edits.len() > MOST_EDITS {
        return Err(t!("builder-bad-request"));
    }
    let draft = match request.draft {
        Value::Null => Draft::default(),
        json => Draft::from_json(&json.to_string()).map_err(|cause| cause.words())?,
    };
    let mut sheet = Sheet::new(draft, Keeper::Browser);
    sheet.editing = request.editing;
    for edit in request.edits {
        match sheet.draft.apply(edit) {
            Ok(removed) => sheet.removed.extend(removed),
            Err(refused) => sheet.complaint = Some(refused.words()),
        }
    }
    Ok(Edited {
        sheet,
        stored: request.stored,
    })
}
