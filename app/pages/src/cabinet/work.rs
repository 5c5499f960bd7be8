use crate::markup::{IntoMarkup, Markup};
use exercises::Task;
use i18n::t;
use leptos::prelude::*;
use live::{Attempt, Class, Millis, Row, Stage, Work};
use widgets::{Paper, task_diagram};

use super::{
    account::clock_warning,
    class::deadline_field,
    class_path,
    live_parts::{self, Overview},
    page, shown_time, work_path,
};
use crate::{
    Site,
    forms::*,
    shell::{Head, bare_document},
    teaching::worksheets,
};

fn trail(class: &Class, work: &Work) -> Vec<(String, String)> {
    vec![
        (class.name.clone(), class_path(class.id)),
        (work.title.clone(), work_path(work.id)),
    ]
}

fn live(address: String, content: Markup) -> Markup {
    view! {
        <p class="banner" role="status" data-offline=t!("live-offline") hidden></p>
        <div class="live" data-script="live" data-live=address data-markup="">{content}</div>
    }
    .into_markup()
}

fn lesson_controls(overview: &Overview) -> Vec<Markup> {
    let (work, address) = (&overview.work, work_path(overview.work.id));
    let stage = |(index, stage): (usize, &Stage)| {
        let words = match stage {
            Stage::Gathering => t!("stage-gathering"),
            Stage::Poll(_) => t!(
                "stage-poll",
                number = 1 + work.setup.stages[..index]
                    .iter()
                    .filter(|other| matches!(other, Stage::Poll(_)))
                    .count()
            ),
            Stage::Games(_) => t!("stage-games"),
            Stage::Tasks => t!("stage-tasks"),
        };
        form(
            &address,
            vec![
                hidden("stage", index),
                button(words, "go_to", index == work.setup.stage),
            ],
        )
    };
    let mut tools = vec![if work.setup.is_paused {
        button(t!("live-resume"), "resume", true)
    } else {
        button(t!("live-pause"), "pause", false)
    }];
    tools.extend(
        matches!(work.setup.current(), Stage::Poll(_))
            .then(|| button(t!("live-reveal"), "reveal", work.setup.is_revealed)),
    );
    let replay = [
        "replay_start",
        "replay_back",
        "replay_on",
        "replay_cross",
        "hide_game",
    ]
    .map(|action| button(t!("live-replay", action = action), action, false));
    let window = |id: &str, address: String| {
        view! { <a class="button" href=address target="_blank">{t!(id)}</a> }.into_markup()
    };
    tools.push(window("live-projector", format!("{address}/proektor")));
    tools.extend(
        work.setup
            .source
            .as_ref()
            .map(|source| window("lesson-slides", format!("{}{source}", book::paths::SLIDES))),
    );
    let ending = vec![
        text("", t!("live-end-about")),
        form(&address, vec![button(t!("live-end-confirm"), "end", false)]),
    ];
    vec![
        live_parts::invitation(
            &overview.addresses,
            work.code.as_deref().unwrap_or_default(),
            false,
        ),
        row(work.setup.stages.iter().enumerate().map(stage).collect()),
        form(&address, tools),
        work.setup
            .shown_game
            .map(|_| form(&address, replay.into()))
            .into_markup(),
        folded(t!("live-end"), ending),
    ]
}

