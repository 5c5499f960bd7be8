//! Choosing the class for a ready lesson that was opened from its plan.

use i18n::t;
use live::Class;
use serde::Deserialize;

use super::block;
use crate::{
    Site,
    cabinet::{page, paths::ClassPath},
    forms::{link, text},
    markup::Markup,
};

/// Names a ready lesson, by its page.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct LessonQuery {
    pub urok: String,
}

impl LessonQuery {
    /// `lesson` is a path of the book, which needs no escaping.
    pub fn address(page: impl std::fmt::Display, lesson: &str) -> String {
        format!("{page}?urok={lesson}")
    }
}

pub fn conduct(site: &Site, lesson: &str, classes: &[Class]) -> Markup {
    let title = site.book.page(lesson).map_or("", |page| &page.title);
    let mut links = Vec::new();
    for class in classes {
        let address = LessonQuery::address(ClassPath { class: class.id }, lesson);
        links.push(link(class.name.clone(), address));
    }
    let parts = vec![
        text("", t!("today-conduct-about", title = title)),
        block("actions class-choice", links),
    ];
    page(site, &t!("today-conduct"), Vec::new(), parts)
}
