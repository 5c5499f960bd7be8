//! What a teacher gets with no account: lessons, slides and worksheets.

mod course_map;
mod lesson_plan;
mod overview;
mod sheets;
mod slides;

use book::{Book, Page, paths};
pub(crate) use sheets::worksheets;
pub(crate) use slides::slide_toolbar;

use crate::{Site, markup::Markup};

/// `None` if the path is none of the teachers' pages.
pub(crate) fn page(site: &Site, path: &str) -> Option<Markup> {
    if path == paths::TEACHERS {
        Some(overview::page(site))
    } else if path == paths::BLANK_BOARDS {
        Some(sheets::blank_boards(site))
    } else if let Some(source) = path.strip_prefix(paths::SLIDES) {
        Some(slides::of_page(site, site.book.page(source)?))
    } else if let Some(source) = path.strip_prefix(paths::SHEETS) {
        Some(sheets::of_page(site, site.book.page(source)?))
    } else {
        let page = site.book.page(path)?;
        Some(lesson_plan::page(site, page, page.lesson.as_ref()?))
    }
}

/// Every chapter and lesson has slides, and those with tasks have worksheets.
pub(crate) fn slides_and_sheets_paths(book: &Book) -> Vec<String> {
    let lessons = book.teaching.iter().filter(|page| page.lesson.is_some());
    let taught: Vec<&Page> = book.chapters().chain(lessons).collect();
    let mut addresses = Vec::new();
    for page in &taught {
        addresses.push(slides::path(page));
    }
    for page in &taught {
        if page.has_paper() {
            addresses.push(sheets::path(page));
        }
    }
    addresses
}
