//! The public site: which pages there are, and which view each one is.

use std::sync::OnceLock;

use book::{Book, paths};
use drafts::Bank;
use search::{Corpus, Index};

use crate::{
    Notice, Previews, Submitted, cabinet::builder, chapter, contents, corpus,
    drawn_blocks::DrawnBlocks, exams, front, glossary, markup::Markup, notice, play, search_page,
    teaching,
};

/// Everything that pages are made from.
pub struct Site {
    pub(crate) book: Book,
    /// Built for the first search.
    index: OnceLock<Index>,
    pub(crate) bank: Bank,
    pub(crate) drawn_blocks: DrawnBlocks,
    /// The address of the assets' folder, without a final slash.
    pub(crate) assets: String,
    /// False in a build made without the wasm target.
    pub(crate) has_scripts: bool,
    pub(crate) setting: Setting,
    pub(crate) previews: Previews,
}

/// Where the pages will be read.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Served {
        is_lan: bool,
        /// The content is a folder that an author may be editing.
        is_watched: bool,
    },
    /// As plain files, with no server behind them.
    Exported,
}

/// What a reader asked to see.
pub enum Route {
    /// A page that is the same for everyone.
    Page(String),
    /// A chapter with one question answered through its plain form.
    Answered(String, Submitted),
    Search(String),
    /// The bank of tasks, with this query string.
    Bank(String),
    Notice(Notice),
}

impl Site {
    pub fn new(book: Book, assets: String, has_scripts: bool, setting: Setting) -> Self {
        Self {
            drawn_blocks: DrawnBlocks::new(&book),
            book,
            index: OnceLock::new(),
            bank: Bank::default(),
            assets,
            has_scripts,
            setting,
            previews: Previews::default(),
        }
    }

    pub fn with_previews(self, previews: Previews) -> Self {
        Self { previews, ..self }
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    /// Changes with the content and with the assets.
    pub fn version(&self) -> String {
        book::fingerprint((self.book.fingerprint, &self.assets)).to_string()
    }

    pub fn has_server(&self) -> bool {
        matches!(self.setting, Setting::Served { .. })
    }

    /// The address of a file in the assets' folder.
    pub(crate) fn asset(&self, name: &str) -> String {
        format!("{}/{name}", self.assets)
    }

    /// What search looks through.
    pub fn corpus(&self) -> Corpus {
        corpus::of_site(self)
    }

    /// Where a browser that has no server to ask finds the corpus.
    pub fn corpus_path(&self) -> String {
        format!("/assets/search-{:08x}.json", self.book.fingerprint as u32)
    }

    pub(crate) fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let corpus = self.corpus();
            Index::new(corpus.documents, &corpus.synonyms)
        })
    }

    /// Every public page.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        paths::ALL
            .into_iter()
            .filter(|path| self.book.page(path).is_none())
            .map(String::from)
            .chain(self.book.pages().map(|page| page.path.clone()))
            .chain(teaching::slides_and_sheets_paths(&self.book))
    }

    /// The view must be rendered on this thread, which now holds the site's messages.
    pub fn view(&self, route: Route) -> Markup {
        self.book.messages.make_current();
        match route {
            Route::Page(path) => self.page(&path),
            Route::Answered(path, submitted) => chapter::page(self, &path, Some(&submitted)),
            Route::Search(query) => search_page::results(self, &query),
            Route::Bank(query) => builder::public_page(self, &query),
            Route::Notice(notice) => notice::page(self, &notice),
        }
    }

    fn page(&self, path: &str) -> Markup {
        match path {
            _ if paths::YIELDING.contains(&path) && self.book.page(path).is_some() => {
                chapter::page(self, path, None)
            }
            paths::FRONT => front::page(self),
            paths::CONTENTS => contents::page(self),
            paths::GLOSSARY => glossary::page(self),
            paths::SEARCH => search_page::blank(self),
            paths::TRAINER => play::trainer(self),
            paths::DAILY_PUZZLE => play::daily_puzzle(self),
            paths::EXAMS => exams::page(self),
            paths::BANK => builder::public_page(self, ""),
            _ => play::board_page(self, path)
                .or_else(|| teaching::page(self, path))
                .unwrap_or_else(|| chapter::page(self, path, None)),
        }
    }
}
