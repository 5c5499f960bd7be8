use std::sync::OnceLock;

use crate::markup::Markup;
use book::{Book, paths};
use search::{Corpus, Index, Results, TooLong};

use crate::{Notice, Submitted, chapter, finder, front, lists, notice, play, teaching};

/// Everything that pages are made from.
pub struct Site {
    pub(crate) book: Book,
    index: OnceLock<Index>,
    /// The address of the assets' folder, without a final slash.
    pub(crate) assets: String,
    /// False in a build made without the wasm target.
    pub(crate) has_scripts: bool,
    pub(crate) setting: Setting,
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
    Notice(Notice),
}

impl Site {
    pub fn new(book: Book, assets: String, has_scripts: bool, setting: Setting) -> Self {
        Self {
            index: OnceLock::new(),
            book,
            assets,
            has_scripts,
            setting,
        }
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    /// Changes with the content and with the assets.
    pub fn version(&self) -> String {
        book::fingerprint((self.book.fingerprint, &self.assets)).to_string()
    }

    pub fn corpus(&self) -> Corpus {
        finder::corpus(&self.book)
    }

    /// Where a browser that has no server to ask finds the corpus.
    pub fn corpus_path(&self) -> String {
        format!("/assets/search-{:08x}.json", self.book.fingerprint as u32)
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let Corpus {
                documents,
                synonyms,
            } = self.corpus();
            Index::new(documents, &synonyms)
        })
    }

    pub fn has_server(&self) -> bool {
        matches!(self.setting, Setting::Served { .. })
    }

    /// Every public page.
    pub fn paths(&self) -> impl Iterator<Item = String> {
        let taught = || {
            self.book.chapters().chain(
                self.book
                    .teaching
                    .iter()
                    .filter(|page| page.lesson.is_some()),
            )
        };
        let slides = taught().map(|page| format!("{}{}", paths::SLIDES, page.path));
        let sheets = taught()
            .filter(|page| page.has_paper())
            .map(|page| format!("{}{}", paths::SHEETS, page.path));
        paths::ALL
            .into_iter()
            .map(String::from)
            .chain(self.book.pages().map(|page| page.path.clone()))
            .chain(slides)
            .chain(sheets)
    }

    /// The view must be rendered on this thread, which now holds the site's messages.
    pub fn view(&self, route: Route) -> Markup {
        self.book.messages.make_current();
        match route {
            Route::Page(path) => match path.as_str() {
                paths::FRONT => front::page(self),
                paths::CONTENTS => lists::contents(self),
                paths::GLOSSARY => lists::glossary(self),
                paths::SEARCH => finder::page(self, "", Ok(Results::default())),
                paths::TRAINER => play::trainer(self),
                _ => play::hall(self, &path)
                    .or_else(|| teaching::page(self, &path))
                    .unwrap_or_else(|| chapter::page(self, &path, None)),
            },
            Route::Answered(path, submitted) => chapter::page(self, &path, Some(&submitted)),
            Route::Search(query) => match self.index().search(&query) {
                Err(TooLong) => finder::page(
                    self,
                    &query
                        .chars()
                        .take(search::LONGEST_QUERY)
                        .collect::<String>(),
                    Err(TooLong),
                ),
                results => finder::page(self, &query, results),
            },
            Route::Notice(notice) => notice::page(self, &notice),
        }
    }
}
