//! What a class's card says of it.

use gradebook::{Mean, SchoolYear};
use live::{AccountId, Class, Millis};
use pages::cabinet::today::{ClassCards, ClassSummary};
use store::Db;

use crate::{classroom::marks::gradebook, refusal::Outcome};

const MOST_CARDS: usize = 18;
/// Of one class's year, to tell its next topic by.
const MOST_WORKS: usize = 150;
/// A mean takes every answer of a term. One page reads them for at most so many works
/// times pupils, and the classes that do not fit go without a mean.
const MOST_MARKS_READ: usize = 6000;

/// By grade and then by name.
pub(super) fn active_classes(db: &Db, teacher: AccountId) -> Outcome<Vec<Class>> {
    let mut classes = db.classes(teacher)?;
    classes.retain(Class::is_active);
    classes.sort_by_cached_key(|class| (class.grade().unwrap_or(u8::MAX), class.name.clone()));
    Ok(classes)
}

pub(super) fn class_cards(db: &Db, mut classes: Vec<Class>, now: Millis) -> Outcome<ClassCards> {
    let others = classes.split_off(classes.len().min(MOST_CARDS));
    let mut allowance = MOST_MARKS_READ;
    let mut shown = Vec::new();
    for class in classes {
        shown.push(summary_within(db, class, now, &mut allowance)?);
    }
    Ok(ClassCards { shown, others })
}

pub(in crate::classroom) fn summary(db: &Db, class: Class, now: Millis) -> Outcome<ClassSummary> {
    let mut allowance = MOST_MARKS_READ;
    summary_within(db, class, now, &mut allowance)
}

fn summary_within(
    db: &Db,
    class: Class,
    now: Millis,
    allowance: &mut usize,
) -> Outcome<ClassSummary> {
    let zone = class.zone;
    let year = SchoolYear::at(now, zone);
    let works = db.latest_works(class.id, year.period(zone).start, MOST_WORKS)?;
    let pupils = db.count_listed_pupils(class.id)?;
    let calendar = db.calendar(class.id)?;
    let term = calendar.period(year, calendar.term_at(now, zone), zone);
    let in_term = works
        .iter()
        .filter(|work| term.contains(work.created))
        .count();
    let mut mean = Mean::default();
    if in_term < MOST_WORKS
        && let Some(rest) = allowance.checked_sub(in_term * pupils)
    {
        *allowance = rest;
        mean = gradebook(db, class.id, term, now)?.class_mean();
    }
    Ok(ClassSummary {
        chosen: db.chosen_lesson(class.id, year)?,
        class,
        pupils,
        mean,
        works,
    })
}
