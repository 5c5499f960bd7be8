//! The top of a sheet: its genre, title, time and variants.

use drafts::{Draft, LONGEST_TITLE, MOST_MINUTES, MOST_VARIANTS};
use i18n::t;
use leptos::prelude::*;
use live::Genre;

use super::controls::{icon_button, option};
use crate::{
    cabinet::icon::{Icon, icon},
    markup::{IntoMarkup, Markup},
};

pub(super) fn head(draft: &Draft) -> Markup {
    let total = draft.most_points();
    view! {
        <div class="draft-head">
            <div class="draft-top">
                {genres(draft.genre)}
                <span class="draft-saved" data-key="saved" data-saved=""></span>
            </div>
            {title(&draft.title)}
            <div class="draft-settings">
                {minutes(draft.minutes)}
                {variants(draft.variants)}
                <p class="draft-total">
                    <b>{total}</b>
                    " "
                    {t!("builder-points-noun", points = total)}
                </p>
            </div>
            {estimate(draft)}
        </div>
    }
    .into_markup()
}

/// A list whose change is the edit of this kind.
pub(super) fn chooser(edit: &'static str, label: String, options: Vec<Markup>) -> Markup {
    view! { <select data-edit=edit aria-label=label autocomplete="off">{options}</select> }
        .into_markup()
}

fn genres(chosen: Genre) -> Markup {
    let genre_option = |genre: Genre| {
        let words = t!("work-genre", genre = genre.name());
        option(genre.name().into(), words, genre == chosen)
    };
    chooser(
        "genre",
        t!("builder-genre"),
        Genre::ALL.map(genre_option).into(),
    )
}

fn variants(chosen: u8) -> Markup {
    let count_option = |count: u8| {
        let words = t!("builder-variants", count = count);
        option(count.to_string(), words, count == chosen)
    };
    let options = (1..=MOST_VARIANTS).map(count_option).collect();
    chooser("variants", t!("builder-variants-label"), options)
}

fn title(title: &str) -> Markup {
    view! {
        <label class="draft-title">
            <input
                value=title.to_string()
                maxlength=LONGEST_TITLE.to_string()
                autocomplete="off"
                aria-label=t!("builder-work-title")
                placeholder=t!("builder-work-title")
                data-edit="title"
            />
            {icon(Icon::PENCIL)}
        </label>
    }
    .into_markup()
}

fn minutes(minutes: u16) -> Markup {
    view! {
        <div class="draft-minutes">
            {icon_button("shorten", Icon::MINUS, t!("builder-less-time"))}
            <input
                type="number"
                min="1"
                max=MOST_MINUTES.to_string()
                value=minutes.to_string()
                autocomplete="off"
                aria-label=t!("builder-minutes-label")
                data-edit="minutes"
            />
            <span>{t!("builder-minutes-unit")}</span>
            {icon_button("lengthen", Icon::PLUS, t!("builder-more-time"))}
        </div>
    }
    .into_markup()
}

/// Each task is a stretch of the work's time.
fn estimate(draft: &Draft) -> Option<Markup> {
    if draft.tasks.is_empty() {
        return None;
    }
    let allowed = u32::from(draft.minutes);
    let mut taken = 0;
    let mut stretches = Vec::new();
    for (place, task) in draft.tasks.iter().enumerate() {
        taken += task.minutes();
        let class = if taken > allowed {
            "late"
        } else if task.spec().skill().is_none() {
            "own"
        } else {
            ""
        };
        stretches.push(stretch(class, task.minutes(), Some(place + 1)));
    }
    if taken < allowed {
        stretches.push(stretch("spare", allowed - taken, None));
    }
    let words = if taken > allowed {
        t!("builder-estimate-over", taken = taken, allowed = allowed)
    } else {
        let room = draft.room_for_tasks();
        t!(
            "builder-estimate",
            taken = taken,
            allowed = allowed,
            room = room
        )
    };
    let bar = view! {
        <div class="draft-time" aria-hidden="true">{stretches}</div>
        <p class="draft-note">{words}</p>
    };
    Some(bar.into_markup())
}

fn stretch(class: &'static str, minutes: u32, number: Option<usize>) -> Markup {
    view! { <span class=class style=format!("flex-grow:{minutes}")>{number}</span> }.into_markup()
}
