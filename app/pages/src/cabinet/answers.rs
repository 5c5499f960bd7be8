//! One pupil's answers in a piece of work, as the teacher sees them.

use exercises::{Kind, Task};
use gradebook::{Entry, MarkChange, RowState, variants};
use i18n::{message, t};
use leptos::prelude::*;
use live::{Attempt, Class, NumberedTask, PupilResult, TaskResult, Work, WorkKind};

use super::{
    commands::{Marking, PupilsTask, WorkCommand},
    dates::field_time,
    icon::{Icon, icon_link},
    mark::mark,
    page,
    paths::{PointsPath, WorkPath},
    shown_time,
    task_parts::{solution, statement, task_text},
    task_title, work_trail,
};
use crate::{
    Site,
    forms::{
        InputKind, button, complaint, content, field, folded, folded_parts, form, hidden,
        hidden_fields, input, primary_button, table, text,
    },
    markup::{IntoMarkup, Markup},
};

pub struct PupilAnswers {
    pub class: Class,
    pub work: Work,
    pub result: PupilResult,
    /// Those of the desk, or of the variant on paper.
    pub tasks: Vec<NumberedTask>,
    pub attempts: Vec<Attempt>,
    pub history: Vec<MarkChange>,
}

pub fn answers(site: &Site, answers: &PupilAnswers) -> Markup {
    let mut parts = vec![summary(answers)];
    let last_stored = answers.tasks.last().map_or(0, |last| last.number + 1);
    for number in 0..last_stored.max(answers.result.tasks.len()) {
        parts.extend(task_card(answers, number));
    }
    let trail = work_trail(&answers.class, &answers.work);
    page(site, &answers.result.pupil.name, trail, parts)
}

fn summary(answers: &PupilAnswers) -> Markup {
    let result = &answers.result;
    let state = &answers.work.state;
    let points = match result.points {
        Some(points) => t!("answers-points", points = points, most = result.most_points),
        None if result.participation.is_absent => t!("answers-absent"),
        None => t!("answers-no-points"),
    };
    let points_page = PointsPath {
        work: answers.work.id,
    };
    let to_points = (!state.tasks.is_empty()).then(|| {
        icon_link(
            "button soft",
            Icon::PENCIL,
            t!("answers-to-points"),
            points_page,
        )
    });
    view! {
        <section class="pane pane-body answers-summary">
            <header>
                {Entry::of(result).map(mark).into_markup()}
                <h2>{points}</h2>
                {labels(answers)}
                {to_points.into_markup()}
            </header>
            {history(answers)}
            {marking_form(answers)}
        </section>
    }
    .into_markup()
}

fn chip(class: &'static str, words: String) -> Markup {
    view! { <span class=class>{words}</span> }.into_markup()
}

fn labels(answers: &PupilAnswers) -> Vec<Markup> {
    let result = &answers.result;
    let state = &answers.work.state;
    let mut labels = Vec::new();
    match result.participation.variant {
        Some(number) => labels.push(chip("chip blue", t!("points-key-variant", number = number))),
        None if variants(state) > 1 => labels.push(chip("chip", t!("answers-no-variant"))),
        None => {}
    }
    if RowState::of(state, result) == RowState::Unfinished {
        labels.push(chip("chip yellow", t!("answers-unfinished")));
    }
    if result.participation.paper_points.is_some() {
        labels.push(chip("chip yellow", t!("answers-bare-total")));
    }
    labels
}

fn history(answers: &PupilAnswers) -> Markup {
    if answers.history.is_empty() {
        return ().into_markup();
    }
    let shown = |entry: Option<Entry>| entry.map_or_else(|| "—".into_markup(), mark);
    let line = |change: &MarkChange| {
        let time = shown_time(change.at, answers.class.zone);
        view! { <li>{shown(change.was)}" → "{shown(change.became)}<span>{time}</span></li> }
            .into_markup()
    };
    let lines: Vec<Markup> = answers.history.iter().map(line).collect();
    view! {
        <h3 class="eyebrow">{t!("answers-history")}</h3>
        <ol class="answers-history">{lines}</ol>
    }
    .into_markup()
}

fn marking_form(answers: &PupilAnswers) -> Markup {
    let participation = &answers.result.participation;
    let state = &answers.work.state;
    let deadline = participation.deadline(state);
    let fields = Marking {
        pupil: answers.result.pupil.id,
        points: or_blank(participation.paper_points),
        mark: or_blank(participation.mark),
        deadline: or_blank(deadline.map(|moment| field_time(moment, answers.class.zone))),
    };
    let mut parts = vec![hidden(field!(Marking, pupil), fields.pupil)];
    // A total would hide the points that were given task by task.
    let has_task_points = participation.task_points.iter().any(Option::is_some);
    let takes_total = state.is_at_desks() && !has_task_points;
    if takes_total || participation.paper_points.is_some() {
        parts.push(input(
            message!("answers-paper"),
            field!(Marking, points),
            InputKind::Number,
            &fields.points,
        ));
    }
    parts.push(input(
        message!("answers-mark"),
        field!(Marking, mark),
        InputKind::Number,
        &fields.mark,
    ));
    if state.deadline.is_some() {
        let label = message!("answers-extension");
        parts.push(input(
            label,
            field!(Marking, deadline),
            InputKind::DateTime,
            &fields.deadline,
        ));
    }
    parts.push(primary_button(
        t!("save"),
        &WorkCommand::SaveMarking(fields.clone()),
    ));
    if participation.shares_with.is_some() {
        let unshare = vec![
            content(text("", t!("answers-unshare-about"))),
            button(t!("answers-unshare"), &WorkCommand::Unshare(fields)),
        ];
        parts.push(folded_parts(t!("answers-shared"), unshare));
    }
    let work = answers.work.id;
    form(&WorkPath { work }, parts)
}

