//! A task on the sheet, with what can be done to it.

use drafts::{BankTask, DraftTask, MOST_POINTS, OwnTask, Source};
use i18n::t;
use leptos::prelude::*;

use super::{
    card::{options, own_name, picture},
    controls::{icon_button, option, worded_button},
    sheet_head::chooser,
};
use crate::{
    Site,
    cabinet::{icon::Icon, own_task},
    forms::text,
    markup::{IntoMarkup, Markup},
};

/// What differs between a task of the bank and the teacher's own.
struct Face {
    name: String,
    body: Markup,
    tools: Vec<Markup>,
    warning: Option<Markup>,
}

pub(super) fn task_row(site: &Site, task: &DraftTask, place: usize, is_open: bool) -> Markup {
    let number = place + 1;
    let face = match &task.source {
        Source::Bank(task) => bank_face(site, *task, number),
        Source::Own(task) => own_face(task, place, is_open),
    };
    let common_tools = vec![
        icon_button("raise", Icon::UP, t!("builder-raise", number = number)),
        icon_button("lower", Icon::DOWN, t!("builder-lower", number = number)),
        icon_button("remove", Icon::CROSS, t!("builder-remove", number = number)),
    ];
    view! {
        <li class="draft-task" data-name=face.name data-editing=is_open.then_some("")>
            <div class="draft-margin">
                {icon_button("grip", Icon::GRIP, t!("builder-move", number = number))}
            </div>
            {points(task.points, number)}
            {face.body}
            <div class="draft-tools">
                <div>{face.tools}</div>
                <div>{common_tools}</div>
            </div>
            {face.warning}
        </li>
    }
    .into_markup()
}

fn bank_face(site: &Site, chosen: BankTask, number: usize) -> Face {
    let task = site.bank.made(chosen);
    let body = view! {
        <div class="draft-body">
            <p class="draft-text">{task.prompt.text.words()}</p>
            {picture(&task.prompt)}
            {options(&task.prompt)}
            <p class="draft-note">{t!("builder-answer")} " " {task.shown_answer()}</p>
        </div>
    };
    let is_own = chosen.has_own_numbers;
    let ways = vec![
        option(true.to_string(), t!("builder-own-numbers"), is_own),
        option(false.to_string(), t!("builder-as-it-stands"), !is_own),
    ];
    let redraw = t!("builder-redraw", number = number);
    Face {
        name: chosen.name(),
        body: body.into_markup(),
        tools: vec![
            chooser("own_numbers", t!("builder-numbers", number = number), ways),
            icon_button("redraw", Icon::DIE, redraw),
        ],
        warning: (!is_own).then(|| text("caution", t!("builder-public-key"))),
    }
}

/// The key keeps an open editor as it is while the rest of the sheet changes.
fn own_face(task: &OwnTask, place: usize, is_open: bool) -> Face {
    let mut tools = Vec::new();
    let content = if is_open {
        own_task::editor(task, place)
    } else {
        let words = t!("builder-change");
        tools.push(worded_button(
            "builder-link",
            "rewrite",
            Some(Icon::PENCIL),
            words,
        ));
        own_task::summary(task)
    };
    let key = is_open.then_some("editor");
    Face {
        name: own_name(task),
        body: view! { <div class="draft-body" data-key=key>{content}</div> }.into_markup(),
        tools,
        warning: None,
    }
}

fn points(chosen: u8, number: usize) -> Markup {
    let points_option = |points: u8| {
        let words = t!("builder-points-short", points = points);
        option(points.to_string(), words, points == chosen)
    };
    let options = (1..=MOST_POINTS).map(points_option).collect();
    chooser(
        "points",
        t!("builder-points-label", number = number),
        options,
    )
}
