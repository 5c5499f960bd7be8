//! A folder's files to a book: parts, links between pages, messages and claims.

use std::collections::{BTreeMap, BTreeSet};

use crate::{
    Book, Files, Images, Page, Part, Problems,
    address::{self, PART_FILE},
    fingerprint, glossary, messages, page, paths,
    problem::{Problem, unknown},
    reader::{Reader, Terms},
    verify::verify,
};

/// What [`check`] went through.
#[derive(Debug)]
pub struct Checked {
    pub pages: usize,
    pub claims: usize,
}

/// Reads a book, trusting its claims.
pub fn load(files: &Files) -> Result<Book, Problems> {
    read(files, Vec::new(), |_| {})
}

/// Reads a book and recomputes its claims.
pub fn check(files: &Files) -> Result<Checked, Problems> {
    let mut count = 0;
    let book = read(files, messages::gaps(files), |readers| {
        count = verify(readers)
    })?;
    Ok(Checked {
        pages: book.pages().count(),
        claims: count,
    })
}

fn read(
    files: &Files,
    mut problems: Vec<Problem>,
    on_pages: impl FnOnce(&[&Reader]),
) -> Result<Book, Problems> {
    let mut texts = BTreeMap::new();
    for (name, text) in &files.texts {
        match text {
            Ok(text) => drop(texts.insert(name.as_str(), text.as_str())),
            Err(cause) => problems.push(Problem::in_file(name, cause)),
        }
    }
    let (messages, catalogs) = messages::read(&mut texts, &mut problems);

    let no_terms = Terms::new();
    let glossary_reader = Reader::new(
        glossary::FILE,
        texts.remove(glossary::FILE).unwrap_or_default(),
        &no_terms,
        &files.images,
    );
    let glossary = glossary::read(&glossary_reader);
    let terms: Terms = glossary
        .iter()
        .map(|term| (term.id.as_str(), term))
        .collect();

    let mut readers = BTreeMap::from([(paths::GLOSSARY.to_string(), glossary_reader)]);
    let mut pages = Vec::new();
    for (name, text) in texts {
        match address::of(name) {
            Ok(path) if readers.contains_key(&path) => problems.push(Problem::in_file(
                name,
                format!("another file is already the page {path}"),
            )),
            Ok(path) => {
                let mut reader = Reader::new(name, text, &terms, &files.images);
                pages.extend(page::read(&mut reader, &path).map(|page| (name, page)));
                readers.insert(path, reader);
            }
            Err(cause) => problems.push(Problem::in_file(name, cause)),
        }
    }
    on_pages(&readers.values().collect::<Vec<_>>());
    check_links(&readers);
    problems.extend(missing_parts(files));
    let mut images = Images::new();
    for found in readers
        .into_values()
        .map(|reader| reader.found.into_inner())
    {
        problems.extend(found.problems);
        images.extend(found.images);
    }
    if pages.is_empty() && problems.is_empty() {
        problems.push(Problem::in_file(
            ".",
            "the folder has no pages; a page is a Markdown file",
        ));
    }
    Problems::unless_empty(problems)?;
    let (teaching, pages): (Vec<_>, _) = pages
        .into_iter()
        .partition(|(name, _)| is_for_teachers(name));
    let (mut teaching, (parts, loose_pages)): (Vec<Page>, _) = (
        teaching.into_iter().map(|(_, page)| page).collect(),
        arrange(pages),
    );
    teaching.sort_by_key(|page| page.order);
    Ok(Book {
        parts,
        loose_pages,
        teaching,
        glossary,
        images,
        messages,
        catalogs,
        fingerprint: fingerprint(files),
    })
}

fn is_for_teachers(name: &str) -> bool {
    name.split_once('/')
        .is_some_and(|(folder, _)| folder == &paths::TEACHERS[1..])
}

fn missing_parts(files: &Files) -> impl Iterator<Item = Problem> {
    let folders: BTreeSet<&str> = files
        .texts
        .keys()
        .filter(|name| !is_for_teachers(name))
        .filter_map(|name| Some(name.strip_suffix(".md")?.split_once('/')?.0))
        .collect();
    let missing = folders
        .into_iter()
        .map(|folder| format!("{folder}/{PART_FILE}.md"))
        .filter(|name| !files.texts.contains_key(name));
    missing.map(|name| {
        Problem::in_file(
            &name,
            "a folder of chapters needs this file, with the part's title",
        )
    })
}

fn check_links(readers: &BTreeMap<String, Reader>) {
    for (own_path, reader) in readers {
        let links = std::mem::take(&mut reader.found.borrow_mut().links);
        for (offset, target) in links {
            let (address, anchor) = target
                .split_once('#')
                .map_or((&*target, None), |(path, anchor)| (path, Some(anchor)));
            let path = if address.is_empty() {
                own_path
            } else {
                address.split('?').next().unwrap_or(address)
            };
            let cause = match (readers.get(path), anchor) {
                (None, _) if paths::ALL.contains(&path) || paths::SERVED.contains(&path) => {
                    continue;
                }
                (None, None)
                    if [paths::SLIDES, paths::SHEETS].iter().any(|prefix| {
                        path.strip_prefix(prefix)
                            .is_some_and(|page| readers.contains_key(page))
                    }) =>
                {
                    continue;
                }
                (None, _) => unknown(
                    "page",
                    &target,
                    readers.keys().map(String::as_str).chain(paths::ALL),
                ),
                (Some(page), Some(anchor)) if !page.found.borrow().anchors.contains(anchor) => {
                    unknown(
                        "anchor",
                        anchor,
                        page.found.borrow().anchors.iter().map(String::as_str),
                    )
                }
                (Some(_), _) => continue,
            };
            reader.report(offset, cause);
        }
    }
}

fn arrange(mut pages: Vec<(&str, Page)>) -> (Vec<Part>, Vec<Page>) {
    pages.sort_by_key(|(_, page)| page.order);
    let (mut parts, mut loose_pages) = (Vec::new(), Vec::new());
    let mut chapters: BTreeMap<String, Vec<Page>> = BTreeMap::new();
    for (name, page) in pages {
        match name.split_once('/') {
            Some((_, file)) if file.starts_with(PART_FILE) => parts.push(page),
            Some(_) => chapters
                .entry(page.path.rsplit_once('/').unwrap_or_default().0.into())
                .or_default()
                .push(page),
            None => loose_pages.push(page),
        }
    }
    let with_chapters = |page: Page| Part {
        chapters: chapters.remove(&page.path).unwrap_or_default(),
        page,
    };
    (parts.into_iter().map(with_chapters).collect(), loose_pages)
}
