//! A response that is made and compressed once, and then only copied out.

use std::io;

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, HeaderValue, StatusCode, header::*},
    response::Response,
};

use book::fingerprint;

use crate::compress;

/// Scripts only from our own files. Formulas may carry `style` attributes.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src-attr 'unsafe-inline'; img-src 'self' data:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

pub(crate) const HTML: &str = "text/html; charset=utf-8";
pub(crate) const TEXT: &str = "text/plain; charset=utf-8";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lifetime {
    /// The address changes whenever the content does.
    Forever,
    /// Kept by the server and by browsers, which ask whether it changed.
    Checked,
    /// Made for one request.
    Once,
}

pub(crate) struct Prepared {
    headers: HeaderMap,
    /// Plain, gzip and brotli; an empty one is not on offer.
    encodings: [Bytes; 3],
}

impl Prepared {
    pub(crate) fn new(
        content_type: &'static str,
        lifetime: Lifetime,
        plain: Bytes,
    ) -> io::Result<Self> {
        let (gzip, brotli) = match lifetime {
            Lifetime::Once => (compress::gzip(&plain, 3)?, Vec::new()),
            // Each step of brotli above 6 doubles its table: 32 MB at 9.
            _ => (compress::gzip(&plain, 9)?, compress::brotli(&plain, 6)?),
        };
        Ok(Self::compressed(
            content_type,
            lifetime,
            [plain, gzip.into(), brotli.into()],
        ))
    }

    pub(crate) fn compressed(
        content_type: &'static str,
        lifetime: Lifetime,
        encodings: [Bytes; 3],
    ) -> Self {
        let caching = match lifetime {
            Lifetime::Forever => "public, max-age=31536000, immutable",
            Lifetime::Checked => "no-cache",
            Lifetime::Once => "no-store",
        };
        let mut headers = HeaderMap::with_capacity(10);
        let fixed = [
            (CONTENT_TYPE, content_type),
            (CACHE_CONTROL, caching),
            (VARY, "accept-encoding"),
            (CONTENT_SECURITY_POLICY, POLICY),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            // `no-referrer` would make our own forms send `Origin: null`.
            (REFERRER_POLICY, "same-origin"),
        ];
        headers.extend(fixed.map(|(name, value)| (name, HeaderValue::from_static(value))));
        if lifetime == Lifetime::Checked {
            headers.extend(
                HeaderValue::try_from(format!("W/\"{:x}\"", fingerprint(&encodings[0])))
                    .map(|tag| (ETAG, tag)),
            );
        }
        Self { headers, encodings }
    }

    pub(crate) fn plain(&self) -> Bytes {
        self.encodings[0].clone()
    }

    pub(crate) fn respond(&self, request: &HeaderMap) -> Response {
        let mut response = Response::new(Body::empty());
        *response.headers_mut() = self.headers.clone();
        if self.is_held_by(request) {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
            return response;
        }
        let accepted = request
            .get(ACCEPT_ENCODING)
            .and_then(|list| list.to_str().ok())
            .unwrap_or_default();
        let packed = [(2, "br"), (1, "gzip")]
            .into_iter()
            .find(|&(index, name)| !self.encodings[index].is_empty() && accepts(accepted, name));
        if let Some((_, name)) = packed {
            response
                .headers_mut()
                .insert(CONTENT_ENCODING, HeaderValue::from_static(name));
        }
        *response.body_mut() = self.encodings[packed.map_or(0, |(index, _)| index)]
            .clone()
            .into();
        response
    }

    fn is_held_by(&self, request: &HeaderMap) -> bool {
        let tags = || {
            request
                .get(IF_NONE_MATCH)?
                .to_str()
                .ok()
                .zip(self.headers.get(ETAG)?.to_str().ok())
        };
        tags().is_some_and(|(held, own)| held.contains(own.trim_start_matches("W/")))
    }
}

fn accepts(list: &str, encoding: &str) -> bool {
    list.split(',').any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        name.trim().eq_ignore_ascii_case(encoding)
            && weight
                .trim()
                .strip_prefix("q=")
                .is_none_or(|weight| weight.parse() != Ok(0.0))
    })
}
