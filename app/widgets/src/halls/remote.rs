//! The islands' end of `live.js`.

use leptos::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use web_sys::{CustomEvent, CustomEventInit};

/// Queues an action. It is sent until the server has it, across reloads too.
pub(super) fn send(action: &impl Serialize) {
    let init = CustomEventInit::new();
    init.set_detail(&serde_json::to_string(action).unwrap_or_default().into());
    let _ = CustomEvent::new_with_event_init_dict("live:send", &init)
        .map(|event| window().dispatch_event(&event));
}

/// Calls `hear` with the JSON of each event called `name`.
pub(super) fn listen<T: DeserializeOwned>(name: &'static str, hear: impl Fn(T) + 'static) {
    window_event_listener(leptos::ev::Custom::<CustomEvent>::new(name), move |event| {
        event
            .detail()
            .as_string()
            .and_then(|json| serde_json::from_str(&json).ok())
            .into_iter()
            .for_each(&hear);
    });
}
