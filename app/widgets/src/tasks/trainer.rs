//! The trainer: a map of the skills, or a session of tasks. The address says which, so Back and a
//! reload work as on any page.

use std::time::Duration;

use exercises::{BadProgress, Progress};
use i18n::{Message, message, t};
use leptos::prelude::*;

use super::{
    recent::RecentTasks,
    saved_progress::{
        ask_to_persist, forget_daily, load_daily, load_progress, store_daily, store_progress, today,
    },
    session::{Event, Plan, Session, Step},
    session_view::session_view,
    skill_map::skill_map,
};
use crate::ui::{Reply, Status, Tone, browser, random, shown_if};

/// Joins the session to the browser's storage, calendar and chance.
#[derive(Clone, Copy)]
pub(super) struct TrainerState {
    pub(super) progress: RwSignal<Progress>,
    pub(super) session: RwSignal<Option<Session>>,
    pub(super) recent: StoredValue<RecentTasks>,
    /// What came of opening a file. It stands by the button, far below `notice`.
    pub(super) file_notice: RwSignal<Reply>,
    /// What a file has just replaced.
    pub(super) replaced: RwSignal<Option<Progress>>,
    notice: RwSignal<Reply>,
    /// False while the latest progress is in this page alone.
    is_stored: StoredValue<bool>,
    /// Firefox puts the question to the reader, so once a visit is enough.
    has_asked_to_persist: StoredValue<bool>,
}

/// The day's tasks go on from where they were left, unless they are finished.
pub(super) fn go_to_plan(plan: Plan) {
    if plan == Plan::Daily && load_daily().is_some_and(|daily| daily.step == Step::Over) {
        forget_daily();
    }
    go_to(plan.fragment());
}

pub(super) fn go_to_map() {
    go_to("");
}

/// Adds a step to the history, which [`TrainerState::follow`] then hears of.
fn go_to(fragment: &str) {
    let _ = window().location().set_hash(fragment);
}

impl TrainerState {
    pub(super) fn next_task(self) {
        let progress = self.latest_progress();
        self.update_session(Event::Next {
            progress: &progress,
            seed: random(u32::MAX),
        });
    }

    pub(super) fn count_first_try(self, is_right: bool) {
        let Some(mut session) = self.session.get_untracked() else {
            return;
        };
        let mut progress = self.latest_progress();
        session.score(&mut progress, is_right, today());
        let plan = session.plan;
        self.show(session);
        self.keep(progress);
        // Against the clock, a right answer brings the next task at once.
        if is_right && plan == Plan::Sprint {
            self.next_task();
        }
    }

    pub(super) fn update_session(self, event: Event) {
        if let Some(mut session) = self.session.get_untracked() {
            session.update(event);
            self.show(session);
        }
    }

    /// `None` stands for a file that is too large, or is not text.
    pub(super) fn open_file(self, text: Option<String>) {
        let read = match text {
            Some(text) => Progress::read(&text),
            None => Err(BadProgress::Damaged),
        };
        match read {
            Ok(progress) => {
                // After several files in a row, the way back leads to the reader's own progress.
                let replaced = self.replaced.get_untracked();
                let own = replaced.unwrap_or_else(|| self.latest_progress());
                self.replace_progress(progress, t!("trainer-loaded"));
                self.replaced.set(Some(own));
            }
            Err(cause) => {
                let refusal = complaint(message!("trainer-bad-file"), &cause);
                self.file_notice.set(refusal);
            }
        }
    }

    pub(super) fn undo_file(self) {
        if let Some(progress) = self.replaced.get_untracked() {
            self.replace_progress(progress, t!("trainer-restored"));
        }
    }

    /// What is stored comes first, since another tab may have changed it.
    pub(super) fn latest_progress(self) -> Progress {
        if self.is_stored.get_value()
            && let Ok(stored) = load_progress()
        {
            return stored;
        }
        self.progress.get_untracked()
    }

    fn replace_progress(self, progress: Progress, success: String) {
        self.keep(progress);
        let reply = if self.is_stored.get_value() {
            Reply::new(Tone::Right, success)
        } else {
            self.notice.get_untracked()
        };
        self.file_notice.set(reply);
    }

