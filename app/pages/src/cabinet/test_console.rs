//! A timed test on the teacher's console: its window, and where each pupil is in it.

use i18n::{message, t};
use leptos::prelude::*;
use live::{ADDED_MINUTES, PupilResult, TaskResult, TestPhase, TestWindow, minutes_in};

use super::{
    commands::{TestCommand, WindowFields},
    dates::field_time,
    live_parts::WorkProgress,
    paths::WorkPath,
    shown_time,
};
use crate::{
    forms::{
        ACTION, Form, InputKind, action_of, button, content, details, field, folded, form,
        hidden_fields, input, text,
    },
    markup::{IntoMarkup, Markup},
};

/// A larger class is followed in the grid.
const MOST_TILES: usize = 200;

/// How many pupils are at each phase.
#[derive(Default)]
pub(super) struct Turnout {
    pub(super) waiting: usize,
    pub(super) writing: usize,
    pub(super) finished: usize,
    missed: usize,
}

impl Turnout {
    pub(super) fn of(progress: &WorkProgress) -> Self {
        let mut turnout = Self::default();
        for result in progress.listed_pupils() {
            match phase_of(progress, result) {
                TestPhase::NotOpen { .. } | TestPhase::Ready { .. } => turnout.waiting += 1,
                TestPhase::Running { .. } => turnout.writing += 1,
                TestPhase::Over => turnout.finished += 1,
                TestPhase::Missed => turnout.missed += 1,
            }
        }
        turnout
    }

    /// Whether anyone is writing it, or still may.
    pub(super) fn is_on(&self) -> bool {
        self.waiting + self.writing > 0
    }
}

fn phase_of(progress: &WorkProgress, result: &PupilResult) -> TestPhase {
    let participation = &result.participation;
    let phase = participation.test_phase(&progress.work.state, progress.now);
    phase.unwrap_or(TestPhase::Missed)
}

pub(super) fn window_words(window: TestWindow, zone: i8) -> String {
    t!(
        "test-window",
        minutes = window.minutes,
        opens = shown_time(window.opens, zone),
        closes = shown_time(window.closes, zone)
    )
}

pub(super) fn time_controls(progress: &WorkProgress, window: TestWindow) -> Vec<Markup> {
    let path = WorkPath {
        work: progress.work.id,
    };
    let mut parts = vec![window_form(path, window, progress.class.zone)];
    if Turnout::of(progress).is_on() {
        let close = button(t!("test-close-confirm"), &TestCommand::CloseTest);
        let question = vec![text("", t!("test-close-about")), form(&path, vec![close])];
        parts.push(folded(t!("test-close"), question));
    }
    parts
}

fn window_form(path: WorkPath, window: TestWindow, zone: i8) -> Markup {
    let opens = field_time(window.opens, zone);
    let closes = field_time(window.closes, zone);
    let minutes = window.minutes.to_string();
    let save = TestCommand::SaveWindow(WindowFields::default());
    let parts = vec![
        input(
            message!("test-opens"),
            field!(WindowFields, opens),
            InputKind::DateTime,
            &opens,
        ),
        input(
            message!("test-closes"),
            field!(WindowFields, closes),
            InputKind::DateTime,
            &closes,
        ),
        input(
            message!("test-minutes"),
            field!(WindowFields, minutes),
            InputKind::Number,
            &minutes,
        ),
        button(t!("test-window-save"), &save),
    ];
    let form = Form::new(&path, parts);
    details(
        t!("test-window-change"),
        form.is_refused(),
        vec![form.render()],
    )
}

