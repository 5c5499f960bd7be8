//! Teachers and pupils. The tests share a school with one teacher and one class.

mod access;
mod builder;
mod classes;
mod consoles;
mod copies;
mod diary;
mod experiments;
mod forms;
mod homework;
mod journal;
mod lessons;
mod load;
mod make_ups;
mod mistakes;
mod own_task;
mod points;
mod printing;
mod revision;
mod setting;
mod sharing;
mod tasks;
mod timed_tests;
mod today;
mod upgrade;
mod years;

use exercises::Task;
use live::{ClassId, Pupil, PupilId, Work, WorkId};
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::school::{Person, Reply, School, between, id_of};

struct Classroom {
    folder: TempDir,
    school: School,
    teacher: Person,
    /// The class's address.
    class: String,
    /// As they were when the class was made.
    pupils: Vec<Pupil>,
}

/// A lesson or a homework.
struct SetWork {
    id: WorkId,
    address: String,
    code: String,
}

/// A pupil who has signed in.
struct Desk {
    person: Person,
    address: String,
    pupil: PupilId,
}

/// Makes a class ten hours ahead of UTC, and returns its address.
async fn new_class(teacher: &Person, names: &str) -> String {
    let create = [("action", "create"), ("name", "7 «Б»"), ("zone", "10")];
    let class = teacher.post("/kabinet", &create).await.location;
    teacher
        .post(&class, &[("action", "add_names"), ("names", names)])
        .await;
    class
}

impl Classroom {
    /// The names are one a line.
    async fn with(names: &str) -> Self {
        let folder = tempdir().unwrap();
        let school = School::open(folder.path());
        let teacher = school.owner().await;
        let class = new_class(&teacher, names).await;
        let mut room = Self {
            folder,
            school,
            teacher,
            class,
            pupils: Vec::new(),
        };
        room.pupils = room.pupils_of(&room.class).await;
        room
    }

    async fn pupils_of(&self, class: &str) -> Vec<Pupil> {
        let id = ClassId::new(id_of(class));
        self.school
            .store
            .read(move |db| db.pupils(id))
            .await
            .unwrap()
    }

    /// The teacher presses a button that needs no fields.
    async fn press(&self, address: &str, action: &str) -> Reply {
        self.teacher.post(address, &[("action", action)]).await
    }

    /// Another teacher of the same school.
    async fn colleague(&self) -> Person {
        self.press("/kabinet", "open_registration").await;
        let reply = self.school.register("Коллега", "").await;
        assert!(!reply.cookie.is_empty());
        self.school.stranger.after(&reply)
    }

    /// Somebody who has signed up to play online.
    async fn player(&self) -> Person {
        let fields = [
            ("action", "register"),
            ("name", "Игрок"),
            ("password", "длинный пароль"),
        ];
        let reply = self.school.stranger.post("/onlayn/vhod", &fields).await;
        assert!(reply.cookie.starts_with("player="));
        self.school.stranger.after(&reply)
    }

    async fn homework(&self) -> SetWork {
        self.set(&self.teacher, &self.class, "set_homework").await
    }

    async fn lesson(&self) -> SetWork {
        self.set(&self.teacher, &self.class, "start_lesson").await
    }

    /// Sets two running counts.
    async fn set(&self, teacher: &Person, class: &str, action: &str) -> SetWork {
        let fields = [
            ("action", action),
            ("skill0", "running-count"),
            ("count0", "2"),
            ("attempts", "2"),
            ("deadline", "2099-01-05T08:00"),
        ];
        self.work_made_by(teacher.post(class, &fields).await).await
    }

    /// A homework with this many tasks of each skill, at level 1.
    async fn homework_of(&self, rows: &[(&str, usize)]) -> SetWork {
        let mut fields = vec![
            ("action".to_string(), "set_homework".to_string()),
            ("deadline".into(), "2099-01-05T08:00".into()),
        ];
        for (row, (skill, count)) in rows.iter().enumerate() {
            fields.push((format!("skill{row}"), skill.to_string()));
            fields.push((format!("count{row}"), count.to_string()));
        }
        let fields: Vec<(&str, &str)> = fields
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
            .collect();
        let reply = self.teacher.post(&self.class, &fields).await;
        self.work_made_by(reply).await
    }

    async fn lesson_on(&self, page: &str) -> SetWork {
        let start = [("action", "start_lesson"), ("source", page)];
        let reply = self.teacher.post(&self.class, &start).await;
        self.work_made_by(reply).await
    }

