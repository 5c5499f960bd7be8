//! Making a pupil's own tasks, none of which repeats another.

use std::{
    collections::{HashSet, VecDeque},
    sync::{Arc, Mutex},
};

use exercises::{Skill, Task};
use live::{Class, NumberedTask, Origin, PupilId, Work, WorkId};
use store::Db;
use tokio::task::JoinHandle;

use crate::{
    app::App,
    hub::Topic,
    lock,
    queues::JobQueue,
    refusal::{Outcome, Refusal},
    secrets,
};

/// Enough to find the last unseen task of a small level.
const MOST_DRAWS: u64 = 400;
/// In so many draws a task of the course also looks for a plot that the work does not yet have.
const DRAWS_FOR_A_PLOT: u64 = 10;
/// Enough for the rarest plot of a level.
const DRAWS_FOR_A_CHOSEN_PLOT: u64 = 200;

/// Nobody without the class's secret can work out a pupil's tasks.
pub(super) fn task_seed(class: &Class, work: WorkId, pupil: PupilId, number: usize) -> u64 {
    secrets::number_from(&format!("{}/{work}/{pupil}/{number}", class.secret))
}

struct MissingTask {
    number: usize,
    recipe: Recipe,
}

enum Recipe {
    /// The first task from this seed on that the pupil has not met.
    Unseen(Draw),
    /// The same, with the plot of the task that the seed `model` makes.
    Like {
        draw: Draw,
        model: u32,
    },
    Exactly(Draw),
    Ready(Box<Task>),
}

#[derive(Clone, Copy)]
struct Draw {
    skill: Skill,
    level: u8,
    seed: u64,
}

impl MissingTask {
    fn is_slow(&self) -> bool {
        match self.recipe {
            Recipe::Unseen(draw) | Recipe::Like { draw, .. } | Recipe::Exactly(draw) => {
                draw.skill.is_slow()
            }
            Recipe::Ready(_) => false,
        }
    }
}

fn recipe(db: &Db, work: WorkId, number: usize, origin: Origin, seed: u64) -> Outcome<Recipe> {
    Ok(match origin {
        Origin::OwnNumbers {
            skill,
            level,
            model,
        } => {
            let draw = Draw { skill, level, seed };
            match model {
                Some(model) if !skill.is_slow() => Recipe::Like { draw, model },
                _ => Recipe::Unseen(draw),
            }
        }
        Origin::AsItStands { skill, level, seed } => {
            let seed = seed.into();
            Recipe::Exactly(Draw { skill, level, seed })
        }
        Origin::Teachers { .. } => {
            let task = db.teachers_task(work, number)?.ok_or(Refusal::MISSING)?;
            Recipe::Ready(Box::new(task.task))
        }
    })
}

/// The tasks that a pupil lacks, and those that they must differ from.
pub(super) struct TaskOrder {
    work: WorkId,
    pupil: PupilId,
    missing: VecDeque<MissingTask>,
    in_this_work: Vec<Task>,
    /// Work on mistakes and a make-up promise new numbers.
    in_earlier_work: Vec<Task>,
}

impl TaskOrder {
    /// For those of the `numbers` that are not among the pupil's `stored` tasks.
    pub(super) fn new(
        db: &Db,
        class: &Class,
        work: &Work,
        pupil: PupilId,
        stored: &[NumberedTask],
        numbers: &[usize],
    ) -> Outcome<Self> {
        let mut order = Self {
            work: work.id,
            pupil,
            missing: VecDeque::new(),
            in_this_work: Vec::new(),
            in_earlier_work: Vec::new(),
        };
        for &number in numbers {
            if stored.iter().all(|task| task.number != number)
                && let Some(spec) = work.state.task_spec(number)
            {
                let seed = task_seed(class, work.id, pupil, number);
                let recipe = recipe(db, work.id, number, spec.origin, seed)?;
                order.missing.push_back(MissingTask { number, recipe });
            }
        }
        if order.missing.is_empty() {
            return Ok(order);
        }
        order.in_this_work = stored.iter().map(|stored| stored.task.clone()).collect();
        if let Some(earlier) = work
            .state
            .mistakes_of
            .or(work.state.assignment.makes_up_for)
        {
            let author = db.participation(earlier, pupil)?.author();
            let tasks = db.tasks(earlier, author)?;
            order.in_earlier_work = tasks.into_iter().map(|stored| stored.task).collect();
        }
        Ok(order)
    }

