//! Serving a content folder while its author edits it.

use std::{
    path::Path,
    sync::{Arc, Mutex},
    thread::{self, sleep},
    time::Duration,
};

use axum::{
    http::StatusCode,
    response::{IntoResponse, Response, Sse, sse::Event},
};
use book::Files;
use futures::stream;
use serde_json::json;

use crate::{app::App, edition::Edition, visitor::Visitor};

/// Looking works on network drives and memory sticks, where the system's notices do not.
const BETWEEN_LOOKS: Duration = Duration::from_millis(30);
/// An editor may empty a file before it writes it.
const SETTLING: Duration = Duration::from_millis(8);
/// Claims wait until the browser has drawn the new page.
const BEFORE_CLAIMS: Duration = Duration::from_millis(400);

/// The latest edition whose claims held. A saved one is shown at once, and gives way to this if its claims fail.
type LastTrue = Arc<Mutex<Option<Arc<Edition>>>>;

pub(crate) fn watch(app: &Arc<App>) {
    let (app, Some(folder)) = (app.clone(), app.options.watched.clone()) else {
        return;
    };
    thread::spawn(move || {
        let (mut served, last_true) = (None, LastTrue::default());
        loop {
            let stamp = Files::stamp(&folder);
            if served != Some(stamp) {
                sleep(SETTLING);
                if Files::stamp(&folder) == stamp {
                    served = Some(stamp);
                    reload(&app, &folder, stamp, &last_true);
                }
            }
            sleep(BETWEEN_LOOKS);
        }
    });
}

fn reload(app: &Arc<App>, folder: &Path, stamp: Option<u64>, last_true: &LastTrue) {
    let files = match Files::read(folder) {
        Ok(files) => files,
        Err(error) => return report(app, Some(error.to_string())),
    };
    if book::fingerprint(&files) != app.edition().site.book().fingerprint {
        match book::load(&files) {
            Ok(book) => app.publish(Arc::new(Edition::new(book, app.options.setting()))),
            Err(problems) => return report(app, Some(problems.to_string())),
        }
    }
    report(app, None);
    let (app, shown, folder, last_true) = (
        app.clone(),
        app.edition(),
        folder.to_owned(),
        last_true.clone(),
    );
    thread::spawn(move || {
        sleep(BEFORE_CLAIMS);
        let is_wanted = || Files::stamp(&folder) == stamp;
        let Some(outcome) = is_wanted().then(|| book::check(&files)) else {
            return;
        };
        let mut last_true = last_true
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner());
        match outcome {
            Ok(_) => *last_true = Some(shown),
            Err(problems) if is_wanted() => {
                last_true
                    .iter()
                    .for_each(|edition| app.publish(edition.clone()));
                report(&app, Some(problems.to_string()));
            }
            Err(_) => {}
        }
    });
}

fn report(app: &App, errors: Option<String>) {
    errors.iter().for_each(|errors| tracing::warn!("{errors}"));
    app.content_errors.send_replace(errors);
}

/// Only the browser beside the folder is told: a class must not have its pages reloaded, or see the errors.
pub(crate) async fn changes(visitor: Visitor) -> Response {
    let (app, options) = (visitor.app.clone(), &visitor.app.options);
    if options.watched.is_none() || options.public_url.is_some() || !visitor.address.is_loopback() {
        return StatusCode::NO_CONTENT.into_response();
    }
    let mut errors = app.content_errors.subscribe();
    errors.mark_changed();
    let events = stream::unfold((app, errors), async |(app, mut errors)| {
        errors.changed().await.ok()?;
        let edition = app.edition().site.book().fingerprint.to_string();
        let event = Event::default()
            .json_data(json!({ "edition": edition, "errors": *errors.borrow_and_update() }));
        Some((event, (app, errors)))
    });
    Sse::new(events).into_response()
}
