//! One task of practice. It is a plain form, which `diary-practice.js` posts without a reload.

use exercises::{Kind, LONGEST_ANSWER, Marks, Verdict};
use gradebook::{Finish, Round, TASKS_IN_A_ROUND, Topic};
use i18n::{Message, t};
use leptos::prelude::*;

use super::{
    Visit,
    commands::{Answer, OpenTask, PracticeCommand},
    frame::{Tab, calm, page, press},
    paths::{DiaryTaskPath, DiaryTopicsPath},
    task_parts::{answer_words, solution, statement, verdict},
    topics::paused,
};
use crate::{
    Site,
    cabinet::{task_parts::task_text, topic_drawing::topic_drawing},
    forms::{ACTION, Form, action_of, content, field, hidden, link},
    markup::{IntoMarkup, Markup},
};

/// Options no longer than this stand side by side.
const SHORT_OPTION: usize = 12;

pub struct Practising {
    pub round: Round,
    pub hindrance: Option<Hindrance>,
    pub retry: Option<Retry>,
}

/// Why the open task may not be shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Hindrance {
    RunningTest,
    /// The same task has been set to him since.
    TaskIsSet,
}

/// An answer that was no try.
pub struct Retry {
    pub typed: String,
    pub why: Message,
}

pub fn practice(site: &Site, visit: &Visit, practising: &Practising) -> Markup {
    let round = &practising.round;
    let skill = round.plan.skill();
    let picture = || topic_drawing(site, Topic::of_skill(skill));
    let parts = match practising.hindrance {
        Some(Hindrance::RunningTest) => vec![paused(site)],
        Some(Hindrance::TaskIsSet) => vec![
            calm(
                picture(),
                t!("diary-task-is-set"),
                t!("diary-task-is-set-about"),
            ),
            next_button(round, t!("task-another")),
        ],
        None if round.finish.is_none() => open_task(round, practising.retry.as_ref()),
        None => finished_task(round, picture()),
    };
    let screen = view! {
        <div class="diary-practice" data-script="diary-practice">
            {progress(round)}
            <h1 class="diary-eyebrow" tabindex="-1">{skill.title()}</h1>
            {parts}
            <p class="reply wrong" role="alert" data-offline=t!("diary-offline") hidden></p>
        </div>
    };
    page(site, visit, Tab::Practice, vec![screen.into_markup()])
}

fn progress(round: &Round) -> Markup {
    let finished = &round.plan.finished;
    let number = finished.len() + usize::from(round.finish.is_none());
    let step = |place: usize| {
        let class = match finished.get(place) {
            Some(Finish::SolutionShown) => "shown",
            Some(_) => "solved",
            None if place + 1 == number => "here",
            None => "",
        };
        view! { <i class=class></i> }.into_markup()
    };
    let steps: Vec<Markup> = (0..TASKS_IN_A_ROUND).map(step).collect();
    let words = t!("diary-step", number = number, all = TASKS_IN_A_ROUND);
    view! { <p class="diary-progress">{steps} {words}</p> }.into_markup()
}

fn open_task(round: &Round, retry: Option<&Retry>) -> Vec<Markup> {
    let task = &round.task;
    let slip = round
        .answers
        .last()
        .and_then(|last| task.respond(last).slip);
    let no_marks = Marks::default();
    let mut reply = Vec::new();
    if let Some(retry) = retry {
        reply.push(verdict(None, t!(retry.why, limit = LONGEST_ANSWER), None));
    } else {
        reply.extend(last_miss(round));
    }
    if round.shows_hint() && !task.solution.hints.is_empty() {
        let hints = task.solution.hints.iter();
        let hints: Vec<Markup> = hints.map(|hint| task_text("diary-step", hint)).collect();
        let hint = view! { <div class="diary-hint"><b>{t!("diary-hint")}</b> {hints}</div> };
        reply.push(hint.into_markup());
    }
    let give_up = PracticeCommand::GiveUp(OpenTask { key: round.key });
    vec![
        statement(&task.prompt, slip.map_or(&no_marks, |slip| &slip.marks)),
        answer_form(round, retry.map_or("", |retry| &retry.typed)),
        reply_box(reply),
        press(
            &DiaryTaskPath,
            &give_up,
            "diary-quiet",
            t!("diary-give-up").into_markup(),
        ),
    ]
}

