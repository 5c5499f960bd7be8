//! A work in a pupil's lists: its drawing, its kind, its time and its button.

use exercises::Section;
use gradebook::{OwnStatus, OwnWork, Topic};
use i18n::t;
use leptos::prelude::*;
use live::{Millis, Work, WorkKind};

use super::{
    Visit,
    commands::{DiaryCommand, Opening},
    frame::{press, row_face},
    paths::DiaryWorkPath,
};
use crate::{
    Site,
    cabinet::{
        dates::{day_and_month, local_time},
        mark::mark,
        paths::DiaryPath,
        topic_drawing::topic_drawing,
    },
    markup::{IntoMarkup, Markup},
};

pub(super) fn drawing(site: &Site, work: &Work) -> Markup {
    let state = &work.state;
    let of_tasks = state.tasks.iter().find_map(|&spec| Topic::of_task(spec));
    let section = state.assignment.section.unwrap_or(Section::Outcomes);
    topic_drawing(site, of_tasks.unwrap_or(Topic::Course(section)))
}

pub(super) fn kind_words(work: &Work) -> String {
    let state = &work.state;
    if state.assignment.makes_up_for.is_some() {
        return t!("diary-kind-make-up");
    }
    match (state.kind(), state.assignment.genre) {
        (WorkKind::Lesson, _) => t!("diary-kind-lesson"),
        (WorkKind::Oral, _) => t!("diary-kind-oral"),
        (WorkKind::Homework, _) => t!("diary-kind-homework"),
        (_, Some(genre)) => t!("work-genre", genre = genre.name()),
        (_, None) => t!("diary-kind-test"),
    }
}

/// As in «завтра» or «5 января».
pub(super) fn day_words(visit: &Visit, moment: Millis) -> String {
    let day = local_time(moment, visit.class.zone).date();
    let today = local_time(visit.now, visit.class.zone).date();
    if day == today {
        t!("diary-today")
    } else if today.tomorrow().is_ok_and(|tomorrow| day == tomorrow) {
        t!("diary-tomorrow")
    } else if today.yesterday().is_ok_and(|yesterday| day == yesterday) {
        t!("diary-yesterday")
    } else {
        day_and_month(moment, visit.class.zone)
    }
}

fn time_words(visit: &Visit, moment: Millis) -> String {
    let time = local_time(moment, visit.class.zone)
        .strftime("%H:%M")
        .to_string();
    t!("diary-time", day = day_words(visit, moment), time = time)
}

/// When a work that is due must be done.
pub(super) fn due_words(visit: &Visit, own: &OwnWork) -> String {
    let when = |moment: Millis| time_words(visit, moment);
    match own.status {
        OwnStatus::RunningLesson => t!("diary-due-lesson"),
        OwnStatus::RunningTest { ends } => t!("diary-due-running", when = when(ends)),
        OwnStatus::OpenTest { closes } => t!("diary-due-open", when = when(closes)),
        OwnStatus::ComingTest { opens } => {
            let closes = own.participation().deadline(&own.work().state);
            let closes = when(closes.unwrap_or(opens));
            t!("diary-due-coming", opens = when(opens), closes = closes)
        }
        OwnStatus::Homework { deadline } => t!("diary-due-homework", when = when(deadline)),
        OwnStatus::LateHomework { deadline } => {
            t!("diary-due-late", day = day_words(visit, deadline))
        }
        OwnStatus::Paper => t!("diary-due-paper"),
        OwnStatus::Past => String::new(),
    }
}

pub(super) fn open_button(visit: &Visit, work: &Work, words: String, is_primary: bool) -> Markup {
    let open = DiaryCommand::Open(Opening {
        pupil: visit.pupil.id,
        work: work.id,
    });
    let class = if is_primary {
        "button primary"
    } else {
        "button"
    };
    press(&DiaryPath, &open, class, words.into_markup())
}

/// What stands for a result: the points, or why there are none.
pub(super) fn result_words(own: &OwnWork) -> String {
    if own.awaits_mark() {
        return t!("diary-awaits-mark");
    }
    match own.points() {
        Some(points) => t!("diary-points", points = points, most = own.most_points()),
        None if own.participation().is_absent => t!("diary-absent"),
        None if own.entry().is_some() => String::new(),
        None if own.status == OwnStatus::Past || own.shows_mark => t!("diary-not-done"),
        None => String::new(),
    }
}

/// The parts that are not empty, with dots between.
pub(super) fn dotted(mut parts: Vec<String>) -> String {
    parts.retain(|part| !part.is_empty());
    parts.join(" · ")
}

pub(super) fn past_row(visit: &Visit, own: &OwnWork) -> Markup {
    let work = own.work();
    let note = dotted(vec![
        kind_words(work),
        day_words(visit, work.created),
        result_words(own),
    ]);
    let entry = view! { <span class="diary-entry">{own.entry().map(mark)}</span> };
    let face = row_face(
        entry.into_markup(),
        work.title.clone(),
        note,
        ().into_markup(),
    );
    let address = DiaryWorkPath { work: work.id }.to_string();
    view! { <a class="diary-row" href=address>{face}</a> }.into_markup()
}