/// Part of the live region.
pub(super) fn pupils(progress: &WorkProgress) -> Markup {
    let turnout = Turnout::of(progress);
    let opens = progress.work.state.test_window().map(|window| window.opens);
    let state = if opens > Some(progress.now) {
        "coming"
    } else if turnout.is_on() {
        "on"
    } else {
        "over"
    };
    let counts = [
        count_chip("chip blue", "writing", turnout.writing),
        count_chip("chip green", "finished", turnout.finished),
        count_chip("chip", "waiting", turnout.waiting),
        count_chip("chip red", "missed", turnout.missed),
    ];
    let listed = progress.listed_pupils().take(MOST_TILES);
    let tiles: Vec<Markup> = listed.map(|result| tile(progress, result)).collect();
    view! {
        <section class="pane test-pupils">
            <div class="pane-head">
                <h2>{t!("test-state", state = state)}</h2>
                {Vec::from(counts)}
            </div>
            <ul>{tiles}</ul>
        </section>
    }
    .into_markup()
}

fn count_chip(class: &'static str, who: &'static str, count: usize) -> Markup {
    let words = t!("test-count", who = who, count = count);
    let chip = view! { <span class=class>{words}</span> };
    (count > 0).then_some(chip).into_markup()
}

fn tile(progress: &WorkProgress, result: &PupilResult) -> Markup {
    let phase = phase_of(progress, result);
    let class = match phase {
        TestPhase::Running { .. } if !progress.is_present(result) => "away",
        TestPhase::Running { .. } => "writing",
        TestPhase::Over => "finished",
        _ => "waiting",
    };
    view! {
        <li class=class>
            <b>{result.pupil.name.clone()}</b>
            <span>{phase_words(progress, result, phase)}</span>
            {answered_boxes(result)}
            {time_button(progress, result, phase)}
        </li>
    }
    .into_markup()
}

fn phase_words(progress: &WorkProgress, result: &PupilResult, phase: TestPhase) -> String {
    let participation = &result.participation;
    match phase {
        TestPhase::NotOpen { .. } | TestPhase::Ready { .. } => t!(
            "test-pupil-waiting",
            present = u8::from(progress.is_present(result)),
            extra = participation.extra_minutes
        ),
        TestPhase::Running { ends } => t!(
            "test-pupil-writing",
            minutes = minutes_in(ends - progress.now),
            present = u8::from(progress.is_present(result))
        ),
        TestPhase::Over => t!(
            "test-over",
            handed = u8::from(participation.handed_in.is_some())
        ),
        TestPhase::Missed => t!("test-pupil-missed"),
    }
}

/// A box for each task, filled once it has an answer, right or wrong.
fn answered_boxes(result: &PupilResult) -> Markup {
    let mut boxes = String::new();
    let mut all: usize = 0;
    let mut saved: usize = 0;
    for task in &result.tasks {
        match task {
            TaskResult::NotSet => continue,
            TaskResult::Untried => boxes.push_str("<i></i>"),
            _ => {
                boxes.push_str("<i class=\"done\"></i>");
                saved += 1;
            }
        }
        all += 1;
    }
    let words = t!("test-saved", saved = saved, all = all);
    view! { <span class="task-cells" role="img" aria-label=words inner_html=boxes></span> }
        .into_markup()
}

fn time_button(progress: &WorkProgress, result: &PupilResult, phase: TestPhase) -> Markup {
    let work = &progress.work;
    if work.code.is_none() {
        return ().into_markup();
    }
    let pupil = result.pupil.id;
    let had = result.participation.extra_minutes;
    let (command, words) = match phase {
        TestPhase::Missed => (TestCommand::Admit { pupil }, t!("test-admit")),
        _ => {
            let back = u8::from(phase == TestPhase::Over);
            let words = t!("test-add-minutes", minutes = ADDED_MINUTES, back = back);
            (TestCommand::AddMinutes { pupil, had }, words)
        }
    };
    let label = format!("{words}: {}", result.pupil.name);
    let action = action_of(&command);
    let button = view! {
        <button class="button bare" name=ACTION value=action aria-label=label>{words}</button>
    };
    let parts = vec![hidden_fields(&command), content(button.into_markup())];
    Form::new(&WorkPath { work: work.id }, parts)
        .without_key()
        .render()
}
