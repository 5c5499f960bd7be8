//! What is known about a file while it is read, and what reading it turns up.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use nardy::{Dice, Position};

use crate::{Images, Term, best_play::Choice, claim::Claim, problem::Problem};

/// Finding a problem's line costs a pass over the file, and nobody reads past this many.
const MOST_PROBLEMS: usize = 100;

/// What an id names: a figure, a question or a position of the front matter.
#[derive(Clone, Default)]
pub(crate) struct Subject {
    pub(crate) position: Option<Position>,
    pub(crate) board: Option<dots::Board>,
    pub(crate) dice: Option<Dice>,
    pub(crate) figure_number: Option<usize>,
}

pub(crate) type Subjects = BTreeMap<String, Subject>;
pub(crate) type Terms<'a> = BTreeMap<&'a str, &'a Term>;

pub(crate) struct Reader<'a> {
    pub(crate) name: &'a str,
    pub(crate) source: &'a str,
    pub(crate) terms: &'a Terms<'a>,
    pub(crate) images: &'a Images,
    pub(crate) subjects: Subjects,
    pub(crate) found: RefCell<Found>,
}

#[derive(Default)]
pub(crate) struct Found {
    pub(crate) problems: Vec<Problem>,
    given_up: Vec<Range<usize>>,
    pub(crate) claims: Vec<Claim>,
    pub(crate) choices: Vec<Choice>,
    /// Links inside the site, with their offsets; they are checked once every page is known.
    pub(crate) links: Vec<(usize, String)>,
    /// The images shown, by their addresses.
    pub(crate) images: Images,
    pub(crate) anchors: BTreeSet<String>,
    /// Footnotes' numbers by label, in the order of their first mention.
    pub(crate) footnotes: BTreeMap<String, usize>,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(
        name: &'a str,
        source: &'a str,
        terms: &'a Terms<'a>,
        images: &'a Images,
    ) -> Self {
        Self {
            name,
            source,
            terms,
            images,
            subjects: Subjects::new(),
            found: RefCell::default(),
        }
    }

    pub(crate) fn report(&self, offset: usize, cause: impl Into<String>) {
        let Found {
            problems, given_up, ..
        } = &mut *self.found.borrow_mut();
        match problems.len() {
            ..=MOST_PROBLEMS if given_up.iter().any(|span| span.contains(&offset)) => {}
            ..MOST_PROBLEMS => problems.push(Problem::at(self.name, self.source, offset, cause)),
            MOST_PROBLEMS => problems.push(Problem::in_file(
                self.name,
                "only the first 100 errors are shown",
            )),
            _ => {}
        }
    }

    /// Silences a span whose syntax is broken: whatever else seems wrong in it most likely follows from that.
    pub(crate) fn give_up_on(&self, span: Range<usize>) {
        self.found.borrow_mut().given_up.push(span);
    }

    pub(crate) fn accept<T>(&self, offset: usize, result: Result<T, impl ToString>) -> Option<T> {
        result
            .map_err(|cause| self.report(offset, cause.to_string()))
            .ok()
    }

    pub(crate) fn add_anchor(&self, offset: usize, id: &str) {
        if !is_id(id) {
            self.report(
                offset,
                "an id is lower-case Latin letters, digits and hyphens",
            );
        } else if !self.found.borrow_mut().anchors.insert(id.into()) {
            self.report(
                offset,
                format!("the id `{id}` is already used in this file"),
            );
        }
    }
}

pub(crate) fn is_id(text: &str) -> bool {
    !text.is_empty()
        && text
            .bytes()
            .all(|letter| matches!(letter, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}
