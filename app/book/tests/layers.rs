//! The crate's modules are layers. `lib.rs` lists them, and each may use only those before it.

use std::{fs, path::Path};

use walkdir::WalkDir;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src");

struct SourceFile {
    /// From `src`.
    name: String,
    /// The top-level module that it belongs to.
    layer: String,
    /// How many `super`s lead from it to the crate's root.
    depth: usize,
    text: String,
}

/// From the lowest, as the numbered list of the crate's documentation has them.
fn layers() -> Vec<&'static str> {
    let mut layers = Vec::new();
    for line in include_str!("../src/lib.rs").lines() {
        let start = format!("//! {}. `", layers.len() + 1);
        if let Some(rest) = line.strip_prefix(&start) {
            layers.push(first_word(rest));
        }
    }
    layers
}

/// All but `lib.rs`.
fn source_files() -> Vec<SourceFile> {
    let mut files = Vec::new();
    for entry in WalkDir::new(SOURCES) {
        let entry = entry.unwrap();
        let path = entry.path().strip_prefix(SOURCES).unwrap();
        let name = path.to_string_lossy().into_owned();
        if !name.ends_with(".rs") || path == Path::new("lib.rs") {
            continue;
        }
        files.push(SourceFile {
            layer: first_word(&name).to_string(),
            depth: entry.depth() - usize::from(path.ends_with("mod.rs")),
            text: fs::read_to_string(entry.path()).unwrap(),
            name,
        });
    }
    files
}

fn first_word(text: &str) -> &str {
    let is_separator = |sign: char| !sign.is_alphanumeric() && sign != '_';
    text.trim_start().split(is_separator).next().unwrap()
}

/// The first segment of every path that starts with `crate::`.
fn used_modules(source: &str) -> Vec<&str> {
    let mut modules = Vec::new();
    for path in source.split("crate::").skip(1) {
        match path.strip_prefix('{') {
            Some(group) => modules.extend(first_words_of_group(group)),
            None => modules.push(first_word(path)),
        }
    }
    modules
}

/// `group` is the text after the opening brace of `{a::b, c::{d, e}}`, which gives `a` and `c`.
fn first_words_of_group(group: &str) -> Vec<&str> {
    let mut words = vec![first_word(group)];
    let mut depth = 0;
    for (offset, sign) in group.char_indices() {
        match sign {
            '{' => depth += 1,
            '}' if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 0 => words.push(first_word(&group[offset + 1..])),
            _ => {}
        }
    }
    // A comma may follow the last path.
    words.retain(|word| !word.is_empty());
    words
}

#[test]
fn no_layer_uses_a_later_one() {
    let layers = layers();
    for file in source_files() {
        let Some(index) = layers.iter().position(|&layer| layer == file.layer) else {
            panic!("lib.rs does not list `{}` among the layers", file.layer);
        };
        for module in used_modules(&file.text) {
            assert!(
                layers[..=index].contains(&module),
                "{} uses `crate::{module}`, which is not a layer below it",
                file.name
            );
        }
    }
}

#[test]
fn no_file_leaves_its_layer_through_super() {
    for file in source_files() {
        let to_root = "super::".repeat(file.depth);
        let code = file.text.split("#[cfg(test)]").next().unwrap();
        assert!(!code.contains(&to_root), "{} uses `{to_root}`", file.name);
    }
}

#[test]
fn every_path_of_a_nested_import_is_seen() {
    let source = "use crate::{\n    a::{b, c},\n    d,\n};\nfn f() { crate::e::g(h, i) }";
    assert_eq!(used_modules(source), ["a", "d", "e"]);
}
