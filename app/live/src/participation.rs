use crate::{GameId, Millis, PupilId, WorkState};

/// One pupil's part in a piece of work, apart from the answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Participation {
    pub pupil: PupilId,
    pub joined: Option<Millis>,
    /// The pupil at the same computer, whose answers count for this one too.
    pub shares_with: Option<PupilId>,
    /// A later deadline for this pupil alone.
    pub extension: Option<Millis>,
    /// The total, for paper work that was not entered task by task.
    pub paper_points: Option<u32>,
    /// The points that the teacher gave, by the task's number: on paper, or for a written answer.
    pub task_points: Vec<Option<u8>>,
    /// The variant that the pupil wrote on paper, from 1.
    pub variant: Option<u8>,
    /// «н» in the journal.
    pub is_absent: bool,
    /// When the pupil began a timed test.
    pub started: Option<Millis>,
    /// When the pupil ended a timed test before its time was up.
    pub handed_in: Option<Millis>,
    /// What the teacher added to this pupil's time in a test.
    pub extra_minutes: u16,
    /// The teacher's own mark, in place of the proposed one.
    pub mark: Option<u8>,
    pub game: Option<GameId>,
}

impl Participation {
    /// For a pupil who has not begun.
    pub fn new(pupil: PupilId) -> Self {
        Self {
            pupil,
            joined: None,
            shares_with: None,
            extension: None,
            paper_points: None,
            task_points: Vec::new(),
            variant: None,
            is_absent: false,
            started: None,
            handed_in: None,
            extra_minutes: 0,
            mark: None,
            game: None,
        }
    }

    /// The pupil under whose id this one's tasks and answers are kept.
    pub fn author(&self) -> PupilId {
        self.shares_with.unwrap_or(self.pupil)
    }

    pub fn given_points(&self, task: usize) -> Option<u8> {
        *self.task_points.get(task)?
    }

    /// Whether the teacher has put anything down for this pupil.
    pub(crate) fn is_marked_by_hand(&self) -> bool {
        let has_task_points = self.task_points.iter().any(Option::is_some);
        has_task_points || self.paper_points.is_some() || self.mark.is_some()
    }

    pub fn deadline(&self, work: &WorkState) -> Option<Millis> {
        self.extension.max(work.deadline)
    }

    pub fn is_late_at(&self, work: &WorkState, moment: Millis) -> bool {
        self.deadline(work)
            .is_some_and(|deadline| moment > deadline)
    }

    /// A date that is no later than the class's deadline takes the extension away.
    pub fn extend_to(&mut self, work: &WorkState, date: Option<Millis>) {
        self.extension = if date > work.deadline { date } else { None };
    }
}
