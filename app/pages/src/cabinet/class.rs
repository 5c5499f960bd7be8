use crate::markup::{IntoMarkup, Markup};
use exercises::Skill;
use i18n::t;
use leptos::prelude::*;
use live::{Class, Millis, Pupil, Results, Work};

use super::{
    account::{clock_warning, zone_select},
    class_path, field_time, page, shown_date, shown_time, time_zone, work_path,
};
use crate::{Site, forms::*};

/// Rows in the form for one's own set of tasks.
pub const OWN_TASK_ROWS: usize = 4;

fn trail(class: &Class) -> Vec<(String, String)> {
    vec![(class.name.clone(), class_path(class.id))]
}

fn task_chooser(site: &Site) -> Vec<Markup> {
    let pages = site
        .book
        .teaching
        .iter()
        .chain(site.book.chapters())
        .filter(|page| page.has_paper());
    let sources = pages.map(|page| {
        (
            page.path.clone(),
            t!(
                "work-source",
                title = &page.title,
                lesson = u8::from(page.lesson.is_some())
            ),
        )
    });
    let numbers = |least: u8, most: u8| {
        (least..=most)
            .map(|number| (number.to_string(), number.to_string()))
            .collect()
    };
    let own = |index: usize| {
        let skills =
            Skill::all().map(|skill| (skill.name().into(), t!("skill", skill = skill.name())));
        let skill = select(
            "work-skill",
            &format!("skill{index}"),
            [(String::new(), "—".into())]
                .into_iter()
                .chain(skills)
                .collect(),
            "",
        );
        row(vec![
            skill,
            select("work-level", &format!("level{index}"), numbers(1, 3), "1"),
            select("work-count", &format!("count{index}"), numbers(1, 10), "2"),
        ])
    };
    vec![
        select("work-from", "source", sources.collect(), ""),
        folded(t!("work-own"), (0..OWN_TASK_ROWS).map(own).collect()),
    ]
}

/// Eight in the morning on the next Monday.
fn usual_deadline(now: Millis, zone: i8) -> Option<Millis> {
    let today = jiff::Timestamp::from_millisecond(now)
        .ok()?
        .to_zoned_datetime(time_zone(zone))
        .date();
    Some(
        today
            .nth_weekday(1, jiff::civil::Weekday::Monday)
            .ok()?
            .at(8, 0, 0, 0)
            .to_zoned_datetime(time_zone(zone))
            .ok()?
            .timestamp()
            .as_millisecond(),
    )
}

pub(super) fn deadline_field(id: &str, deadline: Option<Millis>, now: Millis, zone: i8) -> Markup {
    field(
        id,
        "deadline",
        "datetime-local",
        &field_time(deadline.or(usual_deadline(now, zone)).unwrap_or(now), zone),
    )
}

fn pupil_row(class: &Class, pupil: &Pupil) -> Vec<Markup> {
    let toggle = if pupil.is_removed {
        button(t!("pupil-restore"), "restore_pupil", false)
    } else {
        button(t!("pupil-remove"), "remove_pupil", false)
    };
    let parts = vec![
        hidden("pupil", pupil.id),
        field("pupil-name", "name", "text", &pupil.name),
        button(t!("pupil-rename"), "rename_pupil", false),
        button(t!("pupil-new-card"), "new_card", false),
        toggle,
    ];
    let card = if pupil.is_removed {
        t!("pupil-removed")
    } else {
        spaced(&pupil.card)
    };
    vec![
        pupil.name.clone().into_markup(),
        card.into_markup(),
        folded(t!("pupil-change"), vec![form(&class_path(class.id), parts)]),
    ]
}

pub(super) fn spaced(code: &str) -> String {
    let (first, second) = code.split_at(code.len() / 2);
    format!("{first}\u{a0}{second}")
}

pub fn overview(
    site: &Site,
    class: &Class,
    pupils: &[Pupil],
    works: &[Work],
    is_lan: bool,
    now: Millis,
) -> Markup {
    let address = class_path(class.id);
    let work_row = |work: &Work| {
        let state = work.setup.deadline.map_or_else(
            || t!("work-lesson-state", ended = u8::from(work.setup.is_ended)),
            |deadline| t!("work-due", deadline = shown_time(deadline, class.zone)),
        );
        vec![
            anchor(work.title.clone(), work_path(work.id)),
            shown_date(work.created, class.zone).into_markup(),
            state.into_markup(),
        ]
    };
    let upload = view! {
        <form class="choosers" method="post" action=format!("{address}/spisok") enctype="multipart/form-data">
            {text_area("roster-paste", "text", "")}{field("roster-file", "file", "file", "")}{button(t!("roster-preview"), "preview", true)}
        </form>
    };
    let adding = vec![
        upload.into_markup(),
        form(
            &address,
            vec![
                field("roster-alias-count", "count", "number", "30"),
                button(t!("roster-deal"), "deal_aliases", false),
            ],
        ),
        text("notes", t!("roster-privacy")),
    ];
    let mut parts = vec![clock_warning(now)];
    if !works.is_empty() {
        let head = ["work-title", "work-date", "work-state"]
            .map(|id| t!(id))
            .into();
        parts.push(card(
            t!("class-works"),
            vec![
                table(
                    t!("class-works"),
                    head,
                    works.iter().rev().map(work_row).collect(),
                ),
                row(vec![link(
                    t!("journal-title"),
                    format!("{address}/zhurnal"),
                )]),
            ],
        ));
    }
    if pupils.is_empty() {
        parts.push(card(t!("roster-title"), adding));
    } else {
        let attempts = select(
            "work-attempts",
            "attempts",
            (1..=5)
                .map(|count: u8| (count.to_string(), count.to_string()))
                .collect(),
            "2",
        );
        let homework = task_chooser(site).into_iter().chain([
            attempts,
            deadline_field("work-deadline", None, now, class.zone),
            button(t!("work-set"), "set_homework", true),
        ]);
        let list = table(
            t!("class-pupils"),
            ["pupil-name", "pupil-card", "pupil-actions"]
                .map(|id| t!(id))
                .into(),
            pupils.iter().map(|pupil| pupil_row(class, pupil)).collect(),
        );
        parts.extend([
            card(
                t!("class-lesson"),
                vec![form(
                    &address,
                    task_chooser(site)
                        .into_iter()
                        .chain([button(t!("work-start"), "start_lesson", true)])
                        .collect(),
                )],
            ),
            card(
                t!("class-homework"),
                vec![
                    complaint(is_lan.then_some("work-lan-warning")),
                    form(&address, homework.collect()),
                ],
            ),
            card(
                t!("class-pupils"),
                vec![
                    row(vec![link(
                        t!("cards-title"),
                        format!("{address}/kartochki"),
                    )]),
                    list,
                    folded(t!("roster-add"), adding),
                ],
            ),
        ]);
    }
    let settings = form(
        &address,
        vec![
            field("class-name", "name", "text", &class.name),
            zone_select(class.zone),
            button(t!("save"), "save_class", false),
        ],
    );
    parts.push(folded(
        t!("class-settings"),
        vec![
            settings,
            row(vec![link(t!("class-delete"), format!("{address}/udalit"))]),
        ],
    ));
    page(site, &class.name, Vec::new(), parts)
}

