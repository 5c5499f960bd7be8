//! Styles, fonts, scripts and wasm, as the binary hands them to the server.

use std::borrow::Cow;

use axum::body::Bytes;

use crate::prepared::{CSS, Encodings, Lifetime, Prepared, SCRIPT, TEXT};

pub struct Asset {
    /// Its path inside the assets' folder.
    pub name: String,
    /// Changes whenever its bytes do.
    pub version: u64,
    /// Empty if only its gzip is kept.
    pub plain: Cow<'static, [u8]>,
    /// `None` leaves it to the server, which compresses it when it is first asked for.
    pub compressed: Option<Compressed>,
}

/// An empty encoding is not on offer.
#[derive(Clone, Copy, Default)]
pub struct Compressed {
    pub gzip: &'static [u8],
    pub brotli: &'static [u8],
}

#[derive(Clone, Copy)]
pub struct AssetSource {
    pub load: fn() -> Vec<Asset>,
    /// While a content folder is watched, a change in one of these loads the assets again.
    pub watched_folders: &'static [&'static str],
}

/// No assets at all.
impl Default for AssetSource {
    fn default() -> Self {
        Self {
            load: Vec::new,
            watched_folders: &[],
        }
    }
}

impl Asset {
    pub(crate) fn into_bytes(self) -> Bytes {
        match self.plain {
            Cow::Borrowed(embedded) => Bytes::from_static(embedded),
            Cow::Owned(read) => read.into(),
        }
    }
}

/// A file whose address changes with its content, and that needs no more compressing.
pub(crate) fn ready(address: &str, plain: Bytes, compressed: Compressed) -> Prepared {
    let encodings = Encodings {
        plain,
        gzip: Bytes::from_static(compressed.gzip),
        brotli: Bytes::from_static(compressed.brotli),
    };
    Prepared::compressed(content_type(address), Lifetime::Forever, encodings)
}

pub(crate) fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => CSS,
        Some("js") => SCRIPT,
        Some("bin") => "application/octet-stream",
        Some("gif") => "image/gif",
        Some("jpg") => "image/jpeg",
        Some("json") => "application/json",
        Some("png") => "image/png",
        Some("webp") => "image/webp",
        Some("svg") => "image/svg+xml",
        Some("wasm") => "application/wasm",
        Some("woff2") => "font/woff2",
        _ => TEXT,
    }
}
