//! The browser entry for islands.

use wasm_bindgen::prelude::wasm_bindgen;

/// Prepares for the islands to wake. `messages` is the compiled catalog of their words, and `think`
/// asks the worker.
#[wasm_bindgen]
pub fn hydrate(messages: String, think: js_sys::Function) {
    i18n::Catalog(messages).make_current();
    widgets::ui::connect_worker(think);
    #[cfg(target_arch = "wasm32")]
    leptos::mount::hydrate_islands();
}
