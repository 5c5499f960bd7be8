//! The search page, and what it searches.

use crate::markup::{IntoMarkup, Markup};
use book::{Book, paths};
use i18n::t;
use leptos::prelude::*;
use search::{Corpus, Document, Hit, LONGEST_QUERY, Piece, Results, TooLong};

use crate::{Site, lists::capitalised, shell::plain_page};

pub(crate) fn corpus(book: &Book) -> Corpus {
    book.messages.make_current();
    let mut documents = Vec::new();
    for page in book.pages() {
        let opening = page
            .sections
            .iter()
            .filter(|section| section.heading.is_none())
            .map(|section| section.text.as_str());
        let text = [page.description.as_str()]
            .into_iter()
            .chain(opening)
            .collect::<Vec<_>>()
            .join(" ");
        documents.push(Document {
            address: page.path.clone(),
            place: t!("site-name"),
            title: page.title.clone(),
            text,
        });
        // A lesson's sections are slides, and its own page shows only its plan.
        documents.extend(
            page.sections
                .iter()
                .filter(|_| page.lesson.is_none())
                .filter_map(|section| {
                    let heading = section.heading.as_ref()?;
                    let address = format!("{}#{}", page.path, heading.id);
                    Some(Document {
                        address,
                        place: page.title.clone(),
                        title: heading.title.clone(),
                        text: section.text.clone(),
                    })
                }),
        );
    }
    documents.extend(book.glossary.iter().map(|term| Document {
        address: format!("{}#{}", paths::GLOSSARY, term.id),
        place: t!("glossary-title"),
        title: capitalised(&term.name),
        text: term.text.clone(),
    }));
    let synonyms: Vec<Vec<String>> = book
        .glossary
        .iter()
        .map(|term| {
            [&term.name]
                .into_iter()
                .chain(&term.synonyms)
                .cloned()
                .collect()
        })
        .collect();
    Corpus {
        documents,
        synonyms,
    }
}

pub(crate) fn form(query: &str) -> Markup {
    view! {
        <form class="answer finder" role="search" action=paths::SEARCH>
            <input type="search" name="q" value=query.to_string() aria-label=t!("search-field") placeholder=t!("search-field") />
            <button class="button primary">{t!("search-go")}</button>
        </form>
    }
    .into_markup()
}

pub(crate) fn page(site: &Site, query: &str, results: Result<Results, TooLong>) -> Markup {
    let summary = match &results {
        Err(TooLong) => t!("search-too-long", limit = LONGEST_QUERY),
        Ok(_) if query.trim().is_empty() => t!("search-invitation"),
        Ok(Results { total: 0, .. }) => t!("search-nothing", query = query),
        Ok(Results {
            corrected: Some(meant),
            total,
            ..
        }) => t!("search-corrected", query = meant, total = *total),
        Ok(Results { total, .. }) => t!("search-found", total = *total),
    };
    let Results { hits, total, .. } = results.unwrap_or_default();
    let after = match hits.len() {
        0 => view! { <p class="actions"><a class="button" href=paths::CONTENTS>{t!("nav-contents")}</a><a class="button" href=paths::GLOSSARY>{t!("nav-glossary")}</a></p> }.into_markup(),
        shown => (shown < total).then(|| view! { <p class="quiet">{t!("search-cut", shown = shown)}</p> }).into_markup(),
    };
    let content = view! {
        {form(query)}
        <p class="quiet" role="status">{summary}</p>
        {query.is_empty().then(|| in_browser(site))}
        {(!hits.is_empty()).then(|| view! { <ol class="hits">{hits.iter().map(hit).collect_view()}</ol> })}
        {after}
    };
    plain_page(site, paths::SEARCH, "search", "", content.into_markup())
}

/// With no server, the blank page is what a query gets, and a script answers it.
fn in_browser(site: &Site) -> Markup {
    view! {
        <ol class="hits" hidden data-script="search" data-corpus=site.corpus_path() data-working=t!("search-working")
            data-nothing=t!("search-nothing", query = "%s") data-found=t!("search-count", total = "%s")
            data-corrected=t!("search-meant", query = "%s") data-too-long=t!("search-too-long", limit = LONGEST_QUERY) data-broken=t!("worker-broken")></ol>
    }
    .into_markup()
}

fn hit(hit: &Hit) -> Markup {
    let piece = |piece: &Piece| {
        if piece.marked {
            view! { <mark>{piece.text.to_string()}</mark> }.into_markup()
        } else {
            piece.text.to_string().into_markup()
        }
    };
    view! {
        <li>
            <p class="eyebrow">{hit.document.place.clone()}</p>
            <h2><a href=hit.document.address.clone()>{hit.title.iter().map(piece).collect_view()}</a></h2>
            <p>{hit.excerpt.iter().map(piece).collect_view()}</p>
        </li>
    }
    .into_markup()
}
