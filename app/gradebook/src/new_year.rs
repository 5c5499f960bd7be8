//! What becomes of a class when a school year is archived, and of a pupil who moves.

use live::{Class, Millis, OwnTasks, PupilId, WorkState};

use crate::{SchoolYear, calendar::DAY};

/// Lessons end in late May, and the year in the journal goes on through July.
const SUMMER: Millis = 70 * DAY;
/// The course ends in the ninth grade, and school in the eleventh.
const LEAVING_GRADES: [u8; 2] = [9, 11];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    MovesUp,
    Leaves,
    Stays,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ArchivedYear {
    pub year: SchoolYear,
    /// What the class was called then.
    pub name: String,
}

/// The year of a class that is next to be archived.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OpenYear {
    pub year: SchoolYear,
    /// Its lessons have not ended yet.
    pub is_running: bool,
    pub usual_fate: Fate,
}

impl OpenYear {
    /// The last year if it had work and is still open, or else this one.
    /// `None` once this one is archived.
    pub fn of(
        class: &Class,
        years_with_work: &[SchoolYear],
        last_archived: Option<SchoolYear>,
        now: Millis,
    ) -> Option<Self> {
        let current = SchoolYear::at(now, class.zone);
        if last_archived >= Some(current) {
            return None;
        }
        let is_unarchived_past = |year: &SchoolYear| *year < current && Some(*year) > last_archived;
        let past = years_with_work
            .iter()
            .copied()
            .filter(is_unarchived_past)
            .max();
        let year = past.unwrap_or(current);
        let is_running = now < year.period(class.zone).end - SUMMER;
        let usual_fate = if is_running || !years_with_work.contains(&year) {
            Fate::Stays
        } else if class
            .grade()
            .is_some_and(|grade| LEAVING_GRADES.contains(&grade))
        {
            Fate::Leaves
        } else {
            Fate::MovesUp
        };
        Some(Self {
            year,
            is_running,
            usual_fate,
        })
    }
}

/// «8Б» for «7Б». A name with no grade stays.
pub fn next_name(class: &Class) -> String {
    let Some(grade) = class.grade() else {
        return class.name.clone();
    };
    let letter = class
        .name
        .trim_start_matches(|sign: char| sign.is_ascii_digit());
    format!("{}{letter}", grade + 1)
}

/// Makes a work into the record of one moved pupil's result, with nothing left to do in it.
/// His tasks were those of `author`, and in the new class he is `pupil`.
pub fn keep_for_one(work: &mut WorkState, author: PupilId, pupil: PupilId, former_class: &str) {
    if work.own_tasks.is_some() {
        let numbers = work.task_numbers(author);
        work.own_tasks = Some(vec![OwnTasks { pupil, numbers }]);
    }
    work.is_ended = work.is_lesson();
    work.shown_game = None;
    work.mistakes_of = None;
    let assignment = &mut work.assignment;
    assignment.audience = Some(vec![pupil]);
    assignment
        .brought_from
        .get_or_insert_with(|| former_class.to_string());
}

#[cfg(test)]
mod tests {
    use live::ClassId;

    use super::*;

    const YEAR: SchoolYear = SchoolYear(2026);

    fn class(name: &str) -> Class {
        Class {
            id: ClassId::new(1),
            name: name.into(),
            secret: 0,
            zone: 3,
            deleted: None,
            is_archived: false,
        }
    }

    /// Counted from the first of August of `YEAR`, in which the class had work.
    fn open_on_day(name: &str, day: Millis) -> OpenYear {
        let now = YEAR.period(3).start + day * DAY;
        OpenYear::of(&class(name), &[YEAR], None, now).unwrap()
    }

    #[test]
    fn a_class_moves_up_in_june_or_september_and_not_in_december() {
        assert_eq!(open_on_day("7А", 130).usual_fate, Fate::Stays);
        for day in [310, 400] {
            assert_eq!(open_on_day("7А", day).year, YEAR);
            assert_eq!(open_on_day("7А", day).usual_fate, Fate::MovesUp);
        }
    }

    #[test]
    fn the_ninth_grade_leaves() {
        assert_eq!(open_on_day("9 В", 400).usual_fate, Fate::Leaves);
    }

    #[test]
    fn only_a_grade_in_a_name_grows() {
        assert_eq!(next_name(&class("9-б")), "10-б");
        assert_eq!(next_name(&class("Кружок")), "Кружок");
        assert_eq!(next_name(&class("2026 набор")), "2026 набор");
    }
}
