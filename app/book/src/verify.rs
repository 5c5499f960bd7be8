//! Recomputes what the pages claim, on several cores.

use std::{panic::resume_unwind, sync::Mutex, thread};

use crate::reader::Reader;

/// Each may hold a solver's table.
const MOST_THREADS: usize = 4;

/// Gives the offset and the cause of each thing that is wrong.
type Check<'a> = Box<dyn FnOnce() -> Vec<(usize, String)> + Send + 'a>;

fn checks<'a>(reader: &'a Reader) -> Vec<Check<'a>> {
    let (mut found, subjects, mut checks) = (
        reader.found.borrow_mut(),
        &reader.subjects,
        Vec::<Check>::new(),
    );
    for claim in found.claims.drain(..) {
        checks.push(Box::new(move || {
            claim
                .verify(subjects)
                .err()
                .map(|cause| (claim.offset, cause))
                .into_iter()
                .collect()
        }));
    }
    for choice in found.choices.drain(..) {
        checks.push(Box::new(move || choice.doubts()));
    }
    checks
}

/// Reports to each page's reader, and returns the number of claims.
pub(crate) fn verify(readers: &[&Reader]) -> usize {
    let pages: Vec<Vec<Check>> = readers.iter().map(|reader| checks(reader)).collect();
    // A page's claims often wait for the same table, so a thread takes a whole page.
    let (count, queue) = (
        pages.iter().map(Vec::len).sum(),
        Mutex::new(pages.into_iter().enumerate()),
    );
    let run = |(page, checks): (usize, Vec<Check>)| {
        (
            page,
            checks
                .into_iter()
                .flat_map(|check| check())
                .collect::<Vec<_>>(),
        )
    };
    let work = || {
        std::iter::from_fn(|| queue.lock().ok()?.next())
            .map(run)
            .collect::<Vec<_>>()
    };
    thread::scope(|scope| {
        let cores = thread::available_parallelism()
            .map_or(1, usize::from)
            .min(MOST_THREADS);
        let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
        for (page, faults) in threads
            .into_iter()
            .flat_map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)))
        {
            faults
                .into_iter()
                .for_each(|(offset, cause)| readers[page].report(offset, cause));
        }
    });
    count
}
