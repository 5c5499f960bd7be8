//! An editable copy of the built-in content.

use std::{fs, io, path::Path};

use crate::built_in;

const SAMPLES: [(&str, &str); 2] = [
    ("nardy/obrazets.md", include_str!("../samples/chapter.md")),
    (
        "uchitelyu/obrazets.md",
        include_str!("../samples/lesson.md"),
    ),
];

/// Writes the book, a sample chapter and a sample lesson into a new or empty folder.
pub fn write_copy(folder: &Path) -> io::Result<()> {
    let named = |error: io::Error| {
        io::Error::new(
            error.kind(),
            format!("cannot write {}: {error}", folder.display()),
        )
    };
    fs::create_dir_all(folder).map_err(named)?;
    if fs::read_dir(folder).map_err(named)?.next().is_some() {
        return Err(io::Error::other(format!(
            "{} is not empty; name a new folder",
            folder.display()
        )));
    }
    let built_in = built_in::files()
        .iter()
        .map(|file| (Path::new(&file.name), file.bytes));
    for (name, bytes) in
        built_in.chain(SAMPLES.map(|(name, text)| (Path::new(name), text.as_bytes())))
    {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))
            .and_then(|()| fs::write(&path, bytes))
            .map_err(named)?;
    }
    Ok(())
}
