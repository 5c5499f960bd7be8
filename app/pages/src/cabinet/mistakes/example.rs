//! One mistake, shown by an answer that a pupil really gave.

use exercises::{Kind, Marks, Task};
use gradebook::Mistake;
use i18n::t;
use leptos::prelude::*;
use live::{ClassId, PupilId};
use url::form_urlencoded;

use crate::{
    cabinet::{
        paths::RevisionPath,
        task_parts::{statement, task_text},
        task_title,
    },
    markup::{IntoMarkup, Markup},
};

pub struct ShownMistake {
    pub mistake: Mistake,
    /// The task of its example.
    pub task: Task,
}

/// The skill and the example, with no heading.
pub(in crate::cabinet) fn mistake_example(shown: &ShownMistake) -> Markup {
    view! {
        <p class="mistake-skill">{task_title(shown.mistake.spec)}</p>
        {corrected_answer(shown)}
    }
    .into_markup()
}

/// The task, with the wrong answer struck out, the right one, and what the pupil was told.
pub(super) fn corrected_answer(ShownMistake { mistake, task }: &ShownMistake) -> Markup {
    let read_as = &mistake.example.read_as;
    let wrong = match task.prompt.kind {
        Kind::Choice | Kind::Move => task.prompt.words_for(read_as),
        _ => read_as.replace('.', ",").replace('-', "−"),
    };
    view! {
        <div class="mistake-example">
            {statement(task, &Marks::default())}
            <p class="correction">
                <span>{t!("mistakes-answered")}" "<s>{wrong}</s></span>
                <span>{t!("mistakes-right")}" "<b>{task.shown_answer()}</b></span>
            </p>
            {task_text("red-pen", &mistake.example.slip.why)}
        </div>
    }
    .into_markup()
}

/// For all who made the mistake, or for one of them.
pub(in crate::cabinet) fn revision_address(
    class: ClassId,
    mistake: &Mistake,
    pupil: Option<PupilId>,
) -> String {
    let example = &mistake.example;
    let mut query = form_urlencoded::Serializer::new(String::new());
    query.append_pair("rabota", &example.work.to_string());
    query.append_pair("zadacha", &example.task.to_string());
    query.append_pair("oshibka", &example.slip.name);
    if let Some(pupil) = pupil {
        query.append_pair("uchenik", &pupil.to_string());
    }
    format!("{}?{}", RevisionPath { class }, query.finish())
}
