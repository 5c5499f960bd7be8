//! The whole builder, for a guest and for a teacher.

use book::{Page, SectionClass, paths};
use i18n::t;
use leptos::prelude::*;

use super::{
    CardPath, EditPath, GuestEditPath, GuestShelfPath, ShelfPath,
    catalogue::catalogue,
    query::{BankQuery, PAGE, PART},
    sheet::{Keeper, Sheet, sheet},
    shelf::{search_form, shelf},
    tools::{actions, guests_dialogs, moving_offer, notices, other_drafts, pane_switch},
};
use crate::{
    Site,
    cabinet::{own_task, paths::NewDraftPath, wide_page},
    forms::{link, text},
    markup::{IntoMarkup, Markup},
    shell::{Head, cabinet_document},
};

pub(crate) fn public_page(site: &Site, query: &str) -> Markup {
    let title = t!("builder-title");
    let body = if site.has_server() {
        let query = BankQuery::parse(query);
        let sheet = guests_sheet(site, &query);
        view! {
            <main id="main_text" class="plain cabinet full-width">
                {heading()}
                {builder(site, query, &sheet)}
                {guests_dialogs()}
            </main>
        }
        .into_markup()
    } else {
        catalogue(site)
    };
    let head = Head {
        path: paths::BANK,
        title: &title,
        description: &t!("builder-description"),
        is_indexed: true,
    };
    cabinet_document(site, head, body)
}

fn guests_sheet(site: &Site, query: &BankQuery) -> Sheet {
    let copy = query.copy(&site.book);
    let is_missing = query.asks_for_copy() && copy.is_none();
    Sheet {
        complaint: is_missing.then(|| t!("builder-no-such-lesson")),
        ..Sheet::new(copy.unwrap_or_default(), Keeper::Browser)
    }
}

pub fn teachers_page(site: &Site, query: BankQuery, sheet: &Sheet) -> Markup {
    wide_page(
        site,
        vec![heading(), moving_offer(), builder(site, query, sheet)],
    )
}

/// Each pane has a heading of its own, so the page's is only read out.
fn heading() -> Markup {
    view! { <h1 class="unseen">{t!("builder-title")}</h1> }.into_markup()
}

fn builder(site: &Site, query: BankQuery, shown: &Sheet) -> Markup {
    let left_out = query.left_out_note(&site.book);
    let query = query.or_near(&shown.draft);
    let is_guest = matches!(shown.keeper, Keeper::Browser);
    let (edits, shelves) = if is_guest {
        (GuestEditPath.to_string(), GuestShelfPath.to_string())
    } else {
        (EditPath.to_string(), ShelfPath.to_string())
    };
    let pane = if shown.draft.is_empty() {
        "bank"
    } else {
        "sheet"
    };
    view! {
        <div
            class="builder"
            data-script="builder"
            data-pane=pane
            data-cabinet=is_guest.then(|| NewDraftPath.to_string())
            data-edits=edits
            data-shelves=shelves
            data-cards=CardPath.to_string()
        >
            {bank_pane(site, &query)}
            {sheet_pane(site, shown, left_out)}
            {pane_switch()}
            {notices()}
        </div>
        {own_task::sharing_dialog()}
        {own_task::opening_dialog()}
        {own_task::scripts()}
    }
    .into_markup()
}

fn bank_pane(site: &Site, query: &BankQuery) -> Markup {
    view! {
        <section class="bank" aria-labelledby="bank_heading">
            <div class="bank-head">
                <h2 id="bank_heading">{t!("builder-bank")}</h2>
                {search_form(query)}
            </div>
            <p class="bank-note builder-asleep">{t!("builder-needs-scripts")}</p>
            {shelf(site, query, &[])}
        </section>
    }
    .into_markup()
}

fn sheet_pane(site: &Site, shown: &Sheet, note: Option<String>) -> Markup {
    view! {
        <section class="draft" aria-label=t!("builder-work")>
            {actions()}
            {note.map(|note| text("draft-note", note))}
            <div class="draft-pile">{sheet(site, shown)}</div>
            {other_drafts(shown.keeper)}
        </section>
    }
    .into_markup()
}

/// For a lesson's plan: to the builder with its tasks, and with its homework.
pub(crate) fn links_to_copy(page: &Page) -> Vec<Markup> {
    let address = format!("{}?{PAGE}={}", paths::BANK, page.path);
    let mut links = Vec::new();
    if page.has_paper() {
        links.push(link(t!("builder-copy-and-change"), &address));
    }
    if page.tasks(SectionClass::Homework).next().is_some() {
        let address = format!("{address}&{PART}={}", SectionClass::Homework.name());
        links.push(link(t!("builder-copy-homework"), address));
    }
    links
}
