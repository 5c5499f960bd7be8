//! What the first screen concludes from a class's works.

use exercises::Section;
use gradebook::{
    Calendar, ChosenLesson, Countdown, CourseLesson, Holdup, Phase, Standing, Term, Topic, Waiting,
    YearMap,
};
use live::{
    Attempt, ClassId, Millis, Mode, Origin, Participation, Pupil, PupilId, Results, Stage,
    TaskSpec, Work, WorkId, WorkState,
};

const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;
const ANNA: PupilId = PupilId::new(1);
const OLEG: PupilId = PupilId::new(2);

fn task(section: Section) -> TaskSpec {
    TaskSpec::with_own_numbers(Topic::Course(section).skills().next().unwrap(), 1)
}

fn work(id: i64, state: WorkState) -> Work {
    Work {
        id: WorkId::new(id),
        class: ClassId::new(1),
        code: None,
        title: String::new(),
        created: 0,
        state,
    }
}

fn homework(id: i64, sections: &[Section]) -> Work {
    let tasks = sections.iter().copied().map(task).collect();
    work(id, WorkState::homework(tasks, 2, DAY))
}

fn next_lesson(grade: Option<u8>, chosen: Option<&ChosenLesson>, works: &[Work]) -> Option<String> {
    let lesson = |path: &str, grade, section| CourseLesson {
        path: path.into(),
        title: String::new(),
        grade,
        section,
    };
    let course = [
        lesson("data", 7, Some(Section::Data)),
        lesson("means", 7, Some(Section::Describing)),
        lesson("graphs", 7, Some(Section::Graphs)),
        lesson("test", 7, None),
        lesson("sets", 8, Some(Section::Sets)),
    ];
    let map = YearMap::new(&course, grade, chosen, works)?;
    Some(map.next()?.path.clone())
}

#[test]
fn a_class_begins_with_the_first_lesson_of_its_grade() {
    assert_eq!(next_lesson(Some(8), None, &[]).unwrap(), "sets");
    assert_eq!(next_lesson(Some(5), None, &[]), None);
}

#[test]
fn revision_moves_no_class_back() {
    let works = [
        homework(1, &[Section::Describing]),
        homework(2, &[Section::Data]),
    ];
    assert_eq!(next_lesson(Some(7), None, &works).unwrap(), "graphs");
}

#[test]
fn a_mixed_work_an_early_year_test_and_one_pupils_work_skip_no_topic() {
    let mixed = homework(1, &[Section::Describing, Section::Graphs]);
    let mut year_test = homework(2, &[]);
    year_test.state.source = Some("test".into());
    let mut for_one = homework(3, &[Section::Graphs]);
    for_one.state.assignment.audience = Some(vec![ANNA]);
    let works = [mixed, year_test, for_one];
    assert_eq!(next_lesson(Some(7), None, &works).unwrap(), "data");
}

#[test]
fn only_later_works_move_a_class_on_from_the_teachers_choice() {
    let chosen = ChosenLesson {
        path: "data".into(),
        after: Some(WorkId::new(1)),
    };
    let works = [
        homework(1, &[Section::Graphs]),
        homework(2, &[Section::Data]),
    ];
    assert_eq!(
        next_lesson(None, Some(&chosen), &works[..1]).unwrap(),
        "data"
    );
    assert_eq!(next_lesson(None, Some(&chosen), &works).unwrap(), "means");
}

fn countdown_at(moment: &str) -> Option<Countdown> {
    let moment: jiff::Timestamp = moment.parse().unwrap();
    Countdown::at(&Calendar::default(), moment.as_millisecond(), 3)
}

#[test]
fn no_day_is_left_on_the_last_day_of_a_term() {
    let last_day = Countdown {
        term: Term::Quarter(2),
        days: 0,
    };
    assert_eq!(countdown_at("2026-12-31T00:00+03:00"), Some(last_day));
}

