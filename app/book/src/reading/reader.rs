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
    source::{Mode, Source},
};

/// Finding a problem's line costs a pass over the file, and nobody reads past this many.
const MOST_PROBLEMS: usize = 100;

pub(super) const UNCLOSED_COMMENT: &str = "заметка не закрыта, поэтому скрыт весь текст после неё; \
     закройте её (%% … %% или <!-- … -->), а если нужны сами знаки %%, пишите \\%\\%";
pub(super) const DOUBTFUL_COMMENT: &str = "знаки %% после числа приняты за начало заметки, и текст \
    за ними скрыт; если это проценты, оставьте один знак, а если заметка, поставьте перед ней пробел";
pub(super) const GUESSED_FORMULA: &str = "это принято за формулу, но так же выглядят цены и скобки \
    в тексте; формулу пишут как $x^2$, без пробелов у знаков доллара, а на отдельной строке — \
    как $$x^2$$";

/// The glossary, by the terms' ids.
pub(crate) type Terms<'a> = BTreeMap<&'a str, &'a Term>;

/// Each file's reader, by the address of its page.
pub(crate) type Readers<'a> = BTreeMap<String, Reader<'a>>;

pub(crate) struct Reader<'a> {
    pub(crate) file_name: &'a str,
    file: &'a Source,
    /// The file's text, as it is parsed.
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
    /// What only `check` names, by its offset in the typed text and its words.
    pub(crate) advice: BTreeMap<(usize, &'static str), Problem>,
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

impl Findings {
    fn is_silenced(&self, offset: usize) -> bool {
        self.silenced.iter().any(|span| span.contains(&offset))
    }
}

/// A link inside the site. It is checked once every page is known.
pub(crate) struct SiteLink {
    pub(crate) offset: usize,
    pub(crate) target: String,
}

impl<'a> Reader<'a> {
    pub(crate) fn new(
        file_name: &'a str,
        file: &'a Source,
        terms: &'a Terms<'a>,
        images: &'a Images,
    ) -> Self {
        let reader = Self {
            file_name,
            file,
            source: &file.text,
            terms,
            images,
            subjects: Subjects::new(),
            findings: RefCell::default(),
        };
        if let Some(typed_offset) = file.unclosed_comment {
            reader.advise_as_typed(typed_offset, UNCLOSED_COMMENT);
        }
        for &typed_offset in &file.doubtful_comments {
            reader.advise_as_typed(typed_offset, DOUBTFUL_COMMENT);
        }
        for &typed_offset in &file.guessed_formulas {
            reader.advise_as_typed(typed_offset, GUESSED_FORMULA);
        }
        reader
    }

    pub(crate) fn mode(&self) -> Mode {
        self.file.mode
    }

    /// A reader for looking ahead. What it finds is thrown away, and reported when the same text
    /// is read in earnest.
    pub(crate) fn throwaway(&self) -> Self {
        Self {
            source: "",
            ..Self::new(self.file_name, self.file, self.terms, self.images)
        }
    }

    pub(crate) fn into_findings(self) -> Findings {
        self.findings.into_inner()
    }

    pub(crate) fn report(&self, offset: usize, cause: impl Into<String>) {
        let mut findings = self.findings.borrow_mut();
        let count = findings.problems.len();
        if count > MOST_PROBLEMS || findings.is_silenced(offset) {
            return;
        }
        let problem = if count == MOST_PROBLEMS {
            Problem::in_file(self.file_name, "показаны только первые 100 ошибок")
        } else {
            let typed_offset = self.file.typed_offset(offset);
            Problem::at(self.file_name, &self.file.typed, typed_offset, cause)
        };
        findings.problems.push(problem);
    }

    /// For what spoils a page but does not stop it from being published.
    pub(crate) fn advise(&self, offset: usize, advice: &'static str) {
        let is_silenced = self.findings.borrow().is_silenced(offset);
        if !is_silenced {
            self.advise_as_typed(self.file.typed_offset(offset), advice);
        }
    }

    fn advise_as_typed(&self, typed_offset: usize, advice: &'static str) {
        let mut findings = self.findings.borrow_mut();
        if self.mode() == Mode::Check && findings.advice.len() < MOST_PROBLEMS {
            let problem = Problem::at(self.file_name, &self.file.typed, typed_offset, advice);
            findings
                .advice
                .insert((typed_offset, advice), problem.into_advice());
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
                "имя составляют из строчных латинских букв, цифр и дефисов",
            );
        } else if self.has_anchor(id) {
            self.report(
                offset,
                format!("имя `{id}` в этом файле уже занято; придумайте другое"),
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
