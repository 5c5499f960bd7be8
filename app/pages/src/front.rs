//! The front page.

use book::paths;
use dots::Level;
use i18n::t;
use leptos::prelude::*;
use nardy::Position;
use widgets::{
    dots::{DotsGame, DotsOptions},
    nardy::{Diagram, Shots},
};

use crate::{
    Setting, Site,
    cabinet::pupil::code_form,
    contents,
    figures::squared_paper,
    markup::{IntoMarkup, Markup},
    shell::{Head, document},
};

/// One white checker six pips from a blot, with the way open.
const SHOT: &str = "11:1 4:3 3:4 2:4 1:3 | 20:1 8:2 6:4 5:3 4:3 3:2";

pub(crate) fn page(site: &Site) -> Markup {
    let mut parts = vec![hero(site), contents::parts_side_by_side(site)];
    match site.setting {
        // In a classroom, joining a lesson is what most visitors come for.
        Setting::Served { is_lan: true, .. } => parts.insert(0, join_box()),
        Setting::Served { is_lan: false, .. } => parts.push(join_box()),
        Setting::Exported => {}
    }
    parts.push(teaser());

    let body = view! { <main id="main_text" class="front">{parts}</main> };
    let head = Head {
        path: paths::FRONT,
        title: &t!("front-title"),
        description: &t!("front-description"),
        is_indexed: true,
    };
    document(site, head, body.into_markup())
}

fn hero(site: &Site) -> Markup {
    let first_chapter = match site.book.chapters().next() {
        Some(chapter) => chapter.path.clone(),
        None => paths::CONTENTS.to_string(),
    };
    let position = String::from("3x3");
    let seats = vec![None, Some(Level::Medium)];
    let game = view! { <DotsGame position seats options=DotsOptions::default() /> }.into_markup();
    view! {
        <div class="hero">
            <div class="hero-words">
                <p class="eyebrow">{t!("front-eyebrow")}</p>
                <h1>{t!("front-heading")}</h1>
                <p class="lead">{t!("front-lead")}</p>
            </div>
            {squared_paper("dots upright", game)}
            <p class="actions">
                <a class="button primary" href=first_chapter>{t!("front-start")}</a>
                <a class="button" href=paths::CONTENTS>{t!("nav-contents")}</a>
            </p>
        </div>
    }
    .into_markup()
}

fn join_box() -> Markup {
    view! {
        <div class="join-box">
            <p>{t!("join-description")}</p>
            {code_form("")}
        </div>
    }
    .into_markup()
}

fn teaser() -> Markup {
    view! {
        <section class="teaser">
            <div>
                <p class="eyebrow">{t!("front-teaser-eyebrow")}</p>
                <h2>{t!("front-teaser-heading")}</h2>
                <p>{t!("front-teaser")}</p>
            </div>
            {shots_figure()}
        </section>
    }
    .into_markup()
}

fn shots_figure() -> Option<Markup> {
    let position: Position = SHOT.parse().ok()?;
    let diagram = Diagram {
        position_id: position.id(),
        black_on_roll: false,
    };
    let island = view! { <Shots diagram /> }.into_markup();
    Some(squared_paper("wide", island))
}
