//! The whole site as one service, and the guards that every request passes.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    body::HttpBody,
    extract::{DefaultBodyLimit, MatchedPath, Request, State},
    http::{HeaderMap, StatusCode, header},
    middleware::{Next, from_fn_with_state},
    response::{Redirect, Response},
    routing::get,
};
use axum_extra::routing::TypedPath;
use book::{Book, paths};
use i18n::message;
use pages::{
    Notice, Route,
    cabinet::builder::{EditPath, GuestEditPath, GuestShelfPath},
    cabinet::own_task::{OpeningPath, SharingPath},
    cabinet::paths::{ClassPath, PrintGuestDraftPath, ShowGuestDraftPath, UploadPath},
};
use store::Store;
use tower_http::csrf::CsrfLayer;

use crate::{
    app::{App, Options},
    authoring, chores, classroom, forms, online, public, refusal,
};

pub(crate) const LARGEST_REQUEST: usize = 64 * 1024;
const TIME_LIMIT: Duration = Duration::from_secs(15);
const FOR_GUESTS_DRAFTS: [&str; 6] = [
    GuestEditPath::PATH,
    GuestShelfPath::PATH,
    PrintGuestDraftPath::PATH,
    ShowGuestDraftPath::PATH,
    SharingPath::PATH,
    OpeningPath::PATH,
];

/// A server with no socket and no timers: what it would do by itself is done when asked.
pub struct Server {
    pub router: Router,
    /// The code that makes its first teacher.
    pub first_code: String,
    app: Arc<App>,
}

pub fn router(book: Book, store: Store, options: Options) -> Server {
    let app = App::new(book, store, options);
    Server {
        router: routes(app.clone()),
        first_code: app.first_code.clone(),
        app,
    }
}

impl Server {
    /// What is done at the start: running games get their time back.
    pub async fn resume(&self) -> Result<(), store::Error> {
        self.app.resume().await
    }

    /// What is done every minute: old sessions, games and deleted classes go, and the day's copy
    /// is made.
    pub async fn tidy_up(&self) {
        chores::tidy_up(&self.app).await;
    }

    /// What is done twice a second: games run out of time, and waiting players are paired.
    pub async fn referee_round(&self) {
        online::referee_round(&self.app).await;
    }
}

pub(crate) fn routes(app: Arc<App>) -> Router {
    let private = classroom::routes()
        .merge(online::routes())
        .layer(from_fn_with_state(app.clone(), forms::layer))
        .layer(from_fn_with_state(app.clone(), refusal::explain));
    Router::new()
        .merge(private)
        .route("/healthz", get(async || "ok\n"))
        .route("/assets/changes", get(authoring::changes))
        .route("/robots.txt", get(public::robots))
        .route("/sitemap.xml", get(public::sitemap))
        .route("/igra", get(async || Redirect::temporary(paths::PLAY_DOTS)))
        .route("/k/", get(async || Redirect::permanent(paths::JOIN)))
        .fallback(public::page)
        .layer(DefaultBodyLimit::max(LARGEST_REQUEST))
        .layer(from_fn_with_state(app.clone(), limit_large_drafts))
        .layer(from_fn_with_state(app.clone(), limit_time))
        .layer(from_fn_with_state(app.clone(), refuse_oversized))
        .layer(CsrfLayer::new())
        .with_state(app)
}

/// The status is 503 and not 408, after which Chromium silently posts again.
async fn limit_time(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    match tokio::time::timeout(TIME_LIMIT, next.run(request)).await {
        Ok(response) => response,
        Err(_) => app.busy_page(&HeaderMap::new()).await,
    }
}

fn route_of(request: &Request) -> Option<&str> {
    let route = request.extensions().get::<MatchedPath>();
    route.map(MatchedPath::as_str)
}

fn takes_a_guests_draft(request: &Request) -> bool {
    route_of(request).is_some_and(|route| FOR_GUESTS_DRAFTS.contains(&route))
}

/// Its body is then no form, whatever its type is said to be.
pub(crate) fn takes_a_draft(request: &Request) -> bool {
    takes_a_guests_draft(request) || route_of(request) == Some(EditPath::PATH)
}

/// A queue holds thousands of jobs, which is too many if each has a whole draft.
async fn limit_large_drafts(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let length = request.body().size_hint().upper();
    let is_small = length.is_some_and(|length| length <= LARGEST_REQUEST as u64);
    if is_small || !takes_a_guests_draft(&request) {
        return next.run(request).await;
    }
    let Ok(_place) = app.queues.large_drafts.try_acquire() else {
        return app.busy_page(&HeaderMap::new()).await;
    };
    next.run(request).await
}

pub(crate) fn largest_body(request: &Request) -> usize {
    match route_of(request) {
        Some(SharingPath::PATH | OpeningPath::PATH) => drafts::LARGEST_DRAFT,
        Some(EditPath::PATH | GuestEditPath::PATH | GuestShelfPath::PATH) => {
            classroom::LARGEST_EDIT
        }
        Some(UploadPath::PATH) => classroom::LARGEST_UPLOAD,
        Some(ClassPath::PATH) => classroom::LARGEST_CLASS_FORM,
        Some(PrintGuestDraftPath::PATH | ShowGuestDraftPath::PATH) => drafts::LARGEST_DRAFT,
        _ => LARGEST_REQUEST,
    }
}

/// The body limit refuses too, but not in words that a reader understands.
async fn refuse_oversized(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let largest = largest_body(&request);
    if declared_length(request.headers()).is_none_or(|length| length <= largest) {
        return next.run(request).await;
    }
    let notice = match largest {
        classroom::LARGEST_UPLOAD => Notice::Refused(message!("roster-too-large")),
        classroom::LARGEST_CLASS_FORM => Notice::Refused(message!("roster-too-many")),
        _ => Notice::TooLarge,
    };
    let (head, _body) = request.into_parts();
    let status = StatusCode::PAYLOAD_TOO_LARGE;
    public::fresh_page(&app, status, &head.headers, Route::Notice(notice)).await
}

fn declared_length(headers: &HeaderMap) -> Option<usize> {
    let length = headers.get(header::CONTENT_LENGTH)?;
    length.to_str().ok()?.parse().ok()
}