fn or_blank(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// `None` if there is neither a task nor points to show.
fn task_card(answers: &PupilAnswers, number: usize) -> Option<Markup> {
    let stored = answers.tasks.iter().find(|task| task.number == number);
    let outcome = answers.result.tasks.get(number);
    let parts = match stored {
        Some(numbered) => task_with_answers(answers, numbered),
        None if matches!(outcome, Some(TaskResult::Scored { .. })) => {
            vec![text("notes", task_title(answers.work.state.tasks[number]))]
        }
        None => return None,
    };
    let card = view! {
        <section class="card answered-task">
            <header>
                <h2>{t!("exercise-number", number = number + 1)}</h2>
                {points_chip(answers, number)}
            </header>
            {parts}
        </section>
    };
    Some(card.into_markup())
}

fn points_chip(answers: &PupilAnswers, number: usize) -> Markup {
    let result = &answers.result;
    let is_by_hand = match result.tasks.get(number) {
        None | Some(TaskResult::NotSet) => return chip("chip", t!("answers-not-counted")),
        Some(TaskResult::Untried) => return ().into_markup(),
        Some(TaskResult::Unmarked) => return chip("chip yellow", t!("answers-unread")),
        Some(outcome) => matches!(outcome, TaskResult::Scored { .. }),
    };
    let points = result.points_for(number);
    let class = match points {
        _ if result.has_solved(number) => "chip green",
        0 => "chip red",
        _ => "chip yellow",
    };
    let state = &answers.work.state;
    let words = t!(
        "answers-task-points",
        points = points,
        most = state.tasks[number].points,
        teacher = u8::from(is_by_hand && state.is_at_desks())
    );
    chip(class, words)
}

fn task_with_answers(answers: &PupilAnswers, numbered: &NumberedTask) -> Vec<Markup> {
    let task = &numbered.task;
    let mut attempts: Vec<&Attempt> = answers.attempts.iter().collect();
    attempts.retain(|attempt| attempt.task == numbered.number);
    let mut parts = Vec::new();
    if attempts
        .iter()
        .any(|attempt| attempt.awaits_ruling(&attempts))
    {
        parts.push(complaint(message!("answers-disputed")));
    }
    parts.push(statement(task, &task.solution.marks));
    parts.push(solution(task));
    let Some((last, earlier)) = attempts.split_last() else {
        return parts;
    };
    if task.prompt.kind == Kind::Written {
        parts.push(text("pupils-words", last.typed.clone()));
        return parts;
    }
    let zone = answers.class.zone;
    let title = t!("exercise-number", number = numbered.number + 1);
    let is_test = answers.work.state.kind() == WorkKind::Test;
    let counted = if is_test { &[*last] } else { &attempts[..] };
    parts.push(attempts_table(title.clone(), task, counted, zone));
    if is_test && !earlier.is_empty() {
        let summary = t!("answers-replaced");
        let replaced = attempts_table(format!("{title}. {summary}"), task, earlier, zone);
        parts.push(folded(summary, vec![replaced]));
    }
    if counted.iter().all(|attempt| !attempt.is_right) {
        parts.push(ruling_form(answers, numbered.number));
    }
    parts
}

fn attempts_table(name: String, task: &Task, attempts: &[&Attempt], zone: i8) -> Markup {
    let head = vec![
        t!("answers-when"),
        t!("answers-typed"),
        t!("answers-read"),
        t!("answers-result"),
    ];
    let row = |attempt: &&Attempt| attempt_row(task, attempt, zone);
    table(name, head, attempts.iter().map(row).collect())
}

fn attempt_row(task: &Task, attempt: &Attempt, zone: i8) -> Vec<Markup> {
    let typed = if attempt.typed.starts_with("grid:") {
        t!("answers-on-grid")
    } else {
        task.prompt.words_for(&attempt.typed)
    };
    let verdict = t!(
        "answers-verdict",
        right = u8::from(attempt.is_right),
        accepted = u8::from(attempt.is_accepted),
        why = ""
    );
    let cause = match &attempt.slip {
        Some(slip) if !attempt.is_accepted => Some(task_text("slip-cause", &slip.why)),
        _ => None,
    };
    vec![
        shown_time(attempt.at, zone).into_markup(),
        typed.into_markup(),
        task.prompt.words_for(&attempt.read_as).into_markup(),
        view! { {verdict}{cause.into_markup()} }.into_markup(),
    ]
}

fn ruling_form(answers: &PupilAnswers, task: usize) -> Markup {
    let pupil = answers.result.pupil.id;
    let task = PupilsTask { pupil, task };
    let accept = WorkCommand::Accept(task);
    let parts = vec![
        hidden_fields(&accept),
        button(t!("answers-accept"), &accept),
        button(t!("answers-reject"), &WorkCommand::Reject(task)),
    ];
    let work = answers.work.id;
    form(&WorkPath { work }, parts)
}