#[test]
fn the_last_term_ends_with_may_and_summer_has_no_countdown() {
    assert_eq!(countdown_at("2027-05-30T12:00+03:00").unwrap().days, 1);
    assert_eq!(countdown_at("2027-06-01T00:00+03:00"), None);
    assert_eq!(countdown_at("2027-08-31T23:00+03:00"), None);
}

fn answer(pupil: PupilId, task: usize, is_right: bool) -> Attempt {
    Attempt {
        pupil,
        task,
        typed: "1".into(),
        read_as: "1".into(),
        is_right,
        slip: None,
        at: 0,
        is_disputed: false,
        is_accepted: false,
        is_rejected: false,
    }
}

fn results(work: &Work, parts: &[Participation], attempts: &[Attempt], now: Millis) -> Results {
    let pupils = [ANNA, OLEG].map(|id| Pupil {
        id,
        name: id.to_string(),
        card: String::new(),
        is_removed: false,
    });
    Results::new(&work.state, pupils.into(), parts, attempts, now)
}

fn standing(work: &Work, parts: &[Participation], attempts: &[Attempt], now: Millis) -> Standing {
    Standing::new(work.clone(), &results(work, parts, attempts, now), now)
}

#[test]
fn a_homework_that_nobody_did_waits_for_nothing() {
    let work = homework(1, &[Section::Data]);
    assert_eq!(standing(&work, &[], &[], 2 * DAY).waiting, None);
}

#[test]
fn a_written_answer_waits_even_before_the_deadline() {
    let mut work = homework(1, &[Section::Data]);
    work.state.tasks[0].origin = Origin::Teachers {
        section: None,
        is_written: true,
    };
    let standing = standing(&work, &[], &[answer(ANNA, 0, false)], MINUTE);
    assert_eq!(
        standing.waiting,
        Some(Waiting::WrittenAnswers { pupils: 1 })
    );
}

#[test]
fn paper_work_waits_for_points_until_everyone_has_them_or_was_absent() {
    let paper = WorkState::off_the_computer(vec![task(Section::Data)], Mode::Paper { variants: 2 });
    let work = work(1, paper);
    let mut parts = [ANNA, OLEG].map(Participation::new);
    parts[0].task_points = vec![Some(1)];
    assert_eq!(
        standing(&work, &parts, &[], 0).waiting,
        Some(Waiting::PaperResults)
    );
    parts[1].is_absent = true;
    assert_eq!(
        standing(&work, &parts, &[], 0).waiting,
        Some(Waiting::Approval)
    );
}

#[test]
fn a_test_that_is_open_all_day_runs_only_while_somebody_writes() {
    let mut work = homework(1, &[Section::Data]);
    work.state.assignment.mode = Mode::Test {
        opens: 0,
        minutes: 20,
    };
    let mut begun = Participation::new(ANNA);
    begun.started = Some(0);
    let parts = [begun];
    assert_eq!(standing(&work, &parts, &[], MINUTE).phase, Phase::Running);
    let later = standing(&work, &parts, &[], 60 * MINUTE);
    assert_eq!(later.phase, Phase::Due { deadline: DAY });
}

#[test]
fn pupils_are_stuck_at_the_task_that_they_failed_last_or_have_not_begun() {
    let tasks = vec![task(Section::Data); 3];
    let mut work = work(1, WorkState::lesson(tasks, vec![Stage::Tasks]));
    work.state.stage = 1;
    let parts = [ANNA, OLEG].map(|pupil| Participation {
        joined: Some(0),
        ..Participation::new(pupil)
    });
    let attempts = [
        answer(ANNA, 0, false),
        answer(ANNA, 1, false),
        answer(OLEG, 0, true),
    ];
    let results = results(&work, &parts, &attempts, 5 * MINUTE);
    let holdup = Holdup::find(&results, &attempts).unwrap();
    assert_eq!(holdup.task, 1);
    assert_eq!(holdup.names, ["1", "2"]);
}
