//! The table of pupils and tasks, and what gave the class most trouble.

use exercises::Text;
use gradebook::Entry;
use i18n::t;
use leptos::prelude::*;
use live::{CommonSlip, PupilResult, Success, TaskResult, WorkKind, WorkState};

use super::{
    live_parts::WorkProgress,
    mark::mark,
    paths::{AnswersPath, PointsPath},
};
use crate::{
    forms::{anchor, escaped},
    markup::{IntoMarkup, Markup},
};

const HARDEST_TASKS_SHOWN: usize = 2;
const NAMED_IN_A_SLIP: usize = 12;

/// The HTML of each flag that can follow a name.
struct Flags {
    stuck: String,
    late: String,
    dispute: String,
    away: String,
    paper: String,
    absent: String,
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
            absent: format!(" <small>{}</small>", t!("mark-absent")),
        }
    }
}

pub(super) fn grid(progress: &WorkProgress) -> Markup {
    // The rows are written as plain text: for thousands of pupils, a view for each cell would be
    // the slowest thing on the server.
    let flags = Flags::new();
    let state = &progress.work.state;
    let cells = Cells::new(progress);
    let mut rows = String::new();
    for result in &progress.results.pupils {
        write_name(&mut rows, progress, result, &flags);
        cells.write(&mut rows, result);
    }
    let mut tasks = Vec::new();
    for (number, spec) in state.tasks.iter().enumerate() {
        let skill = super::task_title(*spec);
        let worth = t!("work-page-worth", points = spec.points);
        let worth = cells.is_weighted.then(|| view! { <small>{worth}</small> });
        tasks.push(view! { <th scope="col" title=skill>{number + 1}{worth}</th> }.into_markup());
    }
    view! {
        <div class="ledger grid pane" role="region" aria-label=t!("grid-name") tabindex="0">
            <table>
                <thead>
                    <tr>
                        <th scope="col">{t!("pupil-name")}</th>
                        {tasks}
                        <th scope="col">{t!("journal-points")}</th>
                        <th scope="col">{t!("journal-most")}</th>
                        <th scope="col">{t!("journal-percent")}</th>
                        <th scope="col">{t!("work-page-mark")}</th>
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
    if result.participation.is_absent {
        html.push_str(&flags.absent);
    }
    if progress.work.state.is_at_desks() && result.participation.paper_points.is_some() {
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

/// What the cells of every row have in common.
struct Cells<'a> {
    work: &'a WorkState,
    is_weighted: bool,
    /// The HTML of an answer that waits for the teacher.
    unread: String,
    /// The HTML of each mark, by its value.
    marks: Vec<String>,
}

impl<'a> Cells<'a> {
    fn new(progress: &'a WorkProgress) -> Self {
        let work = &progress.work;
        let points = PointsPath { work: work.id };
        let label = t!("work-page-unread");
        Self {
            work: &work.state,
            is_weighted: work.state.is_weighted(),
            unread: format!(
                "<td class=\"unread\"><a href=\"{points}\" aria-label=\"{label}\">?</a>"
            ),
            marks: (0..=5)
                .map(|value| mark(Entry::Mark(value)).to_html())
                .collect(),
        }
    }

    fn write(&self, html: &mut String, result: &PupilResult) {
        for (task, spec) in result.tasks.iter().zip(&self.work.tasks) {
            self.write_task(html, *task, spec.points);
        }
        for figure in [result.points, Some(result.most_points), result.percent()] {
            html.push_str("<td>");
            if let Some(figure) = figure {
                html.push_str(&figure.to_string());
            }
        }
        html.push_str("<td>");
        if let Some(mark) = result
            .mark
            .and_then(|mark| self.marks.get(usize::from(mark)))
        {
            html.push_str(mark);
        }
    }

    fn write_task(&self, html: &mut String, task: TaskResult, worth: u8) {
        match task {
            TaskResult::NotSet => html.push_str("<td>–"),
            TaskResult::Untried => html.push_str("<td>"),
            TaskResult::Unmarked => html.push_str(&self.unread),
            TaskResult::Scored { points } => {
                let class = match points {
                    0 => "wrong",
                    _ if points >= worth => "right",
                    _ => "partly",
                };
                *html += &format!("<td class=\"{class}\">{points}");
            }
            TaskResult::Right { attempts } => {
                html.push_str("<td class=\"right\">+");
                if self.is_weighted {
                    html.push_str(&worth.to_string());
                }
                self.write_attempts(html, attempts);
            }
            TaskResult::Wrong { attempts } => {
                html.push_str("<td class=\"wrong\">×");
                self.write_attempts(html, attempts);
            }
        }
    }

    /// In a test only the last answer counts.
    fn write_attempts(&self, html: &mut String, attempts: usize) {
        if self.work.kind() != WorkKind::Test {
            *html += &format!("<sub>{attempts}</sub>");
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
        parts.push(slip_report(progress, slip));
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
    view! { <div class="troubles">{parts}</div> }.into_markup()
}

fn slip_report(progress: &WorkProgress, slip: &CommonSlip) -> Markup {
    let numbers: Vec<String> = slip
        .tasks
        .iter()
        .map(|task| (task + 1).to_string())
        .collect();
    let heading = t!(
        "work-page-slip",
        tasks = numbers.len(),
        numbers = numbers.join(", "),
        count = slip.pupils
    );
    let why = match &slip.why {
        Text::Author(markup) => markup.clone(),
        Text::Message(phrase) => escaped(&phrase.text()),
    };
    let named = &slip.made_by[..slip.pupils.min(NAMED_IN_A_SLIP)];
    let others = slip.pupils - named.len();
    let names = t!(
        "roster-some-names",
        names = progress.names_of(named),
        others = others
    );
    view! {
        <div class="class-slip">
            <b>{heading}</b>
            <div inner_html=why></div>
            <p class="notes">{names}</p>
        </div>
    }
    .into_markup()
}

fn link_to_trainer(progress: &WorkProgress, task: &HardTask) -> Markup {
    let spec = progress.work.state.tasks[task.number];
    let number = task.number + 1;
    let Success { solved, tried } = task.success;
    let Some(skill) = spec.skill() else {
        let words = t!(
            "work-page-hardest-own",
            number = number,
            solved = solved,
            tried = tried
        );
        return view! { <p>{words}</p> }.into_markup();
    };
    let words = t!(
        "grid-hardest",
        number = number,
        skill = skill.title(),
        solved = solved,
        tried = tried
    );
    let link = anchor(words, format!("{}#{skill}", book::paths::TRAINER));
    view! { <p>{link}</p> }.into_markup()
}
