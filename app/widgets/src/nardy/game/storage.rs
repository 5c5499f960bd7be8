//! Matches in the browser's storage.

use super::saved_match::SavedMatch;
use crate::ui::browser;

const CURRENT: &str = "nardy";
/// A match that was left unfinished for a new one.
const EARLIER: &str = "nardy.earlier";

pub(crate) fn load_current_match() -> Option<SavedMatch> {
    load(CURRENT)
}

pub(super) fn load_earlier_match() -> Option<SavedMatch> {
    load(EARLIER)
}

/// False if the storage is full or switched off.
pub(super) fn store_current_match(saved: &SavedMatch) -> bool {
    browser::remember(CURRENT, saved.to_json().as_deref())
}

/// False if the storage is full or switched off.
pub(super) fn store_earlier_match(saved: &SavedMatch) -> bool {
    browser::remember(EARLIER, saved.to_json().as_deref())
}

/// False if it is still there.
pub(super) fn forget_earlier_match() -> bool {
    browser::remember(EARLIER, None)
}

/// What cannot be read is set aside, not lost.
fn load(key: &str) -> Option<SavedMatch> {
    let json = browser::recall(key)?;
    let saved = SavedMatch::from_json(&json);
    if saved.is_none() {
        browser::remember(&format!("{key}.unreadable"), Some(&json));
    }
    saved
}
