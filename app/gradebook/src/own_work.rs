//! One work as its pupil may see it.

use live::{
    Attempt, Millis, NumberedTask, Participation, Pupil, PupilId, PupilResult, Results, Sitting,
    TaskResult, TaskState, TestPhase, Work, WorkKind,
};

use crate::{Entry, MarkedWork};

/// What a work still asks of the pupil.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnStatus {
    RunningLesson,
    RunningTest {
        ends: Millis,
    },
    OpenTest {
        closes: Millis,
    },
    ComingTest {
        opens: Millis,
    },
    Homework {
        deadline: Millis,
    },
    LateHomework {
        deadline: Millis,
    },
    /// Nothing has been entered for it, so it may not have been written yet.
    Paper,
    Past,
}

/// What is stored of one pupil's part in a work.
pub struct OwnRecord {
    pub participation: Participation,
    pub attempts: Vec<Attempt>,
    /// Needed only for a homework that is not yet due.
    pub tasks: Vec<NumberedTask>,
}

#[derive(Clone, Debug)]
pub struct OwnWork {
    pub(crate) marked: MarkedWork,
    pupil: PupilId,
    now: Millis,
    pub status: OwnStatus,
    /// Whether its points and mark may be shown, and count in his mean.
    pub shows_mark: bool,
    /// Whether he may know which of his answers are right.
    pub shows_verdicts: bool,
    pub shows_keys: bool,
}

impl OwnWork {
    /// `None` if the work is not set to this pupil.
    pub fn new(work: Work, pupil: &Pupil, record: &OwnRecord, now: Millis) -> Option<Self> {
        let state = &work.state;
        let participation = &record.participation;
        let participations = std::slice::from_ref(participation);
        let alone = vec![pupil.clone()];
        let results = Results::new(state, alone, participations, &record.attempts, now);
        let result = results.of(pupil.id)?;
        let is_blank = result.most_points == 0 && Entry::of(result).is_none();
        if is_blank && !state.is_running_lesson() {
            return None;
        }
        let status = status(&work, result, record, now);
        // The mark of a work that he is still doing would only frighten him.
        let is_under_way = matches!(
            status,
            OwnStatus::RunningLesson | OwnStatus::Homework { .. }
        );
        let sitting = Sitting {
            work: state,
            participation,
            now,
        };
        Some(Self {
            pupil: pupil.id,
            now,
            status,
            shows_mark: sitting.shows_mark() && !is_under_way,
            shows_verdicts: sitting.shows_mark() && sitting.shows_verdicts(),
            shows_keys: sitting.shows_keys(),
            marked: MarkedWork { work, results },
        })
    }

    pub fn work(&self) -> &Work {
        &self.marked.work
    }

    pub(crate) fn result(&self) -> &PupilResult {
        let result = self.marked.results.of(self.pupil);
        result.expect("`new` has found his result")
    }

    pub fn participation(&self) -> &Participation {
        &self.result().participation
    }

    pub fn entry(&self) -> Option<Entry> {
        if self.shows_mark {
            return Entry::of(self.result());
        }
        self.participation().is_absent.then_some(Entry::Absent)
    }

    pub fn points(&self) -> Option<u32> {
        if self.shows_mark {
            self.result().points
        } else {
            None
        }
    }

    pub fn most_points(&self) -> u32 {
        self.result().most_points
    }

    /// Whether he has done it, and the teacher has yet to give or approve the mark.
    pub fn awaits_mark(&self) -> bool {
        let result = self.result();
        let has_done_it = result.points.is_some() || result.mark.is_some();
        self.status == OwnStatus::Past && has_done_it && self.entry().is_none()
    }

    pub fn task_numbers(&self) -> Vec<usize> {
        let author = self.participation().author();
        self.work().state.task_numbers(author)
    }

    pub fn count_tried(&self) -> usize {
        let is_tried =
            |task: &&TaskResult| !matches!(task, TaskResult::NotSet | TaskResult::Untried);
        self.result().tasks.iter().filter(is_tried).count()
    }

    /// `None` for a task that was not marked, and before he may know.
    pub fn points_for(&self, task: usize) -> Option<u8> {
        let result = self.result();
        let is_marked = matches!(
            result.tasks[task],
            TaskResult::Right { .. } | TaskResult::Wrong { .. } | TaskResult::Scored { .. }
        );
        (is_marked && self.shows_verdicts).then(|| result.points_for(task))
    }

    /// Whether its desk takes his answers now.
    pub fn takes_answers(&self) -> bool {
        match self.status {
            OwnStatus::ComingTest { .. } | OwnStatus::Paper => false,
            OwnStatus::Past => {
                self.work().code.is_some() && self.work().state.kind() == WorkKind::Homework
            }
            _ => true,
        }
    }

    /// While a lesson or a test runs, its tasks are only at the desk.
    pub fn shows_tasks(&self) -> bool {
        let is_over = self.status == OwnStatus::Past;
        let is_homework = self.work().state.kind() == WorkKind::Homework;
        (is_over || is_homework) && self.sitting().shows_tasks()
    }

    /// A task that he can still answer keeps its solution, even after the deadline.
    pub fn shows_solution(&self, task: &NumberedTask, attempts: &[Attempt]) -> bool {
        let is_closed = TaskState::new(self.sitting(), task, attempts).is_closed();
        self.shows_keys && (is_closed || !self.takes_answers())
    }

    fn sitting(&self) -> Sitting<'_> {
        Sitting {
            work: &self.work().state,
            participation: self.participation(),
            now: self.now,
        }
    }
}

fn status(work: &Work, result: &PupilResult, record: &OwnRecord, now: Millis) -> OwnStatus {
    let state = &work.state;
    let has_results = result.points.is_some() || Entry::of(result).is_some();
    match state.kind() {
        WorkKind::Paper if !has_results && state.assignment.brought_from.is_none() => {
            OwnStatus::Paper
        }
        _ if work.code.is_none() => OwnStatus::Past,
        WorkKind::Lesson if !state.is_ended => OwnStatus::RunningLesson,
        WorkKind::Homework => homework_status(work, result, record, now),
        WorkKind::Test => match record.participation.test_phase(state, now) {
            Some(TestPhase::NotOpen { opens }) => OwnStatus::ComingTest { opens },
            Some(TestPhase::Ready { closes }) => OwnStatus::OpenTest { closes },
            Some(TestPhase::Running { ends }) => OwnStatus::RunningTest { ends },
            _ => OwnStatus::Past,
        },
        _ => OwnStatus::Past,
    }
}

fn homework_status(
    work: &Work,
    result: &PupilResult,
    record: &OwnRecord,
    now: Millis,
) -> OwnStatus {
    let participation = &record.participation;
    let is_settled = participation.mark.is_some() || participation.paper_points.is_some();
    if is_settled {
        return OwnStatus::Past;
    }
    let Some(deadline) = participation.deadline(&work.state) else {
        return OwnStatus::Past;
    };
    let has_untried = result.tasks.contains(&TaskResult::Untried);
    let sitting = Sitting {
        work: &work.state,
        participation,
        now,
    };
    let has_tries_left = record.tasks.iter().any(|task| {
        let is_wrong = matches!(result.tasks[task.number], TaskResult::Wrong { .. });
        is_wrong && !TaskState::new(sitting, task, &record.attempts).is_closed()
    });
    if now <= deadline && (has_untried || has_tries_left) {
        OwnStatus::Homework { deadline }
    } else if has_untried {
        OwnStatus::LateHomework { deadline }
    } else {
        OwnStatus::Past
    }
}
