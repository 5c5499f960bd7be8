//! The slow questions that pages put to the worker. A page links only their types; the worker links [`answer`].

mod dots_jobs;
mod nardy_jobs;
mod race_jobs;
mod search_job;
mod sheet_job;

pub use dots_jobs::{DotsAnalysis, DotsJudge, DotsMove, DotsReview};
pub use nardy_jobs::{CountTask, NardyBot, NardyReview, ReadMatch};
pub use race_jobs::{MeasureRace, NewTask, RaceReport, RuleContest};
use serde::{Serialize, de::DeserializeOwned};
pub use sheet_job::SheetVariant;

pub trait Job: Serialize + DeserializeOwned {
    const NAME: &str;
    type Answer: Serialize + DeserializeOwned;

    /// A browser fetches the weights only for a job that says so.
    fn needs_network(&self) -> bool {
        false
    }

    /// `None` if the question is malformed or its budget ran out.
    fn run(self) -> Option<Self::Answer>;
}

/// A job behind its JSON.
struct Entry {
    name: &'static str,
    answer: fn(&str) -> Option<String>,
    needs_network: fn(&str) -> bool,
}

const fn entry<J: Job>() -> Entry {
    Entry {
        name: J::NAME,
        answer: |question| {
            serde_json::to_string(&serde_json::from_str::<J>(question).ok()?.run()?).ok()
        },
        needs_network: |question| {
            serde_json::from_str::<J>(question).is_ok_and(|job| job.needs_network())
        },
    }
}

const JOBS: &[Entry] = &[
    entry::<DotsMove>(),
    entry::<DotsJudge>(),
    entry::<DotsReview>(),
    entry::<DotsAnalysis>(),
    entry::<NardyBot>(),
    entry::<NardyReview>(),
    entry::<ReadMatch>(),
    entry::<CountTask>(),
    entry::<MeasureRace>(),
    entry::<RuleContest>(),
    entry::<NewTask>(),
    entry::<SheetVariant>(),
    entry::<search_job::Search>(),
];

/// Runs the job called `name`; its question and its answer are JSON.
pub fn answer(name: &str, question: &str) -> Option<String> {
    (JOBS.iter().find(|job| job.name == name)?.answer)(question)
}

pub fn needs_network(name: &str, question: &str) -> bool {
    JOBS.iter()
        .any(|job| job.name == name && (job.needs_network)(question))
}
