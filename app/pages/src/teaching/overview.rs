//! The teachers' front page: the lessons, and each chapter's slides and worksheets.

use book::{Page, paths};
use i18n::{message, t};
use leptos::prelude::*;

use super::{sheets, slides};
use crate::{
    Site,
    contents::page_card,
    forms::{anchor, link, row, table},
    markup::{IntoMarkup, Markup},
    shell::plain_page,
};

pub(super) fn page(site: &Site) -> Markup {
    let lessons: Vec<Markup> = site.book.teaching.iter().filter_map(lesson_card).collect();
    let content = view! {
        <p class="lead">{t!("teachers-lead")}</p>
        {links(site)}
        <h2>{t!("teachers-lessons")}</h2>
        <ol class="chapter-cards">{lessons}</ol>
        <p class="rules">{t!("teachers-disclaimer")}</p>
        <h2>{t!("teachers-chapters")}</h2>
        {chapters_table(site)}
    };
    plain_page(
        site,
        paths::TEACHERS,
        message!("teachers-title"),
        message!("teachers-description"),
        "",
        content.into_markup(),
    )
}

/// To the cabinet, the guides and the blank boards.
fn links(site: &Site) -> Markup {
    let mut links = Vec::new();
    if site.has_server() {
        links.push(link(t!("teachers-cabinet"), paths::CABINET));
    }
    for page in &site.book.teaching {
        if page.lesson.is_none() {
            links.push(link(page.title.clone(), &page.path));
        }
    }
    links.push(link(t!("blank-boards-title"), paths::BLANK_BOARDS));
    row(links)
}

/// `None` for a guide.
fn lesson_card(page: &Page) -> Option<Markup> {
    let lesson = page.lesson.as_ref()?;
    let grades = t!("lesson-grades", grades = &lesson.grades);
    Some(page_card(page, grades))
}

fn chapters_table(site: &Site) -> Markup {
    let head = vec![
        t!("teachers-chapter"),
        t!("teachers-screen"),
        t!("teachers-paper"),
    ];
    let rows = site.book.chapters().map(chapter_row).collect();
    table(t!("teachers-chapters-table"), head, rows)
}

fn chapter_row(chapter: &Page) -> Vec<Markup> {
    let sheets = chapter
        .has_paper()
        .then(|| anchor(t!("lesson-sheets"), sheets::path(chapter)));
    vec![
        anchor(chapter.title.clone(), &chapter.path),
        anchor(t!("lesson-slides"), slides::path(chapter)),
        sheets.into_markup(),
    ]
}
