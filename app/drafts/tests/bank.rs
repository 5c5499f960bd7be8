//! Browsing and searching the bank.

use drafts::{Bank, BankTask, pieces_of};
use exercises::Skill;

fn bank() -> Bank {
    let book = book::load(&book::Files::built_in()).unwrap();
    book.messages.make_current();
    Bank::default()
}

/// With the labels of its picture.
fn text_of(task: BankTask) -> String {
    let prompt = task.task().prompt;
    let picture = prompt.illustration().map(|picture| picture.markup());
    (prompt.text.words() + &picture.unwrap_or_default()).to_lowercase()
}

#[test]
fn a_search_begins_with_tasks_that_have_the_word_in_some_form() {
    let bank = bank();
    for (query, stem) in [
        ("медиана", "медиан"),
        ("монета", "монет"),
        ("автобусы", "автобус"),
        ("vjytnf", "монет"),
    ] {
        let found = bank.find(query, None).unwrap();
        for &task in &found.tasks[..3] {
            assert!(text_of(task).contains(stem), "{query}: {}", text_of(task));
        }
    }
}

#[test]
fn a_level_lists_each_plot_once() {
    let tasks = bank().tasks(&["pick-one".parse().unwrap()], Some(1));
    assert!(tasks.len() > 1);
    for (index, task) in tasks.iter().enumerate() {
        let is_retold = |other: &BankTask| other.task().has_same_plot(&task.task());
        assert!(!tasks[..index].iter().any(is_retold));
    }
}

#[test]
fn other_numbers_make_another_task() {
    for skill in Skill::all().filter(|skill| !skill.is_slow()) {
        let task = BankTask::new(skill, 2, 1);
        assert!(
            !task.with_other_numbers().task().is_same_as(&task.task()),
            "{skill}"
        );
    }
}

#[test]
fn other_numbers_keep_the_plot() {
    let task = BankTask::named("pick-one.2.3").unwrap();
    assert!(task.with_other_numbers().task().has_same_plot(&task.task()));
}

#[test]
fn the_numbers_that_were_drawn_are_marked() {
    bank();
    let task = BankTask::named("pick-one.2.3").unwrap().task();
    let mut pieces = pieces_of(&task.prompt.text);
    pieces.retain(|piece| piece.is_changing);
    let numbers: Vec<&str> = pieces.iter().map(|piece| piece.words.as_str()).collect();
    assert_eq!(numbers, ["200", "55", "121"]);
}

#[test]
fn a_kept_slow_task_is_the_one_that_its_seed_makes() {
    let bank = bank();
    let task = BankTask::named("take.2.3").unwrap();
    bank.made(BankTask::named("take.2.4").unwrap());
    assert_eq!(
        [bank.made(task), bank.made(task)],
        [task.task(), task.task()]
    );
}
