//! What a live page is sent: its whole state, with a number, once or as a stream.

use std::{
    convert::Infallible,
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use axum::response::{
    IntoResponse, Response,
    sse::{Event, Sse},
};
use book::fingerprint;
use futures::{future::select_all, stream::unfold};
use i18n::Message;
use leptos::prelude::{Owner, RenderHtml};
use live::Millis;
use pages::Markup;
use serde::Serialize;
use serde_json::{Value, json};
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use crate::{
    app::App,
    hub::Topic,
    refusal::{Outcome, Refusal},
    secrets,
};

/// A stream speaks at least this often, so that a dead one is noticed
/// and time alone can change a snapshot.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// Heartbeats are too small to fill a socket, so a reader who has stopped reading is dropped only
/// by this. A page that is still there connects again.
const STREAM_LIFETIME: Duration = Duration::from_secs(600);
const UNCHANGED: &str = "{}";
/// The page then asks for itself again, and is told why.
const GONE: &str = r#"{"gone":true}"#;

/// Names this run of the program. Numbers of different runs say nothing about each other.
static RUN: LazyLock<u32> = LazyLock::new(|| secrets::random() as u32);

/// Within one run, a page ignores a snapshot unless its number is higher than the last one's.
pub(crate) struct Snapshot {
    number: i64,
    /// JSON.
    state: String,
    /// The server's time, for a countdown. It is no part of the state, which would never rest.
    clock: Option<Millis>,
}

pub(crate) fn html_of(app: &App, view: impl FnOnce() -> Markup) -> String {
    app.words(|| Owner::new_root(None).with(|| view().to_html()))
}

impl Snapshot {
    pub(crate) fn of_json(number: i64, state: &impl Serialize) -> Outcome<Self> {
        let state = serde_json::to_string(state).map_err(Refusal::internal)?;
        Ok(Self { number, state, clock: None })
    }

    pub(crate) fn of_markup(app: &App, number: i64, view: impl FnOnce() -> Markup) -> Self {
        let state = Value::from(html_of(app, view)).to_string();
        Self { number, state, clock: None }
    }

    pub(crate) fn with_clock(mut self, now: Millis) -> Self {
        self.clock = Some(now);
        self
    }

    pub(crate) fn respond(&self) -> Response {
        self.respond_with(None)
    }

    /// `unclear` tells why the action that this answers was not taken.
    pub(crate) fn respond_with(&self, unclear: Option<Message>) -> Response {
        ([("content-type", "application/json")], self.json(unclear)).into_response()
    }

    fn json(&self, unclear: Option<Message>) -> String {
        let Self { number, state, clock } = self;
        let clock = json!(clock);
        let unclear = json!(unclear.map(Message::id));
        let run = *RUN;
        format!(r#"{{"run":{run},"number":{number},"clock":{clock},"unclear":{unclear},"state":{state}}}"#)
    }
}

/// One page's stream, between two events.
struct Subscription<TakeSnapshot> {
    app: Arc<App>,
    topics: Vec<watch::Receiver<()>>,
    pause: Duration,
    take_snapshot: TakeSnapshot,
    /// The fingerprint of the last state that was sent.
    last_sent: Option<u64>,
    ends_at: Instant,
    is_over: bool,
}

impl<TakeSnapshot, Taking> Subscription<TakeSnapshot>
where
    TakeSnapshot: Fn(Arc<App>) -> Taking,
    Taking: Future<Output = Outcome<Snapshot>>,
{
    /// `None` ends the stream.
    async fn next_event(&mut self) -> Option<String> {
        if self.is_over || self.app.clock.instant() >= self.ends_at {
            return None;
        }
        if self.last_sent.is_some() {
            sleep(self.pause).await;
            wait_for_announcement(&mut self.topics, HEARTBEAT - self.pause).await;
        }
        for topic in &mut self.topics {
            topic.mark_unchanged();
        }
        // Boxed, so that an idle stream does not hold room for this large future.
        let taking = Box::pin((self.take_snapshot)(self.app.clone()));
        match taking.await {
            Ok(snapshot) => {
                let state = Some(fingerprint(&snapshot.state));
                if state == self.last_sent {
                    return Some(UNCHANGED.into());
                }
                self.last_sent = state;
                Some(snapshot.json(None))
            }
            // The page will connect again.
            Err(refusal) if refusal.is_ours() => None,
            Err(_) => {
                self.is_over = true;
                Some(GONE.into())
            }
        }
    }
}

async fn wait_for_announcement(topics: &mut [watch::Receiver<()>], at_most: Duration) {
    let mut changes = Vec::new();
    for topic in topics {
        changes.push(Box::pin(topic.changed()));
    }
    let _ = timeout(at_most, select_all(changes)).await;
}

/// Sends a snapshot now and after each announcement on `topics`,
/// but no more often than `pause` allows.
pub(crate) fn stream<Taking: Future<Output = Outcome<Snapshot>> + Send + 'static>(
    app: Arc<App>,
    topics: &[Topic],
    pause: Duration,
    take_snapshot: impl Fn(Arc<App>) -> Taking + Send + Sync + 'static,
) -> Response {
    let topics = topics
        .iter()
        .map(|&topic| app.hub.subscribe(topic))
        .collect();
    let ends_at = app.clock.instant() + STREAM_LIFETIME;
    let subscription = Subscription {
        app,
        topics,
        pause,
        take_snapshot,
        last_sent: None,
        ends_at,
        is_over: false,
    };
    let events = unfold(subscription, |mut subscription| async move {
        let event = Event::default().data(subscription.next_event().await?);
        Some((Ok::<Event, Infallible>(event), subscription))
    });
    // Otherwise nginx holds the events back.
    ([("x-accel-buffering", "no")], Sse::new(events)).into_response()
}
