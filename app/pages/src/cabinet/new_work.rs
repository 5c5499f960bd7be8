//! The forms that start a ready lesson and set its homework.

use drafts::MOST_ATTEMPTS;
use i18n::{message, t};
use live::{Class, Millis};

use super::{
    commands::{ClassCommand, NewWork},
    dates::usual_deadline,
    paths::ClassPath,
};
use crate::{
    Site,
    forms::{Choice, InputKind, Part, button, field, form, input, select, toggle_button},
    markup::Markup,
};

/// `source` is the page that is chosen at first.
pub(super) fn lesson_form(site: &Site, class: &Class, source: &str, stands_out: bool) -> Markup {
    let start = ClassCommand::StartLesson(NewWork::default());
    let parts = vec![
        source_chooser(site, source),
        toggle_button(t!("work-start"), &start, stands_out),
    ];
    form(&ClassPath { class: class.id }, parts)
}

pub(super) fn homework_form(site: &Site, class: &Class, source: &str, now: Millis) -> Markup {
    let deadline = usual_deadline(now, class.zone);
    let attempts = (1..=MOST_ATTEMPTS).map(|count| Choice::new(count, count.to_string()));
    let set = ClassCommand::SetHomework(NewWork::default());
    let parts = vec![
        source_chooser(site, source),
        input(
            message!("work-deadline"),
            field!(NewWork, deadline),
            InputKind::DateTime,
            &deadline,
        ),
        select(
            message!("work-attempts"),
            field!(NewWork, attempts),
            attempts.collect(),
            "2",
        ),
        button(t!("work-set"), &set),
    ];
    form(&ClassPath { class: class.id }, parts)
}

fn source_chooser(site: &Site, chosen: &str) -> Part {
    let mut sources = Vec::new();
    for page in site.book.teaching.iter().chain(site.book.chapters()) {
        if page.has_paper() {
            let lesson = u8::from(page.lesson.is_some());
            let words = t!("work-source", title = &page.title, lesson = lesson);
            sources.push(Choice::new(&page.path, words));
        }
    }
    select(
        message!("work-from"),
        field!(NewWork, source),
        sources,
        chosen,
    )
}