fn marking(class: &Class, overview: &Overview, now: Millis) -> Vec<Markup> {
    let (address, setup) = (work_path(overview.work.id), &overview.work.setup);
    let column: Vec<String> = overview
        .results
        .rows
        .iter()
        .filter(|row| !row.pupil.is_removed)
        .map(|row| row.mark.map(|mark| mark.to_string()).unwrap_or_default())
        .collect();
    let task = |(number, spec): (usize, &live::TaskSpec)| {
        let toggle = if setup.dropped.contains(&number) {
            button(t!("work-count-task"), "count_task", false)
        } else {
            button(t!("work-drop-task"), "drop_task", false)
        };
        form(
            &address,
            vec![
                hidden("task", number),
                text(
                    "",
                    format!(
                        "{}. {}",
                        number + 1,
                        t!(
                            "trainer-title",
                            name = t!("skill", skill = spec.skill.name()),
                            level = spec.level
                        )
                    ),
                ),
                toggle,
            ],
        )
    };
    let thresholds = [
        ("work-three", "three"),
        ("work-four", "four"),
        ("work-five", "five"),
    ]
    .into_iter()
    .zip(setup.thresholds)
    .map(|((id, name), least)| field(id, name, "number", &least.to_string()));
    let deadline = setup
        .deadline
        .map(|deadline| deadline_field("work-deadline", Some(deadline), now, class.zone));
    vec![
        card(
            t!("journal-title"),
            vec![
                view! { <div data-live-column="">{copyable("journal-column", &column.join("\n"))}</div> }.into_markup(),
                row(["xlsx", "csv"]
                    .map(|kind| {
                        link(t!("journal-download", kind = kind.to_uppercase()), format!("{address}/ocenki.{kind}"))
                    })
                    .into()),
                form(
                    &address,
                    vec![
                        deadline_field("work-redo-deadline", None, now, class.zone),
                        button(t!("work-redo"), "redo", false),
                    ],
                ),
            ],
        ),
        folded(
            t!("work-settings"),
            vec![form(&address, thresholds.chain(deadline).chain([button(t!("save"), "save_work", false)]).collect())],
        ),
        folded(
            t!("work-tasks"),
            setup.tasks.iter().enumerate().map(task).chain([text("notes", t!("work-tasks-paper"))]).collect(),
        ),
        folded(
            t!("work-erase"),
            vec![text("", t!("work-erase-about")), form(&address, vec![button(t!("work-erase"), "erase", false)])],
        ),
    ]
}

pub fn console(
    site: &Site,
    class: &Class,
    overview: &Overview,
    is_lan: bool,
    now: Millis,
) -> Markup {
    let (work, address) = (&overview.work, work_path(overview.work.id));
    let is_running = work.setup.is_lesson() && !work.setup.is_ended;
    let mut parts = if is_running {
        lesson_controls(overview)
    } else {
        vec![clock_warning(now)]
    };
    if let (Some(deadline), Some(code), Some(origin)) =
        (work.setup.deadline, &work.code, overview.addresses.first())
    {
        parts.extend([
            complaint(is_lan.then_some("work-lan-warning")),
            copyable(
                "work-line",
                &t!(
                    "work-line-text",
                    title = &work.title,
                    link = format!("{origin}/k/{code}"),
                    deadline = shown_time(deadline, class.zone)
                ),
            ),
            form(
                &address,
                vec![
                    button(t!("work-try"), "try", false),
                    link(t!("work-paper"), format!("{address}/pechat")),
                ],
            ),
        ]);
    }
    parts.push(live(address, live_parts::console(overview)));
    parts.extend(if is_running {
        Vec::new()
    } else {
        marking(class, overview, now)
    });
    page(site, &work.title, trail(class, work), parts)
}

pub fn projector(site: &Site, overview: &Overview) -> Markup {
    let content = live(
        format!("{}/proektor", work_path(overview.work.id)),
        live_parts::projector(overview),
    );
    let body = view! { <main id="main_text" class="projector"><h1>{overview.work.title.clone()}</h1>{content}</main> };
    bare_document(
        site,
        Head {
            path: "",
            title: &t!("live-projector"),
            description: "",
            is_indexed: false,
        },
        body.into_markup(),
    )
}

