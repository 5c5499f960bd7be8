//! One thread owns the database. Jobs that wait together are committed together, and none is answered before that.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
    sync::mpsc,
    thread,
};

use rusqlite::Connection;
use tokio::sync::oneshot;

use crate::{Db, Error, FileError, file};

const LARGEST_BATCH: usize = 256;

/// Told why the commit failed, if it did.
type Reply = Box<dyn FnOnce(Option<&str>) + Send>;
/// Returns whether to keep its changes, and its reply.
type Job = Box<dyn FnOnce(&Db) -> (bool, Reply) + Send>;

#[derive(Clone)]
pub struct Store(mpsc::Sender<Job>);

impl Store {
    /// Makes the folder and the database if there are none.
    pub fn open(folder: &Path) -> Result<Self, FileError> {
        let ((connection, lock), (sender, jobs)) = (file::open(folder)?, mpsc::channel());
        thread::spawn(move || {
            while let Ok(first) = jobs.recv() {
                commit_together(
                    &connection,
                    [first]
                        .into_iter()
                        .chain(jobs.try_iter())
                        .take(LARGEST_BATCH),
                );
            }
            drop((connection, lock));
        });
        Ok(Self(sender))
    }

    /// Runs `job` alone and as a whole: an error undoes all that it did. Success means that it is on disk.
    pub async fn run<T: Send + 'static, E: From<Error> + Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        let (sender, answer) = oneshot::channel();
        let job: Job = Box::new(move |db| {
            let result = job(db);
            (
                result.is_ok(),
                Box::new(move |failure| {
                    drop(
                        sender
                            .send(failure.map_or(result, |cause| Err(Error(cause.into()).into()))),
                    )
                }),
            )
        });
        drop(self.0.send(job));
        answer
            .await
            .map_err(|_| Error("the database did not answer".into()))?
    }
}

fn commit_together(connection: &Connection, jobs: impl Iterator<Item = Job>) {
    let (db, mut replies) = (Db::new(connection), Vec::new());
    let run = |sql: &str| connection.prepare_cached(sql)?.execute([]).map(drop);
    let mut outcome = run("BEGIN IMMEDIATE");
    for job in jobs {
        // SQLite ends the transaction by itself when the disk is full; nothing may be written outside it.
        outcome = outcome.and_then(|()| {
            if connection.is_autocommit() {
                run("COMMIT")
            } else {
                run("SAVEPOINT job")
            }
        });
        if outcome.is_err() {
            break;
        }
        let (keeps, reply) = catch_unwind(AssertUnwindSafe(|| job(&db)))
            .unwrap_or_else(|_| (false, Box::new(|_| {})));
        outcome = if keeps {
            Ok(())
        } else {
            run("ROLLBACK TO job")
        }
        .and_then(|()| run("RELEASE job"));
        replies.push(reply);
    }
    let failure = outcome
        .and_then(|()| run("COMMIT"))
        .err()
        .map(|error| error.to_string());
    if failure.is_some() {
        let _ = run("ROLLBACK");
    } else if db.has_erased.get() {
        // Erased names are still in the log until it is emptied.
        let _ = connection.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)");
    }
    replies
        .into_iter()
        .for_each(|reply| reply(failure.as_deref()));
}
