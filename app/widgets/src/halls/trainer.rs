use std::time::Duration;

use exercises::{BadProgress, Progress, Skill, Task};
use i18n::t;
use leptos::prelude::*;

use super::{
    notebook::{self, today},
    session::{Plan, Session, Turn},
};
use crate::{
    islands::Practice,
    kit::{Button, OpenButton, Reply, SaveButton, Status, Tone, browser, ponder, random, shown_if},
};

const SPRINT_SECONDS: i32 = 120;
const TOPICS: [&str; 5] = ["chains", "dice", "pips", "race", "shots"];

#[derive(Clone, Copy)]
struct Desk {
    progress: RwSignal<Progress>,
    session: RwSignal<Option<Session>>,
    notice: RwSignal<Reply>,
    seconds_left: RwSignal<i32>,
}

impl Desk {
    /// Starts from what is stored, since another tab may have changed it.
    fn change(self, action: impl FnOnce(&mut Progress)) {
        let is_stored = self.notice.read_untracked().text != t!("trainer-not-stored");
        let mut progress = notebook::load()
            .ok()
            .filter(|_| is_stored)
            .unwrap_or_else(|| self.progress.get_untracked());
        action(&mut progress);
        self.notice.set(if notebook::store(&progress) {
            Reply::default()
        } else {
            Reply::new(Tone::Wrong, t!("trainer-not-stored"))
        });
        self.progress.set(progress);
    }

    fn begin(self, plan: Plan) {
        self.seconds_left.set(SPRINT_SECONDS);
        self.session.set(Some(Session::new(
            plan,
            &self.progress.read_untracked(),
            today(),
            random(u32::MAX),
        )));
    }

    fn next(self) {
        self.session
            .write()
            .iter_mut()
            .for_each(|session| session.advance(&self.progress.read_untracked(), random(u32::MAX)));
    }

    fn note(self, is_right: bool) {
        let Some(mut session) = self.session.get_untracked() else {
            return;
        };
        session.note(is_right);
        self.change(|progress| match (&session.turn, session.plan) {
            (_, Plan::Sprint) => {
                progress.best_sprint = progress.best_sprint.max(session.right as u32)
            }
            (Turn::Fresh(task), _) => progress.record(task.skill, is_right, today()),
            (Turn::Again(mistake), _) if is_right => progress.forget(mistake),
            _ => {}
        });
        let hurries = is_right && session.plan == Plan::Sprint;
        self.session.set(Some(session));
        if hurries {
            self.next();
        }
    }

    fn tick(self) {
        let is_sprinting =
            |session: &Session| session.plan == Plan::Sprint && session.turn != Turn::Over;
        if self
            .session
            .read_untracked()
            .as_ref()
            .is_some_and(is_sprinting)
        {
            *self.seconds_left.write() -= 1;
            if self.seconds_left.get_untracked() <= 0 {
                self.session
                    .write()
                    .iter_mut()
                    .for_each(|session| session.turn = Turn::Over);
            }
        }
    }

    fn open_file(self, text: Option<String>) {
        match text
            .ok_or(BadProgress::Damaged)
            .and_then(|text| Progress::read(&text))
        {
            Ok(loaded) => {
                self.change(|progress| *progress = loaded);
                self.notice.update(|notice| {
                    *notice = if notice.text.is_empty() {
                        Reply::new(Tone::Right, t!("trainer-loaded"))
                    } else {
                        notice.clone()
                    }
                });
            }
            Err(cause) => self
                .notice
                .set(notebook::complaint("trainer-bad-file", &cause)),
        }
    }
}

fn skill_map(desk: Desk) -> impl IntoView {
    let card = move |skill: Skill| {
        let standing = move || desk.progress.read().standing(skill);
        let state = move || match standing() {
            standing if !standing.is_begun() => "new",
            standing if standing.is_due(today()) => "due",
            standing if standing.passed == Skill::LEVELS => "mastered",
            _ => "begun",
        };
        let pips = move || {
            (0..Skill::LEVELS)
                .map(|level| view! { <i class:passed=level < standing().passed></i> })
                .collect_view()
        };
        view! {
            <button type="button" class=move || format!("skill {}", state()) on:click=move |_| desk.begin(Plan::One(skill))>
                <b>{t!("skill", skill = skill.name())}</b>
                <span class="levels" aria-hidden="true">{pips}</span>
                <small>{move || t!("trainer-standing", state = state(), level = standing().level(), right = standing().right)}</small>
            </button>
        }
    };
    let topic = move |topic: &'static str| {
        view! { <h2>{t!("trainer-topic", topic = topic)}</h2><div class="skills">{Skill::all().filter(|skill| skill.topic() == topic).map(card).collect_view()}</div> }
    };
    let door = move |plan: Plan, id: &'static str, count: fn(&Progress) -> usize| {
        view! {
            <button type="button" class="skill door" on:click=move |_| desk.begin(plan)>
                <b>{t!(id)}</b><small>{move || t!(&format!("{id}-about"), count = count(&desk.progress.read()))}</small>
            </button>
        }
    };
    view! {
        <div class="skills">
            {door(Plan::Daily, "trainer-daily", |progress| Skill::all().filter(|&skill| progress.standing(skill).passed == Skill::LEVELS).count())}
            {door(Plan::Sprint, "trainer-sprint", |progress| progress.best_sprint as usize)}
            {door(Plan::Mistakes, "trainer-mistakes", |progress| progress.mistakes.len())}
        </div>
        {TOPICS.map(topic)}
        <h2>{t!("trainer-keeping")}</h2>
        <p class="notes">{t!("trainer-keeping-about")}</p>
        <div class="controls">
            <SaveButton label=t!("trainer-save") file_name="tochki-progress.json" text=Callback::new(move |()| desk.progress.read_untracked().write()) />
            <OpenButton label=t!("trainer-load") most_bytes=2_000_000 on_file=Callback::new(move |text| desk.open_file(text)) />
        </div>
    }
}

