//! The confirmation of a revision: to whom, which tasks, and by when.

use exercises::{Marks, Task, Text};
use gradebook::Span;
use i18n::{message, t};
use leptos::prelude::*;
use live::{Class, Millis, Pupil, PupilId, Work};
use serde::{Deserialize, Serialize};

use crate::{
    Site,
    cabinet::{
        Crumb,
        dates::usual_deadline,
        journal::span_address,
        page,
        paths::{JournalPath, MistakesPath, RevisionPath, WorkPath},
        task_parts::{statement, task_text},
    },
    forms::{
        Choice, Command, Field, InputKind, Part, PostedFields, anchor, content, field, form,
        hidden, input, primary_button, select, text, typed,
    },
    markup::{IntoMarkup, Markup},
};

/// A topic, or a task of a work with perhaps a slip in it. The form posts these back.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct RevisionQuery {
    pub tema: String,
    pub rabota: String,
    pub zadacha: String,
    pub oshibka: String,
    pub uchenik: String,
    pub god: String,
    pub period: String,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RevisionAction {
    Set,
}

impl Command for RevisionAction {}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct RevisionForm {
    pub deadline: String,
    pub weight: String,
    #[serde(flatten)]
    pub query: RevisionQuery,
    #[serde(flatten)]
    ticks: PostedFields,
}

impl RevisionForm {
    pub fn is_ticked(&self, pupil: PupilId) -> bool {
        self.ticks.contains_key(tick_field(pupil).name())
    }
}

fn tick_field(pupil: PupilId) -> Field {
    Field::named(format!("u{pupil}"))
}

pub enum RevisionSubject {
    Topic,
    /// With its cause.
    Mistake(Text),
    Task {
        work_title: String,
        number: usize,
    },
}

pub struct Revision {
    pub class: Class,
    pub span: Span,
    pub query: RevisionQuery,
    pub subject: RevisionSubject,
    pub title: String,
    /// Those who are in the class.
    pub pupils: Vec<Pupil>,
    pub ticked: Vec<PupilId>,
    pub tasks: Vec<Task>,
    /// The task is the teacher's own, from a work whose solutions are still closed.
    pub withholds_keys: bool,
    /// A revision of the same name that is not yet due.
    pub already_set: Option<Work>,
    pub now: Millis,
}

fn trail(class: &Class, span: Span) -> Vec<Crumb> {
    let class = class.id;
    vec![
        Crumb {
            words: t!("points-to-journal"),
            address: span_address(&JournalPath { class }, span),
        },
        Crumb {
            words: t!("mistakes-title"),
            address: span_address(&MistakesPath { class }, span),
        },
    ]
}

/// For a pupil with no results from which to choose a topic.
pub fn no_revision(site: &Site, class: &Class, span: Span) -> Markup {
    let parts = vec![text("", t!("revision-nothing"))];
    page(site, &t!("revision-genre"), trail(class, span), parts)
}

pub fn revision(site: &Site, revision: &Revision) -> Markup {
    let tasks: Vec<Markup> = revision
        .tasks
        .iter()
        .map(|task| view! { <li>{statement(task, &Marks::default())}</li> }.into_markup())
        .collect();
    let is_own = revision.tasks.iter().all(|task| task.prompt.is_by_author());
    let note = if revision.withholds_keys {
        t!("revision-withheld")
    } else if is_own {
        t!("revision-same-task")
    } else {
        t!("revision-own-numbers")
    };
    let body = view! {
        <div class="revision">
            <div class="pane current pane-body">{revision_form(revision)}</div>
            <section class="pane pane-body">
                <h2 class="eyebrow">{t!("revision-tasks", count = revision.tasks.len())}</h2>
                {text("notes", note)}
                <ol class="revision-tasks">{tasks}</ol>
            </section>
        </div>
    };
    let parts = vec![
        reason(revision),
        repeat_warning(revision),
        body.into_markup(),
    ];
    let trail = trail(&revision.class, revision.span);
    page(site, &revision.title, trail, parts)
}

