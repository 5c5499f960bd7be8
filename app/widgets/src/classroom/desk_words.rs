//! What a desk says to its pupil.

use exercises::{Kind, LONGEST_ANSWER, Task, Text, escape};
use i18n::{Argument, stored_text, t};
use live::{LONGEST_WRITTEN_ANSWER, Scene, TaskState, TeachersRuling};

use super::desk_state::DeskState;
use crate::{
    tasks::joined_markup,
    ui::{Reply, Tone},
};

pub(super) fn scene_note(scene: &Scene) -> String {
    match scene {
        Scene::Waiting => t!("desk-waiting"),
        Scene::Poll {
            is_closed: true,
            chosen,
            ..
        } => t!("desk-poll-closed", voted = u8::from(chosen.is_some())),
        Scene::Poll {
            chosen: Some(_), ..
        } => t!("desk-voted"),
        Scene::Tasks { coming, .. } if *coming > 0 => t!("desk-coming", count = *coming),
        Scene::Tasks { tasks, .. } if tasks.is_empty() => t!("desk-nothing-set"),
        Scene::Tasks {
            deadline: Some(deadline),
            is_late: false,
            withholds_keys: true,
            ..
        } => t!("desk-deadline-no-keys", deadline = deadline),
        Scene::Tasks {
            deadline: Some(deadline),
            is_late,
            ..
        } => {
            t!(
                "desk-deadline",
                deadline = deadline,
                late = u8::from(*is_late)
            )
        }
        _ => String::new(),
    }
}

/// What stands under the open task.
pub(super) fn reply(desk: &DeskState) -> Reply {
    let task = desk.task();
    if desk.is_sending() {
        Reply::plain(t!("desk-sending"))
    } else if let Some(points) = task.points {
        given_points(task, points)
    } else if let Some(id) = desk.unclear() {
        let limit = match task.prompt.kind {
            Kind::Written => LONGEST_WRITTEN_ANSWER,
            _ => LONGEST_ANSWER,
        };
        Reply::plain(stored_text(id, &[("limit", Argument::from(limit))]))
    } else if desk.unsaved_text(task).is_some() {
        Reply::plain(t!("desk-unsaved"))
    } else if task.is_closed() && task.used == 0 {
        Reply::plain(t!("desk-no-answer"))
    } else if task.is_revisable {
        saved_note(task)
    } else {
        verdict(task)
    }
}

fn given_points(task: &TaskState, points: u8) -> Reply {
    let tone = if task.is_solved { Tone::Right } else { Tone::Plain };
    let worth = task.worth.unwrap_or(1);
    Reply::new(tone, t!("desk-points", points = points, worth = worth))
}

fn saved_note(task: &TaskState) -> Reply {
    let Some(saved) = &task.saved else {
        return Reply::default();
    };
    let closed = u8::from(task.is_closed());
    Reply::plain(if task.prompt.kind == Kind::Written {
        t!("desk-saved-writing", closed = closed)
    } else {
        let answer = task.prompt.words_for(saved);
        t!("desk-saved", answer = answer, closed = closed)
    })
}

fn verdict(task: &TaskState) -> Reply {
    let Some(last) = &task.last else {
        return Reply::plain(t!("desk-attempts", left = task.allowed));
    };
    let answer = task.prompt.words_for(&last.read_as);
    if task.is_solved {
        return Reply::new(Tone::Right, t!("answer-right", answer = answer));
    }
    let wrong = t!("answer-wrong", answer = answer);
    let advice = match &last.advice {
        Some(Text::Message(phrase)) => phrase.text(),
        _ => String::new(),
    };
    let attempts = t!(
        "desk-attempts",
        left = task.allowed.saturating_sub(task.used)
    );
    Reply::new(Tone::Wrong, format!("{wrong} {advice} {attempts}"))
}

/// The markup of a teacher's advice, which may not fit a line, and of the solution once the
/// server sends it.
pub(super) fn explanation(task: &TaskState) -> String {
    let mut html = String::new();
    if let Some(last) = &task.last
        && let Some(Text::Author(advice)) = &last.advice
    {
        html = format!("<div>{advice}</div>");
    }
    if let Some(solution) = &task.solution {
        let solved = Task {
            solution: solution.clone(),
            prompt: task.prompt.clone(),
        };
        let answer = solved.shown_answer();
        // A written task may have no model answer.
        if !answer.is_empty() {
            html += &escape(&t!("task-solution", answer = answer, worked = ""));
        }
        html += &joined_markup(&solution.worked);
    }
    html
}

/// Extra tasks are not counted, nor those with no verdict yet.
/// Empty while tasks are still coming, as the work would seem done.
pub(super) fn summary(scene: &Scene) -> String {
    let Scene::Tasks {
        tasks, coming: 0, ..
    } = scene
    else {
        return String::new();
    };
    let set = || tasks.iter().filter(|task| !task.is_extra);
    let counted = || set().filter(|task| !task.is_revisable || task.points.is_some());
    if counted().count() == 0 {
        return String::new();
    }
    t!(
        "desk-summary",
        solved = counted().filter(|task| task.is_solved).count(),
        all = counted().count(),
        open = set().filter(|task| !task.is_done()).count()
    )
}

/// How each dispute ended. The pupil may have any task open by then.
pub(super) fn rulings(tasks: &[TaskState]) -> String {
    let mut sentences = Vec::new();
    for (index, task) in tasks.iter().enumerate() {
        if let Some(ruling) = task.ruling {
            let accepted = u8::from(ruling == TeachersRuling::Accepted);
            sentences.push(t!("desk-ruling", number = index + 1, accepted = accepted));
        }
    }
    sentences.join(" ")
}

#[cfg(test)]
mod tests {
    use live::Scene;

    #[test]
    fn nothing_is_summed_up_while_tasks_are_coming() {
        let scene = Scene::Tasks {
            tasks: Vec::new(),
            coming: 3,
            deadline: None,
            is_late: false,
            withholds_keys: false,
            is_test: false,
        };
        assert_eq!(super::summary(&scene), "");
    }
}
