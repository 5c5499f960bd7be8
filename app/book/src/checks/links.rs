//! Each link inside the site must lead somewhere.

use crate::{paths, problem::unknown, reading::Readers};

/// Reports a broken link to the reader of the file that holds it.
pub(crate) fn follow(readers: &Readers) {
    for (own_path, reader) in readers {
        for link in reader.take_links() {
            if let Err(cause) = check_target(readers, own_path, &link.target) {
                reader.report(link.offset, cause);
            }
        }
    }
}

fn check_target(readers: &Readers, own_path: &str, target: &str) -> Result<(), String> {
    let (address, anchor) = match target.split_once('#') {
        Some((address, anchor)) => (address, Some(anchor)),
        None => (target, None),
    };
    let path = if address.is_empty() {
        own_path
    } else {
        address.split('?').next().unwrap_or(address)
    };

    let Some(page) = readers.get(path) else {
        if is_sites_own(path) || (anchor.is_none() && is_slides_or_sheets(readers, path)) {
            return Ok(());
        }
        let known = readers.keys().map(String::as_str).chain(paths::ALL);
        return Err(unknown("страницы", target, known));
    };
    if let Some(anchor) = anchor
        && !page.has_anchor(anchor)
    {
        let known = page.anchors();
        return Err(unknown(
            "раздела или рисунка",
            anchor,
            known.iter().map(String::as_str),
        ));
    }
    Ok(())
}

fn is_sites_own(path: &str) -> bool {
    paths::ALL.contains(&path) || paths::SERVED.contains(&path)
}

fn is_slides_or_sheets(readers: &Readers, path: &str) -> bool {
    let page_path = path
        .strip_prefix(paths::SLIDES)
        .or(path.strip_prefix(paths::SHEETS));
    page_path.is_some_and(|page_path| readers.contains_key(page_path))
}
