//! The tasks on a pupil's desk: a tab for each, and the open one.

use i18n::t;
use leptos::prelude::*;
use live::{Desk, TaskState};

use super::{
    desk_state::{DeskState, Drafts, Event},
    desk_words,
};
use crate::{
    online::{listen, send},
    tasks::{TaskView, any_pictures},
    ui::{Button, Status, aria_bool, browser, shown_if},
};

#[derive(Clone, Copy)]
struct Signals {
    state: RwSignal<DeskState>,
    /// The text in the answer box.
    typed: RwSignal<String>,
}

impl Signals {
    /// An event that comes after the tasks have left the screen is dropped.
    fn dispatch(self, event: Event) {
        let action = self.state.try_update(|state| state.update(event));
        if let Some(action) = action.flatten() {
            send(&action);
        }
    }

    fn open_task(self, number: usize) {
        self.dispatch(Event::Opened(number));
        self.show_draft();
    }

    fn show_draft(self) {
        let draft = self.state.read_untracked().draft().to_string();
        self.typed.set(draft);
    }

    /// Opening a task sets `typed` too, so following that one signal saves every change.
    fn keep_drafts(self, key: String) {
        Effect::new(move |earlier_run: Option<()>| {
            if earlier_run.is_none()
                && let Some(json) = browser::recall(&key)
                && let Ok(drafts) = serde_json::from_str::<Drafts>(&json)
            {
                self.dispatch(Event::Restored(drafts));
                self.show_draft();
            }
            self.dispatch(Event::Typed(self.typed.get()));
            let json = serde_json::to_string(self.state.read_untracked().drafts()).ok();
            browser::remember(&key, json.as_deref());
        });
    }
}

fn tab(signals: Signals, index: usize, task: &TaskState, open: usize) -> impl IntoView + use<> {
    let state = if task.is_solved {
        "right"
    } else if task.is_closed() {
        "wrong"
    } else {
        "open"
    };
    let extra = u8::from(task.is_extra);
    let name = t!(
        "desk-task",
        number = index + 1,
        state = state,
        extra = extra
    );
    let number = task.number;
    let is_open = number == open;
    view! {
        <button
            type="button"
            class=format!("button {state}")
            aria-label=name
            aria-pressed=aria_bool(is_open)
            on:click=move |_| signals.open_task(number)
        >
            {(index + 1).to_string()}
        </button>
    }
}

#[component]
pub(super) fn DeskTasks(
    /// The server's newest snapshot.
    desk: RwSignal<Desk>,
    /// That snapshot's tasks.
    tasks: Memo<Vec<TaskState>>,
    /// Where the browser keeps this pupil's drafts.
    drafts_key: String,
) -> impl IntoView {
    let state = RwSignal::new(DeskState::new(tasks.get_untracked())?);
    let typed = RwSignal::new(String::new());
    let signals = Signals { state, typed };
    signals.keep_drafts(drafts_key);
    Effect::new(move || signals.dispatch(Event::Snapshot(tasks.get())));
    Effect::new(move || {
        listen("live:unclear", move |id: String| {
            signals.dispatch(Event::Unclear(id));
        });
    });

    // The state changes at every key, which must not draw the task again.
    let task = Memo::new(move |_| state.read().task().clone());
    let prompt = Memo::new(move |_| task.read().prompt.clone());
    let marks = Signal::derive(move || task.read().marks.clone());
    let reply = Signal::derive(move || desk_words::reply(&state.read()));

    let tabs = move || {
        let open = task.read().number;
        let tasks = tasks.read();
        let tab_at = |index: usize| tab(signals, index, &tasks[index], open);
        (0..tasks.len()).map(tab_at).collect_view()
    };
    let summary = move || desk_words::summary(&desk.read().scene);
    let rulings = move || desk_words::rulings(&tasks.read());
    let class = move || {
        if task.read().is_closed() {
            "exercise sitting closed"
        } else {
            "exercise sitting"
        }
    };
    let solution = move || desk_words::solution(&task.read());
    let disputed = move || task.read().is_disputed.then(|| t!("desk-disputed"));
    let next_class = move || shown_if(state.read().next_task().is_some(), "through");
    let dispute_class = move || shown_if(state.read().may_dispute(), "through");

    let on_answer = Callback::new(move |answer: String| signals.dispatch(Event::Answered(answer)));
    let dispute = Callback::new(move |()| signals.dispatch(Event::Disputed));
    let open_next = Callback::new(move |()| {
        let next = state.read_untracked().next_task();
        if let Some(number) = next {
            signals.open_task(number);
        }
    });
    Some(view! {
        <div class="controls task-tabs">
            {tabs}
            <span class="notes">{summary}</span>
        </div>
        <p class="rulings" aria-live="polite">{rulings}</p>
        <div class=class>
            <TaskView prompt marks typed on_answer pictures=any_pictures />
            <Status reply />
            <p class="notes">{solution}{disputed}</p>
            <div class="controls">
                <div class=next_class>
                    <Button label=t!("trainer-next") on_press=open_next />
                </div>
                <div class=dispute_class>
                    <Button label=t!("desk-dispute") on_press=dispute />
                </div>
            </div>
        </div>
    })
}
