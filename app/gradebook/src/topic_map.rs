//! How well each pupil does in each topic.

use std::collections::{BTreeSet, HashMap};

use exercises::Skill;
use live::{PupilId, PupilResult, TaskResult, WorkState};

use crate::{Gradebook, Topic};

/// What a pupil has practised of one skill, outside any set work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Practice {
    pub pupil: PupilId,
    pub skill: Skill,
    pub tried: u32,
    pub solved: u32,
}

/// Points earned out of those that could be. A task of practice is worth one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Share {
    pub earned: u32,
    pub possible: u32,
}

impl Share {
    pub fn percent(self) -> Option<u32> {
        (100 * self.earned).checked_div(self.possible)
    }

    /// Less than half.
    pub fn is_weak(self) -> bool {
        2 * self.earned < self.possible
    }

    pub(crate) fn add(&mut self, earned: u32, possible: u32) {
        self.earned += earned;
        self.possible += possible;
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WeakTopic {
    pub topic: Topic,
    /// How many pupils are weak in it.
    pub pupils: usize,
}

#[derive(Clone, Debug, Default)]
pub struct TopicMap {
    /// Those that anybody has met.
    pub topics: BTreeSet<Topic>,
    shares: HashMap<(PupilId, Topic), Share>,
}

impl TopicMap {
    pub fn new(gradebook: &Gradebook, practice: &[Practice]) -> Self {
        let mut map = Self::default();
        for marked in gradebook.columns.iter().flat_map(|column| column.works()) {
            for result in &marked.results.pupils {
                map.add_result(&marked.work.state, result);
            }
        }
        for done in practice {
            let topic = Topic::of_skill(done.skill);
            map.share_mut(done.pupil, topic)
                .add(done.solved, done.tried);
        }
        map
    }

    pub fn share(&self, pupil: PupilId, topic: Topic) -> Share {
        self.shares
            .get(&(pupil, topic))
            .copied()
            .unwrap_or_default()
    }

    /// Of those who are still in the class.
    pub fn class_share(&self, gradebook: &Gradebook, topic: Topic) -> Share {
        let mut total = Share::default();
        for pupil in gradebook.present_pupils() {
            let share = self.share(pupil.id, topic);
            total.add(share.earned, share.possible);
        }
        total
    }

    /// Of the topics in which somebody is weak, the one where the class does worst.
    pub fn weakest(&self, gradebook: &Gradebook) -> Option<WeakTopic> {
        let mut weak_topics = Vec::new();
        for &topic in &self.topics {
            let present = gradebook.present_pupils();
            let weak = present.filter(|pupil| self.share(pupil.id, topic).is_weak());
            let pupils = weak.count();
            if pupils > 0 {
                weak_topics.push(WeakTopic { topic, pupils });
            }
        }
        let weak_topics = weak_topics.into_iter();
        weak_topics.min_by_key(|weak| self.class_share(gradebook, weak.topic).percent())
    }

    /// A task that was not tried says nothing of the topic.
    fn add_result(&mut self, work: &WorkState, result: &PupilResult) {
        for (number, &spec) in work.tasks.iter().enumerate() {
            let is_marked = matches!(
                result.tasks[number],
                TaskResult::Right { .. } | TaskResult::Wrong { .. } | TaskResult::Scored { .. }
            );
            if is_marked && let Some(topic) = Topic::of_task(spec) {
                let earned = result.points_for(number);
                let share = self.share_mut(result.pupil.id, topic);
                share.add(earned.into(), spec.points.into());
            }
        }
    }

    fn share_mut(&mut self, pupil: PupilId, topic: Topic) -> &mut Share {
        self.topics.insert(topic);
        self.shares.entry((pupil, topic)).or_default()
    }
}
