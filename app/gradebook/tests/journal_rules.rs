//! Terms, means, cells and the map of topics.

use exercises::Section;
use gradebook::{
    Calendar, CannotEnter, Column, Division, Entry, Gradebook, Journal, MarkedWork, Mean, Practice,
    Proposal, SchoolYear, Term, TermGrade, TermMark, TermMarks, Topic, TopicMap, date_at, moved_to,
};
use jiff::{Timestamp, civil::date};
use live::{
    Class, ClassId, Millis, Mode, Origin, Participation, Pupil, PupilId, Results, TaskSpec, Work,
    WorkId, WorkState,
};

const ZONE: i8 = 10;
const ANNA: PupilId = PupilId::new(1);
const OLEG: PupilId = PupilId::new(2);
const SETS: Topic = Topic::Course(Section::Sets);

/// By the class's clocks.
fn at(time: &str) -> Millis {
    let moment: Timestamp = format!("{time}+10").parse().unwrap();
    moment.as_millisecond()
}

fn pupils() -> Vec<Pupil> {
    let pupil = |id: PupilId| Pupil {
        id,
        name: id.to_string(),
        card: String::new(),
        is_removed: false,
    };
    vec![pupil(ANNA), pupil(OLEG)]
}

fn task(section: Section, points: u8) -> TaskSpec {
    let origin = Origin::Teachers {
        section: Some(section),
        is_written: false,
    };
    TaskSpec { origin, points }
}

/// One task on sets, for ten points.
fn paper(weight: u8) -> WorkState {
    let tasks = vec![task(Section::Sets, 10)];
    let mut state = WorkState::off_the_computer(tasks, Mode::Paper { variants: 1 });
    state.assignment.weight = weight;
    state
}

fn make_up_for(work: i64) -> WorkState {
    let mut state = paper(1);
    state.assignment.makes_up_for = Some(WorkId::new(work));
    state.assignment.audience = Some(vec![ANNA]);
    state
}

fn given(mark: u8) -> Participation {
    Participation {
        mark: Some(mark),
        ..Participation::new(ANNA)
    }
}

fn absent() -> Participation {
    Participation {
        is_absent: true,
        ..Participation::new(ANNA)
    }
}

fn scored(pupil: PupilId, points: &[u8]) -> Participation {
    Participation {
        task_points: points.iter().copied().map(Some).collect(),
        ..Participation::new(pupil)
    }
}

fn marked(id: i64, state: WorkState, participations: &[Participation]) -> MarkedWork {
    let created = at("2026-09-10T09:00");
    MarkedWork {
        results: Results::new(&state, pupils(), participations, &[], created),
        work: Work {
            id: WorkId::new(id),
            class: ClassId::new(1),
            code: None,
            title: String::new(),
            created,
            state,
        },
    }
}

fn column(works: Vec<MarkedWork>) -> Column {
    let mut columns = Gradebook::new(pupils(), works).columns;
    assert_eq!(columns.len(), 1);
    columns.remove(0)
}

fn retaken(first: Participation, second: Participation) -> Column {
    column(vec![
        marked(1, paper(1), &[first]),
        marked(2, make_up_for(1), &[second]),
    ])
}

fn journal(works: Vec<MarkedWork>) -> Journal {
    let gradebook = Gradebook::new(pupils(), works);
    let calendar = Calendar::default();
    Journal {
        class: Class {
            id: ClassId::new(1),
            name: String::new(),
            secret: 0,
            zone: ZONE,
            deleted: None,
            is_archived: false,
        },
        calendar,
        span: calendar.span(SchoolYear(2026), Term::Quarter(1), ZONE),
        topics: TopicMap::new(&gradebook, &[]),
        gradebook,
        term_marks: TermMarks::default(),
    }
}

fn mean(marks: &[u8]) -> Mean {
    let mut mean = Mean::default();
    for &mark in marks {
        mean.add(mark, 1);
    }
    mean
}

fn term_mark(term: Term, mark: u8) -> TermMark {
    TermMark {
        pupil: ANNA,
        term,
        grade: Some(TermGrade::Mark(mark)),
        mean: Some(400),
        at: 0,
    }
}

#[test]
fn a_term_begins_at_midnight_by_the_classs_clocks() {
    let calendar = Calendar::default();
    let midnight = at("2027-01-01T00:00");
    assert_eq!(calendar.term_at(midnight - 1, ZONE), Term::Quarter(2));
    assert_eq!(calendar.term_at(midnight, ZONE), Term::Quarter(3));
}

#[test]
fn august_belongs_to_the_year_to_come() {
    let first = at("2027-08-01T00:00");
    assert_eq!(SchoolYear::at(first - 1, ZONE), SchoolYear(2026));
    assert_eq!(SchoolYear::at(first, ZONE), SchoolYear(2027));
}

