//! The pages of a teacher's account, and a pupil's.

pub mod account;
pub mod class;
pub mod live_parts;
pub mod pupil;
pub mod work;

use crate::markup::{IntoMarkup, Markup};
use book::paths;
use i18n::t;
use jiff::{
    Timestamp,
    tz::{Offset, TimeZone},
};
use leptos::prelude::*;
use live::{Id, Millis};

use crate::{
    Site,
    forms::anchor,
    shell::{Head, document},
};

pub fn class_path(class: Id) -> String {
    format!("{}/klass/{class}", paths::CABINET)
}

pub fn work_path(work: Id) -> String {
    format!("{}/rabota/{work}", paths::CABINET)
}

pub fn time_zone(hours: i8) -> TimeZone {
    Offset::from_hours(hours)
        .unwrap_or(Offset::UTC)
        .to_time_zone()
}

fn local(moment: Millis, zone: i8, format: &str) -> String {
    Timestamp::from_millisecond(moment)
        .unwrap_or_default()
        .to_zoned_datetime(time_zone(zone))
        .strftime(format)
        .to_string()
}

/// As the class's clocks show it.
pub fn shown_time(moment: Millis, zone: i8) -> String {
    local(moment, zone, "%d.%m.%Y, %H:%M")
}

pub fn shown_date(moment: Millis, zone: i8) -> String {
    local(moment, zone, "%d.%m.%Y")
}

fn field_time(moment: Millis, zone: i8) -> String {
    local(moment, zone, "%Y-%m-%dT%H:%M")
}

/// `trail` leads back up, after the list of classes.
pub(crate) fn page(
    site: &Site,
    title: &str,
    trail: Vec<(String, String)>,
    parts: Vec<Markup>,
) -> Markup {
    let trail = [(t!("cabinet-title"), paths::CABINET.into())]
        .into_iter()
        .chain(trail)
        .filter(|(words, _)| words != title);
    let body = view! {
        <main id="main_text" class="plain play cabinet" data-script="cabinet">
            <nav class="tabs" aria-label=t!("cabinet-trail")>{trail.map(|(words, address)| anchor(format!("← {words}"), address)).collect_view()}</nav>
            <h1>{title.to_string()}</h1>
            {parts}
        </main>
    };
    // A title would keep a child's name in the browser's history.
    document(
        site,
        Head {
            path: paths::TEACHERS,
            title: &t!("cabinet-title"),
            description: "",
            is_indexed: false,
        },
        body.into_markup(),
    )
}
