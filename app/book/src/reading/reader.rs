//! What is known about a file while it is read, and what reading it turns up.

use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    mem,
    ops::Range,
    sync::Arc,
};

use crate::{
    claims::{Claim, PlayClaim, Subjects},
    model::{Images, Term},
    problem::Problem,
};

/// Finding a problem's line costs a pass over the file, and nobody reads past this many.
const MOST_PROBLEMS: usize = 100;

/// The glossary, by the terms' ids.
pub(crate) type Terms<'a> = BTreeMap<&'a str, &'a Term>;

/// Each file's reader, by the address of its page.
pub(crate) type Readers<'a> = BTreeMap<String, Reader<'a>>;

pub(crate) struct Reader<'a> {
    pub(crate) file_name: &'a str,
    pub(crate) source: &'a str,
    pub(crate) terms: &'a Terms<'a>,
    /// All of the folder's, by their files' names.
    pub(crate) images: &'a Images,
    pub(crate) subjects: Subjects,
    findings: RefCell<Findings>,
}

#[derive(Default)]
pub(crate) struct Findings {
    pub(crate) problems: Vec<Problem>,
    /// By their addresses.
    pub(crate) shown_images: Images,
    silenced: Vec<Range<usize>>,
    claims: Vec<Claim>,
    play_claims: Vec<PlayClaim>,
    links: Vec<SiteLink>,
    anchors: BTreeSet<String>,
    /// Footnotes' numbers by their labels, in the order of their first mention.
    footnotes: BTreeMap<String, usize>,
}

/// A link inside the site. It is checked once every page is known.
pub(crate) struct SiteLink {
    pub(crate) offset: usize,
    pub(crate) target: String,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(
        file_name: &'a str,
        source: &'a str,
        terms: &'a Terms<'a>,
        images: &'a Images,
    ) -> Self {
        Self {
            file_name,
            source,
            terms,
            images,
            subjects: Subjects::new(),
            findings: RefCell::default(),
        }
    }

    /// A reader for looking ahead. What it finds is thrown away, and reported when the same text
    /// is read in earnest.
    pub(crate) fn throwaway(&self) -> Self {
        Self::new(self.file_name, "", self.terms, self.images)
    }

    pub(crate) fn into_findings(self) -> Findings {
        self.findings.into_inner()
    }

    pub(crate) fn report(&self, offset: usize, cause: impl Into<String>) {
        let mut findings = self.findings.borrow_mut();
        let count = findings.problems.len();
        if count > MOST_PROBLEMS || findings.silenced.iter().any(|span| span.contains(&offset)) {
            return;
        }
        let problem = if count == MOST_PROBLEMS {
            Problem::in_file(self.file_name, "only the first 100 errors are shown")
        } else {
            Problem::at(self.file_name, self.source, offset, cause)
        };
        findings.problems.push(problem);
    }

    /// The result's value. Its error is reported.
    pub(crate) fn ok_or_report<T>(
        &self,
        offset: usize,
        result: Result<T, impl ToString>,
    ) -> Option<T> {
        match result {
            Ok(value) => Some(value),
            Err(cause) => {
                self.report(offset, cause.to_string());
                None
            }
        }
    }

    /// For a span whose syntax is broken: whatever else seems wrong in it most likely follows
    /// from that.
    pub(crate) fn silence(&self, span: Range<usize>) {
        self.findings.borrow_mut().silenced.push(span);
    }

    pub(crate) fn add_anchor(&self, offset: usize, id: &str) {
        if !is_id(id) {
            self.report(
                offset,
                "an id is lower-case Latin letters, digits and hyphens",
            );
        } else if self.has_anchor(id) {
            self.report(
                offset,
                format!("the id `{id}` is already used in this file"),
            );
        } else {
            self.findings.borrow_mut().anchors.insert(id.into());
        }
    }

    pub(crate) fn has_anchor(&self, id: &str) -> bool {
        self.findings.borrow().anchors.contains(id)
    }

    pub(crate) fn anchors(&self) -> Vec<String> {
        self.findings.borrow().anchors.iter().cloned().collect()
    }

    pub(crate) fn add_claim(&self, claim: Claim) {
        self.findings.borrow_mut().claims.push(claim);
    }

    pub(crate) fn take_claims(&self) -> Vec<Claim> {
        mem::take(&mut self.findings.borrow_mut().claims)
    }

    pub(crate) fn add_play_claim(&self, claim: PlayClaim) {
        self.findings.borrow_mut().play_claims.push(claim);
    }

    pub(crate) fn take_play_claims(&self) -> Vec<PlayClaim> {
        mem::take(&mut self.findings.borrow_mut().play_claims)
    }

    pub(crate) fn add_link(&self, offset: usize, target: &str) {
        let target = target.to_string();
        self.findings
            .borrow_mut()
            .links
            .push(SiteLink { offset, target });
    }

    pub(crate) fn take_links(&self) -> Vec<SiteLink> {
        mem::take(&mut self.findings.borrow_mut().links)
    }

    pub(crate) fn add_shown_image(&self, address: String, bytes: Arc<[u8]>) {
        self.findings
            .borrow_mut()
            .shown_images
            .insert(address, bytes);
    }

    /// `None` until the text has mentioned it.
    pub(crate) fn footnote_number(&self, label: &str) -> Option<usize> {
        self.findings.borrow().footnotes.get(label).copied()
    }

    /// Gives a footnote the next number.
    pub(crate) fn add_footnote(&self, label: String) -> usize {
        let mut findings = self.findings.borrow_mut();
        let number = findings.footnotes.len() + 1;
        findings.footnotes.insert(label, number);
        number
    }
}

pub(crate) fn is_id(text: &str) -> bool {
    let is_allowed = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
    !text.is_empty() && text.chars().all(is_allowed)
}
