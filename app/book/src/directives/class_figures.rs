//! The keys of the figures that a class does together.

use super::chance_figures::labelled_event;
use crate::{
    model::FigureKind,
    reading::{Field, Fields},
};

pub(super) fn poll(fields: &Fields) -> Option<FigureKind> {
    let question = fields.string("question");
    let why = fields.optional("why").and_then(|why| why.html());
    let answer_field = fields.optional("answer");
    let options = fields.required("options")?.each(|option| option.string())?;
    let answer = answer_field.and_then(|field| index_of_answer(&field, &options));
    Some(FigureKind::Poll {
        question: question?,
        options,
        answer,
        why: why.unwrap_or_default(),
    })
}

fn index_of_answer(answer: &Field, options: &[String]) -> Option<usize> {
    let text = answer.text()?;
    let index = options.iter().position(|option| option.as_str() == text);
    if index.is_none() {
        answer.report("ответ должен совпадать с одним из вариантов в `options`");
    }
    index
}

pub(super) fn tally(fields: &Fields) -> Option<FigureKind> {
    let event = labelled_event(fields, "event");
    let throws = fields.number("throws", 1..=100);
    Some(FigureKind::Tally {
        event: event?,
        throws: throws? as u32,
    })
}
