//! What a teacher gets with no account: lessons, slides and worksheets.

mod lessons;
mod sheets;
mod slides;

use crate::markup::Markup;
use book::paths;
pub(crate) use sheets::worksheets;

use crate::Site;

pub(crate) fn page(site: &Site, path: &str) -> Option<Markup> {
    let source = |prefix| site.book.page(path.strip_prefix(prefix)?);
    match path {
        paths::TEACHERS => Some(lessons::door(site)),
        paths::BLANK_BOARDS => Some(sheets::blank_boards(site)),
        _ if path.starts_with(paths::SLIDES) => {
            source(paths::SLIDES).map(|page| slides::show(site, page))
        }
        _ if path.starts_with(paths::SHEETS) => {
            source(paths::SHEETS).map(|page| sheets::of_page(site, page))
        }
        _ => site
            .book
            .page(path)
            .and_then(|page| lessons::plan(site, page)),
    }
}
