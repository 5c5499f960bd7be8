//! Points and marks, worked out afresh from the attempts each time.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
};

use exercises::Text;

use crate::{Attempt, Millis, Participation, Pupil, PupilId, Stage, WorkState};

/// With no right answer for this long, a pupil in a lesson is stuck.
const STUCK_AFTER: Millis = 120_000;
const SLIPS_SHOWN: usize = 3;

/// How a whole class did in one piece of work.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    pub pupils: Vec<PupilResult>,
    /// The slips that most pupils made.
    pub slips: Vec<CommonSlip>,
    /// Where each pupil is in `pupils`. A journal looks up every pupil in every work.
    places: HashMap<PupilId, usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CommonSlip {
    pub why: Text,
    /// How many made it.
    pub pupils: usize,
}

/// How many pupils solved a task, of those who tried it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Success {
    pub solved: usize,
    pub tried: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PupilResult {
    pub pupil: Pupil,
    pub participation: Participation,
    /// By the task's number.
    pub tasks: Vec<TaskResult>,
    /// `None` if nothing was handed in.
    pub points: Option<u32>,
    pub most_points: u32,
    pub mark: Option<u8>,
    pub is_late: bool,
    pub is_stuck: bool,
    pub has_dispute: bool,
    /// The others at the same computer.
    pub partners: Vec<PupilId>,
    /// How many answers a partner had given before this pupil's card was added.
    pub answers_before_joining: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TaskResult {
    NotSet,
    Untried,
    Wrong { attempts: usize },
    Right { attempts: usize },
}

impl Results {
    pub fn new(
        work: &WorkState,
        class: Vec<Pupil>,
        participations: &[Participation],
        attempts: &[Attempt],
        now: Millis,
    ) -> Self {
        let participations: HashMap<PupilId, Participation> = participations
            .iter()
            .map(|participation| (participation.pupil, *participation))
            .collect();
        let mut attempts_by_pupil: HashMap<PupilId, Vec<&Attempt>> = HashMap::new();
        for attempt in attempts {
            attempts_by_pupil
                .entry(attempt.pupil)
                .or_default()
                .push(attempt);
        }
        let mut pupils = Vec::new();
        let mut places = HashMap::new();
        let mut slips = BTreeMap::new();
        for pupil in class {
            let participation = match participations.get(&pupil.id) {
                Some(&participation) => participation,
                None => Participation::new(pupil.id),
            };
            let own: &[&Attempt] = match attempts_by_pupil.get(&participation.author()) {
                Some(own) => own,
                None => &[],
            };
            count_slips(&mut slips, own);
            let has_results = !own.is_empty()
                || participation.paper_points.is_some()
                || participation.mark.is_some();
            if has_results || !pupil.is_removed {
                places.insert(pupil.id, pupils.len());
                pupils.push(PupilResult::new(work, pupil, participation, own, now));
            }
        }
        name_partners(&mut pupils);
        let mut slips: Vec<CommonSlip> = slips.into_values().collect();
        slips.sort_by_key(|slip| Reverse(slip.pupils));
        slips.truncate(SLIPS_SHOWN);
        Self {
            pupils,
            slips,
            places,
        }
    }

    pub fn of(&self, pupil: PupilId) -> Option<&PupilResult> {
        let place = *self.places.get(&pupil)?;
        self.pupils.get(place)
    }

    /// How many pupils chose each option that has any votes, given what each desk chose.
    /// A shared desk votes for everyone at it.
    pub fn count_votes(&self, by_desk: &HashMap<PupilId, usize>) -> HashMap<usize, usize> {
        let mut counts = HashMap::new();
        for result in &self.pupils {
            if !result.pupil.is_removed
                && let Some(&option) = by_desk.get(&result.participation.author())
            {
                *counts.entry(option).or_default() += 1;
            }
        }
        counts
    }

    pub fn success(&self, task: usize) -> Success {
        let mut success = Success::default();
        for result in &self.pupils {
            match result.tasks[task] {
                TaskResult::Right { .. } => {
                    success.solved += 1;
                    success.tried += 1;
                }
                TaskResult::Wrong { .. } => success.tried += 1,
                TaskResult::NotSet | TaskResult::Untried => {}
            }
        }
        success
    }
}

fn name_partners(pupils: &mut [PupilResult]) {
    let mut desks: HashMap<PupilId, Vec<PupilId>> = HashMap::new();
    for result in pupils.iter() {
        if let Some(author) = result.participation.shares_with {
            let desk = desks.entry(author).or_insert_with(|| vec![author]);
            desk.push(result.pupil.id);
        }
    }
    for result in pupils {
        if let Some(desk) = desks.get(&result.participation.author()) {
            let others = desk.iter().filter(|&&other| other != result.pupil.id);
            result.partners = others.copied().collect();
        }
    }
}

/// Adds one pupil's slips, by their names. A slip made twice counts once.
fn count_slips<'a>(slips: &mut BTreeMap<&'a str, CommonSlip>, attempts: &[&'a Attempt]) {
    let mut counted: Vec<&str> = Vec::new();
    for &attempt in attempts {
        let Some(slip) = &attempt.slip else {
            continue;
        };
        let name = slip.name.as_str();
        if counted.contains(&name) {
            continue;
        }
        counted.push(name);
        let common = slips.entry(name).or_insert_with(|| CommonSlip {
            why: slip.why.clone(),
            pupils: 0,
        });
        common.pupils += 1;
    }
}

impl PupilResult {
    fn new(
        work: &WorkState,
        pupil: Pupil,
        participation: Participation,
        attempts: &[&Attempt],
        now: Millis,
    ) -> Self {
        let numbers = work.task_numbers(participation.author());
        let mut tasks = vec![TaskResult::NotSet; work.tasks.len()];
        for (number, result) in tasks.iter_mut().enumerate() {
            if numbers.contains(&number) {
                *result = TaskResult::new(number, attempts);
            }
        }
        let solved = tasks.iter().filter(|task| task.is_right()).count() as u32;
        let most_points = numbers.len() as u32;
        // An answer to a dropped task hands nothing in.
        let mut counted = attempts.to_vec();
        counted.retain(|attempt| numbers.contains(&attempt.task));
        let added_at = participation.shares_with.and(participation.joined);
        let points = match participation.paper_points {
            Some(points) => Some(points.min(most_points)),
            None if counted.is_empty() => None,
            None => Some(solved),
        };
        let proposed_mark = percent(points, most_points).map(|share| work.thresholds.mark(share));
        Self {
            pupil,
            participation,
            tasks,
            points,
            most_points,
            mark: participation.mark.or(proposed_mark),
            is_late: counted.iter().any(|attempt| {
                // A partner's answer becomes this pupil's only when the card is added.
                let handed_in = attempt.at.max(added_at.unwrap_or(attempt.at));
                participation.is_late_at(work, handed_in)
            }),
            is_stuck: solved < most_points && is_stuck(work, &participation, attempts, now),
            has_dispute: attempts
                .iter()
                .any(|attempt| attempt.awaits_ruling(attempts)),
            partners: Vec::new(),
            answers_before_joining: counted
                .iter()
                .filter(|attempt| added_at.is_some_and(|moment| attempt.at < moment))
                .count(),
        }
    }

    pub fn percent(&self) -> Option<u32> {
        percent(self.points, self.most_points)
    }

    /// On paper it is not known which tasks were missed,
    /// so anything short of full points means all.
    pub fn missed(&self) -> Vec<usize> {
        let mut missed = Vec::new();
        if self.points == Some(self.most_points) {
            return missed;
        }
        for (number, task) in self.tasks.iter().enumerate() {
            if matches!(task, TaskResult::Untried | TaskResult::Wrong { .. }) {
                missed.push(number);
            }
        }
        missed
    }
}

fn percent(points: Option<u32>, most_points: u32) -> Option<u32> {
    (100 * points?).checked_div(most_points)
}

fn is_stuck(
    work: &WorkState,
    participation: &Participation,
    attempts: &[&Attempt],
    now: Millis,
) -> bool {
    let is_solving =
        work.is_running_lesson() && !work.is_paused && *work.current_stage() == Stage::Tasks;
    let Some(joined) = participation.joined else {
        return false;
    };
    let mut last_progress = joined.max(work.stage_began);
    for attempt in attempts {
        if attempt.earns_a_point() {
            last_progress = last_progress.max(attempt.at);
        }
    }
    is_solving && now - last_progress >= STUCK_AFTER
}

impl TaskResult {
    fn new(number: usize, all_attempts: &[&Attempt]) -> Self {
        let mut own = all_attempts.iter().filter(|attempt| attempt.task == number);
        let attempts = own.clone().count();
        if attempts == 0 {
            Self::Untried
        } else if own.any(|attempt| attempt.earns_a_point()) {
            Self::Right { attempts }
        } else {
            Self::Wrong { attempts }
        }
    }

    fn is_right(self) -> bool {
        matches!(self, Self::Right { .. })
    }
}
