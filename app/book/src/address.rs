//! A file's name to its page's address.

use unicode_normalization::UnicodeNormalization;

use crate::{glossary, messages, paths, reader::is_id};

pub(crate) const PART_FILE: &str = "_index";

/// From «а» to «я».
const LATIN: [&str; 32] = [
    "a", "b", "v", "g", "d", "e", "zh", "z", "i", "y", "k", "l", "m", "n", "o", "p", "r", "s", "t",
    "u", "f", "h", "ts", "ch", "sh", "shch", "", "y", "", "e", "yu", "ya",
];

fn slug(name: &str) -> String {
    let latin = |letter: char| match letter {
        'ё' => "yo".into(),
        'а'..='я' => LATIN[letter as usize - 'а' as usize].into(),
        _ if letter.is_alphanumeric() => letter.to_string(),
        _ => " ".into(),
    };
    name.to_lowercase()
        .nfc()
        .map(latin)
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join("-")
}

pub(crate) fn of(name: &str) -> Result<String, String> {
    let unread = || {
        format!(
            "only .md pages, {} and {} are read",
            glossary::FILE,
            messages::FILES.join(", ")
        )
    };
    let stem = name.strip_suffix(".md").ok_or_else(unread)?;
    let segments: Vec<String> = stem
        .strip_suffix(&format!("/{PART_FILE}"))
        .unwrap_or(stem)
        .split('/')
        .map(slug)
        .collect();
    let path = format!("/{}", segments.join("/"));
    if !segments.iter().all(|segment| is_id(segment)) {
        Err("a page's name is Russian or Latin letters, digits, spaces and hyphens".into())
    } else if name.matches('/').count() > 1 {
        Err("a chapter lies directly in its part's folder".into())
    } else if paths::ALL.contains(&path.as_str()) || paths::RESERVED.contains(&&*segments[0]) {
        Err(format!("the site itself uses the address {path}"))
    } else {
        Ok(path)
    }
}
