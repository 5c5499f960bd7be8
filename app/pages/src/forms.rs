//! The few pieces that every form is made of.

use crate::markup::{IntoMarkup, Markup};
use i18n::t;
use leptos::prelude::*;

/// A labelled box; `id` is its message.
pub(crate) fn field(id: &str, name: &'static str, kind: &'static str, value: &str) -> Markup {
    let (kind, mode, completion) = match kind {
        "digits" => ("text", Some("numeric"), "off"),
        "new-password" | "current-password" => ("password", None, kind),
        "username" => ("text", None, kind),
        _ => (kind, None, "off"),
    };
    view! { <label class="select"><span>{t!(id)}</span><input type=kind name=name value=value.to_string() inputmode=mode autocomplete=completion /></label> }.into_markup()
}

/// `options` are values and their words.
pub(crate) fn select(id: &str, name: &str, options: Vec<(String, String)>, chosen: &str) -> Markup {
    let option = |(value, words): (String, String)| view! { <option selected=value == chosen value=value.clone()>{words}</option> };
    view! { <label class="select"><span>{t!(id)}</span><select name=name.to_string()>{options.into_iter().map(option).collect_view()}</select></label> }.into_markup()
}

pub(crate) fn hidden(name: &'static str, value: impl ToString) -> Markup {
    view! { <input type="hidden" name=name value=value.to_string() /> }.into_markup()
}

/// A button that tells the server which `action` to take.
pub(crate) fn button(words: String, action: &str, is_primary: bool) -> Markup {
    view! { <button class=if is_primary { "button primary" } else { "button" } name="action" value=action.to_string()>{words}</button> }.into_markup()
}

pub(crate) fn form(address: &str, parts: Vec<Markup>) -> Markup {
    view! { <form class="choosers" method="post" action=address.to_string()>{parts}</form> }
        .into_markup()
}

pub(crate) fn link(words: String, address: String) -> Markup {
    view! { <a class="button" href=address>{words}</a> }.into_markup()
}

pub(crate) fn row(parts: Vec<Markup>) -> Markup {
    view! { <div class="choosers">{parts}</div> }.into_markup()
}

pub(crate) fn text(class: &'static str, words: String) -> Markup {
    view! { <p class=class>{words}</p> }.into_markup()
}

pub(crate) fn complaint(id: Option<&str>) -> Markup {
    id.map(|id| view! { <p class="reply wrong" role="alert">{t!(id)}</p> })
        .into_markup()
}

pub(crate) fn card(heading: String, parts: Vec<Markup>) -> Markup {
    view! { <section class="card"><h2>{heading}</h2>{parts}</section> }.into_markup()
}

pub(crate) fn folded(summary: String, parts: Vec<Markup>) -> Markup {
    view! { <details class="folded"><summary>{summary}</summary>{parts}</details> }.into_markup()
}

/// Leptos does not escape what a text area holds.
pub(crate) fn text_area(id: &str, name: &'static str, value: &str) -> Markup {
    let escaped = value.replace('&', "&amp;").replace('<', "&lt;");
    view! { <label class="select whole"><span>{t!(id)}</span><textarea name=name rows="8" inner_html=escaped></textarea></label> }.into_markup()
}

/// The first cell of each row is its heading.
pub(crate) fn table(name: String, head: Vec<String>, rows: Vec<Vec<Markup>>) -> Markup {
    let cell = |(index, cell): (usize, Markup)| {
        if index == 0 {
            view! { <th scope="row">{cell}</th> }.into_markup()
        } else {
            view! { <td>{cell}</td> }.into_markup()
        }
    };
    view! {
        <div class="ledger" role="region" aria-label=name tabindex="0">
            <table>
                <thead><tr>{head.into_iter().map(|words| view! { <th scope="col">{words}</th> }).collect_view()}</tr></thead>
                <tbody>{rows.into_iter().map(|row| view! { <tr>{row.into_iter().enumerate().map(cell).collect_view()}</tr> }).collect_view()}</tbody>
            </table>
        </div>
    }
    .into_markup()
}

pub(crate) fn anchor(words: String, address: String) -> Markup {
    view! { <a href=address>{words}</a> }.into_markup()
}

/// Text that one press copies.
pub(crate) fn copyable(id: &str, value: &str) -> Markup {
    let escaped = value.replace('&', "&amp;").replace('<', "&lt;");
    let area = view! { <label class="select whole"><span>{t!(id)}</span><textarea readonly rows="2" inner_html=format!("\n{escaped}")></textarea></label> };
    view! { <div class="choosers">{area}<button type="button" class="button" data-copy=t!("copied")>{t!("copy")}</button></div> }.into_markup()
}
