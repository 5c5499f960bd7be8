//! A lesson or a test while it runs: the conclusion, and a tile for each pupil.

use axum_extra::routing::TypedPath;
use gradebook::{Holdup, Phase, Progress, Standing};
use i18n::t;
use leptos::prelude::*;
use live::{Class, Millis, PupilResult, Results, Stage, TaskResult, WorkId, WorkState};
use serde::Deserialize;

use super::{
    agenda::some_names,
    block,
    days::{clock_time, near_day},
    styled_link,
    work_row::picture,
};
use crate::{
    Site,
    cabinet::{
        icon::{Icon, icon, icon_link},
        paths::{AnswersPath, PointsPath, ProjectorPath, WorkPath},
        spaced,
    },
    forms::text,
    markup::{IntoMarkup, Markup},
};

/// The console shows the whole of a larger class.
const TILES_SHOWN: usize = 40;
const STUCK_NAMED: usize = 5;

/// The card alone, which the page asks for again and again.
#[derive(Clone, Copy, TypedPath, Deserialize)]
#[typed_path("/kabinet/rabota/{work}/seychas")]
pub struct RunningPath {
    pub work: WorkId,
}

pub struct RunningWork {
    pub class: Class,
    pub standing: Standing,
    pub results: Results,
    pub holdup: Option<Holdup>,
    pub now: Millis,
}

impl RunningWork {
    fn state(&self) -> &WorkState {
        &self.standing.work.state
    }

    fn is_running(&self) -> bool {
        self.standing.phase == Phase::Running
    }

    fn pupils(&self) -> impl Iterator<Item = &PupilResult> {
        self.results.listed()
    }
}

pub(in crate::cabinet) fn running_cards(site: &Site, works: &[RunningWork]) -> Markup {
    let mut cards = Vec::new();
    for running in works {
        let work = running.standing.work.id;
        let address = RunningPath { work }.to_string();
        let card = view! {
            <section class="pane current running" data-script="running" data-running=address>
                <p class="banner" role="status" data-stale=t!("today-stale") hidden></p>
                <div class="running-card">{running_card(site, running)}</div>
            </section>
        };
        cards.push(card.into_markup());
    }
    cards.into_markup()
}

pub fn running_card(site: &Site, running: &RunningWork) -> Markup {
    let summary = vec![
        status_line(running),
        title(site, running),
        conclusion(running),
        block("actions", actions(running)),
    ];
    let tiles = running.pupils().take(TILES_SHOWN);
    let tiles = tiles.map(|result| tile(running, result)).collect();
    let room = vec![counts(running), block("pupil-tiles", tiles)];
    vec![
        block("running-summary", summary),
        block("running-room", room),
    ]
    .into_markup()
}

fn status_line(running: &RunningWork) -> Markup {
    let state = running.state();
    let zone = running.class.zone;
    let lesson = u8::from(state.is_lesson());
    let (class, status) = if running.is_running() {
        ("chip on-air", t!("today-running", lesson = lesson))
    } else {
        ("chip", t!("today-stopped", lesson = lesson))
    };
    let time = match state.deadline {
        Some(deadline) => t!(
            "today-open-until",
            day = near_day(deadline, zone, running.now),
            time = clock_time(deadline, zone)
        ),
        None => t!(
            "today-since",
            time = clock_time(running.standing.work.created, zone)
        ),
    };
    let about = format!("{} · {time}", running.class.name);
    view! { <p class="running-status"><span class=class>{status}</span>" "{about}</p> }
        .into_markup()
}

fn title(site: &Site, running: &RunningWork) -> Markup {
    let work = &running.standing.work;
    let code = work.code.as_deref().map(|code| {
        view! { <p class="running-code">{t!("today-code")}" "<b>{spaced(code)}</b></p> }
    });
    view! {
        <div class="running-title">
            <div>
                <h2>{work.title.clone()}</h2>
                {code}
            </div>
            {picture(site, &work.state)}
        </div>
    }
    .into_markup()
}

fn conclusion(running: &RunningWork) -> Markup {
    let Some(holdup) = &running.holdup else {
        return text("conclusion", calm_words(running));
    };
    let stuck = t!(
        "today-stuck",
        count = holdup.names.len(),
        task = holdup.task + 1
    );
    let names = some_names(&holdup.names, STUCK_NAMED);
    let why = holdup.why.as_ref();
    let why = why.map(|why| view! { <small>{t!("today-slip", why = why.words())}</small> });
    view! { <p class="conclusion alarm"><b>{stuck}</b>" "{names}{why}</p> }.into_markup()
}

