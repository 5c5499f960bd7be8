//! Links, paragraphs, cards, folds and tables.

use i18n::{Message, t};
use leptos::prelude::*;

use crate::markup::{IntoMarkup, Markup};

pub(crate) fn anchor(words: String, address: impl ToString) -> Markup {
    let address = address.to_string();
    view! { <a href=address>{words}</a> }.into_markup()
}

/// A link that looks like a button.
pub(crate) fn link(words: String, address: impl ToString) -> Markup {
    let address = address.to_string();
    view! { <a class="button" href=address>{words}</a> }.into_markup()
}

pub(crate) fn row(parts: Vec<Markup>) -> Markup {
    view! { <div class="choosers">{parts}</div> }.into_markup()
}

pub(crate) fn text(class: &'static str, words: String) -> Markup {
    view! { <p class=class>{words}</p> }.into_markup()
}

pub(crate) fn complaint(message: Message) -> Markup {
    view! { <p class="reply wrong" role="alert">{t!(message)}</p> }.into_markup()
}

pub(crate) fn card(heading: String, parts: Vec<Markup>) -> Markup {
    view! {
        <section class="card">
            <h2>{heading}</h2>
            {parts}
        </section>
    }
    .into_markup()
}

pub(crate) fn details(summary: String, is_open: bool, parts: Vec<Markup>) -> Markup {
    view! {
        <details class="folded" open=is_open>
            <summary>{summary}</summary>
            {parts}
        </details>
    }
    .into_markup()
}

pub(crate) fn folded(summary: String, parts: Vec<Markup>) -> Markup {
    details(summary, false, parts)
}

/// The first cell of each row is its heading.
pub(crate) fn table(name: String, head: Vec<String>, rows: Vec<Vec<Markup>>) -> Markup {
    let head: Vec<Markup> = head
        .into_iter()
        .map(|words| view! { <th scope="col">{words}</th> }.into_markup())
        .collect();
    let rows: Vec<Markup> = rows.into_iter().map(table_row).collect();
    view! {
        <div class="ledger" role="region" aria-label=name tabindex="0">
            <table>
                <thead>
                    <tr>{head}</tr>
                </thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }
    .into_markup()
}

fn table_row(contents: Vec<Markup>) -> Markup {
    let mut cells = Vec::new();
    for content in contents {
        if cells.is_empty() {
            cells.push(view! { <th scope="row">{content}</th> }.into_markup());
        } else {
            cells.push(view! { <td>{content}</td> }.into_markup());
        }
    }
    view! { <tr>{cells}</tr> }.into_markup()
}

/// Text that one press copies.
pub(crate) fn copyable(label: Message, value: &str) -> Markup {
    // A browser drops the first line break of a text area, and the value may begin with one.
    let html = format!("\n{}", escaped(value));
    view! {
        <div class="choosers">
            <label class="select whole">
                <span>{t!(label)}</span>
                <textarea readonly rows="2" inner_html=html></textarea>
            </label>
            <button type="button" class="button" data-copy=t!("copied")>{t!("copy")}</button>
        </div>
    }
    .into_markup()
}

/// For text that goes into `inner_html`, as a text area's must: Leptos does not escape that.
pub(crate) fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}
