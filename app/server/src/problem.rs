//! Why a request failed, and the page that says so.

use std::{fmt::Display, sync::Arc};

use axum::{
    Extension,
    extract::{Request, State},
    http::{StatusCode, header::CACHE_CONTROL},
    middleware::Next,
    response::{IntoResponse, Response},
};
use pages::{Notice, Route};

use crate::app::App;

/// A status, and the id of the message that explains it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Problem(pub(crate) StatusCode, pub(crate) &'static str);

pub(crate) type Outcome<T = Response> = Result<T, Problem>;

impl Problem {
    /// Also for what exists but is somebody else's.
    pub(crate) const MISSING: Self = Self(StatusCode::NOT_FOUND, "problem-missing");
    pub(crate) const SIGNED_OUT: Self = Self(StatusCode::UNAUTHORIZED, "problem-signed-out");
    pub(crate) const BAD_FORM: Self = Self::bad("problem-form");

    pub(crate) const fn bad(id: &'static str) -> Self {
        Self(StatusCode::BAD_REQUEST, id)
    }

    pub(crate) fn internal(error: impl Display) -> Self {
        tracing::error!("{error}");
        Self(StatusCode::INTERNAL_SERVER_ERROR, "problem-internal")
    }
}

impl From<store::Error> for Problem {
    fn from(error: store::Error) -> Self {
        tracing::error!("the database failed: {error}");
        Self(StatusCode::SERVICE_UNAVAILABLE, "problem-not-saved")
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.0, Extension(self)).into_response()
    }
}

/// Puts a problem into words, and keeps whatever is private out of caches.
pub(crate) async fn explain(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    if let Some(&Problem(status, id)) = response.extensions().get() {
        return app
            .fresh(status, &Default::default(), move |site| {
                site.view(Route::Notice(Notice::Refused(id)))
            })
            .await;
    }
    response.headers_mut().insert(
        CACHE_CONTROL,
        axum::http::HeaderValue::from_static("no-store"),
    );
    response
}
