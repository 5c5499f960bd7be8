//! Answers in words, which the teacher reads and marks task by task.

use exercises::Marks;
use gradebook::Slot;
use i18n::t;
use leptos::prelude::*;
use live::{NumberedTask, PupilResult, TaskResult};

use super::{
    RefusedCell, Sheet,
    sheet::Piece,
    table::{cell_input, shown_row},
};
use crate::{
    cabinet::task_parts::{solution, statement},
    markup::{IntoMarkup, Markup},
};

/// `None` until somebody has answered.
pub(super) fn written_task(
    sheet: &Sheet,
    numbered: &NumberedTask,
    refused: &[RefusedCell],
) -> Option<Markup> {
    let task = numbered.number;
    let spec = *sheet.state().tasks.get(task)?;
    if !spec.is_written() {
        return None;
    }
    let answers: Vec<Markup> = sheet
        .rows()
        .filter(|result| speaks_for_desk(sheet, result))
        .filter_map(|result| answer(sheet, result, task, refused))
        .collect();
    if answers.is_empty() {
        return None;
    }
    let markup = view! {
        <section class="pane written-task">
            <header class="pane-head">
                <h2>{t!("exercise-number", number = task + 1)}</h2>
                <span class="chip">{t!("points-worth", points = spec.points)}</span>
                {Piece::Unread(task).render(sheet)}
            </header>
            <div class="pane-body">
                {statement(&numbered.task, &Marks::default())}
                {solution(&numbered.task)}
            </div>
            <ul data-sheet="">{answers}</ul>
        </section>
    };
    Some(markup.into_markup())
}

/// A shared desk's answer is shown once, under the first of its pupils.
fn speaks_for_desk(sheet: &Sheet, result: &PupilResult) -> bool {
    let author = result.participation.author();
    let first = sheet
        .rows()
        .find(|other| other.participation.author() == author);
    first.is_some_and(|first| first.pupil.id == result.pupil.id)
}

fn answer(
    sheet: &Sheet,
    result: &PupilResult,
    task: usize,
    refused: &[RefusedCell],
) -> Option<Markup> {
    let slot = Slot::Task(task);
    let range = slot.range(sheet.state(), result)?;
    let author = result.participation.author();
    let mut attempts = sheet.attempts.iter();
    let last = attempts.rfind(|attempt| attempt.pupil == author && attempt.task == task)?;
    let mut names = vec![result.pupil.name.clone()];
    for &partner in &result.partners {
        let partner = sheet.marked.results.of(partner);
        names.extend(partner.map(|partner| partner.pupil.name.clone()));
    }
    let buttons: Vec<Markup> = range.map(points_button).collect();
    let markup = view! {
        <li data-row=result.pupil.id.to_string()>
            <b>{names.join(", ")}</b>
            <p class="pupils-words">{last.typed.clone()}</p>
            <div class="written-points" data-column="">
                {shown_row(sheet, result)}
                {cell_input(sheet, result, slot, refused)}
                {buttons}
            </div>
        </li>
    };
    Some(markup.into_markup())
}

/// For a finger or a mouse. A keyboard types in the cell.
fn points_button(points: u8) -> Markup {
    view! {
        <button type="button" class="button" tabindex="-1" data-points=points.to_string()>
            {points}
        </button>
    }
    .into_markup()
}

pub(super) fn unread(sheet: &Sheet, task: usize) -> Markup {
    let is_unread = |result: &&PupilResult| {
        result.tasks[task] == TaskResult::Unmarked && result.participation.shares_with.is_none()
    };
    let count = sheet.pupils().filter(is_unread).count();
    let class = if count == 0 {
        "chip green"
    } else {
        "chip yellow"
    };
    view! { <span class=class>{t!("points-unread", count = count)}</span> }.into_markup()
}
