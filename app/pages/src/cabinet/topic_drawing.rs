//! The small drawing that each topic keeps.

use gradebook::Topic;
use leptos::prelude::*;

use crate::{
    Site,
    markup::{IntoMarkup, Markup},
};

/// It is a decoration, 120 by 80; a page sets its size.
pub(super) fn topic_drawing(site: &Site, topic: Topic) -> Markup {
    let symbol = format!("{}#{}", site.asset("topics.svg"), topic.name());
    view! {
        <svg class="topic-drawing" viewBox="0 0 120 80" aria-hidden="true">
            <use href=symbol></use>
        </svg>
    }
    .into_markup()
}
