use crate::{Id, Millis};

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub id: Id,
    pub name: String,
    /// Seeds the tasks of its set work.
    pub secret: i64,
    /// Hours ahead of UTC.
    pub zone: i8,
    pub deleted: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub id: Id,
    pub name: String,
    pub card: String,
    pub is_removed: bool,
}

/// The names of a list that a class does not have yet. Each pupil accounts for one mention, so twins stay two.
pub fn newcomers(class: &[Pupil], mut names: Vec<String>) -> Vec<String> {
    let mut unmatched: Vec<&Pupil> = class.iter().collect();
    // Exact matches first, so that «Семён» does not use up «Семен».
    for is_same in [
        &(|one: &str, other: &str| one == other) as &dyn Fn(&str, &str) -> bool,
        &|one, other| key(one) == key(other),
    ] {
        unmatched.retain(|pupil| {
            names
                .iter()
                .position(|name| is_same(name, &pupil.name))
                .map(|index| names.remove(index))
                .is_none()
        });
    }
    names
}

/// If a list names everyone who is still in the class, the class in that list's order, with removed pupils last.
pub fn in_order_of(class: &[Pupil], names: &[String]) -> Option<Vec<Id>> {
    let mut left: Vec<&Pupil> = class.iter().collect();
    let mut take = |name: &String| {
        Some(
            left.remove(
                left.iter()
                    .position(|pupil| key(&pupil.name) == key(name))?,
            )
            .id,
        )
    };
    let listed: Vec<Id> = names.iter().filter_map(&mut take).collect();
    left.iter().all(|pupil| pupil.is_removed).then(|| {
        listed
            .into_iter()
            .chain(left.iter().map(|pupil| pupil.id))
            .collect()
    })
}

fn key(name: &str) -> String {
    name.to_lowercase().replace('ё', "е")
}
