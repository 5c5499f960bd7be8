//! Serving a content folder while its author edits it.

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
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

/// Numbers that change whenever a watched file does.
#[derive(Clone, PartialEq)]
struct Stamps {
    content: Option<u64>,
    assets: Vec<Option<u64>>,
}

#[derive(Clone)]
struct Watcher {
    app: Arc<App>,
    folder: PathBuf,
    /// The latest edition whose claims held. A saved one is shown at once, and gives way to this
    /// if its claims fail.
    last_true: Arc<Mutex<Option<Arc<Edition>>>>,
}

pub(crate) fn watch(app: &Arc<App>) {
    if let Some(folder) = &app.options.watched {
        let watcher = Watcher {
            app: app.clone(),
            folder: folder.clone(),
            last_true: Arc::default(),
        };
        thread::spawn(move || watcher.run());
    }
}

impl Watcher {
    fn run(self) {
        let mut served: Option<Stamps> = None;
        loop {
            let stamps = self.stamps();
            if served.as_ref() != Some(&stamps) {
                sleep(SETTLING);
                if self.stamps() == stamps {
                    let has_new_assets = served.is_some_and(|old| old.assets != stamps.assets);
                    self.reload(&stamps, has_new_assets);
                    served = Some(stamps);
                }
            }
            sleep(BETWEEN_LOOKS);
        }
    }

    fn stamps(&self) -> Stamps {
        let asset_folders = self.app.options.assets.watched_folders.iter();
        Stamps {
            content: Files::stamp(&self.folder),
            assets: asset_folders
                .map(|folder| Files::stamp(Path::new(folder)))
                .collect(),
        }
    }

    fn reload(&self, stamps: &Stamps, has_new_assets: bool) {
        let app = &self.app;
        let files = match Files::read(&self.folder) {
            Ok(files) => files,
            Err(error) => return self.report(Some(error.to_string())),
        };
        let has_new_content = book::fingerprint(&files) != app.edition().site.book().fingerprint;
        if has_new_content || has_new_assets {
            match book::load(&files) {
                Ok(book) => app.publish(Arc::new(app.options.edition_of(book))),
                Err(problems) => return self.report(Some(problems.to_string())),
            }
        }
        self.report(None);

        let watcher = self.clone();
        let shown = app.edition();
        let stamps = stamps.clone();
        thread::spawn(move || watcher.check_claims(&files, shown, &stamps));
    }

    fn check_claims(&self, files: &Files, shown: Arc<Edition>, stamps: &Stamps) {
        sleep(BEFORE_CLAIMS);
        let is_still_shown = || self.stamps() == *stamps;
        if !is_still_shown() {
            return;
        }
        let outcome = book::check(files);
        let mut last_true = self
            .last_true
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        match outcome {
            Ok(_) => *last_true = Some(shown),
            Err(problems) if is_still_shown() => {
                if problems.are_only_advice() {
                    *last_true = Some(shown);
                } else if let Some(edition) = &*last_true {
                    self.app.publish(edition.clone());
                }
                self.report(Some(problems.to_string()));
            }
            Err(_) => {}
        }
    }

    fn report(&self, errors: Option<String>) {
        if let Some(errors) = &errors {
            tracing::warn!("{errors}");
        }
        self.app.content_errors.send_replace(errors);
    }
}

/// Only the browser beside the folder is told: a class must not have its pages reloaded, or see
/// the errors.
pub(crate) async fn changes(visitor: Visitor) -> Response {
    let options = &visitor.app.options;
    let is_author =
        options.watched.is_some() && options.public_url.is_none() && visitor.address.is_loopback();
    if !is_author {
        return StatusCode::NO_CONTENT.into_response();
    }
    let mut errors = visitor.app.content_errors.subscribe();
    errors.mark_changed();
    let events = stream::unfold((visitor.app, errors), async |(app, mut errors)| {
        errors.changed().await.ok()?;
        let news = json!({
            "edition": app.edition().site.version(),
            "errors": *errors.borrow_and_update(),
        });
        Some((Event::default().json_data(news), (app, errors)))
    });
    Sse::new(events).into_response()
}
