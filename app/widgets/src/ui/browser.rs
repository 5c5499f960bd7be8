//! The address bar and the browser's storage. Only for effects and event handlers: the server has
//! neither.

use std::time::Duration;

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::{CustomEvent, Storage};

/// Holds the time until which hints are closed.
const RATED_GAME_KEY: &str = "rated";
const BETWEEN_LOOKS_AT_HINTS: Duration = Duration::from_secs(2);

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

fn storage_key(key: &str) -> String {
    format!("tochki.{key}")
}

pub(crate) fn recall(key: &str) -> Option<String> {
    storage()?.get_item(&storage_key(key)).ok()?
}

/// Stores a value, or with `None` removes it. Returns false if storage is full or switched off;
/// the page still works, and only forgets.
pub(crate) fn remember(key: &str, value: Option<&str>) -> bool {
    let Some(storage) = storage() else {
        return false;
    };
    let key = storage_key(key);
    match value {
        Some(value) => storage.set_item(&key, value).is_ok(),
        None => storage.remove_item(&key).is_ok(),
    }
}

pub(crate) fn path() -> String {
    window().location().pathname().unwrap_or_default()
}

/// What stands after `#` in the address.
fn fragment() -> String {
    let raw = window().location().hash().unwrap_or_default();
    let decoded = match js_sys::decode_uri_component(&raw) {
        Ok(decoded) => String::from(decoded),
        Err(_) => raw,
    };
    decoded.trim_start_matches('#').into()
}

/// Calls `follow` with what stands after `#`, now and whenever the reader changes it.
pub(crate) fn follow_fragment(follow: impl Fn(String) + 'static) {
    untrack(|| follow(fragment()));
    window_event_listener(ev::hashchange, move |_| follow(fragment()));
}

/// Changes the address without adding to the history.
pub(crate) fn set_fragment(fragment: &str) {
    if let Ok(history) = window().history() {
        let address = format!("#{fragment}");
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}

pub(crate) fn full_address(path: &str) -> String {
    let origin = window().location().origin().unwrap_or_default();
    // An export says under which folder of its host it lies.
    let base = document()
        .document_element()
        .and_then(|root| root.get_attribute("data-base"))
        .unwrap_or_default();
    format!("{origin}{base}{path}")
}

fn now_millis() -> i64 {
    js_sys::Date::now() as i64
}

/// During a rated game, the other pages in this browser give no advice on Dots and Boxes.
/// Zero opens the hints again.
pub(crate) fn close_hints_for(millis: i64) {
    if millis > 0 {
        let until = now_millis() + millis;
        remember(RATED_GAME_KEY, Some(&until.to_string()));
    } else {
        remember(RATED_GAME_KEY, None);
    }
}

/// While they are, the effect or memo that asks runs again and again, to see them open.
pub(crate) fn are_hints_closed() -> bool {
    let Some(until) = recall(RATED_GAME_KEY) else {
        return false;
    };
    let is_closed = until.parse::<i64>().is_ok_and(|until| until > now_millis());
    if is_closed {
        // `rated.js` then asks the server whether the game is over.
        if let Ok(event) = CustomEvent::new("hints:closed") {
            let _ = window().dispatch_event(&event);
        }
        let next_look = ArcTrigger::new();
        next_look.track();
        set_timeout(move || next_look.notify(), BETWEEN_LOOKS_AT_HINTS);
    }
    is_closed
}
