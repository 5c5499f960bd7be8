//! The table of contents, and the shorter lists of parts and chapters that other pages show.

use book::{Page, Part, paths};
use i18n::{bind_words, message, t};
use leptos::prelude::*;

use crate::{
    Site,
    markup::{IntoMarkup, Markup},
    shell::plain_page,
};

pub(crate) fn page(site: &Site) -> Markup {
    plain_page(
        site,
        paths::CONTENTS,
        message!("contents-title"),
        message!("contents-description"),
        "",
        part_sections(site, chapter_cards).into_markup(),
    )
}

/// With only their chapters' titles.
pub(crate) fn parts_side_by_side(site: &Site) -> Markup {
    let sections = part_sections(site, chapter_titles);
    view! { <div class="doors">{sections}</div> }.into_markup()
}

fn part_sections(site: &Site, list_chapters: fn(&Part) -> Markup) -> Vec<Markup> {
    let mut sections = Vec::new();
    for (index, part) in site.book.parts.iter().enumerate() {
        let section = view! {
            <section class="part">
                <p class="eyebrow">{t!("part-number", number = index + 1)}</p>
                <h2>
                    <a href=part.page.path.clone()>{part.page.title.clone()}</a>
                </h2>
                <p class="quiet">{bind_words(&part.page.description)}</p>
                {list_chapters(part)}
            </section>
        };
        sections.push(section.into_markup());
    }
    sections
}

fn chapter_titles(part: &Part) -> Markup {
    let titles: Vec<Markup> = part.chapters.iter().map(chapter_title).collect();
    view! { <ol>{titles}</ol> }.into_markup()
}

fn chapter_title(chapter: &Page) -> Markup {
    view! {
        <li>
            <a href=chapter.path.clone()>{chapter.title.clone()}</a>
        </li>
    }
    .into_markup()
}

pub(crate) fn chapter_cards(part: &Part) -> Markup {
    let cards: Vec<Markup> = part
        .chapters
        .iter()
        .map(|chapter| page_card(chapter, t!("minutes", minutes = chapter.minutes())))
        .collect();
    view! { <ol class="chapter-cards">{cards}</ol> }.into_markup()
}

/// `note` stands beside the title.
pub(crate) fn page_card(page: &Page, note: String) -> Markup {
    view! {
        <li>
            <a href=page.path.clone()>{page.title.clone()}</a>
            <span class="minutes">{note}</span>
            <p>{bind_words(&page.description)}</p>
        </li>
    }
    .into_markup()
}
