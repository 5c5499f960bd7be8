//! A draft on the projector: a slide for each task, in one variant or two.

use drafts::Draft;
use exercises::{Marks, Task};
use i18n::t;
use leptos::prelude::*;
use widgets::tasks::task_diagram;

use super::{
    PrintQuery, Subject, growing_list, next_batch,
    task::{answer, options, working},
    title_of,
};
use crate::{
    Site,
    cabinet::task_parts::task_text,
    forms::text,
    markup::{IntoMarkup, Markup},
    shell::{Head, book_styles, cabinet_styles, deck_document},
    teaching::slide_toolbar,
};

/// One batch of slides.
pub struct Deck<'a> {
    pub draft: &'a Draft,
    /// The number of the batch's first task, from 0.
    pub first: usize,
    /// The batch's tasks in each variant.
    pub variants: Vec<Vec<Task>>,
    pub next: Option<usize>,
    pub edition: u64,
    pub query: &'a PrintQuery,
}

/// For a deck, or for what stands in its way.
pub fn slides_page(site: &Site, content: Markup) -> Markup {
    let body = view! {
        {book_styles(site)}
        {cabinet_styles(site)}
        <main id="main_text" class="slides task-slides">{content}</main>
    };
    let head = Head {
        path: "",
        title: &t!("setting-show-title"),
        description: "",
        is_indexed: false,
    };
    deck_document(site, head, body.into_markup())
}

pub fn deck(deck: &Deck, subject: &Subject) -> Markup {
    let count = deck.variants.first().map_or(0, Vec::len);
    let slides = (0..count).map(|index| slide(deck, index)).collect();
    view! {
        <div data-script="task-slides" data-edition=deck.edition.to_string()>
            {title_slide(deck)}
            {growing_list("slides".into(), "through", slides)}
            {slide_toolbar(subject.address(), tools(deck))}
            <p class="timer" role="timer" hidden></p>
        </div>
    }
    .into_markup()
}

fn title_slide(deck: &Deck) -> Markup {
    let draft = deck.draft;
    let facts = [
        t!("setting-tasks-count", count = draft.tasks.len()),
        t!("setting-points-count", count = draft.most_points()),
        t!("setting-minutes-count", count = draft.minutes),
    ];
    let progress = deck.next.map(|next| {
        let address = format!("?{}", deck.query.starting_at(next));
        next_batch(address, t!("setting-making"), next, draft.tasks.len())
    });
    view! {
        <section class="slide title current">
            <h1>{title_of(draft)}</h1>
            {text("slide-facts", facts.join(" · "))}
            {text("rules", format!("{} {}", t!("slides-help"), t!("setting-slides-help")))}
            {progress.into_markup()}
        </section>
    }
    .into_markup()
}

fn tools(deck: &Deck) -> Markup {
    let is_paired = deck.variants.len() > 1;
    let address = if is_paired {
        "?variantov=1"
    } else {
        "?variantov=2"
    };
    let words = if is_paired {
        t!("setting-one-variant")
    } else {
        t!("setting-two-variants")
    };
    view! { <a class="button" href=address data-other-variants="">{words}</a> }.into_markup()
}

fn slide(deck: &Deck, index: usize) -> Markup {
    let number = deck.first + index;
    let mut tasks: Vec<&Task> = deck.variants.iter().map(|tasks| &tasks[index]).collect();
    // A task that both variants share is shown once.
    tasks.dedup();
    let is_paired = tasks.len() > 1;
    let mut sides = Vec::new();
    for (place, task) in tasks.into_iter().enumerate() {
        let variant = is_paired.then(|| t!("sheet-variant", number = place + 1));
        sides.push(side(task, variant));
    }
    let points = t!(
        "setting-points-count",
        count = deck.draft.tasks[number].points
    );
    view! {
        <section class="slide">
            <h2>{t!("setting-task-number", number = number + 1)}" "<small>{points}</small></h2>
            <div class=if is_paired { "task-sides paired" } else { "task-sides" }>{sides}</div>
        </section>
    }
    .into_markup()
}

fn side(task: &Task, variant: Option<String>) -> Markup {
    let heading = variant.map(|variant| view! { <h3>{variant}</h3> }.into_markup());
    let working = working(task);
    let solution = (!working.is_empty())
        .then(|| on_request("solution", t!("setting-solution"), working.into_markup()));
    let answer = view! { <b>{answer(task)}</b> }.into_markup();
    view! {
        <div class="task-side">
            {heading.into_markup()}
            <div class="task-side-words">
                {task_text("slide-text", &task.prompt.text)}
                <div class="shown-options">{options(task)}</div>
            </div>
            <div class="task-side-picture">
                {task_diagram(&task.prompt, &Marks::default()).into_markup()}
            </div>
            <div class="task-side-key">
                {on_request("answer", t!("setting-answer"), answer)}
                {solution.into_markup()}
            </div>
        </div>
    }
    .into_markup()
}

/// `name` is what the script knows it by.
fn on_request(name: &'static str, summary: String, content: Markup) -> Markup {
    view! {
        <details data-reveals=name>
            <summary>{summary}</summary>
            {content}
        </details>
    }
    .into_markup()
}
