//! Work on mistakes, on paper: each pupil's sheet has that pupil's tasks alone.

use exercises::Task;
use i18n::t;
use leptos::prelude::*;
use live::{Class, Work};
use widgets::tasks::{printed_key, printed_task};

use super::{page, paper_page, paths::WorksheetsPath, work_trail};
use crate::{
    Site,
    forms::{link, text},
    markup::{IntoMarkup, Markup},
};

pub struct OwnSheet {
    pub name: String,
    pub tasks: Vec<Task>,
}

pub fn own_sheets(
    site: &Site,
    class: &Class,
    work: &Work,
    sheets: &[OwnSheet],
    shows_keys: bool,
) -> Markup {
    let title = t!("work-own-sheets");
    let trail = work_trail(class, work);
    if sheets.is_empty() {
        return page(site, &title, trail, vec![text("", t!("work-no-mistakes"))]);
    }
    let draw = if shows_keys { key } else { leaf };
    let leaves: Vec<Markup> = sheets.iter().map(|sheet| draw(work, sheet)).collect();
    let path = WorksheetsPath { work: work.id };
    let other_side = if shows_keys {
        link(title.clone(), path)
    } else {
        link(t!("sheet-show-key"), format!("{path}?otvety=1"))
    };
    let content = view! {
        <div class="printing">
            <div class="choosers setup">
                <button type="button" class="button primary" data-print="">{t!("sheet-print")}</button>
                {other_side}
            </div>
            <div class="leaves">{leaves}</div>
        </div>
    };
    paper_page(site, &title, trail, vec![content.into_markup()])
}

fn heading(work: &Work, sheet: &OwnSheet) -> Markup {
    view! {
        <p class="leaf-head">
            <span>{work.title.clone()}</span>
            <b>{sheet.name.clone()}</b>
        </p>
    }
    .into_markup()
}

fn leaf(work: &Work, sheet: &OwnSheet) -> Markup {
    let tasks: Vec<Markup> = sheet
        .tasks
        .iter()
        .map(|task| printed_task(task).into_markup())
        .collect();
    view! {
        <section class="leaf">
            {heading(work, sheet)}
            <ol>{tasks}</ol>
        </section>
    }
    .into_markup()
}

fn key(work: &Work, sheet: &OwnSheet) -> Markup {
    let answers: Vec<Markup> = sheet
        .tasks
        .iter()
        .map(|task| printed_key(task, false).into_markup())
        .collect();
    view! {
        <section class="key">
            {heading(work, sheet)}
            <ol>{answers}</ol>
        </section>
    }
    .into_markup()
}
