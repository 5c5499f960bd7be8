//! The bank of an export, which has no server to ask: a task of each kind, topic by topic.

use drafts::BankTask;
use gradebook::Topic;
use i18n::t;
use leptos::prelude::*;

use super::{
    card::card,
    query::{BankQuery, Tab},
    shelf::tile_face,
};
use crate::{
    Site,
    markup::{IntoMarkup, Markup},
};

const SAMPLE_LEVEL: u8 = 2;
const SAMPLE_SEED: u32 = 1;

pub(super) fn catalogue(site: &Site) -> Markup {
    let mut tiles = Vec::new();
    let mut sections = Vec::new();
    for topic in Topic::all() {
        let target = format!("#{}", topic.name());
        let tile = view! { <a class="bank-topic" href=target>{tile_face(site, topic)}</a> };
        tiles.push(tile.into_markup());
        sections.push(section(site, topic));
    }
    view! {
        <main id="main_text" class="plain bank-catalogue">
            <h1>{t!("builder-bank")}</h1>
            <p class="lead">{t!("builder-needs-program")}</p>
            <nav class="bank-topics" aria-label=t!("builder-tabs")>{tiles}</nav>
            {sections}
        </main>
    }
    .into_markup()
}

fn section(site: &Site, topic: Topic) -> Markup {
    let query = BankQuery::default();
    let sample = |skill| {
        card(
            site,
            &query,
            BankTask::new(skill, SAMPLE_LEVEL, SAMPLE_SEED),
        )
    };
    let cards: Vec<Markup> = topic.skills().map(sample).collect();
    let heading = format!("{} · {}", Tab::of_topic(topic).title(), topic.title());
    view! {
        <h2 id=topic.name()>{heading}</h2>
        <ul class="bank-cards">{cards}</ul>
    }
    .into_markup()
}
