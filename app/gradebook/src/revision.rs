//! The tasks of a short homework that goes over a weak spot again.

use std::cmp::Reverse;

use exercises::Skill;
use live::{PupilId, TaskResult};

use crate::{Column, Gradebook, Practice, Topic};

const TASKS_ON_A_SKILL: usize = 3;
const TASKS_ON_A_TOPIC: usize = 5;

/// A kind of task from the bank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drill {
    pub skill: Skill,
    pub level: u8,
}

struct Met {
    drill: Drill,
    /// How many times the pupils in question failed at it.
    failures: u32,
}

impl Drill {
    pub fn repeated(self) -> Vec<Self> {
        vec![self; TASKS_ON_A_SKILL]
    }

    /// What the class has met of a topic, beginning with what these pupils failed at most.
    /// If it has met nothing from the bank, the topic's first skills.
    pub fn on_topic(
        topic: Topic,
        gradebook: &Gradebook,
        practice: &[Practice],
        pupils: &[PupilId],
    ) -> Vec<Self> {
        let mut met = met_in_works(gradebook, pupils);
        for done in practice.iter().filter(|done| pupils.contains(&done.pupil)) {
            let failures = done.tried.saturating_sub(done.solved);
            note(&mut met, Self::easiest(done.skill), failures);
        }
        met.retain(|met| Topic::of_skill(met.drill.skill) == topic);
        met.sort_by_key(|met| Reverse(met.failures));
        let mut drills: Vec<Self> = met.iter().map(|met| met.drill).collect();
        if drills.is_empty() {
            drills.extend(topic.skills().map(Self::easiest));
        }
        let count = TASKS_ON_A_TOPIC.min(drills.len() * TASKS_ON_A_SKILL);
        drills.into_iter().cycle().take(count).collect()
    }

    fn easiest(skill: Skill) -> Self {
        Self { skill, level: 1 }
    }
}

fn met_in_works(gradebook: &Gradebook, pupils: &[PupilId]) -> Vec<Met> {
    let mut met = Vec::new();
    for marked in gradebook.columns.iter().flat_map(Column::works) {
        for (task, spec) in marked.work.state.tasks.iter().enumerate() {
            let (Some(skill), Some(level)) = (spec.skill(), spec.level()) else {
                continue;
            };
            let mut failures = 0;
            for result in pupils.iter().filter_map(|&pupil| marked.results.of(pupil)) {
                let is_judged = matches!(
                    result.tasks[task],
                    TaskResult::Wrong { .. } | TaskResult::Scored { .. }
                );
                failures += u32::from(is_judged && !result.has_solved(task));
            }
            note(&mut met, Drill { skill, level }, failures);
        }
    }
    met
}

fn note(met: &mut Vec<Met>, drill: Drill, failures: u32) {
    match met.iter_mut().find(|known| known.drill == drill) {
        Some(known) => known.failures += failures,
        None => met.push(Met { drill, failures }),
    }
}
