//! A class and its list.

use std::collections::HashSet;

use crate::{ClassId, Millis, PupilId};

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    /// Seeds the tasks of its set work.
    pub secret: i64,
    /// Hours ahead of UTC.
    pub zone: i8,
    pub deleted: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
    /// The number with which the pupil signs in.
    pub card: String,
    pub is_removed: bool,
}

/// The names of a list that a class does not have yet.
/// Each pupil accounts for one mention, so twins stay two.
pub fn newcomers(class: &[Pupil], mut names: Vec<String>) -> Vec<String> {
    // Exact matches first, so that «Семён» does not use up «Семен».
    let mut unmatched = Vec::new();
    for pupil in class {
        if let Some(index) = names.iter().position(|name| *name == pupil.name) {
            names.remove(index);
        } else {
            unmatched.push(pupil);
        }
    }
    for pupil in unmatched {
        let own = folded(&pupil.name);
        if let Some(index) = names.iter().position(|name| folded(name) == own) {
            names.remove(index);
        }
    }
    names
}

/// The class in a list's order, with removed pupils last.
/// `None` unless the list names everyone who is still in the class.
pub fn in_order_of(class: &[Pupil], names: &[String]) -> Option<Vec<PupilId>> {
    let mut unlisted: Vec<&Pupil> = class.iter().collect();
    let mut order = Vec::new();
    for name in names {
        let name = folded(name);
        if let Some(index) = unlisted
            .iter()
            .position(|pupil| folded(&pupil.name) == name)
        {
            order.push(unlisted.remove(index).id);
        }
    }
    for pupil in unlisted {
        if !pupil.is_removed {
            return None;
        }
        order.push(pupil.id);
    }
    Some(order)
}

/// Made-up names that the class does not have, sorted.
/// Once the words run out they come round again with a number.
pub fn aliases(class: &[Pupil], words: &[&str], count: usize) -> Vec<String> {
    let taken: HashSet<&str> = class.iter().map(|pupil| pupil.name.as_str()).collect();
    let mut names = Vec::new();
    for (index, word) in words.iter().cycle().enumerate() {
        if names.len() == count {
            break;
        }
        let name = match index / words.len() + 1 {
            1 => word.to_string(),
            round => format!("{word} {round}"),
        };
        if !taken.contains(name.as_str()) {
            names.push(name);
        }
    }
    names.sort();
    names
}

fn folded(name: &str) -> String {
    name.to_lowercase().replace('ё', "е")
}
