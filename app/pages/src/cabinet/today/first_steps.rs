//! What a teacher who has set no work yet is to do.

use exercises::Section;
use gradebook::Topic;
use i18n::t;
use leptos::prelude::*;

use super::{ClassCards, block, classes::new_class_form, styled_link};
use crate::{
    Site,
    cabinet::{paths::ClassPath, topic_drawing::topic_drawing},
    forms::link,
    markup::{IntoMarkup, Markup},
};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Step {
    Class,
    Pupils,
    Work,
}

impl Step {
    const ALL: [Self; 3] = [Self::Class, Self::Pupils, Self::Work];

    fn name(self) -> &'static str {
        match self {
            Self::Class => "class",
            Self::Pupils => "pupils",
            Self::Work => "work",
        }
    }
}

pub(super) fn first_steps(site: &Site, classes: &ClassCards) -> Markup {
    let with_pupils = classes.shown.iter().find(|summary| summary.pupils > 0);
    let (current, action) = if let Some(summary) = with_pupils {
        let page = ClassPath {
            class: summary.class.id,
        };
        let start = styled_link("button primary", t!("today-first-lesson"), page);
        let lessons = link(t!("today-ready-lessons"), book::paths::TEACHERS);
        (Step::Work, block("actions", vec![start, lessons]))
    } else if let Some(summary) = classes.shown.first() {
        let page = ClassPath {
            class: summary.class.id,
        };
        (
            Step::Pupils,
            styled_link("button primary", t!("today-first-list"), page),
        )
    } else {
        (Step::Class, new_class_form())
    };
    let mut action = Some(action);
    let mut steps = Vec::new();
    for step in Step::ALL {
        steps.push(step_item(
            step,
            current,
            action.take_if(|_| step == current),
        ));
    }
    view! {
        <section class="pane current first-steps">
            <ol>{steps}</ol>
            <div class="topic-picture squared-paper">
                {topic_drawing(site, Topic::Course(Section::Outcomes))}
            </div>
        </section>
    }
    .into_markup()
}

fn step_item(step: Step, current: Step, action: Option<Markup>) -> Markup {
    let class = (step < current).then_some("passed");
    let marked = (step == current).then_some("step");
    view! {
        <li class=class aria-current=marked>
            <h2>{t!("today-step", step = step.name())}</h2>
            <p>{t!("today-step-about", step = step.name())}</p>
            {action}
        </li>
    }
    .into_markup()
}
