//! The texts and images of a content folder.

use std::{
    collections::BTreeMap,
    fs::{self, DirEntry},
    hash::{DefaultHasher, Hash, Hasher},
    io::{self, Read},
    path::Path,
};

use super::{
    decoding::decode,
    names::{image_key, is_image, is_text, text_key},
};
use crate::{
    built_in,
    limits::{DEEPEST_FOLDER, MOST_IMAGE_BYTES},
    model::Images,
};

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
        let mut add = |name: String, entry: &DirEntry| files.add_from_disk(name, entry);
        if let Err(error) = walk(folder, "", DEEPEST_FOLDER, &mut add) {
            let cause = format!(
                "не удалось открыть папку книги {}: {}",
                folder.display(),
                explain(&error)
            );
            return Err(io::Error::new(error.kind(), cause));
        }
        Ok(files)
    }

    /// A number that changes whenever a file of the folder does. No file is opened for it.
    pub fn stamp(folder: &Path) -> Option<u64> {
        let mut hasher = DefaultHasher::new();
        let mut note = |name: String, entry: &DirEntry| {
            name.hash(&mut hasher);
            // Not `entry.metadata()`: the list of a Windows folder may lag behind the file itself.
            if let Ok(metadata) = fs::symlink_metadata(entry.path()) {
                metadata.len().hash(&mut hasher);
                metadata.modified().ok().hash(&mut hasher);
            }
        };
        walk(folder, "", DEEPEST_FOLDER, &mut note).ok()?;
        Some(hasher.finish())
    }

    /// Adds or replaces a file. Only Markdown, TOML, Fluent and image files count.
    pub fn insert(&mut self, name: &str, bytes: &[u8]) {
        let name = name.replace('\\', "/");
        if is_text(&name) {
            self.texts.insert(text_key(&name), decode(bytes));
        } else if is_image(&name) {
            self.images.insert(image_key(&name), bytes.into());
        }
    }

    fn add_from_disk(&mut self, name: String, entry: &DirEntry) {
        let path = entry.path();
        let is_wanted = is_text(&name) || is_image(&name);
        let is_file = entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_file && is_page_saved_as_txt(&name, &path) {
            let cause = "редактор дописал к имени .txt; имя файла должно кончаться на .md";
            self.refuse(name, cause);
        } else if !is_file && (is_wanted || path.is_dir()) {
            self.refuse(
                name,
                "символические ссылки и слишком глубокие папки не читаются",
            );
        } else if is_wanted {
            match read_start(&path) {
                Ok(bytes) => self.insert(&name, &bytes),
                Err(error) => self.refuse(name, &explain(&error)),
            }
        }
    }

    fn refuse(&mut self, name: String, cause: &str) {
        self.texts.insert(name, Err(cause.into()));
    }
}

fn explain(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "по этому пути ничего нет".into(),
        io::ErrorKind::NotADirectory => "это файл, а нужна папка".into(),
        io::ErrorKind::PermissionDenied => "нет прав на чтение".into(),
        _ => format!("сбой при чтении ({error})"),
    }
}

/// Follows no link, and passes over hidden files and editors' temporary ones. A folder that lies
/// too deep is visited as a file is.
fn walk(
    folder: &Path,
    prefix: &str,
    levels_left: usize,
    visit: &mut dyn FnMut(String, &DirEntry),
) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let file_name = entry.file_name().to_string_lossy().into_owned();
        if file_name.starts_with(['.', '~']) {
            continue;
        }
        let name = format!("{prefix}{file_name}");
        if entry.file_type()?.is_dir() && levels_left > 0 {
            walk(&entry.path(), &format!("{name}/"), levels_left - 1, visit)?;
        } else {
            visit(name, &entry);
        }
    }
    Ok(())
}

/// Enough of a file to tell that it is too large.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs::File::open(path)?
        .take(MOST_IMAGE_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn is_page_saved_as_txt(name: &str, path: &Path) -> bool {
    let name = name.to_ascii_lowercase();
    match name.strip_suffix(".txt") {
        Some(stem) => is_text(stem) || starts_as_page(path),
        None => false,
    }
}

fn starts_as_page(path: &Path) -> bool {
    let Ok(bytes) = read_start(path) else {
        return false;
    };
    decode(&bytes).is_ok_and(|text| text.trim_start().starts_with("+++"))
}
