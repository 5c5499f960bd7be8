//! The trainer's progress in this browser.

use exercises::{BadProgress, Progress};
use i18n::t;

use crate::kit::{Reply, Tone, browser};

const KEY: &str = "progress";

/// Days since 1970, by the reader's own clock and zone.
pub(super) fn today() -> u32 {
    let now = js_sys::Date::new_0();
    ((now.get_time() - 60_000.0 * now.get_timezone_offset()) / 86_400_000.0) as u32
}

pub(super) fn complaint(id: &str, cause: &BadProgress) -> Reply {
    Reply::new(
        Tone::Wrong,
        t!(
            id,
            cause = if *cause == BadProgress::Newer {
                "newer"
            } else {
                "damaged"
            }
        ),
    )
}

pub(super) fn load() -> Result<Progress, BadProgress> {
    browser::recall(KEY).map_or(Ok(Progress::default()), |text| Progress::read(&text))
}

/// False if it could not be stored. What was there but unreadable is set aside, not lost.
pub(super) fn store(progress: &Progress) -> bool {
    let is_set_aside =
        load().is_ok() || browser::remember("progress.unreadable", browser::recall(KEY).as_deref());
    is_set_aside && browser::remember(KEY, Some(&progress.write()))
}
