//! The site as the documents that search looks through.

use book::{Lesson, Page, Section, Term, paths};
use exercises::Skill;
use i18n::t;
use search::{Corpus, Document};

use crate::{Site, glossary::capitalised};

pub(crate) fn of_site(site: &Site) -> Corpus {
    let book = &site.book;
    book.messages.make_current();
    let mut documents = board_documents();
    documents.extend(other_own_documents());
    if site.has_server() {
        documents.extend(served_documents());
    }
    for page in book.pages() {
        // A lesson's sections are slides, and its own page shows only its plan.
        if let Some(lesson) = &page.lesson {
            documents.push(lesson_document(page, lesson));
        } else {
            documents.push(opening_document(page));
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

fn page_document(path: &str, title: String, texts: &[String]) -> Document {
    Document {
        address: path.into(),
        place: t!("site-name"),
        title,
        text: texts.join(" "),
    }
}

fn board_documents() -> Vec<Document> {
    vec![
        page_document(
            paths::PLAY_DOTS,
            t!("play-dots-title"),
            &[t!("play-dots-description"), t!("play-dots-rules")],
        ),
        page_document(
            paths::ANALYSE_DOTS,
            t!("analyse-dots-title"),
            &[t!("analyse-dots-description"), t!("analyse-dots-rules")],
        ),
        page_document(
            paths::PLAY_NARDY,
            t!("play-nardy-title"),
            &[t!("play-nardy-description"), t!("play-nardy-rules")],
        ),
        page_document(
            paths::REVIEW_NARDY,
            t!("review-nardy-title"),
            &[t!("review-nardy-description"), t!("review-nardy-rules")],
        ),
        page_document(
            paths::LABORATORY,
            t!("laboratory-title"),
            &[t!("laboratory-description"), t!("laboratory-rules")],
        ),
    ]
}

/// Pages that the site makes itself, and that have no board.
fn other_own_documents() -> Vec<Document> {
    let skills: Vec<String> = Skill::all().map(Skill::title).collect();
    vec![
        page_document(
            paths::TRAINER,
            t!("trainer-page-title"),
            &[t!("trainer-page-description"), skills.join(" · ")],
        ),
        page_document(
            paths::EXAMS,
            t!("exams-title"),
            &[t!("exams-description"), t!("exams-lead"), t!("exams-form")],
        ),
        page_document(
            paths::DAILY_PUZZLE,
            t!("daily-puzzle-page-title"),
            &[t!("daily-puzzle-page-description")],
        ),
        page_document(
            paths::TEACHERS,
            t!("teachers-title"),
            &[t!("teachers-description"), t!("teachers-lead")],
        ),
        page_document(
            paths::BANK,
            t!("builder-title"),
            &[t!("builder-description")],
        ),
        page_document(
            paths::BLANK_BOARDS,
            t!("blank-boards-title"),
            &[t!("blank-boards-description")],
        ),
        page_document(
            paths::CONTENTS,
            t!("contents-title"),
            &[t!("contents-description")],
        ),
        page_document(
            paths::GLOSSARY,
            t!("glossary-title"),
            &[t!("glossary-description")],
        ),
    ]
}

/// Pages that an export lacks.
fn served_documents() -> Vec<Document> {
    vec![
        page_document(
            paths::ONLINE,
            t!("online-title"),
            &[t!("online-description"), t!("online-friend-about")],
        ),
        page_document(
            paths::CABINET,
            t!("cabinet-title"),
            &[t!("teachers-cabinet")],
        ),
        page_document(paths::JOIN, t!("join-title"), &[t!("join-description")]),
    ]
}

/// A page's description, and its text above the first heading.
fn opening_document(page: &Page) -> Document {
    let mut texts = vec![page.description.clone()];
    texts.extend(page.lead.as_deref().map(without_tags));
    for section in &page.sections {
        if section.heading.is_none() {
            texts.push(section.text.clone());
        }
    }
    page_document(&page.path, page.title.clone(), &texts)
}

fn lesson_document(page: &Page, lesson: &Lesson) -> Document {
    let mut texts = vec![page.description.clone(), lesson.topic.clone()];
    for html in lesson.goals.iter().chain(&lesson.mistakes) {
        texts.push(without_tags(html));
    }
    for step in &lesson.steps {
        texts.push(without_tags(&step.class));
        texts.push(without_tags(&step.teacher));
    }
    page_document(&page.path, page.title.clone(), &texts)
}

/// In the book's markup `<` and `>` only ever bound a tag.
fn without_tags(html: &str) -> String {
    let text: String = html.split(['<', '>']).step_by(2).collect();
    text.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&#39;", "'")
        .replace("&amp;", "&")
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
