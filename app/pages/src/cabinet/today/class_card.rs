//! A class as a card: its size, its mean and what it does next.

use book::Book;
use gradebook::{ChosenLesson, Mean, YearMap};
use i18n::t;
use leptos::prelude::*;
use live::{Class, Work};

use super::{
    block,
    course::{course_lessons, next_topic, topic_picture, year_map},
    styled_link,
};
use crate::{
    Site,
    cabinet::{
        class::{HOMEWORK, NEXT_TOPIC},
        mark::mean_words,
        paths::{ClassPath, JournalPath},
    },
    forms::{link, text},
    markup::{IntoMarkup, Markup},
};

/// A longer name is set in smaller type.
const SHORT_NAME: usize = 6;

pub struct ClassSummary {
    pub class: Class,
    /// Without the removed ones.
    pub pupils: usize,
    /// Of the present term.
    pub mean: Mean,
    pub chosen: Option<ChosenLesson>,
    /// This year's, the latest first.
    pub works: Vec<Work>,
}

impl ClassSummary {
    pub(in crate::cabinet) fn year_map(&self, book: &Book) -> Option<YearMap> {
        let course = course_lessons(book);
        YearMap::new(
            &course,
            self.class.grade(),
            self.chosen.as_ref(),
            &self.works,
        )
    }

    /// Its size, and its mean if it has marks.
    pub(in crate::cabinet) fn facts(&self) -> Vec<String> {
        let mut facts = vec![t!("today-pupils", count = self.pupils)];
        if self.mean.marks > 0 {
            facts.push(t!("today-mean", mean = mean_words(self.mean)));
        }
        facts
    }
}

/// The classes that are neither deleted nor archived.
pub struct ClassCards {
    pub shown: Vec<ClassSummary>,
    /// Those past the most that get a card.
    pub others: Vec<Class>,
}

pub(super) fn class_cards(site: &Site, classes: &ClassCards) -> Markup {
    let cards = classes
        .shown
        .iter()
        .map(|summary| class_card(site, summary));
    let others = classes.others.iter();
    let others = others.map(|class| link(class.name.clone(), ClassPath { class: class.id }));
    vec![
        block("class-cards", cards.collect()),
        block("actions other-classes", others.collect()),
    ]
    .into_markup()
}

fn class_card(site: &Site, summary: &ClassSummary) -> Markup {
    let class = &summary.class;
    let map = summary.year_map(&site.book);
    let is_long = class.name.chars().count() > SHORT_NAME;
    let name_class = if is_long {
        "class-name long"
    } else {
        "class-name"
    };
    let name = styled_link(
        name_class,
        class.name.clone(),
        ClassPath { class: class.id },
    );
    let facts: Vec<Markup> = summary
        .facts()
        .into_iter()
        .map(|fact| text("notes", fact))
        .collect();
    view! {
        <div class="pane class-card">
            <div class="class-card-top">
                <div>{name}{facts}</div>
                {topic_picture(site, map.as_ref())}
            </div>
            <div class="pane-body">
                {next_topic(map.as_ref())}
                {map.as_ref().map(|map| year_map(site, map))}
                {block("actions", actions(summary, map.as_ref()))}
            </div>
        </div>
    }
    .into_markup()
}

fn actions(summary: &ClassSummary, map: Option<&YearMap>) -> Vec<Markup> {
    let class = summary.class.id;
    let page = ClassPath { class };
    if summary.pupils == 0 {
        return vec![styled_link("button soft", t!("roster-add"), page)];
    }
    let first = match map.and_then(YearMap::next) {
        Some(lesson) => styled_link("button soft", t!("today-open-lesson"), &lesson.path),
        None => styled_link(
            "button soft",
            t!("today-choose-topic"),
            format!("{page}#{NEXT_TOPIC}"),
        ),
    };
    vec![
        first,
        styled_link(
            "button bare",
            t!("today-set-work"),
            format!("{page}#{HOMEWORK}"),
        ),
        styled_link("button bare", t!("bar-journal"), JournalPath { class }),
    ]
}
