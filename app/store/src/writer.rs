//! One thread makes every change. Jobs that wait together are committed together,
//! and none is answered before that.

use std::{
    iter,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::{Receiver, RecvTimeoutError, Sender},
    time::Duration,
};

use rusqlite::Connection;

use crate::{
    Db,
    file::WAIT_FOR_A_LOCK,
    handle::{Finished, Job, Order, Reply},
};

const LARGEST_BATCH: usize = 256;
/// After this long with no job, the log is emptied into the database. So its one file is whole
/// even if the program is killed a moment after a lesson.
const QUIET: Duration = Duration::from_secs(1);

/// Returns when the last `Store` is dropped, or with the sender of an order to close.
pub(crate) fn serve(connection: &Connection, orders: &Receiver<Order>) -> Option<Sender<()>> {
    let mut log = Log {
        connection,
        has_changes: true,
        has_erased_names: false,
    };
    let mut closer = None;
    while closer.is_none() {
        let first = match orders.recv_timeout(QUIET) {
            Ok(order) => order,
            Err(RecvTimeoutError::Timeout) => {
                log.try_to_empty();
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => break,
        };
        let waiting = iter::once(first).chain(orders.try_iter());
        let batch = waiting.take(LARGEST_BATCH).map_while(|order| match order {
            Order::Run(job) => Some(job),
            Order::Close(sender) => {
                closer = Some(sender);
                None
            }
        });
        run_batch(&mut log, batch);
    }
    log.try_to_empty();
    closer
}

fn run_batch(log: &mut Log, batch: impl Iterator<Item = Job>) {
    let connection = log.connection;
    let db = Db::new(connection);
    let changes_before = connection.total_changes();
    let mut replies = Vec::new();
    let mut failure = None;
    if let Err(error) = commit_together(connection, &db, batch, &mut replies) {
        // SQLite may have rolled back by itself.
        let _ = execute(connection, "ROLLBACK");
        failure = Some(error.to_string());
    }
    log.has_changes |= connection.total_changes() != changes_before;
    log.has_erased_names |= db.has_erased();
    if log.has_erased_names {
        log.try_to_empty();
    }
    for reply in replies {
        reply(failure.as_deref());
    }
}

/// SQLite's write-ahead log: the side file that changes go to first.
struct Log<'a> {
    connection: &'a Connection,
    has_changes: bool,
    /// They are gone from the database, but stay in the log until it is emptied.
    has_erased_names: bool,
}

impl Log<'_> {
    fn try_to_empty(&mut self) {
        if self.has_changes && matches!(self.checkpoint(), Ok(true)) {
            self.has_changes = false;
            self.has_erased_names = false;
        }
    }

    /// False while a report or a backup is reading. To wait for it would hold up every pupil.
    fn checkpoint(&self) -> rusqlite::Result<bool> {
        self.connection.busy_timeout(Duration::ZERO)?;
        let is_busy = self
            .connection
            .query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| {
                row.get::<_, bool>("busy")
            });
        self.connection.busy_timeout(WAIT_FOR_A_LOCK)?;
        Ok(!is_busy?)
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
