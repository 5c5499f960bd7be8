//! A class's place in the course: its next topic, the map of its year, and choosing another topic.

use book::{Book, Page};
use exercises::Section;
use gradebook::{CourseLesson, Topic, YearMap};
use i18n::{message, t};
use leptos::prelude::*;
use live::Class;

use crate::{
    Site,
    cabinet::{
        commands::{ClassCommand, NextLesson},
        paths::ClassPath,
        topic_drawing::{paper_drawing, topic_drawing},
    },
    forms::{Choice, Form, button, details, field, select, text},
    markup::{IntoMarkup, Markup},
    teaching::is_year_test,
};

/// In the order of teaching. A section with no lesson has its chapter instead.
pub fn course_lessons(book: &Book) -> Vec<CourseLesson> {
    let mut lessons = Vec::new();
    for grade in Section::GRADES {
        let mut add = |page: &Page, section: Option<Section>| {
            lessons.push(CourseLesson {
                path: page.path.clone(),
                title: page.title.clone(),
                grade,
                section,
            });
        };
        for section in Section::ALL
            .into_iter()
            .filter(|section| section.grade() == grade)
        {
            for page in pages_teaching(book, section) {
                add(page, Some(section));
            }
        }
        for page in book
            .teaching
            .iter()
            .filter(|page| is_year_test(page, grade))
        {
            add(page, None);
        }
    }
    lessons
}

fn pages_teaching(book: &Book, section: Section) -> Vec<&Page> {
    let teaches_it = |page: &&Page| page.lesson.is_some() && page.course_section == Some(section);
    let mut pages: Vec<&Page> = book.teaching.iter().filter(teaches_it).collect();
    if pages.is_empty() {
        pages.extend(book.chapter_of(section));
    }
    pages
}

pub(in crate::cabinet) fn topic_picture(site: &Site, map: Option<&YearMap>) -> Markup {
    let drawing = drawing(site, map.and_then(YearMap::next));
    view! { <div class="topic-picture squared-paper">{drawing}</div> }.into_markup()
}

fn drawing(site: &Site, lesson: Option<&CourseLesson>) -> Markup {
    match lesson.and_then(|lesson| lesson.section) {
        Some(section) => topic_drawing(site, Topic::Course(section)),
        None => paper_drawing(site),
    }
}

pub(in crate::cabinet) fn next_topic(map: Option<&YearMap>) -> Markup {
    let Some(map) = map else {
        return topic_lines(
            t!("today-next"),
            t!("today-no-topic"),
            t!("today-no-topic-about"),
        );
    };
    let Some(lesson) = map.next() else {
        return topic_lines(
            t!("today-next"),
            t!("today-year-done"),
            t!("today-year-done-about"),
        );
    };
    let eyebrow = t!(
        "today-next-of",
        number = map.passed + 1,
        all = map.lessons.len()
    );
    topic_lines(eyebrow, lesson.title.clone(), section_title(lesson))
}

fn topic_lines(eyebrow: String, title: String, about: String) -> Markup {
    vec![
        text("eyebrow", eyebrow),
        text("topic-title", title),
        text("notes", about),
    ]
    .into_markup()
}

fn section_title(lesson: &CourseLesson) -> String {
    match lesson.section {
        Some(section) => Topic::Course(section).title(),
        None => t!("today-year-test"),
    }
}

/// A cell for each ready lesson of the year, which leads to its plan.
pub(in crate::cabinet) fn year_map(site: &Site, map: &YearMap) -> Markup {
    let mut cells = Vec::new();
    for (place, lesson) in map.lessons.iter().enumerate() {
        let class = (place < map.passed).then_some("passed");
        let current = (place == map.passed).then_some("step");
        let name = format!("{}: {}", section_title(lesson), lesson.title);
        let drawing = drawing(site, Some(lesson));
        let address = lesson.path.clone();
        let cell = view! {
            <a class=class aria-current=current href=address title=name>{drawing}</a>
        };
        cells.push(cell.into_markup());
    }
    view! { <div class="year-map" role="group" aria-label=t!("today-year-map")>{cells}</div> }
        .into_markup()
}

pub(in crate::cabinet) fn lesson_chooser(
    site: &Site,
    class: &Class,
    map: Option<&YearMap>,
) -> Markup {
    let mut choices = Vec::new();
    for lesson in course_lessons(&site.book) {
        let words = t!(
            "today-lesson-choice",
            grade = lesson.grade,
            section = section_title(&lesson),
            title = &lesson.title
        );
        choices.push(Choice::new(lesson.path, words));
    }
    let next = map
        .and_then(YearMap::next)
        .map_or("", |lesson| &lesson.path);
    let parts = vec![
        select(
            message!("today-choose-label"),
            field!(NextLesson, lesson),
            choices,
            next,
        ),
        button(
            t!("today-choose"),
            &ClassCommand::ChooseLesson(NextLesson::default()),
        ),
    ];
    let form = Form::new(&ClassPath { class: class.id }, parts);
    let is_open = map.is_none() || form.is_refused();
    let summary = t!("today-choose-summary", known = u8::from(map.is_some()));
    details(summary, is_open, vec![form.render()])
}
