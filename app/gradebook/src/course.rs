//! How far a class has come in its year of the course, as its works tell.

use exercises::Section;
use live::{Work, WorkId, WorkState};
use serde::{Deserialize, Serialize};

use crate::Topic;

/// A ready lesson of the course.
#[derive(Clone, Debug, PartialEq)]
pub struct CourseLesson {
    pub path: String,
    pub title: String,
    pub grade: u8,
    /// `None` for the test of a whole year.
    pub section: Option<Section>,
}

/// The teacher's own word on what a class does next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChosenLesson {
    pub path: String,
    /// The class's newest work when she chose. Only later ones move the class on.
    pub after: Option<WorkId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct YearMap {
    /// Those of one grade, in the order of teaching.
    pub lessons: Vec<CourseLesson>,
    /// How many of them are behind.
    pub passed: usize,
}

impl YearMap {
    /// `works` are this year's. `None` if the course has nothing for the grade and nothing is chosen.
    pub fn new(
        course: &[CourseLesson],
        grade: Option<u8>,
        chosen: Option<&ChosenLesson>,
        works: &[Work],
    ) -> Option<Self> {
        let is_chosen = |lesson: &CourseLesson| chosen.is_some_and(|own| own.path == lesson.path);
        let chosen_grade = course
            .iter()
            .find(|lesson| is_chosen(lesson))
            .map(|lesson| lesson.grade);
        let grade = chosen_grade.or(grade)?;
        let mut lessons = course.to_vec();
        lessons.retain(|lesson| lesson.grade == grade);
        if lessons.is_empty() {
            return None;
        }
        let passed = lessons.iter().position(is_chosen).unwrap_or(0);
        let mut map = Self { lessons, passed };
        let chosen_after = chosen.and_then(|chosen| chosen.after);
        let mut later: Vec<&Work> = works
            .iter()
            .filter(|work| Some(work.id) > chosen_after)
            .collect();
        later.sort_by_key(|work| work.id);
        for work in later {
            map.pass(&work.state);
        }
        Some(map)
    }

    /// `None` once the year is done.
    pub fn next(&self) -> Option<&CourseLesson> {
        self.lessons.get(self.passed)
    }

    /// Revision moves nobody back, and the year's test given early skips no topic.
    fn pass(&mut self, work: &WorkState) {
        let is_for_some = work.assignment.audience.is_some();
        if is_for_some || work.assignment.brought_from.is_some() {
            return;
        }
        let Some(place) = self.place_of(work) else {
            return;
        };
        if place == self.passed || self.lessons[place].section.is_some() {
            self.passed = self.passed.max(place + 1);
        }
    }

    fn place_of(&self, work: &WorkState) -> Option<usize> {
        let is_source = |lesson: &CourseLesson| work.source.as_ref() == Some(&lesson.path);
        if let Some(place) = self.lessons.iter().position(is_source) {
            return Some(place);
        }
        let topic = main_topic(work)?;
        let teaches_it = |lesson: &CourseLesson| lesson.section.map(Topic::Course) == Some(topic);
        self.lessons.iter().position(teaches_it)
    }
}

/// The topic of more than half of its tasks, or the one that the teacher named.
pub fn main_topic(work: &WorkState) -> Option<Topic> {
    let topics: Vec<Topic> = work
        .tasks
        .iter()
        .copied()
        .filter_map(Topic::of_task)
        .collect();
    let is_of_most = |topic: &&Topic| {
        let count = topics.iter().filter(|other| other == topic).count();
        2 * count > work.tasks.len()
    };
    let named = work.assignment.section.map(Topic::Course);
    topics.iter().find(is_of_most).copied().or(named)
}
