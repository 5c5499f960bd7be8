//! The teacher's live views of a lesson or a homework: the console and the projector.

use std::{
    collections::{HashMap, HashSet},
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use live::{
    Attempt, Class, Contribution, Millis, Participation, Pupil, PupilId, Results, Stage, Work,
    WorkId,
};
use pages::{
    Markup,
    cabinet::{
        console::console,
        live_parts::{self, GameInLesson, WorkProgress},
        paths::{
            ConsoleSnapshotPath, ConsoleStreamPath, ProjectorPath, ProjectorSnapshotPath,
            ProjectorStreamPath, WorkPath,
        },
        projector,
    },
};
use store::{Db, LessonGame, Role};

use super::{
    Teacher,
    teacher::{ClassWork, own_work},
};
use crate::{
    accounts::cookie,
    app::App,
    hub::Topic,
    refusal::{Outcome, Refusal},
    snapshots::{self, Snapshot},
};

const BETWEEN_UPDATES: Duration = Duration::from_millis(500);
/// If no other computer has connected by then, the console says what to check.
const WAIT_FOR_A_VISITOR: Millis = 60_000;

pub(super) async fn page(teacher: Teacher, path: WorkPath) -> Outcome {
    let progress = current_progress(&teacher, path.work).await?;
    let visitor = teacher.visitor;
    let is_lan = visitor.app.options.is_lan;
    visitor
        .page(move |site| console(site, &progress, is_lan))
        .await
}

pub(super) async fn snapshot(teacher: Teacher, path: ConsoleSnapshotPath) -> Outcome {
    let screen = TeacherScreen::new(&teacher, path.work);
    let snapshot = screen
        .snapshot(teacher.visitor.app, live_parts::console)
        .await?;
    Ok(snapshot.respond())
}

pub(super) async fn stream(teacher: Teacher, path: ConsoleStreamPath) -> Outcome {
    let screen = TeacherScreen::new(&teacher, path.work);
    screen
        .stream(teacher.visitor.app, live_parts::console)
        .await
}

pub(super) async fn projector_page(teacher: Teacher, path: ProjectorPath) -> Outcome {
    let progress = current_progress(&teacher, path.work).await?;
    let visitor = teacher.visitor;
    visitor
        .page(move |site| projector::page(site, &progress))
        .await
}

pub(super) async fn projector_snapshot(teacher: Teacher, path: ProjectorSnapshotPath) -> Outcome {
    let screen = TeacherScreen::new(&teacher, path.work);
    let snapshot = screen
        .snapshot(teacher.visitor.app, projector::live_part)
        .await?;
    Ok(snapshot.respond())
}

pub(super) async fn projector_stream(teacher: Teacher, path: ProjectorStreamPath) -> Outcome {
    let screen = TeacherScreen::new(&teacher, path.work);
    screen
        .stream(teacher.visitor.app, projector::live_part)
        .await
}

async fn current_progress(teacher: &Teacher, work: WorkId) -> Outcome<WorkProgress> {
    let app = &teacher.visitor.app;
    let screen = TeacherScreen::new(teacher, work);
    let stored = screen.read(app).await?;
    Ok(stored.into_progress(app, screen.origin))
}

/// Draws the part of a page that changes.
type LivePart = fn(&WorkProgress) -> Markup;

/// A teacher's browser, open at one piece of work.
#[derive(Clone)]
struct TeacherScreen {
    session: Vec<u8>,
    work: WorkId,
    /// The site's address as that browser knows it.
    origin: String,
}

impl TeacherScreen {
    fn new(teacher: &Teacher, work: WorkId) -> Self {
        Self {
            session: teacher.visitor.session(cookie(Role::Teacher).name),
            work,
            origin: teacher.visitor.shown_origin(),
        }
    }

    /// The session is checked each time, since a stream outlives a sign-out.
    fn own_work(&self, db: &Db, now: Millis) -> Outcome<ClassWork> {
        let Some(teacher) = db.signed_in(Role::Teacher, &self.session, now)? else {
            return Err(Refusal::SIGNED_OUT);
        };
        own_work(db, teacher.id, self.work)
    }

    async fn read(&self, app: &Arc<App>) -> Outcome<StoredWork> {
        let screen = self.clone();
        let shared_app = app.clone();
        let load = move |db: &Db| -> Outcome<StoredWork> {
            let own = screen.own_work(db, shared_app.clock.now())?;
            StoredWork::load(db, own, shared_app.hub.next_number())
        };
        app.store.read(load).await
    }

    async fn snapshot(self, app: Arc<App>, view: LivePart) -> Outcome<Snapshot> {
        let stored = self.read(&app).await?;
        let number = stored.snapshot_number;
        let progress = stored.into_progress(&app, self.origin);
        Ok(Snapshot::of_markup(&app, number, || view(&progress)))
    }

    async fn stream(self, app: Arc<App>, view: LivePart) -> Outcome {
        let screen = self.clone();
        let now = app.clock.now();
        let own = app.store.read(move |db| screen.own_work(db, now)).await?;
        let topics = [Topic::Class(own.class.id), Topic::Results(self.work)];
        let take_snapshot = move |app: Arc<App>| self.clone().snapshot(app, view);
        Ok(snapshots::stream(
            app,
            &topics,
            BETWEEN_UPDATES,
            take_snapshot,
        ))
    }
}

/// All that the database has of a work. The results are worked out from it afterwards,
/// so that the writer is not kept waiting.
struct StoredWork {
    snapshot_number: i64,
    class: Class,
    work: Work,
    pupils: Vec<Pupil>,
    participations: Vec<Participation>,
    attempts: Vec<Attempt>,
    votes: HashMap<PupilId, usize>,
    games: Vec<LessonGame>,
    contributions: Vec<Contribution>,
}

impl StoredWork {
    fn load(db: &Db, ClassWork { class, work }: ClassWork, snapshot_number: i64) -> Outcome<Self> {
        let games = match work.state.current_stage() {
            Stage::Games(_) => db.games_of_work(work.id)?,
            _ => Vec::new(),
        };
        let is_experiment = matches!(work.state.current_stage(), Stage::Experiment(_));
        let contributions = if is_experiment || work.state.is_ended {
            db.contributions(work.id)?
        } else {
            Vec::new()
        };
        Ok(Self {
            snapshot_number,
            pupils: db.pupils(class.id)?,
            participations: db.participations(work.id)?,
            attempts: db.attempts(work.id)?,
            votes: db.votes(work.id, work.state.stage)?,
            games,
            contributions,
            class,
            work,
        })
    }

    fn into_progress(self, app: &App, origin: String) -> WorkProgress {
        let now = app.clock.now();
        let work = self.work;
        let mut present: Vec<PupilId> = self
            .pupils
            .iter()
            .map(|pupil| pupil.id)
            .filter(|&pupil| app.hub.is_present(Topic::Desk(work.id, pupil)))
            .collect();
        present.sort_unstable();
        let mut addresses = app.lan_addresses();
        if addresses.is_empty() {
            addresses.push(origin);
        }
        let is_unvisited = app.options.is_lan
            && !app.has_had_visitor.load(Relaxed)
            && now - work.created >= WAIT_FOR_A_VISITOR;
        let participations = &self.participations;
        let results = Results::new(
            &work.state,
            self.pupils,
            participations,
            &self.attempts,
            now,
        );
        WorkProgress {
            class: self.class,
            votes: results.count_votes(&self.votes),
            results,
            now,
            present,
            games: current_games(&work, participations, self.games),
            contributions: self.contributions,
            addresses,
            is_unvisited,
            is_failing_to_save: app.is_failing_to_save(),
            work,
        }
    }
}

/// The games that somebody is still at and the one on the projector. After them come the finished
/// games of earlier rounds, the newest first, which the teacher may still want to go over.
fn current_games(
    work: &Work,
    participations: &[Participation],
    games: Vec<LessonGame>,
) -> Vec<GameInLesson> {
    let mut current: HashSet<_> = participations
        .iter()
        .filter_map(|participation| participation.game)
        .collect();
    if let Some(shown) = work.state.shown_game {
        current.insert(shown.game);
    }
    let mut shown = Vec::new();
    let mut earlier = Vec::new();
    for game in games {
        if current.contains(&game.id) {
            shown.push(game);
        } else if game.table.is_over() {
            earlier.push(game);
        }
    }
    shown.extend(earlier.into_iter().rev());
    shown
        .into_iter()
        .map(|game| GameInLesson {
            id: game.id,
            table: game.table,
        })
        .collect()
}
