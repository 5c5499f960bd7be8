//! The table of points: a row for each pupil, and a cell for each task.

use gradebook::{Entry, Mean, RowState, Share, Slot};
use i18n::t;
use leptos::prelude::*;
use live::{PupilResult, TaskResult};

use super::{
    CellName, RefusedCell, Sheet,
    commands::{ShownRow, cell_text},
    sheet::{Piece, desk_points},
};
use crate::{
    cabinet::{
        mark::{mark, mean_words},
        paths::AnswersPath,
        task_title,
    },
    markup::{IntoMarkup, Markup},
};

/// A wider table scrolls inside its frame.
const MOST_COLUMNS_IN_VIEW: usize = 11;

pub(super) fn table(sheet: &Sheet, refused: &[RefusedCell]) -> Markup {
    let mut slots = Slot::all(sheet.state());
    slots.retain(|&slot| slot != Slot::Mark);
    let heads: Vec<Markup> = slots.iter().map(|&slot| head(sheet, slot)).collect();
    let feet: Vec<Markup> = slots.iter().map(|&slot| foot(sheet, slot)).collect();
    let rows: Vec<Markup> = sheet
        .rows()
        .map(|result| row(sheet, result, &slots, refused))
        .collect();
    let head = view! {
        <tr>
            <th scope="col" class="eyebrow">{t!("points-pupil")}</th>
            {heads}
            <th scope="col" class="points-total">{t!("points-total")}</th>
            <th scope="col">{t!("points-mark")}</th>
            <th scope="col">{t!("points-own-mark")}</th>
        </tr>
    };
    let foot = view! {
        <tr>
            <th scope="row">{t!("points-success")}</th>
            {feet}
            <td class="points-total"></td>
            <td class="points-mark">{Piece::MeanMark.render(sheet)}</td>
            <td class="points-own"></td>
        </tr>
    };
    let class = if slots.len() > MOST_COLUMNS_IN_VIEW {
        "pane points-table scrolling"
    } else {
        "pane points-table"
    };
    view! {
        <div class=class role="region" aria-label=t!("points-table")>
            <table data-sheet="">
                <thead>{head.into_markup()}</thead>
                <tbody>{rows}</tbody>
                <tfoot>{foot.into_markup()}</tfoot>
            </table>
        </div>
    }
    .into_markup()
}

fn column_title(slot: Slot) -> String {
    match slot {
        Slot::Variant => t!("points-variant"),
        Slot::Task(task) => (task + 1).to_string(),
        Slot::Mark => t!("points-own-mark"),
    }
}

fn head(sheet: &Sheet, slot: Slot) -> Markup {
    let Slot::Task(task) = slot else {
        return view! { <th scope="col">{column_title(slot)}</th> }.into_markup();
    };
    let spec = sheet.state().tasks[task];
    view! {
        <th scope="col" title=task_title(spec)>
            <b>{column_title(slot)}</b>
            {t!("points-worth", points = spec.points)}
        </th>
    }
    .into_markup()
}

fn foot(sheet: &Sheet, slot: Slot) -> Markup {
    let Slot::Task(task) = slot else {
        return view! { <td></td> }.into_markup();
    };
    view! { <td data-label=column_title(slot)>{Piece::Success(task).render(sheet)}</td> }
        .into_markup()
}

fn row(sheet: &Sheet, result: &PupilResult, slots: &[Slot], refused: &[RefusedCell]) -> Markup {
    let pupil = result.pupil.id;
    let answers = AnswersPath {
        work: sheet.marked.work.id,
        pupil,
    };
    let cell = |&slot: &Slot| {
        let class = (slot == Slot::Mark).then_some("points-own");
        let input = cell_input(sheet, result, slot, refused);
        view! { <td class=class data-column="" data-label=column_title(slot)>{input}</td> }
            .into_markup()
    };
    let cells: Vec<Markup> = slots.iter().map(cell).collect();
    let was_present = sheet
        .has_answers(result)
        .then(|| t!("points-was-present", name = &result.pupil.name));
    view! {
        <tr data-row=pupil.to_string() data-was-present=was_present>
            <th scope="row">
                <a href=answers.to_string()>{result.pupil.name.clone()}</a>
                {shown_row(sheet, result)}
            </th>
            {cells}
            <td class="points-total">{Piece::Total(result).render(sheet)}</td>
            <td class="points-mark">{Piece::Mark(result).render(sheet)}</td>
            {cell(&Slot::Mark)}
        </tr>
    }
    .into_markup()
}

