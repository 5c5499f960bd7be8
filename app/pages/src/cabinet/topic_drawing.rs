//! The small drawing that each topic keeps.

use gradebook::Topic;
use leptos::prelude::*;

use crate::{
    Site,
    markup::{IntoMarkup, Markup},
};

/// It is a decoration, 120 by 80; a page sets its size.
pub(super) fn topic_drawing(site: &Site, topic: Topic) -> Markup {
    sprite_drawing(site, "topics.svg", topic.name())
}

pub(super) fn sprite_drawing(site: &Site, sprite: &str, name: &str) -> Markup {
    let symbol = format!("{}#{name}", site.asset(sprite));
    view! {
        <svg class="topic-drawing" viewBox="0 0 120 80" aria-hidden="true">
            <use href=symbol></use>
        </svg>
    }
    .into_markup()
}
