//! From a draft to the work that pupils get.

use live::{Genre, Millis, Mode, NumberedTask, Stage, TaskSpec, WorkKind, WorkState};

use crate::{Draft, DraftTask, Source, TaskFault};

pub const MOST_ATTEMPTS: u8 = 5;
pub const HIGHEST_WEIGHT: u8 = 5;

/// How a draft is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Lesson,
    Homework,
    Test,
    Paper,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Lesson, Self::Homework, Self::Test, Self::Paper];
    /// A lesson is for a whole class at once.
    pub const OF_A_MAKE_UP: [Self; 3] = [Self::Homework, Self::Test, Self::Paper];

    pub fn of(kind: WorkKind) -> Self {
        match kind {
            WorkKind::Lesson => Self::Lesson,
            WorkKind::Homework => Self::Homework,
            WorkKind::Test => Self::Test,
            WorkKind::Paper | WorkKind::Oral => Self::Paper,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Lesson => "lesson",
            Self::Homework => "homework",
            Self::Test => "test",
            Self::Paper => "paper",
        }
    }
}

/// A way, with all that it needs to know.
pub enum Terms {
    Lesson {
        stages: Vec<Stage>,
    },
    Homework {
        deadline: Millis,
        attempts: u8,
        withholds_keys: bool,
    },
    Test {
        opens: Millis,
        closes: Millis,
        minutes: u16,
    },
    Paper {
        date: Millis,
        variants: u8,
    },
}

impl Terms {
    /// The work's date in the journal.
    pub fn date(&self, now: Millis) -> Millis {
        match *self {
            Self::Lesson { .. } | Self::Homework { .. } => now,
            Self::Test { opens, .. } => opens,
            Self::Paper { date, .. } => date,
        }
    }
}

impl Draft {
    pub fn specs(&self) -> Vec<TaskSpec> {
        self.tasks.iter().map(DraftTask::spec).collect()
    }

    pub fn likeliest_way(&self) -> Way {
        match self.genre {
            Genre::Homework => Way::Homework,
            Genre::Quiz if self.lesson.is_some() => Way::Lesson,
            Genre::Quiz | Genre::Exam => Way::Test,
        }
    }

    /// For the whole class, with the usual weight.
    pub fn work_state(&self, terms: Terms) -> WorkState {
        let tasks = self.specs();
        let mut state = match terms {
            Terms::Lesson { stages } => WorkState::lesson(tasks, stages),
            Terms::Homework {
                deadline,
                attempts,
                withholds_keys,
            } => {
                let mut state = WorkState::homework(tasks, attempts, deadline);
                state.assignment.withholds_keys = withholds_keys;
                state
            }
            Terms::Test {
                opens,
                closes,
                minutes,
            } => {
                let mut state = WorkState::homework(tasks, 1, closes);
                state.assignment.mode = Mode::Test { opens, minutes };
                state.assignment.withholds_keys = true;
                state
            }
            Terms::Paper { variants, .. } => {
                WorkState::off_the_computer(tasks, Mode::Paper { variants })
            }
        };
        state.thresholds = self.thresholds;
        state.assignment.genre = Some(self.genre);
        state.assignment.weight = self.genre.usual_weight();
        state
    }

    /// As it is kept beside a work that was set on these terms.
    pub fn as_set(&self, terms: &Terms) -> Self {
        let mut draft = self.clone();
        match *terms {
            Terms::Test { minutes, .. } => draft.minutes = minutes,
            Terms::Paper { variants, .. } => draft.variants = variants,
            Terms::Lesson { .. } | Terms::Homework { .. } => {}
        }
        draft
    }

    pub fn teachers_tasks(&self) -> Result<Vec<NumberedTask>, TaskFault> {
        let mut tasks = Vec::new();
        for (number, task) in self.tasks.iter().enumerate() {
            if let Source::Own(own) = &task.source {
                let task = own.task().map_err(|fault| TaskFault {
                    number: number + 1,
                    fault,
                })?;
                tasks.push(NumberedTask { number, task });
            }
        }
        Ok(tasks)
    }

    /// For a second try: no task of the bank stays as it stands.
    pub fn with_new_numbers(mut self) -> Self {
        for task in &mut self.tasks {
            if let Source::Bank(bank) = &mut task.source {
                bank.has_own_numbers = true;
            }
        }
        self
    }
}