#[test]
fn the_terms_of_either_division_fill_the_year_with_no_gap() {
    let year = SchoolYear(2027);
    let first_days = [date(2026, 11, 5), date(2027, 1, 11), date(2027, 3, 30)];
    for division in [Division::Quarters, Division::Halves] {
        let calendar = Calendar::new(division, first_days).unwrap();
        let mut reached = year.period(ZONE).start;
        for term in calendar.terms() {
            let period = calendar.period(year, term, ZONE);
            assert_eq!(period.start, reached);
            reached = period.end;
        }
        assert_eq!(reached, year.period(ZONE).end);
    }
}

#[test]
fn first_days_must_be_in_order_in_one_year_and_come_every_year() {
    for first_days in [
        [date(2027, 1, 11), date(2026, 11, 5), date(2027, 4, 1)],
        [date(2026, 11, 5), date(2026, 11, 5), date(2027, 4, 1)],
        [date(2026, 8, 1), date(2027, 1, 11), date(2027, 4, 1)],
        [date(2026, 11, 5), date(2027, 1, 11), date(2027, 8, 1)],
        [date(2027, 11, 5), date(2028, 1, 11), date(2028, 2, 29)],
    ] {
        assert_eq!(Calendar::new(Division::Quarters, first_days), None);
    }
}

#[test]
fn a_work_that_is_moved_keeps_its_time_of_day() {
    let moved = moved_to(date(2026, 10, 2), at("2026-09-10T00:30"), ZONE);
    assert_eq!(moved, at("2026-10-02T00:30"));
    assert_eq!(date_at(moved, ZONE), date(2026, 10, 2));
}

#[test]
fn a_mean_is_rounded_to_the_nearest() {
    assert_eq!(mean(&[5, 5, 4]).hundredths(), Some(467));
    assert_eq!(mean(&[5, 4, 4]).tenths(), Some(43));
    assert_eq!(mean(&[]).hundredths(), None);
}

#[test]
fn only_a_mean_near_a_half_is_left_to_the_teacher() {
    let proposal = |marks: &[u8]| mean(marks).proposal().unwrap();
    assert_eq!(proposal(&[3, 3, 3, 4, 4]), Proposal::Mark(3));
    assert_eq!(proposal(&[3, 3, 3, 3, 4, 4, 4]), Proposal::Between(3));
    assert_eq!(proposal(&[3, 3, 3, 4, 4, 4, 4]), Proposal::Between(3));
    assert_eq!(proposal(&[3, 3, 4, 4, 4]), Proposal::Mark(4));
    assert_eq!(proposal(&[5]), Proposal::Mark(5));
}

#[test]
fn a_mark_counts_by_its_weight_and_an_absence_not_at_all() {
    let journal = journal(vec![
        marked(1, paper(1), &[given(5)]),
        marked(2, paper(2), &[given(2)]),
        marked(3, paper(0), &[given(5)]),
        marked(4, paper(1), &[absent()]),
    ]);
    let standing = journal.standing(ANNA);
    assert_eq!(standing.mean.hundredths(), Some(300));
    assert!(standing.is_scant);
}

#[test]
fn a_catch_up_takes_the_place_of_an_absence() {
    let cell = retaken(absent(), given(4)).cell(ANNA);
    assert_eq!(cell.entry, Some(Entry::Mark(4)));
    assert_eq!(cell.replaced, Some(Entry::Absent));
}

#[test]
fn a_worse_retake_does_no_harm() {
    assert_eq!(retaken(given(3), given(2)).cell(ANNA).mark(), Some(3));
}

#[test]
fn a_make_up_of_a_make_up_stands_in_the_same_column() {
    let column = column(vec![
        marked(1, paper(1), &[absent()]),
        marked(2, make_up_for(1), &[given(2)]),
        marked(3, make_up_for(2), &[given(4)]),
    ]);
    assert_eq!(column.cell(ANNA).mark(), Some(4));
}

#[test]
fn a_typed_mark_goes_to_the_work_that_the_cell_shows() {
    let entered = retaken(given(2), given(4)).enter(ANNA, Some(Entry::Mark(3)));
    assert_eq!(entered.unwrap().work, WorkId::new(2));
}

#[test]
fn a_mark_that_would_not_count_is_refused() {
    let entered = retaken(given(3), given(4)).enter(ANNA, Some(Entry::Mark(2)));
    assert_eq!(entered, Err(CannotEnter::Outranked));
}

#[test]
fn a_mark_from_points_can_be_overruled_but_not_rubbed_out() {
    let column = column(vec![marked(1, paper(1), &[scored(ANNA, &[10])])]);
    assert!(column.enter(ANNA, Some(Entry::Mark(4))).is_ok());
    assert_eq!(column.enter(ANNA, None), Err(CannotEnter::Computed));
    let absence = column.enter(ANNA, Some(Entry::Absent));
    assert_eq!(absence, Err(CannotEnter::HandedIn));
}

#[test]
fn a_mark_and_an_absence_replace_each_other() {
    let enter = |before, entry| {
        let column = column(vec![marked(1, paper(1), &[before])]);
        column.enter(ANNA, Some(entry)).unwrap().participation
    };
    assert_eq!(enter(absent(), Entry::Mark(4)), given(4));
    assert_eq!(enter(given(4), Entry::Absent), absent());
}

