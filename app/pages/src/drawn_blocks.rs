//! A chapter's figures and tasks take up to a third of a second to make. They are kept, so that
//! an answer sent with scripts off costs only its own task.

use std::{collections::HashMap, sync::OnceLock};

use book::{Book, Page};
use leptos::prelude::RenderHtml;

use crate::chapter::block_view;

/// HTML by section, then by block.
type Drawn = Vec<Vec<String>>;

pub(crate) struct DrawnBlocks {
    by_path: HashMap<String, OnceLock<Drawn>>,
}

impl DrawnBlocks {
    pub(crate) fn new(book: &Book) -> Self {
        let paths = book.pages().map(|page| page.path.clone());
        Self {
            by_path: paths.map(|path| (path, OnceLock::new())).collect(),
        }
    }

    /// The page is one of the book's.
    pub(crate) fn of(&self, page: &Page) -> &Drawn {
        self.by_path[&page.path].get_or_init(|| draw(page))
    }
}

fn draw(page: &Page) -> Drawn {
    let mut sections = Vec::new();
    for section in &page.sections {
        let blocks = section
            .blocks
            .iter()
            .map(|block| block_view(block, None).to_html());
        sections.push(blocks.collect());
    }
    sections
}
