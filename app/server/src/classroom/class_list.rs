//! Adding pupils to a class: from an uploaded list, or under made-up names.

use axum::extract::Multipart;
use i18n::{message, t};
use live::{ClassId, ListedNames, Pupil};
use pages::cabinet::{
    class::ClassContents,
    class_list::{FoundList, preview},
    commands::{SavedList, Upload},
    paths::{ClassPath, UploadPath},
};
use roster::{BadRoster, Roster};
use store::Db;

use super::{Teacher, classes};
use crate::{
    app::App,
    forms::{Post, optional_number},
    refusal::{Outcome, Refusal},
    secrets,
};

/// Enough for a whole school in one lesson.
const MOST_PUPILS: usize = 6000;
pub(super) const LONGEST_NAME: usize = 100;
const TOO_LARGE: Refusal = Refusal::bad(message!("roster-too-large"));
const TOO_MANY: Refusal = Refusal::bad(message!("roster-too-many"));
const NAME_TOO_LONG: Refusal = Refusal::bad(message!("problem-name"));

/// Shows what was found in a list. Nothing is stored until the teacher confirms it.
pub(super) async fn upload(mut teacher: Teacher, path: UploadPath, form: Multipart) -> Outcome {
    let contents = classes::contents(&teacher, path.class).await?;
    let mut post = Post {
        address: path.to_string(),
        ..Post::default()
    };
    let outcome = find_lists(&teacher.visitor.app, form, &mut post).await;
    match outcome {
        Ok(lists) => show_lists(&teacher, contents, lists).await,
        Err(refusal) => {
            teacher.visitor.post = Some(post);
            let class = path.class;
            classes::overview(teacher.refused(refusal), ClassPath { class }).await
        }
    }
}

/// A file is read in place of pasted text. What was typed is also put in `post`.
async fn find_lists(app: &App, mut form: Multipart, post: &mut Post) -> Outcome<Vec<Roster>> {
    let mut list = Vec::new();
    while let Some(field) = form.next_field().await.map_err(|_| TOO_LARGE)? {
        let name = field.name().unwrap_or_default().to_string();
        let bytes = field.bytes().await.map_err(|_| TOO_LARGE)?;
        let is_file = name == Upload::file().name();
        let is_pasted = name == Upload::pasted_text().name();
        if (is_file || is_pasted) && !bytes.is_empty() {
            list = bytes.to_vec();
        }
        if !is_file {
            post.fields
                .insert(name, String::from_utf8_lossy(&bytes).into());
        }
    }
    match app.queues.reports.run(move || roster::read(&list)).await? {
        Ok(list) => Ok(vec![list]),
        Err(BadRoster::Several(lists)) => Ok(lists),
        Err(BadRoster::TooLarge) => Err(TOO_LARGE),
        Err(BadRoster::TooMany) => Err(TOO_MANY),
        Err(BadRoster::TooLong) => Err(NAME_TOO_LONG),
        Err(BadRoster::LostLetters) => Err(Refusal::bad(message!("roster-lost-letters"))),
        Err(BadRoster::Format) => Err(Refusal::bad(message!("roster-format"))),
        Err(BadRoster::NoNames) => Err(Refusal::bad(message!("roster-no-names"))),
    }
}

async fn show_lists(teacher: &Teacher, contents: ClassContents, lists: Vec<Roster>) -> Outcome {
    let view = move |site: &pages::Site| {
        let found: Vec<FoundList> = lists
            .into_iter()
            .map(|list| found_list(&contents.pupils, list))
            .collect();
        preview(site, &contents.class, &found)
    };
    teacher.visitor.report(view).await
}

fn found_list(class: &[Pupil], list: Roster) -> FoundList {
    FoundList {
        listed: ListedNames::new(class, &list.names),
        names: list.names,
        dropped: list.dropped,
    }
}

/// The page on which a refused list was confirmed.
pub(super) async fn show_again(teacher: Teacher, class: ClassId, typed: &str) -> Outcome {
    let contents = classes::contents(&teacher, class).await?;
    let list = Roster {
        names: names_in(typed),
        dropped: Vec::new(),
    };
    show_lists(&teacher, contents, vec![list]).await
}

fn names_in(typed: &str) -> Vec<String> {
    typed
        .lines()
        .map(roster::tidy)
        .filter(|name| !name.is_empty())
        .collect()
}

fn checked_names(typed: &str) -> Outcome<Vec<String>> {
    let names = names_in(typed);
    if names.len() > MOST_PUPILS {
        return Err(TOO_MANY);
    }
    Ok(names)
}

pub(super) fn add_names(db: &Db, class: ClassId, typed: &str) -> Outcome<SavedList> {
    let names = checked_names(typed)?;
    let pupils = db.pupils(class)?;
    let listed = ListedNames::new(&pupils, &names);
    let saved = SavedList {
        added: listed.new.len(),
        restored: listed.removed.len(),
        present: listed.present.len(),
    };
    add_pupils(db, class, &pupils, &listed.new)?;
    for mut pupil in listed.removed {
        pupil.is_removed = false;
        db.save_pupil(&pupil)?;
    }
    // The column of marks must line up with the school's own journal.
    if let Some(order) = live::in_order_of(&db.pupils(class)?, &names) {
        db.order_pupils(&order)?;
    }
    Ok(saved)
}

pub(super) fn add_namesakes(db: &Db, class: ClassId, typed: &str) -> Outcome<SavedList> {
    let names = checked_names(typed)?;
    add_pupils(db, class, &db.pupils(class)?, &names)?;
    Ok(SavedList {
        added: names.len(),
        ..SavedList::default()
    })
}

pub(super) fn deal_aliases(app: &App, db: &Db, class: ClassId, count: &str) -> Outcome<()> {
    let Some(count) = optional_number(count, 1..=roster::MOST_NAMES, TOO_MANY.message)? else {
        return Err(Refusal::BAD_FORM);
    };
    let all_words = app.words(|| t!("roster-aliases"));
    let mut words: Vec<&str> = all_words.split(',').map(str::trim).collect();
    // A shuffle.
    words.sort_by_cached_key(|_| app.chance.number());
    let pupils = db.pupils(class)?;
    add_pupils(db, class, &pupils, &live::aliases(&pupils, &words, count))
}

pub(super) fn require_room(present: usize, newcomers: usize) -> Outcome<()> {
    if newcomers > roster::MOST_NAMES || present + newcomers > MOST_PUPILS {
        return Err(TOO_MANY);
    }
    Ok(())
}

fn add_pupils(db: &Db, class: ClassId, present: &[Pupil], names: &[String]) -> Outcome<()> {
    require_room(present.len(), names.len())?;
    if names.iter().any(|name| name.chars().count() > LONGEST_NAME) {
        return Err(NAME_TOO_LONG);
    }
    for name in names {
        db.add_pupil(class, name, secrets::card)?;
    }
    Ok(())
}
