//! Points and marks, worked out afresh from the attempts each time.

use std::collections::{BTreeMap, HashMap};

use exercises::Phrase;

use crate::{Attempt, Id, Millis, Pupil, Setup, Stage};

/// With no right answer for this long, a pupil in a lesson is stuck.
const STUCK: Millis = 120_000;

/// One pupil's part in a piece of work.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Take {
    pub pupil: Id,
    pub joined: Option<Millis>,
    /// The pupil whose answers count for this one too.
    pub shares_with: Option<Id>,
    pub extension: Option<Millis>,
    pub paper_points: Option<u32>,
    /// The teacher's own mark, in place of the proposed one.
    pub mark: Option<u8>,
    pub game: Option<Id>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    NotSet,
    Untried,
    /// With the attempts made.
    Wrong(usize),
    Right(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub pupil: Pupil,
    pub take: Take,
    pub cells: Vec<Cell>,
    /// `None` if nothing was handed in.
    pub points: Option<u32>,
    pub most: u32,
    pub mark: Option<u8>,
    pub is_late: bool,
    pub is_stuck: bool,
    pub has_dispute: bool,
}

impl Row {
    pub fn percent(&self) -> Option<u32> {
        (100 * self.points?).checked_div(self.most)
    }

    /// On paper it is not known which tasks were missed, so anything short of full points means all.
    pub fn missed(&self) -> Vec<usize> {
        let is_missed = |&task: &usize| {
            self.points != Some(self.most)
                && matches!(self.cells[task], Cell::Untried | Cell::Wrong(_))
        };
        (0..self.cells.len()).filter(is_missed).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub rows: Vec<Row>,
    /// The slips that most pupils made, each with how many did.
    pub slips: Vec<(Phrase, usize)>,
}

impl Results {
    pub fn new(
        setup: &Setup,
        pupils: Vec<Pupil>,
        takes: &[Take],
        attempts: &[Attempt],
        now: Millis,
    ) -> Self {
        let takes: HashMap<Id, &Take> = takes.iter().map(|take| (take.pupil, take)).collect();
        let mut by_pupil: HashMap<Id, Vec<&Attempt>> = HashMap::new();
        attempts
            .iter()
            .for_each(|attempt| by_pupil.entry(attempt.pupil).or_default().push(attempt));
        let mut slips: BTreeMap<&str, (&Phrase, Vec<Id>)> = BTreeMap::new();
        let row = |pupil: Pupil| {
            let take = takes
                .get(&pupil.id)
                .map_or_else(Take::default, |&take| take.clone());
            let own = by_pupil
                .get(&take.shares_with.unwrap_or(pupil.id))
                .map_or(&[][..], Vec::as_slice);
            for (name, why) in own.iter().filter_map(|attempt| attempt.slip.as_ref()) {
                let pupils = &mut slips.entry(name).or_insert((why, Vec::new())).1;
                pupils.extend((pupils.last() != Some(&pupil.id)).then_some(pupil.id));
            }
            (!pupil.is_removed
                || !own.is_empty()
                || take.paper_points.is_some()
                || take.mark.is_some())
            .then(|| Row::new(setup, pupil, take, own, now))
        };
        let rows = pupils.into_iter().filter_map(row).collect();
        let mut slips: Vec<(Phrase, usize)> = slips
            .into_values()
            .map(|(why, pupils)| (why.clone(), pupils.len()))
            .collect();
        slips.sort_by_key(|slip| std::cmp::Reverse(slip.1));
        slips.truncate(3);
        Self { rows, slips }
    }

    /// For a task: those who solved it, and those who tried it.
    pub fn success(&self, task: usize) -> (usize, usize) {
        let count = |holds: fn(Cell) -> bool| {
            self.rows
                .iter()
                .filter(|row| holds(row.cells[task]))
                .count()
        };
        (
            count(|cell| matches!(cell, Cell::Right(_))),
            count(|cell| matches!(cell, Cell::Right(_) | Cell::Wrong(_))),
        )
    }
}

impl Row {
    fn new(setup: &Setup, pupil: Pupil, take: Take, attempts: &[&Attempt], now: Millis) -> Self {
        let numbers = setup.numbers(take.shares_with.unwrap_or(pupil.id));
        let cell = |task: usize| {
            let tries = || attempts.iter().filter(|attempt| attempt.task == task);
            match tries().count() {
                _ if !numbers.contains(&task) => Cell::NotSet,
                0 => Cell::Untried,
                count if tries().any(|attempt| attempt.counts()) => Cell::Right(count),
                count => Cell::Wrong(count),
            }
        };
        let cells: Vec<Cell> = (0..setup.tasks.len()).map(cell).collect();
        let (solved, most) = (
            cells
                .iter()
                .filter(|cell| matches!(cell, Cell::Right(_)))
                .count() as u32,
            numbers.len() as u32,
        );
        let points = take
            .paper_points
            .map(|points| points.min(most))
            .or((!attempts.is_empty()).then_some(solved));
        let deadline = take.extension.max(setup.deadline);
        let last_success = attempts
            .iter()
            .filter(|attempt| attempt.counts())
            .map(|attempt| attempt.at)
            .max();
        let is_working = setup.is_lesson()
            && !setup.is_ended
            && !setup.is_paused
            && *setup.current() == Stage::Tasks
            && solved < most;
        let mut row = Self {
            is_late: attempts
                .iter()
                .any(|attempt| deadline.is_some_and(|deadline| attempt.at > deadline)),
            is_stuck: is_working
                && take.joined.is_some_and(|joined| {
                    now - joined.max(setup.stage_began).max(last_success.unwrap_or(0)) >= STUCK
                }),
            has_dispute: attempts
                .iter()
                .any(|attempt| attempt.is_disputed && !attempt.is_accepted),
            mark: take.mark,
            pupil,
            take,
            cells,
            points,
            most,
        };
        row.mark = row
            .mark
            .or(row.percent().map(|percent| setup.mark(percent)));
        row
    }
}
