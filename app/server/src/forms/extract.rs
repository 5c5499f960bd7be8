//! From a request's fields to a typed command or query.
//!
//! Unlike axum's own extractors, these let the last of two equal fields win,
//! and refuse in words that a reader understands.

use axum::{
    extract::{FromRequest, FromRequestParts, Request},
    http::request::Parts,
    response::{IntoResponse, Response},
};
use pages::forms::{ACTION, PostedFields};
use serde::de::{
    DeserializeOwned,
    value::{Error, MapDeserializer},
};

use crate::refusal::{Outcome, Refusal};

pub(crate) struct Form<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Form<T> {
    type Rejection = Response;

    async fn from_request(request: Request, state: &S) -> Result<Self, Response> {
        let mut fields = match axum::Form::<PostedFields>::from_request(request, state).await {
            Ok(axum::Form(fields)) => fields,
            Err(rejection) => return Err(rejection.into_response()),
        };
        // A form that was sent with no button gets its command's `#[serde(other)]` variant.
        fields.entry(ACTION.into()).or_default();
        match read(fields) {
            Ok(command) => Ok(Self(command)),
            Err(refusal) => Err(refusal.into_response()),
        }
    }
}

pub(crate) struct Query<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, _state: &S) -> Outcome<Self> {
        let query = request.uri.query().unwrap_or_default();
        let fields = form_urlencoded::parse(query.as_bytes())
            .into_owned()
            .collect();
        Ok(Self(read(fields)?))
    }
}

fn read<T: DeserializeOwned>(fields: PostedFields) -> Outcome<T> {
    let deserializer = MapDeserializer::<_, Error>::new(fields.into_iter());
    T::deserialize(deserializer).map_err(|_| Refusal::BAD_FORM)
}
