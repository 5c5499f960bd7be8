//! A task as the bank shows it.

use drafts::{BankTask, DraftTask, OwnTask, pieces_of};
use exercises::{Kind, Marks, Prompt, Task, sentences};
use i18n::t;
use leptos::prelude::*;
use widgets::tasks::task_diagram;

use super::{
    query::{BankQuery, Tab},
    story::story_drawing,
};
use crate::{
    Site,
    cabinet::{
        icon::{Icon, icon},
        own_task,
    },
    forms::text,
    markup::{IntoMarkup, Markup},
};

/// `listed` is the task that the bank has in this place; the query may ask for other numbers.
pub fn card(site: &Site, query: &BankQuery, listed: BankTask) -> Markup {
    let shown = match query.redrawn {
        Some(redrawn) if query.replaced == Some(listed) => redrawn.with_other_numbers(),
        _ => listed,
    };
    let task = site.bank.made(shown);
    let buttons = site.has_server().then(|| {
        let again = other_numbers_link(query, listed, shown);
        vec![again, add_button(&shown.into(), shown.name())]
    });
    let is_pictured = has_drawing(&task.prompt);
    let (beside, below) = if is_pictured {
        (picture(&task.prompt), None)
    } else {
        let drawing = story_drawing(site, shown.skill, &task);
        (drawing, Some(picture(&task.prompt)))
    };
    let class = if is_pictured {
        "bank-card pictured"
    } else {
        "bank-card"
    };
    view! {
        <li class=class id=listed.name() data-key=listed.name()>
            <div class="bank-picture squared-paper">{beside}</div>
            <div class="bank-body">
                {facts(shown)}
                {text_with_marked_numbers(&task.prompt)}
                {below}
                {options(&task.prompt)}
                <div class="bank-foot">{answer(&task)} {buttons}</div>
            </div>
        </li>
    }
    .into_markup()
}

pub(super) fn own_card(task: &DraftTask, own: &OwnTask) -> Markup {
    view! {
        <li class="bank-card own">
            <div class="bank-body">
                {own_task::summary(own)}
                <div class="bank-foot">{add_button(task, own_name(own))}</div>
            </div>
        </li>
    }
    .into_markup()
}

/// What a card and the sheet both know a teacher's task by.
pub fn own_name(own: &OwnTask) -> String {
    let json = serde_json::to_string(own).unwrap_or_default();
    book::fingerprint(json).to_string()
}

/// A table is as wide as the text, so it does not count.
fn has_drawing(prompt: &Prompt) -> bool {
    let illustration = prompt.illustration();
    let has_chart = illustration.is_some_and(|picture| picture.kind != "table");
    has_chart || prompt.nardy().is_some() || prompt.dots().is_some()
}

pub(super) fn picture(prompt: &Prompt) -> Markup {
    task_diagram(prompt, &Marks::default()).into_markup()
}

fn facts(task: BankTask) -> Markup {
    let level = t!("builder-level", level = task.level);
    let words = t!(
        "builder-card-facts",
        level = level,
        minutes = task.minutes()
    );
    let mut exams = Vec::new();
    for &exam in task.skill.exams() {
        let title = t!("exam-name", exam = exam.name());
        let tag = view! { <span class="bank-exam" title=title>{Tab::Exam(exam).title()}</span> };
        exams.push(tag.into_markup());
    }
    view! {
        <p class="bank-facts">
            <span class=format!("bank-level level-{}", task.level)><i></i><i></i><i></i></span>
            <span>{words}</span>
            <span class="bank-skill">{task.skill.title()}</span>
            {exams}
        </p>
    }
    .into_markup()
}

fn text_with_marked_numbers(prompt: &Prompt) -> Markup {
    let mut pieces = Vec::new();
    for piece in pieces_of(&prompt.text) {
        if piece.is_changing {
            pieces.push(view! { <b>{piece.words}</b> }.into_markup());
        } else {
            pieces.push(piece.words.into_markup());
        }
    }
    view! { <p class="bank-text">{pieces}</p> }.into_markup()
}

pub(super) fn options(prompt: &Prompt) -> Option<Markup> {
    if prompt.options.is_empty() {
        return None;
    }
    let options: Vec<String> = prompt.options.iter().map(|option| option.words()).collect();
    let words = t!("builder-options", options = options.join(" · "));
    Some(text("bank-options", words))
}

/// It unfolds into the solution.
fn answer(task: &Task) -> Markup {
    view! {
        <details class="bank-answer">
            <summary>
                {t!("builder-answer")}
                " "
                <b>{shown_answer(task)}</b>
                <span class="bank-unfold">{t!("builder-solution")}</span>
            </summary>
            <p>{sentences(&task.solution.worked)}</p>
        </details>
    }
    .into_markup()
}

/// A fraction is stacked. A backgammon play has a stroke too, and stays as it is.
fn shown_answer(task: &Task) -> Markup {
    let answer = task.shown_answer();
    let is_number = !matches!(task.prompt.kind, Kind::Move | Kind::Choice);
    match answer.split_once('/') {
        Some((above, below)) if is_number => view! {
            <span class="fraction">
                <span>{above.to_string()}</span>
                <span class="unseen">"/"</span>
                <span>{below.to_string()}</span>
            </span>
        }
        .into_markup(),
        _ => answer.into_markup(),
    }
}

fn other_numbers_link(query: &BankQuery, listed: BankTask, shown: BankTask) -> Markup {
    let mut query = query.clone();
    query.redrawn = Some(shown);
    query.replaced = Some(listed);
    let address = format!("{}#{}", query.link(), listed.name());
    view! {
        <a class="builder-link" href=address rel="nofollow" data-press="redraw-card">
            {icon(Icon::DIE)}
            {t!("builder-other-numbers")}
        </a>
    }
    .into_markup()
}

/// The script shows one of its two faces, and writes the task's number into the second.
fn add_button(task: &DraftTask, name: String) -> Markup {
    let json = serde_json::to_string(task).unwrap_or_default();
    view! {
        <button type="button" class="bank-add" data-press="add" data-task=json data-name=name>
            <span class="to-add">{icon(Icon::PLUS)} {t!("builder-add")}</span>
            <span class="added">
                {icon(Icon::CHECK)}
                {t!("builder-added")}
                " "
                <span data-number=""></span>
            </span>
        </button>
    }
    .into_markup()
}
