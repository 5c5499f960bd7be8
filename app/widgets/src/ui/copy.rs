//! Buttons that copy a text.

use i18n::t;
use leptos::{ev, html::Textarea, prelude::*};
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
    let is_left = StoredValue::new(false);
    let copy = move |()| {
        let Some(field) = field.get_untracked() else {
            return;
        };
        field.set_value(&text.run(()));
        field.set_hidden(false);
        field.select();
        is_left.set_value(false);
        if copy_selection() {
            note.set(t!("copied"));
        } else {
            note.set(t!("copy-yourself"));
        }
    };
    let hide_if_left = move || {
        if is_left.get_value()
            && let Some(field) = field.get_untracked()
        {
            field.set_hidden(true);
            note.set(String::new());
            is_left.set_value(false);
        }
    };
    // The field loses the focus as the mouse goes down. Hiding it then would move the page, and
    // the mouse would come up on something else.
    Effect::new(move || {
        let clicks = window_event_listener(ev::click, move |_| hide_if_left());
        let keys = window_event_listener(ev::keyup, move |_| hide_if_left());
        on_cleanup(move || {
            clicks.remove();
            keys.remove();
        });
    });
    view! {
        <Button label=label.clone() on_press=Callback::new(copy) />
        <textarea
            node_ref=field
            class="copied"
            readonly
            hidden
            aria-label=label
            on:focus=move |_| is_left.set_value(false)
            on:blur=move |_| is_left.set_value(true)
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