fn sitting(desk: Desk) -> impl IntoView {
    let turn = Memo::new(move |_| {
        desk.session
            .get()
            .map_or(Turn::Over, |session| session.turn)
    });
    let made = ponder(move || {
        if let Turn::Fresh(task) = turn.get() {
            Some(task)
        } else {
            None
        }
    });
    let task = Memo::new(move |before: Option<&Option<Task>>| match turn.get() {
        Turn::Fresh(_) => made.get().done().or_else(|| before.cloned().flatten()),
        Turn::Again(mistake) => mistake.task(),
        Turn::Over => None,
    });
    let has_task = Memo::new(move |_| task.read().is_some());
    let practice = move || {
        let first = has_task.get().then(|| task.get_untracked())??;
        Some(
            view! { <Practice task=Memo::new(move |_| task.get().unwrap_or_else(|| first.clone())) on_first=Callback::new(move |is_right| desk.note(is_right)) /> },
        )
    };
    let title = move || match turn.get() {
        Turn::Fresh(task) => t!(
            "trainer-title",
            name = t!("skill", skill = task.skill.name()),
            level = task.level
        ),
        Turn::Again(_) => t!("trainer-mistakes"),
        Turn::Over => t!("trainer-over"),
    };
    let tally = move || {
        let (session, seconds) = (desk.session.get()?, desk.seconds_left.get());
        let score = t!(
            "trainer-tally",
            right = session.right,
            answered = session.answered
        );
        Some(match session.left() {
            _ if session.turn == Turn::Over => score,
            _ if session.plan == Plan::Sprint => {
                format!("{score} · {}:{:02}", seconds / 60, seconds % 60)
            }
            Some(left) => format!("{score} · {}", t!("trainer-left", left = left)),
            None => score,
        })
    };
    view! {
        <div class="sitting-head"><h2>{title}</h2><p>{tally}</p></div>
        {practice}
        <Status reply=Signal::derive(move || made.get().complaint().unwrap_or_default()) />
        <div class="controls">
            <div class=move || shown_if(turn.get() != Turn::Over, "through")>
                <Button class="button primary" label=t!("trainer-next") on_press=Callback::new(move |()| desk.next()) />
            </div>
            <Button label=t!("trainer-to-map") on_press=Callback::new(move |()| desk.session.set(None)) />
        </div>
    }
}

#[island(lazy)]
pub fn Trainer() -> impl IntoView {
    let desk = Desk {
        progress: RwSignal::default(),
        session: RwSignal::new(None),
        notice: RwSignal::default(),
        seconds_left: RwSignal::new(0),
    };
    let is_sitting = Memo::new(move |_| desk.session.read().is_some());
    Effect::new(move |awake: Option<()>| {
        is_sitting.track();
        if awake.is_some() {
            return window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        match notebook::load() {
            Ok(progress) => desk.progress.set(progress),
            Err(cause) => desk
                .notice
                .set(notebook::complaint("trainer-bad-storage", &cause)),
        }
        browser::follow_fragment(move |name| {
            let plan = if name == "oshibki" {
                Some(Plan::Mistakes)
            } else {
                name.parse().ok().map(Plan::One)
            };
            plan.into_iter().for_each(|plan| desk.begin(plan));
        });
        set_interval(move || desk.tick(), Duration::from_secs(1));
    });
    view! {
        <div class="complaint"><Status reply=desk.notice.into() /></div>
        <div class=move || shown_if(!is_sitting.get(), "skill-map")>{skill_map(desk)}</div>
        <div class=move || shown_if(is_sitting.get(), "exercise sitting")>{sitting(desk)}</div>
    }
}
