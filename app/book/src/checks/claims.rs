//! Recomputes what the pages claim, on several cores.

use std::{collections::VecDeque, panic::resume_unwind, sync::Mutex, thread};

use crate::{
    claims::{Claim, PlayClaim, Subjects},
    problem::Fault,
    reading::Readers,
};

/// Each may hold a solver's table.
const MOST_THREADS: usize = 4;

/// A page's claims often wait for the same table, so a thread takes a whole page.
struct PageClaims<'a> {
    path: &'a str,
    subjects: &'a Subjects,
    claims: Vec<Claim>,
    play_claims: Vec<PlayClaim>,
}

struct PageFaults<'a> {
    path: &'a str,
    faults: Vec<Fault>,
}

type Queue<'a> = Mutex<VecDeque<PageClaims<'a>>>;

/// Reports a false claim to its page's reader. Returns the number of all claims.
pub(crate) fn recompute(readers: &Readers) -> usize {
    let mut pages = VecDeque::new();
    let mut count = 0;
    for (path, reader) in readers {
        let page = PageClaims {
            path,
            subjects: &reader.subjects,
            claims: reader.take_claims(),
            play_claims: reader.take_play_claims(),
        };
        count += page.claims.len() + page.play_claims.len();
        pages.push_back(page);
    }
    for page in check_on_threads(&Mutex::new(pages)) {
        for fault in page.faults {
            readers[page.path].report(fault.offset, fault.cause);
        }
    }
    count
}

fn check_on_threads<'a>(queue: &Queue<'a>) -> Vec<PageFaults<'a>> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for _ in 0..cores.min(MOST_THREADS) {
            threads.push(scope.spawn(move || check_until_empty(queue)));
        }
        let mut checked = Vec::new();
        for thread in threads {
            match thread.join() {
                Ok(pages) => checked.extend(pages),
                Err(panic) => resume_unwind(panic),
            }
        }
        checked
    })
}

fn check_until_empty<'a>(queue: &Queue<'a>) -> Vec<PageFaults<'a>> {
    let mut checked = Vec::new();
    while let Some(page) = next_page(queue) {
        checked.push(check_page(page));
    }
    checked
}

/// A function of its own, so that the lock is not held while the page is checked.
fn next_page<'a>(queue: &Queue<'a>) -> Option<PageClaims<'a>> {
    queue.lock().ok()?.pop_front()
}

fn check_page(page: PageClaims<'_>) -> PageFaults<'_> {
    let mut faults = Vec::new();
    for claim in &page.claims {
        if let Err(cause) = claim.verify(page.subjects) {
            let offset = claim.offset;
            faults.push(Fault { offset, cause });
        }
    }
    for claim in &page.play_claims {
        faults.extend(claim.faults());
    }
    PageFaults {
        path: page.path,
        faults,
    }
}
