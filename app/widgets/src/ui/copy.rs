//! Buttons that copy a text.

use i18n::t;
use leptos::{html::Textarea, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use super::{Button, random};

/// Returns false if the browser refused.
fn copy_selection() -> bool {
    // The clipboard API does not exist on a classroom's plain HTTP.
    document()
        .unchecked_into::<HtmlDocument>()
        .exec_command("copy")
        .unwrap_or(false)
}

/// A button that copies a text and shows it, in case the browser refuses to copy.
#[component]
pub(crate) fn CopyButton(label: String, text: Callback<(), String>) -> impl IntoView {
    let field = NodeRef::<Textarea>::new();
    let note = RwSignal::new(String::new());
    let copy = move |()| {
        let Some(field) = field.get_untracked() else {
            return;
        };
        field.set_value(&text.run(()));
        field.set_hidden(false);
        field.select();
        if copy_selection() {
            note.set(t!("copied"));
        } else {
            note.set(t!("copy-yourself"));
        }
    };
    let hide = move |_| {
        if let Some(field) = field.get_untracked() {
            field.set_hidden(true);
        }
        note.set(String::new());
    };
    view! {
        <Button label=label.clone() on_press=Callback::new(copy) />
        <textarea
            node_ref=field
            class="copied"
            readonly
            hidden
            aria-label=label
            on:blur=hide
        ></textarea>
        <span class="copy-note" aria-live="polite">{note}</span>
    }
}

/// What an author writes to get a figure, but for its id and caption.
pub(crate) struct FigureSource {
    /// The name of the directive, such as `dots`.
    pub(crate) kind: &'static str,
    /// Lines of TOML.
    pub(crate) keys: String,
}

/// Copies a figure as an author writes it.
#[component]
pub(crate) fn CopyDirective(figure: Callback<(), FigureSource>) -> impl IntoView {
    let directive = move |()| {
        let FigureSource { kind, keys } = figure.run(());
        let id = 1000 + random(9000);
        let caption = t!("directive-caption");
        format!("```{kind}\nid = \"risunok-{id}\"\n{keys}\ncaption = \"{caption}\"\n```\n")
    };
    view! { <CopyButton label=t!("copy-directive") text=Callback::new(directive) /> }
}