    async fn work_on_mistakes(&self, work: &SetWork) -> SetWork {
        let fields = [("action", "redo"), ("deadline", "2099-02-05T08:00")];
        let reply = self.teacher.post(&work.address, &fields).await;
        self.work_made_by(reply).await
    }

    async fn drop_task(&self, work: &SetWork, task: &str) {
        let fields = [("action", "drop_task"), ("task", task)];
        assert_eq!(self.teacher.post(&work.address, &fields).await.status, 303);
    }

    async fn stored_tasks(&self, work: &SetWork, pupil: PupilId) -> Vec<Task> {
        let work = work.id;
        let stored = self.school.store.read(move |db| db.tasks(work, pupil));
        let stored = stored.await.unwrap();
        stored.into_iter().map(|numbered| numbered.task).collect()
    }

    /// The part of the teacher's page that changes by itself.
    async fn console(&self, work: &SetWork) -> String {
        let state = self.teacher.state(&work.address).await;
        state.as_str().unwrap().replace('\u{a0}', " ")
    }

    async fn work_made_by(&self, reply: Reply) -> SetWork {
        let id = WorkId::new(id_of(&reply.location));
        SetWork {
            id,
            address: reply.location,
            code: self.stored(id).await.code.unwrap(),
        }
    }

    async fn stored(&self, id: WorkId) -> Work {
        let work = self.school.store.read(move |db| db.work(id)).await;
        work.unwrap().unwrap()
    }

    async fn go_to_stage(&self, lesson: &SetWork, stage: &str) {
        let fields = [("action", "go_to"), ("stage", stage)];
        assert_eq!(
            self.teacher.post(&lesson.address, &fields).await.status,
            303
        );
    }

    async fn try_cards(&self, work: &SetWork, card: &str, second: &str) -> Reply {
        let path = format!("/k/{}", work.code);
        self.school
            .stranger
            .post(&path, &[("card", card), ("second", second)])
            .await
    }

    async fn join_with_cards(&self, work: &SetWork, card: &str, second: &str) -> Desk {
        let reply = self.try_cards(work, card, second).await;
        let person = self.school.stranger.after(&reply);
        let page = person.get(&format!("/k/{}", work.code)).await;
        let address = between(&page.text, "data-live=\"", "\"").to_string();
        Desk {
            pupil: PupilId::new(id_of(&address)),
            person,
            address,
        }
    }

    /// The first two pupils of the list, at one computer.
    async fn join_together(&self, work: &SetWork) -> Desk {
        self.join_with_cards(work, &self.pupils[0].card, &self.pupils[1].card)
            .await
    }

    /// `pupil` is a place in the class's list.
    async fn join(&self, work: &SetWork, pupil: usize) -> Desk {
        self.join_with_cards(work, &self.pupils[pupil].card, "")
            .await
    }

    /// Gives the right answer at the first attempt.
    async fn solve(&self, work: &SetWork, desk: &Desk, task: usize) -> Reply {
        let work = work.id;
        let pupil = desk.pupil;
        let stored = self
            .school
            .store
            .read(move |db| db.task(work, pupil, task))
            .await;
        let key = stored.unwrap().unwrap().task.solution.answer;
        desk.answer(task, 0, &key).await
    }

    /// Each pupil's points, maximum and mark, as the spreadsheet has them.
    async fn marks(&self, work: &SetWork) -> Vec<String> {
        let table = self
            .teacher
            .get(&format!("{}/ocenki.csv", work.address))
            .await;
        let rows = table.text.lines().skip(1);
        rows.map(|row| row.rsplit("\";").next().unwrap().into())
            .collect()
    }
}

impl Desk {
    async fn act(&self, action: Value) -> Reply {
        self.person.act(&self.address, action).await
    }

    async fn answer(&self, task: usize, attempt: usize, typed: &str) -> Reply {
        let answer = json!({ "task": task, "attempt": attempt, "typed": typed });
        self.act(json!({ "answer": answer })).await
    }

    /// In the poll that is the lesson's second stage.
    async fn vote(&self, option: usize) {
        let vote = json!({ "vote": { "stage": 1, "option": option } });
        assert_eq!(self.act(vote).await.status, 200);
    }

    async fn scene(&self) -> Value {
        self.person.state(&self.address).await["scene"].take()
    }

    async fn tasks(&self) -> Value {
        self.scene().await["tasks"]["tasks"].take()
    }
}
