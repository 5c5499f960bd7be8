//! The small drawing that each topic keeps. All are in one file, `public/topics.svg`.

use gradebook::Topic;
use leptos::prelude::*;
use live::WorkState;

use crate::{
    Site,
    markup::{IntoMarkup, Markup},
};

/// It is a decoration, 120 by 80; a page sets its size.
pub(super) fn topic_drawing(site: &Site, topic: Topic) -> Markup {
    drawing(site, topic.name())
}

/// Sheets or a computer, by where it is done.
pub(super) fn work_drawing(site: &Site, work: &WorkState) -> Markup {
    if work.is_at_desks() {
        drawing(site, "laptop")
    } else {
        paper_drawing(site)
    }
}

pub(super) fn paper_drawing(site: &Site) -> Markup {
    drawing(site, "paper")
}

fn drawing(site: &Site, name: &str) -> Markup {
    let symbol = format!("{}#{name}", site.asset("topics.svg"));
    view! {
        <svg class="topic-drawing" viewBox="0 0 120 80" aria-hidden="true">
            <use href=symbol></use>
        </svg>
    }
    .into_markup()
}
