//! Slow jobs wait here for a thread. Each kind has a queue of its own,
//! so that a rush of one kind holds up no other.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::refusal::{Outcome, Refusal};

struct Size {
    /// Each keeps the memory that it has used, so a rush must queue.
    threads: usize,
    /// The most jobs running and waiting.
    length: usize,
}

/// Long enough for every pupil of the largest class to ask twice in the same second.
const LESSONS: Size = Size {
    threads: 2,
    length: 16_384,
};
/// Each desk has at most one job here.
const SLOW_TASKS: Size = Size {
    threads: 2,
    length: 16_384,
};
const PRIVATE_PAGES: Size = Size {
    threads: 2,
    length: 16_384,
};
const PUBLIC_PAGES: Size = Size {
    threads: 2,
    length: 4096,
};
const PASSWORDS: Size = Size {
    threads: 2,
    length: 4096,
};
const REPORTS: Size = Size {
    threads: 1,
    length: 256,
};
const VARIANTS: Size = Size {
    threads: 1,
    length: 256,
};
/// Short, since anybody can fill it and each job holds a whole draft.
const GUESTS_VARIANTS: Size = Size {
    threads: 1,
    length: 16,
};
const COPIES: Size = Size {
    threads: 1,
    length: 8,
};

/// Each may hold megabytes, and anybody can send one.
const MOST_LARGE_DRAFTS: usize = 16;

/// The runtime needs this many threads for slow work, or the queues would share them after all.
/// The last one is for what has no queue, such as the page that says that a queue is full.
pub(crate) const THREADS: usize = LESSONS.threads
    + SLOW_TASKS.threads
    + PRIVATE_PAGES.threads
    + PUBLIC_PAGES.threads
    + PASSWORDS.threads
    + REPORTS.threads
    + VARIANTS.threads
    + GUESTS_VARIANTS.threads
    + COPIES.threads
    + 1;

pub(crate) struct Queues {
    /// Pupils' tasks and bots' moves.
    pub(crate) lessons: JobQueue,
    /// Tasks that take tens of milliseconds each to find.
    pub(crate) slow_tasks: JobQueue,
    /// Desks, consoles, lobbies and forms.
    pub(crate) private_pages: JobQueue,
    /// The book, its search and its answered questions.
    pub(crate) public_pages: JobQueue,
    /// Hashing one takes 19 MB.
    pub(crate) passwords: JobQueue,
    /// Journals, spreadsheets, sheets to print and uploaded class lists.
    pub(crate) reports: JobQueue,
    /// A teacher's tasks for paper and for the projector.
    pub(crate) variants: JobQueue,
    /// The same for those with no account.
    pub(crate) guests_variants: JobQueue,
    /// Copies of the whole database.
    pub(crate) copies: JobQueue,
    /// A place for each guest's draft that is larger than a form, from before it is read.
    pub(crate) large_drafts: Semaphore,
}

impl Queues {
    /// `longest` replaces the length of every queue.
    pub(crate) fn new(longest: Option<usize>) -> Self {
        let queue = |size: Size| JobQueue::new(size.threads, longest.unwrap_or(size.length));
        Self {
            lessons: queue(LESSONS),
            slow_tasks: queue(SLOW_TASKS),
            private_pages: queue(PRIVATE_PAGES),
            public_pages: queue(PUBLIC_PAGES),
            passwords: queue(PASSWORDS),
            reports: queue(REPORTS),
            variants: queue(VARIANTS),
            guests_variants: queue(GUESTS_VARIANTS),
            copies: queue(COPIES),
            large_drafts: Semaphore::new(longest.unwrap_or(MOST_LARGE_DRAFTS)),
        }
    }
}

pub(crate) struct JobQueue {
    places: Arc<Semaphore>,
    threads: Arc<Semaphore>,
}

/// The right to use one of a queue's threads, until it is dropped.
pub(crate) struct Turn {
    _place: OwnedSemaphorePermit,
    _thread: OwnedSemaphorePermit,
}

impl JobQueue {
    fn new(threads: usize, length: usize) -> Self {
        Self {
            places: Arc::new(Semaphore::new(length)),
            threads: Arc::new(Semaphore::new(threads)),
        }
    }

    /// Refuses at once if the queue is full. A request that has gone drops this future,
    /// and so leaves the queue with its job undone.
    pub(crate) async fn turn(&self) -> Outcome<Turn> {
        let Ok(place) = self.places.clone().try_acquire_owned() else {
            return Err(Refusal::BUSY);
        };
        let thread = self.threads.clone().acquire_owned().await;
        Ok(Turn {
            _place: place,
            _thread: thread.map_err(Refusal::internal)?,
        })
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Outcome<T> {
        let turn = self.turn().await?;
        // A job that has begun cannot be stopped, so it keeps the turn until it ends.
        let running = tokio::task::spawn_blocking(move || {
            let result = job();
            drop(turn);
            result
        });
        running.await.map_err(Refusal::internal)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

    use futures::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once() {
        let queue = JobQueue::new(1, 1);
        let _turn = queue.turn().await.unwrap();
        assert_eq!(queue.run(|| 1).await, Err(Refusal::BUSY));
    }

    #[tokio::test]
    async fn the_job_of_a_request_that_has_gone_never_runs() {
        let queue = JobQueue::new(1, 2);
        let turn = queue.turn().await.unwrap();
        let has_run = Arc::new(AtomicBool::new(false));
        let flag = has_run.clone();
        let abandoned = queue.run(move || flag.store(true, Relaxed));
        assert!(abandoned.now_or_never().is_none());
        drop(turn);
        assert_eq!(queue.run(|| 1).await, Ok(1));
        assert!(!has_run.load(Relaxed));
    }

    #[tokio::test]
    async fn three_thousand_pupils_are_served_while_a_report_and_a_page_are_stuck() {
        let queues = Queues::new(None);
        let _report = queues.reports.turn().await.unwrap();
        let _page = queues.public_pages.turn().await.unwrap();
        let served = join_all((0..3000).map(|_| queues.lessons.run(|| 1))).await;
        assert!(served.iter().all(Result::is_ok));
    }
}
