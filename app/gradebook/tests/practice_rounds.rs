//! How a round of practice counts answers and sets the level.

use exercises::{Skill, Unclear};
use gradebook::{Finish, NoTry, Round, RoundPlan, Share, TASKS_IN_A_ROUND, Tally};

const HOUR: i64 = 3_600_000;

fn round_of(plan: RoundPlan) -> Round {
    let task = plan.skill().task(plan.level, 1);
    Round::new(plan, 1, task)
}

fn first_round() -> Round {
    let skill: Skill = "running-count".parse().unwrap();
    round_of(RoundPlan::new(vec![skill], Share::default()))
}

fn answer(round: &mut Round, typed: &str) -> Result<Tally, NoTry> {
    round.answer(round.answers.len(), typed, 0, 0)
}

fn solve(round: &mut Round) -> Tally {
    let key = round.task.solution.answer.clone();
    answer(round, &key).unwrap()
}

fn after_solving(tasks: usize) -> Round {
    let mut round = first_round();
    for _ in 0..tasks {
        solve(&mut round);
        round = round_of(round.plan.onward());
    }
    round
}

#[test]
fn the_second_miss_brings_a_hint_and_the_third_the_solution() {
    let mut round = first_round();
    answer(&mut round, "901").unwrap();
    assert!(!round.shows_hint());
    answer(&mut round, "902").unwrap();
    assert!(round.shows_hint());
    answer(&mut round, "903").unwrap();
    assert_eq!(round.finish, Some(Finish::SolutionShown));
}

#[test]
fn a_task_is_counted_as_tried_once() {
    let mut round = first_round();
    let miss = answer(&mut round, "901").unwrap();
    let hit = solve(&mut round);
    assert_eq!([miss.tried, miss.solved], [1, 0]);
    assert_eq!([hit.tried, hit.solved], [0, 1]);
}

#[test]
fn an_unreadable_or_repeated_answer_is_no_try() {
    let mut round = first_round();
    answer(&mut round, "901").unwrap();
    assert_eq!(answer(&mut round, ""), Err(NoTry::Unclear(Unclear::Empty)));
    assert_eq!(answer(&mut round, " 901"), Err(NoTry::AlreadyWrong));
    assert_eq!(round.answer(0, "902", 0, 0), Err(NoTry::Repeat));
    assert_eq!(round.answers.len(), 1);
}

#[test]
fn a_task_belongs_to_the_class_s_day_on_which_it_was_begun() {
    let mut round = first_round();
    let before_midnight = round.answer(0, "901", 20 * HOUR, 3).unwrap();
    let after_midnight = round.give_up(22 * HOUR, 3).unwrap();
    assert_eq!([before_midnight.day, after_midnight.day], [-3 * HOUR; 2]);
}

#[test]
fn two_tasks_right_at_once_raise_the_level() {
    assert_eq!(after_solving(1).plan.level, 1);
    assert_eq!(after_solving(2).plan.level, 2);
    assert_eq!(after_solving(20).plan.level, Skill::LEVELS);
}

#[test]
fn a_shown_solution_lowers_the_level() {
    let mut round = after_solving(2);
    round.give_up(0, 0).unwrap();
    assert_eq!(round.plan.level, 1);
}

#[test]
fn a_complete_round_is_followed_by_a_fresh_one() {
    assert!(after_solving(TASKS_IN_A_ROUND).plan.finished.is_empty());
}
