//! The part of the form that says to whom a work is set.

use gradebook::MakeUpStanding;
use i18n::t;
use leptos::prelude::*;
use live::{Class, Pupil};

use super::{
    SettingForm, checkbox,
    fields::{class_box, pupil_box},
};
use crate::{
    cabinet::{mark::mark, paths::ClassesPath},
    forms::{anchor, link, text},
    markup::{IntoMarkup, Markup},
};

/// Past this many names on the page, a class's list is behind a link.
const MOST_NAMES: usize = 1000;

pub enum Audience {
    Classes(Vec<ClassRoll>),
    /// The class of the work that is made up for.
    MakeUp(Vec<Candidate>),
}

pub struct ClassRoll {
    pub class: Class,
    /// Without the removed ones.
    pub pupils: Vec<Pupil>,
}

pub struct Candidate {
    pub pupil: Pupil,
    pub standing: MakeUpStanding,
}

impl Audience {
    pub(super) fn boxes(&self, form: &SettingForm) -> Markup {
        match self {
            Self::Classes(rolls) if rolls.is_empty() => vec![
                text("", t!("setting-no-classes")),
                link(t!("setting-make-class"), ClassesPath),
            ]
            .into_markup(),
            Self::Classes(rolls) => classes(rolls, form),
            Self::MakeUp(candidates) => {
                let boxes = candidates.iter().map(|one| candidate(one, form));
                pupil_boxes(boxes.collect())
            }
        }
    }

    pub(super) fn has_several_zones(&self) -> bool {
        let Self::Classes(rolls) = self else {
            return false;
        };
        rolls
            .iter()
            .any(|roll| roll.class.zone != rolls[0].class.zone)
    }
}

fn classes(rolls: &[ClassRoll], form: &SettingForm) -> Markup {
    let mut names = 0;
    let mut rows = Vec::new();
    for roll in rolls {
        names += roll.pupils.len();
        let is_listed = names <= MOST_NAMES || form.has_class(roll.class.id);
        rows.push(class_row(roll, is_listed, form));
    }
    view! { <div class="class-rolls">{rows}</div> }.into_markup()
}

fn class_row(roll: &ClassRoll, is_listed: bool, form: &SettingForm) -> Markup {
    let class = &roll.class;
    let count = roll.pupils.len();
    let whole = t!("setting-whole-class", count = count);
    let words = view! {
        <b>{class.name.clone()}</b>
        " "
        <small data-whole=whole.clone() data-some=t!("setting-some-pupils", count = count)>
            {whole.clone()}
        </small>
    };
    let list = if roll.pupils.is_empty() {
        ().into_markup()
    } else if is_listed {
        pupils(roll, form)
    } else {
        anchor(t!("setting-choose-pupils"), format!("?klass={}", class.id))
    };
    view! {
        <div class="class-roll">
            {checkbox(class_box(class.id), words.into_markup(), form.has_class(class.id))}
            {list}
        </div>
    }
    .into_markup()
}

fn pupils(roll: &ClassRoll, form: &SettingForm) -> Markup {
    let has_ticks = roll.pupils.iter().any(|pupil| form.has_pupil(pupil.id));
    let boxes = roll.pupils.iter();
    let boxes = boxes.map(|pupil| pupil_choice(pupil, ().into_markup(), form));
    view! {
        <details open=has_ticks>
            <summary>{t!("setting-choose-pupils")}</summary>
            {text("setting-note", t!("setting-choose-pupils-about"))}
            {pupil_boxes(boxes.collect())}
        </details>
    }
    .into_markup()
}

fn pupil_boxes(boxes: Vec<Markup>) -> Markup {
    view! { <div class="pupil-choices">{boxes}</div> }.into_markup()
}

fn pupil_choice(pupil: &Pupil, note: Markup, form: &SettingForm) -> Markup {
    let words = view! { <span>{pupil.name.clone()}</span>" "{note} }.into_markup();
    checkbox(pupil_box(pupil.id), words, form.has_pupil(pupil.id))
}

fn candidate(candidate: &Candidate, form: &SettingForm) -> Markup {
    let chip = |words: String| view! { <span class="chip">{words}</span> }.into_markup();
    let note = match candidate.standing {
        MakeUpStanding::Entered(entry) => mark(entry),
        MakeUpStanding::Missed => chip(t!("setting-missed")),
        MakeUpStanding::MakingUp => chip(t!("setting-making-up")),
        MakeUpStanding::Open => ().into_markup(),
    };
    pupil_choice(&candidate.pupil, note, form)
}
