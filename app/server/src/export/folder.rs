//! The folder of an export. A list of its files marks it as ours, and says what the next export may remove.

use std::{
    fs, io,
    path::{Component, Path},
};

use axum::body::Bytes;

const LIST: &str = ".tochki-export";

/// The files of the export that is there; none if the folder is new or empty.
pub(super) fn earlier_files(folder: &Path) -> io::Result<Vec<String>> {
    if !folder.exists() || fs::read_dir(folder)?.next().is_none() {
        return Ok(Vec::new());
    }
    let list = fs::read_to_string(folder.join(LIST)).map_err(|_| {
        io::Error::other("the folder is not empty and is not an earlier export; name a new one")
    })?;
    let stays_inside = |name: &&str| {
        Path::new(name)
            .components()
            .all(|part| matches!(part, Component::Normal(_)))
    };
    Ok(list
        .lines()
        .filter(stays_inside)
        .map(String::from)
        .collect())
}

pub(super) fn replace(
    folder: &Path,
    earlier: &[String],
    files: &[(String, Bytes)],
) -> io::Result<()> {
    let names = || files.iter().map(|(name, _)| name.as_str());
    let list = |names: Vec<&str>| fs::write(folder.join(LIST), names.join("\n"));
    fs::create_dir_all(folder)?;
    // If this export is cut short, the next one still knows every file.
    list(earlier.iter().map(String::as_str).chain(names()).collect())?;
    for name in earlier {
        // The file may be gone already, and a folder that holds anything else stays.
        let _ = fs::remove_file(folder.join(name));
        let folders = Path::new(name)
            .ancestors()
            .skip(1)
            .take_while(|above| !above.as_os_str().is_empty());
        let _ = folders
            .into_iter()
            .try_for_each(|above| fs::remove_dir(folder.join(above)));
    }
    for (name, bytes) in files {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)?;
    }
    list(names().collect())
}
