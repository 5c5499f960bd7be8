//! The texts and images of a content folder, however an editor saved them.

use std::{
    collections::BTreeMap,
    fs::{self, DirEntry},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read},
    path::Path,
};

use crate::{
    built_in,
    image::{self, Images},
};

const LARGEST_TEXT: usize = 1 << 20;
const DEEPEST_FOLDER: usize = 4;

/// Each file's content, or why it cannot be read, by its path inside the folder.
#[derive(Clone, Default, Hash)]
pub struct Files {
    pub(crate) texts: BTreeMap<String, Result<String, String>>,
    pub(crate) images: Images,
}

impl Files {
    pub fn built_in() -> Self {
        let mut files = Self::default();
        for file in built_in::files() {
            files.insert(&file.name, file.bytes);
        }
        files
    }

    pub fn read(folder: &Path) -> io::Result<Self> {
        let mut files = Self::default();
        let named = |error: io::Error| {
            io::Error::new(
                error.kind(),
                format!(
                    "cannot read the content folder {}: {error}",
                    folder.display()
                ),
            )
        };
        walk(folder, "", DEEPEST_FOLDER, &mut |name, entry| {
            files.add(name, entry)
        })
        .map_err(named)?;
        Ok(files)
    }

    /// A number that changes whenever a file of the folder does. No file is opened for it.
    pub fn stamp(folder: &Path) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        let mut note = |name: String, entry: &DirEntry| {
            // The list of a Windows folder may lag behind the file itself.
            let facts = fs::symlink_metadata(entry.path()).ok();
            (
                name,
                facts.map(|facts| (facts.len(), facts.modified().ok())),
            )
                .hash(&mut hasher);
        };
        walk(folder, "", DEEPEST_FOLDER, &mut note).ok()?;
        Some(hasher.finish())
    }

    /// Adds or replaces a file. Only Markdown, TOML, Fluent and image files count.
    pub fn insert(&mut self, name: &str, bytes: &[u8]) {
        let name = name.replace('\\', "/");
        if is_text(&name) {
            // Windows does not tell `.MD` from `.md`.
            let (stem, ending) = name.rsplit_once('.').unwrap_or_default();
            self.texts.insert(
                format!("{stem}.{}", ending.to_ascii_lowercase()),
                decode(bytes),
            );
        } else if image::is_image(&name) {
            self.images.insert(image::key(&name), bytes.into());
        }
    }

    fn add(&mut self, name: String, entry: &DirEntry) {
        let is_wanted = is_text(&name) || image::is_image(&name);
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        let cause = if is_file && is_page_saved_as_txt(&name, &entry.path()) {
            "the editor added .txt to the name; rename the file so that it ends in .md".into()
        } else if !is_file && (is_wanted || entry.path().is_dir()) {
            "links and deeply nested folders are not followed".into()
        } else if is_wanted {
            match read_start(&entry.path()) {
                Ok(bytes) => return self.insert(&name, &bytes),
                Err(error) => error.to_string(),
            }
        } else {
            return;
        };
        self.texts.insert(name, Err(cause));
    }
}

/// Follows no link, and passes over hidden files and editors' temporary ones.
fn walk(
    folder: &Path,
    prefix: &str,
    depth: usize,
    visit: &mut dyn FnMut(String, &DirEntry),
) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let file_name = entry.file_name().to_string_lossy().into_owned();
        if file_name.starts_with(['.', '~']) {
            continue;
        } else if entry.file_type()?.is_dir() && depth > 0 {
            walk(
                &entry.path(),
                &format!("{prefix}{file_name}/"),
                depth - 1,
                visit,
            )?;
        } else {
            visit(format!("{prefix}{file_name}"), &entry);
        }
    }
    Ok(())
}

/// Enough of a file to tell that it is too large.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?
        .take(image::LARGEST as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn is_page_saved_as_txt(name: &str, path: &Path) -> bool {
    let starts_as_page =
        |bytes: Vec<u8>| decode(&bytes).is_ok_and(|text| text.trim_start().starts_with("+++"));
    name.to_ascii_lowercase()
        .strip_suffix(".txt")
        .is_some_and(|stem| is_text(stem) || read_start(path).is_ok_and(starts_as_page))
}

fn is_text(name: &str) -> bool {
    [".md", ".toml", ".ftl"]
        .iter()
        .any(|ending| name.to_ascii_lowercase().ends_with(ending))
}

fn decode(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > LARGEST_TEXT {
        return Err("the file is larger than 1 MB; split it".into());
    }
    let text = i18n::decode(bytes)
        .ok_or("the file is not plain text in one encoding; save it as UTF-8")?;
    Ok(text
        .split('\n')
        .map(without_unseen_tail)
        .collect::<Vec<_>>()
        .join("\n"))
}

/// A tab or a non-breaking space at a line's end spoils a fence, a heading or a value. Plain spaces may be a line break.
fn without_unseen_tail(line: &str) -> &str {
    if line.trim_end() == line.trim_end_matches(' ') {
        line
    } else {
        line.trim_end()
    }
}
