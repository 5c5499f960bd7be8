//! Pictures in the text. Only those that a page shows are published.

use std::{collections::BTreeMap, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD};
use imagesize::ImageType;
use unicode_normalization::UnicodeNormalization;

use crate::{Html, fingerprint, problem::unknown, prose::escape, reader::Reader};

pub(crate) const LARGEST: usize = 5 << 20;

pub type Images = BTreeMap<String, Arc<[u8]>>;

pub(crate) fn is_image(name: &str) -> bool {
    [".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg"]
        .iter()
        .any(|ending| name.to_ascii_lowercase().ends_with(ending))
}

/// A folder written on Windows or macOS must find its images on Linux too.
pub(crate) fn key(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

fn resolve(page: &str, target: &str) -> Result<String, &'static str> {
    const OUTSIDE: &str = "an image must lie inside the content folder; copy it there and give its path from the page";
    let target = percent_encoding::percent_decode_str(target)
        .decode_utf8_lossy()
        .replace('\\', "/");
    if target.contains(':') || target.starts_with("//") {
        return Err(OUTSIDE);
    }
    let mut path: Vec<&str> = page.split('/').collect();
    path.truncate(if target.starts_with('/') {
        0
    } else {
        path.len() - 1
    });
    for segment in target.split('/') {
        match segment {
            "" | "." => {}
            ".." => drop(path.pop().ok_or(OUTSIDE)?),
            _ => path.push(segment),
        }
    }
    Ok(key(&path.join("/")))
}

pub(crate) fn render(reader: &Reader, target: &str, description: &str) -> Result<Html, String> {
    let (name, images) = (resolve(reader.name, target)?, reader.images);
    if !is_image(&name) {
        return Err("an image is a PNG, JPEG, GIF, WebP or SVG file".into());
    }
    let bytes = images
        .get(&name)
        .ok_or_else(|| unknown("image", &name, images.keys().map(String::as_str)))?;
    if bytes.len() > LARGEST {
        return Err("the image is larger than 5 MB; make it smaller".into());
    }
    if description.trim().is_empty() {
        return Err("an image needs a description, as in ![Доска 3×3](doska.png)".into());
    }
    let alt = escape(description);
    if name.ends_with(".svg") {
        // With an address on our own site, it could be opened as a page and run its scripts.
        return Ok(format!(
            r#"<img src="data:image/svg+xml;base64,{}" alt="{alt}">"#,
            STANDARD.encode(bytes)
        ));
    }
    let damaged =
        || format!("`{name}` is not a PNG, JPEG, GIF or WebP image; save it again as one");
    let ending = match imagesize::image_type(bytes) {
        Ok(ImageType::Png) => "png",
        Ok(ImageType::Jpeg) => "jpg",
        Ok(ImageType::Gif) => "gif",
        Ok(ImageType::Webp) => "webp",
        _ => return Err(damaged()),
    };
    let imagesize::ImageSize { width, height } =
        imagesize::blob_size(bytes).map_err(|_| damaged())?;
    let address = format!("/assets/images/{:016x}.{ending}", fingerprint(bytes));
    reader
        .found
        .borrow_mut()
        .images
        .insert(address.clone(), bytes.clone());
    Ok(format!(
        r#"<img src="{address}" alt="{alt}" width="{width}" height="{height}" loading="lazy">"#
    ))
}
