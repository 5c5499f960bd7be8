//! The contents and the glossary.

use crate::markup::{IntoMarkup, Markup};
use book::{Page, Part, Term, paths};
use i18n::{bind_words, t};
use leptos::prelude::*;

use crate::{Site, shell::plain_page};

pub(crate) fn chapter_cards(part: &Part) -> Markup {
    let card = |page: &Page| {
        view! {
            <li>
                <a href=page.path.clone()>{page.title.clone()}</a>
                <span class="minutes">{t!("minutes", minutes = page.minutes())}</span>
                <p>{bind_words(&page.description)}</p>
            </li>
        }
    };
    view! { <ol class="chapter-cards">{part.chapters.iter().map(card).collect_view()}</ol> }
        .into_markup()
}

fn part_section(number: usize, part: &Part, chapters: Markup) -> Markup {
    view! {
        <section class="part">
            <p class="eyebrow">{t!("part-number", number = number)}</p>
            <h2><a href=part.page.path.clone()>{part.page.title.clone()}</a></h2>
            <p class="quiet">{bind_words(&part.page.description)}</p>
            {chapters}
        </section>
    }
    .into_markup()
}

/// The parts side by side, with only their chapters' titles.
pub(crate) fn doors(site: &Site) -> Markup {
    let link = |page: &Page| view! { <li><a href=page.path.clone()>{page.title.clone()}</a></li> };
    let door = |(number, part): (usize, &Part)| {
        part_section(
            number,
            part,
            view! { <ol>{part.chapters.iter().map(link).collect_view()}</ol> }.into_markup(),
        )
    };
    view! { <div class="doors">{(1..).zip(&site.book.parts).map(door).collect_view()}</div> }
        .into_markup()
}

pub(crate) fn contents(site: &Site) -> Markup {
    let parts = (1..)
        .zip(&site.book.parts)
        .map(|(number, part)| part_section(number, part, chapter_cards(part)));
    plain_page(
        site,
        paths::CONTENTS,
        "contents",
        "",
        parts.collect_view().into_markup(),
    )
}

pub(crate) fn capitalised(name: &str) -> String {
    let Some((at, first)) = name
        .char_indices()
        .find(|(_, letter)| letter.is_alphabetic())
    else {
        return name.into();
    };
    format!(
        "{}{}{}",
        &name[..at],
        first.to_uppercase(),
        &name[at + first.len_utf8()..]
    )
}

pub(crate) fn glossary(site: &Site) -> Markup {
    let initial = |term: &Term| {
        capitalised(&term.name)
            .chars()
            .find(|letter| letter.is_alphanumeric())
            .unwrap_or('…')
            .to_string()
    };
    let groups: Vec<&[Term]> = site
        .book
        .glossary
        .chunk_by(|one, next| initial(one) == initial(next))
        .collect();
    let entry = |term: &Term| {
        let page = |see: &String| {
            site.book
                .page(see.split('#').next().unwrap_or(see))
                .map(|page| (see.clone(), page.title.clone()))
        };
        let see = term.see.as_ref().and_then(page).map(
            |(target, title)| view! { <a href=target>{t!("glossary-see", title = title)}</a> },
        );
        let synonyms = (!term.synonyms.is_empty())
            .then(|| view! { <span>{t!("glossary-synonyms", synonyms = term.synonyms.join(", "))}</span> });
        view! {
            <div id=term.id.clone()>
                <dt>{capitalised(&term.name)}</dt>
                <dd><p>{bind_words(&term.text)}</p><p class="references">{synonyms}{see}</p></dd>
            </div>
        }
    };
    let letter = |(index, terms): (usize, &&[Term])| view! { <a href=format!("#letter_{index}")>{initial(&terms[0])}</a> };
    let group = |(index, terms): (usize, &&[Term])| {
        view! { <section><h2 id=format!("letter_{index}")>{initial(&terms[0])}</h2><dl>{terms.iter().map(entry).collect_view()}</dl></section> }
    };
    let content = view! {
        <nav class="letters" aria-label=t!("glossary-letters")>{groups.iter().enumerate().map(letter).collect_view()}</nav>
        {groups.iter().enumerate().map(group).collect_view()}
    };
    plain_page(
        site,
        paths::GLOSSARY,
        "glossary",
        "glossary",
        content.into_markup(),
    )
}
