//! Points and marks, worked out afresh from the attempts each time.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, HashMap},
};

use exercises::Text;

use crate::{Attempt, Millis, Participation, Pupil, PupilId, Stage, WorkKind, WorkState};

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
    pub made_by: Vec<PupilId>,
    /// The numbers of the tasks in which it was made.
    pub tasks: BTreeSet<usize>,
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
    /// What each task is worth, by its number.
    worth: Vec<u8>,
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
    Wrong {
        attempts: usize,
    },
    Right {
        attempts: usize,
    },
    /// The teacher gave these points, which may be none or all.
    Scored {
        points: u8,
    },
    /// A written answer that the teacher has yet to read.
    Unmarked,
}

impl Results {
    pub fn new(
        work: &WorkState,
        class: Vec<Pupil>,
        participations: &[Participation],
        attempts: &[Attempt],
        now: Millis,
    ) -> Self {
        let participations: HashMap<PupilId, &Participation> = participations
            .iter()
            .map(|participation| (participation.pupil, participation))
            .collect();
        let mut attempts_by_pupil: HashMap<PupilId, Vec<&Attempt>> = HashMap::new();
        for attempt in attempts {
            let own = attempts_by_pupil.entry(attempt.pupil).or_default();
            if work.kind() == WorkKind::Test {
                // In a test, a new answer takes the place of the last.
                own.retain(|earlier| earlier.task != attempt.task);
            }
            own.push(attempt);
        }
        let mut pupils = Vec::new();
        let mut places = HashMap::new();
        let mut slips = BTreeMap::new();
        for pupil in class {
            if !work.assignment.is_set_to(pupil.id) {
                continue;
            }
            let participation = match participations.get(&pupil.id) {
                Some(&participation) => participation.clone(),
                None => Participation::new(pupil.id),
            };
            let own: &[&Attempt] = match attempts_by_pupil.get(&participation.author()) {
                Some(own) => own,
                None => &[],
            };
            count_slips(&mut slips, pupil.id, own);
            let has_results = !own.is_empty() || participation.is_marked_by_hand();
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

    /// Those who have not been removed from the class.
    pub fn listed(&self) -> impl Iterator<Item = &PupilResult> {
        self.pupils.iter().filter(|result| !result.pupil.is_removed)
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
                TaskResult::NotSet | TaskResult::Untried | TaskResult::Unmarked => {}
                _ if result.has_solved(task) => {
                    success.solved += 1;
                    success.tried += 1;
                }
                _ => success.tried += 1,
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
fn count_slips<'a>(
    slips: &mut BTreeMap<&'a str, CommonSlip>,
    pupil: PupilId,
    attempts: &[&'a Attempt],
) {
    for &attempt in attempts {
        let Some(slip) = &attempt.slip else {
            continue;
        };
        let common = slips.entry(&slip.name).or_insert_with(|| CommonSlip {
            why: slip.why.clone(),
            pupils: 0,
            made_by: Vec::new(),
            tasks: BTreeSet::new(),
        });
        common.tasks.insert(attempt.task);
        if common.made_by.last() != Some(&pupil) {
            common.made_by.push(pupil);
            common.pupils += 1;
        }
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
        let mut earned = 0;
        for &number in &numbers {
            let spec = work.tasks[number];
            tasks[number] = match participation.given_points(number) {
                Some(points) => TaskResult::Scored { points },
                None => TaskResult::new(number, spec.is_written(), attempts),
            };
            earned += u32::from(tasks[number].points(spec.points));
        }
        let most_points = work.most_points(participation.author());
        let is_scored = tasks
            .iter()
            .any(|task| matches!(task, TaskResult::Scored { .. }));
        // An answer to a dropped task hands nothing in.
        let mut counted = attempts.to_vec();
        counted.retain(|attempt| numbers.contains(&attempt.task));
        let added_at = participation.shares_with.and(participation.joined);
        let has_handed_in = !counted.is_empty() || is_scored || participation.started.is_some();
        let points = match participation.paper_points {
            Some(points) => Some(points.min(most_points)),
            None if !has_handed_in || participation.is_writing_test(work, now) => None,
            None => Some(earned),
        };
        let came_late = |attempt: &&Attempt| {
            // A partner's answer becomes this pupil's only when the card is added.
            let handed_in = attempt.at.max(added_at.unwrap_or(attempt.at));
            participation.is_late_at(work, handed_in)
        };
        let proposed_mark = if tasks.contains(&TaskResult::Unmarked) {
            None
        } else {
            percent(points, most_points).map(|share| work.thresholds.mark(share))
        };
        Self {
            pupil,
            tasks,
            worth: work.tasks.iter().map(|spec| spec.points).collect(),
            points,
            most_points,
            mark: participation.mark.or(proposed_mark),
            // A test takes no late answers.
            is_late: work.kind() != WorkKind::Test && counted.iter().any(came_late),
            is_stuck: earned < most_points && is_stuck(work, &participation, attempts, now),
            has_dispute: attempts
                .iter()
                .any(|attempt| attempt.awaits_ruling(attempts)),
            partners: Vec::new(),
            answers_before_joining: counted
                .iter()
                .filter(|attempt| added_at.is_some_and(|moment| attempt.at < moment))
                .count(),
            participation,
        }
    }

    pub fn points_for(&self, task: usize) -> u8 {
        self.tasks[task].points(self.worth[task])
    }

    pub fn has_solved(&self, task: usize) -> bool {
        self.points_for(task) >= self.worth[task]
    }

    /// Whether a written answer waits for the teacher.
    pub fn awaits_marking(&self) -> bool {
        self.tasks.contains(&TaskResult::Unmarked)
    }

    pub fn percent(&self) -> Option<u32> {
        percent(self.points, self.most_points)
    }

    /// A bare total does not say which tasks were missed,
    /// so anything short of full points means all.
    pub fn missed(&self) -> Vec<usize> {
        let mut missed = Vec::new();
        if self.points == Some(self.most_points) {
            return missed;
        }
        for (number, task) in self.tasks.iter().enumerate() {
            if !matches!(task, TaskResult::NotSet | TaskResult::Unmarked)
                && !self.has_solved(number)
            {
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
    fn new(number: usize, is_written: bool, all_attempts: &[&Attempt]) -> Self {
        let mut own = all_attempts.iter().filter(|attempt| attempt.task == number);
        let attempts = own.clone().count();
        if attempts == 0 {
            Self::Untried
        } else if is_written {
            Self::Unmarked
        } else if own.any(|attempt| attempt.earns_a_point()) {
            Self::Right { attempts }
        } else {
            Self::Wrong { attempts }
        }
    }

    fn points(self, worth: u8) -> u8 {
        match self {
            Self::Right { .. } => worth,
            Self::Scored { points } => points.min(worth),
            _ => 0,
        }
    }
}
