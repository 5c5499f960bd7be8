use crate::markup::{IntoMarkup, Markup};
use book::paths;
use i18n::t;
use leptos::prelude::*;
use widgets::{Diagram, DotsGame, Shots};

use crate::{
    Setting, Site,
    cabinet::pupil::code_form,
    figure::sheet,
    lists,
    shell::{Head, document},
};

/// One white checker six pips from a blot, with the way open.
const SHOT: &str = "11:1 4:3 3:4 2:4 1:3 | 20:1 8:2 6:4 5:3 4:3 3:2";

pub(crate) fn page(site: &Site) -> Markup {
    let first_chapter = site
        .book
        .chapters()
        .next()
        .map_or(paths::CONTENTS.into(), |page| page.path.clone());
    let shot = SHOT
        .parse::<nardy::Position>()
        .ok()
        .map(|position| Diagram {
            position_id: position.id(),
            black_on_roll: false,
        });
    // In a classroom, joining a lesson is what most visitors come for.
    let code_box =
        || view! { <div class="join-box"><p>{t!("join-description")}</p>{code_form("")}</div> };
    let body = view! {
        <main id="main_text" class="front">
            {matches!(site.setting, Setting::Served { is_lan: true, .. }).then(code_box)}
            <div class="hero">
                <div class="hero-words">
                    <p class="eyebrow">{t!("front-eyebrow")}</p>
                    <h1>{t!("front-heading")}</h1>
                    <p class="lead">{t!("front-lead")}</p>
                </div>
                {sheet("dots upright", view! { <DotsGame position="3x3".into() seats=vec![None, Some(dots::Level::Medium)] options=Default::default() /> }.into_markup())}
                <p class="actions">
                    <a class="button primary" href=first_chapter>{t!("front-start")}</a>
                    <a class="button" href=paths::CONTENTS>{t!("nav-contents")}</a>
                </p>
            </div>
            {lists::doors(site)}
            {matches!(site.setting, Setting::Served { is_lan: false, .. }).then(code_box)}
            <section class="teaser">
                <div>
                    <p class="eyebrow">{t!("front-teaser-eyebrow")}</p>
                    <h2>{t!("front-teaser-heading")}</h2>
                    <p>{t!("front-teaser")}</p>
                </div>
                {shot.map(|diagram| sheet("wide", view! { <Shots diagram /> }.into_markup()))}
            </section>
        </main>
    };
    let head = Head {
        path: paths::FRONT,
        title: &t!("front-title"),
        description: &t!("front-description"),
        is_indexed: true,
    };
    document(site, head, body.into_markup())
}
