//! A task and its key as a teacher reads them beside pupils' answers.

use exercises::{AnswerOption, Kind, Marks, Task, Text, escape};
use i18n::t;
use leptos::prelude::*;
use widgets::tasks::task_diagram;

use crate::markup::{IntoMarkup, Markup};

/// An author's markup as it is, or a message's words as text.
pub(super) fn task_text(class: &'static str, text: &Text) -> Markup {
    let html = match text {
        Text::Author(markup) => markup.clone(),
        Text::Message(phrase) => escape(&phrase.text()),
    };
    view! { <div class=class inner_html=html></div> }.into_markup()
}

/// The text, the options and the pictures, with these marks on them.
pub(super) fn statement(task: &Task, marks: &Marks) -> Markup {
    let prompt = &task.prompt;
    let options = (prompt.kind == Kind::Choice).then(|| {
        let words: Vec<String> = prompt.options.iter().map(AnswerOption::words).collect();
        view! { <p class="notes">{t!("marking-options", options = words.join(" · "))}</p> }
    });
    view! {
        <div class="statement">
            {task_text("statement-text", &prompt.text)}
            {options.into_markup()}
            {task_diagram(prompt, marks).into_markup()}
        </div>
    }
    .into_markup()
}

/// The answer and the working. Empty for a written task that has neither.
pub(super) fn solution(task: &Task) -> Markup {
    let answer = written_key(task).map(|answer| {
        view! { <p>{t!("marking-key")}" "<b>{answer}</b></p> }
    });
    let steps = task.solution.worked.iter();
    let steps: Vec<Markup> = steps.map(|step| task_text("key-step", step)).collect();
    if answer.is_none() && steps.is_empty() {
        return ().into_markup();
    }
    let heading = answer
        .is_none()
        .then(|| view! { <p class="eyebrow">{t!("marking-model")}</p> });
    view! { <div class="task-key">{heading.into_markup()}{answer.into_markup()}{steps}</div> }
        .into_markup()
}

/// `None` for a written task with no model answer.
pub(super) fn written_key(task: &Task) -> Option<String> {
    let answer = match task.prompt.kind {
        Kind::Written => task.solution.answer.clone(),
        _ => task.shown_answer(),
    };
    (!answer.is_empty()).then_some(answer)
}
