//! The teacher's page for a lesson or a homework.

use i18n::{message, t};
use leptos::prelude::*;
use live::{LessonCommand, Millis, Stage, Work};

use super::{
    clock_warning,
    commands::WorkCommand,
    live_parts::{self, WorkProgress, invitation, live_region},
    marking::marking,
    page,
    paths::{JoinPath, ProjectorPath, WorkPath, WorksheetsPath},
    shown_time, work_trail,
};
use crate::{
    Site,
    forms::{
        action_of, button, complaint, content, copyable, folded, form, hidden_fields, link,
        primary_button, row, text, toggle_button,
    },
    markup::{IntoMarkup, Markup},
};

pub fn console(site: &Site, progress: &WorkProgress, is_lan: bool, now: Millis) -> Markup {
    let work = &progress.work;
    let is_running = work.state.is_running_lesson();
    let mut parts = if is_running {
        lesson_controls(progress)
    } else {
        vec![clock_warning(now)]
    };
    parts.extend(short_levels(work));
    parts.extend(homework_controls(progress, is_lan));
    let address = WorkPath { work: work.id }.to_string();
    parts.push(live_region(address, live_parts::console(progress)));
    if !is_running {
        parts.extend(marking(progress, now));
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

fn lesson_controls(progress: &WorkProgress) -> Vec<Markup> {
    let work = &progress.work;
    let path = WorkPath { work: work.id };
    let code = work.code.as_deref().unwrap_or_default();
    let mut parts = vec![
        invitation(&progress.addresses, code, None),
        stage_buttons(work),
        tools(work),
    ];
    if work.state.shown_game.is_some() {
        parts.push(replay_buttons(path));
    }
    let end = button(t!("live-end-confirm"), &LessonCommand::End);
    let ending = vec![text("", t!("live-end-about")), form(&path, vec![end])];
    parts.push(folded(t!("live-end"), ending));
    parts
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
    row(forms)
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

fn new_window(words: String, address: String) -> Markup {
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

/// The line for the pupils' diaries, and two ways to look at the tasks. A lesson has none.
fn homework_controls(progress: &WorkProgress, is_lan: bool) -> Vec<Markup> {
    let work = &progress.work;
    let mut parts = Vec::new();
    if let Some(deadline) = work.state.deadline
        && let Some(code) = work.code.clone()
        && let Some(origin) = progress.addresses.first()
    {
        if is_lan {
            parts.push(complaint(message!("work-lan-warning")));
        }
        let line = t!(
            "work-line-text",
            title = &work.title,
            link = format!("{origin}{}", JoinPath { code }),
            deadline = shown_time(deadline, progress.class.zone)
        );
        parts.push(copyable(message!("work-line"), &line));
        let paper = if work.state.own_tasks.is_some() {
            t!("work-own-sheets")
        } else {
            t!("work-paper")
        };
        let buttons = vec![
            button(t!("work-try"), &WorkCommand::Try),
            content(link(paper, WorksheetsPath { work: work.id })),
        ];
        parts.push(form(&WorkPath { work: work.id }, buttons));
    }
    parts
}
