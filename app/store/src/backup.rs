//! Copying the database out, and putting a copy back.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use crate::{
    FileError,
    file::{IN_USE, NAME, inspect, lock_file, unusable},
};

const BETWEEN_FLUSHES: Duration = Duration::from_millis(20);

/// A consistent copy as one file, also while a server writes.
pub fn backup(folder: &Path, target: &Path) -> Result<(), FileError> {
    if let Some(parent) = target.parent()
        && !parent.as_os_str().is_empty()
        && !parent.exists()
    {
        return Err(FileError::Missing(parent.into()));
    }
    if target.exists() {
        return Err(FileError::Exists(target.into()));
    }
    copy(&folder.join(NAME), target)
}

/// Puts a backup in place, and returns where the database that was there has gone.
pub fn restore(folder: &Path, backup: &Path) -> Result<Option<PathBuf>, FileError> {
    let lock = lock_file(folder, IN_USE)?;
    if lock.try_lock().is_err() {
        return Err(FileError::InUse(folder.into()));
    }
    let restored = folder.join("restored.sqlite");
    match copy(backup, &restored) {
        Ok(()) => {}
        Err(FileError::Damaged(path, cause)) => return Err(FileError::NotABackup(path, cause)),
        Err(error) => return Err(error),
    }
    let aside = move_aside(folder)?;
    fs::rename(restored, folder.join(NAME)).map_err(unusable(folder))?;
    Ok(aside)
}

/// Renames the folder's database, if it has one, and returns its new path.
fn move_aside(folder: &Path) -> Result<Option<PathBuf>, FileError> {
    if !folder.join(NAME).exists() {
        return Ok(None);
    }
    let mut number = 1;
    while folder.join(format!("replaced-{number}.sqlite")).exists() {
        number += 1;
    }
    let name = format!("replaced-{number}.sqlite");
    for ending in ["", "-wal", "-shm"] {
        let old = folder.join(format!("{NAME}{ending}"));
        if old.exists() {
            fs::rename(&old, folder.join(format!("{name}{ending}"))).map_err(unusable(&old))?;
        }
    }
    Ok(Some(folder.join(name)))
}

/// The copy gets its name only once it is whole, and then replaces any file of that name.
pub(crate) fn copy(source: &Path, target: &Path) -> Result<(), FileError> {
    let inspected = inspect(source)?;
    if inspected.is_blank {
        return Err(FileError::NotABackup(source.into(), "it is empty".into()));
    }
    let unfinished = target.with_added_extension("unfinished");
    // An interrupted copy may have left one.
    let _ = fs::remove_file(&unfinished);
    let written = while_flushing(&unfinished, || {
        let name = unfinished.to_string_lossy();
        inspected.connection.execute("VACUUM INTO ?", [name])
    });
    if let Err(error) = written {
        // On a full disk, half a copy would keep the room that the database needs.
        let _ = fs::remove_file(&unfinished);
        return Err(unusable(target)(error));
    }
    finish(&unfinished, target).map_err(unusable(target))
}

/// Sends a file to the disk as it is being written. Hundreds of megabytes at once, at the end,
/// would hold up the commit of every pupil's answer.
fn while_flushing<T>(path: &Path, write: impl FnOnce() -> T) -> T {
    let (writing, has_ended) = mpsc::channel::<()>();
    thread::scope(|scope| {
        scope.spawn(move || {
            while has_ended.recv_timeout(BETWEEN_FLUSHES) == Err(RecvTimeoutError::Timeout) {
                // The file may not be there yet, and `finish` reports a disk that fails.
                if let Ok(file) = File::options().write(true).open(path) {
                    let _ = file.sync_data();
                }
            }
        });
        let result = write();
        drop(writing);
        result
    })
}

fn finish(unfinished: &Path, target: &Path) -> io::Result<()> {
    #[cfg(unix)]
    fs::set_permissions(
        unfinished,
        std::os::unix::fs::PermissionsExt::from_mode(0o600),
    )?;
    File::options().write(true).open(unfinished)?.sync_all()?;
    fs::rename(unfinished, target)
}
