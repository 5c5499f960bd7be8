//! What a release has stored must open, and be written back the same.

use exercises::{
    Arrow, BadProgress, Kind, Marks, NardyScene, Picture, Progress, Slip, Solution, Struck, Tag,
    Task, Text,
};
use nardy::{Position, Side};

/// Rows of `tasks.task` from released databases, one a line.
const RELEASED_TASKS: &str = include_str!("released_tasks.jsonl");

const RELEASED_MARKS: &str = concat!(
    r#"{"tags":[[true,6,30]],"struck":[[false,8,2]],"arrows":[[true,13,7]],"#,
    r#""cells":[1,6],"line":null,"shows_chains":false}"#,
);

const RELEASED_PROGRESS: &str = concat!(
    r#"{"version":1,"skills":[["odds",{"passed":1,"right":3,"wrong":0,"streak":0,"#,
    r#""good_days":1,"due":11}]],"best_sprint":7,"mistakes":[]}"#,
);

#[test]
fn a_released_task_is_written_back_the_same() {
    for stored in RELEASED_TASKS.lines() {
        let task: Task = serde_json::from_str(stored).unwrap();
        assert_eq!(serde_json::to_string(&task).unwrap(), stored);
    }
}

#[test]
fn released_marks_keep_their_meaning() {
    let marks: Marks = serde_json::from_str(RELEASED_MARKS).unwrap();
    assert_eq!(
        marks.tags,
        [Tag {
            side: Side::Us,
            point: 6,
            number: 30
        }]
    );
    assert_eq!(
        marks.struck,
        [Struck {
            side: Side::Them,
            point: 8,
            count: 2
        }]
    );
    assert_eq!(
        marks.arrows,
        [Arrow {
            side: Side::Us,
            from: 13,
            to: 7
        }]
    );
    assert_eq!(marks.cells.lit.count(), 1);
    assert_eq!(marks.cells.flagged.count(), 2);
    assert_eq!(serde_json::to_string(&marks).unwrap(), RELEASED_MARKS);
}

#[test]
fn an_authors_task_comes_back_from_json_unchanged() {
    let board = Picture::Nardy(NardyScene {
        position: Position::start(),
        black_on_roll: true,
        dice: None,
    });
    let solution = Solution {
        answer: "Да".into(),
        slips: vec![Slip::by_author(
            "Нет".into(),
            "<i class=\"why\">…</i>".into(),
        )],
        hints: vec![Text::Author("Подсказка".into())],
        ..Solution::default()
    };
    let task = Task::by_author("Удвоить?".into(), Kind::Choice, vec![board], solution);
    let json = serde_json::to_string(&task).unwrap();
    assert_eq!(serde_json::from_str::<Task>(&json).unwrap(), task);
}

#[test]
fn released_progress_opens_and_is_written_back_the_same() {
    let progress = Progress::read(&format!("\u{feff}{RELEASED_PROGRESS}\r\n")).unwrap();
    assert_eq!(progress.standing("odds".parse().unwrap()).level(), 2);
    assert_eq!(progress.write(), RELEASED_PROGRESS);
}

#[test]
fn progress_that_is_cut_short_is_damaged() {
    assert_eq!(
        Progress::read(&RELEASED_PROGRESS[..60]),
        Err(BadProgress::Damaged)
    );
}

#[test]
fn progress_of_a_later_version_is_named_as_newer() {
    assert_eq!(Progress::read(r#"{"version":2}"#), Err(BadProgress::Newer));
}
