//! How much of a printout one request makes.

use drafts::Batch;
use live::TaskSpec;

fn tasks(skill: &str, count: usize) -> Vec<TaskSpec> {
    vec![TaskSpec::with_own_numbers(skill.parse().unwrap(), 1); count]
}

#[test]
fn quick_tasks_come_in_whole_sheets() {
    let batch = Batch::new(&tasks("mean", 50), 40, 0);
    assert!(
        batch
            .portions
            .iter()
            .all(|portion| portion.places == (0..50))
    );
    assert_eq!(batch.next, Some(250));
}

#[test]
fn slow_tasks_cut_a_sheet() {
    let batch = Batch::new(&tasks("take", 60), 40, 56);
    assert_eq!(batch.portions[0].places, 56..60);
    assert_eq!(batch.portions[1].places, 0..4);
    assert_eq!(batch.next, Some(64));
}

#[test]
fn a_start_past_the_end_makes_nothing() {
    assert_eq!(
        Batch::new(&tasks("mean", 3), 2, usize::MAX),
        Batch::default()
    );
}
