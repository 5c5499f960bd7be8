//! The three years of the school course: each topic with its chapter, lessons and tasks.

use book::{Book, Page, Purpose, paths};
use exercises::{Section, Skill};
use i18n::{bind_words, t};
use leptos::prelude::*;

use super::{sheets, slides};
use crate::{
    forms::anchor,
    markup::{IntoMarkup, Markup},
};

pub(super) fn years(book: &Book) -> Vec<Markup> {
    Section::GRADES.map(|grade| year(book, grade)).into()
}

pub(super) fn anchor_of(grade: u8) -> String {
    format!("klass-{grade}")
}

/// Whether the map has a place for the lesson.
pub(super) fn shows(page: &Page) -> bool {
    page.course_section.is_some()
        || Section::GRADES
            .iter()
            .any(|&grade| is_year_test(page, grade))
}

pub(crate) fn is_year_test(page: &Page, grade: u8) -> bool {
    page.lesson
        .as_ref()
        .is_some_and(|lesson| lesson.purpose == Purpose::Test && lesson.grades == grade.to_string())
}

fn year(book: &Book, grade: u8) -> Markup {
    let mut topics = Vec::new();
    for section in Section::ALL {
        if section.grade() == grade {
            topics.push(topic(book, section));
        }
    }
    for page in book
        .teaching
        .iter()
        .filter(|page| is_year_test(page, grade))
    {
        topics.push(test(page));
    }
    view! {
        <section class="course-year">
            <h2 id=anchor_of(grade)>{t!("course-grade", grade = grade)}</h2>
            <ol role="list">{topics}</ol>
        </section>
    }
    .into_markup()
}

fn topic(book: &Book, section: Section) -> Markup {
    let chapter = book.chapter_of(section);
    let picture = chapter.and_then(|chapter| chapter.picture.clone());
    let lessons: Vec<Markup> = book
        .teaching
        .iter()
        .filter(|page| page.lesson.is_some() && page.course_section == Some(section))
        .map(with_materials)
        .collect();
    let skills: Vec<Markup> = Skill::all()
        .filter(|skill| skill.section() == Some(section))
        .map(skill_link)
        .collect();
    view! {
        <li class="course-topic">
            <span class="course-picture" aria-hidden="true" inner_html=picture></span>
            <h3>{t!("course-topic", topic = section.name())}</h3>
            <dl>
                {column(t!("teachers-chapter"), Vec::from_iter(chapter.map(with_materials)))}
                {column(t!("course-lesson"), lessons)}
                <div class="course-skills">
                    <dt>{t!("course-tasks")}</dt>
                    <dd>{skills}</dd>
                </div>
            </dl>
        </li>
    }
    .into_markup()
}

fn test(page: &Page) -> Markup {
    view! {
        <li class="course-topic course-test">
            <h3>{anchor(bind_words(&page.title), &page.path)}</h3>
            <p>
                {bind_words(&page.description)}
                " "
                {page.has_paper().then(|| anchor(t!("course-variants"), sheets::path(page)))}
            </p>
        </li>
    }
    .into_markup()
}

/// An author's own content may have nothing for a topic.
fn column(name: String, entries: Vec<Markup>) -> Option<Markup> {
    if entries.is_empty() {
        return None;
    }
    let column = view! {
        <div>
            <dt>{name}</dt>
            {entries}
        </div>
    };
    Some(column.into_markup())
}

fn with_materials(page: &Page) -> Markup {
    let sheets = page
        .has_paper()
        .then(|| anchor(t!("course-sheets"), sheets::path(page)));
    view! {
        <dd>
            {anchor(bind_words(&page.title), &page.path)}
            <small>{anchor(t!("lesson-slides"), slides::path(page))} " " {sheets}</small>
        </dd>
    }
    .into_markup()
}

fn skill_link(skill: Skill) -> Markup {
    let address = format!("{}#{skill}", paths::TRAINER);
    anchor(skill.title(), address)
}
