//! The pages of a teacher's account, and a pupil's.

pub mod account;
pub mod answers;
mod bar;
pub mod builder;
pub mod class;
pub mod class_list;
pub mod commands;
pub mod console;
mod dates;
pub mod diary;
mod erasure;
mod experiment;
mod grid;
pub mod icon;
pub mod journal;
pub mod live_parts;
mod mark;
mod marking;
pub mod mistakes;
mod new_work;
pub mod own_task;
pub mod paths;
pub mod points;
pub mod projector;
pub mod pupil;
pub mod setting;
mod task_parts;
mod test_console;
pub mod test_desk;
pub mod today;
mod topic_drawing;
mod work_head;
pub mod worksheets;
pub mod years;

use i18n::t;
use leptos::prelude::*;
use live::{Class, Millis, TaskSpec, Work};

pub use bar::SignedIn;
use bar::bar;
pub use dates::{parse_time, shown_date, shown_time};
pub(crate) use erasure::copies_note;
use paths::{CabinetPath, ClassPath, WorkPath};

use crate::{
    Site,
    forms::{anchor, refusal},
    markup::{IntoMarkup, Markup},
    shell::{Head, cabinet_document},
};

/// A step of the trail that leads back up from a page.
pub(crate) struct Crumb {
    words: String,
    address: String,
}

fn class_trail(class: &Class) -> Vec<Crumb> {
    vec![Crumb {
        words: class.name.clone(),
        address: ClassPath { class: class.id }.to_string(),
    }]
}

fn work_trail(class: &Class, work: &Work) -> Vec<Crumb> {
    let mut trail = class_trail(class);
    trail.push(Crumb {
        words: work.title.clone(),
        address: WorkPath { work: work.id }.to_string(),
    });
    trail
}

/// `trail` leads back up from the page.
pub(crate) fn page(site: &Site, title: &str, trail: Vec<Crumb>, parts: Vec<Markup>) -> Markup {
    framed(site, "plain play cabinet", titled(title, trail, parts))
}

/// A page of sheets or cards, which prints without its title.
fn paper_page(site: &Site, title: &str, trail: Vec<Crumb>, parts: Vec<Markup>) -> Markup {
    framed(
        site,
        "plain play cabinet printing",
        titled(title, trail, parts),
    )
}

/// As wide as the bar. Its parts begin with their own `h1`.
fn wide_page(site: &Site, mut parts: Vec<Markup>) -> Markup {
    parts.insert(0, refusal());
    framed(site, "plain cabinet full-width", parts)
}

fn titled(title: &str, mut trail: Vec<Crumb>, parts: Vec<Markup>) -> Vec<Markup> {
    let has_bar = use_context::<SignedIn>().is_some();
    if !has_bar {
        let cabinet = Crumb {
            words: t!("cabinet-title"),
            address: CabinetPath.to_string(),
        };
        trail.insert(0, cabinet);
    }
    trail.retain(|crumb| crumb.words != title);
    let heading = view! { <h1>{title.to_string()}</h1> }.into_markup();
    vec![trail_links(trail), heading, refusal(), parts.into_markup()]
}

fn trail_links(trail: Vec<Crumb>) -> Markup {
    let links: Vec<Markup> = trail
        .into_iter()
        .map(|crumb| anchor(crumb.words, crumb.address))
        .collect();
    let has_links = !links.is_empty();
    has_links
        .then(|| view! { <nav class="tabs crumbs" aria-label=t!("cabinet-trail")>{links}</nav> })
        .into_markup()
}

fn framed(site: &Site, class: &'static str, parts: Vec<Markup>) -> Markup {
    let body = view! {
        {bar()}
        <main id="main_text" class=class data-script="cabinet">{parts}</main>
    };
    // The page's own title would keep a child's name in the browser's history.
    let head = Head {
        path: book::paths::TEACHERS,
        title: &t!("cabinet-title"),
        description: "",
        is_indexed: false,
    };
    cabinet_document(site, head, body.into_markup())
}

/// A script shows this if the browser's clock and the server's disagree.
fn clock_warning(now: Millis) -> Markup {
    view! {
        <p class="reply wrong" data-server-time=now.to_string() hidden>{t!("cabinet-clock")}</p>
    }
    .into_markup()
}

/// The name of its skill, or what stands for it.
pub fn task_title(spec: TaskSpec) -> String {
    match spec.skill() {
        Some(skill) => skill.title(),
        None => t!("teachers-task"),
    }
}

/// A code or a card's number in two halves, to be read out.
fn spaced(code: &str) -> String {
    let (first, second) = code.split_at(code.len() / 2);
    format!("{first}\u{a0}{second}")
}
