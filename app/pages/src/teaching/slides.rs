//! Any page as slides: its paragraphs are dealt out a screenful at a time, and each figure or task gets a slide.

use crate::markup::{IntoMarkup, Markup};
use book::{Block, Html, Page, Section, paths};
use i18n::{bind_words, t};
use leptos::prelude::*;

use crate::{
    Site, figure,
    shell::{Head, bare_document},
};

/// In letters: a slide of text, and what may stand above a figure.
const SCREENFUL: usize = 420;
const LEAD_IN: usize = 170;

fn letters(html: &Html) -> usize {
    html.split('<')
        .map(|piece| {
            piece
                .split_once('>')
                .map_or(piece, |(_, text)| text)
                .chars()
                .filter(|&sign| sign != '\u{ad}')
                .count()
        })
        .sum()
}

fn slides_of(section: &Section) -> Vec<Markup> {
    let mut slides: Vec<(Html, Option<Markup>)> = Vec::new();
    for block in &section.blocks {
        let open = |slides: &[(Html, Option<Markup>)], room: usize| {
            slides
                .last()
                .is_some_and(|(text, figure)| figure.is_none() && letters(text) <= room)
        };
        let shown = match block {
            Block::Prose(paragraphs) => {
                for paragraph in paragraphs {
                    let fits = open(&slides, SCREENFUL.saturating_sub(letters(paragraph)));
                    match slides.last_mut().filter(|_| fits) {
                        Some((text, _)) => *text += paragraph,
                        None => slides.push((paragraph.clone(), None)),
                    }
                }
                continue;
            }
            Block::Figure(item) => figure::figure(item),
            Block::Exercise(item) => figure::exercise(item, None),
            Block::Generated(item) => figure::generated(item, None),
        };
        let text = if open(&slides, LEAD_IN) {
            slides.pop().unwrap_or_default().0
        } else {
            Html::new()
        };
        slides.push((text, Some(shown)));
    }
    let slide = |(index, (text, shown)): (usize, (Html, Option<Markup>))| {
        let heading = section
            .heading
            .as_ref()
            .map(|heading| view! { <h2 id=(index == 0).then(|| heading.id.clone())>{heading.title.clone()}</h2> });
        let class = if shown.is_some() {
            "slide with-figure"
        } else {
            "slide"
        };
        view! { <section class=class>{heading}<div class="prose" inner_html=text></div>{shown}</section> }.into_markup()
    };
    slides.into_iter().enumerate().map(slide).collect()
}

pub(super) fn show(site: &Site, page: &Page) -> Markup {
    // A lesson's set tasks are for paper and for pupils' screens.
    let sections = page
        .sections
        .iter()
        .filter(|section| matches!(section.class(), "" | "summary"));
    let tool = |name: &'static str| view! { <button type="button" class="button" data-slides=name>{t!("slides-tool", tool = name)}</button> };
    let body = view! {
        <main id="main_text" class="slides" data-script="slides">
            <section class="slide title">
                <h1>{bind_words(&page.title)}</h1>
                {page.lead.clone().map(|lead| view! { <p class="lead" inner_html=lead></p> })}
                <p class="rules">{t!("slides-help")}</p>
            </section>
            {sections.flat_map(slides_of).collect_view()}
            {crate::chapter::footnotes(page).map(|notes| view! { <div class="slide">{notes}</div> })}
            <nav class="slide-tools controls" aria-label=t!("slides-tools")>
                <a class="button" href=page.path.clone()>{t!("slides-leave")}</a>
                {["back", "next"].map(tool)}
                <output class="slide-number"></output>
                <label>{t!("slides-minutes")}" "<input class="timer-minutes" type="number" min="1" max="45" value="3" /></label>
                {["timer", "blank", "full"].map(tool)}
            </nav>
            <p class="timer" role="timer" hidden></p>
        </main>
    };
    let (path, title) = (
        format!("{}{}", paths::SLIDES, page.path),
        t!("slides-title", title = &page.title),
    );
    bare_document(
        site,
        Head {
            path: &path,
            title: &title,
            description: &t!("slides-description", title = &page.title),
            is_indexed: true,
        },
        body.into_markup(),
    )
}
