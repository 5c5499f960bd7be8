//! Any page as slides: its paragraphs are dealt out a screenful at a time, and each figure or task
//! gets a slide.

use book::{Block, Heading, Html, Page, Section, SectionClass, Story, paths};
use i18n::{bind_words, t};
use leptos::prelude::*;

use crate::{
    Site, asides, chapter,
    markup::{IntoMarkup, Markup},
    shell::{Head, deck_document},
};

/// In letters: a slide of text, and what may stand above a figure.
const SCREENFUL: usize = 420;
const LEAD_IN: usize = 170;

const SOFT_HYPHEN: char = '\u{ad}';

struct Slide {
    text: Html,
    /// A figure or a task, below the text.
    figure: Option<Markup>,
}

pub(super) fn path(page: &Page) -> String {
    format!("{}{}", paths::SLIDES, page.path)
}

pub(super) fn of_page(site: &Site, page: &Page) -> Markup {
    let mut slides = Vec::new();
    for section in &page.sections {
        // A lesson's set tasks are for paper and for pupils' screens.
        if matches!(section.class(), None | Some(SectionClass::Summary)) {
            slides.extend(section_slides(section));
        }
    }
    if let Some(footnotes) = chapter::footnotes(page) {
        slides.push(view! { <div class="slide">{footnotes}</div> }.into_markup());
    }
    let body = view! {
        <main id="main_text" class="slides" data-script="slides">
            // It shows while the script waits for the figures.
            <section class="slide title current">
                <h1>{bind_words(&page.title)}</h1>
                {chapter::lead(page)}
                <p class="rules">{t!("slides-help")}</p>
            </section>
            {slides}
            {slide_toolbar(page.path.clone(), ().into_markup())}
            <p class="timer" role="timer" hidden></p>
        </main>
    };
    let head = Head {
        path: &path(page),
        title: &t!("slides-title", title = &page.title),
        description: &t!("slides-description", title = &page.title),
        is_indexed: true,
    };
    deck_document(site, head, body.into_markup())
}

/// Each repeats the section's heading. Only the first has its id, since an id must be unique.
fn section_slides(section: &Section) -> Vec<Markup> {
    let mut views = Vec::new();
    for (index, slide) in deal(&section.blocks).into_iter().enumerate() {
        let heading = section
            .heading
            .as_ref()
            .map(|heading| heading_view(heading, index));
        let Slide { text, figure } = slide;
        let class = if figure.is_some() {
            "slide with-figure"
        } else {
            "slide"
        };
        let slide_view = view! {
            <section class=class>
                {heading}
                <div class="prose" inner_html=text></div>
                {figure}
            </section>
        };
        views.push(slide_view.into_markup());
    }
    views
}

fn heading_view(heading: &Heading, slide_index: usize) -> Markup {
    let id = (slide_index == 0).then(|| heading.id.clone());
    view! { <h2 id=id>{heading.title.clone()}</h2> }.into_markup()
}

fn deal(blocks: &[Block]) -> Vec<Slide> {
    let mut slides = Vec::new();
    for block in blocks {
        match block {
            Block::Prose(paragraphs) => {
                for paragraph in paragraphs {
                    add_paragraph(&mut slides, paragraph);
                }
            }
            Block::Story(story) => add_story(&mut slides, story),
            Block::Rule { .. } => {}
            _ => add_figure(&mut slides, chapter::block_view(block, None)),
        }
    }
    slides
}

/// The drawing and the first paragraph have a slide, and the rest goes on as text.
fn add_story(slides: &mut Vec<Slide>, story: &Story) {
    let (first, rest) = story.paragraphs.split_at(1);
    slides.push(Slide {
        text: Html::new(),
        figure: Some(asides::story_with(story, first)),
    });
    for paragraph in rest {
        add_paragraph(slides, &format!("<p>{paragraph}</p>"));
    }
}

fn add_paragraph(slides: &mut Vec<Slide>, paragraph: &str) {
    let room = SCREENFUL.saturating_sub(letters(paragraph));
    match slides.last_mut() {
        Some(last) if last.is_text_of_at_most(room) => last.text.push_str(paragraph),
        _ => slides.push(Slide {
            text: paragraph.to_string(),
            figure: None,
        }),
    }
}

fn add_figure(slides: &mut Vec<Slide>, figure: Markup) {
    match slides.last_mut() {
        Some(last) if last.is_text_of_at_most(LEAD_IN) => last.figure = Some(figure),
        _ => slides.push(Slide {
            text: Html::new(),
            figure: Some(figure),
        }),
    }
}

impl Slide {
    fn is_text_of_at_most(&self, most_letters: usize) -> bool {
        self.figure.is_none() && letters(&self.text) <= most_letters
    }
}

/// How many characters of the markup are seen.
fn letters(html: &str) -> usize {
    let mut count = 0;
    for piece in html.split('<') {
        let text = match piece.split_once('>') {
            Some((_tag, text)) => text,
            None => piece,
        };
        count += text.chars().filter(|&sign| sign != SOFT_HYPHEN).count();
    }
    count
}

/// `way_out` is the address that leaves the slides.
pub(crate) fn slide_toolbar(way_out: String, own_tools: Markup) -> Markup {
    view! {
        <nav class="slide-tools controls" aria-label=t!("slides-tools")>
            <a class="button" href=way_out>{t!("slides-leave")}</a>
            {tool("back")}
            {tool("next")}
            <output class="slide-number"></output>
            {own_tools}
            <label>
                {t!("slides-minutes")}
                " "
                <input class="timer-minutes" type="number" min="1" max="45" value="3" />
            </label>
            {tool("timer")}
            {tool("blank")}
            {tool("full")}
        </nav>
    }
    .into_markup()
}

/// `name` is what the slides' script knows the button by.
fn tool(name: &'static str) -> Markup {
    view! {
        <button type="button" class="button" data-slides=name>
            {t!("slides-tool", tool = name)}
        </button>
    }
    .into_markup()
}
