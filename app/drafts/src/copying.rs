//! Drafts that begin as copies.

use book::{Page, Purpose, SectionClass};
use i18n::t;
use live::{Genre, Origin, TaskSpec, Work, WorkKind};

use crate::{BankTask, Draft, DraftTask, MOST_MINUTES, MOST_TASKS, Source};

const TEST_MINUTES: u16 = 40;
/// A teacher plans time in fives.
const MINUTES_STEP: u32 = 5;

impl Draft {
    /// A lesson's, a test's or a chapter's tasks of one class. `None` if it has none.
    pub fn of_page(page: &Page, class: SectionClass) -> Option<Self> {
        let tasks = page.tasks(class).map(|task| {
            let task = BankTask::new(task.skill, task.level, task.seed);
            DraftTask::from(task)
        });
        let mut draft = Self::of_tasks(&page.title, tasks)?;
        let purpose = page.lesson.as_ref().map(|lesson| lesson.purpose);
        if class == SectionClass::Homework {
            draft.genre = Genre::Homework;
        } else if purpose == Some(Purpose::Test) {
            draft.genre = Genre::Exam;
            draft.minutes = TEST_MINUTES;
        } else if purpose.is_some() {
            draft.lesson = Some(page.path.clone());
        }
        Some(draft)
    }

    /// `set_from` is the draft that it was set from; an older work has only its tasks' kinds.
    pub fn of_work(work: &Work, set_from: Option<Self>) -> Option<Self> {
        if let Some(mut draft) = set_from {
            draft.set_title(&work.title);
            return Some(draft);
        }
        let specs = work.state.tasks.iter().zip(1..);
        let tasks = specs.filter_map(|(&spec, seed)| task_of_spec(spec, seed));
        let mut draft = Self::of_tasks(&work.title, tasks)?;
        draft.thresholds = work.state.thresholds;
        match work.state.kind() {
            WorkKind::Homework => draft.genre = Genre::Homework,
            WorkKind::Lesson => draft.lesson.clone_from(&work.state.source),
            WorkKind::Test | WorkKind::Paper | WorkKind::Oral => {}
        }
        Some(draft)
    }

    /// Its title tells it from the original.
    pub fn into_copy(mut self) -> Self {
        let title = t!("builder-copy-title", title = self.title.trim());
        self.set_title(title.trim());
        self
    }

    fn of_tasks(title: &str, tasks: impl Iterator<Item = DraftTask>) -> Option<Self> {
        let mut draft = Self {
            tasks: tasks.take(MOST_TASKS).collect(),
            ..Self::default()
        };
        if draft.tasks.is_empty() {
            return None;
        }
        draft.set_title(title);
        let minutes = draft.estimated_minutes().next_multiple_of(MINUTES_STEP);
        draft.minutes = minutes.min(MOST_MINUTES.into()) as u16;
        Some(draft)
    }
}

/// `sample` is the seed to show for a task that had none.
fn task_of_spec(spec: TaskSpec, sample: u32) -> Option<DraftTask> {
    let task = match spec.origin {
        Origin::OwnNumbers {
            skill,
            level,
            model,
        } => BankTask::new(skill, level, model.unwrap_or(sample)),
        Origin::AsItStands { skill, level, seed } => BankTask {
            has_own_numbers: false,
            ..BankTask::new(skill, level, seed)
        },
        Origin::Teachers { .. } => return None,
    };
    Some(DraftTask {
        points: spec.points,
        source: Source::Bank(task),
    })
}
