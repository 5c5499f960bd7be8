//! Adding a work to a class, and making one of a ready lesson or of rows of skills.

use book::{Block, Book, Figure, FigureKind, Page, SectionClass};
use drafts::{Draft, MOST_ATTEMPTS};
use i18n::{message, t};
use live::{Class, Experiment, Millis, NumberedTask, Poll, Stage, TaskSpec, WorkId, WorkState};
use pages::cabinet::{
    commands::{NewWork, OwnTaskRow},
    parse_time, task_title,
};
use store::Db;

use crate::{
    forms::{optional_number, parsed},
    refusal::{Outcome, Refusal},
    secrets,
};

const BAD_DEADLINE: Refusal = Refusal::bad(message!("problem-deadline"));
const USUAL_ATTEMPTS: u8 = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum WorkKind {
    Lesson,
    Homework,
}

/// A work that is ready to be stored.
pub(super) struct Plan<'a> {
    pub(super) title: String,
    pub(super) state: WorkState,
    /// In the journal.
    pub(super) date: Millis,
    /// What it is made from, to print and to copy.
    pub(super) draft: Option<Draft>,
    pub(super) teachers_tasks: &'a [NumberedTask],
}

impl Plan<'_> {
    pub(super) fn add_to(&self, db: &Db, class: &Class) -> Outcome<WorkId> {
        if class.deleted.is_some() {
            return Err(Refusal::MISSING);
        }
        if class.is_archived {
            return Err(Refusal::bad(message!("setting-class-archived")));
        }
        let work = db.add_work(
            class.id,
            &self.title,
            &self.state,
            self.date,
            secrets::work_code,
        )?;
        if let Some(draft) = &self.draft {
            db.add_work_draft(work, &draft.to_json())?;
        }
        for task in self.teachers_tasks {
            db.add_teachers_task(work, task)?;
        }
        Ok(work)
    }
}

/// The teacher's own tasks, if there are any, take the place of the chosen page.
pub(super) fn plan(
    book: &Book,
    kind: WorkKind,
    form: &NewWork,
    zone: i8,
    now: Millis,
) -> Outcome<Plan<'static>> {
    let mut tasks = own_tasks(form)?;
    let page = if tasks.is_empty() {
        book.page(&form.source)
    } else {
        None
    };
    if let Some(page) = page {
        tasks = tasks_of_page(page, kind);
    }
    let Some(first_task) = tasks.first() else {
        return Err(Refusal::BAD_FORM);
    };
    let name = match page {
        Some(page) => page.title.clone(),
        None => task_title(*first_task),
    };
    let mut state = match kind {
        WorkKind::Lesson => WorkState::lesson(tasks, stages(page)),
        WorkKind::Homework => {
            let attempts = number_up_to(&form.attempts, MOST_ATTEMPTS)?.unwrap_or(USUAL_ATTEMPTS);
            let deadline = future_deadline(&form.deadline, zone, now)?;
            WorkState::homework(tasks, attempts, deadline)
        }
    };
    state.source = page.map(|page| page.path.clone());
    let title = t!(
        "work-name",
        name = name,
        lesson = u8::from(kind == WorkKind::Lesson)
    );
    Ok(Plan {
        title,
        state,
        date: now,
        draft: None,
        teachers_tasks: &[],
    })
}

/// The time is typed as the class's clocks show it.
pub(super) fn deadline(typed: &str, zone: i8) -> Outcome<Millis> {
    parse_time(typed, zone).ok_or(BAD_DEADLINE)
}

pub(super) fn future_deadline(typed: &str, zone: i8, now: Millis) -> Outcome<Millis> {
    let moment = deadline(typed, zone)?;
    if moment <= now {
        return Err(BAD_DEADLINE);
    }
    Ok(moment)
}

fn number_up_to(typed: &str, most: u8) -> Outcome<Option<u8>> {
    optional_number(typed, 1..=most, Refusal::BAD_FORM.message)
}

fn own_tasks(form: &NewWork) -> Outcome<Vec<TaskSpec>> {
    let mut tasks = Vec::new();
    for row in OwnTaskRow::all() {
        let skill = form.value(&row.skill);
        if skill.is_empty() {
            continue;
        }
        let level = number_up_to(form.value(&row.level), 3)?.unwrap_or(1);
        let spec = TaskSpec::with_own_numbers(parsed(skill)?, level);
        let count = number_up_to(form.value(&row.count), 10)?.unwrap_or(1);
        tasks.extend(vec![spec; usize::from(count)]);
    }
    Ok(tasks)
}

/// A page with no homework of its own gives its practice.
fn tasks_of_page(page: &Page, kind: WorkKind) -> Vec<TaskSpec> {
    if kind == WorkKind::Homework {
        let homework = tasks_of_section(page, SectionClass::Homework);
        if !homework.is_empty() {
            return homework;
        }
    }
    tasks_of_section(page, SectionClass::Practice)
}

fn tasks_of_section(page: &Page, section: SectionClass) -> Vec<TaskSpec> {
    let specs = page
        .tasks(section)
        .map(|task| TaskSpec::with_own_numbers(task.skill, task.level));
    specs.collect()
}

/// A lesson's polls, games, experiments and tasks, in the order of its text. The tasks come once.
pub(super) fn stages(page: Option<&Page>) -> Vec<Stage> {
    let Some(page) = page else {
        return vec![Stage::Tasks];
    };
    let mut stages = Vec::new();
    for section in &page.sections {
        let is_practice = section.class() == Some(SectionClass::Practice);
        for block in &section.blocks {
            match block {
                Block::Figure(figure) => stages.extend(stage_of_figure(figure)),
                Block::Generated(_) if is_practice && !stages.contains(&Stage::Tasks) => {
                    stages.push(Stage::Tasks);
                }
                _ => {}
            }
        }
    }
    if !stages.contains(&Stage::Tasks) {
        stages.push(Stage::Tasks);
    }
    stages
}

fn stage_of_figure(figure: &Figure) -> Option<Stage> {
    if let Some(class) = &figure.class {
        return Some(Stage::Experiment(Experiment {
            figure: figure.id.clone(),
            ask: class.ask.clone(),
            least: class.least,
            most: class.most,
            numbers_in_trial: class.numbers_in_trial,
            each: class.each,
        }));
    }
    match &figure.kind {
        FigureKind::Poll {
            question,
            options,
            answer,
            ..
        } => Some(Stage::Poll(Poll {
            question: question.clone(),
            options: options.clone(),
            answer: *answer,
        })),
        FigureKind::Dots {
            look,
            is_for_pairs: true,
            ..
        } => Some(Stage::Games(look.diagram.board.to_string())),
        _ => None,
    }
}
