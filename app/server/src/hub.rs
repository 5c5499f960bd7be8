//! Who is watching what. A change is saved and then announced; each watcher then reads a fresh snapshot.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{
        Arc, Mutex, MutexGuard,
        atomic::{AtomicI64, Ordering::Relaxed},
    },
    time::Duration,
};

use axum::response::{
    IntoResponse, Response,
    sse::{Event, Sse},
};
use book::fingerprint;
use futures::{future::select_all, stream};
use leptos::prelude::{Owner, RenderHtml};
use live::{Id, Millis};
use pages::Markup;
use serde_json::json;
use tokio::{sync::watch, time::timeout};

use crate::{app::App, now, problem::Outcome};

/// A stream speaks at least this often, so that a dead one is noticed and time alone can change a snapshot.
const HEARTBEAT: Duration = Duration::from_secs(5);
/// Two missed heartbeats.
const PRESENT: Millis = 11_000;
const GONE: Millis = 60_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Topic {
    /// Everything of a class: its lessons' steps, its list, its deletion.
    Class(Id),
    /// A piece of work's answers, votes and games.
    Results(Id),
    /// A work and a pupil.
    Desk(Id, Id),
    /// An online game.
    Game(Id),
    /// An online game and a player, only for who is present.
    Seat(Id, Id),
    /// A player's wait for a rated game.
    Seeker(Id),
}

pub(crate) struct Hub {
    /// Each topic's watchers, and when one last took a snapshot of it.
    topics: Mutex<HashMap<Topic, (watch::Sender<()>, Millis)>>,
    number: AtomicI64,
    started: Millis,
}

impl Default for Hub {
    fn default() -> Self {
        // Numbers start from the clock, so that they go on rising after a restart.
        Self {
            topics: Mutex::default(),
            number: AtomicI64::new(now() * 1000),
            started: now(),
        }
    }
}

/// A numbered state. The number is taken inside the database's job, so a higher one is always newer.
pub(crate) struct Snapshot {
    pub(crate) number: i64,
    /// JSON.
    pub(crate) state: String,
}

impl Snapshot {
    pub(crate) fn of_markup(app: &App, number: i64, view: impl FnOnce() -> Markup) -> Self {
        let html = app.words(|| Owner::new_root(None).with(|| view().to_html()));
        Self {
            number,
            state: serde_json::Value::from(html).to_string(),
        }
    }

    pub(crate) fn json(&self, unclear: Option<&str>) -> String {
        format!(
            r#"{{"number":{},"unclear":{},"state":{}}}"#,
            self.number,
            json!(unclear),
            self.state
        )
    }

    pub(crate) fn respond(&self, unclear: Option<&str>) -> Response {
        ([("content-type", "application/json")], self.json(unclear)).into_response()
    }
}

impl Hub {
    fn topics(&self) -> MutexGuard<'_, HashMap<Topic, (watch::Sender<()>, Millis)>> {
        self.topics
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    pub(crate) fn next_number(&self) -> i64 {
        self.number.fetch_add(1, Relaxed)
    }

    pub(crate) fn announce(&self, topic: Topic) {
        self.topics()
            .get(&topic)
            .inspect(|(watchers, _)| watchers.send_replace(()));
    }

    /// True if this watcher had been away.
    pub(crate) fn touch(&self, topic: Topic, now: Millis) -> bool {
        std::mem::replace(&mut self.topics().entry(topic).or_default().1, now) < now - PRESENT
    }

    fn last_seen(&self, topic: Topic) -> Millis {
        self.topics().get(&topic).map_or(0, |topic| topic.1)
    }

    pub(crate) fn is_present(&self, topic: Topic, now: Millis) -> bool {
        self.last_seen(topic) >= now - PRESENT
    }

    pub(crate) fn has_left(&self, topic: Topic, now: Millis) -> bool {
        self.last_seen(topic).max(self.started) <= now - GONE
    }

    pub(crate) fn forget_idle(&self, now: Millis) {
        self.topics()
            .retain(|_, (watchers, seen)| watchers.receiver_count() > 0 || *seen > now - 2 * GONE);
    }
}

/// Sends a snapshot now and after each announcement on `topics`, but no more often than `pause` allows.
pub(crate) fn stream<F: Future<Output = Outcome<Snapshot>> + Send>(
    app: Arc<App>,
    topics: &[Topic],
    pause: Duration,
    snapshot: impl Fn(Arc<App>) -> F + Send + Sync + 'static,
) -> Response {
    let watchers: Vec<watch::Receiver<()>> = topics
        .iter()
        .map(|&topic| app.hub.topics().entry(topic).or_default().0.subscribe())
        .collect();
    let events = stream::unfold(
        Some((app, watchers, snapshot, None)),
        move |state| async move {
            let (app, mut watchers, snapshot, sent) = state?;
            if sent.is_some() {
                tokio::time::sleep(pause).await;
                let _ = timeout(
                    HEARTBEAT - pause,
                    select_all(
                        watchers
                            .iter_mut()
                            .map(|watcher| Box::pin(watcher.changed())),
                    ),
                )
                .await;
            }
            watchers
                .iter_mut()
                .for_each(watch::Receiver::mark_unchanged);
            let event = |data: &str| Ok::<_, Infallible>(Event::default().data(data));
            match Box::pin(snapshot(app.clone())).await {
                Ok(fresh) => {
                    let print = Some(fingerprint(&fresh.state));
                    Some((
                        event(&if print == sent {
                            "{}".into()
                        } else {
                            fresh.json(None)
                        }),
                        Some((app, watchers, snapshot, print)),
                    ))
                }
                Err(problem) if problem.0.is_server_error() => None,
                Err(_) => Some((event(r#"{"gone":true}"#), None)),
            }
        },
    );
    ([("x-accel-buffering", "no")], Sse::new(events)).into_response()
}
