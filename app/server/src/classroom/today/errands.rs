//! Finding the works that run, wait for the teacher or are due, without reading all of them.

use gradebook::{Holdup, Phase, SchoolYear, Standing};
use live::{AccountId, Class, Millis, Results, Work};
use pages::cabinet::today::{Errand, RunningWork};
use store::Db;

use crate::refusal::Outcome;

/// How many of the newest works are looked through.
const MOST_LISTED: usize = 1000;
/// Of those, results are read for so many open ones, and as many closed ones.
const MOST_EXAMINED: usize = 40;
pub(in crate::classroom) const MOST_RUNNING: usize = 3;

#[derive(Default)]
pub(super) struct Errands {
    pub(super) running: Vec<RunningWork>,
    pub(super) waiting: Vec<Errand>,
    pub(super) due: Vec<Errand>,
}

impl Errands {
    pub(super) fn load(
        db: &Db,
        teacher: AccountId,
        classes: &[Class],
        zone: i8,
        now: Millis,
    ) -> Outcome<Self> {
        let since = SchoolYear::at(now, zone).period(zone).start;
        let works = db.newest_works(teacher, since, MOST_LISTED)?;
        let mut errands = Self::default();
        for work in worth_examining(db, works, now)? {
            if let Some(class) = classes.iter().find(|class| class.id == work.class) {
                errands.add(examine(db, class, work, now)?);
            }
        }
        errands
            .due
            .sort_by_key(|errand| errand.standing.phase.moment());
        Ok(errands)
    }

    fn add(&mut self, examined: RunningWork) {
        let standing = &examined.standing;
        let errand = || Errand {
            class: examined.class.clone(),
            standing: standing.clone(),
        };
        if standing.waiting.is_some() {
            self.waiting.push(errand());
        }
        if standing.phase.moment().is_some() {
            self.due.push(errand());
        }
        if standing.phase == Phase::Running && self.running.len() < MOST_RUNNING {
            self.running.push(examined);
        }
    }
}

/// `works` come the newest first. Of the open ones, lessons and the nearest deadlines are kept.
fn worth_examining(db: &Db, works: Vec<Work>, now: Millis) -> Outcome<Vec<Work>> {
    let Some(oldest) = works.last() else {
        return Ok(works);
    };
    let disputed = db.disputed_works(oldest.id)?;
    let (mut open, mut closed): (Vec<Work>, Vec<Work>) = works
        .into_iter()
        .partition(|work| Standing::may_be_open(work, now));
    open.sort_by_key(|work| work.state.deadline);
    open.truncate(MOST_EXAMINED);
    closed.retain(|work| Standing::may_be_waiting(&work.state) || disputed.contains(&work.id));
    closed.truncate(MOST_EXAMINED);
    open.extend(closed);
    Ok(open)
}

pub(in crate::classroom) fn examine(
    db: &Db,
    class: &Class,
    work: Work,
    now: Millis,
) -> Outcome<RunningWork> {
    let pupils = db.pupils(class.id)?;
    let participations = db.participations(work.id)?;
    let attempts = db.attempts(work.id)?;
    let results = Results::new(&work.state, pupils, &participations, &attempts, now);
    Ok(RunningWork {
        class: class.clone(),
        standing: Standing::new(work, &results, now),
        holdup: Holdup::find(&results, &attempts),
        results,
        now,
    })
}
