//! A class: its list, its cards, its journal and its deletion.

use axum::{
    Form,
    extract::{Multipart, Path},
};
use book::paths::CABINET;
use i18n::t;
use live::{Class, Id, Millis, Pupil};
use pages::cabinet::{
    class::{self, Candidate},
    class_path, work_path,
};
use roster::BadRoster;
use store::Db;

use super::{Teacher, exports, setting, works::results};
use crate::{
    hub::Topic,
    problem::{Outcome, Problem},
    secrets,
    visitor::{Fields, go_to},
};

/// Enough for a whole school in one lesson.
const MOST_PUPILS: usize = 6000;

pub(super) fn zone(form: &Fields) -> Outcome<i8> {
    form.optional("zone", -12..=14, "problem-form")
        .map(|zone| zone.unwrap_or(3))
}

fn living(class: Class) -> Outcome<Class> {
    class
        .deleted
        .is_none()
        .then_some(class)
        .ok_or(Problem::MISSING)
}

pub(super) async fn overview(teacher: Teacher, Path(id): Path<Id>) -> Outcome {
    let (class, pupils, works) = teacher
        .with_class(id, move |db, class| {
            Ok((living(class)?, db.pupils(id)?, db.works(id)?))
        })
        .await?;
    let (is_lan, now) = (teacher.visitor.app.options.is_lan, teacher.visitor.now);
    teacher
        .visitor
        .page(move |site| class::overview(site, &class, &pupils, &works, is_lan, now))
        .await
}

pub(super) async fn other_page(teacher: Teacher, Path((id, page)): Path<(Id, String)>) -> Outcome {
    let (visitor, now, wants_marks) = (
        &teacher.visitor,
        teacher.visitor.now,
        page.starts_with("zhurnal"),
    );
    let load = move |db: &Db, class| {
        let works = db.works(id)?;
        let marked = works
            .iter()
            .filter(|_| wants_marks)
            .map(|work| Ok((work.clone(), results(db, work, now)?)));
        Ok((
            living(class)?,
            db.pupils(id)?,
            marked.collect::<Outcome<Vec<_>>>()?,
            works.len(),
        ))
    };
    let (class, pupils, marked, works) = teacher.with_class(id, load).await?;
    match page.split_once('.').unwrap_or((&page, "")) {
        ("kartochki", "") => {
            visitor
                .page(move |site| class::cards(site, &class, &pupils))
                .await
        }
        ("udalit", "") => {
            visitor
                .page(move |site| class::deletion(site, &class, pupils.len(), works))
                .await
        }
        ("zhurnal", "") => {
            visitor
                .page(move |site| class::journal(site, &class, &pupils, &marked))
                .await
        }
        ("zhurnal", kind) => visitor
            .app
            .words(|| exports::journal(&class, &pupils, &marked, kind)),
        _ => Err(Problem::MISSING),
    }
}

fn refusal(cause: &BadRoster) -> Problem {
    Problem::bad(match cause {
        BadRoster::TooLarge => "roster-too-large",
        BadRoster::TooMany => "roster-too-many",
        BadRoster::TooLong => "problem-name",
        BadRoster::LostLetters => "roster-lost-letters",
        BadRoster::Format => "roster-format",
        BadRoster::NoNames | BadRoster::Several(_) => "roster-no-names",
    })
}

pub(super) async fn preview(teacher: Teacher, Path(id): Path<Id>, mut form: Multipart) -> Outcome {
    let (class, pupils) = teacher
        .with_class(id, move |db, class| Ok((living(class)?, db.pupils(id)?)))
        .await?;
    let (mut list, too_large) = (Vec::new(), |_| refusal(&BadRoster::TooLarge));
    while let Some(field) = form.next_field().await.map_err(too_large)? {
        let is_list = matches!(field.name(), Some("text" | "file"));
        let bytes = field.bytes().await.map_err(too_large)?;
        if is_list && !bytes.is_empty() {
            list = bytes.into();
        }
    }
    let lists = match teacher
        .visitor
        .app
        .heavy(move || roster::read(&list))
        .await?
    {
        Ok(list) => vec![list],
        Err(BadRoster::Several(lists)) => lists,
        Err(cause) => return Err(refusal(&cause)),
    };
    let candidate = |list: roster::Roster| Candidate {
        new: live::newcomers(&pupils, list.names.clone()).len(),
        names: list.names,
        dropped: list.dropped,
    };
    let lists: Vec<Candidate> = lists.into_iter().map(candidate).collect();
    teacher
        .visitor
        .page(move |site| class::preview(site, &class, &lists))
        .await
}

