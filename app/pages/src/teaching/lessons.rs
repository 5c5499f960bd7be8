use crate::markup::{IntoMarkup, Markup};
use book::{Html, Page, Step, paths};
use i18n::{bind_words, t};
use leptos::prelude::*;

use crate::{
    Site,
    forms::{anchor, link, row, table},
    shell::{Head, document, plain_page},
};

fn materials(site: &Site, page: &Page) -> Markup {
    let slides =
        view! { <a class="button primary" href=format!("{}{}", paths::SLIDES, page.path)>{t!("lesson-show")}</a> }
            .into_markup();
    let sheets = page.has_paper().then(|| {
        link(
            t!("lesson-print"),
            format!("{}{}", paths::SHEETS, page.path),
        )
    });
    row([slides]
        .into_iter()
        .chain(sheets)
        .chain(
            site.has_server()
                .then(|| link(t!("lesson-live"), paths::CABINET.into())),
        )
        .collect())
}

pub(super) fn door(site: &Site) -> Markup {
    let card = |page: &Page| {
        let lesson = page.lesson.as_ref()?;
        Some(view! {
            <li>
                <a href=page.path.clone()>{page.title.clone()}</a>
                <span class="minutes">{t!("lesson-grades", grades = &lesson.grades)}</span>
                <p>{bind_words(&page.description)}</p>
            </li>
        })
    };
    let chapter = |page: &Page| {
        let [slides, sheets] = [
            ("lesson-slides", paths::SLIDES),
            ("lesson-sheets", paths::SHEETS),
        ]
        .map(|(id, prefix)| anchor(t!(id), format!("{prefix}{}", page.path)));
        vec![
            anchor(page.title.clone(), page.path.clone()),
            slides,
            page.has_paper().then_some(sheets).into_markup(),
        ]
    };
    let guides = site
        .book
        .teaching
        .iter()
        .filter(|page| page.lesson.is_none())
        .map(|page| link(page.title.clone(), page.path.clone()));
    let doors = site
        .has_server()
        .then(|| link(t!("teachers-cabinet"), paths::CABINET.into()))
        .into_iter()
        .chain(guides);
    let content = view! {
        <p class="lead">{t!("teachers-lead")}</p>
        {row(doors.chain([link(t!("blank-boards-title"), paths::BLANK_BOARDS.into())]).collect())}
        <h2>{t!("teachers-lessons")}</h2>
        <ol class="chapter-cards">{site.book.teaching.iter().filter_map(card).collect_view()}</ol>
        <p class="rules">{t!("teachers-disclaimer")}</p>
        <h2>{t!("teachers-chapters")}</h2>
        {table(t!("teachers-chapters-table"), ["teachers-chapter", "teachers-screen", "teachers-paper"].map(|id| t!(id)).into(), site.book.chapters().map(chapter).collect())}
    };
    plain_page(site, paths::TEACHERS, "teachers", "", content.into_markup())
}

/// The teacher's one page; `None` for a page that is not a lesson.
pub(super) fn plan(site: &Site, page: &Page) -> Option<Markup> {
    let (lesson, mut minute) = (page.lesson.as_ref()?, 0);
    let markup = |html: &Html| view! { <span inner_html=html.clone()></span> }.into_markup();
    let list = |items: &[Html]| view! { <ul>{items.iter().map(|item| view! { <li>{markup(item)}</li> }).collect_view()}</ul> };
    let step = |step: &Step| {
        minute += step.minutes;
        vec![
            format!("{}–{minute}", minute - step.minutes).into_markup(),
            markup(&step.class),
            markup(&step.teacher),
            step.screen_minutes.to_string().into_markup(),
        ]
    };
    let body = view! {
        <main id="main_text" class="plain plan">
            <p class="eyebrow">{t!("lesson-eyebrow", grades = &lesson.grades, screen = lesson.screen_minutes())}</p>
            <h1>{bind_words(&page.title)}</h1>
            {materials(site, page)}
            <p><b>{t!("lesson-topic")}</b>" "{lesson.topic.clone()}<br /><b>{t!("lesson-needs")}</b>" "{markup(&lesson.needs)}</p>
            <h2>{t!("lesson-goals")}</h2>
            {list(&lesson.goals)}
            <h2>{t!("lesson-plan")}</h2>
            {table(t!("lesson-plan"), ["lesson-minutes", "lesson-class", "lesson-teacher", "lesson-screen"].map(|id| t!(id)).into(), lesson.steps.iter().map(step).collect())}
            <p><b>{t!("lesson-cut")}</b>" "{markup(&lesson.cut)}</p>
            <h2>{t!("lesson-mistakes")}</h2>
            {list(&lesson.mistakes)}
            <p class="controls"><button type="button" class="button" data-print="">{t!("lesson-print-plan")}</button></p>
        </main>
    };
    Some(document(
        site,
        Head {
            path: &page.path,
            title: &page.title,
            description: &page.description,
            is_indexed: true,
        },
        body.into_markup(),
    ))
}
