//! Matches in the browser's storage, which all its tabs share.

use super::saved_match::SavedMatch;
use crate::ui::browser;

const CURRENT: &str = "nardy";
/// The shelf of matches that made way for another.
pub(super) const EARLIER: &str = "nardy.earlier";

/// What cannot be read is set aside, not lost.
pub(crate) fn load_current_match() -> Option<SavedMatch> {
    let json = browser::recall(CURRENT)?;
    let saved = SavedMatch::from_json(&json);
    if saved.is_none() {
        browser::remember(&format!("{CURRENT}.unreadable"), Some(&json));
    }
    saved
}

/// The stored match, if another tab has put it in the place of `ours`.
pub(super) fn load_other_tabs_match(ours: &SavedMatch) -> Option<SavedMatch> {
    // Reading a match replays all its games, which is too slow to do at every move.
    if browser::recall(CURRENT) == ours.to_json() {
        return None;
    }
    load_current_match().filter(|stored| stored != ours)
}

/// False if the storage is full or switched off.
pub(super) fn store_current_match(saved: &SavedMatch) -> bool {
    browser::remember(CURRENT, saved.to_json().as_deref())
}
