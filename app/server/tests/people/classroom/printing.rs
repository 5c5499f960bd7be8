//! A draft on paper and on the projector.

use super::{
    Classroom,
    setting::{HOMEWORK, PAPER, at_desks, bank, draft_of, own, three_tasks},
};
use crate::school::{Reply, between};

/// The list of tasks on each sheet of a page.
pub(super) fn sheets(page: &str) -> Vec<String> {
    let leaves = page.split("class=\"leaf\"").skip(1);
    let tasks = |leaf| between(between(leaf, "<ol", "</ol>"), "\">", "</ol>").to_string();
    leaves.map(tasks).collect()
}

async fn as_a_guest(room: &Classroom, path: &str, draft: String) -> Reply {
    let json = ("content-type", "application/json");
    room.school.stranger.send("POST", path, json, draft).await
}

#[tokio::test]
async fn a_draft_prints_in_its_variants_with_its_terms_and_a_key() {
    let room = Classroom::with("").await;
    let draft = room.stored_draft(&three_tasks()).await;
    let page = room.teacher.get(&format!("{draft}/pechat")).await.text;
    let sheets = sheets(&page);
    assert_eq!(sheets.len(), 2);
    assert_ne!(sheets[0], sheets[1]);
    assert!(page.contains("20 минут · 5 баллов · «5» — от 4 б. · «4» — от 3 б. · «3» — от 2 б."));
    assert_eq!(page.matches("<b>4</b>").count(), 2);
}

#[tokio::test]
async fn a_work_and_a_guest_get_the_very_variants_of_the_draft() {
    let room = Classroom::with("Аня").await;
    let draft = room.stored_draft(&three_tasks()).await;
    let expected = sheets(&room.teacher.get(&format!("{draft}/pechat")).await.text);
    for terms in [&PAPER[..], &HOMEWORK[..]] {
        let work = room.set_to_the_class(&three_tasks(), terms).await.id;
        let page = room
            .teacher
            .get(&format!("/kabinet/rabota/{work}/pechat"))
            .await;
        assert_eq!(sheets(&page.text), expected);
    }
    let page = as_a_guest(&room, "/zadachi/pechat", three_tasks().to_string()).await;
    assert_eq!(sheets(&page.text), expected);
}

#[tokio::test]
async fn a_large_printout_comes_in_batches_that_miss_nothing() {
    let room = Classroom::with("").await;
    let draft = room
        .stored_draft(&draft_of(vec![bank("hold-or-run", true); 5]))
        .await;
    let mut query = "?variantov=4".to_string();
    let mut counts = Vec::new();
    loop {
        let page = room
            .teacher
            .get(&format!("{draft}/pechat{query}"))
            .await
            .text;
        counts.push(sheets(&page).concat().matches("<li>").count());
        let Some((_, rest)) = page.split_once("class=\"next-batch\"") else {
            break;
        };
        query = between(rest, "href=\"", "\"").replace("&amp;", "&");
    }
    assert_eq!(counts, [8, 8, 4]);
}

#[tokio::test]
async fn a_guests_bad_draft_gets_its_cause_and_a_huge_one_is_refused() {
    let room = Classroom::with("").await;
    for path in ["/zadachi/pechat", "/zadachi/proektor"] {
        let too_many = draft_of(vec![bank("mean", true); 61]).to_string();
        let page = as_a_guest(&room, path, too_many).await.text;
        assert!(between(&page, "class=\"obstacle", "</div>").contains("60"));
        let huge = " ".repeat(drafts::LARGEST_DRAFT + 1);
        assert_eq!(as_a_guest(&room, path, huge).await.status, 413);
    }
}

#[tokio::test]
async fn what_the_teacher_typed_stays_text() {
    let room = Classroom::with("").await;
    let mut draft = draft_of(vec![own("<img src=x> Сколько?", "4")]);
    draft["title"] = "<img src=x>".into();
    for path in ["/zadachi/pechat", "/zadachi/proektor"] {
        let page = as_a_guest(&room, path, draft.to_string()).await.text;
        assert!(page.contains("&lt;img") && !page.contains("<img"));
    }
}

#[tokio::test]
async fn the_projector_pairs_only_the_tasks_that_differ() {
    let room = Classroom::with("").await;
    let draft = room.stored_draft(&three_tasks()).await;
    let page = room
        .teacher
        .get(&format!("{draft}/proektor?variantov=2"))
        .await
        .text;
    assert_eq!(page.matches("class=\"slide\"").count(), 3);
    assert_eq!(page.matches("task-sides paired").count(), 1);
}

#[tokio::test]
async fn a_named_sheet_has_the_task_of_that_pupils_desk() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = at_desks(&room.set_to_the_class(&three_tasks(), &HOMEWORK).await);
    let page = room
        .teacher
        .get(&format!("{}/pechat?imena=1", work.address))
        .await
        .text;
    let desk = room.join(&work, 1).await;
    let task = room.stored_tasks(&work, desk.pupil).await.remove(0);
    let key = between(&page, "data-list=\"key-1\"", "</li>");
    assert_eq!(sheets(&page).len(), 2);
    assert!(key.contains(&task.solution.answer.replace('.', ",")));
}

#[tokio::test]
async fn a_dropped_task_leaves_a_gap_and_changes_no_other() {
    let room = Classroom::with("Аня").await;
    let work = at_desks(&room.set_to_the_class(&three_tasks(), &HOMEWORK).await);
    let paper = format!("{}/pechat", work.address);
    let before = sheets(&room.teacher.get(&paper).await.text).remove(1);
    room.drop_task(&work, "2").await;
    let after = sheets(&room.teacher.get(&paper).await.text).remove(1);
    let (kept, gap) = after.rsplit_once("<li>").unwrap();
    assert!(before.starts_with(kept) && gap.contains("Задача снята"));
}
