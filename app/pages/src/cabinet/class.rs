//! A class's page, and the one that asks before deleting it.

use i18n::t;
use live::{Class, Millis, Pupil, Work};

use super::{
    account::class_settings,
    class_list::{pupils_card, saved_note},
    class_trail, clock_warning,
    commands::{ClassCommand, ClassSettings, SavedList},
    erasure::class_erasure,
    journal::journal_downloads,
    new_work::{homework_card, lesson_card},
    page,
    paths::{ClassPath, DeletionPath, JournalPath, WorkPath},
    shown_date, shown_time,
};
use crate::{
    Site,
    forms::{Form, anchor, button, card, details, form, link, primary_button, row, table, text},
    markup::{IntoMarkup, Markup},
};

/// A class with all that it has.
pub struct ClassContents {
    pub class: Class,
    pub pupils: Vec<Pupil>,
    pub works: Vec<Work>,
}

pub fn overview(
    site: &Site,
    contents: &ClassContents,
    saved: SavedList,
    is_lan: bool,
    now: Millis,
) -> Markup {
    let class = &contents.class;
    let mut parts = vec![clock_warning(now), saved_note(saved)];
    if !contents.works.is_empty() {
        parts.push(works_card(class, &contents.works));
    }
    if !contents.pupils.is_empty() {
        parts.push(lesson_card(site, class));
        parts.push(homework_card(site, class, is_lan, now));
    }
    parts.push(pupils_card(class, &contents.pupils));
    parts.push(settings(class));
    page(site, &class.name, Vec::new(), parts)
}

fn works_card(class: &Class, works: &[Work]) -> Markup {
    let head = vec![t!("work-title"), t!("work-date"), t!("work-state")];
    let rows = works
        .iter()
        .rev()
        .map(|work| work_row(class, work))
        .collect();
    let journal = link(t!("journal-title"), JournalPath { class: class.id });
    let parts = vec![table(t!("class-works"), head, rows), row(vec![journal])];
    card(t!("class-works"), parts)
}

fn work_row(class: &Class, work: &Work) -> Vec<Markup> {
    let state = match work.state.deadline {
        Some(deadline) => t!("work-due", deadline = shown_time(deadline, class.zone)),
        None => t!("work-lesson-state", ended = u8::from(work.state.is_ended)),
    };
    vec![
        anchor(work.title.clone(), WorkPath { work: work.id }),
        shown_date(work.created, class.zone).into_markup(),
        state.into_markup(),
    ]
}

fn settings(class: &Class) -> Markup {
    let save = ClassCommand::SaveClass(ClassSettings::default());
    let mut parts = class_settings(&class.name, class.zone);
    parts.push(button(t!("save"), &save));
    let form = Form::new(&ClassPath { class: class.id }, parts);
    let delete = link(t!("class-delete"), DeletionPath { class: class.id });
    details(
        t!("class-settings"),
        form.is_refused(),
        vec![form.render(), row(vec![delete])],
    )
}

pub fn deletion(site: &Site, contents: &ClassContents) -> Markup {
    let class = &contents.class;
    let question = t!(
        "class-delete-question",
        name = &class.name,
        pupils = contents.pupils.len(),
        works = contents.works.len()
    );
    let delete = primary_button(t!("class-delete"), &ClassCommand::Delete);
    let parts = vec![
        text("", question),
        journal_downloads(class),
        form(&ClassPath { class: class.id }, vec![delete]),
        class_erasure(class),
    ];
    page(site, &t!("class-delete"), class_trail(class), parts)
}
