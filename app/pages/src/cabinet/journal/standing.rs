//! A proposed or a confirmed term mark, wherever one is shown.

use gradebook::{Entry, Proposal, Term, TermGrade, TermStanding};
use i18n::t;
use leptos::prelude::*;

use super::words::{proposal_words, term_kind};
use crate::{
    cabinet::mark::mark,
    markup::{IntoMarkup, Markup},
};

pub(in crate::cabinet) fn term_grade(grade: TermGrade) -> Markup {
    match grade {
        TermGrade::Mark(given) => mark(Entry::Mark(given)),
        TermGrade::Unrated => {
            view! { <span class="mark mark-absent">{t!("journal-unrated")}</span> }.into_markup()
        }
    }
}

pub(super) fn grade_words(grade: TermGrade) -> String {
    match grade {
        TermGrade::Mark(given) => given.to_string(),
        TermGrade::Unrated => t!("journal-unrated"),
    }
}

pub(super) fn scant_words(term: Term) -> String {
    t!("journal-scant", term = term_kind(term))
}

/// A small sign after a mark, whose meaning is read out and shows under the pointer.
pub(super) fn sign(class: &'static str, meaning: String) -> Markup {
    view! {
        <span class=format!("journal-sign {class}") title=meaning.clone()>
            <span class="unseen">{meaning.clone()}</span>
        </span>
    }
    .into_markup()
}

/// Nothing for a pupil with no marks.
pub(super) fn proposed(standing: TermStanding, term: Term) -> Markup {
    let Some(proposal) = standing.mean.proposal() else {
        return ().into_markup();
    };
    let shown = match proposal {
        Proposal::Mark(proposed) => mark(Entry::Mark(proposed)),
        Proposal::Between(_) => {
            view! { <span class="journal-either">{proposal_words(proposal)}</span> }.into_markup()
        }
    };
    let note = standing.is_scant.then(|| sign("scant", scant_words(term)));
    (shown, note).into_markup()
}

/// Nothing until the teacher has given the mark.
pub(super) fn confirmed(standing: TermStanding) -> Markup {
    let flag = standing
        .is_outdated
        .then(|| sign("outdated", t!("journal-outdated")));
    (standing.confirmed.map(term_grade), flag).into_markup()
}