    /// Any other fragment, such as the skip link's, changes nothing.
    fn follow(self, fragment: &str) {
        if fragment.is_empty() {
            self.session.set(None);
        } else if let Some(plan) = Plan::at(fragment) {
            self.begin(plan);
        }
    }

    fn begin(self, plan: Plan) {
        self.file_notice.set(Reply::default());
        if plan == Plan::Daily
            && let Some(daily) = load_daily()
        {
            self.resume(daily);
        } else {
            let progress = self.latest_progress();
            self.show(Session::new(plan, &progress, today(), random(u32::MAX)));
        }
    }

    fn resume(self, daily: Session) {
        // Its task may be open in another tab, so it must not be replaced as a repeat.
        self.recent.set_value(RecentTasks::default());
        self.session.set(Some(daily));
    }

    fn show(self, session: Session) {
        if session.plan == Plan::Daily {
            store_daily(&session);
        }
        self.session.set(Some(session));
    }

    /// Takes up what other tabs have stored.
    fn catch_up(self) {
        self.progress.set(self.latest_progress());
        let session = self.session.get_untracked();
        if session.is_some_and(|session| session.plan == Plan::Daily)
            && let Some(daily) = load_daily()
        {
            self.resume(daily);
        }
    }

    fn count_second(self) {
        let is_running = self
            .session
            .read_untracked()
            .as_ref()
            .is_some_and(Session::is_clock_running);
        if is_running {
            self.update_session(Event::SecondPassed);
        }
    }

    fn keep(self, progress: Progress) {
        let is_stored = store_progress(&progress);
        self.is_stored.set_value(is_stored);
        if is_stored {
            self.notice.set(Reply::default());
        } else {
            self.notice
                .set(Reply::new(Tone::Wrong, t!("trainer-not-stored")));
        }
        self.progress.set(progress);
        self.replaced.set(None);
        if is_stored && !self.has_asked_to_persist.get_value() {
            self.has_asked_to_persist.set_value(true);
            ask_to_persist();
        }
    }

    /// Called once, in the browser.
    fn start(self) {
        match load_progress() {
            Ok(progress) => self.progress.set(progress),
            Err(cause) => {
                let warning = complaint(message!("trainer-bad-storage"), &cause);
                self.notice.set(warning);
            }
        }
        browser::follow_fragment(move |fragment: String| self.follow(&fragment));
        // A page that comes back from the browser's cache has heard no `storage` events.
        for event in ["storage", "pageshow"] {
            window_event_listener_untyped(event, move |_| self.catch_up());
        }
        set_interval(move || self.count_second(), Duration::from_secs(1));
    }
}

fn complaint(message: Message, cause: &BadProgress) -> Reply {
    let cause = match cause {
        BadProgress::Newer => "newer",
        BadProgress::Damaged => "damaged",
    };
    Reply::new(Tone::Wrong, t!(message, cause = cause))
}

#[island(lazy)]
pub fn Trainer() -> impl IntoView {
    let trainer = TrainerState {
        progress: RwSignal::default(),
        session: RwSignal::new(None),
        recent: StoredValue::new(RecentTasks::default()),
        file_notice: RwSignal::default(),
        replaced: RwSignal::new(None),
        notice: RwSignal::default(),
        is_stored: StoredValue::new(true),
        has_asked_to_persist: StoredValue::new(false),
    };
    let is_in_session = Memo::new(move |_| trainer.session.read().is_some());
    Effect::new(move |earlier_run: Option<()>| {
        is_in_session.track();
        if earlier_run.is_some() {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        } else {
            trainer.start();
        }
    });
    view! {
        <div class="complaint">
            <Status reply=trainer.notice.into() />
        </div>
        <div class=move || shown_if(!is_in_session.get(), "skill-map")>
            {skill_map(trainer)}
        </div>
        <div class=move || shown_if(is_in_session.get(), "exercise sitting")>
            {session_view(trainer)}
        </div>
    }
}
