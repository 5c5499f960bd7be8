//! The figures that a class does together.

use book::LabelledEvent;
use leptos::prelude::*;
use widgets::classroom::{ClassTally, HandPoll};

use super::FigureView;

pub(super) fn poll(
    question: &str,
    options: &[String],
    answer: Option<usize>,
    why: &str,
) -> FigureView {
    let question = question.to_string();
    let options = options.to_vec();
    let why = why.to_string();
    FigureView::new("hall", view! { <HandPoll question options answer why /> })
}

pub(super) fn tally(counted: &LabelledEvent, throws: u32) -> FigureView {
    let label = counted.label.clone();
    let outcomes = counted.event.count();
    FigureView::new(
        "halves hall",
        view! { <ClassTally label outcomes throws /> },
    )
}