fn calm_words(running: &RunningWork) -> String {
    let state = running.state();
    let hand_ins = &running.standing.hand_ins;
    if !running.is_running() {
        return t!("today-result", count = running.standing.marks);
    }
    if !state.is_lesson() {
        return t!(
            "today-test-state",
            begun = hand_ins.begun.len(),
            done = hand_ins.done.len(),
            others = hand_ins.not_begun.len()
        );
    }
    let stage = match state.current_stage() {
        _ if state.is_paused => "paused",
        Stage::Gathering => "gathering",
        Stage::Poll(_) => "poll",
        Stage::Games(_) => "games",
        Stage::Experiment(_) => "experiment",
        Stage::Tasks => "tasks",
    };
    t!("today-stage", stage = stage)
}

fn actions(running: &RunningWork) -> Vec<Markup> {
    let state = running.state();
    let work = running.standing.work.id;
    if !running.is_running() {
        return vec![styled_link(
            "button primary",
            t!("today-to-marks"),
            PointsPath { work },
        )];
    }
    let back = t!("today-back", lesson = u8::from(state.is_lesson()));
    let back = styled_link("button primary", back, WorkPath { work });
    // The trainer has a task of the same kind, and no child's name.
    if let Some(holdup) = &running.holdup
        && let Some(skill) = state.tasks[holdup.task].skill()
    {
        let trainer = format!("{}#{skill}", book::paths::TRAINER);
        return vec![
            back,
            icon_link("button", Icon::SCREEN, t!("today-go-over"), trainer),
        ];
    }
    let projector = ProjectorPath { work };
    vec![
        back,
        icon_link("button", Icon::SCREEN, t!("today-projector"), projector),
    ]
}

fn has_come(result: &PupilResult) -> bool {
    result.participation.joined.is_some()
}

fn has_finished(running: &RunningWork, result: &PupilResult) -> bool {
    let progress = Progress::of(running.state(), result, running.now);
    progress == Progress::HandedIn && Holdup::task_of(result).is_none()
}

fn counts(running: &RunningWork) -> Markup {
    let present = running.pupils().filter(|result| has_come(result)).count();
    let present = t!(
        "today-present",
        count = present,
        all = running.pupils().count()
    );
    let finished = running
        .pupils()
        .filter(|result| has_finished(running, result))
        .count();
    let finished = (finished > 0).then(|| {
        view! { <span class="finished">{icon(Icon::CHECK)}" "{t!("today-finished", count = finished)}</span> }
    });
    let stuck = running.pupils().filter_map(Holdup::task_of).count();
    let stuck = (stuck > 0)
        .then(|| view! { <span class="stuck">{t!("today-need-help", count = stuck)}</span> });
    view! { <p class="running-counts"><b>{present}</b>" "{finished}" "{stuck}</p> }.into_markup()
}

fn tile(running: &RunningWork, result: &PupilResult) -> Markup {
    let answers = AnswersPath {
        work: running.standing.work.id,
        pupil: result.pupil.id,
    };
    let state = if !has_come(result) && result.points.is_none() {
        "away"
    } else if Holdup::task_of(result).is_some() {
        "stuck"
    } else if has_finished(running, result) {
        "finished"
    } else {
        "working"
    };
    let below = match state {
        "away" => view! { <small>{t!("today-away")}</small> }.into_markup(),
        _ => task_cells(result, state),
    };
    view! {
        <a class=format!("pupil-tile {state}") href=answers.to_string()>
            <span>{result.pupil.name.clone()}</span>
            {below}
        </a>
    }
    .into_markup()
}

fn task_cells(result: &PupilResult, state: &str) -> Markup {
    let mut cells = String::new();
    let mut solved: usize = 0;
    for (number, task) in result.tasks.iter().enumerate() {
        cells += match task {
            TaskResult::NotSet => "",
            TaskResult::Untried => "<i></i>",
            TaskResult::Unmarked => "<i class=\"begun\"></i>",
            _ if result.has_solved(number) => {
                solved += 1;
                "<i class=\"done\"></i>"
            }
            _ => "<i class=\"missed\"></i>",
        };
    }
    let words = t!("today-tile", solved = solved, state = state);
    view! { <span class="task-cells" role="img" aria-label=words inner_html=cells></span> }
        .into_markup()
}
