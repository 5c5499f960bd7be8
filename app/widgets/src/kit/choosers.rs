use i18n::t;
use leptos::{html::Textarea, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use super::Button;

#[component]
pub(crate) fn Toggle(label: String, on: RwSignal<bool>) -> impl IntoView {
    let pressed = move || if on.get() { "true" } else { "false" };
    view! { <button type="button" class="button" aria-pressed=pressed on:click=move |_| on.update(|on| *on = !*on)>{label}</button> }
}

/// One choice of too many for a switch.
#[component]
pub(crate) fn Select(
    name: String,
    options: Vec<String>,
    chosen: Signal<usize>,
    on_choose: Callback<usize>,
) -> impl IntoView {
    let option = |(index, label): (usize, String)| {
        view! { <option value=index.to_string() selected=chosen.get_untracked() == index>{label}</option> }
    };
    let on_change = move |event| {
        event_target_value(&event)
            .parse()
            .into_iter()
            .for_each(|index| on_choose.run(index))
    };
    view! {
        <label class="select">
            <span>{name}</span>
            <select autocomplete="off" prop:value=move || chosen.get().to_string() on:change=on_change>
                {options.into_iter().enumerate().map(option).collect_view()}
            </select>
        </label>
    }
}

/// A button that copies a text and shows it, in case the browser refuses to copy.
#[component]
pub(crate) fn CopyButton(label: String, text: Callback<(), String>) -> impl IntoView {
    let (field, note) = (NodeRef::<Textarea>::new(), RwSignal::new(String::new()));
    let copy = move |()| {
        let Some(field) = field.get_untracked() else {
            return;
        };
        field.set_value(&text.run(()));
        field.set_hidden(false);
        field.select();
        // The clipboard API does not exist on a classroom's plain HTTP.
        let is_copied = document()
            .unchecked_into::<HtmlDocument>()
            .exec_command("copy")
            .unwrap_or(false);
        note.set(t!(if is_copied { "copied" } else { "copy-yourself" }));
    };
    let hide = move |_| {
        field
            .get_untracked()
            .inspect(|field| field.set_hidden(true));
        note.set(String::new());
    };
    view! {
        <Button label=label.clone() on_press=Callback::new(copy) />
        <textarea node_ref=field class="copied" readonly hidden aria-label=label on:blur=hide></textarea>
        <span class="copy-note" aria-live="polite">{note}</span>
    }
}

/// Copies a figure as an author writes it. `figure` gives its kind and its own keys.
#[component]
pub(crate) fn CopyDirective(figure: Callback<(), (&'static str, String)>) -> impl IntoView {
    let directive = move |()| {
        let ((kind, keys), id) = (figure.run(()), super::random(9000) + 1000);
        format!(
            "```{kind}\nid = \"risunok-{id}\"\n{keys}\ncaption = \"{}\"\n```\n",
            t!("directive-caption")
        )
    };
    view! { <CopyButton label=t!("copy-directive") text=Callback::new(directive) /> }
}
