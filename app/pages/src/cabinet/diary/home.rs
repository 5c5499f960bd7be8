//! The first screen of a pupil's page: what to do now.

use drafts::chapters_to_read;
use exercises::Section;
use gradebook::{Diary, OwnStatus, OwnWork, SchoolYear, Topic};
use i18n::t;
use leptos::prelude::*;
use live::Mode;

use super::{
    Visit,
    frame::{Tab, calm, list, page, title},
    topics::{advised_rows, first_advice},
    works::{dotted, drawing, due_words, kind_words, open_button, past_row},
};
use crate::{
    Site,
    cabinet::topic_drawing::topic_drawing,
    forms::anchor,
    markup::{IntoMarkup, Markup},
};

const MARKS_SHOWN: usize = 3;
const ADVICE_SHOWN: usize = 2;

pub fn home(site: &Site, visit: &Visit, diary: &Diary) -> Markup {
    let due = diary.due(visit.now);
    let mut parts = vec![title(t!("diary-hello", due = due.len()))];
    let first_to_do = due.iter().position(|own| own.takes_answers());
    for (place, own) in due.iter().enumerate() {
        parts.push(due_card(site, visit, own, Some(place) == first_to_do));
    }
    if due.is_empty() {
        let topic = diary.current_topic();
        let picture = topic_drawing(site, topic.unwrap_or(Topic::Course(Section::Outcomes)));
        parts.push(calm(picture, t!("diary-free"), t!("diary-free-about")));
    }
    if first_to_do.is_none() {
        parts.push(first_advice(visit, diary));
    }
    let zone = visit.class.zone;
    let past = diary.past(SchoolYear::at(visit.now, zone).period(zone));
    let marked = past
        .into_iter()
        .filter(|own| own.entry().is_some() || own.awaits_mark());
    let rows = marked.take(MARKS_SHOWN).map(|own| past_row(visit, own));
    parts.push(list(Some(t!("diary-last-marks")), rows.collect()));
    if !diary.is_writing_a_test() {
        let mut advice = advised_rows(site, diary);
        advice.truncate(ADVICE_SHOWN);
        parts.push(list(Some(t!("diary-advice")), advice));
    }
    page(site, visit, Tab::Due, parts)
}

fn due_card(site: &Site, visit: &Visit, own: &OwnWork, is_first: bool) -> Markup {
    let work = own.work();
    let class = if is_first {
        "diary-due first"
    } else {
        "diary-due"
    };
    let when_class = match own.status {
        OwnStatus::RunningLesson | OwnStatus::RunningTest { .. } => "diary-when now",
        OwnStatus::LateHomework { .. } => "diary-when late",
        _ => "diary-when",
    };
    let button = own
        .takes_answers()
        .then(|| open_button(visit, work, button_words(own), is_first));
    view! {
        <section class=class>
            <div>
                <p class="diary-eyebrow">{dotted(vec![kind_words(work), size_words(own)])}</p>
                <h2>{work.title.clone()}</h2>
                <p class=when_class>{due_words(visit, own)}</p>
            </div>
            {drawing(site, work)}
            {reading(site, own)}
            {button}
        </section>
    }
    .into_markup()
}

fn size_words(own: &OwnWork) -> String {
    let all = own.task_numbers().len();
    let tried = own.count_tried();
    match own.work().state.assignment.mode {
        Mode::Test { minutes, .. } => {
            let minutes = u32::from(minutes) + u32::from(own.participation().extra_minutes);
            t!("diary-minutes", minutes = minutes)
        }
        _ if own.status == OwnStatus::RunningLesson => String::new(),
        _ if tried > 0 => t!("diary-tried", tried = tried, all = all),
        _ => t!("diary-tasks", tasks = all),
    }
}

fn button_words(own: &OwnWork) -> String {
    match own.status {
        OwnStatus::RunningLesson => t!("diary-join-lesson"),
        // Its time begins only at the desk.
        OwnStatus::OpenTest { .. } => t!("diary-open"),
        OwnStatus::RunningTest { .. } => t!("diary-continue"),
        _ if own.count_tried() > 0 => t!("diary-continue"),
        _ => t!("diary-begin"),
    }
}

/// A catch-up comes with its chapters.
fn reading(site: &Site, own: &OwnWork) -> Option<Markup> {
    let state = &own.work().state;
    state.assignment.makes_up_for?;
    let chapters = chapters_to_read(site.book(), &state.tasks).into_iter();
    let links: Vec<Markup> = chapters
        .map(|chapter| anchor(chapter.title.clone(), &chapter.path))
        .collect();
    if links.is_empty() {
        return None;
    }
    let words = t!("diary-read-first");
    Some(view! { <p class="diary-reading">{words} {links}</p> }.into_markup())
}
