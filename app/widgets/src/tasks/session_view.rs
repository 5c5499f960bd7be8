//! The trainer's screen during a session: the score, the task and the way on.

use exercises::Task;
use i18n::t;
use jobs::NewTask;
use leptos::prelude::*;

use super::{
    practice::Practice,
    recent::ask_unseen_task,
    session::{Event, Plan, Session, Step},
    stage::any_pictures,
    trainer::{TrainerState, go_to_map},
};
use crate::ui::{Button, JobState, Reply, Status, shown_if};

pub(super) fn session_view(trainer: TrainerState) -> impl IntoView {
    let step = Memo::new(move |_| match &*trainer.session.read() {
        Some(session) => session.step.clone(),
        None => Step::Over,
    });
    let wanted = Signal::derive(move || match step.get() {
        Step::Generated(wanted) => Some(wanted),
        Step::Mistake(_) | Step::Over => None,
    });
    let on_repeat = Callback::new(move |instead: NewTask| {
        trainer.update_session(Event::Replaced(instead));
    });
    let made = ask_unseen_task(wanted, trainer.recent, on_repeat);
    let task = Memo::new(move |before: Option<&Option<Task>>| match step.get() {
        // The last task stays until the worker has made the next.
        Step::Generated(_) => made.get().done().or_else(|| before.cloned().flatten()),
        Step::Mistake(mistake) => mistake.task(),
        Step::Over => None,
    });

    // The view is built once for a whole run of tasks, and each new one changes it in place.
    let has_task = Memo::new(move |_| task.read().is_some());
    let practice = move || {
        if !has_task.get() {
            return None;
        }
        let first = task.get_untracked()?;
        let shown = Memo::new(move |_| task.get().unwrap_or_else(|| first.clone()));
        let on_first_try = Callback::new(move |is_right: bool| {
            // An answer to the last task, which is still on show, is not one to the next.
            if matches!(made.get_untracked(), JobState::Idle | JobState::Done(_)) {
                trainer.count_first_try(is_right);
            }
        });
        Some(view! { <Practice task=shown pictures=any_pictures on_first_try /> })
    };

    let score = move || trainer.session.read().as_ref().map(score_line);
    let reply = Signal::derive(move || match made.get() {
        JobState::Working if !has_task.get() => Reply::plain(t!("trainer-coming")),
        other => other.complaint().unwrap_or_default(),
    });
    // Or an impatient tap would spend one of the day's tasks unseen.
    let can_go_on = Signal::derive(move || !matches!(made.get(), JobState::Working));
    let next_class = move || shown_if(step.get() != Step::Over, "through");
    let go_on = Callback::new(move |()| trainer.next_task());
    let leave = Callback::new(|()| go_to_map());
    view! {
        <div class="sitting-head">
            <h2>{move || title(&step.read())}</h2>
            <p>{score}</p>
        </div>
        {practice}
        <Status reply />
        <div class="controls">
            <div class=next_class>
                <Button
                    class="button primary"
                    label=t!("trainer-next")
                    enabled=can_go_on
                    on_press=go_on
                />
            </div>
            <Button label=t!("trainer-to-map") on_press=leave />
        </div>
    }
}

fn title(step: &Step) -> String {
    match step {
        Step::Generated(task) => {
            let name = t!("skill", skill = task.skill.name());
            t!("trainer-title", name = name, level = task.level)
        }
        Step::Mistake(_) => t!("trainer-mistakes"),
        Step::Over => t!("trainer-over"),
    }
}

/// The score, with the time or the tasks that are left.
fn score_line(session: &Session) -> String {
    let score = t!(
        "trainer-tally",
        right = session.right,
        answered = session.answered
    );
    if session.step == Step::Over {
        return score;
    }
    if session.plan == Plan::Sprint {
        let seconds = session.seconds_left;
        return format!("{score} · {}:{:02}", seconds / 60, seconds % 60);
    }
    match session.tasks_left() {
        Some(left) => format!("{score} · {}", t!("trainer-left", left = left)),
        None => score,
    }
}