#[test]
fn nothing_is_entered_for_a_pupil_who_was_not_set_the_work() {
    let column = column(vec![marked(2, make_up_for(1), &[])]);
    let entered = column.enter(OLEG, Some(Entry::Mark(5)));
    assert_eq!(entered, Err(CannotEnter::NotSet));
}

#[test]
fn only_a_mark_by_the_scale_awaits_approval() {
    let participations = [given(4), scored(OLEG, &[7])];
    let column = column(vec![marked(1, paper(1), &participations)]);
    assert!(!column.awaits_approval(ANNA));
    assert!(column.awaits_approval(OLEG));
}

#[test]
fn a_columns_topic_is_the_one_with_most_points() {
    let mut state = paper(1);
    state.tasks.extend([task(Section::Data, 3); 2]);
    assert_eq!(column(vec![marked(1, state, &[])]).topic(), Some(SETS));
}

#[test]
fn a_lesson_gets_a_column_only_with_a_mark() {
    let lesson = || WorkState::lesson(Vec::new(), Vec::new());
    let journal = journal(vec![
        marked(1, lesson(), &[]),
        marked(2, lesson(), &[given(5)]),
        marked(3, paper(1), &[]),
    ]);
    let shown = journal
        .columns()
        .map(|column| column.original.work.id.get());
    assert_eq!(shown.collect::<Vec<_>>(), [2, 3]);
}

#[test]
fn brought_marks_count_but_have_no_columns_and_no_retake() {
    let mut brought = paper(1);
    brought.assignment.brought_from = Some("7А".into());
    let journal = journal(vec![marked(1, brought, &[given(2)])]);
    assert_eq!(journal.standing(ANNA).mean.hundredths(), Some(200));
    assert_eq!(journal.columns().count(), 0);
    assert!(journal.best_retake(ANNA).is_none());
}

#[test]
fn the_best_retake_is_the_one_that_raises_the_mean_most() {
    let journal = journal(vec![
        marked(1, paper(3), &[given(3)]),
        marked(2, paper(1), &[given(2)]),
    ]);
    let retake = journal.best_retake(ANNA).unwrap();
    assert_eq!(retake.column.original.work.id, WorkId::new(1));
    assert_eq!(retake.mean.hundredths(), Some(350));
}

#[test]
fn the_weakest_topic_is_the_classs_worst_of_those_that_somebody_fails() {
    let mut state = paper(1);
    state.tasks.push(task(Section::Data, 10));
    state.tasks.push(task(Section::Graphs, 10));
    let participations = [scored(ANNA, &[4, 4, 5]), scored(OLEG, &[8, 10, 5])];
    let journal = journal(vec![marked(1, state, &participations)]);
    let weakest = journal.topics.weakest(&journal.gradebook).unwrap();
    assert_eq!((weakest.topic, weakest.pupils), (SETS, 1));
}

#[test]
fn practice_adds_to_a_topic_and_an_untried_work_does_not() {
    let journal = journal(vec![marked(1, paper(1), &[scored(ANNA, &[4])])]);
    let practice = |pupil| Practice {
        pupil,
        skill: SETS.skills().next().unwrap(),
        tried: 10,
        solved: 8,
    };
    let map = TopicMap::new(&journal.gradebook, &[practice(ANNA), practice(OLEG)]);
    assert_eq!(map.share(ANNA, SETS).percent(), Some(60));
    assert_eq!(map.share(OLEG, SETS).percent(), Some(80));
}

#[test]
fn the_last_decision_is_the_term_mark() {
    let term = Term::Quarter(1);
    let marks = TermMarks(vec![term_mark(term, 3), term_mark(term, 4)]);
    assert_eq!(marks.current(ANNA, term), Some(TermGrade::Mark(4)));
    assert_eq!(marks.current(ANNA, Term::Half(1)), None);
}

#[test]
fn a_term_mark_is_outdated_once_its_mean_moves() {
    let term = Term::Quarter(1);
    let marks = TermMarks(vec![term_mark(term, 4)]);
    assert!(!marks.is_outdated(ANNA, term, mean(&[3, 5])));
    assert!(marks.is_outdated(ANNA, term, mean(&[3, 5, 5])));
}

#[test]
fn the_year_takes_each_half_from_the_division_that_has_marks() {
    let marks = TermMarks(vec![
        term_mark(Term::Quarter(1), 3),
        term_mark(Term::Quarter(2), 4),
        term_mark(Term::Half(2), 5),
    ]);
    for division in [Division::Quarters, Division::Halves] {
        assert_eq!(marks.year_mean(ANNA, division).hundredths(), Some(425));
    }
}

#[test]
fn a_half_year_marked_both_ways_counts_once_by_the_present_division() {
    let marks = TermMarks(vec![
        term_mark(Term::Quarter(1), 3),
        term_mark(Term::Half(1), 5),
    ]);
    let year = |division| marks.year_mean(ANNA, division).hundredths();
    assert_eq!(year(Division::Quarters), Some(300));
    assert_eq!(year(Division::Halves), Some(500));
}