/// A list that was found: its names, how many of them the class lacks, and the rows left out.
pub struct Candidate {
    pub names: Vec<String>,
    pub new: usize,
    pub dropped: Vec<String>,
}

pub fn preview(site: &Site, class: &Class, lists: &[Candidate]) -> Markup {
    let list = |list: &Candidate| {
        let dropped = (!list.dropped.is_empty()).then(|| {
            text(
                "notes",
                t!(
                    "roster-dropped",
                    rows = list
                        .dropped
                        .iter()
                        .take(20)
                        .cloned()
                        .collect::<Vec<_>>()
                        .join(" · ")
                ),
            )
        });
        let save = form(
            &class_path(class.id),
            vec![
                text_area("roster-names", "names", &list.names.join("\n")),
                button(t!("roster-save"), "add_names", true),
            ],
        );
        card(
            t!("roster-found", count = list.names.len(), new = list.new),
            vec![dropped.into_markup(), save],
        )
    };
    let question = (lists.len() > 1).then(|| text("", t!("roster-which")));
    page(
        site,
        &t!("roster-title"),
        trail(class),
        question.into_iter().chain(lists.iter().map(list)).collect(),
    )
}

pub fn cards(site: &Site, class: &Class, pupils: &[Pupil]) -> Markup {
    let card = |pupil: &Pupil| view! { <li><small>{t!("cards-class", name = &class.name)}</small><span>{pupil.name.clone()}</span><b>{spaced(&pupil.card)}</b><small>{t!("cards-how")}</small></li> };
    let cards = view! {
        <p class="controls"><button type="button" class="button primary" data-print="">{t!("sheet-print")}</button></p>
        <ul class="cards">{pupils.iter().filter(|pupil| !pupil.is_removed).map(card).collect_view()}</ul>
    };
    page(
        site,
        &t!("cards-title"),
        trail(class),
        vec![cards.into_markup()],
    )
}

fn exports(class: &Class) -> Markup {
    row(["xlsx", "csv"]
        .map(|kind| {
            link(
                t!("journal-download", kind = kind.to_uppercase()),
                format!("{}/zhurnal.{kind}", class_path(class.id)),
            )
        })
        .into())
}

pub fn journal(site: &Site, class: &Class, pupils: &[Pupil], works: &[(Work, Results)]) -> Markup {
    let head = [t!("pupil-name")].into_iter().chain(
        works
            .iter()
            .map(|(work, _)| format!("{} {}", shown_date(work.created, class.zone), work.title)),
    );
    let line = |pupil: &Pupil| {
        let mark = |(work, results): &(Work, Results)| {
            let mark = results
                .rows
                .iter()
                .find(|row| row.pupil.id == pupil.id)
                .and_then(|row| row.mark);
            mark.map(|mark| {
                anchor(
                    mark.to_string(),
                    format!("{}/uchenik/{}", work_path(work.id), pupil.id),
                )
            })
            .into_markup()
        };
        [pupil.name.clone().into_markup()]
            .into_iter()
            .chain(works.iter().map(mark))
            .collect()
    };
    page(
        site,
        &t!("journal-title"),
        trail(class),
        vec![
            table(
                t!("journal-title"),
                head.collect(),
                pupils.iter().map(line).collect(),
            ),
            exports(class),
        ],
    )
}

pub fn deletion(site: &Site, class: &Class, pupils: usize, works: usize) -> Markup {
    let buttons = vec![
        button(t!("class-delete"), "delete", true),
        button(t!("class-erase"), "erase", false),
    ];
    let parts = vec![
        text(
            "",
            t!(
                "class-delete-question",
                name = &class.name,
                pupils = pupils,
                works = works
            ),
        ),
        exports(class),
        form(&class_path(class.id), buttons),
    ];
    page(site, &t!("class-delete"), trail(class), parts)
}
