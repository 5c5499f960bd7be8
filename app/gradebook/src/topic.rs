//! What a task is about: a section of the school course, or a part of a game's technique.

use exercises::{Section, Skill};
use i18n::t;
use live::{Origin, TaskSpec};

/// The course's sections come first, in the order of teaching.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Topic {
    Course(Section),
    Games(&'static str),
}

impl Topic {
    pub fn of_skill(skill: Skill) -> Self {
        match skill.section() {
            Some(section) => Self::Course(section),
            None => Self::Games(skill.topic()),
        }
    }

    /// `None` for a teacher's task that names no topic.
    pub fn of_task(spec: TaskSpec) -> Option<Self> {
        match spec.origin {
            Origin::Teachers { section, .. } => section.map(Self::Course),
            _ => spec.skill().map(Self::of_skill),
        }
    }

    pub fn all() -> Vec<Self> {
        let mut topics: Vec<Self> = Skill::all().map(Self::of_skill).collect();
        topics.sort();
        topics.dedup();
        topics
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|topic| topic.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Course(section) => section.name(),
            Self::Games(name) => name,
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Course(section) => t!("course-topic", topic = section.name()),
            Self::Games(name) => t!("trainer-topic", topic = name),
        }
    }

    /// One word, for a tile or a narrow column.
    pub fn short_title(self) -> String {
        t!("topic-short", topic = self.name())
    }

    pub fn skills(self) -> impl Iterator<Item = Skill> {
        Skill::all().filter(move |&skill| Self::of_skill(skill) == self)
    }
}
