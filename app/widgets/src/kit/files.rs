//! Files that the reader opens or saves. They never leave the browser.

use js_sys::Uint8Array;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlInputElement, TextDecoder, TextDecoderOptions};

/// As `i18n::decode`, but with the browser's own tables, which would be large in wasm.
fn decode(bytes: &[u8]) -> Option<String> {
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    let read = |label| {
        TextDecoder::new_with_label_and_options(label, &options)
            .ok()?
            .decode_with_u8_array(bytes)
            .ok()
    };
    match bytes {
        [0xff, 0xfe, ..] => read("utf-16le"),
        [0xfe, 0xff, ..] => read("utf-16be"),
        _ => read("utf-8").or_else(|| read("windows-1251")),
    }
}

/// `on_file` gets `None` for a file of more than `most_bytes`, which is not read, and for one that is not text.
#[component]
pub(crate) fn OpenButton(
    label: String,
    most_bytes: u32,
    on_file: Callback<Option<String>>,
) -> impl IntoView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        match input.files().and_then(|files| files.get(0)) {
            Some(file) if file.size() > f64::from(most_bytes) => on_file.run(None),
            Some(file) => {
                let read = Closure::once(move |bytes: JsValue| {
                    on_file.run(decode(&Uint8Array::new(&bytes).to_vec()))
                });
                let _ = file.array_buffer().then(&read);
                read.forget();
            }
            None => {}
        }
        // Otherwise the same file could not be chosen twice.
        input.set_value("");
    };
    view! { <label class="button file">{label}<input class="unseen" type="file" on:change=on_change /></label> }
}

#[component]
pub(crate) fn SaveButton(
    label: String,
    file_name: &'static str,
    text: Callback<(), String>,
) -> impl IntoView {
    let fill = move |event: leptos::ev::MouseEvent| {
        let address = format!(
            "data:text/plain;charset=utf-8,{}",
            String::from(js_sys::encode_uri_component(&text.run(())))
        );
        let _ = event_target::<web_sys::Element>(&event).set_attribute("href", &address);
    };
    view! { <a class="button" href="#" download=file_name on:click=fill>{label}</a> }
}
