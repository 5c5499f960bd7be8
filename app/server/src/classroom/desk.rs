//! A seated pupil's snapshots and actions.

use std::{sync::Arc, time::Duration};

use axum::{Json, extract::Path};
use live::{
    Action, Attempt, Class, Desk, Id, Millis, Pupil, Scene, Stage, Take, TaskSpec, TaskState, Work,
};
use pages::cabinet::shown_time;
use store::Db;

use super::{joining, pairs};
use crate::{
    app::App,
    hub::{self, Snapshot, Topic},
    now,
    problem::{Outcome, Problem},
    secrets,
    visitor::Visitor,
};

/// Nobody without the class's secret can work out a pupil's tasks.
pub(super) fn seed(class: &Class, work: Id, pupil: Id, number: usize) -> u64 {
    let digest = secrets::digest(&format!("{}/{work}/{pupil}/{number}", class.secret));
    digest
        .iter()
        .take(8)
        .fold(0, |seed, &byte| seed << 8 | u64::from(byte))
}

/// A session's claim to a desk. A tab names its pupil too, so that a stale one cannot act for the next child.
#[derive(Clone)]
pub(super) struct Sitting {
    session: Vec<u8>,
    code: String,
    pupil: Option<Id>,
}

struct Place {
    class: Class,
    work: Work,
    pupil: Pupil,
    take: Take,
    now: Millis,
}

/// Tasks that must be made before a desk can be shown: each one's number, kind and seed.
type Unmade = Vec<(usize, TaskSpec, u64)>;

impl Sitting {
    pub(super) fn new(visitor: &Visitor, code: &str, pupil: Option<Id>) -> Self {
        Self {
            session: visitor.session(joining::COOKIE),
            code: code.into(),
            pupil,
        }
    }

    fn place(&self, db: &Db) -> Outcome<Place> {
        // A wrong code and a wrong session look the same, so this is no way to guess codes.
        let ((class, work), now) = (
            joining::open_work(db, &self.code).map_err(|problem| {
                if problem.0.is_server_error() {
                    problem
                } else {
                    Problem::SIGNED_OUT
                }
            })?,
            now(),
        );
        let id = db
            .seated_pupil(&self.session, work.id, now)?
            .filter(|&id| self.pupil.is_none_or(|named| named == id))
            .ok_or(Problem::SIGNED_OUT)?;
        Ok(Place {
            pupil: db.pupil(class.id, id)?.ok_or(Problem::SIGNED_OUT)?,
            take: db.take(work.id, id)?,
            class,
            work,
            now,
        })
    }

    pub(super) async fn desk(self, app: Arc<App>) -> Outcome<(i64, Id, Desk)> {
        loop {
            let (sitting, shared) = (self.clone(), app.clone());
            let look = move |db: &Db| {
                sitting.place(db).and_then(|place| {
                    Ok((
                        shared.hub.next_number(),
                        place.desk(&shared, db)?,
                        place.work.id,
                        place.pupil.id,
                    ))
                })
            };
            let (number, desk, work, pupil) = app.store.run(look).await?;
            let unmade = match desk {
                Ok(desk) => return Ok((number, pupil, desk)),
                Err(unmade) => unmade,
            };
            let tasks: Vec<_> = app
                .heavy(|| {
                    unmade
                        .into_iter()
                        .map(|(number, spec, seed)| (number, spec.skill.task(spec.level, seed)))
                        .collect()
                })
                .await?;
            app.store
                .run(move |db| {
                    tasks
                        .iter()
                        .try_for_each(|(number, task)| db.set_task(work, pupil, *number, task))
                })
                .await?;
        }
    }

    async fn snapshot(self, app: Arc<App>) -> Outcome<Snapshot> {
        let (number, _, desk) = self.desk(app).await?;
        Ok(Snapshot {
            number,
            state: serde_json::to_string(&desk).map_err(Problem::internal)?,
        })
    }
}

