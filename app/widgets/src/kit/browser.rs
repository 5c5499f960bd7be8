//! The address bar and the browser's storage. Only for effects and event handlers: the server has neither.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::Storage;

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

pub(crate) fn recall(key: &str) -> Option<String> {
    storage()?.get_item(&format!("tochki.{key}")).ok()?
}

/// False with storage full or switched off; the page still works, and only forgets.
pub(crate) fn remember(key: &str, value: Option<&str>) -> bool {
    let key = format!("tochki.{key}");
    storage().is_some_and(|storage| {
        value
            .map_or_else(
                || storage.remove_item(&key),
                |value| storage.set_item(&key, value),
            )
            .is_ok()
    })
}

pub(crate) fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// Calls `follow` with what stands after `#`, now and whenever the reader changes it.
pub(crate) fn follow_fragment(follow: impl Fn(String) + 'static) {
    let tell = move || {
        let fragment = window().location().hash().unwrap_or_default();
        let decoded = js_sys::decode_uri_component(&fragment).map_or(fragment, String::from);
        follow(decoded.trim_start_matches('#').into());
    };
    untrack(&tell);
    window_event_listener(ev::hashchange, move |_| tell());
}

/// Changes the address without adding to the history.
pub(crate) fn set_fragment(fragment: &str) {
    let address = format!("#{fragment}");
    let _ = window()
        .history()
        .map(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}

/// An export says under which folder of its host it lies.
pub(crate) fn full_address(path: &str) -> String {
    let base = document()
        .document_element()
        .and_then(|root| root.get_attribute("data-base"));
    window().location().origin().unwrap_or_default() + &base.unwrap_or_default() + path
}

/// During a rated game, the other pages in this browser give no advice on Dots and Boxes.
pub(crate) fn close_hints_for(millis: i64) {
    remember(
        "rated",
        (millis > 0)
            .then(|| (js_sys::Date::now() as i64 + millis).to_string())
            .as_deref(),
    );
}

pub(crate) fn are_hints_closed() -> bool {
    recall("rated")
        .and_then(|until| until.parse::<i64>().ok())
        .is_some_and(|until| until > js_sys::Date::now() as i64)
}
