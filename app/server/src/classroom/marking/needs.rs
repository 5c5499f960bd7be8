//! Who needs a revision, and of which tasks.

use drafts::{BankTask, DraftTask, Source};
use gradebook::{Drill, Gradebook, LostPoints, Practice, Share, Topic, TopicMap};
use i18n::{message, t};
use live::{PupilId, WorkId};
use pages::cabinet::{
    mistakes::{RevisionQuery, RevisionSubject},
    task_title,
};
use store::Db;

use super::mistakes::{all_works, class_mistakes, draft_task};
use crate::{
    forms::parsed,
    refusal::{Outcome, Refusal},
};

/// So much of a work's title leaves a revision's within the longest.
const QUOTED_LETTERS: usize = 70;
pub(super) const OUT_OF_DATE: Refusal =
    Refusal::new(Refusal::MISSING.status, message!("revision-gone"));

/// What a query asks to revise.
pub(super) struct Needs {
    pub(super) subject: RevisionSubject,
    /// What the title names.
    pub(super) about: String,
    pub(super) pupils: Vec<PupilId>,
    pub(super) tasks: Vec<DraftTask>,
    pub(super) withholds_keys: bool,
}

/// With no topic named, it takes the weakest. `None` if there is none to take.
pub(super) fn needs_in_topic(
    gradebook: &Gradebook,
    practice: &[Practice],
    name: &str,
    one_pupil: Option<PupilId>,
) -> Outcome<Option<Needs>> {
    let map = TopicMap::new(gradebook, practice);
    let mut pupils = match one_pupil {
        Some(pupil) => vec![pupil],
        None => gradebook.present_pupils().map(|pupil| pupil.id).collect(),
    };
    let topic = if name.is_empty() {
        weakest_topic(&map, &pupils)
    } else {
        Some(Topic::named(name).ok_or(Refusal::MISSING)?)
    };
    let Some(topic) = topic else {
        return Ok(None);
    };
    if one_pupil.is_none() {
        pupils.retain(|&pupil| map.share(pupil, topic).is_weak());
    }
    Ok(Some(Needs {
        subject: RevisionSubject::Topic,
        about: topic.title(),
        tasks: from_the_bank(Drill::on_topic(topic, gradebook, practice, &pupils)),
        pupils,
        withholds_keys: false,
    }))
}

fn weakest_topic(map: &TopicMap, pupils: &[PupilId]) -> Option<Topic> {
    let percent = |topic: Topic| {
        let mut sum = Share::default();
        for &pupil in pupils {
            let share = map.share(pupil, topic);
            sum.earned += share.earned;
            sum.possible += share.possible;
        }
        sum.percent()
    };
    let met = map.topics.iter().copied();
    met.filter(|&topic| percent(topic).is_some())
        .min_by_key(|&topic| percent(topic))
}

/// For a mistake that was made in a work's task, or else for the points lost on that task.
pub(super) fn needs_in_task(
    db: &Db,
    gradebook: &Gradebook,
    query: &RevisionQuery,
) -> Outcome<Needs> {
    let work: WorkId = parsed(&query.rabota)?;
    let task: usize = parsed(&query.zadacha)?;
    let marked = all_works(gradebook).find(|marked| marked.work.id == work);
    let marked = marked.ok_or(OUT_OF_DATE)?;
    let lost = LostPoints::in_task(marked, task).ok_or(OUT_OF_DATE)?;
    let spec = lost.spec;
    let mut needs = Needs {
        subject: RevisionSubject::Task {
            work_title: marked.work.title.clone(),
            number: task,
        },
        about: task_title(spec),
        pupils: lost.pupils,
        tasks: Vec::new(),
        withholds_keys: false,
    };
    if let (Some(skill), Some(level)) = (spec.skill(), spec.level()) {
        needs.tasks = from_the_bank(Drill { skill, level }.repeated());
    } else {
        let title: String = marked.work.title.chars().take(QUOTED_LETTERS).collect();
        needs.about = t!("mistakes-place", title = title, number = task + 1);
        needs.tasks = vec![draft_task(db, &marked.work, task)?];
        needs.withholds_keys = marked.work.state.assignment.withholds_keys;
    }
    if !query.oshibka.is_empty() {
        let mistakes = class_mistakes(db, gradebook)?;
        let mistake = mistakes.like(work, task, spec, &query.oshibka);
        let mistake = mistake.ok_or(OUT_OF_DATE)?;
        needs.subject = RevisionSubject::Mistake(mistake.example.slip.why.clone());
        needs.pupils = mistake.pupils.clone();
    }
    Ok(needs)
}

/// The seeds only choose the samples that the teacher is shown.
fn from_the_bank(drills: Vec<Drill>) -> Vec<DraftTask> {
    let mut tasks = Vec::new();
    for (seed, Drill { skill, level }) in (1..).zip(drills) {
        let source = Source::Bank(BankTask {
            skill,
            level,
            seed,
            has_own_numbers: true,
        });
        tasks.push(DraftTask { points: 1, source });
    }
    tasks
}
