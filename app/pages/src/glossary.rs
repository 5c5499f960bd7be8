//! The glossary's page.

use book::{Book, Term, paths};
use i18n::{bind_words, message, t};
use leptos::prelude::*;

use crate::{
    Site,
    forms::anchor,
    markup::{IntoMarkup, Markup},
    shell::plain_page,
};

pub(crate) fn page(site: &Site) -> Markup {
    let book = &site.book;
    let groups = book
        .glossary
        .chunk_by(|one, next| initial(one) == initial(next));
    let mut letters = Vec::new();
    let mut sections = Vec::new();
    for (index, terms) in groups.enumerate() {
        let id = format!("letter_{index}");
        let letter = initial(&terms[0]).to_string();
        letters.push(anchor(letter.clone(), format!("#{id}")));

        let entries: Vec<Markup> = terms.iter().map(|term| entry(book, term)).collect();
        let section = view! {
            <section>
                <h2 id=id>{letter}</h2>
                <dl>{entries}</dl>
            </section>
        };
        sections.push(section.into_markup());
    }
    let content = view! {
        <nav class="letters" aria-label=t!("glossary-letters")>{letters}</nav>
        {sections}
    };
    plain_page(
        site,
        paths::GLOSSARY,
        message!("glossary-title"),
        message!("glossary-description"),
        "glossary",
        content.into_markup(),
    )
}

fn entry(book: &Book, term: &Term) -> Markup {
    view! {
        <div id=term.id.clone()>
            <dt>{capitalised(&term.name)}</dt>
            <dd>
                <p>{bind_words(&term.text)}</p>
                <p class="references">
                    {synonyms(term)}
                    {link_to_explanation(book, term)}
                </p>
            </dd>
        </div>
    }
    .into_markup()
}

fn synonyms(term: &Term) -> Option<Markup> {
    if term.synonyms.is_empty() {
        return None;
    }
    let words = t!("glossary-synonyms", synonyms = term.synonyms.join(", "));
    Some(view! { <span>{words}</span> }.into_markup())
}

fn link_to_explanation(book: &Book, term: &Term) -> Option<Markup> {
    let address = term.see.as_deref()?;
    let path = address.split('#').next()?;
    let page = book.page(path)?;
    Some(anchor(t!("glossary-see", title = &page.title), address))
}

/// The letter that a term is filed under.
fn initial(term: &Term) -> char {
    let name = capitalised(&term.name);
    name.chars()
        .find(|letter| letter.is_alphanumeric())
        .unwrap_or('…')
}

/// With its first letter a capital, even after a quotation mark.
pub(crate) fn capitalised(name: &str) -> String {
    let start = name.find(char::is_alphabetic).unwrap_or(name.len());
    let (before, word) = name.split_at(start);
    let mut letters = word.chars();
    match letters.next() {
        Some(first) => format!("{before}{}{}", first.to_uppercase(), letters.as_str()),
        None => name.into(),
    }
}
