//! A pupil's screen in a live lesson or a homework.

use exercises::{Phrase, Task};
use i18n::t;
use leptos::prelude::*;
use live::{Action, Desk, Scene, TaskState};

use super::{
    remote::{listen, send},
    remote_game::RemoteGame,
};
use crate::{
    islands::sentences,
    kit::{Button, Reply, Status, Tone, browser, shown_if},
    task_view::TaskView,
};

fn verdict(task: &TaskState) -> Reply {
    let Some((read_as, advice)) = &task.last else {
        return Reply::plain(t!("desk-attempts", left = task.allowed));
    };
    let answer = task.prompt.words_for(read_as);
    if task.is_solved {
        return Reply::new(Tone::Right, t!("answer-right", answer = answer));
    }
    let (advice, left) = (
        advice.as_ref().map(Phrase::text).unwrap_or_default(),
        task.allowed.saturating_sub(task.used),
    );
    Reply::new(
        Tone::Wrong,
        format!(
            "{} {advice} {}",
            t!("answer-wrong", answer = answer),
            t!("desk-attempts", left = left)
        ),
    )
}

#[component]
fn Tasks(tasks: Memo<Vec<TaskState>>, drafts: String) -> impl IntoView {
    let first = tasks
        .read_untracked()
        .iter()
        .find(|task| !task.is_closed())
        .or(tasks.read_untracked().first())
        .cloned()?;
    let (number, typed, note) = (
        RwSignal::new(first.number),
        RwSignal::new(String::new()),
        RwSignal::new(None::<Reply>),
    );
    let task = Memo::new(move |_| {
        tasks.with(|tasks| {
            tasks
                .iter()
                .find(|task| task.number == number.get())
                .or(tasks.first())
                .unwrap_or(&first)
                .clone()
        })
    });
    // The task on screen and the text typed into each outlive a reload.
    let texts = StoredValue::new(Vec::<(usize, String)>::new());
    let open = move |place: usize| {
        number.set(place);
        typed.set(
            texts
                .read_value()
                .iter()
                .find(|text| text.0 == place)
                .map(|text| text.1.clone())
                .unwrap_or_default(),
        );
    };
    Effect::new(move |awake: Option<()>| {
        if let Some((place, saved)) = awake
            .is_none()
            .then(|| serde_json::from_str(&browser::recall(&drafts)?).ok())
            .flatten()
        {
            texts.set_value(saved);
            open(place);
        }
        let now = (number.get(), typed.get());
        texts.update_value(|texts| {
            texts.retain(|text| text.0 != now.0);
            texts.push(now);
        });
        browser::remember(
            &drafts,
            serde_json::to_string(&(number.get(), texts.get_value()))
                .ok()
                .as_deref(),
        );
    });
    Effect::new(move || {
        task.track();
        note.set(None);
    });
    // Answers on their way, each as its task and attempt.
    let unsent = RwSignal::new(Vec::<(usize, usize)>::new());
    let is_sending = move || task.with(|task| unsent.read().contains(&(task.number, task.used)));
    let on_unclear = move |id: String| {
        unsent.try_set(Vec::new());
        note.try_set(Some(Reply::plain(t!(
            &id,
            limit = exercises::LONGEST_ANSWER
        ))));
    };
    Effect::new(move || listen("live:unclear", on_unclear));
    let answer = move |typed: String| {
        let task = task.get_untracked();
        let is_repeated = task
            .last
            .as_ref()
            .is_some_and(|last| last.0 == typed.trim());
        if !task.is_closed() && !is_repeated && !untrack(is_sending) {
            unsent.write().push((task.number, task.used));
            send(&Action::Answer {
                task: task.number,
                attempt: task.used,
                typed,
            });
        }
    };
    let reply = move || {
        if is_sending() {
            Reply::plain(t!("desk-sending"))
        } else {
            note.get().unwrap_or_else(|| verdict(&task.read()))
        }
    };
    let tab = move |(index, other): (usize, TaskState)| {
        let state = if other.is_solved {
            "right"
        } else if other.is_closed() {
            "wrong"
        } else {
            "open"
        };
        let name = t!(
            "desk-task",
            number = index + 1,
            state = state,
            extra = u8::from(other.is_extra)
        );
        let pressed = if other.number == task.read().number {
            "true"
        } else {
            "false"
        };
        view! { <button type="button" class=format!("button {state}") aria-label=name aria-pressed=pressed on:click=move |_| open(other.number)>{(index + 1).to_string()}</button> }
    };
    let next = move || {
        tasks
            .read()
            .iter()
            .filter(|other| !other.is_closed() && other.number != task.read().number)
            .min_by_key(|other| other.number < task.read().number)
            .map(|other| other.number)
    };
    let solution = move || {
        let TaskState {
            prompt, solution, ..
        } = task.get();
        let task = Task {
            prompt,
            solution: solution?,
        };
        Some(t!(
            "task-solution",
            answer = task.shown_answer(),
            worked = sentences(&task.solution.worked)
        ))
    };
    let summary = move || {
        let tasks = tasks.read();
        let counted = || tasks.iter().filter(|task| !task.is_extra);
        t!(
            "desk-summary",
            solved = counted().filter(|task| task.is_solved).count(),
            all = counted().count(),
            open = counted().filter(|task| !task.is_closed()).count()
        )
    };
    let may_dispute =
        move || task.with(|task| task.used > 0 && !task.is_solved && !task.is_disputed);
    Some(view! {
        <div class="controls task-tabs">{move || tasks.get().into_iter().enumerate().map(tab).collect_view()}<span class="notes">{summary}</span></div>
        <div class=move || if task.read().is_closed() { "exercise sitting closed" } else { "exercise sitting" }>
            <TaskView prompt=Memo::new(move |_| task.read().prompt.clone()) marks=Signal::derive(move || task.read().marks.clone()) typed on_answer=Callback::new(answer) />
            <Status reply=Signal::derive(reply) />
            <p class="notes">{solution}{move || task.read().is_disputed.then(|| t!("desk-disputed"))}</p>
            <div class="controls">
                <div class=move || shown_if(next().is_some(), "through")><Button label=t!("trainer-next") on_press=Callback::new(move |()| untrack(next).into_iter().for_each(open)) /></div>
                <div class=move || shown_if(may_dispute(), "through")>
                    <Button label=t!("desk-dispute") on_press=Callback::new(move |()| send(&Action::Dispute { task: task.read_untracked().number })) />
                </div>
            </div>
        </div>
    })
}

