//! A guest's draft is only in the browser, so these pages come empty and their script posts it.

use i18n::t;
use leptos::prelude::*;

use super::{Subject, slides_page};
use crate::{
    Site,
    cabinet::trail_links,
    markup::{IntoMarkup, Markup},
    shell::{Head, cabinet_document},
};

/// `None` until the draft has been posted.
pub fn guest_printout_page(site: &Site, content: Option<Markup>) -> Markup {
    let title = t!("setting-print-title");
    let body = view! {
        <main id="main_text" class="plain play cabinet printing">
            {trail_links(Subject::GuestDraft.trail())}
            <h1>{title.clone()}</h1>
            {content.unwrap_or_else(waiting)}
        </main>
    };
    let head = Head {
        path: book::paths::BANK,
        title: &title,
        description: "",
        is_indexed: false,
    };
    cabinet_document(site, head, body.into_markup())
}

pub fn guest_slides_page(site: &Site) -> Markup {
    let heading = view! { <h1 class="unseen">{t!("setting-show-title")}</h1> }.into_markup();
    slides_page(site, vec![heading, waiting()].into_markup())
}

fn waiting() -> Markup {
    let missing = Subject::GuestDraft.obstacle(vec![t!("setting-guest-draft-missing")]);
    view! {
        <div data-script="guest-sheets">
            <noscript>{t!("setting-guest-needs-scripts")}</noscript>
            <p class="next-batch" role="status" data-failed=t!("setting-batch-failed")>
                <span>{t!("setting-making")}</span>
                <button type="button" class="button" data-next-batch="">
                    {t!("setting-batch-next")}
                </button>
            </p>
            <div data-no-draft="" hidden>{missing}</div>
        </div>
    }
    .into_markup()
}
