use i18n::Messages;

use crate::{Exercise, Figure, Generated, Images, Lesson};

const WORDS_A_MINUTE: usize = 170;

/// Markup made by this crate, in which all of the author's text is escaped.
pub type Html = String;

pub struct Book {
    pub parts: Vec<Part>,
    /// Pages outside the parts, such as «О сайте».
    pub loose_pages: Vec<Page>,
    /// Lessons and guides for teachers.
    pub teaching: Vec<Page>,
    pub glossary: Vec<Term>,
    /// By their addresses.
    pub images: Images,
    pub messages: Messages,
    /// The compiled messages that the browser loads, for chapters and for halls.
    pub catalogs: [String; 2],
    /// Changes with any file of the content.
    pub fingerprint: u64,
}

pub struct Part {
    pub page: Page,
    pub chapters: Vec<Page>,
}

pub struct Page {
    pub path: String,
    pub title: String,
    pub description: String,
    pub lead: Option<Html>,
    pub lesson: Option<Lesson>,
    pub sections: Vec<Section>,
    pub footnotes: Vec<Html>,
    pub(crate) order: i64,
}

#[derive(Default)]
pub struct Section {
    /// `None` for the text above the first heading.
    pub heading: Option<Heading>,
    pub blocks: Vec<Block>,
    /// What the reader sees, without markup or answers.
    pub text: String,
}

pub struct Heading {
    pub id: String,
    pub title: String,
    pub class: Option<String>,
}

pub enum Block {
    /// Paragraphs, lists and the like, each whole.
    Prose(Vec<Html>),
    Figure(Figure),
    Exercise(Exercise),
    Generated(Generated),
}

pub struct Term {
    pub id: String,
    pub name: String,
    pub synonyms: Vec<String>,
    pub text: String,
    pub see: Option<String>,
}

impl Book {
    pub fn chapters(&self) -> impl Iterator<Item = &Page> {
        self.parts.iter().flat_map(|part| &part.chapters)
    }

    /// Every page, in reading order.
    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.parts
            .iter()
            .flat_map(|part| [&part.page].into_iter().chain(&part.chapters))
            .chain(&self.teaching)
            .chain(&self.loose_pages)
    }

    pub fn page(&self, path: &str) -> Option<&Page> {
        self.pages().find(|page| page.path == path)
    }
}

impl Section {
    /// Empty for an ordinary section.
    pub fn class(&self) -> &str {
        self.heading
            .as_ref()
            .and_then(|heading| heading.class.as_deref())
            .unwrap_or_default()
    }
}

impl Page {
    /// The generated tasks of the sections of one class. All of a chapter's are its `practice`.
    pub fn tasks(&self, part: &str) -> impl Iterator<Item = &Generated> {
        let is_of_part = move |section: &&Section| {
            if self.lesson.is_some() {
                section.class() == part
            } else {
                part == "practice"
            }
        };
        let blocks = self
            .sections
            .iter()
            .filter(is_of_part)
            .flat_map(|section| &section.blocks);
        blocks.filter_map(|block| {
            if let Block::Generated(task) = block {
                Some(task)
            } else {
                None
            }
        })
    }

    pub fn has_paper(&self) -> bool {
        self.tasks("practice").next().is_some()
    }

    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.sections.iter().flat_map(|section| &section.blocks)
    }

    pub fn words(&self) -> usize {
        self.sections
            .iter()
            .map(|section| section.text.split_whitespace().count())
            .sum()
    }

    /// Reading time, with half a minute to try each figure.
    pub fn minutes(&self) -> usize {
        let figures = self
            .blocks()
            .filter(|block| matches!(block, Block::Figure(_)))
            .count();
        (self.words() + figures * WORDS_A_MINUTE / 2).div_ceil(WORDS_A_MINUTE)
    }
}
