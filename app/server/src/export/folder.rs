//! The folder of an export. A list of its files marks it as ours, and says what the next export
//! may remove.

use std::{
    fs, io,
    path::{Component, Path},
};

use super::File;

const LIST: &str = ".tochki-export";

/// The files of the export that is there; none if the folder is new or empty.
pub(super) fn earlier_files(folder: &Path) -> io::Result<Vec<String>> {
    if !folder.exists() || fs::read_dir(folder)?.next().is_none() {
        return Ok(Vec::new());
    }
    let list = fs::read_to_string(folder.join(LIST)).map_err(|_| {
        io::Error::other("the folder is not empty and is not an earlier export; name a new one")
    })?;
    let names = list.lines().filter(|name| stays_inside(name));
    Ok(names.map(String::from).collect())
}

fn stays_inside(name: &str) -> bool {
    Path::new(name)
        .components()
        .all(|part| matches!(part, Component::Normal(_)))
}

pub(super) fn replace(folder: &Path, earlier: &[String], files: &[File]) -> io::Result<()> {
    let names: Vec<String> = files.iter().map(|file| file.name.clone()).collect();
    fs::create_dir_all(folder)?;
    // If this export is cut short, the next one still knows every file.
    fs::write(folder.join(LIST), [earlier, &names].concat().join("\n"))?;
    for name in earlier {
        remove(folder, name);
    }
    for file in files {
        let path = folder.join(&file.name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, &file.bytes)?;
    }
    fs::write(folder.join(LIST), names.join("\n"))
}

/// The file may be gone already, and a folder that holds anything else stays.
fn remove(folder: &Path, name: &str) {
    let _ = fs::remove_file(folder.join(name));
    for above in Path::new(name).ancestors().skip(1) {
        let is_top = above.as_os_str().is_empty();
        if is_top || fs::remove_dir(folder.join(above)).is_err() {
            break;
        }
    }
}
