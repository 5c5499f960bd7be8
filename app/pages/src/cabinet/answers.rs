//! One pupil's answers in a piece of work, as the teacher sees them.

use exercises::Task;
use i18n::{message, t};
use live::{Attempt, Class, NumberedTask, PupilResult, Work};
use widgets::tasks::task_diagram;

use super::{
    commands::{Marking, PupilsTask, WorkCommand},
    dates::field_time,
    page,
    paths::WorkPath,
    shown_time, work_trail,
};
use crate::{
    Site,
    forms::{
        InputKind, button, card, complaint, content, field, folded_parts, form, hidden,
        hidden_fields, input, primary_button, table, text,
    },
    markup::{IntoMarkup, Markup},
};

pub struct PupilAnswers {
    pub class: Class,
    pub work: Work,
    pub result: PupilResult,
    pub tasks: Vec<NumberedTask>,
    pub attempts: Vec<Attempt>,
}

pub fn answers(site: &Site, answers: &PupilAnswers) -> Markup {
    let mut parts = vec![marking_form(answers)];
    for task in &answers.tasks {
        parts.push(task_card(answers, task));
    }
    let trail = work_trail(&answers.class, &answers.work);
    page(site, &answers.result.pupil.name, trail, parts)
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
    let mut parts = vec![
        hidden(field!(Marking, pupil), fields.pupil),
        input(
            message!("answers-paper"),
            field!(Marking, points),
            InputKind::Number,
            &fields.points,
        ),
        input(
            message!("answers-mark"),
            field!(Marking, mark),
            InputKind::Number,
            &fields.mark,
        ),
    ];
    if !state.is_lesson() {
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

fn task_card(answers: &PupilAnswers, numbered: &NumberedTask) -> Markup {
    let task = &numbered.task;
    let title = t!("exercise-number", number = numbered.number + 1);
    let attempts: Vec<&Attempt> = answers
        .attempts
        .iter()
        .filter(|attempt| attempt.task == numbered.number)
        .collect();
    let mut parts = Vec::new();
    if attempts
        .iter()
        .any(|attempt| attempt.awaits_ruling(&attempts))
    {
        parts.push(complaint(message!("answers-disputed")));
    }
    parts.push(text("", task.prompt.text.words()));
    parts.push(task_diagram(&task.prompt, &task.solution.marks).into_markup());
    parts.push(text("notes", task.solution_words()));
    if attempts.is_empty() {
        return card(title, parts);
    }
    let head = vec![
        t!("answers-when"),
        t!("answers-typed"),
        t!("answers-read"),
        t!("answers-result"),
    ];
    let rows = attempts
        .iter()
        .map(|attempt| attempt_row(task, attempt, answers.class.zone))
        .collect();
    parts.push(table(title.clone(), head, rows));
    if attempts.iter().all(|attempt| !attempt.is_right) {
        parts.push(ruling_form(answers, numbered.number));
    }
    card(title, parts)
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
        why = or_blank(attempt.slip.as_ref().map(|slip| slip.why.words()))
    );
    vec![
        shown_time(attempt.at, zone).into_markup(),
        typed.into_markup(),
        task.prompt.words_for(&attempt.read_as).into_markup(),
        verdict.into_markup(),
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
