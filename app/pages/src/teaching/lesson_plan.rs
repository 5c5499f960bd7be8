//! A lesson on one page, for its teacher.

use book::{Html, Lesson, Page, Purpose, Step, paths};
use i18n::{bind_words, t};
use leptos::prelude::*;

use super::{sheets, slides};
use crate::{
    Site,
    cabinet::builder,
    cabinet::today::LessonQuery,
    forms::{link, row, table},
    markup::{IntoMarkup, Markup},
    shell::{Head, document},
};

pub(super) fn page(site: &Site, page: &Page, lesson: &Lesson) -> Markup {
    let eyebrow = t!(
        "lesson-eyebrow",
        grades = &lesson.grades,
        screen = lesson.screen_minutes()
    );
    let topic_heading = if lesson.purpose == Purpose::Club {
        t!("lesson-club-topic")
    } else {
        t!("lesson-topic")
    };
    let body = view! {
        <main id="main_text" class="plain plan">
            <p class="eyebrow">{eyebrow}</p>
            <h1>{bind_words(&page.title)}</h1>
            {materials(site, page)}
            <p>
                <b>{topic_heading}</b>
                " "
                {lesson.topic.clone()}
                <br />
                <b>{t!("lesson-needs")}</b>
                " "
                {authors_text(&lesson.needs)}
            </p>
            <h2>{t!("lesson-goals")}</h2>
            {list(&lesson.goals)}
            <h2>{t!("lesson-plan")}</h2>
            {steps_table(&lesson.steps)}
            <p>
                <b>{t!("lesson-cut")}</b>
                " "
                {authors_text(&lesson.cut)}
            </p>
            <h2>{t!("lesson-mistakes")}</h2>
            {list(&lesson.mistakes)}
            {site.has_server().then(live_advice)}
            <p class="controls">
                <button type="button" class="button" data-print="">
                    {t!("lesson-print-plan")}
                </button>
            </p>
        </main>
    };
    let head = Head {
        path: &page.path,
        title: &page.title,
        description: &page.description,
        is_indexed: true,
    };
    document(site, head, body.into_markup())
}

/// Links to the slides, the worksheets and the live lesson.
fn materials(site: &Site, page: &Page) -> Markup {
    let show = view! { <a class="button primary" href=slides::path(page)>{t!("lesson-show")}</a> };
    let mut links = vec![show.into_markup()];
    if page.has_paper() {
        links.push(link(t!("lesson-print"), sheets::path(page)));
    }
    if site.has_server() {
        let cabinet = LessonQuery::address(paths::CABINET, &page.path);
        links.push(link(t!("lesson-live"), cabinet));
        links.extend(builder::links_to_copy(page));
    }
    row(links)
}

fn live_advice() -> Markup {
    view! {
        <section class="live-advice">
            <h2>{t!("lesson-live-heading")}</h2>
            <p>{t!("lesson-live-steps")}</p>
            <p>{t!("lesson-live-notes")}</p>
        </section>
    }
    .into_markup()
}

fn steps_table(steps: &[Step]) -> Markup {
    let head = vec![
        t!("lesson-minutes"),
        t!("lesson-class"),
        t!("lesson-teacher"),
        t!("lesson-screen"),
    ];
    let mut rows = Vec::new();
    let mut start = 0;
    for step in steps {
        let end = start + step.minutes;
        rows.push(vec![
            format!("{start}–{end}").into_markup(),
            authors_text(&step.class),
            authors_text(&step.teacher),
            step.screen_minutes.to_string().into_markup(),
        ]);
        start = end;
    }
    table(t!("lesson-plan"), head, rows)
}

fn list(items: &[Html]) -> Markup {
    let items: Vec<Markup> = items
        .iter()
        .map(|item| view! { <li>{authors_text(item)}</li> }.into_markup())
        .collect();
    view! { <ul>{items}</ul> }.into_markup()
}

/// `html` is markup that the book made.
fn authors_text(html: &str) -> Markup {
    view! { <span inner_html=html.to_string()></span> }.into_markup()
}
