//! The trainer's progress in this browser's storage.

use exercises::{BadProgress, Progress};

use crate::ui::browser;

const KEY: &str = "progress";
const UNREADABLE_KEY: &str = "progress.unreadable";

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
