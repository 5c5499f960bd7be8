//! A generated task that is marked on the spot.

use exercises::{Marks, Phrase, Response, Skill, Task};
use i18n::t;
use jobs::NewTask;
use leptos::{ev::SubmitEvent, prelude::*};

use super::{Attempt, feedback::ask_again};
use crate::{
    kit::{Reply, Status, Tone, ponder, random},
    task_view::TaskView,
};

const MISSES_BEFORE_SOLUTION: u8 = 3;

pub(crate) fn sentences(phrases: &[Phrase]) -> String {
    phrases
        .iter()
        .map(Phrase::text)
        .collect::<Vec<_>>()
        .join(" ")
}

#[derive(Clone, Default)]
struct Effort {
    misses: u8,
    is_solved: bool,
    shows_solution: bool,
    reply: Reply,
    marks: Marks,
}

impl Effort {
    fn answer(&mut self, task: &Task, typed: &str) {
        let (response, read_as) = task.respond(typed);
        let (answer, hints) = (task.prompt.words_for(&read_as), &task.solution.hints);
        self.marks = Marks::default();
        self.reply = match response {
            Response::Unclear(cause) => ask_again(cause),
            Response::Right => Reply::new(Tone::Right, t!("answer-right", answer = answer)),
            Response::Wrong(Some(slip)) => {
                self.marks = slip.marks.clone();
                Reply::new(
                    Tone::Wrong,
                    format!(
                        "{} {}",
                        t!("answer-wrong", answer = answer),
                        slip.why.text()
                    ),
                )
            }
            Response::Wrong(None) => {
                let hint = hints
                    .get(usize::from(self.misses))
                    .or(hints.last())
                    .map(Phrase::text)
                    .unwrap_or_default();
                Reply::new(
                    Tone::Wrong,
                    t!("answer-wrong-hint", answer = answer, hint = hint),
                )
            }
        };
        self.is_solved |= self.reply.tone == Tone::Right;
        self.misses = self
            .misses
            .saturating_add((self.reply.tone == Tone::Wrong).into());
        self.shows_solution = self.is_solved || self.misses >= MISSES_BEFORE_SOLUTION;
    }

    fn is_begun(&self) -> bool {
        self.misses > 0 || self.shows_solution
    }
}

/// `on_first` hears whether the first try was right; a look at the solution counts as a wrong one.
#[component]
pub(crate) fn Practice(
    task: Memo<Task>,
    on_first: Callback<bool>,
    #[prop(optional)] attempt: Option<Option<Attempt>>,
    #[prop(optional)] anchor: String,
    #[prop(optional)] mut hidden: Vec<(&'static str, String)>,
) -> impl IntoView {
    let (attempt, mut effort) = (attempt.flatten(), Effort::default());
    if let Some(attempt) = &attempt {
        effort.misses = attempt.misses;
        effort.answer(&task.read_untracked(), &attempt.typed);
    }
    hidden.push(("misses", effort.misses.to_string()));
    let (effort, typed) = (
        RwSignal::new(effort),
        RwSignal::new(attempt.unwrap_or_default().typed),
    );
    Effect::new(move |awake: Option<()>| {
        task.track();
        if awake.is_some() {
            effort.set(Effort::default());
            typed.set(String::new());
        }
    });
    let change = move |action: &dyn Fn(&mut Effort)| {
        let mut now = effort.get_untracked();
        let was_begun = now.is_begun();
        action(&mut now);
        let first = (!was_begun && now.is_begun()).then_some(now.is_solved);
        effort.set(now);
        first
            .into_iter()
            .for_each(|is_right| on_first.run(is_right));
    };
    let marks = move || {
        effort.with(|effort| {
            if effort.shows_solution {
                task.read().solution.marks.clone()
            } else {
                effort.marks.clone()
            }
        })
    };
    let on_toggle = move |event| {
        let is_open = event_target::<web_sys::Element>(&event).has_attribute("open");
        change(&|effort| effort.shows_solution = is_open);
    };
    view! {
        <TaskView prompt=Memo::new(move |_| task.read().prompt.clone()) marks=Signal::derive(marks) typed anchor hidden
            on_answer=Callback::new(move |text: String| change(&|effort| effort.answer(&task.read_untracked(), &text))) />
        <Status reply=Signal::derive(move || effort.read().reply.clone()) />
        <div class="spoilers">
            <details><summary>{t!("hint")}</summary><p>{move || sentences(&task.read().solution.hints)}</p></details>
            <details open=move || effort.read().shows_solution on:toggle=on_toggle>
                <summary>{t!("solution")}</summary>
                <p>{move || t!("task-solution", answer = task.read().shown_answer(), worked = sentences(&task.read().solution.worked))}</p>
            </details>
        </div>
    }
}

/// The first task comes with the page, and the worker makes more.
#[island(lazy)]
pub fn GeneratedTask(
    id: String,
    skill: Skill,
    level: u8,
    seed: u32,
    first: Task,
    attempt: Option<Attempt>,
) -> impl IntoView {
    let asked = RwSignal::new(None);
    let made = ponder(move || {
        Some(NewTask {
            skill,
            level,
            seed: asked.get()?,
        })
    });
    let task = Memo::new(move |before: Option<&Task>| {
        made.get()
            .done()
            .unwrap_or_else(|| before.unwrap_or(&first).clone())
    });
    let another = move |event: SubmitEvent| {
        event.prevent_default();
        asked.set(Some(random(u32::MAX)));
    };
    let hidden = vec![("question", id.clone()), ("seed", seed.to_string())];
    view! {
        <Practice task attempt anchor=id.clone() hidden on_first=Callback::new(|_| ()) />
        <form class="another" action=format!("#{id}") on:submit=another>
            <input type="hidden" name="question" value=id.clone() />
            <button class="button" name="seed" value=seed.wrapping_add(1).to_string()>{t!("task-another")}</button>
            <a href=format!("/trenazhyor#{skill}")>{t!("task-in-trainer")}</a>
            <Status reply=Signal::derive(move || made.get().complaint().unwrap_or_default()) />
        </form>
    }
}
