//! The tasks on a pupil's desk: a tab for each, and the open one.

use exercises::Kind;
use i18n::t;
use leptos::prelude::*;
use live::{Desk, Scene, TaskState};

use super::{
    desk_state::{DeskState, Drafts, Event},
    desk_words,
    written_answer::written_answer,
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
    is_test: bool,
}

impl Signals {
    /// An event that comes after the tasks have left the screen is dropped.
    fn dispatch(self, event: Event) {
        let actions = self.state.try_update(|state| state.update(event));
        for action in actions.unwrap_or_default() {
            send(&action);
        }
    }

    fn open_task(self, number: usize) {
        if self.is_test {
            self.dispatch(Event::SaveAll);
        }
        self.dispatch(Event::Opened(number));
        self.show_draft();
    }

    /// Another tab may have saved a new answer to the open task.
    fn receive(self, tasks: Vec<TaskState>) {
        let before = self.state.read_untracked().draft().to_string();
        self.dispatch(Event::Snapshot(tasks));
        if self.state.read_untracked().draft() != before {
            self.show_draft();
        }
    }

    /// A choice is made and sent in one event, before any effect has kept it as a draft.
    fn answer(self, answer: String) {
        if self.state.read_untracked().task().prompt.kind == Kind::Choice {
            self.typed.set(answer.clone());
        }
        self.dispatch(Event::Typed(self.typed.get_untracked()));
        self.dispatch(Event::Answered(answer));
    }

    fn show_draft(self) {
        let draft = self.state.read_untracked().draft().to_string();
        self.typed.set(draft);
    }

    /// Opening a task sets `typed` too, and only a snapshot changes the drafts without it.
    fn keep_drafts(self, key: String, tasks: Memo<Vec<TaskState>>) {
        Effect::new(move |earlier_run: Option<()>| {
            tasks.track();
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

#[derive(Clone, PartialEq)]
struct TabLook {
    /// From 1.
    place: usize,
    number: usize,
    /// Its class, and its variant of a message.
    state: &'static str,
    is_extra: bool,
    is_revisable: bool,
    is_open: bool,
}

fn tab_state(desk: &DeskState, task: &TaskState) -> &'static str {
    if task.is_solved {
        "right"
    } else if task.is_closed() && (!task.is_revisable || task.points == Some(0)) {
        "wrong"
    } else if task.number != desk.task().number && desk.unsaved_text(task).is_some() {
        "unsaved"
    } else if task.saved.is_some() {
        "saved"
    } else {
        "open"
    }
}

fn tab_looks(desk: &DeskState) -> Vec<TabLook> {
    let look = |(index, task): (usize, &TaskState)| TabLook {
        place: index + 1,
        number: task.number,
        state: tab_state(desk, task),
        is_extra: task.is_extra,
        is_revisable: task.is_revisable,
        is_open: task.number == desk.task().number,
    };
    desk.tasks().iter().enumerate().map(look).collect()
}

fn tab(signals: Signals, look: TabLook) -> impl IntoView {
    let TabLook {
        place,
        number,
        state,
        ..
    } = look;
    let name = if look.is_revisable {
        t!("desk-revisable-task", number = place, state = state)
    } else {
        let extra = u8::from(look.is_extra);
        t!("desk-task", number = place, state = state, extra = extra)
    };
    view! {
        <button
            type="button"
            class=format!("button {state}")
            aria-label=name
            aria-pressed=aria_bool(look.is_open)
            on:click=move |_| signals.open_task(number)
        >
            {place.to_string()}
        </button>
    }
}

fn card_class(task: &TaskState) -> &'static str {
    if task.is_closed() {
        "exercise sitting closed"
    } else {
        "exercise sitting"
    }
}

fn listen_to_scripts(signals: Signals) {
    listen("live:unclear", move |id: String| {
        signals.dispatch(Event::Unclear(id));
    });
    listen("desk:save", move |(): ()| signals.dispatch(Event::SaveAll));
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
    let typed = RwSignal::new(state.read_untracked().draft().to_string());
    let is_test = matches!(
        desk.read_untracked().scene,
        Scene::Tasks { is_test: true, .. }
    );
    let signals = Signals {
        state,
        typed,
        is_test,
    };
    Effect::new(move || signals.receive(tasks.get()));
    signals.keep_drafts(drafts_key, tasks);
    Effect::new(move || listen_to_scripts(signals));

    // The state changes at every key, which must not draw the task again.
    let task = Memo::new(move |_| state.read().task().clone());
    let prompt = Memo::new(move |_| task.read().prompt.clone());
    let marks = Signal::derive(move || task.read().marks.clone());
    let reply = Signal::derive(move || desk_words::reply(&state.read()));

    let looks = Memo::new(move |_| tab_looks(&state.read()));
    let tabs = move || {
        let looks = looks.get().into_iter();
        looks.map(|look| tab(signals, look)).collect_view()
    };
    let summary = move || desk_words::summary(&desk.read().scene);
    let rulings = move || desk_words::rulings(&tasks.read());
    let class = move || card_class(&task.read());
    let worth = move || {
        task.read()
            .worth
            .map(|points| t!("desk-worth", points = points))
    };
    let is_written = move || task.read().prompt.kind == Kind::Written;
    let takes_writing = Signal::derive(move || is_written() && !task.read().is_closed());
    let closed_writing = move || {
        let saved = task.read().saved.clone();
        let is_closed_writing = is_written() && !takes_writing.get();
        if is_closed_writing { saved } else { None }
    };
    let saving = is_test.then(|| t!("desk-save"));
    let explanation = move || desk_words::explanation(&task.read());
    let disputed = move || task.read().is_disputed.then(|| t!("desk-disputed"));
    let next_class = move || shown_if(state.read().next_task().is_some(), "through");
    let dispute_class = move || shown_if(state.read().may_dispute(), "through");

    let on_answer = Callback::new(move |answer: String| signals.answer(answer));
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
            <p class="task-worth notes">{worth}</p>
            <TaskView prompt marks typed on_answer pictures=any_pictures saving />
            {written_answer(takes_writing, typed, on_answer)}
            <p class="as-written">{closed_writing}</p>
            <Status reply />
            <div class="explanation" inner_html=explanation></div>
            <p class="notes">{disputed}</p>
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
