//! Files that the reader opens or saves. They never leave the browser.

use js_sys::Uint8Array;
use leptos::{ev, prelude::*};
use wasm_bindgen::{JsValue, closure::Closure};
use web_sys::{Element, File, HtmlInputElement, TextDecoder, TextDecoderOptions};

fn decode_as(encoding: &str, bytes: &[u8]) -> Option<String> {
    let options = TextDecoderOptions::new();
    options.set_fatal(true);
    let decoder = TextDecoder::new_with_label_and_options(encoding, &options).ok()?;
    decoder.decode_with_u8_array(bytes).ok()
}

/// By the browser's own tables: those of `i18n::decode` would be large in wasm.
fn decode(bytes: &[u8]) -> Option<String> {
    match bytes {
        [0xff, 0xfe, ..] => decode_as("utf-16le", bytes),
        [0xfe, 0xff, ..] => decode_as("utf-16be", bytes),
        _ => decode_as("utf-8", bytes).or_else(|| decode_as("windows-1251", bytes)),
    }
}

fn read_text(file: &File, on_text: Callback<Option<String>>) {
    let on_bytes = Closure::once(move |buffer: JsValue| {
        let bytes = Uint8Array::new(&buffer).to_vec();
        on_text.run(decode(&bytes));
    });
    let _ = file.array_buffer().then(&on_bytes);
    on_bytes.forget();
}

#[component]
pub(crate) fn OpenButton(
    label: String,
    /// A larger file is not read.
    most_bytes: u32,
    /// Gets `None` for a file that is too large or is not text.
    on_file: Callback<Option<String>>,
) -> impl IntoView {
    let on_change = move |event| {
        let input: HtmlInputElement = event_target(&event);
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            if file.size() > f64::from(most_bytes) {
                on_file.run(None);
            } else {
                read_text(&file, on_file);
            }
        }
        // Otherwise the same file could not be chosen twice.
        input.set_value("");
    };
    view! {
        <label class="button file">
            {label}
            <input class="unseen" type="file" on:change=on_change />
        </label>
    }
}

#[component]
pub(crate) fn SaveButton(
    label: String,
    file_name: &'static str,
    text: Callback<(), String>,
) -> impl IntoView {
    // The link gets its address just before the browser follows it.
    let fill_link = move |event: ev::MouseEvent| {
        let encoded = String::from(js_sys::encode_uri_component(&text.run(())));
        let address = format!("data:text/plain;charset=utf-8,{encoded}");
        let _ = event_target::<Element>(&event).set_attribute("href", &address);
    };
    view! {
        <a class="button" href="#" download=file_name on:click=fill_link>
            {label}
        </a>
    }
}
