//! Jobs for the worker, as signals. An answer is seen only while its question is still being asked.

use std::cell::OnceCell;

use i18n::t;
use jobs::Job;
use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::{JsValue, closure::Closure};

use super::{Reply, Tone};

thread_local! {
    static SEND_JOB: OnceCell<Function> = const { OnceCell::new() };
}

/// Takes the function of `think.js`, which sends a job to the worker.
pub fn connect_worker(think: Function) {
    SEND_JOB.with(|cell| {
        let _ = cell.set(think);
    });
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum JobState<T> {
    /// Nothing is being asked.
    Idle,
    Working,
    /// The job ran, but found no answer within its budget.
    GaveUp,
    /// The worker did not load.
    Broken,
    Done(T),
}

impl<T> JobState<T> {
    pub(crate) fn done(self) -> Option<T> {
        match self {
            Self::Done(answer) => Some(answer),
            _ => None,
        }
    }

    /// What to tell the reader if the worker did not load.
    pub(crate) fn complaint(&self) -> Option<Reply> {
        match self {
            Self::Broken => Some(Reply::new(Tone::Wrong, t!("worker-broken"))),
            _ => None,
        }
    }
}

/// Runs whichever job `job` returns. When that changes, the earlier one is cancelled.
pub(crate) fn ask_worker<J: Job<Answer: Send + Sync + 'static>>(
    job: impl Fn() -> Option<J> + Send + Sync + 'static,
) -> Signal<JobState<J::Answer>> {
    let question = Signal::derive(move || serde_json::to_string(&job()?).ok());
    let state = ask_in_json(J::NAME, question);
    Signal::derive(move || match &*state.read() {
        JobState::Idle => JobState::Idle,
        JobState::Working => JobState::Working,
        JobState::GaveUp => JobState::GaveUp,
        JobState::Broken => JobState::Broken,
        JobState::Done(json) => match serde_json::from_str::<J::Answer>(json) {
            Ok(answer) => JobState::Done(answer),
            Err(_) => JobState::GaveUp,
        },
    })
}

/// A job that has come back.
struct Finished {
    question: String,
    /// `None` if the worker did not load.
    answer: Option<String>,
}

/// The part of [`ask_worker`] that is not generic, so that the wasm holds it once.
fn ask_in_json(name: &'static str, question: Signal<Option<String>>) -> Memo<JobState<String>> {
    let question = Memo::new(move |_| question.get());
    let finished = RwSignal::new(None::<Finished>);
    Effect::new(move || {
        let Some(question) = question.get() else {
            return;
        };
        let cancel = StoredValue::new_local(send_job(name, question, finished));
        on_cleanup(move || {
            if let Some(cancel) = cancel.try_get_value().flatten() {
                let _ = cancel.call0(&JsValue::NULL);
            }
        });
    });
    Memo::new(move |_| match (&*question.read(), &*finished.read()) {
        (None, _) => JobState::Idle,
        (Some(question), Some(job)) if job.question == *question => match &job.answer {
            Some(answer) => JobState::Done(answer.clone()),
            None => JobState::Broken,
        },
        (Some(_), _) => JobState::Working,
    })
}

/// Returns the function that cancels the job.
fn send_job(
    name: &'static str,
    question: String,
    finished: RwSignal<Option<Finished>>,
) -> Option<Function> {
    let send = SEND_JOB.with(|cell| cell.get().cloned())?;
    let json = JsValue::from(&question);
    let on_answer = Closure::once_into_js(move |answer: Option<String>| {
        // The view that asked may be gone by now.
        let _ = finished.try_set(Some(Finished { question, answer }));
    });
    let cancel = send
        .call3(&JsValue::NULL, &name.into(), &json, &on_answer)
        .ok()?;
    Some(Function::from(cancel))
}
