//! A set work as one line: what it is, how it stands, and what to do with it.

use gradebook::{Phase, Standing, Waiting, main_topic};
use i18n::t;
use leptos::prelude::*;
use live::{Millis, Work, WorkKind, WorkState};

use super::{
    block,
    days::{clock_time, near_day},
    styled_link,
};
use crate::{
    Site,
    cabinet::{
        dates::day_and_month,
        paths::{AnswersPath, JournalPath, PointsPath, WorkPath},
        topic_drawing::{topic_drawing, work_drawing},
    },
    forms::folded,
    markup::{IntoMarkup, Markup},
};

pub(super) fn row(picture: Markup, work: &Work, about: String, end: Markup) -> Markup {
    let address = match work.state.kind() {
        WorkKind::Oral => JournalPath { class: work.class }.to_string(),
        _ => WorkPath { work: work.id }.to_string(),
    };
    view! {
        <div class="work-row">
            {picture}
            <p>
                <a href=address>{work.title.clone()}</a>
                <small>{about}</small>
            </p>
            {end}
        </div>
    }
    .into_markup()
}

/// For the page of its class.
pub(in crate::cabinet) fn work_row(
    site: &Site,
    standing: &Standing,
    zone: i8,
    now: Millis,
) -> Markup {
    let work = &standing.work;
    let state = match standing.waiting {
        Some(waiting) => waiting_words(waiting, standing),
        None => phase_words(standing, zone, now),
    };
    let about = [
        day_and_month(work.created, zone),
        kind_words(&work.state),
        state,
    ];
    let end = match standing.waiting {
        Some(waiting) => waiting_link(waiting, work),
        None => phase_chip(standing),
    };
    row(picture(site, &work.state), work, about.join(" · "), end)
}

/// The rows past the first `unfolded` open on demand.
pub(in crate::cabinet) fn folded_rows(mut rows: Vec<Markup>, unfolded: usize) -> Markup {
    let others = rows.split_off(rows.len().min(unfolded));
    if !others.is_empty() {
        rows.push(folded(t!("today-more", count = others.len()), others));
    }
    block("work-rows", rows)
}

pub(super) fn picture(site: &Site, work: &WorkState) -> Markup {
    match main_topic(work) {
        Some(topic) => topic_drawing(site, topic),
        None => work_drawing(site, work),
    }
}

fn kind_words(work: &WorkState) -> String {
    let kind = match work.kind() {
        WorkKind::Lesson => "lesson",
        WorkKind::Homework => "homework",
        WorkKind::Test => "test",
        WorkKind::Paper => "paper",
        WorkKind::Oral => "oral",
    };
    t!("today-kind", kind = kind)
}

pub(super) fn phase_words(standing: &Standing, zone: i8, now: Millis) -> String {
    let is_at_desks = standing.work.state.is_at_desks();
    match standing.phase {
        Phase::Ahead { begins } if is_at_desks => t!(
            "today-opens",
            day = near_day(begins, zone, now),
            time = clock_time(begins, zone)
        ),
        Phase::Ahead { begins } => t!("today-is-written", day = near_day(begins, zone, now)),
        Phase::Due { deadline } => t!(
            "today-due-by",
            day = near_day(deadline, zone, now),
            time = clock_time(deadline, zone)
        ),
        Phase::Running => t!("today-is-running"),
        Phase::Over => t!("today-marks", count = standing.marks),
    }
}

fn phase_chip(standing: &Standing) -> Markup {
    let hand_ins = &standing.hand_ins;
    if !matches!(standing.phase, Phase::Running | Phase::Due { .. }) {
        return ().into_markup();
    }
    let words = t!(
        "today-handed-in",
        done = hand_ins.done.len(),
        all = hand_ins.count_all()
    );
    view! { <span class="chip blue">{words}</span> }.into_markup()
}

pub(super) fn waiting_words(waiting: Waiting, standing: &Standing) -> String {
    let hand_ins = &standing.hand_ins;
    match waiting {
        Waiting::Ending => t!("today-waits-ending"),
        Waiting::WrittenAnswers { pupils } => t!("today-waits-written", count = pupils),
        Waiting::Disputes { pupils, .. } => t!("today-waits-disputes", count = pupils),
        Waiting::PaperResults => t!(
            "today-waits-paper",
            done = hand_ins.done.len(),
            all = hand_ins.count_all()
        ),
        Waiting::Approval => t!("today-waits-approval", count = standing.marks),
    }
}

pub(super) fn waiting_link(waiting: Waiting, work: &Work) -> Markup {
    const CLASS: &str = "button soft";
    let work = work.id;
    let points = PointsPath { work };
    match waiting {
        Waiting::Ending => styled_link(CLASS, t!("today-to-ending"), WorkPath { work }),
        Waiting::WrittenAnswers { .. } => styled_link(CLASS, t!("today-to-written"), points),
        Waiting::Disputes { first: pupil, .. } => {
            styled_link(CLASS, t!("today-to-disputes"), AnswersPath { work, pupil })
        }
        Waiting::PaperResults => styled_link(CLASS, t!("today-to-paper"), points),
        Waiting::Approval => styled_link(CLASS, t!("today-to-approval"), points),
    }
}
