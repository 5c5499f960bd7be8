//! Reading a pupil's desk from the database.
//!
//! A desk may need slow work first: its tasks made, or a bot's move. Everyone waits for a
//! database job, so the job only says what is needed; that is done outside, and the desk is
//! read again. Tasks that are slow to make are not waited for long: the desk is shown without
//! them, and they arrive one by one.

use std::{mem, sync::Arc, time::Duration};

use exercises::Marks;
use live::{Desk, ExperimentAtDesk, NumberedTask, PupilId, Scene, Stage, TaskState, WorkKind};
use pages::cabinet::{pupil::AroundDesk, shown_time};
use store::Db;

use super::{
    diary::tasks_set_again_since,
    pairs::{self, GameScene, PendingBot},
    pupil::{PupilSession, SignedInPupil},
    task_making::TaskOrder,
    test_desk::test_at_desk,
};
use crate::{app::App, hub::Topic, refusal::Outcome};

/// Usually enough for a desk to come whole, and well within what `live.js` waits for an answer.
const WAIT_FOR_SLOW_TASKS: Duration = Duration::from_secs(2);

pub(super) struct CurrentDesk {
    pub(super) snapshot_number: i64,
    pub(super) pupil: PupilId,
    pub(super) desk: Desk,
    pub(super) around: AroundDesk,
}

/// What a database job found.
enum Found<T> {
    Ready(T),
    /// It can be shown, but these slow tasks are still to come.
    Partly(T, Box<TaskOrder>),
    Needs(SlowWork),
}

enum SlowWork {
    QuickTasks(Box<TaskOrder>),
    BotMove(Box<PendingBot>),
}

pub(super) async fn current_desk(app: &Arc<App>, session: &PupilSession) -> Outcome<CurrentDesk> {
    let mut current = unworded_desk(app, session).await?;
    app.edition().site.book().messages.make_current();
    current.desk.put_into_words();
    Ok(current)
}

async fn unworded_desk(app: &Arc<App>, session: &PupilSession) -> Outcome<CurrentDesk> {
    let mut new_tasks = Vec::new();
    let mut has_waited = false;
    loop {
        match read_desk(app, session.clone(), mem::take(&mut new_tasks)).await? {
            Found::Ready(desk) => return Ok(desk),
            Found::Partly(desk, order) => match order.fill_in_background(app) {
                Some(making) if !has_waited => {
                    // Either way the desk is read again, with whatever has been made.
                    let _ = tokio::time::timeout(WAIT_FOR_SLOW_TASKS, making).await;
                    has_waited = true;
                }
                _ => return Ok(desk),
            },
            Found::Needs(SlowWork::QuickTasks(order)) => {
                let make = move || order.make_quick_tasks();
                new_tasks = app.queues.lessons.run(make).await?;
            }
            Found::Needs(SlowWork::BotMove(bot)) => pairs::play_bot(app, *bot).await?,
        }
    }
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
    let found = scene(app, db, signed_in, new_tasks)?;
    let mut names = vec![pupil.name.clone()];
    names.extend(db.names_sharing(work.id, pupil.id)?);
    let is_writing_test = signed_in
        .participation
        .is_writing_test(&work.state, signed_in.now);
    let mut around = AroundDesk {
        test: test_at_desk(db, signed_in)?,
        to_read_for: Vec::new(),
    };
    if work.state.assignment.makes_up_for.is_some() && !is_writing_test {
        around.to_read_for.clone_from(&work.state.tasks);
    }
    let desk_with = |scene: Scene| CurrentDesk {
        snapshot_number: app.hub.next_number(),
        pupil: pupil.id,
        around,
        desk: Desk {
            title: work.title.clone(),
            names: names.join(", "),
            is_paused: work.state.is_paused,
            scene,
        },
    };
    Ok(match found {
        Found::Ready(scene) => Found::Ready(desk_with(scene)),
        Found::Partly(scene, order) => Found::Partly(desk_with(scene), order),
        Found::Needs(slow_work) => Found::Needs(slow_work),
    })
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
            is_closed: work.state.is_poll_closed(stage),
        })),
        Stage::Games(board) => match pairs::scene(app, db, &signed_in.at_game(), board)? {
            GameScene::Ready(view) => Ok(Found::Ready(Scene::Game(view))),
            GameScene::BotToAct(bot) => Ok(Found::Needs(SlowWork::BotMove(Box::new(bot)))),
        },
        Stage::Experiment(experiment) => Ok(Found::Ready(Scene::Experiment(ExperimentAtDesk {
            stage,
            experiment: experiment.clone(),
            sent: db.trials_of(work.id, stage, pupil.id)?,
        }))),
        Stage::Tasks if !signed_in.sitting().shows_tasks() => Ok(Found::Ready(Scene::Covered)),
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
    let attempts = db.attempts_of(work.id, pupil.id)?;
    let is_late = participation.is_late_at(&work.state, *now);
    // A task's tab is numbered by its place, so none is shown until those before it are.
    let states_of = |numbers: &[usize]| -> Vec<TaskState> {
        numbers
            .iter()
            .map_while(|&number| find(tasks, number))
            .map(|task| TaskState::new(signed_in.sitting(), task, &attempts))
            .collect()
    };
    let mut numbers = work.state.task_numbers(pupil.id);
    let mut states = states_of(&numbers);
    if states.len() == numbers.len() && states.iter().all(TaskState::is_done) {
        numbers.extend(work.state.extra_task_numbers());
        states = states_of(&numbers);
    }
    let order = Box::new(TaskOrder::new(db, class, work, pupil.id, tasks, &numbers)?);
    if order.has_quick_tasks() {
        return Ok(Found::Needs(SlowWork::QuickTasks(order)));
    }
    cover_tasks_set_again(db, signed_in, &mut states)?;
    let is_test = work.state.kind() == WorkKind::Test;
    // A test has a countdown instead.
    let deadline = if is_test {
        None
    } else {
        participation.deadline(&work.state)
    };
    let scene = Scene::Tasks {
        coming: numbers.len() - states.len(),
        tasks: states,
        deadline: deadline.map(|moment| shown_time(moment, class.zone)),
        is_late,
        withholds_keys: work.state.assignment.withholds_keys,
        is_test,
    };
    if order.count_missing() > 0 {
        return Ok(Found::Partly(scene, order));
    }
    Ok(Found::Ready(scene))
}

fn cover_tasks_set_again(
    db: &Db,
    signed_in: &SignedInPupil,
    states: &mut [TaskState],
) -> Outcome<()> {
    if states.iter().all(|state| state.solution.is_none()) {
        return Ok(());
    }
    let set_again = tasks_set_again_since(db, &signed_in.work, &signed_in.pupil, signed_in.now)?;
    for state in states {
        if state.solution.is_some() && set_again.contains(&state.number) {
            state.solution = None;
            state.marks = Marks::default();
        }
    }
    Ok(())
}

fn find(tasks: &[NumberedTask], number: usize) -> Option<&NumberedTask> {
    tasks.iter().find(|task| task.number == number)
}
