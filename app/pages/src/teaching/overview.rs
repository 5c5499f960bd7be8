//! The teachers' front page: the course, the club's lessons, and each chapter's slides and sheets.

use book::{Page, Purpose, paths};
use exercises::Section;
use i18n::{message, t};
use leptos::prelude::*;

use super::{course_map, sheets, slides};
use crate::{
    Site,
    contents::page_card,
    forms::{anchor, link, row, table, text},
    markup::{IntoMarkup, Markup},
    shell::plain_page,
};

const CLUB: &str = "kruzhok";

pub(super) fn page(site: &Site) -> Markup {
    let (for_club, others): (Vec<&Page>, Vec<&Page>) = site
        .book
        .teaching
        .iter()
        .filter(|page| page.lesson.is_some() && !course_map::shows(page))
        .partition(|page| is_for_club(page));
    let content = view! {
        <p class="lead">{t!("teachers-lead")}</p>
        {links(site)}
        {jumps(!for_club.is_empty())}
        {course_map::years(&site.book)}
        {lesson_list("uroki", t!("teachers-lessons"), None, &others)}
        {lesson_list(CLUB, t!("teachers-club"), Some(t!("teachers-club-about")), &for_club)}
        <p class="rules">{t!("teachers-disclaimer")}</p>
        <h2>{t!("teachers-chapters")}</h2>
        {chapters_table(site)}
    };
    plain_page(
        site,
        paths::TEACHERS,
        message!("teachers-title"),
        message!("teachers-description"),
        "course",
        content.into_markup(),
    )
}

/// To the cabinet, the guides and the blank boards.
fn links(site: &Site) -> Markup {
    let mut links = Vec::new();
    if site.has_server() {
        links.push(link(t!("teachers-cabinet"), paths::CABINET));
    }
    links.push(link(t!("builder-title"), paths::BANK));
    for page in &site.book.teaching {
        if page.lesson.is_none() {
            links.push(link(page.title.clone(), &page.path));
        }
    }
    links.push(link(t!("blank-boards-title"), paths::BLANK_BOARDS));
    row(links)
}

fn is_for_club(page: &Page) -> bool {
    let lesson = page.lesson.as_ref();
    lesson.is_some_and(|lesson| lesson.purpose == Purpose::Club)
}

/// To the parts of this long page, and to the exams.
fn jumps(has_club: bool) -> Markup {
    let mut links = Vec::new();
    for grade in Section::GRADES {
        let target = format!("#{}", course_map::anchor_of(grade));
        links.push(anchor(t!("course-grade", grade = grade), target));
    }
    if has_club {
        links.push(anchor(t!("teachers-club"), format!("#{CLUB}")));
    }
    links.push(anchor(t!("nav-exams"), paths::EXAMS));
    view! { <nav class="tabs" aria-label=t!("course-map")>{links}</nav> }.into_markup()
}

/// `None` if there are no such lessons.
fn lesson_list(
    id: &'static str,
    heading: String,
    about: Option<String>,
    lessons: &[&Page],
) -> Option<Markup> {
    if lessons.is_empty() {
        return None;
    }
    let cards: Vec<Markup> = lessons.iter().copied().filter_map(lesson_card).collect();
    let list = view! {
        <h2 id=id>{heading}</h2>
        {about.map(|about| text("quiet", about))}
        <ol class="chapter-cards">{cards}</ol>
    };
    Some(list.into_markup())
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
    let rows = site
        .book
        .chapters()
        .filter(|chapter| chapter.course_section.is_none())
        .map(chapter_row)
        .collect();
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