pub(super) fn shown_row(sheet: &Sheet, result: &PupilResult) -> Markup {
    let ShownRow { field, value } = ShownRow::new(sheet.state(), &result.participation);
    view! { <input type="hidden" name=field value=value /> }.into_markup()
}

pub(super) fn cell_input(
    sheet: &Sheet,
    result: &PupilResult,
    slot: Slot,
    refused: &[RefusedCell],
) -> Markup {
    let Some(range) = slot.range(sheet.state(), result) else {
        return "—".into_markup();
    };
    let pupil = result.pupil.id;
    let name = CellName { pupil, slot };
    let refused = refused.iter().find(|cell| cell.name == name);
    let value = match refused {
        Some(cell) => cell.typed.clone(),
        None => cell_text(slot.filling(&result.participation)),
    };
    view! {
        <input
            class="points-cell"
            name=name.field()
            value=value
            placeholder=desk_points(result, slot)
            inputmode="numeric"
            autocomplete="off"
            aria-label=Sheet::cell_title(result, slot)
            aria-invalid=refused.map(|_| "true")
            data-least=range.start().to_string()
            data-most=range.end().to_string()
        />
    }
    .into_markup()
}

pub(super) fn progress(sheet: &Sheet) -> Markup {
    let done = sheet.count_rows(RowState::Finished);
    let all = sheet.pupils().count();
    view! {
        <b>{t!("points-progress", done = done, all = all)}</b>
        <progress value=done.to_string() max=all.to_string() aria-hidden="true"></progress>
    }
    .into_markup()
}

pub(super) fn total(result: &PupilResult) -> Markup {
    let Some(points) = result.points else {
        return ().into_markup();
    };
    let is_bare = result.participation.paper_points.is_some();
    let note = is_bare.then(|| view! { <small class="bare-total">{t!("points-bare")}</small> });
    view! {
        <b>{points}</b>
        <small>{t!("points-out-of", most = result.most_points)}</small>
        {note.into_markup()}
    }
    .into_markup()
}

pub(super) fn row_mark(sheet: &Sheet, result: &PupilResult) -> Markup {
    if RowState::of(sheet.state(), result) == RowState::Unfinished {
        return view! { <span class="unfinished">{t!("points-unfinished")}</span> }.into_markup();
    }
    Entry::of(result).map(mark).into_markup()
}

pub(super) fn success(sheet: &Sheet, task: usize) -> Markup {
    let mut share = Share::default();
    for result in sheet.pupils() {
        if let TaskResult::Right { .. } | TaskResult::Wrong { .. } | TaskResult::Scored { .. } =
            result.tasks[task]
        {
            share.earned += u32::from(result.points_for(task));
            share.possible += u32::from(sheet.state().tasks[task].points);
        }
    }
    let class = if share.is_weak() {
        "task-success weak"
    } else {
        "task-success"
    };
    let percent = share.percent();
    percent
        .map(|percent| view! { <span class=class>{percent}</span> })
        .into_markup()
}

pub(super) fn finished_marks(sheet: &Sheet) -> impl Iterator<Item = u8> {
    sheet
        .pupils()
        .filter(|result| RowState::of(sheet.state(), result) == RowState::Finished)
        .filter_map(|result| result.mark)
}

pub(super) fn mean_mark(sheet: &Sheet) -> Markup {
    let mut mean = Mean::default();
    for mark in finished_marks(sheet) {
        mean.add(mark, 1);
    }
    view! { <b>{mean_words(mean)}</b> }.into_markup()
}
