//! What follows the marking: approving the marks, opening the solutions, and the absent.

use gradebook::{Entry, RowState};
use i18n::t;
use leptos::prelude::*;
use live::{PupilResult, WorkKind};

use super::{PointsAction, PointsPage, Sheet, sheet::Piece, table::finished_marks};
use crate::{
    cabinet::{
        mark::mark,
        paths::{MakeUpPath, PointsPath},
    },
    forms::{Form, Part, anchor, button, primary_button, text},
    markup::{IntoMarkup, Markup},
};

/// Why it may be too early to show solutions.
pub enum KeyRisk {
    /// So many pupils are writing this test, or may yet begin.
    StillOpen(usize),
    MakeUp,
    /// Some of the same tasks are set there.
    OtherWork {
        class: String,
        title: String,
    },
}

pub(super) fn pane(class: &'static str, heading: String, parts: Vec<Markup>) -> Markup {
    view! {
        <section class=format!("pane pane-body {class}")>
            <h2 class="eyebrow">{heading}</h2>
            {parts}
        </section>
    }
    .into_markup()
}

/// Each of these commands may be given twice, and again after it was undone.
fn command_form(sheet: &Sheet, button: Part) -> Markup {
    let work = sheet.marked.work.id;
    let form = Form::new(&PointsPath { work }, vec![button]);
    form.without_key().render()
}

pub(super) fn marks_pane(sheet: &Sheet) -> Markup {
    let state = sheet.state();
    let hides_marks = matches!(state.kind(), WorkKind::Test | WorkKind::Paper);
    let mut parts = vec![Piece::Tally.render(sheet)];
    if state.assignment.awaits_approval {
        if hides_marks {
            parts.push(text("notes", t!("points-marks-hidden")));
        }
        let approve = primary_button(t!("points-approve"), &PointsAction::Approve);
        parts.push(command_form(sheet, approve));
    } else {
        parts.push(text("settled", t!("points-approved")));
        let withdraw = button(t!("points-withdraw"), &PointsAction::WithdrawApproval);
        parts.push(command_form(sheet, withdraw));
    }
    parts.push(Piece::Absent.render(sheet));
    pane("points-approval", t!("points-marks"), parts)
}

/// How many have each mark, and what is not yet marked.
pub(super) fn tally(sheet: &Sheet) -> Markup {
    let count_of = |wanted: u8| {
        let count = finished_marks(sheet).filter(|&mark| mark == wanted).count();
        view! { <li>{mark(Entry::Mark(wanted))}" × "{count}</li> }.into_markup()
    };
    let counts: Vec<Markup> = [5, 4, 3, 2].into_iter().map(count_of).collect();
    let unread = sheet.pupils().filter(|row| row.awaits_marking()).count();
    let is_in_part = |row: &&PupilResult| {
        !row.awaits_marking() && RowState::of(sheet.state(), row) == RowState::Unfinished
    };
    let in_part = sheet.pupils().filter(is_in_part).count();
    let mut parts = vec![view! { <ul class="mark-tally">{counts}</ul> }.into_markup()];
    if unread > 0 {
        parts.push(text("caution", t!("points-warn-unread", count = unread)));
    }
    if in_part > 0 && sheet.state().assignment.awaits_approval {
        parts.push(text(
            "caution",
            t!("points-warn-in-part-yet", count = in_part),
        ));
    } else if in_part > 0 {
        parts.push(text("caution", t!("points-warn-in-part", count = in_part)));
    }
    parts.into_markup()
}

fn absent_pupils(sheet: &Sheet) -> impl Iterator<Item = &PupilResult> {
    sheet
        .pupils()
        .filter(|result| Entry::of(result) == Some(Entry::Absent))
}

pub(super) fn absent(sheet: &Sheet) -> Markup {
    let make_up = MakeUpPath {
        work: sheet.marked.work.id,
    };
    let line = |result: &PupilResult| {
        let pupil = result.pupil.id;
        let next = if sheet.making_up.contains(&pupil) {
            text("notes", t!("points-make-up-is-set"))
        } else {
            anchor(t!("points-make-up"), format!("{make_up}?uchenik={pupil}"))
        };
        view! { <li><span>{result.pupil.name.clone()}</span>{next}</li> }.into_markup()
    };
    let lines: Vec<Markup> = absent_pupils(sheet).map(line).collect();
    if lines.is_empty() {
        return ().into_markup();
    }
    view! {
        <h3 class="eyebrow">{t!("points-absent")}</h3>
        <ul class="absent-list">{lines}</ul>
    }
    .into_markup()
}

/// A lesson shows each solution as its task closes, so it has no such pane.
pub(super) fn solutions_pane(page: &PointsPage) -> Option<Markup> {
    let sheet = &page.sheet;
    let state = sheet.state();
    if state.is_lesson() {
        return None;
    }
    let is_withheld = state.assignment.withholds_keys;
    let mut parts = vec![if is_withheld {
        text("notes", t!("points-keys-withheld"))
    } else if state.is_at_desks() {
        text("settled", t!("points-keys-after-deadline"))
    } else {
        text("settled", t!("points-keys-open"))
    }];
    for risk in &page.risks {
        parts.push(text("caution", risk_words(risk)));
    }
    let command = if !is_withheld {
        button(t!("points-withhold-keys"), &PointsAction::WithholdKeys)
    } else if page.risks.is_empty() {
        button(t!("points-open-keys"), &PointsAction::OpenKeys)
    } else {
        button(t!("points-open-keys-anyway"), &PointsAction::OpenKeys)
    };
    parts.push(command_form(sheet, command));
    Some(pane("points-solutions", t!("points-solutions"), parts))
}

fn risk_words(risk: &KeyRisk) -> String {
    match risk {
        KeyRisk::StillOpen(count) => t!("points-risk-open", count = *count),
        KeyRisk::MakeUp => t!("points-risk-make-up"),
        KeyRisk::OtherWork { class, title } => {
            t!("points-risk-other", class = class, title = title)
        }
    }
}
