//! Questions to the worker as signals: an answer is only ever seen beside the question that is being asked now.

use std::cell::OnceCell;

use i18n::t;
use jobs::Job;
use js_sys::Function;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

use super::{Reply, Tone};

thread_local! {
    static THINK: OnceCell<Function> = const { OnceCell::new() };
}

/// Takes the function of `think.js`.
pub fn connect_worker(think: Function) {
    THINK.with(|cell| drop(cell.set(think)));
}

#[derive(Clone, PartialEq)]
pub(crate) enum Thought<T> {
    Unasked,
    Working,
    /// The job ran, but found no answer within its budget.
    GaveUp,
    Broken,
    Done(T),
}

impl<T> Thought<T> {
    pub(crate) fn done(self) -> Option<T> {
        if let Self::Done(answer) = self {
            Some(answer)
        } else {
            None
        }
    }

    /// What to tell the reader if the worker did not load.
    pub(crate) fn complaint(&self) -> Option<Reply> {
        matches!(self, Self::Broken).then(|| Reply::new(Tone::Wrong, t!("worker-broken")))
    }
}

pub(crate) fn ponder<J: Job<Answer: Send + Sync + 'static>>(
    job: impl Fn() -> Option<J> + Send + Sync + 'static,
) -> Signal<Thought<J::Answer>> {
    let text = ponder_text(
        J::NAME,
        Signal::derive(move || serde_json::to_string(&job()?).ok()),
    );
    Signal::derive(move || match &*text.read() {
        Thought::Done(json) => serde_json::from_str(json).map_or(Thought::GaveUp, Thought::Done),
        Thought::Unasked => Thought::Unasked,
        Thought::Working => Thought::Working,
        _ => Thought::Broken,
    })
}

fn ponder_text(name: &'static str, question: Signal<Option<String>>) -> Memo<Thought<String>> {
    let question = Memo::new(move |_| question.get());
    let answered = RwSignal::new(None::<(String, Option<String>)>);
    Effect::new(move || {
        let Some(asked) = question.get() else { return };
        let text = JsValue::from(&asked);
        let reply = Closure::once_into_js(move |answer: Option<String>| {
            drop(answered.try_set(Some((asked, answer))))
        });
        let cancel = THINK.with(|think| {
            think
                .get()?
                .call3(&JsValue::NULL, &name.into(), &text, &reply)
                .ok()
        });
        let cancel = StoredValue::new_local(cancel.map(Function::from));
        on_cleanup(move || {
            drop(
                cancel
                    .try_get_value()
                    .flatten()
                    .map(|cancel| cancel.call0(&JsValue::NULL)),
            )
        });
    });
    Memo::new(move |_| match (&*question.read(), &*answered.read()) {
        (None, _) => Thought::Unasked,
        (Some(asked), Some((about, answer))) if asked == about => {
            answer.clone().map_or(Thought::Broken, Thought::Done)
        }
        _ => Thought::Working,
    })
}