/// `drafts` names this pupil's place in the browser's storage.
#[island(lazy)]
pub fn PupilDesk(first: Desk, drafts: String) -> impl IntoView {
    let desk = RwSignal::new(first);
    Effect::new(move || listen("live:snapshot", move |snapshot| desk.set(snapshot)));
    let tasks = Memo::new(move |_| {
        if let Scene::Tasks { tasks, .. } = &desk.read().scene {
            tasks.clone()
        } else {
            Vec::new()
        }
    });
    let game = move || {
        if let Scene::Game(game) = &desk.read().scene {
            Some((**game).clone())
        } else {
            None
        }
    };
    let (has_tasks, has_game) = (
        Memo::new(move |_| !tasks.read().is_empty()),
        Memo::new(move |_| game().is_some()),
    );
    let board = move || {
        let first = has_game.get().then(|| untrack(game))??;
        let game = Memo::new(move |_| game().unwrap_or_else(|| first.clone()));
        let on_request = Callback::new(move |request| {
            send(&Action::Game {
                game: game.read_untracked().id,
                request,
            })
        });
        Some(view! { <div class="sheet dots"><RemoteGame game on_request /></div> })
    };
    let poll = move || {
        let Scene::Poll {
            stage,
            question,
            options,
            chosen,
        } = desk.get().scene
        else {
            return None;
        };
        let option = move |(option, words): (usize, String)| {
            let pressed = if chosen == Some(option) {
                "true"
            } else {
                "false"
            };
            view! { <button type="button" class="button" aria-pressed=pressed on:click=move |_| send(&Action::Vote { stage, option })>{words}</button> }
        };
        Some(
            view! { <p class="poll-question">{question}</p><div class="options ballot">{options.into_iter().enumerate().map(option).collect_view()}</div> },
        )
    };
    let note = move || match &desk.read().scene {
        Scene::Waiting => t!("desk-waiting"),
        Scene::Poll {
            chosen: Some(_), ..
        } => t!("desk-voted"),
        Scene::Tasks { tasks, .. } if tasks.is_empty() => t!("desk-nothing-set"),
        Scene::Tasks {
            deadline: Some(deadline),
            is_late,
            ..
        } => {
            t!(
                "desk-deadline",
                deadline = deadline,
                late = u8::from(*is_late)
            )
        }
        _ => String::new(),
    };
    view! {
        <p class="desk-name">{move || desk.read().names.clone()}</p>
        <p class=move || shown_if(desk.read().is_paused, "curtain") role="status">{t!("desk-paused")}</p>
        <div class=move || shown_if(!desk.read().is_paused, "through")>
            {poll}
            <p class="desk-note">{note}</p>
            {move || has_tasks.get().then(|| view! { <Tasks tasks drafts=drafts.clone() /> })}
            {board}
        </div>
    }
}
