//! The search page.

use book::paths;
use i18n::{message, t};
use leptos::prelude::*;
use search::{Hit, LONGEST_QUERY, Piece, Results, TooLong};

use crate::{
    Site,
    markup::{IntoMarkup, Markup},
    shell::plain_page,
};

/// Before anything is asked.
pub(crate) fn blank(site: &Site) -> Markup {
    page(site, "", t!("search-invitation"), &Results::default())
}

pub(crate) fn results(site: &Site, query: &str) -> Markup {
    match site.index().search(query) {
        Ok(results) => page(site, query, summary(query, &results), &results),
        Err(TooLong) => {
            let shortened: String = query.chars().take(LONGEST_QUERY).collect();
            let summary = t!("search-too-long", limit = LONGEST_QUERY);
            page(site, &shortened, summary, &Results::default())
        }
    }
}

fn summary(query: &str, results: &Results) -> String {
    if query.trim().is_empty() {
        t!("search-invitation")
    } else if results.total == 0 {
        t!("search-nothing", query = query)
    } else if let Some(meant) = &results.corrected {
        t!("search-corrected", query = meant, total = results.total)
    } else {
        t!("search-found", total = results.total)
    }
}

fn page(site: &Site, query: &str, summary: String, results: &Results) -> Markup {
    let list_for_script = query.is_empty().then(|| list_for_script(site));
    let found = if results.hits.is_empty() {
        other_ways_to_look()
    } else {
        hit_list(results)
    };
    let content = view! {
        {form(query)}
        <p class="quiet" role="status">{summary}</p>
        {list_for_script}
        {found}
    };
    plain_page(
        site,
        paths::SEARCH,
        message!("search-title"),
        message!("search-description"),
        "",
        content.into_markup(),
    )
}

pub(crate) fn form(query: &str) -> Markup {
    view! {
        <form class="answer finder" role="search" action=paths::SEARCH>
            <input
                type="search"
                name="q"
                value=query.to_string()
                aria-label=t!("search-field")
                placeholder=t!("search-field")
            />
            <button class="button primary">{t!("search-go")}</button>
        </form>
    }
    .into_markup()
}

/// With no server, the blank page is what a query gets, and a script answers it.
fn list_for_script(site: &Site) -> Markup {
    view! {
        <ol
            class="hits"
            hidden
            data-script="search"
            data-corpus=site.corpus_path()
            data-working=t!("search-working")
            data-nothing=t!("search-nothing", query = "%s")
            data-found=t!("search-count", total = "%s")
            data-corrected=t!("search-meant", query = "%s")
            data-too-long=t!("search-too-long", limit = LONGEST_QUERY)
            data-broken=t!("worker-broken")
        ></ol>
    }
    .into_markup()
}

fn other_ways_to_look() -> Markup {
    view! {
        <p class="actions">
            <a class="button" href=paths::CONTENTS>{t!("nav-contents")}</a>
            <a class="button" href=paths::GLOSSARY>{t!("nav-glossary")}</a>
        </p>
    }
    .into_markup()
}

fn hit_list(results: &Results) -> Markup {
    let items: Vec<Markup> = results.hits.iter().map(hit_item).collect();
    let shown = items.len();
    let is_cut = shown < results.total;
    let note = is_cut.then(|| view! { <p class="quiet">{t!("search-cut", shown = shown)}</p> });
    view! {
        <ol class="hits">{items}</ol>
        {note}
    }
    .into_markup()
}

fn hit_item(hit: &Hit) -> Markup {
    view! {
        <li>
            <p class="eyebrow">{hit.document.place.clone()}</p>
            <h2>
                <a href=hit.link.clone()>{with_matches_marked(&hit.title)}</a>
            </h2>
            <p>{with_matches_marked(&hit.excerpt)}</p>
        </li>
    }
    .into_markup()
}

fn with_matches_marked(pieces: &[Piece]) -> Vec<Markup> {
    let mut parts = Vec::new();
    for piece in pieces {
        let text = piece.text.to_string();
        if piece.marked {
            parts.push(view! { <mark>{text}</mark> }.into_markup());
        } else {
            parts.push(text.into_markup());
        }
    }
    parts
}
