//! A page written in Markdown: a chapter, a part's opening or a page of its own.

use book::{Block, Book, Heading, Page, Part, Section, SectionClass};
use i18n::{bind_words, t};
use leptos::prelude::*;

use crate::{
    Notice, Site, Submitted, contents, figures,
    markup::{IntoMarkup, Markup},
    notice,
    shell::{Head, document},
    tasks,
};

/// Where a chapter stands in the book.
#[derive(Clone, Copy)]
struct Place<'a> {
    part: &'a Part,
    /// In its part, from 1.
    number: usize,
}

pub(crate) fn page(site: &Site, path: &str, submitted: Option<&Submitted>) -> Markup {
    let book = &site.book;
    let Some(page) = book.page(path) else {
        return notice::page(site, &Notice::NotFound(path.into()));
    };
    let place = place_of_chapter(book, path);
    let class = if place.is_some() {
        "chapter"
    } else {
        "chapter alone"
    };
    let margin = place.map(|place| margin(place.part, page));
    let chapter_head = place.map(|place| chapter_head(place, page));
    let mut sections = Vec::new();
    for (section, drawn) in page.sections.iter().zip(site.drawn_blocks.of(page)) {
        sections.push(section_view(section, drawn, submitted));
    }
    let opened_part = book.parts.iter().find(|part| part.page.path == path);
    let neighbours = place.is_some().then(|| neighbours(book, page));

    let body = view! {
        <div class=class>
            {margin}
            <main id="main_text">
                {chapter_head}
                <h1>{bind_words(&page.title)}</h1>
                {lead(page)}
                {sections}
                {opened_part.map(contents::chapter_cards)}
                {footnotes(page)}
                {neighbours}
            </main>
        </div>
    };
    let head = Head {
        path,
        title: &page.title,
        description: &page.description,
        is_indexed: submitted.is_none(),
    };
    document(site, head, body.into_markup())
}

/// `None` for a page that is not a chapter.
fn place_of_chapter<'a>(book: &'a Book, path: &str) -> Option<Place<'a>> {
    for part in &book.parts {
        if let Some(index) = part
            .chapters
            .iter()
            .position(|chapter| chapter.path == path)
        {
            let number = index + 1;
            return Some(Place { part, number });
        }
    }
    None
}

fn margin(part: &Part, page: &Page) -> Markup {
    view! {
        <div class="progress" aria-hidden="true"></div>
        <div class="margin">{part_contents(part, page)}</div>
    }
    .into_markup()
}

fn chapter_head(place: Place, page: &Page) -> Markup {
    let eyebrow = t!(
        "chapter-eyebrow",
        number = place.number,
        minutes = page.minutes()
    );
    view! {
        <div class="chapter-head">
            <p class="eyebrow">{eyebrow}</p>
            <details class="folded-contents">
                <summary>{t!("nav-contents")}</summary>
                {part_contents(place.part, page)}
            </details>
        </div>
    }
    .into_markup()
}

pub(crate) fn lead(page: &Page) -> Option<Markup> {
    let lead = page.lead.clone()?;
    Some(view! { <p class="lead" inner_html=lead></p> }.into_markup())
}

/// `drawn` are its blocks as they are before any answer.
fn section_view(section: &Section, drawn: &[String], submitted: Option<&Submitted>) -> Markup {
    let class = section.class().map(SectionClass::name);
    let heading = section.heading.as_ref().map(heading_view);
    let mut blocks = Vec::new();
    for (block, unanswered) in section.blocks.iter().zip(drawn) {
        if submitted.is_some_and(|submitted| submitted.answers(block)) {
            blocks.push(block_view(block, submitted));
        } else {
            blocks.push(Markup::new(unanswered.clone()));
        }
    }
    view! {
        <section class=class>
            {heading}
            {blocks}
        </section>
    }
    .into_markup()
}

fn heading_view(heading: &Heading) -> Markup {
    view! { <h2 id=heading.id.clone()>{heading.title.clone()}</h2> }.into_markup()
}

pub(crate) fn block_view(block: &Block, submitted: Option<&Submitted>) -> Markup {
    match block {
        Block::Prose(paragraphs) => {
            view! { <div class="prose" inner_html=paragraphs.concat()></div> }.into_markup()
        }
        Block::Figure(figure) => figures::figure(figure),
        Block::Exercise(exercise) => tasks::by_author(exercise, submitted),
        Block::Generated(generated) => tasks::generated(generated, submitted),
    }
}

/// The chapters of a part, with the current one opened to its sections.
fn part_contents(part: &Part, current: &Page) -> Markup {
    let mut items = Vec::new();
    for chapter in &part.chapters {
        let is_current = chapter.path == current.path;
        let aria_current = is_current.then_some("page");
        let sections = is_current.then(|| section_links(chapter));
        let item = view! {
            <li>
                <a href=chapter.path.clone() aria-current=aria_current>{chapter.title.clone()}</a>
                {sections}
            </li>
        };
        items.push(item.into_markup());
    }
    view! {
        <nav class="contents" aria-label=t!("nav-contents")>
            <a class="eyebrow" href=part.page.path.clone()>{part.page.title.clone()}</a>
            <ol>{items}</ol>
        </nav>
    }
    .into_markup()
}

fn section_links(page: &Page) -> Markup {
    let mut items = Vec::new();
    for section in &page.sections {
        if let Some(heading) = &section.heading {
            let item = view! {
                <li>
                    <a href=format!("#{}", heading.id)>{heading.title.clone()}</a>
                </li>
            };
            items.push(item.into_markup());
        }
    }
    view! { <ul class="sections">{items}</ul> }.into_markup()
}

pub(crate) fn footnotes(page: &Page) -> Option<Markup> {
    if page.footnotes.is_empty() {
        return None;
    }
    let mut items = Vec::new();
    for (index, html) in page.footnotes.iter().enumerate() {
        let number = index + 1;
        let item = view! {
            <li id=format!("note_{number}")>
                <div inner_html=html.clone()></div>
                <a href=format!("#mark_{number}")>{t!("footnote-back")}</a>
            </li>
        };
        items.push(item.into_markup());
    }
    let section = view! {
        <section class="footnotes">
            <h2>{t!("footnotes")}</h2>
            <ol>{items}</ol>
        </section>
    };
    Some(section.into_markup())
}

/// Links to the chapters before and after this one, across parts too.
fn neighbours(book: &Book, page: &Page) -> Markup {
    let is_another = |chapter: &&Page| chapter.path != page.path;
    let mut links = Vec::new();
    if let Some(previous) = book.chapters().take_while(is_another).last() {
        links.push(neighbour_link(previous, "prev", t!("chapter-prev")));
    }
    if let Some(next) = book.chapters().skip_while(is_another).nth(1) {
        links.push(neighbour_link(next, "next", t!("chapter-next")));
    }
    view! { <nav class="neighbours" aria-label=t!("nav-neighbours")>{links}</nav> }.into_markup()
}

fn neighbour_link(chapter: &Page, rel: &'static str, direction: String) -> Markup {
    view! {
        <a href=chapter.path.clone() rel=rel>
            <span class="eyebrow">{direction}</span>
            {chapter.title.clone()}
        </a>
    }
    .into_markup()
}
