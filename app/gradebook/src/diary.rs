//! A school year as one pupil may see it: what is due, his marks, and what to practise.

use std::cmp::Reverse;

use exercises::Skill;
use live::{Millis, PupilId, WorkId};

use crate::{Gradebook, Mean, OwnStatus, OwnWork, Period, Practice, Share, Topic, TopicMap};

/// After this long, a late homework is found only among the marks.
const LATE_WORK_IS_DUE_FOR: Millis = 21 * 24 * 3_600_000;

pub struct Diary {
    pupil: PupilId,
    /// In the order of their dates.
    pub works: Vec<OwnWork>,
    practice: Vec<Practice>,
    topics: TopicMap,
}

/// The order in which works are due.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// The newest first, as an older one may just have been left open.
    Lesson(Reverse<WorkId>),
    RunningTest,
    By(Millis),
    Late(Reverse<Millis>),
    From(Millis),
    Paper,
}

fn urgency(own: &OwnWork, now: Millis) -> Option<Urgency> {
    let is_make_up = own.work().state.assignment.makes_up_for.is_some();
    match own.status {
        OwnStatus::RunningLesson => Some(Urgency::Lesson(Reverse(own.work().id))),
        OwnStatus::RunningTest { .. } => Some(Urgency::RunningTest),
        OwnStatus::OpenTest { closes } => Some(Urgency::By(closes)),
        OwnStatus::Homework { deadline } => Some(Urgency::By(deadline)),
        OwnStatus::LateHomework { deadline } => {
            (now - deadline < LATE_WORK_IS_DUE_FOR).then_some(Urgency::Late(Reverse(deadline)))
        }
        OwnStatus::ComingTest { opens } => Some(Urgency::From(opens)),
        OwnStatus::Paper => is_make_up.then_some(Urgency::Paper),
        OwnStatus::Past => None,
    }
}

fn gradebook_of<'a>(works: impl Iterator<Item = &'a OwnWork>) -> Gradebook {
    Gradebook::new(Vec::new(), works.map(|own| own.marked.clone()).collect())
}

impl Diary {
    pub fn new(pupil: PupilId, works: Vec<OwnWork>, practice: Vec<Practice>) -> Self {
        let with_verdicts = gradebook_of(works.iter().filter(|own| own.shows_verdicts));
        Self {
            pupil,
            topics: TopicMap::new(&with_verdicts, &practice),
            works,
            practice,
        }
    }

    pub fn work(&self, id: WorkId) -> Option<&OwnWork> {
        self.works.iter().find(|own| own.work().id == id)
    }

    /// The most urgent first.
    pub fn due(&self, now: Millis) -> Vec<&OwnWork> {
        let is_due = |own: &&OwnWork| urgency(own, now).is_some();
        let mut due: Vec<&OwnWork> = self.works.iter().filter(is_due).collect();
        due.sort_by_key(|own| urgency(own, now));
        due
    }

    /// What he has done or should have, the newest first.
    pub fn past(&self, period: Period) -> Vec<&OwnWork> {
        let is_past = |own: &&OwnWork| {
            matches!(own.status, OwnStatus::Past | OwnStatus::LateHomework { .. })
                && period.contains(own.work().created)
        };
        self.works.iter().rev().filter(is_past).collect()
    }

    /// Of the marks that he may see.
    pub fn mean(&self, period: Period) -> Mean {
        let counts = |own: &&OwnWork| own.shows_mark && period.contains(own.work().created);
        gradebook_of(self.works.iter().filter(counts)).mean(self.pupil)
    }

    /// Those that he has yet to write or to finish.
    pub fn unfinished(&self) -> impl Iterator<Item = &OwnWork> {
        let works = self.works.iter();
        works.filter(|own| own.status != OwnStatus::Past)
    }

    pub fn is_writing_a_test(&self) -> bool {
        let mut works = self.works.iter();
        works.any(|own| matches!(own.status, OwnStatus::RunningTest { .. }))
    }

    pub fn topic_share(&self, topic: Topic) -> Share {
        self.topics.share(self.pupil, topic)
    }

    pub fn skill_share(&self, skill: Skill) -> Share {
        let mut share = Share::default();
        for own in &self.works {
            for (number, spec) in own.work().state.tasks.iter().enumerate() {
                if spec.skill() == Some(skill)
                    && let Some(points) = own.points_for(number)
                {
                    share.add(points.into(), spec.points.into());
                }
            }
        }
        for done in self.practice.iter().filter(|done| done.skill == skill) {
            share.add(done.solved, done.tried);
        }
        share
    }

    /// The weakest first.
    pub fn weak_topics(&self) -> Vec<Topic> {
        let mut topics = Topic::all();
        topics.retain(|&topic| self.topic_share(topic).is_weak());
        topics.sort_by_key(|&topic| self.topic_share(topic).percent());
        topics
    }

    /// Those with the most points missed first.
    pub fn weak_skills(&self) -> Vec<Skill> {
        let is_weak = |&skill: &Skill| self.skill_share(skill).is_weak();
        let mut skills: Vec<Skill> = Skill::all().filter(is_weak).collect();
        skills.sort_by_cached_key(|&skill| {
            let share = self.skill_share(skill);
            Reverse(share.possible - share.earned)
        });
        skills
    }

    /// A topic's skills, with those that he does worst or has not met first.
    pub fn skills_to_practise(&self, topic: Topic) -> Vec<Skill> {
        let mut skills: Vec<Skill> = topic.skills().collect();
        skills.sort_by_cached_key(|&skill| {
            let share = self.skill_share(skill);
            (!share.is_weak(), share.percent())
        });
        skills
    }

    /// That of the latest work, leaving out revision.
    pub fn current_topic(&self) -> Option<Topic> {
        let mut states = self.works.iter().rev().map(|own| &own.work().state);
        states.find_map(|state| {
            if state.mistakes_of.is_some() || state.assignment.audience.is_some() {
                return None;
            }
            let of_tasks = state.tasks.iter().find_map(|&spec| Topic::of_task(spec));
            of_tasks.or(state.assignment.section.map(Topic::Course))
        })
    }
}
