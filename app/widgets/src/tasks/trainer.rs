//! The trainer: a map of the skills, or a session of tasks.

use std::time::Duration;

use exercises::{BadProgress, Progress, Skill};
use i18n::{Message, message, t};
use leptos::prelude::*;

use super::{
    saved_progress::{load_progress, store_progress, today},
    session::{Event, Plan, Session},
    session_view::session_view,
    skill_map::skill_map,
};
use crate::ui::{Reply, Status, Tone, browser, random, shown_if};

/// What stands after `#` in the address of the reader's own mistakes.
const MISTAKES_FRAGMENT: &str = "oshibki";

/// Joins the session to the browser's storage, calendar and chance.
#[derive(Clone, Copy)]
pub(super) struct TrainerState {
    pub(super) progress: RwSignal<Progress>,
    pub(super) session: RwSignal<Option<Session>>,
    notice: RwSignal<Reply>,
    /// False while the latest progress is in this page alone.
    is_stored: StoredValue<bool>,
}

impl TrainerState {
    pub(super) fn begin(self, plan: Plan) {
        let progress = self.progress.get_untracked();
        let session = Session::new(plan, &progress, today(), random(u32::MAX));
        self.session.set(Some(session));
    }

    pub(super) fn next_task(self) {
        let progress = self.progress.get_untracked();
        self.update_session(Event::Next {
            progress: &progress,
            seed: random(u32::MAX),
        });
    }

    pub(super) fn count_first_try(self, is_right: bool) {
        self.update_session(Event::FirstTry { is_right });
        let Some(session) = self.session.get_untracked() else {
            return;
        };
        let mut progress = self.latest_progress();
        session.record(&mut progress, is_right, today());
        self.keep(progress);
        // Against the clock, a right answer brings the next task at once.
        if is_right && session.plan == Plan::Sprint {
            self.next_task();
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
                self.keep(progress);
                if self.is_stored.get_value() {
                    self.notice
                        .set(Reply::new(Tone::Right, t!("trainer-loaded")));
                }
            }
            Err(cause) => self.complain(message!("trainer-bad-file"), &cause),
        }
    }

    fn update_session(self, event: Event) {
        if let Some(session) = self.session.write().as_mut() {
            session.update(event);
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

    /// What is stored comes first, since another tab may have changed it.
    fn latest_progress(self) -> Progress {
        if self.is_stored.get_value()
            && let Ok(stored) = load_progress()
        {
            return stored;
        }
        self.progress.get_untracked()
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
    }

    fn complain(self, message: Message, cause: &BadProgress) {
        let cause = match cause {
            BadProgress::Newer => "newer",
            BadProgress::Damaged => "damaged",
        };
        self.notice
            .set(Reply::new(Tone::Wrong, t!(message, cause = cause)));
    }

    /// Called once, in the browser.
    fn start(self) {
        match load_progress() {
            Ok(progress) => self.progress.set(progress),
            Err(cause) => self.complain(message!("trainer-bad-storage"), &cause),
        }
        browser::follow_fragment(move |fragment: String| {
            if fragment == MISTAKES_FRAGMENT {
                self.begin(Plan::Mistakes);
            } else if let Ok(skill) = fragment.parse::<Skill>() {
                self.begin(Plan::OneSkill(skill));
            }
        });
        set_interval(move || self.count_second(), Duration::from_secs(1));
    }
}

#[island(lazy)]
pub fn Trainer() -> impl IntoView {
    let trainer = TrainerState {
        progress: RwSignal::default(),
        session: RwSignal::new(None),
        notice: RwSignal::default(),
        is_stored: StoredValue::new(true),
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
