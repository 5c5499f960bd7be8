//! The trainer's progress and the day's tasks, in this browser's storage.

use exercises::{BadProgress, Progress};
use leptos::prelude::window;
use serde::{Deserialize, Serialize};

use super::session::Session;
use crate::ui::browser;

const KEY: &str = "progress";
const UNREADABLE_KEY: &str = "progress.unreadable";
const DAILY_KEY: &str = "progress.daily";

#[derive(Serialize, Deserialize)]
struct SavedDaily {
    day: u32,
    session: Session,
}

/// Days since 1970, by the reader's own clock and zone.
pub(super) fn today() -> u32 {
    const MINUTE_MS: f64 = 60_000.0;
    const DAY_MS: f64 = 86_400_000.0;
    let now = js_sys::Date::new_0();
    let local_ms = now.get_time() - MINUTE_MS * now.get_timezone_offset();
    (local_ms / DAY_MS) as u32
}

pub(crate) fn load_progress() -> Result<Progress, BadProgress> {
    match browser::recall(KEY) {
        Some(text) => Progress::read(&text),
        None => Ok(Progress::default()),
    }
}

/// False if it could not be stored. What was there but unreadable is set aside, not lost.
pub(crate) fn store_progress(progress: &Progress) -> bool {
    if load_progress().is_err() {
        let unreadable = browser::recall(KEY);
        if !browser::remember(UNREADABLE_KEY, unreadable.as_deref()) {
            return false;
        }
    }
    browser::remember(KEY, Some(&progress.write()))
}

/// Asks the browser not to clear the storage by itself. It may refuse, as Safari does in a tab.
pub(super) fn ask_to_persist() {
    // Over plain HTTP there is no `navigator.storage`.
    if window().is_secure_context() {
        let _ = window().navigator().storage().persist();
    }
}

/// `None` unless today's tasks have been begun.
pub(super) fn load_daily() -> Option<Session> {
    let saved: SavedDaily = serde_json::from_str(&browser::recall(DAILY_KEY)?).ok()?;
    (saved.day == today()).then_some(saved.session)
}

pub(super) fn store_daily(session: &Session) {
    let saved = SavedDaily {
        day: today(),
        session: session.clone(),
    };
    browser::remember(DAILY_KEY, serde_json::to_string(&saved).ok().as_deref());
}

pub(super) fn forget_daily() {
    browser::remember(DAILY_KEY, None);
}
