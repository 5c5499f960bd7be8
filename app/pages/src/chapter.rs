//! A page written in Markdown: a chapter, a part's opening or a page of its own.

use crate::markup::{IntoMarkup, Markup};
use book::{Block, Page, Part, Section};
use i18n::t;
use leptos::prelude::*;

use crate::{
    Notice, Site, figure, lists, notice,
    shell::{Head, document},
};

/// An answer sent by a question's form with scripts off.
pub struct Submitted {
    pub question: String,
    /// `None` when the reader only asks for another task.
    pub typed: Option<String>,
    pub misses: u8,
    pub seed: Option<u32>,
}

pub(crate) fn page(site: &Site, path: &str, submitted: Option<&Submitted>) -> Markup {
    let Some(page) = site.book.page(path) else {
        return notice::page(site, &Notice::NotFound(path.into()));
    };
    let opened = site.book.parts.iter().find(|part| part.page.path == path);
    let place = site.book.parts.iter().find_map(|part| {
        Some((
            part,
            part.chapters.iter().position(|other| other.path == path)?,
        ))
    });
    let eyebrow = place.map(|(part, index)| {
        view! {
            <div class="chapter-head">
                <p class="eyebrow">{t!("chapter-eyebrow", number = index + 1, minutes = page.minutes())}</p>
                <details class="folded-contents"><summary>{t!("nav-contents")}</summary>{contents(part, page)}</details>
            </div>
        }
    });
    let body = view! {
        <div class=if place.is_some() { "chapter" } else { "chapter alone" }>
            {place.map(|(part, _)| view! { <div class="progress" aria-hidden="true"></div><div class="margin">{contents(part, page)}</div> })}
            <main id="main_text">
                {eyebrow}
                <h1>{i18n::bind_words(&page.title)}</h1>
                {page.lead.clone().map(|lead| view! { <p class="lead" inner_html=lead></p> })}
                {page.sections.iter().map(|section| section_view(section, submitted)).collect_view()}
                {opened.map(lists::chapter_cards)}
                {footnotes(page)}
                {place.map(|_| neighbours(site, page))}
            </main>
        </div>
    };
    document(
        site,
        Head {
            path,
            title: &page.title,
            description: &page.description,
            is_indexed: submitted.is_none(),
        },
        body.into_markup(),
    )
}

fn section_view(section: &Section, submitted: Option<&Submitted>) -> Markup {
    let block = |block: &Block| match block {
        Block::Prose(html) => {
            view! { <div class="prose" inner_html=html.concat()></div> }.into_markup()
        }
        Block::Figure(figure) => figure::figure(figure),
        Block::Generated(task) => figure::generated(task, submitted),
        Block::Exercise(exercise) => figure::exercise(exercise, submitted),
    };
    let heading = section.heading.as_ref();
    view! {
        <section class=heading.and_then(|heading| heading.class.clone())>
            {heading.map(|heading| view! { <h2 id=heading.id.clone()>{heading.title.clone()}</h2> })}
            {section.blocks.iter().map(block).collect_view()}
        </section>
    }
    .into_markup()
}

fn contents(part: &Part, current: &Page) -> Markup {
    let sections = || {
        let headings = current
            .sections
            .iter()
            .filter_map(|section| section.heading.as_ref());
        let link = |heading: &book::Heading| view! { <li><a href=format!("#{}", heading.id)>{heading.title.clone()}</a></li> };
        view! { <ul class="sections">{headings.map(link).collect_view()}</ul> }
    };
    let chapter = |page: &Page| {
        let is_current = page.path == current.path;
        view! { <li><a href=page.path.clone() aria-current=is_current.then_some("page")>{page.title.clone()}</a>{is_current.then(sections)}</li> }
    };
    view! {
        <nav class="contents" aria-label=t!("nav-contents")>
            <a class="eyebrow" href=part.page.path.clone()>{part.page.title.clone()}</a>
            <ol>{part.chapters.iter().map(chapter).collect_view()}</ol>
        </nav>
    }
    .into_markup()
}

pub(crate) fn footnotes(page: &Page) -> Option<Markup> {
    let note = |(number, html): (usize, &String)| {
        view! {
            <li id=format!("note_{number}")>
                <div inner_html=html.clone()></div>
                <a href=format!("#mark_{number}")>{t!("footnote-back")}</a>
            </li>
        }
    };
    let notes = view! { <section class="footnotes"><h2>{t!("footnotes")}</h2><ol>{(1..).zip(&page.footnotes).map(note).collect_view()}</ol></section> };
    (!page.footnotes.is_empty()).then(|| notes.into_markup())
}

fn neighbours(site: &Site, page: &Page) -> Markup {
    let previous = site
        .book
        .chapters()
        .take_while(|other| other.path != page.path)
        .last();
    let next = site
        .book
        .chapters()
        .skip_while(|other| other.path != page.path)
        .nth(1);
    let link = |page: &Page, rel: &'static str| {
        view! { <a href=page.path.clone() rel=rel><span class="eyebrow">{t!(&format!("chapter-{rel}"))}</span>{page.title.clone()}</a> }
    };
    view! {
        <nav class="neighbours" aria-label=t!("nav-neighbours")>{previous.map(|page| link(page, "prev"))}{next.map(|page| link(page, "next"))}</nav>
    }
    .into_markup()
}
