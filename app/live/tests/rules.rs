//! The rules of a class's list, a lesson, an answer and a mark.

use exercises::Skill;
use live::{
    AnswerRuling, Attempt, ClassId, GameId, LessonCommand, ListedNames, Millis, NotALesson,
    NumberedTask, Participation, Poll, Pupil, PupilId, Results, Sitting, Stage, TaskResult, TaskSpec,
    TaskState, Work, WorkId, WorkState, aliases,
};

fn pupil(id: i64, name: &str) -> Pupil {
    Pupil {
        id: PupilId::new(id),
        name: name.into(),
        card: String::new(),
        is_removed: false,
    }
}

fn specs(count: usize) -> Vec<TaskSpec> {
    let spec = TaskSpec::with_own_numbers("running-count".parse().unwrap(), 1);
    vec![spec; count]
}

fn task(skill: &str) -> NumberedTask {
    NumberedTask {
        number: 0,
        task: skill.parse::<Skill>().unwrap().task(1, 0),
    }
}

/// An attempt of pupil 1.
fn right(number: usize, at: Millis) -> Attempt {
    let task = task("running-count").task;
    Attempt::judge(PupilId::new(1), number, &task, &task.solution.answer, at).unwrap()
}

fn wrong(number: usize, at: Millis) -> Attempt {
    let task = task("running-count").task;
    let typed = &task.solution.slips[0].answer;
    Attempt::judge(PupilId::new(1), number, &task, typed, at).unwrap()
}

fn work(state: WorkState) -> Work {
    Work {
        id: WorkId::new(1),
        class: ClassId::new(1),
        code: Some("123456".into()),
        title: String::new(),
        created: 0,
        state,
    }
}

/// Gathering, tasks, and a poll with two options.
fn lesson() -> Work {
    let poll = Poll {
        question: String::new(),
        options: vec!["да".into(), "нет".into()],
        answer: None,
    };
    work(WorkState::lesson(
        specs(2),
        vec![Stage::Tasks, Stage::Poll(poll)],
    ))
}

/// Four tasks, due at 100.
fn homework() -> Work {
    work(WorkState::homework(specs(4), 2, 100))
}

/// Pupil 1 solves three tasks, one of them late. Pupil 2 hands in nothing, and 3 works on paper.
/// Pupil 4 shares the first one's computer and has an extension.
fn homework_results(state: &WorkState) -> Results {
    let attempts = [
        right(0, 1),
        wrong(1, 2),
        right(1, 3),
        right(2, 101),
        wrong(3, 4),
    ];
    let participations = [
        Participation {
            paper_points: Some(2),
            ..Participation::new(PupilId::new(3))
        },
        Participation {
            shares_with: Some(PupilId::new(1)),
            extension: Some(200),
            ..Participation::new(PupilId::new(4))
        },
    ];
    let class = (1..=4).map(|id| pupil(id, "")).collect();
    Results::new(state, class, &participations, &attempts, 500)
}

#[test]
fn a_list_imported_again_adds_only_newcomers_and_keeps_twins() {
    let class = [pupil(1, "Ли Анна"), pupil(2, "Ким Семён")];
    let list = ["КИМ СЕМЕН", "Ли Анна", "Ли Анна", "Цой Олег"].map(String::from);
    assert_eq!(ListedNames::new(&class, &list).new, ["Ли Анна", "Цой Олег"]);
}

#[test]
fn a_name_means_the_pupil_in_the_class_before_a_removed_namesake() {
    let removed = Pupil {
        is_removed: true,
        ..pupil(1, "Ли Анна")
    };
    let class = [removed, pupil(2, "Ли Анна")];
    let listed = ListedNames::new(&class, &["Ли Анна".into()]);
    assert_eq!(listed.present, class[1..]);
    assert_eq!(listed.removed, []);
}

#[test]
fn a_card_that_an_earlier_release_added_after_the_deadline_is_flagged() {
    let added_late = Participation {
        shares_with: Some(PupilId::new(1)),
        joined: Some(300),
        ..Participation::new(PupilId::new(2))
    };
    let class = vec![pupil(1, ""), pupil(2, "")];
    let attempts = [right(0, 1), right(1, 2)];
    let results = Results::new(&homework().state, class, &[added_late], &attempts, 500);
    assert!(!results.pupils[0].is_late);
    assert!(results.pupils[1].is_late);
    assert_eq!(results.pupils[1].answers_before_joining, 2);
}

#[test]
fn aliases_skip_taken_names_and_come_round_with_a_number() {
    let dealt = aliases(&[pupil(1, "Вега")], &["Вега", "Спика"], 3);
    assert_eq!(dealt, ["Вега 2", "Спика", "Спика 2"]);
}

#[test]
fn marks_follow_points_and_nothing_handed_in_is_no_mark() {
    let results = homework_results(&homework().state);
    let marks: Vec<Option<u8>> = results.pupils.iter().map(|result| result.mark).collect();
    assert_eq!(marks, [Some(4), None, Some(3), Some(4)]);
}

#[test]
fn a_result_is_found_by_its_pupil_when_an_earlier_one_is_left_out() {
    let removed = Pupil {
        is_removed: true,
        ..pupil(1, "Аня")
    };
    let class = vec![removed, pupil(3, "Боря"), pupil(2, "Вера")];
    let results = Results::new(&homework().state, class, &[], &[], 0);
    assert!(results.of(PupilId::new(1)).is_none());
    assert_eq!(results.of(PupilId::new(3)).unwrap().pupil.name, "Боря");
    assert_eq!(results.of(PupilId::new(2)).unwrap().pupil.name, "Вера");
}

