//! One work as its pupil looks back on it. It shows whatever it is given.

use exercises::{Marks, Prompt, Task, Text};
use gradebook::{OwnStatus, OwnWork};
use i18n::t;
use leptos::prelude::*;
use live::{TaskSpec, WorkKind};

use super::{
    Visit,
    frame::{Tab, page},
    task_parts::{answer_words, solution, statement, verdict},
    topics::{of_skill, start},
    works::{day_words, dotted, due_words, kind_words, open_button, result_words},
};
use crate::{
    Site,
    cabinet::mark::mark,
    forms::{details, text},
    markup::{IntoMarkup, Markup},
};

pub struct Review {
    pub own: OwnWork,
    pub tasks: Vec<ReviewedTask>,
    /// Who sat at the same computer.
    pub partners: Vec<String>,
}

/// What is `None` or empty is unknown, or not yet his to see.
pub struct ReviewedTask {
    pub spec: TaskSpec,
    pub points: Option<u8>,
    /// He has yet to do the same task in another work.
    pub is_set_again: bool,
    pub prompt: Option<Prompt>,
    pub answers: Vec<ReviewedAnswer>,
    /// The task with its solution.
    pub solved: Option<Task>,
}

pub struct ReviewedAnswer {
    pub typed: String,
    pub is_right: Option<bool>,
    /// The known mistake behind it.
    pub why: Option<Text>,
}

pub fn review(site: &Site, visit: &Visit, review: &Review) -> Markup {
    let own = &review.own;
    let mut parts = vec![heading(visit, own)];
    for note in notes(visit, review) {
        parts.push(text("diary-lead", note));
    }
    if own.takes_answers() {
        let is_unfinished = own.status != OwnStatus::Past;
        parts.push(open_button(
            visit,
            own.work(),
            t!("diary-open-work"),
            is_unfinished,
        ));
    }
    for (place, task) in review.tasks.iter().enumerate() {
        if task.prompt.is_some() || task.points.is_some() {
            parts.push(task_card(own, place + 1, task));
        }
    }
    page(site, visit, Tab::Marks, parts)
}

fn heading(visit: &Visit, own: &OwnWork) -> Markup {
    let work = own.work();
    let variant = own.participation().variant;
    let eyebrow = dotted(vec![
        kind_words(work),
        day_words(visit, work.created),
        variant.map_or(String::new(), |variant| {
            t!("diary-variant", variant = variant)
        }),
    ]);
    view! {
        <div class="diary-result">
            <div>
                <p class="diary-eyebrow">{eyebrow}</p>
                <h1>{work.title.clone()}</h1>
                <p class="diary-when">{result_words(own)}</p>
            </div>
            {own.entry().map(mark)}
        </div>
    }
    .into_markup()
}

fn notes(visit: &Visit, review: &Review) -> Vec<String> {
    let own = &review.own;
    let state = &own.work().state;
    let mut notes = Vec::new();
    if own.status != OwnStatus::Past {
        notes.push(due_words(visit, own));
    }
    if !review.partners.is_empty() {
        notes.push(t!("diary-partners", names = review.partners.join(", ")));
    }
    if let Some(class) = &state.assignment.brought_from {
        notes.push(t!("diary-brought-from", class = class));
    }
    if state.kind() == WorkKind::Oral {
        return notes;
    }
    if !own.shows_keys && state.assignment.withholds_keys {
        notes.push(t!("diary-keys-withheld"));
    } else if !own.shows_keys {
        notes.push(t!("diary-keys-later"));
    } else if state.kind() == WorkKind::Paper && own.participation().variant.is_none() {
        notes.push(t!("diary-no-variant"));
    }
    notes
}

fn task_card(own: &OwnWork, number: usize, task: &ReviewedTask) -> Markup {
    let is_missed = task.points.is_some_and(|points| points < task.spec.points);
    let mut parts = Vec::new();
    if task.is_set_again {
        parts.push(text("notes", t!("diary-set-again")));
    }
    if let Some(prompt) = &task.prompt {
        let no_marks = Marks::default();
        let solved = task.solved.as_ref();
        parts.push(statement(
            prompt,
            solved.map_or(&no_marks, |task| &task.solution.marks),
        ));
        parts.extend(
            task.answers
                .iter()
                .map(|answer| answer_line(prompt, answer)),
        );
        if task.answers.is_empty() && own.work().state.is_at_desks() {
            parts.push(text("notes", t!("diary-no-answer")));
        }
    }
    if let Some(solved) = &task.solved
        && !(solved.solution.answer.is_empty() && solved.solution.worked.is_empty())
    {
        let is_open = task.points != Some(task.spec.points);
        parts.push(details(
            t!("diary-solution"),
            is_open,
            vec![solution(solved)],
        ));
    }
    if is_missed && let Some(skill) = task.spec.skill() {
        parts.push(start(
            of_skill(skill),
            "button",
            t!("diary-similar").into_markup(),
        ));
    }
    view! {
        <section class="diary-task">
            <header>
                <h2>{t!("exercise-number", number = number)}</h2>
                {task.points.map(|points| points_tag(points, task.spec.points))}
            </header>
            {parts}
        </section>
    }
    .into_markup()
}

fn points_tag(points: u8, most: u8) -> Markup {
    let class = match points {
        _ if points >= most => "diary-points full",
        0 => "diary-points none",
        _ => "diary-points",
    };
    let words = t!("diary-points", points = points, most = most);
    view! { <span class=class>{words}</span> }.into_markup()
}

fn answer_line(prompt: &Prompt, answer: &ReviewedAnswer) -> Markup {
    let typed = answer_words(prompt, &answer.typed);
    let words = match answer.is_right {
        Some(true) => t!("answer-right", answer = typed),
        Some(false) => t!("answer-wrong", answer = typed),
        None => t!("diary-your-answer", answer = typed),
    };
    verdict(answer.is_right, words, answer.why.as_ref())
}
