//! One printed sheet, its key and its solutions.

use exercises::{Kind, Marks, Task};
use i18n::t;
use leptos::prelude::*;
use live::Thresholds;
use widgets::tasks::task_diagram;

use super::task::{answer, options, working};
use crate::{
    cabinet::task_parts::task_text,
    forms::text,
    markup::{IntoMarkup, Markup},
};

/// A written answer gets a line more for each point, within these bounds.
const FEWEST_LINES: usize = 4;
const MOST_LINES: usize = 12;
/// In letters. A longer answer takes several cells of a key.
const LONGEST_NARROW_ANSWER: usize = 11;
const LONGEST_NARROW_WORD: usize = 5;
const LONGEST_WIDE_ANSWER: usize = 60;
/// A sheet with no pictures and no more letters than this, tasks' spacing counted, fills half a page.
const LETTERS_IN_HALF_A_PAGE: usize = 1700;
const LETTERS_OF_SPACING: usize = 130;

/// What all the sheets of a printout share.
pub struct SheetHead {
    pub title: String,
    pub minutes: Option<u16>,
    pub thresholds: Thresholds,
    /// What to read before a catch-up.
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    pub title: String,
    /// Whole, to be typed in.
    pub address: String,
}

pub struct Sheet {
    /// Its place in the printout, by which the parts of a long sheet find each other.
    pub place: usize,
    pub variant: Option<u8>,
    pub pupil: Option<String>,
    pub most_points: u32,
    pub tasks: Vec<SheetTask>,
}

pub struct SheetTask {
    /// From 0.
    pub number: usize,
    pub points: u8,
    /// `None` for a dropped task, which keeps its number so that old sheets still fit the key.
    pub task: Option<Task>,
}

impl Sheet {
    pub(super) fn fits_half_a_page(&self) -> bool {
        let mut letters = 0;
        for task in self.tasks.iter().filter_map(|task| task.task.as_ref()) {
            if !task.prompt.pictures.is_empty() || task.prompt.kind == Kind::Written {
                return false;
            }
            letters += task.prompt.text.words().chars().count() + LETTERS_OF_SPACING;
        }
        letters <= LETTERS_IN_HALF_A_PAGE
    }

    fn variant_name(&self) -> Option<String> {
        let number = self.variant?;
        Some(t!("sheet-variant", number = number))
    }

    fn name(&self) -> String {
        let parts = [self.pupil.clone(), self.variant_name()];
        let parts: Vec<String> = parts.into_iter().flatten().collect();
        parts.join(" · ")
    }

    fn task_list(&self, list: &str, item: fn(&SheetTask) -> Markup) -> Markup {
        let items: Vec<Markup> = self.tasks.iter().map(item).collect();
        let name = format!("{list}-{}", self.place);
        view! { <ol data-list=name>{items}</ol> }.into_markup()
    }
}

pub(super) fn leaf(head: &SheetHead, sheet: &Sheet) -> Markup {
    let name_line = sheet
        .pupil
        .is_none()
        .then(|| text("blank", t!("sheet-name")));
    view! {
        <section class="leaf">
            <p class="leaf-head">
                <span>{head.title.clone()}</span>
                <b>{sheet.name()}</b>
            </p>
            {name_line.into_markup()}
            {text("leaf-terms", terms(head, sheet.most_points))}
            {reading(&head.chapters)}
            {sheet.task_list("tasks", printed_task)}
        </section>
    }
    .into_markup()
}

/// The time, the points and the scale, in one line.
fn terms(head: &SheetHead, most_points: u32) -> String {
    let mut parts = Vec::new();
    if let Some(minutes) = head.minutes {
        parts.push(t!("setting-minutes-count", count = minutes));
    }
    parts.push(t!("setting-points-count", count = most_points));
    for mark in [5, 4, 3] {
        let earns_it = |points: &u32| head.thresholds.mark(100 * points / most_points) == mark;
        if let Some(least) = (1..=most_points).find(earns_it) {
            parts.push(t!("setting-least-for-mark", mark = mark, least = least));
        }
    }
    parts.join(" · ")
}

fn reading(chapters: &[Chapter]) -> Vec<Markup> {
    let line = |chapter: &Chapter| {
        let words = t!(
            "setting-read-first",
            title = &chapter.title,
            address = &chapter.address
        );
        text("leaf-reading", words)
    };
    chapters.iter().map(line).collect()
}

fn number(task: &SheetTask) -> Markup {
    view! { <span class="task-place">{format!("{}.", task.number + 1)}</span> }.into_markup()
}

fn printed_task(numbered: &SheetTask) -> Markup {
    let Some(task) = &numbered.task else {
        return view! { <li><div>{number(numbered)}{t!("sheet-dropped")}</div></li> }.into_markup();
    };
    view! {
        <li>
            <div>
                {number(numbered)}
                <span class="task-worth">{t!("setting-points-short", count = numbered.points)}</span>
                {task_text("printed-text", &task.prompt.text)}
                {task_diagram(&task.prompt, &Marks::default()).into_markup()}
                {place_to_answer(task, numbered.points)}
            </div>
        </li>
    }
    .into_markup()
}

fn place_to_answer(task: &Task, points: u8) -> Markup {
    match task.prompt.kind {
        Kind::Choice => view! { <div class="blank">{t!("setting-circle")}" "{options(task)}</div> }
            .into_markup(),
        Kind::Written => {
            let lines = (FEWEST_LINES + usize::from(points)).min(MOST_LINES);
            let lines = "<span></span>".repeat(lines);
            view! { <div class="writing-lines" inner_html=lines></div> }.into_markup()
        }
        _ => text("blank", t!("sheet-answer")),
    }
}

/// A row of the table of keys.
pub(super) fn key(sheet: &Sheet) -> Markup {
    view! {
        <section class="key-row">
            <h3>{sheet.name()}</h3>
            {sheet.task_list("key", key_cell)}
        </section>
    }
    .into_markup()
}

fn key_cell(numbered: &SheetTask) -> Markup {
    let answer = numbered.task.as_ref().map_or("—".into(), answer);
    let is_word = answer.chars().filter(|sign| sign.is_alphabetic()).count() > LONGEST_NARROW_WORD;
    let class = match answer.chars().count() {
        0..=LONGEST_NARROW_ANSWER if !is_word => None,
        letters if letters <= LONGEST_WIDE_ANSWER => Some("long"),
        _ => Some("longest"),
    };
    let worth = t!("setting-points-short", count = numbered.points);
    view! {
        <li class=class>
            <small>{number(numbered)}<span>{worth}</span></small>
            <b>{answer}</b>
        </li>
    }
    .into_markup()
}

pub(super) fn solutions(sheet: &Sheet) -> Markup {
    view! {
        <section class="solved-sheet">
            <h3>{sheet.name()}</h3>
            {sheet.task_list("solutions", solution)}
        </section>
    }
    .into_markup()
}

fn solution(numbered: &SheetTask) -> Markup {
    let Some(task) = &numbered.task else {
        return ().into_markup();
    };
    let answer = t!("setting-answer-is", answer = answer(task));
    view! { <li>{number(numbered)}{working(task)}<b>{answer}</b></li> }.into_markup()
}
