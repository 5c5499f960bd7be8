//! Pages that are one large island.

use crate::markup::{IntoMarkup, Markup};
use book::paths;
use i18n::t;
use leptos::prelude::*;
use widgets::{DotsAnalysisBoard, DotsHall, Laboratory, NardyHall, NardyReviewHall, Trainer};

use crate::{Site, figure::sheet, shell::plain_page};

type Hall = (
    &'static str,
    &'static str,
    &'static str,
    fn(&Site) -> Markup,
);

/// Each page's address, the stem of its messages, its layout and its island.
const HALLS: [Hall; 5] = [
    (paths::PLAY_DOTS, "play-dots", "dots hall", |site| {
        view! { <DotsHall has_server=site.has_server() /> }.into_markup()
    }),
    (paths::ANALYSE_DOTS, "analyse-dots", "dots hall", |_| {
        view! { <DotsAnalysisBoard /> }.into_markup()
    }),
    (paths::PLAY_NARDY, "play-nardy", "wide hall", |_| {
        view! { <NardyHall /> }.into_markup()
    }),
    (paths::REVIEW_NARDY, "review-nardy", "wide hall", |_| {
        view! { <NardyReviewHall /> }.into_markup()
    }),
    (paths::LABORATORY, "laboratory", "wide hall", |_| {
        view! { <Laboratory /> }.into_markup()
    }),
];

pub(crate) fn tabs(site: &Site, path: &str) -> Markup {
    let mut tabs: Vec<_> = HALLS.map(|(target, id, ..)| (target, id)).into();
    tabs.splice(1..1, site.has_server().then_some((paths::ONLINE, "online")));
    let tab = |(target, id): (&'static str, &str)| view! { <a href=target aria-current=(target == path).then_some("page")>{t!(&format!("{id}-tab"))}</a> };
    view! { <nav class="tabs" aria-label=t!("nav-boards")>{tabs.into_iter().map(tab).collect_view()}</nav> }.into_markup()
}

pub(crate) fn hall(site: &Site, path: &str) -> Option<Markup> {
    let (_, id, layout, island) = HALLS.into_iter().find(|hall| hall.0 == path)?;
    let content = view! {
        {tabs(site, path)}
        {sheet(layout, island(site))}
        <p class="rules">{t!(&format!("{id}-rules"))}</p>
    };
    Some(plain_page(site, path, id, "play", content.into_markup()))
}

pub(crate) fn trainer(site: &Site) -> Markup {
    let content = view! { <div class="hall" translate="no"><p class="asleep">{t!("trainer-asleep")}</p><Trainer /></div> };
    plain_page(
        site,
        paths::TRAINER,
        "trainer-page",
        "play",
        content.into_markup(),
    )
}
