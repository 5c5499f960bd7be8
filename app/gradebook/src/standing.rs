//! Where a set work stands: whether it is still being done, and what it needs from the teacher.

use live::{
    Millis, Mode, PupilId, PupilResult, Results, TaskResult, TestPhase, Work, WorkKind, WorkState,
};

use crate::calendar::HOUR;

/// A lesson whose stage has not changed for so long was left without being ended.
const LESSON_IS_LEFT_AFTER: Millis = 6 * HOUR;
/// A test that is open for no longer is written in class.
const LONGEST_SITTING: Millis = 3 * HOUR;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// A test that has not opened, or paper work for a later day.
    Ahead {
        begins: Millis,
    },
    Running,
    Due {
        deadline: Millis,
    },
    Over,
}

impl Phase {
    /// When it begins or is due, if that is still to come.
    pub fn moment(self) -> Option<Millis> {
        match self {
            Self::Ahead { begins } => Some(begins),
            Self::Due { deadline } => Some(deadline),
            Self::Running | Self::Over => None,
        }
    }
}

/// What the teacher is to do next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Waiting {
    /// Until she ends the lesson, its code still lets pupils in.
    Ending,
    WrittenAnswers {
        pupils: usize,
    },
    Disputes {
        pupils: usize,
        first: PupilId,
    },
    PaperResults,
    Approval,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Progress {
    NotBegun,
    Begun,
    HandedIn,
}

impl Progress {
    /// Outside a test, a work is handed in once every task has been tried.
    pub fn of(work: &WorkState, result: &PupilResult, now: Millis) -> Self {
        let participation = &result.participation;
        if participation.mark.is_some() || participation.paper_points.is_some() {
            return Self::HandedIn;
        }
        if !work.is_at_desks() {
            let is_entered = result.points.is_some() || participation.is_absent;
            return if is_entered {
                Self::HandedIn
            } else {
                Self::NotBegun
            };
        }
        match participation.test_phase(work, now) {
            Some(TestPhase::Over) => Self::HandedIn,
            Some(TestPhase::Running { .. }) => Self::Begun,
            Some(_) => Self::NotBegun,
            None if !result.tasks.contains(&TaskResult::Untried) => Self::HandedIn,
            None if result.points.is_some() => Self::Begun,
            None => Self::NotBegun,
        }
    }
}

/// The names of those to whom a work is set, by how far they are.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HandIns {
    pub done: Vec<String>,
    pub begun: Vec<String>,
    pub not_begun: Vec<String>,
}

impl HandIns {
    fn new(work: &WorkState, results: &Results, now: Millis) -> Self {
        let mut hand_ins = Self::default();
        for result in &results.pupils {
            // Work on mistakes asks nothing of one who made none.
            let has_no_tasks = work.own_tasks.is_some() && result.most_points == 0;
            if result.pupil.is_removed || has_no_tasks {
                continue;
            }
            let names = match Progress::of(work, result, now) {
                Progress::HandedIn => &mut hand_ins.done,
                Progress::Begun => &mut hand_ins.begun,
                Progress::NotBegun => &mut hand_ins.not_begun,
            };
            names.push(result.pupil.name.clone());
        }
        hand_ins
    }

    pub fn count_all(&self) -> usize {
        self.done.len() + self.begun.len() + self.not_begun.len()
    }

    fn are_all_in(&self) -> bool {
        self.done.len() == self.count_all()
    }
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub work: Work,
    pub phase: Phase,
    pub waiting: Option<Waiting>,
    pub hand_ins: HandIns,
    /// How many pupils have a mark for it.
    pub marks: usize,
}

impl Standing {
    pub fn new(work: Work, results: &Results, now: Millis) -> Self {
        let hand_ins = HandIns::new(&work.state, results, now);
        let phase = phase(&work, &hand_ins, now);
        Self {
            waiting: waiting(&work.state, phase, results, &hand_ins),
            marks: results
                .pupils
                .iter()
                .filter_map(|result| result.mark)
                .count(),
            work,
            phase,
            hand_ins,
        }
    }

    /// Whether pupils may yet be doing it. It takes no results to tell.
    pub fn may_be_open(work: &Work, now: Millis) -> bool {
        let is_before_deadline = work.state.deadline.is_some_and(|deadline| now < deadline);
        is_before_deadline || work.state.is_running_lesson() || now < work.created
    }

    /// Whether it may wait for anything but the ruling of a dispute.
    pub fn may_be_waiting(work: &WorkState) -> bool {
        work.assignment.awaits_approval || work.tasks.iter().any(|task| task.is_written())
    }
}

fn phase(work: &Work, hand_ins: &HandIns, now: Millis) -> Phase {
    let state = &work.state;
    if state.assignment.brought_from.is_some() {
        return Phase::Over;
    }
    let deadline = state.deadline.unwrap_or(Millis::MIN);
    match state.assignment.mode {
        Mode::Paper { .. } if now < work.created => Phase::Ahead {
            begins: work.created,
        },
        Mode::Test { opens, .. } if now < opens => Phase::Ahead { begins: opens },
        Mode::Test { .. } if hand_ins.are_all_in() => Phase::Over,
        Mode::Test { .. } if !hand_ins.begun.is_empty() => Phase::Running,
        Mode::Test { opens, .. } if now < deadline && deadline - opens <= LONGEST_SITTING => {
            Phase::Running
        }
        _ if now < deadline => Phase::Due { deadline },
        _ if state.is_running_lesson() && !is_left(work, now) => Phase::Running,
        _ => Phase::Over,
    }
}

pub(crate) fn is_left(lesson: &Work, now: Millis) -> bool {
    let last_change = lesson.created.max(lesson.state.stage_began);
    now - last_change >= LESSON_IS_LEFT_AFTER
}

fn waiting(
    work: &WorkState,
    phase: Phase,
    results: &Results,
    hand_ins: &HandIns,
) -> Option<Waiting> {
    let is_too_early = matches!(phase, Phase::Ahead { .. } | Phase::Running);
    if is_too_early || work.assignment.brought_from.is_some() {
        return None;
    }
    if work.is_running_lesson() {
        return Some(Waiting::Ending);
    }
    let listed = || {
        results
            .pupils
            .iter()
            .filter(|result| !result.pupil.is_removed)
    };
    let pupils = listed().filter(|result| result.awaits_marking()).count();
    if pupils > 0 {
        return Some(Waiting::WrittenAnswers { pupils });
    }
    let disputing: Vec<&PupilResult> = listed().filter(|result| result.has_dispute).collect();
    if let Some(first) = disputing.first() {
        return Some(Waiting::Disputes {
            pupils: disputing.len(),
            first: first.pupil.id,
        });
    }
    if phase != Phase::Over || !work.assignment.awaits_approval {
        return None;
    }
    if work.kind() == WorkKind::Paper && !hand_ins.are_all_in() {
        return Some(Waiting::PaperResults);
    }
    let has_marks = listed().any(|result| result.mark.is_some());
    has_marks.then_some(Waiting::Approval)
}
