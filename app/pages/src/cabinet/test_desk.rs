//! What a pupil's page says of a timed test. It stands outside the island, so that other desks do
//! not download it, and `test-desk.js` keeps it in step.

use i18n::t;
use leptos::prelude::*;
use live::{Millis, TestPhase};

use super::shown_time;
use crate::{
    forms::{folded, text},
    markup::{IntoMarkup, Markup},
};

/// One pupil's test at one moment.
pub struct TestAtDesk {
    pub phase: TestPhase,
    pub zone: i8,
    pub tasks: usize,
    pub most_points: u32,
    /// How many he will have, if he has not begun.
    pub minutes: u32,
    /// The places of the tasks with no answer, from 1.
    pub unanswered: Vec<usize>,
    pub is_handed_in: bool,
    /// `None` until he may see it.
    pub result: Option<TestResult>,
    pub shows_keys: bool,
}

pub struct TestResult {
    pub points: Option<u32>,
    pub mark: u8,
}

impl TestAtDesk {
    /// `None` unless he is writing it.
    pub fn ends(&self) -> Option<Millis> {
        match self.phase {
            TestPhase::Running { ends } => Some(ends),
            _ => None,
        }
    }
}

pub(super) fn clock() -> Markup {
    view! {
        <p class="test-clock" role="timer" aria-label=t!("test-clock") hidden></p>
        <p class="unseen" role="status" data-last-minute=t!("test-last-minute")></p>
    }
    .into_markup()
}

/// What comes after the tasks.
pub(super) fn frame(test: &TestAtDesk) -> Markup {
    let confirm = view! {
        <button type="button" class="button" data-test="hand_in">{t!("test-hand-in-confirm")}</button>
    };
    let question = vec![text("", t!("test-hand-in-about")), confirm.into_markup()];
    let is_writing = test.ends().is_some();
    view! {
        <p class="reply wrong test-note" role="alert" data-bell="" hidden>{t!("test-bell")}</p>
        <p class="reply wrong test-note" role="alert" data-too-late="" hidden>
            {t!("test-too-late")}
        </p>
        <div class="through" data-test-panel="">{panel(test)}</div>
        <div class="hand-in" hidden=!is_writing>{folded(t!("test-hand-in"), question)}</div>
    }
    .into_markup()
}

/// The server sends this again with each snapshot.
pub fn panel(test: &TestAtDesk) -> Markup {
    match test.phase {
        TestPhase::NotOpen { opens } => {
            let opens = shown_time(opens, test.zone);
            let note = text("", t!("test-opens-at", opens = opens));
            card(t!("test-not-open"), vec![figures(test), note])
        }
        TestPhase::Ready { closes } => card(t!("test-ready"), rules(test, closes)),
        TestPhase::Running { .. } => progress(test),
        TestPhase::Over => {
            let heading = t!("test-over", handed = u8::from(test.is_handed_in));
            card(heading, ending(test))
        }
        TestPhase::Missed => card(t!("test-missed"), vec![text("", t!("test-missed-about"))]),
    }
}

fn card(heading: String, parts: Vec<Markup>) -> Markup {
    view! {
        <section class="card test-card">
            <h2 tabindex="-1">{heading}</h2>
            {parts}
        </section>
    }
    .into_markup()
}

fn figure(number: impl ToString, words: String) -> Markup {
    let number = number.to_string();
    view! { <p><b>{number}</b>" "{words}</p> }.into_markup()
}

fn row_of_figures(figures: Vec<Markup>) -> Markup {
    view! { <div class="test-figures">{figures}</div> }.into_markup()
}

fn figures(test: &TestAtDesk) -> Markup {
    row_of_figures(vec![
        figure(test.tasks, t!("test-tasks-word", count = test.tasks)),
        figure(test.minutes, t!("test-minutes-word", count = test.minutes)),
        figure(test.most_points, t!("test-points-word", count = test.most_points)),
    ])
}

fn rules(test: &TestAtDesk, closes: Millis) -> Vec<Markup> {
    let start = view! {
        <button type="button" class="button primary" data-test="start">{t!("test-start")}</button>
    };
    vec![
        figures(test),
        text("", t!("test-rules-clock", closes = shown_time(closes, test.zone))),
        text("", t!("test-rules-answers")),
        start.into_markup(),
    ]
}

fn saved_count(test: &TestAtDesk) -> String {
    let saved = test.tasks - test.unanswered.len();
    t!("test-saved", saved = saved, all = test.tasks)
}

fn progress(test: &TestAtDesk) -> Markup {
    let mut words = saved_count(test);
    if (1..test.tasks).contains(&test.unanswered.len()) {
        let places: Vec<String> = test.unanswered.iter().map(usize::to_string).collect();
        words += " ";
        words += &t!("test-unanswered", count = places.len(), places = places.join(", "));
    }
    text("test-progress", words)
}

fn ending(test: &TestAtDesk) -> Vec<Markup> {
    let mut parts = Vec::new();
    if let Some(result) = &test.result {
        let mut figures = vec![figure(result.mark, t!("test-mark-word"))];
        if let Some(points) = result.points {
            let words = t!("test-points-of", count = points, most = test.most_points);
            figures.push(figure(points, words));
        }
        parts.push(row_of_figures(figures));
    } else {
        parts.push(text("", saved_count(test)));
        parts.push(text("", t!("test-mark-later")));
    }
    parts.push(text("", t!("test-keys", shown = u8::from(test.shows_keys))));
    parts
}
