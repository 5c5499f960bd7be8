//! The interface strings of a content folder.

use std::collections::BTreeMap;

use i18n::Messages;

use crate::{
    Files,
    problem::{Problem, unknown},
};

/// Chapters load the first two in the browser, and halls the first three; the rest are the server's.
pub(crate) const FILES: [&str; 5] = [
    "messages/boards.ftl",
    "messages/tasks.ftl",
    "messages/halls.ftl",
    "messages/site.ftl",
    "messages/classroom.ftl",
];

pub fn built_in_messages() -> Messages {
    read(&mut BTreeMap::new(), &mut Vec::new()).0
}

/// Takes the message files out of `texts`. Returns all messages, which become current, and the browser's two catalogs.
pub(crate) fn read(
    texts: &mut BTreeMap<&str, &str>,
    problems: &mut Vec<Problem>,
) -> (Messages, [String; 2]) {
    let sources = FILES.map(|name| source(name, texts.remove(name).unwrap_or_default(), problems));
    let messages = Messages::new(sources.clone());
    messages.make_current();
    let catalogs = [2, 3].map(|files| i18n::compile(&sources[..files].join("\n")));
    if let Some(id) = catalogs.iter().find_map(|catalog| catalog.as_ref().err()) {
        let file = sources
            .iter()
            .position(|source| source.contains(&format!("{id} =")))
            .unwrap_or(0);
        let cause = format!(
            "`{id}` may use only text, variables, choices by a variable and the browser's other messages"
        );
        problems.push(Problem::in_file(FILES[file], cause));
    }
    (messages, catalogs.map(Result::unwrap_or_default))
}

/// The built-in messages with the folder's own after them, so that a folder may lack any.
fn source(name: &str, own: &str, problems: &mut Vec<Problem>) -> String {
    let built_in = crate::built_in::text(name);
    problems.extend(
        Messages::mistakes(own)
            .into_iter()
            .map(|mistake| Problem::at(name, own, mistake.offset, mistake.cause)),
    );
    i18n::bind_words(&if own == built_in {
        own.into()
    } else {
        format!("{built_in}\n{own}")
    })
}

/// Each message's id, and where it starts.
fn ids(source: &str) -> BTreeMap<&str, usize> {
    let starts = [0]
        .into_iter()
        .chain(source.match_indices('\n').map(|(at, _)| at + 1));
    let id = |start: usize| {
        source[start..]
            .lines()
            .next()?
            .split_once('=')
            .map(|(id, _)| (id.trim_end(), start))
    };
    starts
        .filter_map(id)
        .filter(|(id, _)| id.starts_with(|first: char| first.is_ascii_alphabetic()))
        .collect()
}

/// The names of the variables in the message that begins at `start`.
fn variables(source: &str, start: usize) -> impl Iterator<Item = &str> {
    let mut lines = source[start..].lines();
    let (first, below) = (
        lines.next(),
        lines.take_while(|line| line.is_empty() || line.starts_with([' ', '}'])),
    );
    let placeables = first
        .into_iter()
        .chain(below)
        .flat_map(|line| line.split('{').skip(1));
    placeables.filter_map(|text| {
        text.trim_start()
            .strip_prefix('$')?
            .split([' ', '}'])
            .next()
    })
}

/// What a copy of this release's messages has lost or mistyped. A file from another release begins with another line and may lack any.
pub(crate) fn gaps(files: &Files) -> Vec<Problem> {
    let mut problems = Vec::new();
    for name in FILES {
        let (Some(Ok(own)), built_in) = (files.texts.get(name), crate::built_in::text(name)) else {
            continue;
        };
        if own.lines().next() != built_in.lines().next() {
            continue;
        }
        let (own_ids, known) = (ids(own), ids(built_in));
        for (id, &start) in known.iter().filter(|(id, _)| !own_ids.contains_key(*id)) {
            let line = built_in[start..].lines().next().unwrap_or_default();
            let next = known
                .iter()
                .filter(|(_, other)| **other > start)
                .filter_map(|(id, _)| own_ids.get(id))
                .min();
            let cause = format!("the message `{id}` is missing; put it back: {line}");
            problems.push(Problem::at(
                name,
                own,
                next.copied().unwrap_or(own.trim_end().len()),
                cause,
            ));
        }
        for (id, &start) in own_ids
            .iter()
            .filter(|(id, _)| !known.contains_key(*id) && !own.contains(&format!("{{ {id} }}")))
        {
            problems.push(Problem::at(
                name,
                own,
                start,
                unknown("message", id, known.keys().copied()),
            ));
        }
        for (&start, &original) in own_ids
            .iter()
            .filter_map(|(id, start)| Some((start, known.get(id)?)))
        {
            let given = || variables(built_in, original);
            if let Some(stray) =
                variables(own, start).find(|&variable| given().all(|given| given != variable))
            {
                problems.push(Problem::at(
                    name,
                    own,
                    start,
                    unknown("variable", stray, given()),
                ));
            }
        }
    }
    problems
}
