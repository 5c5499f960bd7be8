//! The book as the documents that search looks through.

use book::{Book, Page, Section, Term, paths};
use i18n::t;
use search::{Corpus, Document};

use crate::glossary::capitalised;

pub(crate) fn of_book(book: &Book) -> Corpus {
    book.messages.make_current();
    let mut documents = Vec::new();
    for page in book.pages() {
        documents.push(opening_document(page));
        // A lesson's sections are slides, and its own page shows only its plan.
        if page.lesson.is_none() {
            let sections = page.sections.iter();
            documents.extend(sections.filter_map(|section| section_document(page, section)));
        }
    }
    documents.extend(book.glossary.iter().map(term_document));
    Corpus {
        documents,
        synonyms: book.glossary.iter().map(names_of_term).collect(),
    }
}

/// A page's description, and its text above the first heading.
fn opening_document(page: &Page) -> Document {
    let mut text = page.description.clone();
    for section in &page.sections {
        if section.heading.is_none() {
            text.push(' ');
            text.push_str(&section.text);
        }
    }
    Document {
        address: page.path.clone(),
        place: t!("site-name"),
        title: page.title.clone(),
        text,
    }
}

/// `None` for the text above the first heading.
fn section_document(page: &Page, section: &Section) -> Option<Document> {
    let heading = section.heading.as_ref()?;
    Some(Document {
        address: format!("{}#{}", page.path, heading.id),
        place: page.title.clone(),
        title: heading.title.clone(),
        text: section.text.clone(),
    })
}

fn term_document(term: &Term) -> Document {
    Document {
        address: format!("{}#{}", paths::GLOSSARY, term.id),
        place: t!("glossary-title"),
        title: capitalised(&term.name),
        text: term.text.clone(),
    }
}

fn names_of_term(term: &Term) -> Vec<String> {
    let mut names = vec![term.name.clone()];
    names.extend_from_slice(&term.synonyms);
    names
}
