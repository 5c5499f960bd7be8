//! A folder's files to a book.

use std::collections::BTreeMap;

use crate::{
    assembly::{
        address, front_matter, glossary, messages, page,
        parts::{self, PageFile},
    },
    checks,
    folder::Files,
    hash::fingerprint,
    model::{Book, Images, Term},
    paths,
    problem::{Problem, Problems},
    reading::{Reader, Readers, Terms},
    source::{Mode, Source},
};

/// What [`check`] went through.
#[derive(Debug)]
pub struct Checked {
    pub pages: usize,
    pub claims: usize,
}

struct Loaded {
    /// Lacks whatever could not be read.
    book: Book,
    checked_claims: usize,
    problems: Vec<Problem>,
}

/// Reads a book, trusting its claims.
pub fn load(files: &Files) -> Result<Book, Problems> {
    let loaded = read(files, Mode::Load);
    // Hiding a comment may break a link into it, and a respelt formula may be faulty. Only `check`
    // refuses a folder for that.
    if loaded.problems.is_empty() || read(files, Mode::AsTyped).problems.is_empty() {
        return Ok(loaded.book);
    }
    Err(Problems::new(loaded.problems))
}

/// Reads a book, recomputes its claims and names what would spoil its pages.
pub fn check(files: &Files) -> Result<Checked, Problems> {
    let loaded = read(files, Mode::Check);
    if !loaded.problems.is_empty() {
        return Err(Problems::new(loaded.problems));
    }
    Ok(Checked {
        pages: loaded.book.pages().count(),
        claims: loaded.checked_claims,
    })
}

fn read(files: &Files, mode: Mode) -> Loaded {
    let mut problems = Vec::new();
    if mode == Mode::Check {
        problems.extend(checks::messages::compare_with_built_in(files));
    }
    let mut texts = readable_texts(files, &mut problems);
    let interface = messages::read(&mut texts, &mut problems);

    let no_terms = Terms::new();
    let glossary_text = texts.remove(glossary::FILE).unwrap_or_default();
    let glossary_source = Source::new(glossary_text, glossary_text.len(), mode);
    let glossary_reader = Reader::new(glossary::FILE, &glossary_source, &no_terms, &files.images);
    let glossary = glossary::read(&glossary_reader);
    let terms = terms_by_id(&glossary);

    let sources = page_sources(texts, mode);
    let mut readers = Readers::new();
    readers.insert(paths::GLOSSARY.to_string(), glossary_reader);
    let mut pages = Vec::new();
    for (&name, source) in &sources {
        match free_address(name, &readers) {
            Ok(path) => {
                let mut reader = Reader::new(name, source, &terms, &files.images);
                if let Some(page) = page::read(&mut reader, &path) {
                    pages.push(PageFile { name, page });
                }
                readers.insert(path, reader);
            }
            Err(cause) => problems.push(Problem::in_file(name, cause)),
        }
    }

    let checked_claims = match mode {
        Mode::AsTyped | Mode::Load => 0,
        Mode::Check => checks::claims::recompute(&readers),
    };
    checks::links::follow(&readers);
    problems.extend(checks::parts::missing_openings(files));

    let mut images = Images::new();
    for reader in readers.into_values() {
        let findings = reader.into_findings();
        problems.extend(findings.problems);
        problems.extend(findings.advice.into_values());
        images.extend(findings.shown_images);
    }
    if pages.is_empty() && problems.is_empty() {
        let cause = "в папке нет ни одной страницы; страница — это файл .md";
        problems.push(Problem::in_file(".", cause));
    }

    let contents = parts::arrange(pages);
    let book = Book {
        parts: contents.parts,
        loose_pages: contents.loose_pages,
        teaching: contents.teaching,
        glossary,
        images,
        messages: interface.messages,
        catalogs: interface.catalogs,
        fingerprint: fingerprint(files),
    };
    Loaded {
        book,
        checked_claims,
        problems,
    }
}

fn page_sources<'a>(texts: BTreeMap<&'a str, &str>, mode: Mode) -> BTreeMap<&'a str, Source> {
    let mut sources = BTreeMap::new();
    for (name, text) in texts {
        let body = front_matter::split(text).map_or("", |page| page.body);
        sources.insert(name, Source::new(text, text.len() - body.len(), mode));
    }
    sources
}

/// The texts by their files' names. A file that could not be read is a problem.
fn readable_texts<'a>(files: &'a Files, problems: &mut Vec<Problem>) -> BTreeMap<&'a str, &'a str> {
    let mut texts = BTreeMap::new();
    for (name, text) in &files.texts {
        match text {
            Ok(text) => {
                texts.insert(name.as_str(), text.as_str());
            }
            Err(cause) => problems.push(Problem::in_file(name, cause)),
        }
    }
    texts
}

fn terms_by_id(glossary: &[Term]) -> Terms<'_> {
    glossary
        .iter()
        .map(|term| (term.id.as_str(), term))
        .collect()
}

fn free_address(file_name: &str, readers: &Readers) -> Result<String, String> {
    let path = address::of_file(file_name)?;
    if readers.contains_key(&path) {
        return Err(format!(
            "адрес {path} уже занят другим файлом; переименуйте один из них"
        ));
    }
    Ok(path)
}
