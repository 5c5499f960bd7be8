//! The page of a class's mistakes over a term.

use exercises::{Marks, Task};
use gradebook::{Calendar, LostPoints, Span, Term, Topic};
use i18n::t;
use leptos::prelude::*;
use live::{Class, Pupil, PupilId, TaskSpec};

use super::{ShownMistake, example::corrected_answer, revision_address};
use crate::{
    Site,
    cabinet::{
        icon::{Icon, icon_link},
        journal::{span_address, span_title, term_title},
        paths::{JournalPath, MistakesPath, PointsPath, RevisionPath, WorksPath},
        points::{tab, tabs},
        task_parts::statement,
        task_title,
        topic_drawing::topic_drawing,
        wide_page,
    },
    forms::{anchor, link, text},
    markup::{IntoMarkup, Markup},
};

pub struct ClassMistakes {
    pub class: Class,
    pub calendar: Calendar,
    pub span: Span,
    pub pupils: Vec<Pupil>,
    pub mistakes: Vec<ShownMistake>,
    pub losses: Vec<ShownLoss>,
}

pub struct ShownLoss {
    pub lost: LostPoints,
    pub work_title: String,
    /// As the teacher chose it.
    pub task: Task,
}

/// What the cards of a mistake and of a hard task share.
struct Finding<'a> {
    spec: TaskSpec,
    count: String,
    example: Markup,
    pupils: &'a [PupilId],
    revision: String,
}

pub fn mistakes(site: &Site, page: &ClassMistakes) -> Markup {
    let mut parts = vec![heading(page)];
    let slips = page.mistakes.iter().map(|shown| of_mistake(page, shown));
    parts.extend(group(site, page, t!("mistakes-on-site"), slips.collect()));
    let losses = page.losses.iter().map(|shown| of_loss(page, shown));
    parts.extend(group(site, page, t!("mistakes-on-paper"), losses.collect()));
    if page.mistakes.is_empty() && page.losses.is_empty() {
        let empty = view! {
            <div class="pane pane-body no-mistakes">
                <h2>{t!("mistakes-none")}</h2>
                {text("", t!("mistakes-none-about"))}
                {link(t!("mistakes-to-works"), WorksPath)}
            </div>
        };
        parts.push(empty.into_markup());
    }
    wide_page(site, parts)
}

fn heading(page: &ClassMistakes) -> Markup {
    let class = page.class.id;
    let mut terms = page.calendar.terms();
    terms.push(Term::Year);
    let term_tab = |term: Term| {
        let span = page.calendar.span(page.span.year, term, page.class.zone);
        let address = span_address(&MistakesPath { class }, span);
        tab(term_title(term), address, term == page.span.term)
    };
    let terms = terms.into_iter().map(term_tab).collect();
    let journal = span_address(&JournalPath { class }, page.span);
    view! {
        <header class="page-head">
            <div>
                <p class="eyebrow">{format!("{} · {}", page.class.name, span_title(page.span))}</p>
                <h1>{t!("mistakes-title")}</h1>
            </div>
            <div class="actions">
                {tabs(t!("mistakes-terms"), terms)}
                {icon_link("button", Icon::TABLE, t!("points-to-journal"), journal)}
            </div>
        </header>
    }
    .into_markup()
}

fn of_mistake<'a>(page: &ClassMistakes, shown: &'a ShownMistake) -> Finding<'a> {
    let mistake = &shown.mistake;
    let pupils = mistake.pupils.len();
    Finding {
        spec: mistake.spec,
        count: t!("mistakes-count", pupils = pupils, times = mistake.times),
        example: corrected_answer(shown),
        pupils: &mistake.pupils,
        revision: revision_address(page.class.id, mistake, None),
    }
}

fn of_loss<'a>(page: &ClassMistakes, shown: &'a ShownLoss) -> Finding<'a> {
    let lost = &shown.lost;
    let class = page.class.id;
    let place = t!(
        "mistakes-place",
        title = &shown.work_title,
        number = lost.task + 1
    );
    let percent = lost.share.percent().unwrap_or_default();
    let source = view! {
        <p class="loss-source">
            {anchor(place, PointsPath { work: lost.work })}
            {t!("mistakes-share", percent = percent)}
        </p>
    };
    let example = statement(&shown.task, &Marks::default());
    Finding {
        spec: lost.spec,
        count: t!(
            "mistakes-lost",
            pupils = lost.pupils.len(),
            all = lost.marked
        ),
        example: view! { {source.into_markup()}<div class="mistake-example">{example}</div> }
            .into_markup(),
        pupils: &lost.pupils,
        revision: format!(
            "{}?rabota={}&zadacha={}",
            RevisionPath { class },
            lost.work,
            lost.task
        ),
    }
}

fn group(
    site: &Site,
    page: &ClassMistakes,
    heading: String,
    findings: Vec<Finding>,
) -> Option<Markup> {
    if findings.is_empty() {
        return None;
    }
    let cards: Vec<Markup> = findings
        .into_iter()
        .map(|finding| card(site, page, finding))
        .collect();
    let group = view! {
        <section class="findings">
            <h2>{heading}</h2>
            {cards}
        </section>
    };
    Some(group.into_markup())
}

fn card(site: &Site, page: &ClassMistakes, finding: Finding) -> Markup {
    let drawing = Topic::of_task(finding.spec).map(|topic| topic_drawing(site, topic));
    let names: Vec<&str> = page
        .pupils
        .iter()
        .filter(|pupil| finding.pupils.contains(&pupil.id))
        .map(|pupil| pupil.name.as_str())
        .collect();
    let span = page.span;
    let address = format!(
        "{}&god={}&period={}",
        finding.revision,
        span.year.0,
        span.term.name()
    );
    let can_be_set = !page.class.is_archived;
    let button =
        can_be_set.then(|| icon_link("button soft", Icon::SEND, t!("revision-set"), address));
    view! {
        <article class="pane finding">
            <header>
                {drawing.into_markup()}
                <div>
                    <h3>{task_title(finding.spec)}</h3>
                    <span class="chip red">{finding.count}</span>
                </div>
            </header>
            {finding.example}
            <footer>
                <p>{names.join(", ")}</p>
                {button.into_markup()}
            </footer>
        </article>
    }
    .into_markup()
}
