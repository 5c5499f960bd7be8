//! Reading a pupil's desk from the database.
//!
//! A desk may need slow work first: its tasks made, or a bot's move. Everyone waits for a
//! database job, so the job only says what is needed; that is done outside, and the desk is
//! read again.

use std::{mem, sync::Arc};

use live::{Class, Desk, NumberedTask, PupilId, Scene, Stage, TaskSpec, TaskState, WorkId};
use pages::cabinet::shown_time;
use store::Db;

use super::{
    pairs::{self, GameScene, PendingBot},
    pupil::{PupilSession, SignedInPupil},
};
use crate::{app::App, hub::Topic, refusal::Outcome, secrets};

pub(super) struct CurrentDesk {
    pub(super) snapshot_number: i64,
    pub(super) pupil: PupilId,
    pub(super) desk: Desk,
}

/// What a database job found.
enum Found<T> {
    Ready(T),
    Needs(SlowWork),
}

enum SlowWork {
    Tasks(Vec<MissingTask>),
    BotMove(Box<PendingBot>),
}

struct MissingTask {
    number: usize,
    spec: TaskSpec,
    seed: u64,
}

/// Nobody without the class's secret can work out a pupil's tasks.
pub(super) fn task_seed(class: &Class, work: WorkId, pupil: PupilId, number: usize) -> u64 {
    secrets::number_from(&format!("{}/{work}/{pupil}/{number}", class.secret))
}

pub(super) async fn current_desk(app: &Arc<App>, session: &PupilSession) -> Outcome<CurrentDesk> {
    let mut new_tasks = Vec::new();
    loop {
        match read_desk(app, session.clone(), mem::take(&mut new_tasks)).await? {
            Found::Ready(desk) => return Ok(desk),
            Found::Needs(SlowWork::Tasks(missing)) => {
                new_tasks = app.queues.lessons.run(move || make_tasks(&missing)).await?;
            }
            Found::Needs(SlowWork::BotMove(bot)) => pairs::play_bot(app, *bot).await?,
        }
    }
}

fn make_tasks(missing: &[MissingTask]) -> Vec<NumberedTask> {
    let tasks = missing.iter().map(|task| NumberedTask {
        number: task.number,
        task: task.spec.skill.task(task.spec.level, task.seed),
    });
    tasks.collect()
}

/// The one job stores `new_tasks` and reads the desk: a whole class needs both in the same second.
async fn read_desk(
    app: &Arc<App>,
    session: PupilSession,
    new_tasks: Vec<NumberedTask>,
) -> Outcome<Found<CurrentDesk>> {
    let has_tasks_to_store = !new_tasks.is_empty();
    let shared_app = app.clone();
    let job = move |db: &Db| -> Outcome<Found<CurrentDesk>> {
        let signed_in = session.check(db, shared_app.clock.now())?;
        desk(&shared_app, db, &signed_in, new_tasks)
    };
    if has_tasks_to_store {
        app.store.run(job).await
    } else {
        app.store.read(job).await
    }
}

fn desk(
    app: &App,
    db: &Db,
    signed_in: &SignedInPupil,
    new_tasks: Vec<NumberedTask>,
) -> Outcome<Found<CurrentDesk>> {
    let SignedInPupil { work, pupil, .. } = signed_in;
    let was_away = app.hub.mark_present(Topic::Desk(work.id, pupil.id));
    if was_away {
        app.hub.announce(Topic::Results(work.id));
    }
    let scene = match scene(app, db, signed_in, new_tasks)? {
        Found::Ready(scene) => scene,
        Found::Needs(slow_work) => return Ok(Found::Needs(slow_work)),
    };
    let mut names = vec![pupil.name.clone()];
    names.extend(db.names_sharing(work.id, pupil.id)?);
    Ok(Found::Ready(CurrentDesk {
        snapshot_number: app.hub.next_number(),
        pupil: pupil.id,
        desk: Desk {
            title: work.title.clone(),
            names: names.join(", "),
            is_paused: work.state.is_paused,
            scene,
        },
    }))
}

