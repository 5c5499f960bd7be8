//! Styles, fonts, scripts and the wasm. Only the binary depends on this crate, so a change to any
//! of them compiles nothing else.

mod comments;

use std::borrow::Cow;

use book::fingerprint;
use rust_embed::Embed;
use server::{Asset, AssetSource, Compressed};

#[derive(Embed)]
#[folder = "../../public"]
struct Public;

#[derive(Embed)]
#[folder = "../../style"]
struct Styles;

/// The stylesheets that list the others, in the order of the cascade.
const STYLESHEETS: [&str; 3] = ["site.css", "book.css", "cabinet.css"];
const WEIGHTS: &[u8] = include_bytes!("../../evaluator/weights.bin");

/// A file that the build script made. An encoding that it left out is empty.
struct Built {
    name: &'static str,
    version: u64,
    plain: &'static [u8],
    gzip: &'static [u8],
    brotli: &'static [u8],
}

static BUILT: &[Built] = include!(concat!(env!("OUT_DIR"), "/built.rs"));

#[cfg(feature = "embed")]
const WATCHED_FOLDERS: &[&str] = &[];
#[cfg(not(feature = "embed"))]
const WATCHED_FOLDERS: &[&str] = &[
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../public"),
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../style"),
];

pub const SOURCE: AssetSource = AssetSource {
    load,
    watched_folders: WATCHED_FOLDERS,
};

/// False if this binary was built with no wasm target.
pub fn has_wasm() -> bool {
    !BUILT.is_empty()
}

fn load() -> Vec<Asset> {
    let mut assets = vec![uncompressed("scripts/weights.bin", WEIGHTS.into())];
    for name in STYLESHEETS {
        assets.push(uncompressed(name, shortened(&stylesheet(name))));
    }
    for name in Public::iter() {
        let Some(file) = Public::get(&name) else {
            continue;
        };
        let plain = if name.starts_with("scripts/") {
            shortened(&file.data)
        } else {
            file.data
        };
        assets.push(uncompressed(&name, plain));
    }
    for file in BUILT {
        assets.push(Asset {
            name: format!("scripts/{}", file.name),
            version: file.version,
            plain: file.plain.into(),
            compressed: Some(Compressed {
                gzip: file.gzip,
                brotli: file.brotli,
            }),
        });
    }
    assets
}

fn shortened(source: &[u8]) -> Cow<'static, [u8]> {
    let text = comments::without_comments(&String::from_utf8_lossy(source));
    text.into_bytes().into()
}

fn uncompressed(name: &str, plain: Cow<'static, [u8]>) -> Asset {
    Asset {
        name: name.into(),
        version: fingerprint(&plain),
        plain,
        compressed: None,
    }
}

/// Each `@import` gives way to its file, so that a page needs one request.
fn stylesheet(list_name: &str) -> Vec<u8> {
    let read = |name: &str| Styles::get(name).map(|file| file.data).unwrap_or_default();
    let list = read(list_name);
    let mut joined = Vec::new();
    for line in String::from_utf8_lossy(&list).lines() {
        let imported = line
            .strip_prefix("@import url(\"")
            .and_then(|rest| rest.strip_suffix("\");"));
        if let Some(name) = imported {
            joined.extend_from_slice(&read(name));
        }
    }
    joined
}
