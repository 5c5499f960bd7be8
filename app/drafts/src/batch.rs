//! Sheets are made a batch at a time, so that no request is long however many are asked for.

use std::ops::Range;

use live::TaskSpec;

/// What one request may spend, counted in tasks of the school course.
const BUDGET: usize = 240;
const COST_OF_A_GAME_TASK: usize = 4;
const COST_OF_A_SLOW_TASK: usize = 30;

#[derive(Debug, Default, PartialEq)]
pub struct Batch {
    pub portions: Vec<Portion>,
    /// Where the next batch starts, unless this is the last.
    pub next: Option<usize>,
}

/// A sheet, or as much of it as there is time for.
#[derive(Debug, PartialEq)]
pub struct Portion {
    /// From 0.
    pub sheet: usize,
    pub places: Range<usize>,
}

impl Batch {
    /// `start` counts the tasks of all the sheets in a row. Only a slow task may cut a sheet.
    pub fn new(tasks: &[TaskSpec], sheets: usize, start: usize) -> Self {
        let mut batch = Self::default();
        let mut spent = 0;
        for index in start..sheets * tasks.len() {
            let place = index % tasks.len();
            let cost = cost(tasks[place]);
            if spent >= BUDGET && (place == 0 || cost == COST_OF_A_SLOW_TASK) {
                batch.next = Some(index);
                break;
            }
            spent += cost;
            batch.add(index / tasks.len(), place);
        }
        batch
    }

    fn add(&mut self, sheet: usize, place: usize) {
        match self.portions.last_mut() {
            Some(last) if last.sheet == sheet => last.places.end = place + 1,
            _ => self.portions.push(Portion {
                sheet,
                places: place..place + 1,
            }),
        }
    }
}

fn cost(task: TaskSpec) -> usize {
    match task.skill() {
        Some(skill) if skill.is_slow() => COST_OF_A_SLOW_TASK,
        Some(skill) if !skill.has_course_words() => COST_OF_A_GAME_TASK,
        _ => 1,
    }
}
