//! A class's page, and the one that asks before deleting it.

use gradebook::{Standing, YearMap};
use i18n::{message, t};
use leptos::prelude::*;
use live::{Class, Millis, Pupil};

use super::{
    account::class_settings,
    class_list::{pupils_pane, saved_note},
    class_trail, clock_warning,
    commands::{ClassCommand, ClassSettings, SavedList},
    erasure::class_erasure,
    icon::{Icon, icon_link},
    journal::journal_downloads,
    new_work::{homework_form, lesson_form},
    page,
    paths::{ClassPath, DeletionPath, JournalPath, NewDraftPath, NewYearPath},
    today::{
        ClassSummary, LessonQuery, RunningWork, block, folded_rows, lesson_chooser, new_work_link,
        next_topic, page_head, pane, running_cards, styled_link, topic_picture, work_row, year_map,
    },
    wide_page,
};
use crate::{
    Site,
    forms::{Form, anchor, button, complaint, details, form, link, primary_button, row, text},
    markup::{IntoMarkup, Markup},
};

/// The anchors that a class's card leads to.
pub(super) const NEXT_TOPIC: &str = "tema";
pub(super) const HOMEWORK: &str = "zadat";
/// Earlier works are folded away.
const WORKS_UNFOLDED: usize = 8;

pub struct ClassOverview {
    pub summary: ClassSummary,
    pub pupils: Vec<Pupil>,
    pub running: Vec<RunningWork>,
    /// The latest works of this year.
    pub standings: Vec<Standing>,
    pub now: Millis,
}

/// What the address and the server add to a class's page.
pub struct Occasion {
    pub saved: SavedList,
    /// The page of the lesson that the teacher came from, if she did.
    pub lesson: String,
    pub is_lan: bool,
}

pub fn overview(site: &Site, overview: &ClassOverview, occasion: &Occasion) -> Markup {
    let class = &overview.summary.class;
    let mut main = Vec::new();
    if class.is_archived {
        main.push(archive_note());
    } else if overview.summary.pupils > 0 {
        main.push(next_pane(site, overview, occasion));
    }
    if !overview.standings.is_empty() {
        main.push(works_pane(site, overview));
    }
    let side = vec![pupils_pane(class, &overview.pupils), settings(class)];
    let columns = if main.is_empty() {
        block("class-column alone", side)
    } else {
        block(
            "class-columns",
            vec![block("class-column", main), block("class-column", side)],
        )
    };
    let parts = vec![
        head(overview),
        clock_warning(overview.now),
        saved_note(occasion.saved),
        running_cards(site, &overview.running),
        columns,
    ];
    wide_page(site, parts)
}

fn head(overview: &ClassOverview) -> Markup {
    let class = &overview.summary.class;
    let journal = JournalPath { class: class.id };
    let mut actions = vec![icon_link("button", Icon::TABLE, t!("bar-journal"), journal)];
    if !class.is_archived {
        actions.push(new_work_link());
    }
    page_head(
        overview.summary.facts().join(" · "),
        class.name.clone(),
        actions,
    )
}

fn archive_note() -> Markup {
    let parts = vec![
        text("", t!("today-archived-about")),
        link(t!("today-new-year"), NewYearPath),
    ];
    block("pane new-year-note", parts)
}

fn next_pane(site: &Site, overview: &ClassOverview, occasion: &Occasion) -> Markup {
    let class = &overview.summary.class;
    let map = overview.summary.year_map(&site.book);
    let map = map.as_ref();
    let opened = site
        .book
        .page(&occasion.lesson)
        .map(|page| page.path.as_str());
    let next = map
        .and_then(YearMap::next)
        .map(|lesson| lesson.path.as_str());
    let lesson = opened.or(next).unwrap_or_default();
    let homework = opened.or(last_lesson(&overview.summary)).unwrap_or(lesson);

    let starting = lesson_form(site, class, lesson, overview.running.is_empty());
    let mut setting = vec![homework_form(site, class, homework, overview.now)];
    if occasion.is_lan {
        setting.push(complaint(message!("work-lan-warning")));
    }
    view! {
        <section class="pane next-pane" id=NEXT_TOPIC>
            {topic_part(site, class, map)}
            <div class="pane-body">
                <h2>{t!("class-lesson")}</h2>
                {starting}
            </div>
            <div class="pane-body" id=HOMEWORK>
                <h2>{t!("class-homework")}</h2>
                {setting}
                <p class="notes">
                    {t!("today-builder-about")}" "{anchor(t!("today-builder"), NewDraftPath)}
                </p>
            </div>
        </section>
    }
    .into_markup()
}

/// The page of the class's latest work if that was a lesson, since its homework comes next.
fn last_lesson(summary: &ClassSummary) -> Option<&str> {
    let latest = summary
        .works
        .first()
        .filter(|work| work.state.is_lesson())?;
    latest.state.source.as_deref()
}

fn topic_part(site: &Site, class: &Class, map: Option<&YearMap>) -> Markup {
    let mut words = vec![next_topic(map)];
    if let Some(lesson) = map.and_then(YearMap::next) {
        let copy = LessonQuery::address(NewDraftPath, &lesson.path);
        let links = vec![
            styled_link("button soft", t!("today-open-lesson"), &lesson.path),
            icon_link("button bare", Icon::PENCIL, t!("today-change-lesson"), copy),
        ];
        words.push(block("actions", links));
    }
    let year = vec![
        map.map(|map| year_map(site, map)).into_markup(),
        lesson_chooser(site, class, map),
    ];
    let top = vec![block("pane-body", words), topic_picture(site, map)];
    vec![
        block("next-topic", top),
        block("pane-body class-year", year),
    ]
    .into_markup()
}

fn works_pane(site: &Site, overview: &ClassOverview) -> Markup {
    let class = &overview.summary.class;
    let mut rows = Vec::new();
    for standing in &overview.standings {
        rows.push(work_row(site, standing, class.zone, overview.now));
    }
    let journal = anchor(t!("today-all-in-journal"), JournalPath { class: class.id });
    pane(
        "raboty",
        t!("today-year-works"),
        journal,
        folded_rows(rows, WORKS_UNFOLDED),
    )
}

fn settings(class: &Class) -> Markup {
    let mut parts = Vec::new();
    let mut is_refused = false;
    if !class.is_archived {
        let save = ClassCommand::SaveClass(ClassSettings::default());
        let mut fields = class_settings(&class.name, class.zone);
        fields.push(button(t!("save"), &save));
        let form = Form::new(&ClassPath { class: class.id }, fields);
        is_refused = form.is_refused();
        parts.push(form.render());
    }
    parts.push(row(vec![link(
        t!("class-delete"),
        DeletionPath { class: class.id },
    )]));
    block(
        "pane class-settings",
        vec![details(t!("class-settings"), is_refused, parts)],
    )
}

/// What a class has, and would lose.
pub struct ClassSize {
    pub pupils: usize,
    pub works: usize,
}

pub fn deletion(site: &Site, class: &Class, size: &ClassSize) -> Markup {
    let question = t!(
        "class-delete-question",
        name = &class.name,
        pupils = size.pupils,
        works = size.works
    );
    let delete = primary_button(t!("class-delete"), &ClassCommand::Delete);
    let parts = vec![
        text("", question),
        journal_downloads(class),
        form(&ClassPath { class: class.id }, vec![delete]),
        class_erasure(class),
    ];
    page(site, &t!("class-delete"), class_trail(class), parts)
}
