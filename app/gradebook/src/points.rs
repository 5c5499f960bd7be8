//! Points that a teacher enters by hand, cell by cell.

use std::ops::RangeInclusive;

use live::{Mode, Participation, PupilResult, TaskResult, WorkState};

const MARKS: RangeInclusive<u8> = 2..=5;

/// A cell of a pupil's row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Variant,
    Task(usize),
    /// The teacher's own mark, or the sign of absence.
    Mark,
}

/// What is in a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filling {
    Blank,
    Number(u8),
    Absent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadFilling {
    /// The pupil has no such cell.
    NoSlot,
    OutOfRange,
    /// One who has answered on the site was not absent.
    WasPresent,
}

impl Slot {
    /// All that a row of this work can have, from the left.
    pub fn all(work: &WorkState) -> Vec<Self> {
        let mut slots = Vec::new();
        if variants(work) > 1 {
            slots.push(Self::Variant);
        }
        slots.extend((0..work.tasks.len()).map(Self::Task));
        slots.push(Self::Mark);
        slots
    }

    /// `None` if the pupil has no such cell.
    pub fn range(self, work: &WorkState, result: &PupilResult) -> Option<RangeInclusive<u8>> {
        match self {
            Self::Variant => Some(1..=variants(work)),
            Self::Task(task) => {
                let is_set = *result.tasks.get(task)? != TaskResult::NotSet;
                is_set.then_some(0..=work.tasks[task].points)
            }
            Self::Mark => Some(MARKS),
        }
    }

    pub fn filling(self, participation: &Participation) -> Filling {
        let number = match self {
            Self::Variant => participation.variant,
            Self::Task(task) => participation.given_points(task),
            Self::Mark => participation.mark,
        };
        match number {
            Some(number) => Filling::Number(number),
            None if self == Self::Mark && participation.is_absent => Filling::Absent,
            None => Filling::Blank,
        }
    }

    /// A written answer is the whole desk's, and so are its points.
    pub fn is_shared(self, work: &WorkState) -> bool {
        matches!(self, Self::Task(task) if work.tasks[task].is_written())
    }

    pub fn check(
        self,
        filling: Filling,
        work: &WorkState,
        result: &PupilResult,
        has_answers: bool,
    ) -> Result<(), BadFilling> {
        let range = self.range(work, result).ok_or(BadFilling::NoSlot)?;
        match filling {
            Filling::Number(number) if !range.contains(&number) => Err(BadFilling::OutOfRange),
            Filling::Absent if has_answers => Err(BadFilling::WasPresent),
            _ => Ok(()),
        }
    }

    /// For a filling that has passed [`Slot::check`].
    pub fn fill(self, filling: Filling, participation: &mut Participation) {
        let number = match filling {
            Filling::Blank => None,
            Filling::Number(number) => Some(number),
            Filling::Absent => return mark_absent(participation),
        };
        match self {
            Self::Variant => participation.variant = number,
            Self::Task(task) => give_points(participation, task, number),
            Self::Mark => {
                participation.mark = number;
                participation.is_absent = false;
            }
        }
    }
}

/// How many variants were printed. Work at desks has one.
pub fn variants(work: &WorkState) -> u8 {
    match work.assignment.mode {
        Mode::Paper { variants } => variants,
        _ => 1,
    }
}

/// Any points would make a mark, which would hide the absence.
fn mark_absent(participation: &mut Participation) {
    participation.is_absent = true;
    participation.task_points.clear();
    participation.paper_points = None;
    participation.mark = None;
}

fn give_points(participation: &mut Participation, task: usize, points: Option<u8>) {
    if participation.task_points.len() <= task {
        participation.task_points.resize(task + 1, None);
    }
    participation.task_points[task] = points;
    if points.is_some() {
        participation.is_absent = false;
        // A bare total would hide the tasks' points.
        participation.paper_points = None;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RowState {
    Empty,
    /// A sheet is entered in part, or a written answer is unread.
    Unfinished,
    Finished,
}

impl RowState {
    pub fn of(work: &WorkState, result: &PupilResult) -> Self {
        let participation = &result.participation;
        if participation.mark.is_some() {
            return Self::Finished;
        }
        let has_gaps = participation.paper_points.is_none()
            && result.tasks.contains(&TaskResult::Untried)
            && is_from_paper(work, result);
        if has_gaps || result.awaits_marking() {
            Self::Unfinished
        } else if result.points.is_some() || participation.is_absent {
            Self::Finished
        } else {
            Self::Empty
        }
    }
}

/// At a desk, a task with no points is simply one that the pupil left out.
fn is_from_paper(work: &WorkState, result: &PupilResult) -> bool {
    let was_at_desk = result.participation.joined.is_some();
    let mut has_points = false;
    for (task, spec) in result.tasks.iter().zip(&work.tasks) {
        match task {
            TaskResult::Right { .. } | TaskResult::Wrong { .. } => return false,
            TaskResult::Scored { .. } if was_at_desk && spec.is_written() => {}
            TaskResult::Scored { .. } => has_points = true,
            _ => {}
        }
    }
    has_points
}
