//! An editable copy of the built-in content.

use std::{fs, io, path::Path};

use crate::built_in;

const SAMPLE_CHAPTER: &[u8] = include_bytes!("../../samples/chapter.md");
const SAMPLE_LESSON: &[u8] = include_bytes!("../../samples/lesson.md");

/// Writes the book, a sample chapter and a sample lesson into a new or empty folder.
pub fn write_copy(folder: &Path) -> io::Result<()> {
    let name_the_folder = |error: io::Error| {
        let cause = format!("cannot write {}: {error}", folder.display());
        io::Error::new(error.kind(), cause)
    };
    fs::create_dir_all(folder).map_err(name_the_folder)?;
    let mut entries = fs::read_dir(folder).map_err(name_the_folder)?;
    if entries.next().is_some() {
        let cause = format!("{} is not empty; name a new folder", folder.display());
        return Err(io::Error::other(cause));
    }
    write_files(folder).map_err(name_the_folder)
}

fn write_files(folder: &Path) -> io::Result<()> {
    for file in built_in::files() {
        write_file(folder, &file.name, file.bytes)?;
    }
    write_file(folder, "nardy/obrazets.md", SAMPLE_CHAPTER)?;
    write_file(folder, "uchitelyu/obrazets.md", SAMPLE_LESSON)
}

fn write_file(folder: &Path, name: &str, bytes: &[u8]) -> io::Result<()> {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap_or(folder))?;
    fs::write(&path, bytes)
}
