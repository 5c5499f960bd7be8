use crate::{GameId, Millis, PupilId, WorkState};

/// One pupil's part in a piece of work, apart from the answers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Participation {
    pub pupil: PupilId,
    pub joined: Option<Millis>,
    /// The pupil at the same computer, whose answers count for this one too.
    pub shares_with: Option<PupilId>,
    /// A later deadline for this pupil alone.
    pub extension: Option<Millis>,
    pub paper_points: Option<u32>,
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
            mark: None,
            game: None,
        }
    }

    /// The pupil under whose id this one's tasks and answers are kept.
    pub fn author(&self) -> PupilId {
        self.shares_with.unwrap_or(self.pupil)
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
