//! The content folder that comes with the program.
//!
//! With the feature `embed` it is inside the binary. Without it, a development build reads its
//! checkout, so that an edit to the content compiles nothing.

use std::{borrow::Cow, sync::LazyLock};

use rust_embed::Embed;

#[derive(Embed)]
#[folder = "../../content"]
struct Content;

pub(crate) struct BuiltInFile {
    /// Its path inside the folder, with forward slashes.
    pub(crate) name: String,
    pub(crate) bytes: &'static [u8],
}

pub(crate) fn files() -> &'static [BuiltInFile] {
    static FILES: LazyLock<Vec<BuiltInFile>> = LazyLock::new(gather);
    &FILES
}

/// Empty if there is no such text.
pub(crate) fn text(name: &str) -> &'static str {
    match files().iter().find(|file| file.name == name) {
        Some(file) => str::from_utf8(file.bytes).unwrap_or_default(),
        None => "",
    }
}

fn gather() -> Vec<BuiltInFile> {
    let mut files = Vec::new();
    for name in Content::iter() {
        let bytes = match Content::get(&name).map(|file| file.data) {
            Some(Cow::Borrowed(embedded)) => embedded,
            Some(Cow::Owned(read)) => read.leak(),
            None => continue,
        };
        files.push(BuiltInFile {
            name: name.into(),
            bytes,
        });
    }
    files
}
