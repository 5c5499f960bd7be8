//! Catch-ups and retakes.

use live::{Participation, Work};

use super::{
    Classroom,
    printing::sheets,
    setting::{HOMEWORK, PAPER, at_desks, three_tasks},
};

impl Classroom {
    /// Paper work with these marks, in the order of the list; 0 stands for «н».
    async fn paper_marked(&self, marks: &[u8]) -> Work {
        let work = self.set_to_the_class(&three_tasks(), &PAPER).await;
        for (pupil, &mark) in self.pupils.iter().zip(marks) {
            let mut participation = Participation::new(pupil.id);
            participation.is_absent = mark == 0;
            participation.mark = (mark > 0).then_some(mark);
            let id = work.id;
            let save = self
                .school
                .store
                .run(move |db| db.save_participation(id, &participation));
            save.await.unwrap();
        }
        work
    }

    /// The places in the list of those whom the form ticks.
    async fn offered_a_make_up(&self, work: &Work, query: &str) -> Vec<usize> {
        let page = self
            .teacher
            .get(&format!("{}{query}", form_of(work)))
            .await
            .text;
        let is_ticked = |&place: &usize| {
            page.contains(&format!(
                "name=\"{}\" value=\"1\" checked",
                self.pupil_box(place)
            ))
        };
        (0..self.pupils.len()).filter(is_ticked).collect()
    }

    async fn make_up(&self, work: &Work, terms: &[(&str, &str)], pupil: usize) -> Work {
        let reply = self
            .send_setting(&form_of(work), terms, &[self.pupil_box(pupil)])
            .await;
        assert_eq!(reply.status, 303);
        self.newest_work().await
    }
}

fn form_of(work: &Work) -> String {
    format!("/kabinet/rabota/{}/otrabotka", work.id)
}

#[tokio::test]
async fn the_absent_and_those_with_no_result_are_offered_a_make_up_first() {
    let room = Classroom::with("Аня\nБоря\nВера\nГоша").await;
    let work = room.paper_marked(&[5, 0, 2]).await;
    assert_eq!(room.offered_a_make_up(&work, "").await, [1, 3]);
}

#[tokio::test]
async fn once_the_absent_have_theirs_the_twos_are_offered_one() {
    let room = Classroom::with("Аня\nБоря\nВера").await;
    let work = room.paper_marked(&[5, 0, 2]).await;
    room.make_up(&work, &HOMEWORK, 1).await;
    assert_eq!(room.offered_a_make_up(&work, "").await, [2]);
}

#[tokio::test]
async fn the_address_picks_one_pupil() {
    let room = Classroom::with("Аня\nБоря").await;
    let work = room.paper_marked(&[4, 0]).await;
    let query = format!("?uchenik={}", room.pupils[0].id);
    assert_eq!(room.offered_a_make_up(&work, &query).await, [0]);
}

#[tokio::test]
async fn a_make_up_of_a_make_up_shares_the_originals_column() {
    let room = Classroom::with("Аня").await;
    let original = room.paper_marked(&[0]).await;
    room.school
        .clock
        .advance(std::time::Duration::from_secs(3600));
    let first = room.make_up(&original, &HOMEWORK, 0).await;
    let second = room.make_up(&first, &HOMEWORK, 0).await;
    assert_eq!(second.state.assignment.makes_up_for, Some(original.id));
    assert_eq!(second.created, original.created);
    assert_eq!(second.title, "Отработка: Случайный выбор");
}

#[tokio::test]
async fn a_make_up_has_new_numbers_and_the_teachers_own_task() {
    let room = Classroom::with("Аня").await;
    let original = room.paper_marked(&[0]).await;
    let make_up = at_desks(&room.make_up(&original, &HOMEWORK, 0).await);
    let desk = room.join(&make_up, 0).await;
    let tasks = room.stored_tasks(&make_up, desk.pupil).await;
    let mean: exercises::Skill = "mean".parse().unwrap();
    assert!(!tasks[1].is_same_as(&mean.task(1, 7)));
    assert_eq!(tasks[2].solution.answer, "4");
}