fn scene(
    app: &App,
    db: &Db,
    signed_in: &SignedInPupil,
    new_tasks: Vec<NumberedTask>,
) -> Outcome<Found<Scene>> {
    let SignedInPupil { work, pupil, .. } = signed_in;
    let stage = work.state.stage;
    match work.state.current_stage() {
        Stage::Gathering => Ok(Found::Ready(Scene::Waiting)),
        Stage::Poll(poll) => Ok(Found::Ready(Scene::Poll {
            stage,
            question: poll.question.clone(),
            options: poll.options.clone(),
            chosen: db.vote_of(work.id, stage, pupil.id)?,
        })),
        Stage::Games(board) => match pairs::scene(app, db, &signed_in.at_game(), board)? {
            GameScene::Ready(view) => Ok(Found::Ready(Scene::Game(view))),
            GameScene::BotToAct(bot) => Ok(Found::Needs(SlowWork::BotMove(Box::new(bot)))),
        },
        Stage::Tasks => {
            let tasks = all_tasks(db, signed_in, new_tasks)?;
            tasks_scene(db, signed_in, &tasks)
        }
    }
}

/// Stores the new tasks beside those that the pupil has, and returns them all.
fn all_tasks(
    db: &Db,
    signed_in: &SignedInPupil,
    new_tasks: Vec<NumberedTask>,
) -> Outcome<Vec<NumberedTask>> {
    let SignedInPupil { work, pupil, .. } = signed_in;
    let mut tasks = db.tasks(work.id, pupil.id)?;
    for task in new_tasks {
        // Another tab may have been quicker.
        if find(&tasks, task.number).is_none() {
            db.add_task(work.id, pupil.id, &task)?;
            tasks.push(task);
        }
    }
    Ok(tasks)
}

fn tasks_scene(
    db: &Db,
    signed_in: &SignedInPupil,
    tasks: &[NumberedTask],
) -> Outcome<Found<Scene>> {
    let SignedInPupil {
        class,
        work,
        pupil,
        participation,
        now,
    } = signed_in;
    let numbers = work.state.task_numbers(pupil.id);
    if let Some(slow_work) = missing_tasks(signed_in, tasks, &numbers) {
        return Ok(Found::Needs(slow_work));
    }
    let attempts = db.attempts_of(work.id, pupil.id)?;
    let is_late = participation.is_late_at(&work.state, *now);
    // Until a homework is due, a solution could be passed round the class.
    let shows_solutions = work.state.is_lesson() || is_late;
    let states_of = |numbers: &[usize]| -> Vec<TaskState> {
        numbers
            .iter()
            .filter_map(|&number| find(tasks, number))
            .map(|task| TaskState::new(&work.state, task, &attempts, shows_solutions))
            .collect()
    };
    let mut states = states_of(&numbers);
    if states.iter().all(TaskState::is_closed) {
        let extra_numbers: Vec<usize> = work.state.extra_task_numbers().collect();
        if let Some(slow_work) = missing_tasks(signed_in, tasks, &extra_numbers) {
            return Ok(Found::Needs(slow_work));
        }
        states.extend(states_of(&extra_numbers));
    }
    let deadline = participation.deadline(&work.state);
    Ok(Found::Ready(Scene::Tasks {
        tasks: states,
        deadline: deadline.map(|moment| shown_time(moment, class.zone)),
        is_late,
    }))
}

fn find(tasks: &[NumberedTask], number: usize) -> Option<&NumberedTask> {
    tasks.iter().find(|task| task.number == number)
}

/// `None` if the pupil has a task for each of these numbers.
fn missing_tasks(
    signed_in: &SignedInPupil,
    tasks: &[NumberedTask],
    numbers: &[usize],
) -> Option<SlowWork> {
    let SignedInPupil {
        class, work, pupil, ..
    } = signed_in;
    let mut missing = Vec::new();
    for &number in numbers {
        if find(tasks, number).is_none()
            && let Some(spec) = work.state.task_spec(number)
        {
            let seed = task_seed(class, work.id, pupil.id, number);
            missing.push(MissingTask { number, spec, seed });
        }
    }
    if missing.is_empty() {
        return None;
    }
    Some(SlowWork::Tasks(missing))
}
