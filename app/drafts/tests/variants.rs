//! The numbered variants of a draft.

use drafts::{BankTask, Draft, DraftTask, Source};
use exercises::Task;

fn bank(skill: &str, level: u8, seed: u32) -> BankTask {
    BankTask {
        skill: skill.parse().unwrap(),
        level,
        seed,
        has_own_numbers: true,
    }
}

fn as_it_stands(task: BankTask) -> BankTask {
    BankTask {
        has_own_numbers: false,
        ..task
    }
}

fn draft_of(tasks: &[BankTask]) -> Draft {
    let for_a_point = |&task| DraftTask {
        points: 1,
        source: Source::Bank(task),
    };
    Draft {
        tasks: tasks.iter().map(for_a_point).collect(),
        ..Draft::default()
    }
}

/// A task of the course, of a small level, with a board, and a slow one.
fn one_of_each() -> [BankTask; 4] {
    [
        bank("pick-one", 2, 7),
        bank("probability", 1, 8),
        bank("pips-direct", 2, 9),
        bank("hold-or-run", 1, 10),
    ]
}

fn tasks_of_variants(draft: &Draft, variants: u8) -> Vec<Task> {
    let mut dealer = draft.dealer().unwrap();
    (1..=variants)
        .flat_map(|number| dealer.variant(number))
        .collect()
}

fn repeats(tasks: &[Task]) -> usize {
    let is_repeat = |&place: &usize| {
        let mut earlier = tasks[..place].iter();
        earlier.any(|task| task.is_same_as(&tasks[place]))
    };
    (0..tasks.len()).filter(is_repeat).count()
}

#[test]
fn the_first_variant_is_what_the_teacher_chose() {
    let chosen = one_of_each().map(BankTask::task);
    assert_eq!(draft_of(&one_of_each()).variant(1).unwrap(), chosen);
}

#[test]
fn a_task_as_it_stands_is_in_every_variant() {
    let draft = draft_of(&one_of_each().map(as_it_stands));
    assert_eq!(draft.variant(17), draft.variant(1));
}

#[test]
fn a_second_variant_shares_no_task_with_the_first() {
    assert_eq!(repeats(&tasks_of_variants(&draft_of(&one_of_each()), 2)), 0);
}

#[test]
fn forty_variants_tell_the_chosen_plot_with_different_numbers() {
    let tasks = tasks_of_variants(&draft_of(&[bank("pick-one", 1, 7)]), 40);
    assert!(tasks.iter().all(|task| task.has_same_plot(&tasks[0])));
    assert_eq!(repeats(&tasks), 0);
}

#[test]
fn a_small_level_gives_all_its_tasks_before_any_comes_again() {
    let tasks = [1, 2, 3].map(|seed| bank("probability", 1, seed));
    let distinct = tasks[0].skill.distinct_tasks(1).unwrap();
    let dealt = tasks_of_variants(&draft_of(&tasks), 10);
    assert_eq!(repeats(&dealt), dealt.len() - distinct);
}

#[test]
fn a_level_that_has_run_out_repeats_nothing_on_one_sheet() {
    let mut tasks = [1, 2, 3].map(|seed| bank("probability", 1, seed));
    tasks[2] = as_it_stands(tasks[2]);
    let dealt = tasks_of_variants(&draft_of(&tasks), 40);
    assert!(dealt.chunks(3).skip(1).all(|sheet| repeats(sheet) == 0));
}

#[test]
fn a_variant_is_the_same_whatever_was_dealt_before_it() {
    let draft = draft_of(&one_of_each());
    let mut dealer = draft.dealer().unwrap();
    dealer.variant(30);
    assert_eq!(dealer.variant(5), draft.variant(5).unwrap());
}

#[test]
fn the_parts_of_a_variant_make_up_the_whole() {
    let draft = draft_of(&[one_of_each(), one_of_each()].concat());
    let parts = [0..3, 3..5, 5..8].map(|places| draft.dealer().unwrap().part(3, places));
    assert_eq!(parts.concat(), draft.variant(3).unwrap());
}

#[test]
fn a_draft_and_a_number_give_the_same_sheet_in_every_release() {
    let tasks = tasks_of_variants(&draft_of(&one_of_each()), 40);
    let answers_of = |number: usize| {
        let sheet = tasks.chunks(4).nth(number - 1).unwrap().iter();
        let answers: Vec<&str> = sheet.map(|task| task.solution.answer.as_str()).collect();
        answers.join(" ")
    };
    let released = [
        "0.2 2/36 77 hold",
        "0.125 1/36 61 hold",
        "0.8 11/36 70 hold",
        "0.625 2/36 44 hold",
    ];
    assert_eq!([2, 3, 28, 40].map(answers_of), released);
    // A word tells little of a position, so the last task is pinned by its seed too.
    let slow = one_of_each()[3];
    assert_eq!(tasks[159], slow.skill.task(1, 0x2803_0000_000a));
}
