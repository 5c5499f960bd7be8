//! The cabinet's first screen, and the list of classes.

mod agenda;
mod class_card;
mod classes;
mod conduct;
mod course;
mod days;
mod first_steps;
mod running;
mod work_row;

use gradebook::{Countdown, Term};
use i18n::t;
use leptos::prelude::*;
use live::Millis;

pub use agenda::Errand;
pub use class_card::{ClassCards, ClassSummary};
pub use classes::{AllClasses, classes};
pub use conduct::{LessonQuery, conduct};
pub use course::course_lessons;
pub(super) use course::{lesson_chooser, next_topic, topic_picture, year_map};
pub(super) use running::running_cards;
pub use running::{RunningPath, RunningWork, running_card};
pub(super) use work_row::{folded_rows, work_row};

use super::{
    clock_warning,
    icon::{Icon, icon_link},
    paths::{ClassesPath, NewDraftPath, NewYearPath},
    wide_page,
};
use crate::{
    Site,
    markup::{IntoMarkup, Markup},
};

const DAYS_IN_WEEK: u32 = 7;
/// From so many days on, the rest of a term is told in weeks.
const DAYS_TOLD_IN_WEEKS: u32 = 14;

/// What a signed-in teacher sees first.
pub struct Today {
    pub teacher: String,
    pub now: Millis,
    /// That of her first class.
    pub zone: i8,
    pub countdown: Option<Countdown>,
    pub running: Vec<RunningWork>,
    pub waiting: Vec<Errand>,
    /// The nearest first.
    pub due: Vec<Errand>,
    pub classes: ClassCards,
    /// In any year.
    pub has_set_work: bool,
    /// A class has not been moved up since last year.
    pub is_new_year_due: bool,
}

pub fn today(site: &Site, today: &Today) -> Markup {
    let mut parts = vec![greeting(today), clock_warning(today.now)];
    if today.is_new_year_due {
        parts.push(new_year_note());
    }
    if today.has_set_work {
        parts.push(running_cards(site, &today.running));
        parts.push(agenda::agenda(site, today));
    } else {
        parts.push(first_steps::first_steps(site, &today.classes));
    }
    if !today.classes.shown.is_empty() {
        parts.push(my_classes(site, &today.classes));
    }
    parts.push(view! { <span data-script="today" hidden></span> }.into_markup());
    wide_page(site, parts)
}

fn greeting(today: &Today) -> Markup {
    let mut eyebrow = days::whole_day(today.now, today.zone);
    if let Some(countdown) = today.countdown {
        eyebrow = format!("{eyebrow} · {}", countdown_words(countdown));
    }
    let part_of_day = days::part_of_day(today.now, today.zone);
    let heading = t!("today-greeting", time = part_of_day, name = &today.teacher);
    page_head(eyebrow, heading, vec![new_work_link()])
}

pub(super) fn new_work_link() -> Markup {
    icon_link("button", Icon::PLUS, t!("today-new-work"), NewDraftPath)
}

pub(super) fn page_head(eyebrow: String, heading: String, actions: Vec<Markup>) -> Markup {
    view! {
        <header class="page-head">
            <div>
                <p class="eyebrow">{eyebrow}</p>
                <h1>{heading}</h1>
            </div>
            <div class="actions">{actions}</div>
        </header>
    }
    .into_markup()
}

/// `aside` stands beside the heading.
pub(super) fn pane(id: &'static str, heading: String, aside: Markup, body: Markup) -> Markup {
    view! {
        <section class="pane" id=id>
            <div class="pane-head">
                <h2>{heading}</h2>
                {aside}
            </div>
            {body}
        </section>
    }
    .into_markup()
}

pub(super) fn block(class: &'static str, parts: Vec<Markup>) -> Markup {
    view! { <div class=class>{parts}</div> }.into_markup()
}

pub(super) fn styled_link(class: &'static str, words: String, address: impl ToString) -> Markup {
    let address = address.to_string();
    view! { <a class=class href=address>{words}</a> }.into_markup()
}

fn countdown_words(Countdown { term, days }: Countdown) -> String {
    let term = match term {
        Term::Quarter(_) => t!("today-of-quarter"),
        Term::Half(_) | Term::Year => t!("today-of-half"),
    };
    if days < DAYS_TOLD_IN_WEEKS {
        return t!("today-days-left", term = term, days = days);
    }
    let weeks = (days + DAYS_IN_WEEK / 2) / DAYS_IN_WEEK;
    t!("today-weeks-left", term = term, weeks = weeks)
}

fn new_year_note() -> Markup {
    view! {
        <div class="pane new-year-note">
            <p>{t!("today-new-year-about")}</p>
            {styled_link("button soft", t!("today-new-year"), NewYearPath)}
        </div>
    }
    .into_markup()
}

fn my_classes(site: &Site, classes: &ClassCards) -> Markup {
    let new_class = format!("{ClassesPath}#{}", classes::NEW_CLASS);
    view! {
        <div class="section-head">
            <h2>{t!("today-classes")}</h2>
            {icon_link("button bare", Icon::PLUS, t!("today-new-class"), new_class)}
        </div>
        {class_card::class_cards(site, classes)}
    }
    .into_markup()
}