fn reply_box(parts: Vec<Markup>) -> Markup {
    view! { <div id="diary_reply" class="diary-reply" tabindex="-1">{parts}</div> }.into_markup()
}

fn last_miss(round: &Round) -> Option<Markup> {
    let typed = round.answers.last()?;
    let response = round.task.respond(typed);
    let answer = answer_words(&round.task.prompt, typed);
    let words = if response.verdict == Verdict::Reversed {
        t!("answer-reversed", answer = answer)
    } else if round.finish.is_none() {
        t!("answer-try-again", answer = answer)
    } else {
        t!("answer-wrong", answer = answer)
    };
    Some(verdict(
        Some(false),
        words,
        response.slip.map(|slip| &slip.why),
    ))
}

fn answer_form(round: &Round, typed: &str) -> Markup {
    let key = round.key;
    let earlier = round.answers.len();
    let command = PracticeCommand::Answer(Answer {
        key,
        earlier,
        typed: String::new(),
    });
    let action = view! { <input type="hidden" name=ACTION value=action_of(&command) /> };
    let control = match round.task.prompt.kind {
        Kind::Choice => options(round),
        kind => answer_field(kind, typed),
    };
    let parts = vec![
        content(action.into_markup()),
        hidden(field!(Answer, key), key),
        hidden(field!(Answer, earlier), earlier),
        content(control),
    ];
    Form::new(&DiaryTaskPath, parts).without_key().render()
}

fn answer_field(kind: Kind, typed: &str) -> Markup {
    let kind = match kind {
        Kind::Signed => "signed",
        Kind::Probability => "probability",
        Kind::Odds => "odds",
        Kind::Move => "move",
        _ => "other",
    };
    view! {
        <div class="answer">
            <input
                name=field!(Answer, typed).name().to_string()
                value=typed.to_string()
                aria-label=t!("diary-answer")
                aria-describedby="diary_reply"
                placeholder=t!("answer-field", kind = kind)
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
            />
            <button class="button primary">{t!("diary-check")}</button>
        </div>
    }
    .into_markup()
}

fn options(round: &Round) -> Markup {
    let mut buttons = Vec::new();
    let mut are_short = true;
    for option in &round.task.prompt.options {
        let name = field!(Answer, typed).name().to_string();
        let value = option.value.clone();
        let is_wrong = round.answers.contains(&value);
        let words = option.words();
        are_short &= words.chars().count() <= SHORT_OPTION;
        let button = view! {
            <button class="button" name=name value=value disabled=is_wrong>{words}</button>
        };
        buttons.push(button.into_markup());
    }
    let class = if are_short {
        "options abreast"
    } else {
        "options"
    };
    view! { <div class=class>{buttons}</div> }.into_markup()
}

fn finished_task(round: &Round, picture: Markup) -> Vec<Markup> {
    let task = &round.task;
    let judgement = match round.finish {
        Some(Finish::SolutionShown) => last_miss(round),
        _ => {
            let words = t!("diary-right", tries = round.answers.len());
            Some(verdict(Some(true), words, None))
        }
    };
    let mut parts = vec![
        statement(&task.prompt, &task.solution.marks),
        reply_box(vec![judgement.into_markup(), solution(task)]),
    ];
    if !round.plan.is_complete() {
        parts.push(next_button(round, t!("diary-next")));
        return parts;
    }
    let finished = round.plan.finished.iter();
    let solved = finished
        .filter(|&&finish| finish != Finish::SolutionShown)
        .count();
    let words = t!(
        "diary-round-solved",
        solved = solved,
        all = TASKS_IN_A_ROUND
    );
    parts.push(calm(picture, t!("diary-round-done"), words));
    parts.push(next_button(round, t!("diary-another-round")));
    parts.push(link(t!("diary-other-topic"), DiaryTopicsPath));
    parts
}

fn next_button(round: &Round, words: String) -> Markup {
    let next = PracticeCommand::Next(OpenTask { key: round.key });
    press(
        &DiaryTaskPath,
        &next,
        "button primary diary-wide",
        words.into_markup(),
    )
}