#[test]
fn an_answer_after_the_deadline_is_late_unless_the_pupil_has_an_extension() {
    let results = homework_results(&homework().state);
    let late: Vec<bool> = results.pupils.iter().map(|result| result.is_late).collect();
    assert_eq!(late, [true, false, false, false]);
}

#[test]
fn each_task_shows_how_many_attempts_it_took() {
    let expected = [
        TaskResult::Right { attempts: 1 },
        TaskResult::Right { attempts: 2 },
        TaskResult::Right { attempts: 1 },
        TaskResult::Wrong { attempts: 1 },
    ];
    assert_eq!(
        homework_results(&homework().state).pupils[0].tasks,
        expected
    );
}

#[test]
fn a_dropped_task_does_not_count_until_it_is_brought_back() {
    let mut work = homework();
    work.apply(LessonCommand::DropTask { task: 3 }, 0).unwrap();
    assert_eq!(homework_results(&work.state).pupils[0].mark, Some(5));
    work.apply(LessonCommand::CountTask { task: 3 }, 0).unwrap();
    assert_eq!(homework_results(&work.state).pupils[0].mark, Some(4));
}

#[test]
fn work_on_mistakes_sets_each_pupil_what_he_missed() {
    let state = homework().state;
    let again = state.work_on_mistakes(&homework_results(&state).pupils, 900);
    assert_eq!(again.task_numbers(PupilId::new(1)), [3]);
    assert_eq!(again.task_numbers(PupilId::new(2)), [0, 1, 2, 3]);
}

#[test]
fn a_pupil_is_stuck_after_two_minutes_with_no_right_answer() {
    let mut work = lesson();
    work.apply(LessonCommand::GoTo { stage: 1 }, 0).unwrap();
    let joined = [Participation {
        joined: Some(0),
        ..Participation::new(PupilId::new(1))
    }];
    let attempts = [right(0, 10_000)];
    let results_at = |now| Results::new(&work.state, vec![pupil(1, "")], &joined, &attempts, now);
    assert!(!results_at(129_999).pupils[0].is_stuck);
    assert!(results_at(130_000).pupils[0].is_stuck);
}

#[test]
fn a_new_stage_lifts_the_pause_and_clears_the_projector() {
    let mut work = lesson();
    let game = GameId::new(7);
    work.apply(LessonCommand::Pause, 1).unwrap();
    work.apply(LessonCommand::Reveal, 2).unwrap();
    work.apply(LessonCommand::ShowGame { game }, 3).unwrap();
    work.apply(LessonCommand::GoTo { stage: 1 }, 4).unwrap();
    let expected = WorkState {
        stage: 1,
        stage_began: 4,
        furthest_stage: 1,
        ..lesson().state
    };
    assert_eq!(work.state, expected);
}

#[test]
fn a_stage_that_does_not_exist_changes_nothing() {
    let mut work = lesson();
    work.apply(LessonCommand::GoTo { stage: 3 }, 1).unwrap();
    assert_eq!(work, lesson());
}

#[test]
fn the_time_to_get_stuck_starts_again_after_a_pause() {
    let mut work = lesson();
    work.apply(LessonCommand::Pause, 1).unwrap();
    assert!(work.state.is_paused);
    work.apply(LessonCommand::Resume, 9).unwrap();
    assert!(!work.state.is_paused);
    assert_eq!(work.state.stage_began, 9);
}

#[test]
fn a_lesson_gives_up_its_code_when_it_ends() {
    let mut work = lesson();
    work.apply(LessonCommand::End, 1).unwrap();
    assert!(work.state.is_ended);
    assert_eq!(work.code, None);
}

#[test]
fn a_homework_cannot_be_ended() {
    assert_eq!(homework().apply(LessonCommand::End, 1), Err(NotALesson));
}

#[test]
fn a_vote_counts_only_in_a_poll_that_the_class_has_reached() {
    let mut work = lesson();
    assert!(!work.state.is_on_ballot(2, 0));
    work.apply(LessonCommand::GoTo { stage: 2 }, 1).unwrap();
    assert!(work.state.is_on_ballot(2, 1));
    assert!(!work.state.is_on_ballot(2, 2));
    assert!(!work.state.is_on_ballot(1, 0));
}

#[test]
fn a_choice_cannot_be_won_by_trying_every_option() {
    let state = WorkState::homework(specs(1), 3, 0);
    let sitting = Sitting {
        work: &state,
        participation: &Participation::new(PupilId::new(1)),
        now: 0,
    };
    assert_eq!(TaskState::new(sitting, &task("take"), &[]).allowed, 1);
}

fn ruling(earlier: &[Attempt], attempt: usize, typed: &str) -> AnswerRuling {
    let sitting = Sitting {
        work: &homework().state,
        participation: &Participation::new(PupilId::new(1)),
        now: 0,
    };
    sitting.rule_on_answer(&task("running-count"), earlier, attempt, typed)
}

#[test]
fn an_attempt_that_has_been_made_is_not_made_again() {
    assert!(matches!(ruling(&[], 0, "999"), AnswerRuling::Marked(_)));
    assert_eq!(ruling(&[wrong(0, 0)], 0, "999"), AnswerRuling::Ignored);
}

#[test]
fn a_closed_task_takes_no_more_answers() {
    assert_eq!(ruling(&[right(0, 0)], 1, "999"), AnswerRuling::Ignored);
    assert_eq!(
        ruling(&[wrong(0, 0), wrong(0, 1)], 2, "999"),
        AnswerRuling::Ignored
    );
}

#[test]
fn the_same_answer_twice_running_costs_no_attempt() {
    let earlier = [wrong(0, 0)];
    assert_eq!(
        ruling(&earlier, 1, &earlier[0].typed),
        AnswerRuling::SameAsLast
    );
}
