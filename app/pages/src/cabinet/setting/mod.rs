//! Setting a draft to pupils, printing it and showing it.

mod audience;
mod fields;
mod form;
mod guest;
mod leaf;
mod printout;
mod set_works;
mod slides;
mod task;

use axum_extra::routing::TypedPath;
use drafts::{Draft, Way};
use gradebook::Topic;
use i18n::t;
use leptos::prelude::*;
use live::{Class, Work};
use serde::Deserialize;

pub use self::{
    audience::{Audience, Candidate, ClassRoll},
    fields::{SettingForm, SettingQuery},
    form::{SettingPage, setting_page},
    guest::{guest_printout_page, guest_slides_page},
    leaf::{Chapter, Sheet, SheetHead, SheetTask},
    printout::{PrintQuery, Printout, no_sheets, printout, printout_page},
    set_works::{SetWork, set_works_page},
    slides::{Deck, deck, slides_page},
};
use super::{
    Crumb,
    paths::{DraftPath, WorkPath},
    work_trail,
};
use crate::{
    forms::{link, text},
    markup::{IntoMarkup, Markup},
};

/// The works that one press has set.
#[derive(Clone, Copy, TypedPath)]
#[typed_path("/kabinet/zadano")]
pub struct SetWorksPath;

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SetWorksQuery {
    /// Ids, with commas between them.
    pub raboty: String,
}

/// Where a page's tasks come from, and so where it leads back to.
#[derive(Clone)]
pub enum Subject {
    Draft(DraftPath),
    Work { class: Class, work: Box<Work> },
    GuestDraft,
}

impl Subject {
    fn trail(&self) -> Vec<Crumb> {
        match self {
            Self::Work { class, work } => work_trail(class, work),
            Self::Draft(_) | Self::GuestDraft => vec![Crumb {
                words: t!("setting-to-builder"),
                address: self.address(),
            }],
        }
    }

    fn address(&self) -> String {
        match self {
            Self::Draft(path) => path.to_string(),
            Self::Work { work, .. } => WorkPath { work: work.id }.to_string(),
            Self::GuestDraft => book::paths::BANK.into(),
        }
    }

    /// Says why there is nothing to set, print or show, and leads back.
    pub fn obstacle(&self, causes: Vec<String>) -> Markup {
        let causes: Vec<Markup> = causes.into_iter().map(|cause| text("", cause)).collect();
        let back = match self {
            Self::Work { .. } => t!("setting-to-work"),
            Self::Draft(_) | Self::GuestDraft => t!("setting-to-builder"),
        };
        view! {
            <div class="obstacle pane">
                <h2>{t!("setting-not-ready")}</h2>
                {causes}
                {link(back, self.address())}
            </div>
        }
        .into_markup()
    }
}

/// What keeps a draft from pupils. Empty if nothing does.
pub fn obstacles(draft: &Draft) -> Vec<String> {
    if draft.tasks.is_empty() {
        return vec![t!("setting-no-tasks")];
    }
    draft.faults().iter().map(|fault| fault.words()).collect()
}

/// A draft with no title is named by its genre and its first topic.
pub fn title_of(draft: &Draft) -> String {
    if !draft.title.trim().is_empty() {
        return draft.title.trim().into();
    }
    let genre = t!("work-genre", genre = draft.genre.name());
    match draft.specs().into_iter().find_map(Topic::of_task) {
        Some(topic) => t!(
            "setting-title-by-topic",
            genre = genre,
            topic = topic.title()
        ),
        None => t!("setting-title-by-genre", genre = genre),
    }
}

/// With scripts on, an element with this in `data-ways` is shown for these ways only.
fn way_names(ways: &[Way]) -> String {
    let names: Vec<&str> = ways.iter().map(|way| way.name()).collect();
    names.join(" ")
}

fn checkbox(name: String, words: Markup, is_ticked: bool) -> Markup {
    view! {
        <label class="tick-box">
            <input type="checkbox" name=name value="1" checked=is_ticked />
            {words}
        </label>
    }
    .into_markup()
}

/// A list that the page's script adds the next batch to.
fn growing_list(name: String, class: &'static str, items: Vec<Markup>) -> Markup {
    view! { <div class=class data-list=name>{items}</div> }.into_markup()
}

/// How far the making has come, with the address of the rest. A script follows it by itself.
fn next_batch(address: String, progress: String, done: usize, all: usize) -> Markup {
    view! {
        <p class="next-batch" role="status" data-failed=t!("setting-batch-failed")>
            <progress value=done max=all aria-label=t!("setting-batch-progress")></progress>
            <span>{progress}</span>
            <a class="button" href=address data-next-batch="">{t!("setting-batch-next")}</a>
        </p>
    }
    .into_markup()
}
