//! What a teacher can do to a draft. The same edits always give the same draft, so a browser may
//! send them again when it has had no answer.

use live::Genre;
use serde::{Deserialize, Serialize};

use crate::{
    BadDraft, BankTask, Draft, DraftTask, LONGEST_TITLE, MOST_MINUTES, MOST_POINTS, MOST_TASKS,
    MOST_VARIANTS, OwnTask, Source,
};

/// A place counts from 0. An edit of a place with no such task changes nothing.
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Edit {
    Title {
        value: String,
    },
    Genre {
        value: Genre,
    },
    Minutes {
        value: u16,
    },
    Variants {
        value: u8,
    },
    /// The least points for a mark.
    Scale {
        mark: u8,
        value: u32,
    },
    Insert {
        place: usize,
        task: DraftTask,
    },
    Remove {
        place: usize,
    },
    Move {
        place: usize,
        to: usize,
    },
    Points {
        place: usize,
        value: u8,
    },
    OwnNumbers {
        place: usize,
        value: bool,
    },
    OtherNumbers {
        place: usize,
    },
    Rewrite {
        place: usize,
        value: OwnTask,
    },
}

/// What it takes to put a task back.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Removed {
    pub place: usize,
    pub task: DraftTask,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RefusedEdit {
    Full,
    PastLimit(BadDraft),
}

impl RefusedEdit {
    pub fn words(&self) -> String {
        match self {
            Self::Full => i18n::t!("builder-full", most = MOST_TASKS),
            Self::PastLimit(cause) => cause.words(),
        }
    }
}

impl Draft {
    /// Such a draft is not worth storing.
    pub fn is_empty(&self) -> bool {
        self.tasks.is_empty() && self.title.trim().is_empty()
    }

    /// A number out of range becomes the nearest that is in it. A refused edit changes nothing.
    pub fn apply(&mut self, edit: Edit) -> Result<Option<Removed>, RefusedEdit> {
        let mut edited = self.clone();
        let removed = edited.change(edit)?;
        edited.check_limits().map_err(RefusedEdit::PastLimit)?;
        *self = edited;
        Ok(removed)
    }

    fn change(&mut self, edit: Edit) -> Result<Option<Removed>, RefusedEdit> {
        match edit {
            Edit::Title { value } => self.set_title(&value),
            Edit::Genre { value } => self.genre = value,
            Edit::Minutes { value } => self.minutes = value.clamp(1, MOST_MINUTES),
            Edit::Variants { value } => self.variants = value.clamp(1, MOST_VARIANTS),
            Edit::Scale { mark, value } => self.set_least_points(mark, value),
            Edit::Insert { place, task } => self.insert(place, task)?,
            Edit::Remove { place } => return Ok(self.remove(place)),
            Edit::Move { place, to } => {
                if let Some(Removed { task, .. }) = self.remove(place) {
                    self.insert(to, task)?;
                }
            }
            Edit::Points { place, value } => {
                if let Some(task) = self.tasks.get_mut(place) {
                    task.points = value.clamp(1, MOST_POINTS);
                }
            }
            Edit::OwnNumbers { place, value } => {
                if let Some(task) = self.bank_task_at(place) {
                    task.has_own_numbers = value;
                }
            }
            Edit::OtherNumbers { place } => {
                if let Some(task) = self.bank_task_at(place) {
                    *task = task.with_other_numbers();
                }
            }
            Edit::Rewrite { place, value } => {
                if let Some(Source::Own(task)) = self.source_at(place) {
                    *task = value;
                }
            }
        }
        Ok(None)
    }

    pub(crate) fn set_title(&mut self, title: &str) {
        let letters = title.chars().filter(|letter| !letter.is_control());
        self.title = letters.take(LONGEST_TITLE).collect();
    }

    fn insert(&mut self, place: usize, task: DraftTask) -> Result<(), RefusedEdit> {
        if self.tasks.len() >= MOST_TASKS {
            return Err(RefusedEdit::Full);
        }
        self.tasks.insert(place.min(self.tasks.len()), task);
        Ok(())
    }

    fn remove(&mut self, place: usize) -> Option<Removed> {
        if place >= self.tasks.len() {
            return None;
        }
        let task = self.tasks.remove(place);
        Some(Removed { place, task })
    }

    fn source_at(&mut self, place: usize) -> Option<&mut Source> {
        Some(&mut self.tasks.get_mut(place)?.source)
    }

    fn bank_task_at(&mut self, place: usize) -> Option<&mut BankTask> {
        match self.source_at(place)? {
            Source::Bank(task) => Some(task),
            Source::Own(_) => None,
        }
    }
}