fn add_pupils(db: &Db, class: Id, present: usize, names: &[String]) -> Outcome<()> {
    match names {
        _ if names.len() > roster::MOST_NAMES || present + names.len() > MOST_PUPILS => {
            Err(refusal(&BadRoster::TooMany))
        }
        _ if names.iter().any(|name| name.chars().count() > 100) => {
            Err(refusal(&BadRoster::TooLong))
        }
        _ => Ok(names
            .iter()
            .try_for_each(|name| db.add_pupil(class, name, secrets::card).map(drop))?),
    }
}

/// Names that the class does not have; once the words run out they come round again with a number.
fn aliases(words: &str, pupils: &[Pupil], count: usize) -> Vec<String> {
    let mut words: Vec<&str> = words.split(',').map(str::trim).collect();
    words.sort_by_cached_key(|_| secrets::random());
    let all = (1..).flat_map(|round| {
        words.iter().map(move |word| {
            if round == 1 {
                word.to_string()
            } else {
                format!("{word} {round}")
            }
        })
    });
    let taken: std::collections::HashSet<&String> =
        pupils.iter().map(|pupil| &pupil.name).collect();
    let mut names: Vec<String> = all
        .filter(|name| !taken.contains(name))
        .take(count)
        .collect();
    names.sort();
    names
}

fn change_pupil(db: &Db, class: Id, form: &Fields) -> Outcome<()> {
    let mut pupil = db
        .pupil(class, form.parsed("pupil")?)?
        .ok_or(Problem::MISSING)?;
    match form.text("action") {
        "rename_pupil" => pupil.name = form.name(100)?,
        "new_card" => pupil.card = secrets::card(),
        "remove_pupil" => pupil.is_removed = true,
        "restore_pupil" => pupil.is_removed = false,
        _ => return Err(Problem::BAD_FORM),
    }
    Ok(db.save_pupil(&pupil)?)
}

/// Returns where to go next.
fn change_class(
    db: &Db,
    class: Class,
    form: &Fields,
    alias_words: &str,
    now: Millis,
) -> Outcome<String> {
    let (id, pupils) = (class.id, db.pupils(class.id)?);
    match form.text("action") {
        "erase" => return Ok(db.erase_class(id).map(|()| CABINET.into())?),
        "delete" => {
            return Ok(db
                .save_class(&Class {
                    deleted: Some(now),
                    ..class
                })
                .map(|()| CABINET.into())?);
        }
        "undelete" => db.save_class(&Class {
            deleted: None,
            ..class
        })?,
        "save_class" => db.save_class(&Class {
            name: form.name(40)?,
            zone: zone(form)?,
            ..class
        })?,
        "add_names" => {
            let names: Vec<String> = form
                .text("names")
                .lines()
                .map(roster::tidy)
                .filter(|name| !name.is_empty())
                .collect();
            add_pupils(
                db,
                id,
                pupils.len(),
                &live::newcomers(&pupils, names.clone()),
            )?;
            // The column of marks must line up with the school's own journal.
            live::in_order_of(&db.pupils(id)?, &names)
                .map(|order| db.order_pupils(&order))
                .transpose()?;
        }
        "deal_aliases" => {
            let count = form
                .optional("count", 1..=roster::MOST_NAMES, "roster-too-many")?
                .ok_or(Problem::BAD_FORM)?;
            add_pupils(db, id, pupils.len(), &aliases(alias_words, &pupils, count))?;
        }
        _ => change_pupil(db, id, form)?,
    }
    Ok(class_path(id))
}

pub(super) async fn command(
    teacher: Teacher,
    Path(id): Path<Id>,
    Form(form): Form<Fields>,
) -> Outcome {
    let (app, now) = (&teacher.visitor.app, teacher.visitor.now);
    let next = if matches!(form.text("action"), "start_lesson" | "set_homework") {
        let class = teacher.with_class(id, |_, class| living(class)).await?;
        let (title, setup) =
            app.words(|| setting::setup(app.edition().site.book(), &form, class.zone, now))?;
        work_path(
            teacher
                .with_class(id, move |db, _| {
                    Ok(db.add_work(id, &title, &setup, now, secrets::work_code)?)
                })
                .await?,
        )
    } else {
        let words = app.words(|| t!("roster-aliases"));
        teacher
            .with_class(id, move |db, class| {
                change_class(db, class, &form, &words, now)
            })
            .await?
    };
    app.hub.announce(Topic::Class(id));
    go_to(&next)
}
