//! The one screen on which a teacher gives the whole class its marks for a term or the year.

use gradebook::{Journal, Proposal, TermGrade, TermMark, TermStanding};
use i18n::t;
use leptos::prelude::*;
use live::{Pupil, PupilId};

use super::{
    board::journal_address,
    commands::{Only, TermMarksForm},
    journal_trail,
    paths::TermMarksPath,
    pupil_parts::mark_strip,
    span::span_fields,
    span_title,
    standing::{grade_words, scant_words},
    term_grade,
    words::{proposal_words, term_kind},
};
use crate::{
    Site,
    cabinet::{mark::mean_words, page, shown_date},
    forms::{Field, content, form, link, primary_button, row_of_parts, text, typed},
    markup::{IntoMarkup, Markup},
};

pub fn term_marks_page(site: &Site, journal: &Journal) -> Markup {
    let span = journal.span;
    let term = term_kind(span.term);
    let pupils: Vec<&Pupil> = journal.gradebook.present_pupils().collect();
    let rows: Vec<Markup> = pupils.iter().map(|pupil| row(journal, pupil)).collect();
    let is_undecided = |pupil: &&&Pupil| suggestion(journal, pupil.id).is_none();
    let undecided = pupils.iter().filter(is_undecided).count();
    let mut fields = span_fields(span);
    fields.push(content(
        view! { <ol class="term-marks pane">{rows}</ol> }.into_markup(),
    ));
    fields.push(row_of_parts(vec![
        primary_button(t!("journal-confirm-marks"), &Only::Save),
        content(link(t!("journal-back"), journal_address(journal, span))),
    ]));
    let class = journal.class.id;
    let lead = t!(
        "journal-term-lead",
        class = &journal.class.name,
        span = span_title(span),
        count = undecided
    );
    let body = view! {
        <div class="term-form">
            {text("", lead)}
            {text("quiet", t!("journal-term-advice", term = term))}
            {form(&TermMarksPath { class }, fields)}
        </div>
    };
    let title = t!("journal-term-marks", term = term);
    let trail = journal_trail(&journal.class, span);
    page(site, &title, trail, vec![body.into_markup()])
}

/// What is chosen when the page opens. A mark that was taken back is not proposed again.
fn suggestion(journal: &Journal, pupil: PupilId) -> Option<TermGrade> {
    let history = journal.term_marks.history(pupil, journal.span.term);
    if let Some(last) = history.last() {
        return last.grade;
    }
    match journal.standing(pupil).mean.proposal()? {
        Proposal::Mark(mark) => Some(TermGrade::Mark(mark)),
        Proposal::Between(_) => None,
    }
}

fn row(journal: &Journal, pupil: &Pupil) -> Markup {
    let standing = journal.standing(pupil.id);
    let suggested = suggestion(journal, pupil.id);
    let needs_a_look = suggested.is_none() || standing.is_outdated;
    let name_id = format!("pupil-{}", pupil.id);
    let mean = standing.mean.hundredths().map(|mean| mean.to_string());
    let marks = if journal.is_year() {
        let terms = journal.terms().into_iter();
        let grades = terms.filter_map(|term| journal.term_marks.current(pupil.id, term));
        grades.map(term_grade).collect::<Vec<_>>().into_markup()
    } else {
        mark_strip(journal, journal.span.period, pupil.id)
    };
    view! {
        <li class=needs_a_look.then_some("undecided")>
            <div class="who">
                <b id=name_id.clone()>{pupil.name.clone()}</b>
                <small>{notes(journal, pupil.id, standing).join(" · ")}</small>
            </div>
            <div class="journal-strip">{marks}</div>
            <b class="mean">{mean_words(standing.mean)}</b>
            <div class="grades" role="radiogroup" aria-labelledby=name_id.clone()>
                <input type="hidden" name=TermMarksForm::mean_field(pupil.id) value=mean.unwrap_or_default() />
                {choices(pupil.id, suggested)}
            </div>
        </li>
    }
    .into_markup()
}

fn notes(journal: &Journal, pupil: PupilId, standing: TermStanding) -> Vec<String> {
    let mut notes = history(journal, pupil);
    match standing.mean.proposal() {
        None => notes.push(t!("journal-no-marks")),
        Some(proposal) => {
            notes.push(t!("journal-comes-to", mark = proposal_words(proposal)));
            if standing.is_scant {
                notes.push(scant_words(journal.span.term));
            }
        }
    }
    if standing.is_outdated {
        notes.push(t!("journal-outdated"));
    }
    notes
}

/// The latest first. Confirming the same mark again adds no line.
fn history(journal: &Journal, pupil: PupilId) -> Vec<String> {
    let decisions = journal.term_marks.history(pupil, journal.span.term);
    let mut decisions: Vec<&TermMark> = decisions.collect();
    decisions.dedup_by_key(|decision| decision.grade);
    let line = |decision: &TermMark| {
        let date = shown_date(decision.at, journal.class.zone);
        match decision.grade {
            Some(grade) => t!("journal-given", mark = grade_words(grade), date = date),
            None => t!("journal-taken-back", date = date),
        }
    };
    decisions.into_iter().rev().map(line).collect()
}

fn choices(pupil: PupilId, suggested: Option<TermGrade>) -> Vec<Markup> {
    let name = TermMarksForm::grade_field(pupil);
    let refused = TermMarksForm::grade_named(&typed(Field::named(name.clone())));
    let chosen = refused.or(suggested);
    let choice = |grade: Option<TermGrade>| {
        let value = grade.map(TermMarksForm::grade_value).unwrap_or_default();
        let face = grade.map_or("—".into(), grade_words);
        let label = grade.is_none().then(|| t!("journal-no-grade"));
        let is_chosen = grade == chosen;
        view! {
            <label>
                <input type="radio" name=name.clone() value=value checked=is_chosen aria-label=label />
                <span>{face}</span>
            </label>
        }
        .into_markup()
    };
    let grades = TermMarksForm::GRADES.into_iter().map(Some);
    grades.chain([None]).map(choice).collect()
}
