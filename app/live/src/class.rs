//! A class and its list.

use std::collections::{HashMap, HashSet, VecDeque};

use crate::{ClassId, Millis, PupilId};

/// What was erased stays in the server's automatic copies for at most this long.
pub const DAYS_COPIES_LAST: i32 = 14;
const LAST_GRADE: u8 = 11;

#[derive(Clone, Debug, PartialEq)]
pub struct Class {
    pub id: ClassId,
    pub name: String,
    /// Seeds the tasks of its set work.
    pub secret: i64,
    /// Hours ahead of UTC.
    pub zone: i8,
    pub deleted: Option<Millis>,
    /// The class has left school. Its journal stays, and nothing new is set to it.
    pub is_archived: bool,
}

impl Class {
    /// Neither deleted nor archived, so work may be set to it.
    pub fn is_active(&self) -> bool {
        self.deleted.is_none() && !self.is_archived
    }

    /// The year of school that its name begins with, as 8 in «8Б».
    pub fn grade(&self) -> Option<u8> {
        let digits: String = self.name.chars().take_while(char::is_ascii_digit).collect();
        let grade = digits.parse().ok()?;
        (1..=LAST_GRADE).contains(&grade).then_some(grade)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub id: PupilId,
    pub name: String,
    /// The number with which the pupil signs in.
    pub card: String,
    pub is_removed: bool,
}

/// What the names of a list are to a class.
#[derive(Debug, Default, PartialEq)]
pub struct ListedNames {
    pub new: Vec<String>,
    pub present: Vec<Pupil>,
    pub removed: Vec<Pupil>,
}

impl ListedNames {
    pub fn new(class: &[Pupil], names: &[String]) -> Self {
        let mut listed = Self::default();
        for (name, pupil) in names.iter().zip(pupils_named(class, names)) {
            match pupil {
                None => listed.new.push(name.clone()),
                Some(pupil) if pupil.is_removed => listed.removed.push(pupil.clone()),
                Some(pupil) => listed.present.push(pupil.clone()),
            }
        }
        listed
    }
}

/// The pupil that each name means, if any. Each pupil accounts for one mention, so twins stay two.
fn pupils_named<'a>(class: &'a [Pupil], names: &[String]) -> Vec<Option<&'a Pupil>> {
    let mut named = vec![None; names.len()];
    let mut taken: HashSet<PupilId> = HashSet::new();
    // Exact matches first, so that «Семён» does not use up «Семен».
    let spellings: [fn(&str) -> String; 2] = [str::to_string, folded];
    for is_removed in [false, true] {
        for spelling in spellings {
            let mut free: HashMap<String, VecDeque<&Pupil>> = HashMap::new();
            for pupil in class {
                if pupil.is_removed == is_removed && !taken.contains(&pupil.id) {
                    let namesakes = free.entry(spelling(&pupil.name)).or_default();
                    namesakes.push_back(pupil);
                }
            }
            for (name, found) in names.iter().zip(&mut named) {
                if found.is_none()
                    && let Some(pupil) = free.get_mut(&spelling(name)).and_then(VecDeque::pop_front)
                {
                    taken.insert(pupil.id);
                    *found = Some(pupil);
                }
            }
        }
    }
    named
}

/// The class in a list's order, with removed pupils last.
/// `None` unless the list names everyone who is still in the class.
pub fn in_order_of(class: &[Pupil], names: &[String]) -> Option<Vec<PupilId>> {
    let named = pupils_named(class, names).into_iter().flatten();
    let mut order: Vec<PupilId> = named.map(|pupil| pupil.id).collect();
    let listed: HashSet<PupilId> = order.iter().copied().collect();
    for pupil in class {
        if listed.contains(&pupil.id) {
            continue;
        }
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
