//! How the rest of the program reaches the database: by sending jobs to its two threads.

use std::{
    path::Path,
    sync::{
        Arc,
        mpsc::{self, SyncSender, TrySendError},
    },
    thread,
};

use tokio::sync::oneshot;

use crate::{Copies, Db, Error, FileError, file, reports, writer};

/// Room for a few jobs from every pupil of the largest class at once.
const MOST_WAITING_JOBS: usize = 32_768;
const MOST_WAITING_REPORTS: usize = 256;

pub(crate) type Job = Box<dyn FnOnce(&Db) -> Finished + Send>;
/// Answers the caller. It is told why the commit failed, if it did.
pub(crate) type Reply = Box<dyn FnOnce(Option<&str>) + Send>;

/// What one of the two threads is asked to do.
pub(crate) enum Order {
    Run(Job),
    /// The thread drops the sender once its connection is closed.
    Close(mpsc::Sender<()>),
}

/// A job that has run and waits for the commit.
pub(crate) struct Finished {
    pub(crate) keeps_changes: bool,
    pub(crate) reply: Reply,
}

impl Finished {
    /// For a job that panicked or was not wanted any more.
    pub(crate) fn without_answer() -> Self {
        Self {
            keeps_changes: false,
            reply: Box::new(|_| {}),
        }
    }
}

/// What becomes of a waiting job whose caller has gone.
#[derive(Clone, Copy, PartialEq)]
enum IfAbandoned {
    Run,
    Skip,
}

#[derive(Clone)]
pub struct Store {
    writer: SyncSender<Order>,
    reports: SyncSender<Order>,
    copies: Arc<Copies>,
}

impl Store {
    /// Makes the folder and the database if there are none.
    pub fn open(folder: &Path) -> Result<Self, FileError> {
        let opened = file::open(folder)?;
        // The folder is in use until both connections are closed.
        let writer_lock = Arc::new(opened.lock);
        let reports_lock = writer_lock.clone();

        let (writer, jobs) = mpsc::sync_channel(MOST_WAITING_JOBS);
        let connection = opened.for_writing;
        thread::spawn(move || {
            let closer = writer::serve(&connection, &jobs);
            drop(connection);
            drop(writer_lock);
            drop(closer);
        });

        let (reports, jobs) = mpsc::sync_channel(MOST_WAITING_REPORTS);
        let connection = opened.for_reports;
        thread::spawn(move || {
            let closer = reports::serve(&connection, &jobs);
            drop(connection);
            drop(reports_lock);
            drop(closer);
        });
        Ok(Self {
            writer,
            reports,
            copies: Arc::new(Copies::of(folder)),
        })
    }

    /// Finishes the waiting jobs and closes the database, for every clone. When this returns,
    /// its one file holds everything.
    pub fn close(self) {
        // The writer goes last, because a reader would keep it from emptying the log.
        for thread in [self.reports, self.writer] {
            let (closer, closed) = mpsc::channel();
            // Neither call fails in any way but by the thread having ended.
            let _ = thread.send(Order::Close(closer));
            let _ = closed.recv();
        }
    }

    pub fn copies(&self) -> &Copies {
        &self.copies
    }

    /// Runs `job` alone and as a whole: an error undoes all that it did.
    /// Success means that it is on disk. It runs even if the caller stops waiting.
    pub async fn run<T: Send + 'static, E: From<Error> + Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        send(&self.writer, IfAbandoned::Run, job).await
    }

    /// Like [`run`](Self::run), for a job that matters only by its answer.
    /// It is skipped if the caller stops waiting before its turn. It runs on the writer's thread
    /// and may write, but only what the next such job would write as well.
    pub async fn read<T: Send + 'static, E: From<Error> + Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        send(&self.writer, IfAbandoned::Skip, job).await
    }

    /// Like [`read`](Self::read), on a connection of its own, so that a long job holds up
    /// no lesson. It sees what was committed when it began, and cannot write.
    pub async fn report<T: Send + 'static, E: From<Error> + Send + 'static>(
        &self,
        job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        send(&self.reports, IfAbandoned::Skip, job).await
    }
}

async fn send<T: Send + 'static, E: From<Error> + Send + 'static>(
    queue: &SyncSender<Order>,
    if_abandoned: IfAbandoned,
    job: impl FnOnce(&Db) -> Result<T, E> + Send + 'static,
) -> Result<T, E> {
    let (caller, answer) = oneshot::channel::<Result<T, E>>();
    let job: Job = Box::new(move |db: &Db| {
        if if_abandoned == IfAbandoned::Skip && caller.is_closed() {
            return Finished::without_answer();
        }
        let result = job(db);
        Finished {
            keeps_changes: result.is_ok(),
            reply: reply(caller, result),
        }
    });
    if let Err(TrySendError::Full(_)) = queue.try_send(Order::Run(job)) {
        return Err(Error::Busy.into());
    }
    match answer.await {
        Ok(result) => result,
        Err(_) => Err(Error::Failed("the database did not answer".into()).into()),
    }
}

fn reply<T: Send + 'static, E: From<Error> + Send + 'static>(
    caller: oneshot::Sender<Result<T, E>>,
    result: Result<T, E>,
) -> Reply {
    Box::new(move |failure: Option<&str>| {
        let result = match failure {
            Some(cause) => Err(Error::Failed(cause.into()).into()),
            None => result,
        };
        // The caller may have gone.
        let _ = caller.send(result);
    })
}
