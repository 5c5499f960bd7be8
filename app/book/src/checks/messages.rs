//! What a copy of this release's messages has lost or mistyped.

use std::collections::BTreeMap;

use crate::{
    assembly::messages::FILES,
    built_in,
    folder::Files,
    problem::{Fault, Problem, unknown},
};

pub(crate) fn compare_with_built_in(files: &Files) -> Vec<Problem> {
    let mut problems = Vec::new();
    for name in FILES {
        let Some(Ok(source)) = files.texts.get(name) else {
            continue;
        };
        let own = MessageFile::new(source);
        let built_in = MessageFile::new(built_in::text(name));
        // A file from another release begins with another line, and may lack any message.
        if own.line_at(0) != built_in.line_at(0) {
            continue;
        }
        let mut faults = missing_messages(&own, &built_in);
        faults.extend(unknown_messages(&own, &built_in));
        faults.extend(unknown_variables(&own, &built_in));
        for fault in faults {
            problems.push(Problem::at(name, source, fault.offset, fault.cause));
        }
    }
    problems
}

/// Each is reported where it should stand: at the next message that the copy still has.
fn missing_messages(own: &MessageFile, built_in: &MessageFile) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (&id, &start) in &built_in.starts {
        if own.starts.contains_key(id) {
            continue;
        }
        let mut offset = own.source.trim_end().len();
        for (&other_id, &other_start) in &built_in.starts {
            if other_start > start
                && let Some(&own_start) = own.starts.get(other_id)
            {
                offset = offset.min(own_start);
            }
        }
        let line = built_in.line_at(start);
        let cause = format!("пропала надпись `{id}`; верните её: {line}");
        faults.push(Fault { offset, cause });
    }
    faults
}

/// An author may add a message for other messages to use.
fn unknown_messages(own: &MessageFile, built_in: &MessageFile) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (&id, &offset) in &own.starts {
        if !built_in.starts.contains_key(id) && !own.refers_to(id) {
            let cause = unknown("надписи", id, built_in.starts.keys().copied());
            faults.push(Fault { offset, cause });
        }
    }
    faults
}

/// The program gives a message only the variables that the built-in one has.
fn unknown_variables(own: &MessageFile, built_in: &MessageFile) -> Vec<Fault> {
    let mut faults = Vec::new();
    for (&id, &offset) in &own.starts {
        let Some(&built_in_start) = built_in.starts.get(id) else {
            continue;
        };
        let given = built_in.variables_at(built_in_start);
        let used = own.variables_at(offset);
        if let Some(stray) = used.into_iter().find(|variable| !given.contains(variable)) {
            let cause = unknown("переменной", stray, given);
            faults.push(Fault { offset, cause });
        }
    }
    faults
}

struct MessageFile<'a> {
    source: &'a str,
    /// Where each message starts, by its id.
    starts: BTreeMap<&'a str, usize>,
}

impl<'a> MessageFile<'a> {
    fn new(source: &'a str) -> Self {
        let mut starts = BTreeMap::new();
        let mut start = 0;
        for line in source.split_inclusive('\n') {
            if line.starts_with(|first: char| first.is_ascii_alphabetic())
                && let Some((id, _)) = line.split_once('=')
            {
                starts.insert(id.trim_end(), start);
            }
            start += line.len();
        }
        Self { source, starts }
    }

    fn line_at(&self, start: usize) -> &'a str {
        self.source[start..].lines().next().unwrap_or_default()
    }

    fn refers_to(&self, id: &str) -> bool {
        self.source.contains(&format!("{{ {id} }}"))
    }

    /// The names of the variables in the message that begins at `start`.
    fn variables_at(&self, start: usize) -> Vec<&'a str> {
        let mut variables = Vec::new();
        for (index, line) in self.source[start..].lines().enumerate() {
            let is_of_message = index == 0 || line.is_empty() || line.starts_with([' ', '}']);
            if !is_of_message {
                break;
            }
            variables.extend(line.split('{').skip(1).filter_map(variable_name));
        }
        variables
    }
}

/// `placeable` is the text after a `{`.
fn variable_name(placeable: &str) -> Option<&str> {
    let from_name = placeable.trim_start().strip_prefix('$')?;
    from_name.split([' ', '}']).next()
}
