//! Edits, the scale of marks, and copies.

use book::{Book, Files, SectionClass};
use drafts::{
    BankTask, Draft, DraftTask, Edit, LONGEST_TITLE, MOST_MINUTES, MOST_TASKS, OwnTask,
    RefusedEdit, Source,
};
use live::Genre;

fn median(seed: u32) -> DraftTask {
    BankTask::new("median".parse().unwrap(), 1, seed).into()
}

/// Each task's seed is its first place.
fn draft_of(count: usize) -> Draft {
    Draft {
        tasks: (0..count as u32).map(median).collect(),
        ..Draft::default()
    }
}

fn least_points(draft: &Draft) -> [u32; 3] {
    draft.scale().map(|range| *range.points.start())
}

fn book() -> Book {
    book::load(&Files::built_in()).unwrap()
}

#[test]
fn a_moved_task_ends_at_the_place_that_was_named() {
    let mut draft = draft_of(4);
    draft.apply(Edit::Move { place: 0, to: 2 }).unwrap();
    assert_eq!(draft.tasks, [1, 2, 0, 3].map(median));
}

#[test]
fn a_removed_task_can_be_put_back() {
    let mut draft = draft_of(3);
    let removed = draft.apply(Edit::Remove { place: 1 }).unwrap().unwrap();
    let undo = Edit::Insert {
        place: removed.place,
        task: removed.task,
    };
    draft.apply(undo).unwrap();
    assert_eq!(draft, draft_of(3));
}

#[test]
fn an_edit_of_a_missing_task_changes_nothing() {
    let mut draft = draft_of(2);
    for edit in [
        Edit::Remove { place: 2 },
        Edit::Move { place: 2, to: 0 },
        Edit::Points { place: 2, value: 3 },
        Edit::OtherNumbers { place: 2 },
    ] {
        assert_eq!(draft.apply(edit), Ok(None));
    }
    assert_eq!(draft, draft_of(2));
}

#[test]
fn a_full_draft_takes_no_more_tasks_but_can_be_reordered() {
    let mut draft = draft_of(MOST_TASKS);
    let task = median(100);
    assert_eq!(
        draft.apply(Edit::Insert { place: 0, task }),
        Err(RefusedEdit::Full)
    );
    assert_eq!(draft.apply(Edit::Move { place: 0, to: 1 }), Ok(None));
}

#[test]
fn what_is_out_of_range_is_brought_into_it() {
    let mut draft = draft_of(1);
    let value = "я".repeat(LONGEST_TITLE + 1);
    draft.apply(Edit::Title { value }).unwrap();
    draft.apply(Edit::Minutes { value: 999 }).unwrap();
    draft.apply(Edit::Points { place: 0, value: 0 }).unwrap();
    assert_eq!(draft.title.chars().count(), LONGEST_TITLE);
    assert_eq!(draft.minutes, MOST_MINUTES);
    assert_eq!(draft.most_points(), 1);
}

#[test]
fn an_own_task_past_its_limit_is_refused_whole() {
    let mut draft = draft_of(1);
    draft.tasks[0].source = Source::Own(OwnTask::default());
    let before = draft.clone();
    let value = OwnTask {
        text: "я".repeat(OwnTask::LONGEST_TEXT + 1),
        ..OwnTask::default()
    };
    assert!(draft.apply(Edit::Rewrite { place: 0, value }).is_err());
    assert_eq!(draft, before);
}

#[test]
fn the_scale_gives_the_marks_that_the_journal_will() {
    for total in 1..=MOST_TASKS {
        let draft = draft_of(total);
        let scale = draft.scale();
        for points in 0..=total as u32 {
            let range = scale.iter().find(|range| range.points.contains(&points));
            let in_journal = draft.thresholds.mark(100 * points / total as u32);
            assert_eq!(range.map_or(2, |range| range.mark), in_journal);
        }
    }
}

#[test]
fn a_threshold_reads_back_as_the_points_that_were_typed() {
    for total in 1..=MOST_TASKS {
        let mut draft = draft_of(total);
        for value in 1..=total as u32 {
            draft.apply(Edit::Scale { mark: 4, value }).unwrap();
            assert_eq!(least_points(&draft)[1], value);
        }
    }
}

#[test]
fn other_thresholds_give_way_to_the_one_that_is_set() {
    let mut draft = draft_of(20);
    draft.apply(Edit::Scale { mark: 5, value: 10 }).unwrap();
    assert_eq!(least_points(&draft), [10, 10, 9]);
}

#[test]
fn a_copy_of_a_lesson_keeps_its_page_and_a_copy_of_its_homework_does_not() {
    let book = book();
    let page = book.page("/uchitelyu/mediana").unwrap();
    let lesson = Draft::of_page(page, SectionClass::Practice).unwrap();
    let homework = Draft::of_page(page, SectionClass::Homework).unwrap();
    assert_eq!(lesson.lesson.as_deref(), Some("/uchitelyu/mediana"));
    assert_eq!((homework.lesson, homework.genre), (None, Genre::Homework));
}

#[test]
fn every_page_with_tasks_makes_a_draft_within_the_limits() {
    for page in book().pages().filter(|page| page.has_paper()) {
        let draft = Draft::of_page(page, SectionClass::Practice).unwrap();
        assert_eq!(draft.check_limits(), Ok(()), "{}", page.path);
    }
}