    pub(super) fn count_missing(&self) -> usize {
        self.missing.len()
    }

    pub(super) fn has_quick_tasks(&self) -> bool {
        self.missing.iter().any(|task| !task.is_slow())
    }

    /// Leaves the slow ones unmade.
    pub(super) fn make_quick_tasks(mut self) -> Vec<NumberedTask> {
        self.missing.retain(|task| !task.is_slow());
        let mut tasks = Vec::new();
        while let Some(task) = self.make_next() {
            tasks.push(task);
        }
        tasks
    }

    fn make_next(&mut self) -> Option<NumberedTask> {
        let missing = self.missing.pop_front()?;
        let task = match missing.recipe {
            Recipe::Unseen(draw) => self.unseen_task(draw),
            Recipe::Like { draw, model } => self
                .task_like(draw, model)
                .unwrap_or_else(|| self.unseen_task(draw)),
            Recipe::Exactly(draw) => draw.skill.task(draw.level, draw.seed),
            Recipe::Ready(task) => *task,
        };
        self.in_this_work.push(task.clone());
        let number = missing.number;
        Some(NumberedTask { number, task })
    }

    /// Never the model itself, whose key is in the bank. `None` if its plot has run out.
    fn task_like(&self, Draw { skill, level, seed }: Draw, model: u32) -> Option<Task> {
        let model = skill.task(level, model.into());
        let draws = if skill.has_course_words() {
            DRAWS_FOR_A_CHOSEN_PLOT
        } else {
            DRAWS_FOR_A_PLOT
        };
        let is_new = |task: &Task| {
            let mut seen = self.in_this_work.iter().chain(&self.in_earlier_work);
            !task.is_same_as(&model) && !seen.any(|seen| seen.is_same_as(task))
        };
        (0..draws)
            .map(|draw| skill.task(level, seed.wrapping_add(draw)))
            .find(|task| task.has_same_plot(&model) && is_new(task))
    }

    /// If the level has run out, a task of the earlier work is better than one of this work.
    fn unseen_task(&self, Draw { skill, level, seed }: Draw) -> Task {
        let is_among = |task: &Task, seen: &[Task]| seen.iter().any(|seen| seen.is_same_as(task));
        let mut second_best = None;
        for draw in 0..MOST_DRAWS {
            let task = skill.task(level, seed.wrapping_add(draw));
            if is_among(&task, &self.in_this_work) {
                continue;
            }
            let is_retold = draw < DRAWS_FOR_A_PLOT
                && skill.has_course_words()
                && self
                    .in_this_work
                    .iter()
                    .any(|seen| seen.has_same_plot(&task));
            if !is_retold && !is_among(&task, &self.in_earlier_work) {
                return task;
            }
            second_best.get_or_insert(task);
        }
        second_best.unwrap_or_else(|| skill.task(level, seed))
    }

    /// Makes, stores and announces the tasks one by one. Each takes a new turn in the queue,
    /// so a whole class has its first task before anyone has a second.
    pub(super) async fn fill(mut self, app: &App, queue: &JobQueue) -> Outcome<()> {
        let work = self.work;
        let pupil = self.pupil;
        while !self.missing.is_empty() {
            let make = move || {
                let task = self.make_next();
                Step { task, rest: self }
            };
            let step = queue.run(make).await?;
            self = step.rest;
            if let Some(task) = step.task {
                app.store
                    .run(move |db| db.add_task(work, pupil, &task))
                    .await?;
                app.hub.announce(Topic::Desk(work, pupil));
            }
        }
        Ok(())
    }

    /// Goes on when the request has gone. `None` if this desk's tasks are being made already.
    pub(super) fn fill_in_background(self, app: &Arc<App>) -> Option<JoinHandle<()>> {
        let desk = Topic::Desk(self.work, self.pupil);
        if !lock(&app.busy_desks.desks).insert(desk) {
            return None;
        }
        let app = app.clone();
        Some(tokio::spawn(async move {
            // After a failure, the desk's next snapshot orders what is still missing.
            let _ = self.fill(&app, &app.queues.slow_tasks).await;
            lock(&app.busy_desks.desks).remove(&desk);
        }))
    }
}

struct Step {
    task: Option<NumberedTask>,
    rest: TaskOrder,
}

/// The desks whose slow tasks are being made.
#[derive(Default)]
pub(crate) struct BusyDesks {
    desks: Mutex<HashSet<Topic>>,
}
