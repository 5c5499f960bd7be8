//! Styles, fonts, scripts and wasm, embedded by the build script.

use axum::body::Bytes;

use book::{Book, fingerprint};

use crate::prepared::{Lifetime, Prepared, TEXT};

struct File {
    name: &'static str,
    encodings: [&'static [u8]; 3],
}

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// False if this binary was built with no wasm target.
pub fn has_scripts() -> bool {
    FILES.iter().any(|file| file.name.ends_with(".wasm"))
}

/// A folder whose name changes with what it holds, and each asset by its address.
pub(crate) fn prepare(book: &Book) -> (String, Vec<(String, Prepared)>) {
    let folder = format!(
        "/assets/{:08x}",
        fingerprint((BUILD, &book.catalogs)) as u32
    );
    let asset = |address: String, encodings| {
        let prepared = Prepared::compressed(content_type(&address), Lifetime::Forever, encodings);
        (address, prepared)
    };
    let embedded = |file: &File| {
        asset(
            format!("{folder}/{}", file.name),
            file.encodings.map(Bytes::from_static),
        )
    };
    let images = book.images.iter().map(|(address, bytes)| {
        asset(
            address.clone(),
            [Bytes::from_owner(bytes.clone()), Bytes::new(), Bytes::new()],
        )
    });
    let assets = FILES.iter().map(embedded).chain(images).collect();
    (folder, assets)
}

pub(crate) fn content_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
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
