//! Which columns the grid has, and their headings.

use gradebook::{Column, Journal, Term, Topic, date_at};
use i18n::t;
use leptos::prelude::*;

use super::{
    board::journal_address,
    paths::ColumnPath,
    term_title,
    words::{column_words, short_kind, short_month, term_kind},
};
use crate::{
    Site,
    cabinet::topic_drawing::topic_drawing,
    forms::anchor,
    markup::{IntoMarkup, Markup},
};

/// The grid's columns, from left to right.
pub(super) struct Layout<'a> {
    /// What pupils have brought from former classes. It all stands in one column.
    pub(super) brought: Vec<&'a Column>,
    pub(super) groups: Vec<Group<'a>>,
    /// The year shows these in place of works.
    pub(super) terms: Vec<Term>,
    pub(super) has_confirmed: bool,
}

/// Neighbouring columns on one topic.
pub(super) struct Group<'a> {
    topic: Option<Topic>,
    pub(super) columns: Vec<&'a Column>,
}

impl<'a> Layout<'a> {
    pub(super) fn of(journal: &'a Journal) -> Self {
        let is_confirmed = |pupil| {
            journal
                .term_marks
                .current(pupil, journal.span.term)
                .is_some()
        };
        let pupils = &journal.gradebook.pupils;
        let mut layout = Self {
            brought: Vec::new(),
            groups: Vec::new(),
            terms: Vec::new(),
            has_confirmed: pupils.iter().any(|pupil| is_confirmed(pupil.id)),
        };
        if journal.is_year() {
            layout.terms = journal.terms();
            return layout;
        }
        let all = journal.gradebook.columns.iter();
        let brought = all.filter(|column| column.is_brought() && !column.is_idle_lesson());
        layout.brought = brought.collect();
        for column in journal.columns() {
            let topic = column.topic();
            match layout.groups.last_mut() {
                Some(group) if group.topic == topic => group.columns.push(column),
                _ => layout.groups.push(Group {
                    topic,
                    columns: vec![column],
                }),
            }
        }
        layout
    }

    /// Of works and of terms; a term takes two.
    pub(super) fn count_columns(&self) -> usize {
        let works: usize = self.groups.iter().map(|group| group.columns.len()).sum();
        works + 2 * self.terms.len() + usize::from(!self.brought.is_empty())
    }
}

impl Group<'_> {
    /// For each cell of the column at this place.
    pub(super) fn class_at(&self, place: usize) -> &'static str {
        let is_heavy = self.columns[place].weight() > 1;
        match (place, is_heavy) {
            (0, true) => "work first heavy",
            (0, false) => "work first",
            (_, true) => "work heavy",
            (_, false) => "work",
        }
    }
}

pub(super) fn head(site: &Site, journal: &Journal, layout: &Layout) -> Markup {
    let mut upper = vec![tall_heading("name eyebrow", t!("pupil-name"))];
    let mut lower = Vec::new();
    if !layout.brought.is_empty() {
        upper.push(tall_heading("first small", t!("journal-brought")));
    }
    for group in &layout.groups {
        let topic = group.topic.map(Topic::short_title);
        let topic = topic.unwrap_or_else(|| t!("journal-no-topic"));
        upper.push(group_heading(topic.into_markup(), group.columns.len()));
    }
    lower.extend(work_headings(journal, layout));
    for &term in &layout.terms {
        let address = journal_address(journal, journal.span_of(term));
        upper.push(group_heading(anchor(term_title(term), address), 2));
        lower.push(heading("first small", t!("journal-mean")));
        lower.push(heading("small", t!("journal-confirmed")));
    }
    let summary = t!("journal-summary", term = term_kind(journal.span.term));
    let width = 2 + usize::from(layout.has_confirmed);
    upper.push(group_heading(summary.into_markup(), width));
    lower.push(heading("first small mean", t!("journal-mean")));
    lower.push(heading("small proposed", t!("journal-proposed")));
    if layout.has_confirmed {
        lower.push(heading("small confirmed", t!("journal-confirmed")));
    }
    let topics = &journal.topics.topics;
    if !topics.is_empty() {
        let words = t!("journal-map", count = topics.len()).into_markup();
        upper.push(group_heading(words, topics.len()));
    }
    for (place, &topic) in topics.iter().enumerate() {
        lower.push(topic_heading(site, topic, place));
    }
    view! {
        <thead>
            <tr>{upper}</tr>
            <tr>{lower}</tr>
        </thead>
    }
    .into_markup()
}

pub(super) fn share_class(place: usize) -> &'static str {
    if place == 0 { "share first" } else { "share" }
}

fn heading(class: &'static str, words: String) -> Markup {
    view! { <th scope="col" class=class>{words}</th> }.into_markup()
}

fn tall_heading(class: &'static str, words: String) -> Markup {
    view! { <th scope="col" rowspan="2" class=class>{words}</th> }.into_markup()
}

fn group_heading(words: Markup, width: usize) -> Markup {
    view! { <th scope="colgroup" colspan=width.to_string() class="first group">{words}</th> }
        .into_markup()
}

/// A month is named over its first work.
fn work_headings(journal: &Journal, layout: &Layout) -> Vec<Markup> {
    let zone = journal.class.zone;
    let mut headings = Vec::new();
    let mut last_month = None;
    for group in &layout.groups {
        for (place, column) in group.columns.iter().enumerate() {
            let date = date_at(column.date(), zone);
            let is_new_month = last_month != Some(date.month());
            last_month = Some(date.month());
            let month = short_month(column.date(), zone);
            let month_class = (!is_new_month).then_some("same-month");
            let work = column.original.work.id;
            let address = ColumnPath { work }.to_string();
            let about = column_words(column, zone);
            let weight = column.weight();
            let heading = view! {
                <th scope="col" class=group.class_at(place)>
                    <a href=address title=about.clone() data-opens-sheet data-column=work.to_string()>
                        <small class=month_class>{month}</small>
                        <b>{date.day()}</b>
                        <small>{short_kind(column)}</small>
                        <small class="weight">{(weight != 1).then(|| format!("×{weight}"))}</small>
                        <span class="unseen">{about.clone()}</span>
                    </a>
                </th>
            };
            headings.push(heading.into_markup());
        }
    }
    headings
}

fn topic_heading(site: &Site, topic: Topic, place: usize) -> Markup {
    view! {
        <th scope="col" class=share_class(place) title=topic.title()>
            {topic_drawing(site, topic)}
            <small aria-hidden="true">{t!("journal-topic-tiny", topic = topic.name())}</small>
            <span class="unseen">{topic.title()}</span>
        </th>
    }
    .into_markup()
}
