//! Why a request failed, and the page that says so.

use std::{fmt::Display, sync::Arc};

use axum::{
    Extension,
    extract::{Request, State},
    http::{HeaderMap, HeaderValue, StatusCode, header::CACHE_CONTROL},
    middleware::Next,
    response::{IntoResponse, Response},
};
use i18n::{Message, message};
use pages::{Notice, Route, forms::RefusedForm};

use crate::{app::App, forms::Post};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Refusal {
    pub(crate) status: StatusCode,
    pub(crate) message: Message,
}

pub(crate) type Outcome<T = Response> = Result<T, Refusal>;

impl Refusal {
    /// Also for what exists but is somebody else's.
    pub(crate) const MISSING: Self = Self::new(StatusCode::NOT_FOUND, message!("problem-missing"));
    pub(crate) const SIGNED_OUT: Self =
        Self::new(StatusCode::UNAUTHORIZED, message!("problem-signed-out"));
    pub(crate) const BAD_FORM: Self = Self::bad(message!("problem-form"));
    /// A queue is full.
    pub(crate) const BUSY: Self =
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message!("problem-busy"));
    /// Most often the disk is full.
    pub(crate) const NOT_SAVED: Self = Self::new(
        StatusCode::SERVICE_UNAVAILABLE,
        message!("problem-not-saved"),
    );

    pub(crate) const fn new(status: StatusCode, message: Message) -> Self {
        Self { status, message }
    }

    pub(crate) const fn bad(message: Message) -> Self {
        Self::new(StatusCode::BAD_REQUEST, message)
    }

    pub(crate) fn internal(error: impl Display) -> Self {
        tracing::error!("{error}");
        Self::new(
            StatusCode::INTERNAL_SERVER_ERROR,
            message!("problem-internal"),
        )
    }

    /// Whether the fault is the server's, so that the same request may succeed later.
    pub(crate) fn is_ours(self) -> bool {
        self.status.is_server_error()
    }

    /// Whether there is still a form to show again. There is none for what is missing.
    pub(crate) fn leaves_the_form(self) -> bool {
        self.status != StatusCode::NOT_FOUND
    }
}

impl From<store::Error> for Refusal {
    fn from(error: store::Error) -> Self {
        match error {
            store::Error::Busy => Self::BUSY,
            store::Error::Failed(cause) => {
                tracing::error!("the database failed: {cause}");
                Self::NOT_SAVED
            }
        }
    }
}

/// Only the status so far: [`explain`] finds the refusal in the response and adds the page.
impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}

/// The layer round all private routes. It puts a refusal into words,
/// and keeps every answer out of caches.
pub(crate) async fn explain(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let mut response = next.run(request).await;
    let Some(refusal) = response.extensions().get::<Refusal>().copied() else {
        let no_store = HeaderValue::from_static("no-store");
        response.headers_mut().insert(CACHE_CONTROL, no_store);
        return response;
    };
    let headers = HeaderMap::new();
    if refusal == Refusal::BUSY {
        return app.busy_page(&headers).await;
    }
    let may_succeed_later = refusal.is_ours() || refusal.status == StatusCode::UNAUTHORIZED;
    let notice = match response.extensions_mut().remove::<Post>() {
        Some(post) if may_succeed_later && !post.is_secret() => Notice::NotSent(RefusedForm {
            address: post.address,
            fields: post.fields,
            complaint: refusal.message,
        }),
        _ => Notice::Refused(refusal.message),
    };
    let notice = Route::Notice(notice);
    app.fresh_page(
        &app.queues.private_pages,
        refusal.status,
        &headers,
        |site| site.view(notice),
    )
    .await
}