fn reason(revision: &Revision) -> Markup {
    let class = &revision.class.name;
    let words = match &revision.subject {
        _ if !revision.query.uchenik.is_empty() => t!("revision-for-one", class = class),
        RevisionSubject::Topic if revision.ticked.is_empty() => {
            t!("revision-none-weak", class = class)
        }
        RevisionSubject::Topic => t!("revision-for-weak", class = class),
        RevisionSubject::Mistake(_) => t!("revision-for-mistake", class = class),
        RevisionSubject::Task { work_title, number } => {
            t!(
                "revision-for-task",
                class = class,
                title = work_title,
                number = number + 1
            )
        }
    };
    let mut parts = vec![text("revision-reason", words)];
    if let RevisionSubject::Mistake(cause) = &revision.subject {
        parts.push(task_text("red-pen", cause));
    }
    parts.into_markup()
}

fn repeat_warning(revision: &Revision) -> Markup {
    let warning = revision.already_set.as_ref().map(|work| {
        let link = anchor(t!("revision-open-set"), WorkPath { work: work.id });
        view! { <p class="caution">{t!("revision-already-set")}" "{link}</p> }
    });
    warning.into_markup()
}

fn revision_form(revision: &Revision) -> Markup {
    let query = &revision.query;
    let deadline = usual_deadline(revision.now, revision.class.zone);
    let weights = vec![
        Choice::new(0, t!("revision-no-weight")),
        Choice::new(1, t!("revision-usual-weight")),
    ];
    let parts: Vec<Part> = vec![
        hidden(field!(RevisionQuery, tema), &query.tema),
        hidden(field!(RevisionQuery, rabota), &query.rabota),
        hidden(field!(RevisionQuery, zadacha), &query.zadacha),
        hidden(field!(RevisionQuery, oshibka), &query.oshibka),
        hidden(field!(RevisionQuery, uchenik), &query.uchenik),
        hidden(field!(RevisionQuery, god), &query.god),
        hidden(field!(RevisionQuery, period), &query.period),
        content(pupils(revision)),
        input(
            message!("revision-deadline"),
            field!(RevisionForm, deadline),
            InputKind::DateTime,
            &deadline,
        ),
        select(
            message!("revision-weight"),
            field!(RevisionForm, weight),
            weights,
            "0",
        ),
        primary_button(t!("revision-set"), &RevisionAction::Set),
    ];
    let class = revision.class.id;
    form(&RevisionPath { class }, parts)
}

/// Those who are ticked stand in view, and the rest of the class is folded.
fn pupils(revision: &Revision) -> Markup {
    let is_posted = !typed(field!(RevisionForm, weight)).is_empty();
    let mut ticked = Vec::new();
    let mut others = Vec::new();
    for pupil in &revision.pupils {
        let is_ticked = if is_posted {
            !typed(tick_field(pupil.id)).is_empty()
        } else {
            revision.ticked.contains(&pupil.id)
        };
        let list = if is_ticked { &mut ticked } else { &mut others };
        list.push(tick(pupil, is_ticked));
    }
    let is_open = ticked.is_empty();
    let others = (!others.is_empty()).then(|| {
        view! {
            <details class="folded" open=is_open>
                <summary>{t!("revision-others")}</summary>
                <div class="revision-ticks">{others}</div>
            </details>
        }
    });
    view! {
        <fieldset class="revision-pupils">
            <legend class="eyebrow">{t!("revision-to-whom")}</legend>
            <div class="revision-ticks">{ticked}</div>
            {others.into_markup()}
        </fieldset>
    }
    .into_markup()
}

fn tick(pupil: &Pupil, is_ticked: bool) -> Markup {
    let name = tick_field(pupil.id).name().to_string();
    view! {
        <label>
            <input type="checkbox" name=name value="1" checked=is_ticked />
            {pupil.name.clone()}
        </label>
    }
    .into_markup()
}
