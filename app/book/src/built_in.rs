//! The content folder that comes with the program.

use std::sync::LazyLock;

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

#[cfg(not(debug_assertions))]
fn gather() -> Vec<BuiltInFile> {
    static CONTENT: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/../../content");

    let mut files = Vec::new();
    let mut folders = vec![&CONTENT];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        for file in folder.files() {
            files.push(BuiltInFile {
                name: file.path().to_string_lossy().replace('\\', "/"),
                bytes: file.contents(),
            });
        }
    }
    files
}

/// A development build reads its checkout, so that an edit to the content compiles nothing.
#[cfg(debug_assertions)]
fn gather() -> Vec<BuiltInFile> {
    const CONTENT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../content");
    const NEEDS_CHECKOUT: &str = "a development build needs the content folder of its checkout";

    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(CONTENT) {
        let entry = entry.expect(NEEDS_CHECKOUT);
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(CONTENT).expect(NEEDS_CHECKOUT);
            files.push(BuiltInFile {
                name: name.to_string_lossy().replace('\\', "/"),
                bytes: std::fs::read(entry.path()).expect(NEEDS_CHECKOUT).leak(),
            });
        }
    }
    files
}
