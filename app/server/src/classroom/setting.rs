//! From the teacher's form to a lesson or a homework.

use book::{Block, Book, FigureKind, Page};
use i18n::t;
use live::{Millis, Poll, Setup, Stage, TaskSpec};
use pages::cabinet::{class::OWN_TASK_ROWS, time_zone};

use crate::{
    problem::{Outcome, Problem},
    visitor::Fields,
};

/// The time is typed as the class's clocks show it.
pub(super) fn deadline(form: &Fields, zone: i8) -> Outcome<Millis> {
    let typed = form
        .text("deadline")
        .trim()
        .parse::<jiff::civil::DateTime>()
        .and_then(|time| time.to_zoned_datetime(time_zone(zone)));
    typed
        .map(|time| time.timestamp().as_millisecond())
        .map_err(|_| Problem::bad("problem-deadline"))
}

pub(super) fn future_deadline(form: &Fields, zone: i8, now: Millis) -> Outcome<Millis> {
    Some(deadline(form, zone)?)
        .filter(|&deadline| deadline > now)
        .ok_or(Problem::bad("problem-deadline"))
}

fn own_tasks(form: &Fields) -> Outcome<Vec<TaskSpec>> {
    let mut tasks = Vec::new();
    for row in (0..OWN_TASK_ROWS).filter(|row| !form.text(&format!("skill{row}")).is_empty()) {
        let number = |name: &str, most| {
            form.optional(&format!("{name}{row}"), 1..=most, "problem-form")
                .map(|number| number.unwrap_or(1))
        };
        tasks.extend(vec![
            TaskSpec {
                skill: form.parsed(&format!("skill{row}"))?,
                level: number("level", 3)?
            };
            number("count", 10)?.into()
        ]);
    }
    Ok(tasks)
}

/// A lesson's polls, games and tasks, in the order of its text.
fn stages(page: &Page) -> Vec<Stage> {
    let mut stages = Vec::new();
    for (section, block) in page
        .sections
        .iter()
        .flat_map(|section| section.blocks.iter().map(move |block| (section, block)))
    {
        stages.extend(match block {
            Block::Figure(book::Figure {
                kind:
                    FigureKind::Poll {
                        question,
                        options,
                        answer,
                        ..
                    },
                ..
            }) => Some(Stage::Poll(Poll {
                question: question.clone(),
                options: options.clone(),
                answer: *answer,
            })),
            Block::Figure(book::Figure {
                kind:
                    FigureKind::Dots {
                        look,
                        is_for_pairs: true,
                        ..
                    },
                ..
            }) => Some(Stage::Games(look.diagram.board.to_string())),
            Block::Generated(_)
                if section.class() == "practice" && !stages.contains(&Stage::Tasks) =>
            {
                Some(Stage::Tasks)
            }
            _ => None,
        });
    }
    stages
}

/// The work's title and what it sets. The teacher's own tasks, if there are any, take the place of the page's.
pub(super) fn setup(book: &Book, form: &Fields, zone: i8, now: Millis) -> Outcome<(String, Setup)> {
    let (is_lesson, own) = (form.text("action") == "start_lesson", own_tasks(form)?);
    let page = book.page(form.text("source")).filter(|_| own.is_empty());
    let of_page = |part| {
        page.iter()
            .flat_map(|page| page.tasks(part))
            .map(|task| TaskSpec {
                skill: task.skill,
                level: task.level,
            })
            .collect()
    };
    let parts = [
        own,
        of_page(if is_lesson { "practice" } else { "homework" }),
        of_page("practice"),
    ];
    let tasks: Vec<TaskSpec> = parts
        .into_iter()
        .find(|tasks| !tasks.is_empty())
        .ok_or(Problem::BAD_FORM)?;
    let name = page.map_or_else(
        || t!("skill", skill = tasks[0].skill.name()),
        |page| page.title.clone(),
    );
    let mut setup = if is_lesson {
        let mut stages = page.map(stages).unwrap_or_default();
        stages.extend((!stages.contains(&Stage::Tasks)).then_some(Stage::Tasks));
        Setup::lesson(tasks, stages)
    } else {
        Setup::homework(
            tasks,
            form.optional("attempts", 1..=5, "problem-form")?
                .unwrap_or(2),
            future_deadline(form, zone, now)?,
        )
    };
    setup.source = page.map(|page| page.path.clone());
    Ok((
        t!("work-name", name = name, lesson = u8::from(is_lesson)),
        setup,
    ))
}
