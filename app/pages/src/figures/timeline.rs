//! A timeline. Its cards are made here, so that their text never enters the wasm.

use book::Milestone;
use leptos::prelude::*;
use widgets::ui::Timeline;

use super::FigureView;
use crate::markup::{IntoMarkup, Markup};

pub(super) fn timeline(milestones: &[Milestone]) -> FigureView {
    let years: Vec<i32> = milestones.iter().map(|milestone| milestone.year).collect();
    let mut cards = Vec::new();
    for (index, milestone) in milestones.iter().enumerate() {
        let class = if index == 0 {
            "milestone-card current"
        } else {
            "milestone-card"
        };
        cards.push(card(milestone, class));
    }
    FigureView::new("timeline", view! { <Timeline years>{cards}</Timeline> })
}

fn card(milestone: &Milestone, class: &'static str) -> Markup {
    view! {
        <div class=class>
            <p class="year">{milestone.year.to_string()}</p>
            <p>
                <b>{milestone.title.clone()}</b>
                <span inner_html=milestone.text.clone()></span>
            </p>
        </div>
    }
    .into_markup()
}
