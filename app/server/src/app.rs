//! What every handler shares.

use std::{
    io,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, RwLock, atomic::AtomicBool},
};

use axum::{
    http::{HeaderMap, Method, Request, StatusCode},
    response::{IntoResponse, Response},
};
use book::Book;
use live::Queue;
use pages::Markup;
use pages::{Setting, Site};
use store::Store;
use tokio::sync::{Semaphore, watch};

use crate::{edition::Edition, hub::Hub, prepared::Lifetime, render::render, throttle::Throttle};

/// How the server is reached.
#[derive(Clone, Default)]
pub struct Options {
    /// On a school's own network, where homes cannot reach it.
    pub is_lan: bool,
    /// Such as `https://example.org`, behind a proxy on this machine.
    pub public_url: Option<String>,
    /// The content folder, whose changes are served as they are saved.
    pub watched: Option<PathBuf>,
    pub assets: crate::AssetSource,
}

impl Options {
    pub(crate) fn edition_of(&self, book: Book) -> Edition {
        Edition::new(book, (self.assets.load)(), self.setting())
    }

    pub(crate) fn setting(&self) -> Setting {
        Setting::Served {
            is_lan: self.is_lan,
            is_watched: self.watched.is_some() && self.public_url.is_none(),
        }
    }
}

pub(crate) struct App {
    edition: RwLock<Arc<Edition>>,
    /// What is wrong with a watched folder. It is sent anew after each change.
    pub(crate) content_errors: watch::Sender<Option<String>>,
    pub(crate) store: Store,
    pub(crate) options: Options,
    pub(crate) hub: Hub,
    pub(crate) throttle: Throttle,
    queue: Mutex<Queue>,
    /// Password hashing takes 19 MB and making tasks takes a core, so few of either run at once.
    pub(crate) heavy_work: Semaphore,
    /// Printed at the server until somebody has used it to become its owner.
    pub(crate) first_code: String,
    /// Where a school's computers can reach it.
    pub(crate) lan_addresses: Mutex<Vec<String>>,
    pub(crate) has_had_visitor: AtomicBool,
}

impl App {
    pub(crate) fn new(book: Book, store: Store, options: Options) -> Arc<Self> {
        Arc::new(Self {
            edition: RwLock::new(Arc::new(options.edition_of(book))),
            content_errors: watch::Sender::default(),
            store,
            options,
            hub: Hub::default(),
            throttle: Throttle::default(),
            queue: Mutex::default(),
            heavy_work: Semaphore::new(2),
            first_code: crate::secrets::readable_code(),
            lan_addresses: Mutex::default(),
            has_had_visitor: AtomicBool::new(false),
        })
    }

    pub(crate) fn edition(&self) -> Arc<Edition> {
        self.edition
            .read()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
            .clone()
    }

    pub(crate) fn publish(&self, edition: Arc<Edition>) {
        *self
            .edition
            .write()
            .unwrap_or_else(|poisoned| poisoned.into_inner()) = edition;
    }

    pub(crate) fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue
            .lock()
            .unwrap_or_else(|poisoned| poisoned.into_inner())
    }

    /// Words for use outside a page.
    pub(crate) fn words<T>(&self, say: impl FnOnce() -> T) -> T {
        self.edition().site.book().messages.make_current();
        say()
    }

    /// Answers a plain GET of something already prepared, which needs none of the router's guards.
    pub(crate) fn ready_response<B>(&self, request: &Request<B>) -> Option<Response> {
        let is_plain = request.method() == Method::GET && request.uri().query().is_none();
        Some(
            self.edition()
                .cache
                .get(request.uri().path())
                .filter(|_| is_plain)?
                .get()?
                .respond(request.headers()),
        )
    }

    /// A page made for one request, which nothing may keep.
    pub(crate) async fn fresh(
        &self,
        status: StatusCode,
        request: &HeaderMap,
        view: impl FnOnce(&Site) -> Markup + Send + 'static,
    ) -> Response {
        match render(self.edition().site.clone(), view, Lifetime::Once).await {
            Ok(page) => (status, page.respond(request)).into_response(),
            Err(error) => failed(&error),
        }
    }

    pub(crate) async fn heavy<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, crate::problem::Problem> {
        let _turn = self.heavy_work.acquire().await;
        tokio::task::spawn_blocking(work)
            .await
            .map_err(crate::problem::Problem::internal)
    }
}

pub(crate) fn failed(error: &io::Error) -> Response {
    tracing::error!("a page could not be made: {error}");
    StatusCode::INTERNAL_SERVER_ERROR.into_response()
}
