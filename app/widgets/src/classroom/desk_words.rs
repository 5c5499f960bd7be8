//! What a desk says to its pupil.

use exercises::{LONGEST_ANSWER, Task, Text};
use i18n::{Argument, stored_text, t};
use live::{Scene, TaskState, TeachersRuling};

use super::desk_state::DeskState;
use crate::ui::{Reply, Tone};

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
    if desk.is_sending() {
        Reply::plain(t!("desk-sending"))
    } else if let Some(id) = desk.unclear() {
        Reply::plain(stored_text(
            id,
            &[("limit", Argument::from(LONGEST_ANSWER))],
        ))
    } else {
        verdict(desk.task())
    }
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
    let advice = last.advice.as_ref().map(Text::words).unwrap_or_default();
    let attempts = t!(
        "desk-attempts",
        left = task.allowed.saturating_sub(task.used)
    );
    Reply::new(Tone::Wrong, format!("{wrong} {advice} {attempts}"))
}

/// `None` until the server sends the solution.
pub(super) fn solution(task: &TaskState) -> Option<String> {
    let solved = Task {
        solution: task.solution.clone()?,
        prompt: task.prompt.clone(),
    };
    Some(solved.solution_words())
}

/// Extra tasks are not counted. Empty while tasks are still coming, as the work would seem done.
pub(super) fn summary(scene: &Scene) -> String {
    let Scene::Tasks {
        tasks, coming: 0, ..
    } = scene
    else {
        return String::new();
    };
    let counted = || tasks.iter().filter(|task| !task.is_extra);
    t!(
        "desk-summary",
        solved = counted().filter(|task| task.is_solved).count(),
        all = counted().count(),
        open = counted().filter(|task| !task.is_closed()).count()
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
        };
        assert_eq!(super::summary(&scene), "");
    }
}
