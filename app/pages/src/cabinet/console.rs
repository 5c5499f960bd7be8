//! The teacher's page for a piece of work.

use i18n::t;
use leptos::prelude::*;
use live::{LessonCommand, Stage, Work, WorkKind};

use super::{
    clock_warning,
    commands::WorkCommand,
    live_parts::{self, WorkProgress, invitation, live_region},
    marking::marking,
    page,
    paths::{ProjectorPath, WorkPath},
    work_head, work_trail,
};
use crate::{
    Site,
    forms::{
        action_of, button, content, folded, form, hidden_fields, primary_button, text,
        toggle_button,
    },
    markup::{IntoMarkup, Markup},
};

pub fn console(site: &Site, progress: &WorkProgress, is_lan: bool) -> Markup {
    let work = &progress.work;
    let is_running = work.state.is_running_lesson();
    let mut parts = if is_running {
        vec![lesson_controls(progress)]
    } else {
        vec![work_head::facts(progress), clock_warning(progress.now)]
    };
    parts.extend(short_levels(work));
    parts.extend(work_head::controls(progress, is_lan));
    parts.extend(work_head::public_key_warning(work));
    if work.state.kind() != WorkKind::Oral {
        let address = WorkPath { work: work.id }.to_string();
        parts.push(live_region(address, live_parts::console(progress)));
    }
    parts.extend(work_head::further_uses(progress));
    if !is_running {
        parts.extend(marking(progress));
    }
    page(site, &work.title, work_trail(&progress.class, work), parts)
}

fn short_levels(work: &Work) -> Vec<Markup> {
    let mut warnings = Vec::new();
    for short in work.state.short_levels() {
        let words = t!(
            "work-short-level",
            skill = short.skill.title(),
            level = short.level,
            distinct = short.distinct,
            wanted = short.wanted
        );
        warnings.push(text("reply wrong", words));
    }
    warnings
}

fn lesson_controls(progress: &WorkProgress) -> Markup {
    let work = &progress.work;
    let path = WorkPath { work: work.id };
    let mut parts = Vec::new();
    if let Some(code) = &work.code {
        parts.push(invitation(&progress.addresses, code, None));
    }
    parts.extend([stage_buttons(work), tools(work)]);
    if work.state.shown_game.is_some() {
        parts.push(replay_buttons(path));
    }
    let end = button(t!("live-end-confirm"), &LessonCommand::End);
    let ending = vec![text("", t!("live-end-about")), form(&path, vec![end])];
    parts.push(folded(t!("live-end"), ending));
    view! { <div class="pane pane-body work-controls">{parts}</div> }.into_markup()
}

fn stage_buttons(work: &Work) -> Markup {
    let path = WorkPath { work: work.id };
    let mut polls: usize = 0;
    let mut experiments: usize = 0;
    let mut forms = Vec::new();
    for (index, stage) in work.state.stages.iter().enumerate() {
        let words = match stage {
            Stage::Gathering => t!("stage-gathering"),
            Stage::Poll(_) => {
                polls += 1;
                t!("stage-poll", number = polls)
            }
            Stage::Games(_) => t!("stage-games"),
            Stage::Experiment(_) => {
                experiments += 1;
                t!("stage-experiment", number = experiments)
            }
            Stage::Tasks => t!("stage-tasks"),
        };
        let go = LessonCommand::GoTo { stage: index };
        let is_current = index == work.state.stage;
        forms.push(form(
            &path,
            vec![hidden_fields(&go), toggle_button(words, &go, is_current)],
        ));
    }
    view! { <div class="stages">{forms}</div> }.into_markup()
}

fn tools(work: &Work) -> Markup {
    let state = &work.state;
    let mut parts = Vec::new();
    if state.is_paused {
        parts.push(primary_button(t!("live-resume"), &LessonCommand::Resume));
    } else {
        parts.push(button(t!("live-pause"), &LessonCommand::Pause));
    }
    if matches!(state.current_stage(), Stage::Poll(_)) {
        let words = if state.is_poll_closed(state.stage) {
            t!("live-closed-poll")
        } else {
            t!("live-reveal")
        };
        parts.push(toggle_button(
            words,
            &LessonCommand::Reveal,
            state.is_revealed,
        ));
    }
    if matches!(state.current_stage(), Stage::Games(_)) {
        parts.push(button(t!("live-pair-again"), &LessonCommand::PairAgain));
    }
    let projector = ProjectorPath { work: work.id }.to_string();
    parts.push(content(new_window(t!("live-projector"), projector)));
    if let Some(source) = &state.source {
        let slides = format!("{}{source}", book::paths::SLIDES);
        parts.push(content(new_window(t!("lesson-slides"), slides)));
    }
    form(&WorkPath { work: work.id }, parts)
}

pub(super) fn new_window(words: String, address: String) -> Markup {
    view! { <a class="button" href=address target="_blank">{words}</a> }.into_markup()
}

fn replay_buttons(path: WorkPath) -> Markup {
    let commands = [
        WorkCommand::ReplayStart,
        WorkCommand::ReplayBack,
        WorkCommand::ReplayForward,
        WorkCommand::ReplayToDoubleCross,
        WorkCommand::Lesson(LessonCommand::HideGame),
    ];
    let buttons = commands
        .iter()
        .map(|command| button(t!("live-replay", action = action_of(command)), command));
    form(&path, buttons.collect())
}
