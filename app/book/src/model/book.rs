use std::{collections::BTreeMap, iter, sync::Arc};

use i18n::Messages;

use super::page::Page;

pub type Images = BTreeMap<String, Arc<[u8]>>;

#[derive(Clone)]
pub struct Book {
    pub parts: Vec<Part>,
    /// Pages outside the parts, such as «О сайте».
    pub loose_pages: Vec<Page>,
    /// Lessons and guides for teachers.
    pub teaching: Vec<Page>,
    pub glossary: Vec<Term>,
    /// The images that pages show, by their addresses.
    pub images: Images,
    pub messages: Messages,
    pub catalogs: Vec<Catalog>,
    /// Changes with any file of the content.
    pub fingerprint: u64,
}

/// Compiled messages, as a file that some pages load.
#[derive(Clone, Hash)]
pub struct Catalog {
    pub name: &'static str,
    pub text: String,
}

#[derive(Clone)]
pub struct Part {
    /// The page that opens the part.
    pub page: Page,
    pub chapters: Vec<Page>,
}

#[derive(Clone)]
pub struct Term {
    pub id: String,
    pub name: String,
    pub synonyms: Vec<String>,
    pub text: String,
    /// The address of the place that explains it.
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
            .flat_map(|part| iter::once(&part.page).chain(&part.chapters))
            .chain(&self.teaching)
            .chain(&self.loose_pages)
    }

    /// The chapter that teaches a section of the school course.
    pub fn chapter_of(&self, section: exercises::Section) -> Option<&Page> {
        self.chapters()
            .find(|chapter| chapter.course_section == Some(section))
    }

    pub fn page(&self, path: &str) -> Option<&Page> {
        self.pages().find(|page| page.path == path)
    }
}
