//! What a file's name says of it.

use unicode_normalization::UnicodeNormalization;

const TEXT_ENDINGS: [&str; 3] = [".md", ".toml", ".ftl"];
const IMAGE_ENDINGS: [&str; 6] = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"];

pub(crate) fn is_text(name: &str) -> bool {
    has_ending(name, &TEXT_ENDINGS)
}

pub(crate) fn is_image(name: &str) -> bool {
    has_ending(name, &IMAGE_ENDINGS)
}

fn has_ending(name: &str, endings: &[&str]) -> bool {
    let name = name.to_ascii_lowercase();
    endings.iter().any(|ending| name.ends_with(ending))
}

/// The name that a text is kept under: Windows does not tell `.MD` from `.md`.
pub(crate) fn text_key(name: &str) -> String {
    let (stem, ending) = name.rsplit_once('.').unwrap_or_default();
    format!("{stem}.{}", ending.to_ascii_lowercase())
}

/// The name that an image is kept under: a folder written on Windows or macOS must find its
/// images on Linux too.
pub(crate) fn image_key(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}