#[tokio::test]
async fn each_paper_make_up_is_a_named_sheet_of_a_new_variant_with_its_chapters() {
    let room = Classroom::with("Аня\nБоря").await;
    let original = room.paper_marked(&[5, 0]).await;
    for variant in [3, 4] {
        let make_up = room
            .make_up(&original, &[("way", "paper"), ("variants", "1")], 1)
            .await;
        let paper = format!("/kabinet/rabota/{}/pechat", make_up.id);
        let page = room.teacher.get(&paper).await.text;
        assert_eq!(sheets(&page).len(), 1);
        assert!(page.contains(&format!("Боря · Вариант {variant}")));
        assert_eq!(page.matches("http://school.test/veroyatnost/").count(), 2);
    }
}

#[tokio::test]
async fn a_make_up_needs_somebody_ticked() {
    let room = Classroom::with("Аня").await;
    let original = room.paper_marked(&[0]).await;
    let reply = room
        .send_setting(&form_of(&original), &HOMEWORK, &[room.class_box()])
        .await;
    assert_eq!(reply.status, 400);
}

#[tokio::test]
async fn only_the_whole_classs_work_has_a_column_of_marks_to_paste() {
    let room = Classroom::with("Аня\nБоря").await;
    let original = room.paper_marked(&[5, 0]).await;
    let make_up = room.make_up(&original, &HOMEWORK, 1).await;
    for (work, has_column) in [(original.id, true), (make_up.id, false)] {
        let page = room.teacher.get(&format!("/kabinet/rabota/{work}")).await;
        assert_eq!(page.text.contains("data-live-column"), has_column);
    }
}

#[tokio::test]
async fn the_originals_desk_covers_a_solution_until_its_task_is_done_again() {
    let room = Classroom::with("Аня").await;
    let original = room.set_to_the_class(&three_tasks(), &HOMEWORK).await;
    let work = at_desks(&original);
    let desk = room.join(&work, 0).await;
    for task in 0..3 {
        room.solve(&work, &desk, task).await;
    }
    room.change(&work, |state| state.deadline = Some(0)).await;

    let make_up = at_desks(&room.make_up(&original, &HOMEWORK, 0).await);
    let tasks = desk.tasks().await;
    assert!(tasks[1]["solution"].is_object());
    assert!(tasks[2]["solution"].is_null());

    let second_desk = room.join(&make_up, 0).await;
    for task in 0..3 {
        room.solve(&make_up, &second_desk, task).await;
    }
    assert!(desk.tasks().await[2]["solution"].is_object());
}

const REDO: [(&str, &str); 2] = [("action", "redo"), ("deadline", "2099-02-05T08:00")];

#[tokio::test]
async fn a_teachers_key_that_is_withheld_stays_so_in_a_make_up_and_in_work_on_mistakes() {
    let room = Classroom::with("Аня").await;
    let original = room.paper_marked(&[2]).await;
    let form = room.teacher.get(&form_of(&original)).await.text;
    assert!(form.contains("name=\"holds_keys\" value=\"1\" checked"));

    let address = format!("/kabinet/rabota/{}", original.id);
    room.teacher.post(&address, &REDO).await;
    let again = room.newest_work().await.state;
    assert_eq!(again.mistakes_of, Some(original.id));
    assert!(again.assignment.withholds_keys);
}

#[tokio::test]
async fn work_on_mistakes_waits_until_nobody_can_write_the_test() {
    let room = Classroom::with("Аня").await;
    let test = room.add_work(room.test_state(), Vec::new()).await;
    assert_eq!(room.teacher.post(&test.address, &REDO).await.status, 400);
    room.press(&test.address, "close_test").await;
    assert_eq!(room.teacher.post(&test.address, &REDO).await.status, 303);
}
