//! A second thread does the long reads, so that lessons never wait for them.

use std::sync::mpsc::Receiver;

use rusqlite::Connection;

use crate::{
    Db,
    handle::Job,
    writer::{execute, run_job},
};

/// Returns when the last `Store` is dropped.
pub(crate) fn serve(connection: &Connection, jobs: &Receiver<Job>) {
    for job in jobs {
        // In a transaction, all of a job's queries see the same moment.
        if execute(connection, "BEGIN").is_err() {
            continue;
        }
        let finished = run_job(job, &Db::new(connection));
        // An open transaction would keep the writer from emptying the log.
        let _ = execute(connection, "ROLLBACK");
        (finished.reply)(None);
    }
}
