//! A teacher's drafts, and what she has set this year.

use drafts::Draft;
use gradebook::Topic;
use i18n::t;
use leptos::prelude::*;
use live::{Class, DraftId, Genre, Millis, Work, WorkKind};

use super::{DraftCommand, tools::moving_offer};
use crate::{
    Site,
    cabinet::{
        icon::{Icon, icon},
        paths::{DraftPath, NewDraftPath, PointsPath, WorkPath, WorksPath},
        shown_date,
        topic_drawing::topic_drawing,
        wide_page,
    },
    forms::{anchor, button, folded, form, hidden_fields, text},
    markup::{IntoMarkup, Markup},
};

pub const MOST_DRAFTS: usize = 300;
/// The earlier ones are folded.
const WORKS_IN_VIEW: usize = 15;

pub struct Works {
    pub drafts: Vec<DraftSummary>,
    pub deleted: Vec<DraftSummary>,
    /// The draft that she has deleted just now.
    pub just_deleted: Option<DraftId>,
    /// The latest first.
    pub set: Vec<SetWork>,
    /// Hours ahead of UTC, for the drafts' dates.
    pub zone: i8,
}

pub struct SetWork {
    pub class: Class,
    pub work: Work,
}

pub struct DraftSummary {
    id: DraftId,
    saved: Millis,
    title: String,
    genre: Genre,
    minutes: u16,
    tasks: usize,
    topic: Option<Topic>,
}

impl DraftSummary {
    pub fn new(id: DraftId, saved: Millis, draft: Draft) -> Self {
        Self {
            id,
            saved,
            genre: draft.genre,
            minutes: draft.minutes,
            tasks: draft.tasks.len(),
            topic: draft
                .tasks
                .iter()
                .find_map(|task| Topic::of_task(task.spec())),
            title: draft.title,
        }
    }

    fn name(&self) -> String {
        match self.title.trim() {
            "" => t!("builder-untitled"),
            title => title.into(),
        }
    }
}

pub fn works(site: &Site, works: &Works) -> Markup {
    let heading = view! { <h1>{t!("builder-works-title")}</h1> }.into_markup();
    let mut parts = vec![heading, moving_offer()];
    let mut deleted = works.deleted.iter();
    if let Some(draft) = deleted.find(|draft| Some(draft.id) == works.just_deleted) {
        parts.push(restoring_row(
            draft,
            t!("builder-deleted", title = draft.name()),
        ));
    }
    parts.push(drafts(site, works));
    if !works.deleted.is_empty() {
        let rows = works.deleted.iter();
        let rows = rows.map(|draft| restoring_row(draft, draft.name()));
        parts.push(folded(t!("builder-lately-deleted"), rows.collect()));
    }
    parts.push(set_works(site, &works.set));
    wide_page(site, parts)
}

fn command_form(words: String, command: DraftCommand) -> Markup {
    form(
        &WorksPath,
        vec![hidden_fields(&command), button(words, &command)],
    )
}

fn restoring_row(draft: &DraftSummary, words: String) -> Markup {
    let restore = DraftCommand::Restore { draft: draft.id };
    view! {
        <div class="works-deleted">
            <p>{words}</p>
            {command_form(t!("builder-undo"), restore)}
        </div>
    }
    .into_markup()
}

fn drafts(site: &Site, works: &Works) -> Markup {
    let drafts = works.drafts.iter();
    let leaves: Vec<Markup> = drafts.map(|draft| leaf(site, draft, works.zone)).collect();
    let count = t!(
        "builder-drafts-count",
        count = leaves.len(),
        most = MOST_DRAFTS
    );
    view! {
        <h2 class="works-heading">{t!("builder-drafts")} " " <small>{count}</small></h2>
        <ul class="works-drafts">
            <li class="works-new">
                <a class="button primary" href=NewDraftPath.to_string()>
                    {icon(Icon::PLUS)}
                    {t!("builder-new")}
                </a>
                <p>{t!("builder-new-about")}</p>
                {anchor(t!("builder-from-lesson"), book::paths::TEACHERS)}
            </li>
            {leaves}
        </ul>
    }
    .into_markup()
}

fn leaf(site: &Site, draft: &DraftSummary, zone: i8) -> Markup {
    let id = draft.id;
    let facts = t!(
        "builder-draft-facts",
        tasks = t!("builder-tasks", count = draft.tasks),
        minutes = draft.minutes,
        date = shown_date(draft.saved, zone)
    );
    let commands = vec![
        command_form(t!("builder-copy"), DraftCommand::Copy { draft: id }),
        command_form(t!("builder-delete"), DraftCommand::Delete { draft: id }),
    ];
    view! {
        <li class="works-draft">
            {drawing(site, draft.topic)}
            {text("eyebrow", t!("work-genre", genre = draft.genre.name()))}
            <h3>{anchor(draft.name(), DraftPath { draft: id })}</h3>
            {text("works-facts", facts)}
            <div class="works-commands">{commands}</div>
        </li>
    }
    .into_markup()
}

fn drawing(site: &Site, topic: Option<Topic>) -> Markup {
    let picture = match topic {
        Some(topic) => topic_drawing(site, topic),
        None => icon(Icon::PENCIL),
    };
    view! { <div class="works-drawing squared-paper">{picture}</div> }.into_markup()
}

fn set_works(site: &Site, works: &[SetWork]) -> Markup {
    let list = |works: &[SetWork]| {
        let rows: Vec<Markup> = works.iter().map(|set| set_work(site, set)).collect();
        view! { <ul class="works-set pane">{rows}</ul> }.into_markup()
    };
    let (latest, earlier) = works.split_at(works.len().min(WORKS_IN_VIEW));
    let mut parts = Vec::new();
    if latest.is_empty() {
        parts.push(text("quiet", t!("builder-nothing-set")));
    } else {
        parts.push(list(latest));
    }
    if !earlier.is_empty() {
        let summary = t!("builder-earlier", count = earlier.len());
        parts.push(folded(summary, vec![list(earlier)]));
    }
    view! { <h2 class="works-heading">{t!("builder-set-works")}</h2> {parts} }.into_markup()
}

fn set_work(site: &Site, SetWork { class, work }: &SetWork) -> Markup {
    let specs = &work.state.tasks;
    let topic = specs.iter().find_map(|&spec| Topic::of_task(spec));
    let kind = match work.state.kind() {
        WorkKind::Lesson => "lesson",
        WorkKind::Homework => "homework",
        WorkKind::Test => "test",
        WorkKind::Paper | WorkKind::Oral => "paper",
    };
    let facts = [
        class.name.clone(),
        t!("builder-work-kind", kind = kind),
        t!("builder-tasks", count = specs.len()),
        shown_date(work.created, class.zone),
    ];
    let address = if work.state.is_at_desks() {
        WorkPath { work: work.id }.to_string()
    } else {
        PointsPath { work: work.id }.to_string()
    };
    let copy = format!("{NewDraftPath}?rabota={}", work.id);
    view! {
        <li>
            {drawing(site, topic)}
            <div>
                <h3>{anchor(work.title.clone(), address)}</h3>
                {text("works-facts", facts.join(" · "))}
            </div>
            <a class="builder-link" href=copy>{t!("builder-copy-and-change")}</a>
        </li>
    }
    .into_markup()
}
