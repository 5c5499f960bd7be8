//! A pupil's own page.

mod access;
mod practice;
mod secrecy;

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use drafts::{BankTask, Draft, DraftTask, Source};
use live::{ClassId, Millis, Mode, Participation, WorkId, WorkState};

use super::{Classroom, SetWork};
use crate::school::{Person, Reply, between, id_of};

const HOME: &str = "/k/dnevnik";
const MARKS: &str = "/k/dnevnik/otmetki?period=god";
const TOPICS: &str = "/k/dnevnik/temy";
const TASK: &str = "/k/dnevnik/zadacha";
const HOUR: Millis = 3_600_000;
/// Stands on a page that shows a key.
const SOLUTION: &str = "diary-solution";

fn review_of(work: WorkId) -> String {
    format!("{HOME}/rabota/{work}")
}

/// One task that is the same for everyone.
fn fixed_draft() -> Draft {
    let bank = BankTask {
        skill: "running-count".parse().unwrap(),
        level: 1,
        seed: 7,
        has_own_numbers: false,
    };
    Draft {
        tasks: vec![DraftTask {
            points: 1,
            source: Source::Bank(bank),
        }],
        ..Draft::default()
    }
}

fn fixed_homework(deadline: Millis) -> WorkState {
    WorkState::homework(vec![fixed_draft().tasks[0].spec()], 2, deadline)
}

fn fixed_test(opens: Millis) -> WorkState {
    let mut state = fixed_homework(opens + HOUR);
    state.assignment.mode = Mode::Test { opens, minutes: 20 };
    state.assignment.withholds_keys = true;
    state
}

impl Classroom {
    async fn class_code(&self) -> String {
        let page = self.teacher.get(&format!("{}/dnevnik", self.class)).await;
        between(&page.text, "big-code\">", "<").replace(' ', "")
    }

    async fn try_diary(&self, code: &str, pupil: usize, device: &str) -> Reply {
        let fields = [
            ("action", "enter"),
            ("code", code),
            ("card", &self.pupils[pupil].card),
            ("device", device),
        ];
        self.school.stranger.post(HOME, &fields).await
    }

    /// `pupil` is a place in the class's list.
    async fn at_diary(&self, pupil: usize, device: &str) -> Person {
        let reply = self
            .try_diary(&self.class_code().await, pupil, device)
            .await;
        self.school.stranger.after(&reply)
    }

    async fn open_from_diary(&self, person: &Person, pupil: usize, work: WorkId) -> Reply {
        let pupil = self.pupils[pupil].id.to_string();
        let work = work.to_string();
        let fields = [("action", "open"), ("pupil", &pupil), ("work", &work)];
        person.post(HOME, &fields).await
    }

    fn now(&self) -> Millis {
        self.school.clock.now()
    }

    async fn add_to_journal(&self, title: &'static str, state: WorkState) -> SetWork {
        let class = ClassId::new(id_of(&self.class));
        let now = self.now();
        let add = move |db: &store::Db| -> store::Result<WorkId> {
            let id = db.add_work(class, title, &state, now, unused_code)?;
            db.add_work_draft(id, &fixed_draft().to_json())?;
            Ok(id)
        };
        let id = self.school.store.run(add).await.unwrap();
        SetWork {
            id,
            address: format!("/kabinet/rabota/{id}"),
            code: self.stored(id).await.code.unwrap_or_default(),
        }
    }

    async fn alter(&self, id: WorkId, change: impl FnOnce(&mut WorkState)) {
        let mut work = self.stored(id).await;
        change(&mut work.state);
        let save = self.school.store.run(move |db| db.save_work(&work));
        save.await.unwrap();
    }

    async fn put_down(&self, work: WorkId, participation: Participation) {
        let save = move |db: &store::Db| db.save_participation(work, &participation);
        self.school.store.run(save).await.unwrap();
    }
}

fn unused_code() -> String {
    static NEXT: AtomicU32 = AtomicU32::new(100_000);
    NEXT.fetch_add(1, Relaxed).to_string()
}

async fn is_signed_in(person: &Person) -> bool {
    person.get(TOPICS).await.status == 200
}
