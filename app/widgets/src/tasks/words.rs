//! A task's texts as markup, and the words around its answer.

use exercises::{Kind, LONGEST_ANSWER, Task, Text, Unclear, escape};
use i18n::t;

use crate::ui::Reply;

/// An author's markup as it is, or a message's words escaped.
pub(super) fn markup(text: &Text) -> String {
    match text {
        Text::Author(markup) => markup.clone(),
        Text::Message(phrase) => escape(&phrase.text()),
    }
}

pub(super) fn hints_markup(task: &Task) -> String {
    joined_markup(&task.solution.hints)
}

/// An author's solution states the answer in its own way. A generated one is given it first.
pub(super) fn solution_markup(task: &Task) -> String {
    if task.prompt.is_by_author() {
        joined_markup(&task.solution.worked)
    } else {
        escape(&task.solution_words())
    }
}

pub(crate) fn joined_markup(texts: &[Text]) -> String {
    let pieces: Vec<String> = texts.iter().map(markup).collect();
    pieces.join(" ")
}

/// The reply to an answer that could not be read.
pub(crate) fn ask_again(cause: Unclear) -> Reply {
    Reply::plain(t!(cause.message(), limit = LONGEST_ANSWER))
}

pub(super) fn answer_field_name(kind: Kind) -> String {
    let kind = match kind {
        Kind::Integer => "integer",
        Kind::Signed => "signed",
        Kind::Probability => "probability",
        Kind::Decimal => "decimal",
        Kind::Exact => "exact",
        Kind::Odds => "odds",
        Kind::Move => "move",
        Kind::Choice => "choice",
        Kind::Written => "written",
    };
    t!("answer-field", kind = kind)
}
