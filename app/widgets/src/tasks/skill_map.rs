//! The trainer's first screen: the plans, a card for each skill, and saving progress to a file.

use exercises::{Progress, Skill, Standing};
use i18n::t;
use leptos::prelude::*;

use super::{
    saved_progress::today,
    session::Plan,
    trainer::{TrainerState, go_to_plan},
};
use crate::ui::{Button, OpenButton, SaveButton, Status, shown_if};

const TOPICS: [&str; 5] = ["chains", "dice", "pips", "race", "shots"];
const LARGEST_FILE: u32 = 2_000_000;

pub(super) fn skill_map(trainer: TrainerState) -> impl IntoView {
    let topics = TOPICS.map(|topic| topic_section(trainer, topic));
    let file_text = Callback::new(move |()| trainer.latest_progress().write());
    let on_file = Callback::new(move |text: Option<String>| trainer.open_file(text));
    let undo = Callback::new(move |()| trainer.undo_file());
    let undo_class = move || shown_if(trainer.replaced.read().is_some(), "through");
    view! {
        <div class="skills">
            {plan_card(trainer, Plan::Daily, t!("trainer-daily"), about_daily)}
            {plan_card(trainer, Plan::Sprint, t!("trainer-sprint"), about_sprint)}
            {plan_card(trainer, Plan::Mistakes, t!("trainer-mistakes"), about_mistakes)}
        </div>
        {topics}
        <h2>{t!("trainer-keeping")}</h2>
        <p class="notes">{t!("trainer-keeping-about")}</p>
        <p class="notes">{t!("trainer-keeping-risk")}</p>
        <Status reply=trainer.file_notice.into() />
        <div class="controls">
            <SaveButton label=t!("trainer-save") file_name="tochki-progress.json" text=file_text />
            <OpenButton label=t!("trainer-load") most_bytes=LARGEST_FILE on_file />
            <div class=undo_class>
                <Button label=t!("trainer-restore") on_press=undo />
            </div>
        </div>
    }
}

fn plan_card(
    trainer: TrainerState,
    plan: Plan,
    name: String,
    about: fn(&Progress) -> String,
) -> impl IntoView {
    view! {
        <button type="button" class="skill door" on:click=move |_| go_to_plan(plan)>
            <b>{name}</b>
            <small>{move || about(&trainer.progress.read())}</small>
        </button>
    }
}

fn about_daily(progress: &Progress) -> String {
    let mastered = Skill::all().filter(|&skill| is_mastered(progress.standing(skill)));
    t!("trainer-daily-about", count = mastered.count())
}

fn about_sprint(progress: &Progress) -> String {
    t!("trainer-sprint-about", count = progress.best_sprint)
}

fn about_mistakes(progress: &Progress) -> String {
    t!("trainer-mistakes-about", count = progress.mistakes.len())
}

fn topic_section(trainer: TrainerState, topic: &'static str) -> impl IntoView {
    let cards = Skill::all()
        .filter(|skill| skill.topic() == topic)
        .map(|skill| skill_card(trainer, skill))
        .collect_view();
    view! {
        <h2>{t!("trainer-topic", topic = topic)}</h2>
        <div class="skills">{cards}</div>
    }
}

fn skill_card(trainer: TrainerState, skill: Skill) -> impl IntoView {
    let standing = move || trainer.progress.read().standing(skill);
    let class = move || format!("skill {}", state_name(standing()));
    let level_marks = move || {
        let passed = standing().passed;
        (0..Skill::LEVELS)
            .map(|level| level_mark(level < passed))
            .collect_view()
    };
    view! {
        <button type="button" class=class on:click=move |_| go_to_plan(Plan::OneSkill(skill))>
            <b>{t!("skill", skill = skill.name())}</b>
            <span class="levels" aria-hidden="true">{level_marks}</span>
            <small>{move || about_standing(standing())}</small>
        </button>
    }
}

fn level_mark(is_passed: bool) -> impl IntoView {
    view! { <i class:passed=is_passed></i> }
}

fn about_standing(standing: Standing) -> String {
    t!(
        "trainer-standing",
        state = state_name(standing),
        level = standing.level(),
        right = standing.right
    )
}

/// Both a class and a message's argument.
fn state_name(standing: Standing) -> &'static str {
    // On the server every skill is new, so the browser's calendar is not asked there.
    if !standing.is_begun() {
        "new"
    } else if standing.is_due(today()) {
        "due"
    } else if is_mastered(standing) {
        "mastered"
    } else {
        "begun"
    }
}

fn is_mastered(standing: Standing) -> bool {
    standing.passed == Skill::LEVELS
}
