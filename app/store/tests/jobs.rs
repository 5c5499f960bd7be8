//! How jobs are run, refused and dropped.

use std::{fs, sync::mpsc};

use futures::{FutureExt, executor::block_on};
use live::AccountId;
use store::{Db, Error, Role, Secrets, Store};
use tempfile::tempdir;

/// A job that keeps its thread busy until the sender is dropped, and has it in a transaction.
struct Obstacle {
    has_begun: mpsc::Receiver<()>,
    _release: mpsc::Sender<()>,
}

impl Obstacle {
    fn with_job() -> (Self, impl FnOnce(&Db) -> store::Result<()> + Send + 'static) {
        let (begin, has_begun) = mpsc::channel();
        let (release, released) = mpsc::channel::<()>();
        let job = move |db: &Db| -> store::Result<()> {
            db.has_owner()?;
            begin.send(()).unwrap();
            let _ = released.recv();
            Ok(())
        };
        let obstacle = Self {
            has_begun,
            _release: release,
        };
        (obstacle, job)
    }

    fn on_writer(store: &Store) -> Self {
        let (obstacle, job) = Self::with_job();
        assert!(store.run(job).now_or_never().is_none());
        obstacle.has_begun.recv().unwrap();
        obstacle
    }

    fn on_reports(store: &Store) -> Self {
        let (obstacle, job) = Self::with_job();
        let mut report = Box::pin(store.report(job));
        assert!(report.as_mut().now_or_never().is_none());
        obstacle.has_begun.recv().unwrap();
        obstacle
    }
}

fn setting(store: &Store, name: &'static str) -> Option<bool> {
    block_on(store.read(move |db| db.setting(name))).unwrap()
}

#[test]
fn a_failed_job_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let outcome = block_on(store.run(|db| {
        db.set_setting("a", true)?;
        db.add_class(AccountId::new(99), "", 0, 0)
    }));
    assert!(outcome.is_err());
    assert_eq!(setting(&store, "a"), None);
}

#[test]
fn a_change_is_made_though_its_caller_has_gone() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let obstacle = Obstacle::on_writer(&store);
    let change = store.run(|db| db.set_setting("a", true));
    assert!(change.now_or_never().is_none());
    drop(obstacle);
    assert_eq!(setting(&store, "a"), Some(true));
}

#[test]
fn a_read_is_skipped_once_its_caller_has_gone() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let obstacle = Obstacle::on_writer(&store);
    let (has_run, runs) = mpsc::channel();
    let read = store.read(move |db| {
        has_run.send(()).unwrap();
        db.has_owner()
    });
    assert!(read.now_or_never().is_none());
    drop(obstacle);
    assert!(runs.recv().is_err());
}

#[test]
fn a_long_report_holds_up_no_change() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let _obstacle = Obstacle::on_reports(&store);
    block_on(store.run(|db| db.set_setting("a", true))).unwrap();
}

#[test]
fn a_report_sees_what_is_saved_and_cannot_change_it() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    block_on(store.run(|db| db.set_setting("a", true))).unwrap();
    assert!(block_on(store.report(|db| db.set_setting("a", false))).is_err());
    assert_eq!(
        block_on(store.report(|db| db.setting("a"))).unwrap(),
        Some(true)
    );
}

#[test]
fn a_full_queue_refuses_at_once() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let _obstacle = Obstacle::on_reports(&store);
    let first_answer = (0..1000).find_map(|_| store.report(|db| db.has_owner()).now_or_never());
    assert!(matches!(first_answer, Some(Err(Error::Busy))));
}

#[test]
fn an_erasure_does_not_wait_for_a_report_and_empties_the_log_after_it() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let add_class = |db: &Db| {
        let secrets = Secrets {
            password: String::new(),
            recovery: String::new(),
        };
        let teacher = db.add_account(Role::Teacher, "t", "t", &secrets)?.unwrap();
        db.add_class(teacher, "7", 0, 0)
    };
    let class = block_on(store.run(add_class)).unwrap();
    let obstacle = Obstacle::on_reports(&store);
    block_on(store.run(move |db| db.begin_erasing_class(class))).unwrap();
    while block_on(store.run(|db| db.erase_some())).unwrap() {}
    let log = folder.path().join("tochki.sqlite-wal");
    assert_ne!(fs::metadata(&log).unwrap().len(), 0);

    drop(obstacle);
    // The second report begins only when the first has ended.
    block_on(store.report(|db| db.has_owner())).unwrap();
    block_on(store.run(|db| db.has_owner())).unwrap();
    assert_eq!(fs::metadata(&log).unwrap().len(), 0);
}
