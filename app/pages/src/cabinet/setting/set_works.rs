//! What has just been set: a card for each class, with what to do next.

use i18n::t;
use leptos::prelude::*;
use live::{Class, Work};

use crate::{
    Site,
    cabinet::{
        Crumb,
        icon::{Icon, icon_link},
        page,
        paths::{PointsPath, WorkPath, WorksPath, WorksheetsPath},
        shown_date, shown_time, spaced,
    },
    forms::text,
    markup::{IntoMarkup, Markup},
};

pub struct SetWork {
    pub class: Class,
    pub work: Work,
}

pub fn set_works_page(site: &Site, title: &str, works: &[SetWork]) -> Markup {
    let is_alone = works.len() == 1;
    let cards: Vec<Markup> = works.iter().map(|set| card(set, is_alone)).collect();
    let trail = vec![Crumb {
        words: t!("setting-all-works"),
        address: WorksPath.to_string(),
    }];
    let parts = vec![
        text("reply right", t!("setting-done")),
        view! { <div class="set-works">{cards}</div> }.into_markup(),
    ];
    page(site, title, trail, parts)
}

fn card(SetWork { class, work }: &SetWork, is_alone: bool) -> Markup {
    let whom = match &work.state.assignment.audience {
        Some(pupils) => t!("setting-pupils-count", count = pupils.len()),
        None => t!("setting-everybody"),
    };
    let when = match work.state.deadline {
        Some(deadline) => t!("setting-until", moment = shown_time(deadline, class.zone)),
        None => shown_date(work.created, class.zone),
    };
    let code = work.code.as_deref().map(|code| {
        view! { <p class="set-code"><small>{t!("setting-code")}</small>" "{spaced(code)}</p> }
    });
    view! {
        <section class="pane">
            <h2>{class.name.clone()}</h2>
            {text("setting-note", format!("{whom} · {when}"))}
            {code.into_markup()}
            <div class="actions">{next_steps(work, is_alone)}</div>
        </section>
    }
    .into_markup()
}

fn next_steps(work: &Work, is_alone: bool) -> Vec<Markup> {
    let first = if is_alone {
        "button primary"
    } else {
        "button soft"
    };
    let is_at_desks = work.state.is_at_desks();
    let work = work.id;
    if is_at_desks {
        return vec![icon_link(
            first,
            Icon::SCREEN,
            t!("setting-open"),
            WorkPath { work },
        )];
    }
    vec![
        icon_link(
            first,
            Icon::PRINTER,
            t!("setting-print"),
            WorksheetsPath { work },
        ),
        icon_link(
            "button",
            Icon::TABLE,
            t!("setting-enter-points"),
            PointsPath { work },
        ),
    ]
}
