//! A response that is made and compressed once, and then only copied out.

use std::{
    io::{self, Read, Write},
    sync::OnceLock,
};

use axum::{
    body::{Body, Bytes},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::Response,
};
use book::fingerprint;
use brotli::enc::BrotliEncoderParams;
use flate2::{Compression, read::GzDecoder, write::GzEncoder};

/// Scripts only from our own files. Formulas may carry `style` attributes.
const POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; \
    style-src-attr 'unsafe-inline'; img-src 'self' data:; object-src 'none'; base-uri 'none'; \
    form-action 'self'; frame-ancestors 'self'";

/// A script's own policy counts only when it runs as a worker.
const WORKERS_POLICY: &str = "default-src 'self' 'wasm-unsafe-eval'";

pub(crate) const CSS: &str = "text/css; charset=utf-8";
/// A module is always read as UTF-8, and any other script in its page's encoding.
pub(crate) const SCRIPT: &str = "text/javascript";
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

/// An empty compressed one is not on offer. An empty plain one is unpacked from the gzip.
pub(crate) struct Encodings {
    pub(crate) plain: Bytes,
    pub(crate) gzip: Bytes,
    pub(crate) brotli: Bytes,
}

pub(crate) struct Prepared {
    headers: HeaderMap,
    encodings: Encodings,
    unpacked: OnceLock<Bytes>,
}

impl Prepared {
    pub(crate) fn new(
        content_type: &'static str,
        lifetime: Lifetime,
        plain: Bytes,
    ) -> io::Result<Self> {
        let encodings = if lifetime == Lifetime::Once {
            Encodings {
                gzip: gzip(&plain, 3)?,
                brotli: Bytes::new(),
                plain,
            }
        } else {
            Encodings {
                gzip: gzip(&plain, 9)?,
                brotli: brotli(&plain)?,
                plain,
            }
        };
        Ok(Self::compressed(content_type, lifetime, encodings))
    }

    pub(crate) fn compressed(
        content_type: &'static str,
        lifetime: Lifetime,
        encodings: Encodings,
    ) -> Self {
        let caching = match lifetime {
            Lifetime::Forever => "max-age=31536000, immutable",
            Lifetime::Checked => "no-cache",
            Lifetime::Once => "no-store",
        };
        let fixed = [
            (header::CONTENT_TYPE, content_type),
            (header::CACHE_CONTROL, caching),
            (header::VARY, "accept-encoding"),
        ];
        let mut headers = HeaderMap::with_capacity(10);
        for (name, value) in fixed {
            headers.insert(name, HeaderValue::from_static(value));
        }
        // These are our own bytes, which no browser takes for a page, and there are dozens of them.
        if !matches!(content_type, "application/wasm" | "font/woff2" | SCRIPT) {
            let no_sniffing = HeaderValue::from_static("nosniff");
            headers.insert(header::X_CONTENT_TYPE_OPTIONS, no_sniffing);
        }
        if can_run_scripts(content_type) {
            headers.insert(
                header::CONTENT_SECURITY_POLICY,
                HeaderValue::from_static(POLICY),
            );
            // `no-referrer` would make our own forms send `Origin: null`.
            headers.insert(
                header::REFERRER_POLICY,
                HeaderValue::from_static("same-origin"),
            );
        }
        if lifetime == Lifetime::Checked {
            let tag = format!("W/\"{:x}\"", fingerprint(&encodings.plain));
            if let Ok(tag) = HeaderValue::try_from(tag) {
                headers.insert(header::ETAG, tag);
            }
        }
        Self {
            headers,
            encodings,
            unpacked: OnceLock::new(),
        }
    }

    pub(crate) fn with_workers_policy(mut self) -> Self {
        let policy = HeaderValue::from_static(WORKERS_POLICY);
        self.headers.insert(header::CONTENT_SECURITY_POLICY, policy);
        self
    }

    pub(crate) fn plain(&self) -> Bytes {
        let Encodings { plain, gzip, .. } = &self.encodings;
        if !plain.is_empty() || gzip.is_empty() {
            return plain.clone();
        }
        self.unpacked.get_or_init(|| gunzip(gzip)).clone()
    }

    pub(crate) fn respond(&self, request: &HeaderMap) -> Response {
        let mut response = Response::new(Body::empty());
        *response.headers_mut() = self.headers.clone();
        if self.is_held_by(request) {
            *response.status_mut() = StatusCode::NOT_MODIFIED;
            return response;
        }

        let accepted = text_of(request, &header::ACCEPT_ENCODING).unwrap_or_default();
        let mut body = None;
        for (name, packed) in [
            ("br", &self.encodings.brotli),
            ("gzip", &self.encodings.gzip),
        ] {
            if !packed.is_empty() && accepts(accepted, name) {
                let encoding = HeaderValue::from_static(name);
                response
                    .headers_mut()
                    .insert(header::CONTENT_ENCODING, encoding);
                body = Some(packed.clone());
                break;
            }
        }
        *response.body_mut() = body.unwrap_or_else(|| self.plain()).into();
        response
    }

    fn is_held_by(&self, request: &HeaderMap) -> bool {
        let Some(held) = text_of(request, &header::IF_NONE_MATCH) else {
            return false;
        };
        text_of(&self.headers, &header::ETAG)
            .is_some_and(|own| held.contains(own.trim_start_matches("W/")))
    }
}

/// A browser ignores the policies of a font, a style, a script or a pack of wasm, and a page fetches dozens of those.
fn can_run_scripts(content_type: &str) -> bool {
    let is_inert = matches!(
        content_type,
        "application/wasm" | "font/woff2" | CSS | SCRIPT | TEXT
    );
    !is_inert
}

fn text_of<'a>(headers: &'a HeaderMap, name: &header::HeaderName) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

fn accepts(list: &str, encoding: &str) -> bool {
    list.split(',').any(|item| {
        let (name, parameter) = item.split_once(';').unwrap_or((item, ""));
        let weight = parameter.trim().strip_prefix("q=");
        let is_refused = weight.is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(encoding) && !is_refused
    })
}

fn gzip(plain: &[u8], level: u32) -> io::Result<Bytes> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::new(level));
    encoder.write_all(plain)?;
    Ok(encoder.finish()?.into())
}

fn gunzip(packed: &[u8]) -> Bytes {
    let mut plain = Vec::new();
    GzDecoder::new(packed)
        .read_to_end(&mut plain)
        .expect("we packed it ourselves");
    plain.into()
}

fn brotli(mut plain: &[u8]) -> io::Result<Bytes> {
    let parameters = BrotliEncoderParams {
        // Each step above 6 doubles the encoder's table: 32 MB at 9.
        quality: 6,
        // A window no larger than the input keeps its other tables small.
        lgwin: plain.len().next_power_of_two().ilog2().clamp(16, 22) as i32,
        ..Default::default()
    };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut plain, &mut packed, &parameters)?;
    Ok(packed.into())
}

#[cfg(test)]
mod tests {
    use http_body_util::BodyExt;

    use super::*;

    #[tokio::test]
    async fn a_file_kept_only_as_gzip_is_unpacked_for_a_client_that_takes_none() {
        let encodings = Encodings {
            plain: Bytes::new(),
            gzip: gzip(b"wasm", 9).unwrap(),
            brotli: Bytes::new(),
        };
        let file = Prepared::compressed("application/wasm", Lifetime::Forever, encodings);
        let response = file.respond(&HeaderMap::new());
        assert!(!response.headers().contains_key(header::CONTENT_ENCODING));
        let body = response.into_body().collect().await.unwrap();
        assert_eq!(body.to_bytes(), "wasm");
    }
}