impl Place {
    fn has_left(&self, app: &App, pupil: Id) -> bool {
        app.hub.has_left(Topic::Desk(self.work.id, pupil), self.now)
    }

    fn desk(&self, app: &App, db: &Db) -> Outcome<Result<Desk, Unmade>> {
        let (work, pupil, setup) = (self.work.id, self.pupil.id, &self.work.setup);
        if app.hub.touch(Topic::Desk(work, pupil), self.now) {
            app.hub.announce(Topic::Results(work));
        }
        let scene = match setup.current() {
            Stage::Gathering => Ok(Scene::Waiting),
            Stage::Poll(poll) => Ok(Scene::Poll {
                stage: setup.stage,
                question: poll.question.clone(),
                options: poll.options.clone(),
                chosen: db.vote_of(work, setup.stage, pupil)?,
            }),
            Stage::Games(board) => Ok(self.game(app, db, board)?),
            Stage::Tasks => self.tasks(db)?,
        };
        let names = [
            vec![self.pupil.name.clone()],
            db.names_sharing(work, pupil)?,
        ]
        .concat()
        .join(", ");
        Ok(scene.map(|scene| Desk {
            title: self.work.title.clone(),
            names,
            is_paused: setup.is_paused,
            scene,
        }))
    }

    /// One who comes late, or back after a bot took his seat, plays the bot.
    fn game(&self, app: &App, db: &Db, board: &str) -> Outcome<Scene> {
        let own = self.take.game.map(|id| db.game(id)).transpose()?.flatten();
        let id = self
            .take
            .game
            .filter(|_| own.is_some_and(|game| game.players.contains(&Some(self.pupil.id))));
        let id = id.map_or_else(
            || pairs::seat(db, self.work.id, board, &[self.pupil.id]),
            Ok,
        )?;
        let state = db.game(id)?.ok_or(Problem::MISSING)?;
        let name = |player: &Option<Id>| {
            Ok(player
                .map(|id| db.pupil(self.class.id, id))
                .transpose()?
                .flatten()
                .map(|pupil| pupil.name)
                .unwrap_or_default())
        };
        let names = state.players.iter().map(name).collect::<Outcome<_>>()?;
        Ok(Scene::Game(
            state
                .view(id, Some(self.pupil.id), names, self.now, |other| {
                    self.has_left(app, other)
                })
                .into(),
        ))
    }

    fn tasks(&self, db: &Db) -> Outcome<Result<Scene, Unmade>> {
        let (work, pupil, setup) = (self.work.id, self.pupil.id, &self.work.setup);
        let (made, attempts, deadline) = (
            db.tasks(work, pupil)?,
            db.attempts_of(work, pupil)?,
            self.take.extension.max(setup.deadline),
        );
        let is_late = deadline.is_some_and(|deadline| self.now > deadline);
        let state = |number: usize| {
            let own: Vec<&Attempt> = attempts
                .iter()
                .filter(|attempt| attempt.task == number)
                .collect();
            Some(TaskState::new(
                setup,
                number,
                &made.iter().find(|made| made.0 == number)?.1,
                &own,
                setup.is_lesson() || is_late,
            ))
        };
        let mut numbers = setup.numbers(pupil);
        let mut tasks: Vec<TaskState> = numbers.iter().copied().filter_map(state).collect();
        if tasks.len() == numbers.len() && tasks.iter().all(TaskState::is_closed) {
            numbers.extend(setup.extra_numbers());
            tasks.extend(setup.extra_numbers().filter_map(state));
        }
        let unmade = numbers
            .into_iter()
            .filter(|number| made.iter().all(|made| made.0 != *number));
        let unmade: Unmade = unmade
            .filter_map(|number| {
                Some((
                    number,
                    setup.spec(number)?,
                    seed(&self.class, work, pupil, number),
                ))
            })
            .collect();
        let deadline = deadline.map(|deadline| shown_time(deadline, self.class.zone));
        Ok(if unmade.is_empty() {
            Ok(Scene::Tasks {
                tasks,
                deadline,
                is_late,
            })
        } else {
            Err(unmade)
        })
    }

