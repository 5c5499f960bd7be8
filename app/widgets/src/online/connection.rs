//! The islands' end of `live.js`, which talks to the server.

use leptos::{ev::Custom, prelude::*};
use serde::{Serialize, de::DeserializeOwned};
use web_sys::{CustomEvent, CustomEventInit};

/// Queues an action. It is sent until the server has it, across reloads too.
pub(crate) fn send(action: &impl Serialize) {
    let json = serde_json::to_string(action).unwrap_or_default();
    let init = CustomEventInit::new();
    init.set_detail(&json.into());
    if let Ok(event) = CustomEvent::new_with_event_init_dict("live:send", &init) {
        let _ = window().dispatch_event(&event);
    }
}

/// Calls `on_event` with the JSON of each event called `name`.
pub(crate) fn listen<T: DeserializeOwned>(name: &'static str, on_event: impl Fn(T) + 'static) {
    window_event_listener(Custom::<CustomEvent>::new(name), move |event| {
        if let Some(json) = event.detail().as_string()
            && let Ok(value) = serde_json::from_str::<T>(&json)
        {
            on_event(value);
        }
    });
}
