//! What a teacher can do with any work but a running lesson: take its marks, and change how
//! they are worked out.

use i18n::{Message, message, t};
use leptos::prelude::*;
use live::{LessonCommand, Millis, Work, WorkKind};

use super::{
    commands::{Deadline, WorkCommand, WorkSettings, WorkTitle},
    dates::{field_time, usual_deadline},
    erasure::erasure,
    journal::downloads,
    live_parts::WorkProgress,
    paths::{MarksCsvPath, MarksXlsxPath, WorkPath},
};
use crate::{
    forms::{
        Field, Form, InputKind, Part, button, card, content, copyable, details, field, folded,
        form, hidden_fields, input, text,
    },
    markup::{IntoMarkup, Markup},
};

pub(super) fn marking(progress: &WorkProgress) -> Vec<Markup> {
    let work = &progress.work;
    let mut parts = Vec::new();
    if work.state.kind() != WorkKind::Oral {
        parts.push(for_the_journal(progress));
        parts.push(settings(work, progress.class.zone));
        parts.push(counted_tasks(work));
    }
    parts.extend([renaming(work), work_erasure(work)]);
    parts
}

fn for_the_journal(progress: &WorkProgress) -> Markup {
    let work = &progress.work;
    let mut parts = Vec::new();
    // Pasted beside the whole class's list, chosen pupils' marks would fall to other children.
    if work.state.assignment.audience.is_none() {
        parts.push(column_of_marks(progress));
    }
    parts.push(downloads(
        MarksXlsxPath { work: work.id },
        MarksCsvPath { work: work.id },
    ));
    // It would tell a pupil which of his answers are wrong.
    let is_test_on = work.state.kind() == WorkKind::Test && progress.is_under_way();
    if progress.takes_new_work() && !is_test_on {
        parts.push(work_on_mistakes(work, progress.class.zone, progress.now));
    }
    card(t!("journal-title"), parts)
}

fn renaming(work: &Work) -> Markup {
    let title = field!(WorkTitle, title);
    let rename = WorkCommand::Rename(WorkTitle::default());
    let parts = vec![
        input(message!("work-title"), title, InputKind::Text, &work.title),
        button(t!("work-page-rename-save"), &rename),
    ];
    let form = Form::new(&WorkPath { work: work.id }, parts);
    details(
        t!("work-page-rename"),
        form.is_refused(),
        vec![form.render()],
    )
}

/// To paste into the school's own journal.
fn column_of_marks(progress: &WorkProgress) -> Markup {
    let marks: Vec<String> = progress
        .listed_pupils()
        .map(|result| result.mark.map(|mark| mark.to_string()).unwrap_or_default())
        .collect();
    let column = copyable(message!("journal-column"), &marks.join("\n"));
    view! { <div data-live-column="">{column}</div> }.into_markup()
}

fn work_on_mistakes(work: &Work, zone: i8, now: Millis) -> Markup {
    let label = message!("work-redo-deadline");
    let deadline = usual_deadline(now, zone);
    let parts = vec![
        input(
            label,
            field!(Deadline, deadline),
            InputKind::DateTime,
            &deadline,
        ),
        button(
            t!("work-redo"),
            &WorkCommand::SetWorkOnMistakes(Deadline::default()),
        ),
    ];
    form(&WorkPath { work: work.id }, parts)
}

fn settings(work: &Work, zone: i8) -> Markup {
    let least = work.state.thresholds;
    let mut parts = vec![
        threshold(
            message!("work-three"),
            field!(WorkSettings, three),
            least.three,
        ),
        threshold(
            message!("work-four"),
            field!(WorkSettings, four),
            least.four,
        ),
        threshold(
            message!("work-five"),
            field!(WorkSettings, five),
            least.five,
        ),
    ];
    let mut summary = t!("work-page-scale");
    if work.state.kind() == WorkKind::Homework
        && let Some(deadline) = work.state.deadline
    {
        summary = t!("work-settings");
        let field = field!(WorkSettings, deadline);
        let time = field_time(deadline, zone);
        parts.push(input(
            message!("work-deadline"),
            field,
            InputKind::DateTime,
            &time,
        ));
    }
    parts.push(button(
        t!("save"),
        &WorkCommand::SaveWork(WorkSettings::default()),
    ));
    let form = Form::new(&WorkPath { work: work.id }, parts);
    details(summary, form.is_refused(), vec![form.render()])
}

fn threshold(label: Message, field: Field, percent: u8) -> Part {
    input(label, field, InputKind::Number, &percent.to_string())
}

fn counted_tasks(work: &Work) -> Markup {
    let mut forms = Vec::new();
    for (task, spec) in work.state.tasks.iter().enumerate() {
        let is_dropped = work.state.dropped.contains(&task);
        let command = if is_dropped {
            LessonCommand::CountTask { task }
        } else {
            LessonCommand::DropTask { task }
        };
        let words = if is_dropped {
            t!("work-count-task")
        } else {
            t!("work-drop-task")
        };
        let name = super::task_title(*spec);
        let title = match spec.level() {
            Some(level) => t!("trainer-title", name = name, level = level),
            None => name,
        };
        let parts = vec![
            hidden_fields(&command),
            content(text("", format!("{}. {title}", task + 1))),
            button(words, &command),
        ];
        forms.push(form(&WorkPath { work: work.id }, parts));
    }
    forms.push(text("notes", t!("work-tasks-paper")));
    folded(t!("work-tasks"), forms)
}

fn work_erasure(work: &Work) -> Markup {
    let path = WorkPath { work: work.id };
    erasure(
        t!("work-erase"),
        t!("work-erase-about"),
        &path,
        &WorkCommand::Erase,
    )
}