    /// What was sent before a pause or a change of step still counts. Returns the desks that change, and the message
    /// for an answer that could not be read.
    fn act(&self, app: &App, db: &Db, action: Action) -> Outcome<(Vec<Id>, Option<&'static str>)> {
        let (work, pupil, setup) = (self.work.id, self.pupil.id, &self.work.setup);
        match action {
            Action::Answer {
                task: number,
                attempt,
                typed,
            } => {
                let (task, earlier) = (
                    db.task(work, pupil, number)?.ok_or(Problem::BAD_FORM)?,
                    db.attempts_of(work, pupil)?,
                );
                let state = TaskState::new(
                    setup,
                    number,
                    &task,
                    &earlier
                        .iter()
                        .filter(|made| made.task == number)
                        .collect::<Vec<_>>(),
                    false,
                );
                match Attempt::judge(pupil, number, &task, &typed, self.now) {
                    _ if state.used != attempt || state.is_closed() => {}
                    // A held key sends the same answer again as soon as the first is marked.
                    _ if earlier
                        .iter()
                        .rfind(|made| made.task == number)
                        .is_some_and(|last| last.typed == typed) =>
                    {
                        return Ok((Vec::new(), Some("desk-same-answer")));
                    }
                    Ok(judged) => db.add_attempt(work, attempt, &judged)?,
                    Err(cause) => return Ok((Vec::new(), Some(cause.message()))),
                }
            }
            Action::Dispute { task } => db.set_disputed(work, pupil, task, true)?,
            Action::Vote { stage, option } => match setup.stages.get(stage) {
                Some(Stage::Poll(poll)) if option < poll.options.len() && stage <= setup.stage => {
                    db.vote(work, stage, pupil, option)?
                }
                _ => return Err(Problem::BAD_FORM),
            },
            Action::Game { game, request } => {
                return Ok((
                    pairs::play(db, work, &self.take, (game, request), |other| {
                        self.has_left(app, other)
                    })?,
                    None,
                ));
            }
        }
        Ok((vec![pupil], None))
    }
}

pub(super) async fn poll(visitor: Visitor, Path((code, pupil)): Path<(String, Id)>) -> Outcome {
    Ok(Sitting::new(&visitor, &code, Some(pupil))
        .snapshot(visitor.app)
        .await?
        .respond(None))
}

pub(super) async fn stream(visitor: Visitor, Path((code, pupil)): Path<(String, Id)>) -> Outcome {
    let (sitting, claim) = (
        Sitting::new(&visitor, &code, Some(pupil)),
        Sitting::new(&visitor, &code, Some(pupil)),
    );
    let work = visitor.app.store.run(move |db| claim.place(db)).await?.work;
    Ok(hub::stream(
        visitor.app,
        &[Topic::Class(work.class_id), Topic::Desk(work.id, pupil)],
        Duration::ZERO,
        move |app| sitting.clone().snapshot(app),
    ))
}

pub(super) async fn act(
    visitor: Visitor,
    Path((code, pupil)): Path<(String, Id)>,
    Json(action): Json<Action>,
) -> Outcome {
    let (sitting, app) = (Sitting::new(&visitor, &code, Some(pupil)), visitor.app);
    let (claim, shared) = (sitting.clone(), app.clone());
    let (work, (changed, unclear)) = app
        .store
        .run(move |db| {
            claim
                .place(db)
                .and_then(|place| Ok((place.work.id, place.act(&shared, db, action)?)))
        })
        .await?;
    changed
        .into_iter()
        .for_each(|desk| app.hub.announce(Topic::Desk(work, desk)));
    app.hub.announce(Topic::Results(work));
    Ok(sitting.snapshot(app).await?.respond(unclear))
}
