//! Exam practice: the list of patterns with how each has gone, or the task in hand.

use std::time::Duration;

use exercises::{Exam, Task};
use i18n::t;
use jobs::NewTask;
use leptos::{html::Div, prelude::*};

use super::{
    badges::chapter_link,
    exam_plan::{ExamPlan, OpenTask, Pattern},
    exam_state::{ExamState, go_to_list},
    practice::Practice,
    recent::{RecentTasks, ask_unseen_task},
    stage::only_illustration,
    syllabus::Syllabus,
};
use crate::ui::{Button, JobState, Reply, Status, Switch, shown_if};

const DOUBLE_TAP: Duration = Duration::from_millis(500);

#[island(lazy)]
pub fn ExamPractice(syllabus: Syllabus) -> impl IntoView {
    let state = ExamState::new();
    let open = Memo::new(move |_| {
        if state.is_at_task.get() {
            state.plan.read().open
        } else {
            None
        }
    });
    let wanted = Memo::new(move |_| open.get().map(|open| open.source));
    let top = NodeRef::<Div>::new();
    // The second tap of two would land on whatever the next screen has there.
    let is_settling = RwSignal::new(false);
    Effect::new(move |earlier_run: Option<()>| {
        wanted.track();
        if earlier_run.is_none() {
            state.start();
        } else if let Some(top) = top.get_untracked() {
            top.scroll_into_view();
            is_settling.set(true);
            set_timeout(move || is_settling.set(false), DOUBLE_TAP);
        }
    });
    view! {
        <div class="sitting-top" node_ref=top></div>
        <div class="through" class:settling=move || is_settling.get()>
            <div class=move || shown_if(wanted.get().is_none(), "exam-list")>
                {pattern_list(state, syllabus)}
            </div>
            <div class=move || shown_if(wanted.get().is_some(), "through")>
                {task_in_hand(state, open, wanted.into())}
            </div>
        </div>
    }
}

fn summary(plan: &ExamPlan) -> String {
    t!(
        "exam-summary",
        stage = plan.stage(),
        total = plan.patterns.len(),
        untested = plan.count_untested(),
        weak = plan.count_weak()
    )
}

fn pattern_list(state: ExamState, syllabus: Syllabus) -> impl IntoView {
    let exams: Vec<String> = Exam::ALL
        .map(|exam| t!("exam-name", exam = exam.name()))
        .into();
    let chosen = Signal::derive(move || usize::from(state.exam.get() == Exam::Ege));
    let on_choose = Callback::new(|index: usize| go_to_list(Exam::ALL[index]));
    let stage = move || state.plan.read().stage();
    let start_again = Callback::new(move |()| state.start_again());
    let rows = move || {
        let patterns = state.plan.get().patterns;
        patterns
            .into_iter()
            .map(|pattern| pattern_row(pattern, &syllabus))
            .collect_view()
    };
    view! {
        <Switch name=t!("exam-switch") options=exams chosen on_choose />
        <p class="exam-summary" aria-live="polite">{move || summary(&state.plan.read())}</p>
        <div class="controls">
            <button
                type="button"
                class=move || shown_if(stage() != "done", "button primary")
                on:click=move |_| state.begin()
            >
                {move || t!("exam-go", stage = stage())}
            </button>
            <div class=move || shown_if(stage() != "fresh", "through")>
                <Button label=t!("exam-again") on_press=start_again />
            </div>
        </div>
        <ol class="exam-patterns">{rows}</ol>
    }
}

fn pattern_row(pattern: Pattern, syllabus: &Syllabus) -> impl IntoView + use<> {
    let standing = pattern.standing.name();
    view! {
        <li class=standing>
            <b>{pattern.skill.title()}</b>
            <small>{t!("exam-standing", standing = standing)}</small>
            {chapter_link(syllabus, pattern.skill)}
        </li>
    }
}

/// The diagnostic does not name the pattern, since the exam will not.
fn title(plan: &ExamPlan, open: OpenTask) -> String {
    let skill = open.source.skill;
    if open.is_diagnostic {
        let number = plan.place_of(skill).unwrap_or_default() + 1;
        t!(
            "exam-test-title",
            number = number,
            total = plan.patterns.len()
        )
    } else {
        t!("exam-drill-title", name = skill.title())
    }
}

fn task_in_hand(
    state: ExamState,
    open: Memo<Option<OpenTask>>,
    wanted: Signal<Option<NewTask>>,
) -> impl IntoView {
    let on_repeat = Callback::new(move |instead: NewTask| state.replace_task(instead));
    let made = ask_unseen_task(wanted, StoredValue::new(RecentTasks::default()), on_repeat);
    let task: Memo<Option<Task>> = Memo::new(move |_| made.get().done());
    let on_first_try = Callback::new(move |is_right: bool| state.count_first_try(is_right));
    let practice = move || {
        let shown = task.get()?;
        let task = Memo::new(move |_| shown.clone());
        Some(view! { <Practice task pictures=only_illustration on_first_try /> })
    };
    let reply = Signal::derive(move || match made.get() {
        JobState::Working => Reply::plain(t!("trainer-coming")),
        other => other.complaint().unwrap_or_default(),
    });

    let is_scored = move || open.get().is_some_and(|open| open.is_scored);
    let heading = move || open.get().map(|open| title(&state.plan.read(), open));
    let go_on = move |_| {
        if task.read_untracked().is_some() {
            state.go_on();
        }
    };
    let next_class = move || {
        if is_scored() {
            "button primary"
        } else {
            "button"
        }
    };
    let next_label = move || {
        if is_scored() {
            t!("trainer-next")
        } else {
            t!("exam-skip")
        }
    };
    let leave = Callback::new(move |()| go_to_list(state.exam.get_untracked()));
    view! {
        <div class="exercise sitting">
            <div class="sitting-head">
                <h2>{heading}</h2>
            </div>
            {practice}
            <Status reply />
            <div class="controls">
                <button type="button" class=next_class on:click=go_on>{next_label}</button>
                <Button label=t!("exam-to-list") on_press=leave />
            </div>
        </div>
    }
}