pub fn paper(site: &Site, class: &Class, work: &Work, seed: u32) -> Markup {
    let kept = work
        .setup
        .tasks
        .iter()
        .enumerate()
        .filter(|(number, _)| !work.setup.dropped.contains(number));
    let tasks = kept
        .map(|(_, spec)| (spec.skill, spec.level, seed))
        .collect();
    let sheets = worksheets(&work.title, vec![(class.name.clone(), Paper::Tasks(tasks))]);
    page(
        site,
        &t!("work-paper"),
        trail(class, work),
        vec![view! { <div class="printing">{sheets}</div> }.into_markup()],
    )
}

pub fn answers(
    site: &Site,
    class: &Class,
    work: &Work,
    row: &Row,
    tasks: &[(usize, Task)],
    attempts: &[Attempt],
    now: Millis,
) -> Markup {
    let (address, pupil) = (work_path(work.id), || hidden("pupil", row.pupil.id));
    let task = |(number, task): &(usize, Task)| {
        let own: Vec<&Attempt> = attempts
            .iter()
            .filter(|attempt| attempt.task == *number)
            .collect();
        let attempt = |attempt: &&Attempt| {
            let typed = if attempt.typed.starts_with("grid:") {
                t!("answers-on-grid")
            } else {
                task.prompt.words_for(&attempt.typed)
            };
            let verdict = t!(
                "answers-verdict",
                right = u8::from(attempt.is_right),
                accepted = u8::from(attempt.is_accepted),
                why = attempt
                    .slip
                    .as_ref()
                    .map(|slip| slip.1.text())
                    .unwrap_or_default()
            );
            [
                shown_time(attempt.at, class.zone),
                typed,
                task.prompt.words_for(&attempt.read_as),
                verdict,
            ]
            .map(IntoMarkup::into_markup)
            .into()
        };
        let is_doubtful = !own.is_empty() && own.iter().all(|attempt| !attempt.is_right);
        let ruling = vec![
            pupil(),
            hidden("task", number),
            button(t!("answers-accept"), "accept", false),
            button(t!("answers-reject"), "reject", false),
        ];
        let title = t!("exercise-number", number = number + 1);
        card(
            title.clone(),
            vec![
                complaint(
                    own.iter()
                        .any(|attempt| attempt.is_disputed)
                        .then_some("answers-disputed"),
                ),
                text("", task.prompt.text.text()),
                task_diagram(&task.prompt, &task.solution.marks).into_markup(),
                text(
                    "notes",
                    t!(
                        "task-solution",
                        answer = task.shown_answer(),
                        worked = task
                            .solution
                            .worked
                            .iter()
                            .map(|phrase| phrase.text())
                            .collect::<Vec<_>>()
                            .join(" ")
                    ),
                ),
                (!own.is_empty())
                    .then(|| {
                        table(
                            title,
                            [
                                "answers-when",
                                "answers-typed",
                                "answers-read",
                                "answers-result",
                            ]
                            .map(|id| t!(id))
                            .into(),
                            own.iter().map(attempt).collect(),
                        )
                    })
                    .into_markup(),
                is_doubtful.then(|| form(&address, ruling)).into_markup(),
            ],
        )
    };
    let number = |value: Option<u32>| value.map(|value| value.to_string()).unwrap_or_default();
    let mut fields = vec![
        pupil(),
        field(
            "answers-paper",
            "points",
            "number",
            &number(row.take.paper_points),
        ),
        field(
            "answers-mark",
            "mark",
            "number",
            &number(row.take.mark.map(u32::from)),
        ),
    ];
    fields.extend(work.setup.deadline.map(|deadline| {
        deadline_field(
            "answers-extension",
            row.take.extension.max(Some(deadline)),
            now,
            class.zone,
        )
    }));
    fields.push(button(t!("save"), "save_take", true));
    fields.extend(
        row.take
            .shares_with
            .map(|_| button(t!("answers-unshare"), "unshare", false)),
    );
    page(
        site,
        &row.pupil.name,
        trail(class, work),
        [form(&address, fields)]
            .into_iter()
            .chain(tasks.iter().map(task))
            .collect(),
    )
}
