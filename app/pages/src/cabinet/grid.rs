//! The table of pupils and tasks, and what gave the class most trouble.

use i18n::t;
use leptos::prelude::*;
use live::{PupilResult, Success, TaskResult};

use super::{live_parts::WorkProgress, paths::AnswersPath};
use crate::{
    forms::{anchor, escaped, text},
    markup::{IntoMarkup, Markup},
};

const HARDEST_TASKS_SHOWN: usize = 2;

/// The HTML of each flag that can follow a name.
struct Flags {
    stuck: String,
    late: String,
    dispute: String,
    away: String,
    paper: String,
}

impl Flags {
    fn new() -> Self {
        let flag = |name: &str| {
            let words = t!("grid-flag", flag = name);
            format!(" <small class=\"{name}\">{words}</small>")
        };
        Self {
            stuck: flag("stuck"),
            late: flag("late"),
            dispute: flag("dispute"),
            away: flag("away"),
            paper: flag("paper"),
        }
    }
}

pub(super) fn grid(progress: &WorkProgress) -> Markup {
    // The rows are written as plain text: for thousands of pupils, a view for each cell would be
    // the slowest thing on the server.
    let flags = Flags::new();
    let mut rows = String::new();
    for result in &progress.results.pupils {
        write_name(&mut rows, progress, result, &flags);
        write_cells(&mut rows, result);
    }
    let mut tasks = Vec::new();
    for (number, spec) in progress.work.state.tasks.iter().enumerate() {
        let skill = super::task_title(*spec);
        tasks.push(view! { <th scope="col" title=skill>{number + 1}</th> }.into_markup());
    }
    view! {
        <div class="ledger grid" role="region" aria-label=t!("grid-name") tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!("pupil-name")}</th>
                        {tasks}
                        <th scope="col">{t!("journal-points")}</th>
                        <th scope="col">{t!("journal-most")}</th>
                        <th scope="col">{t!("journal-percent")}</th>
                        <th scope="col">{t!("journal-mark")}</th>
                    </tr>
                </thead>
                <tbody inner_html=rows></tbody>
            </table>
        </div>
    }
    .into_markup()
}

fn write_name(html: &mut String, progress: &WorkProgress, result: &PupilResult, flags: &Flags) {
    if result.pupil.is_removed {
        html.push_str("<tr class=\"removed\">");
    } else {
        html.push_str("<tr>");
    }
    let answers = AnswersPath {
        work: progress.work.id,
        pupil: result.pupil.id,
    };
    let name = escaped(&result.pupil.name);
    *html += &format!("<th scope=\"row\"><a href=\"{answers}\">{name}</a>");
    if result.is_stuck {
        html.push_str(&flags.stuck);
    }
    if result.is_late {
        html.push_str(&flags.late);
    }
    if result.has_dispute {
        html.push_str(&flags.dispute);
    }
    if progress.work.state.is_running_lesson() && !progress.is_present(result) {
        html.push_str(&flags.away);
    }
    if result.participation.paper_points.is_some() {
        html.push_str(&flags.paper);
    }
    if !result.partners.is_empty() {
        let names = progress.names_of(&result.partners);
        let words = t!("grid-together", names = names);
        *html += &format!(" <small>{}</small>", escaped(&words));
    }
    if result.answers_before_joining > 0 {
        let words = t!("grid-joined-late", count = result.answers_before_joining);
        *html += &format!(" <small class=\"dispute\">{words}</small>");
    }
}

fn write_cells(html: &mut String, result: &PupilResult) {
    for task in &result.tasks {
        match task {
            TaskResult::NotSet => html.push_str("<td>–"),
            TaskResult::Untried => html.push_str("<td>"),
            TaskResult::Unmarked => html.push_str("<td>?"),
            TaskResult::Scored { points } => *html += &format!("<td>{points}"),
            TaskResult::Right { attempts } => {
                *html += &format!("<td class=\"right\">+<sub>{attempts}</sub>");
            }
            TaskResult::Wrong { attempts } => {
                *html += &format!("<td class=\"wrong\">×<sub>{attempts}</sub>");
            }
        }
    }
    let figures = [
        result.points,
        Some(result.most_points),
        result.percent(),
        result.mark.map(u32::from),
    ];
    for figure in figures {
        html.push_str("<td>");
        if let Some(figure) = figure {
            html.push_str(&figure.to_string());
        }
    }
}

/// A task that somebody tried and did not solve.
struct HardTask {
    number: usize,
    success: Success,
}

/// The commonest slips and the hardest tasks.
pub(super) fn troubles(progress: &WorkProgress) -> Markup {
    let mut parts = Vec::new();
    for slip in &progress.results.slips {
        let words = t!("grid-slip", count = slip.pupils, why = slip.why.words());
        parts.push(text("reply wrong", words));
    }
    let mut hard_tasks = Vec::new();
    for number in 0..progress.work.state.tasks.len() {
        let success = progress.results.success(number);
        if success.solved < success.tried {
            hard_tasks.push(HardTask { number, success });
        }
    }
    hard_tasks.sort_by_key(|task| 1000 * task.success.solved / task.success.tried);
    for task in hard_tasks.iter().take(HARDEST_TASKS_SHOWN) {
        parts.push(link_to_trainer(progress, task));
    }
    parts.into_markup()
}

fn link_to_trainer(progress: &WorkProgress, task: &HardTask) -> Markup {
    let spec = progress.work.state.tasks[task.number];
    let words = t!(
        "grid-hardest",
        number = task.number + 1,
        skill = super::task_title(spec),
        solved = task.success.solved,
        tried = task.success.tried
    );
    let Some(skill) = spec.skill() else {
        return view! { <p>{words}</p> }.into_markup();
    };
    let link = anchor(words, format!("{}#{skill}", book::paths::TRAINER));
    view! { <p>{link}</p> }.into_markup()
}
