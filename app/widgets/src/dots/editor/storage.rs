//! A network that is being drawn, kept across reloads under the network that it began as.

use dots::Board;

use super::draft::Draft;
use crate::ui::browser;

fn key(start: &Board) -> String {
    format!("dots.draft.{}#{start}", browser::path())
}

pub(crate) fn has_draft(start: &Board) -> bool {
    browser::recall(&key(start)).is_some()
}

pub(super) fn load_draft(start: &Board) -> Draft {
    let mut draft = Draft::of(start);
    if let Some(json) = browser::recall(&key(start)) {
        draft.resume(&json);
    }
    draft
}

pub(super) fn store_draft(start: &Board, draft: &Draft) {
    let json = draft.to_json();
    if json == Draft::of(start).to_json() {
        forget_draft(start);
    } else {
        browser::remember(&key(start), Some(&json));
    }
}

pub(super) fn forget_draft(start: &Board) {
    browser::remember(&key(start), None);
}
