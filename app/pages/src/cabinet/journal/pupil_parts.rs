//! What a pupil's panel and his sheet for parents both show.

use gradebook::{Journal, Period, Retake};
use i18n::t;
use leptos::prelude::*;
use live::{Pupil, PupilId};

use super::{
    standing::grade_words,
    words::{column_words, proposal_words, term_kind},
};
use crate::{
    cabinet::{
        mark::{mark, mean_words},
        mistakes::{ShownMistake, mistake_example},
    },
    markup::{IntoMarkup, Markup},
};

pub struct ShownPupil {
    pub pupil: Pupil,
    pub mistake: Option<ShownMistake>,
}

pub(super) fn section(heading: String, content: Markup) -> Markup {
    view! {
        <div class="pupil-section">
            <h3 class="eyebrow">{heading}</h3>
            {content}
        </div>
    }
    .into_markup()
}

fn figure(value: String, meaning: String) -> Markup {
    view! { <p><b>{value}</b><small>{meaning}</small></p> }.into_markup()
}

/// The mean of the marks for works, and the term mark or what is proposed for it.
pub(super) fn figures(journal: &Journal, pupil: PupilId) -> Markup {
    let standing = journal.standing(pupil);
    let term = term_kind(journal.span.term);
    let mean = journal.gradebook.mean(pupil);
    let mut figures = Vec::new();
    if mean.marks > 0 {
        figures.push(figure(mean_words(mean), t!("journal-mean")));
    }
    if let Some(grade) = standing.confirmed {
        let meaning = t!("journal-figure-confirmed", term = term);
        figures.push(figure(grade_words(grade), meaning));
    } else if let Some(proposal) = standing.mean.proposal() {
        let meaning = t!("journal-figure-proposed", term = term);
        figures.push(figure(proposal_words(proposal), meaning));
    }
    if figures.is_empty() {
        return view! { <p class="quiet">{t!("journal-no-marks-yet")}</p> }.into_markup();
    }
    view! { <div class="pupil-figures">{figures}</div> }.into_markup()
}

/// His marks in a row, in the order of their dates.
pub(super) fn mark_strip(journal: &Journal, period: Period, pupil: PupilId) -> Markup {
    let mut marks = Vec::new();
    for column in journal.entries(pupil) {
        if period.contains(column.date()) {
            let about = column_words(column, journal.class.zone);
            let class = (column.weight() > 1).then_some("heavy");
            let entry = column.cell(pupil).entry.map(mark);
            marks.push(view! { <span class=class title=about>{entry}</span> }.into_markup());
        }
    }
    marks.into_markup()
}

pub(super) fn topic_bars(journal: &Journal, pupil: PupilId) -> Option<Markup> {
    let mut bars = Vec::new();
    for &topic in &journal.topics.topics {
        let share = journal.topics.share(pupil, topic);
        if let Some(percent) = share.percent() {
            let bar = view! {
                <li class=share.is_weak().then_some("weak")>
                    <span title=topic.title()>{topic.short_title()}</span>
                    <span class="track"><span style=format!("width:{percent}%")></span></span>
                    <span>{format!("{percent}\u{a0}%")}</span>
                </li>
            };
            bars.push(bar.into_markup());
        }
    }
    if bars.is_empty() {
        return None;
    }
    let list = view! { <ul class="pupil-topics">{bars}</ul> };
    Some(section(t!("journal-topics"), list.into_markup()))
}

pub(super) fn common_mistake(shown: &ShownPupil) -> Option<Markup> {
    let shown = shown.mistake.as_ref()?;
    let heading = t!("journal-common-mistake", times = shown.mistake.times);
    Some(section(heading, mistake_example(shown)))
}

pub(super) fn retake_words(retake: Retake) -> Markup {
    let title = &retake.column.original.work.title;
    let words = t!("journal-if-rewrites", title = title, mark = retake.mark);
    view! { <p>{words}" "<mark>{mean_words(retake.mean)}</mark>"."</p> }.into_markup()
}
