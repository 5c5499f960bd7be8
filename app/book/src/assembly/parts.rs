//! Puts pages in order, and chapters in their parts.

use std::collections::BTreeMap;

use crate::{
    model::{Page, Part},
    paths,
};

/// The name, less `.md`, of the page that opens a part.
pub(crate) const OPENING_STEM: &str = "_index";

/// A page, and the name of the file that it was read from.
pub(crate) struct PageFile<'a> {
    pub(crate) name: &'a str,
    pub(crate) page: Page,
}

#[derive(Default)]
pub(crate) struct Contents {
    pub(crate) parts: Vec<Part>,
    pub(crate) loose_pages: Vec<Page>,
    pub(crate) teaching: Vec<Page>,
}

/// The folder of lessons and guides is not a part.
pub(crate) fn is_teachers_folder(folder: &str) -> bool {
    paths::TEACHERS.strip_prefix('/') == Some(folder)
}

pub(crate) fn arrange(mut files: Vec<PageFile>) -> Contents {
    files.sort_by_key(|file| file.page.order);

    let mut contents = Contents::default();
    let mut openings = Vec::new();
    let mut chapters_by_part: BTreeMap<String, Vec<Page>> = BTreeMap::new();
    for PageFile { name, page } in files {
        match name.split_once('/') {
            None => contents.loose_pages.push(page),
            Some((folder, _)) if is_teachers_folder(folder) => contents.teaching.push(page),
            Some((_, file)) if file.starts_with(OPENING_STEM) => openings.push(page),
            Some(_) => {
                let (part_path, _) = page.path.rsplit_once('/').unwrap_or_default();
                let chapters = chapters_by_part.entry(part_path.to_string()).or_default();
                chapters.push(page);
            }
        }
    }
    for page in openings {
        let chapters = chapters_by_part.remove(&page.path).unwrap_or_default();
        contents.parts.push(Part { page, chapters });
    }
    contents
}
