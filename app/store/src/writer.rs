//! One thread makes every change. Jobs that wait together are committed together,
//! and none is answered before that.

use std::{
    iter,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use rusqlite::Connection;

use crate::{
    Db,
    handle::{Finished, Job, Reply},
};

const LARGEST_BATCH: usize = 256;
/// Emptying the log waits for readers, and everyone waits for that, so it is not tried often.
const BETWEEN_TRIES_TO_EMPTY_LOG: Duration = Duration::from_secs(30);

/// Returns when the last `Store` is dropped.
pub(crate) fn serve(connection: &Connection, jobs: &Receiver<Job>) {
    // Erased names are still in the log until it is emptied.
    let mut empty_log_at: Option<Instant> = None;
    while let Ok(first) = jobs.recv() {
        let batch = iter::once(first).chain(jobs.try_iter()).take(LARGEST_BATCH);
        let db = Db::new(connection);
        let mut replies = Vec::new();
        let mut failure = None;
        if let Err(error) = commit_together(connection, &db, batch, &mut replies) {
            // SQLite may have rolled back by itself.
            let _ = execute(connection, "ROLLBACK");
            failure = Some(error.to_string());
        } else if db.has_erased() {
            empty_log_at = Some(Instant::now());
        }
        if empty_log_at.is_some_and(|moment| moment <= Instant::now()) {
            empty_log_at = if empty_log(connection) {
                None
            } else {
                Some(Instant::now() + BETWEEN_TRIES_TO_EMPTY_LOG)
            };
        }
        for reply in replies {
            reply(failure.as_deref());
        }
    }
}

/// Each job has a savepoint of its own, so an error undoes that job alone.
fn commit_together(
    connection: &Connection,
    db: &Db,
    batch: impl Iterator<Item = Job>,
    replies: &mut Vec<Reply>,
) -> rusqlite::Result<()> {
    execute(connection, "BEGIN IMMEDIATE")?;
    for job in batch {
        // SQLite ends the transaction by itself when the disk is full. Nothing may be written
        // outside it, and the commit below then fails.
        if connection.is_autocommit() {
            break;
        }
        execute(connection, "SAVEPOINT job")?;
        let finished = run_job(job, db);
        replies.push(finished.reply);
        if !finished.keeps_changes {
            execute(connection, "ROLLBACK TO job")?;
        }
        execute(connection, "RELEASE job")?;
    }
    execute(connection, "COMMIT")
}

/// A job that panics must not take the thread with it.
pub(crate) fn run_job(job: Job, db: &Db) -> Finished {
    catch_unwind(AssertUnwindSafe(|| job(db))).unwrap_or_else(|_| Finished::without_answer())
}

pub(crate) fn execute(connection: &Connection, sql: &str) -> rusqlite::Result<()> {
    connection.prepare_cached(sql)?.execute([])?;
    Ok(())
}

/// False if a report or a backup was still reading when the wait for it ran out.
fn empty_log(connection: &Connection) -> bool {
    let is_busy = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
        row.get::<_, bool>("busy")
    });
    matches!(is_busy, Ok(false))
}
