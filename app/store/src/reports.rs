//! A second thread does the long reads, so that lessons never wait for them.

use std::sync::mpsc::{Receiver, Sender};

use rusqlite::Connection;

use crate::{
    Db,
    handle::Order,
    writer::{execute, run_job},
};

/// Returns when the last `Store` is dropped, or with the sender of an order to close.
pub(crate) fn serve(connection: &Connection, orders: &Receiver<Order>) -> Option<Sender<()>> {
    for order in orders {
        let job = match order {
            Order::Run(job) => job,
            Order::Close(closer) => return Some(closer),
        };
        // In a transaction, all of a job's queries see the same moment.
        if execute(connection, "BEGIN").is_err() {
            continue;
        }
        let finished = run_job(job, &Db::new(connection));
        // An open transaction would keep the writer from emptying the log.
        let _ = execute(connection, "ROLLBACK");
        (finished.reply)(None);
    }
    None
}
