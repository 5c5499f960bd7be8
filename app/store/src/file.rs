//! The database as a file: opening, migrating, copying and restoring.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, OpenFlags, config::DbConfig};
use rusqlite_migration::{M, Migrations};

const NAME: &str = "tochki.sqlite";
const IN_USE: &str = "in-use.lock";
/// "TKKI" in the file's header.
const APPLICATION_ID: i32 = 0x544b_4b49;
const MIGRATIONS: &[M] = &[
    M::up(concat!(
        "PRAGMA application_id = 0x544b4b49;",
        include_str!("../migrations/1.sql")
    )),
    M::up(include_str!("../migrations/2.sql")),
];

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{0} was written by a newer release; it is left untouched, so run that release")]
    Newer(PathBuf),
    #[error(
        "{0} is damaged or is not this program's database ({1}); it is left untouched, and `tochki restore` can put a backup in its place"
    )]
    Damaged(PathBuf, String),
    #[error("{0} is damaged or is not a backup of this program ({1}); nothing was changed")]
    NotABackup(PathBuf, String),
    #[error("{0} does not exist")]
    Missing(PathBuf),
    #[error("{0} already exists; name a new file")]
    Exists(PathBuf),
    #[error("a server is using {0}; stop it first")]
    InUse(PathBuf),
    #[error("cannot use {0}: {1}")]
    Unusable(PathBuf, String),
}

fn unusable<E: ToString>(path: &Path) -> impl Fn(E) -> FileError {
    move |error| FileError::Unusable(path.into(), error.to_string())
}

/// Opens a file only to read, and only if it is ours, whole and not too new.
fn inspect(path: &Path) -> Result<Connection, FileError> {
    if !path.is_file() {
        return Err(FileError::Missing(path.into()));
    }
    let damaged = |cause: String| FileError::Damaged(path.into(), cause);
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .map_err(unusable(path))?;
    let query = "SELECT * FROM pragma_application_id, pragma_user_version, (SELECT count(*) FROM sqlite_schema), pragma_quick_check";
    let found: (i32, u32, u32, String) = connection
        .query_row(query, [], |row| row.try_into())
        .map_err(|error| damaged(error.to_string()))?;
    match found {
        (APPLICATION_ID, version, ..) if version as usize > MIGRATIONS.len() => {
            Err(FileError::Newer(path.into()))
        }
        (.., verdict) if verdict != "ok" => Err(damaged(verdict)),
        (APPLICATION_ID, ..) | (0, 0, 0, _) => Ok(connection),
        _ => Err(damaged("unknown tables".into())),
    }
}

fn lock_file(folder: &Path, name: &str) -> Result<File, FileError> {
    let create = || -> io::Result<File> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(folder)?;
        File::options()
            .create(true)
            .read(true)
            .append(true)
            .open(folder.join(name))
    };
    create().map_err(unusable(folder))
}

/// The connection, and a lock that keeps a restore away for as long as it is held.
pub(crate) fn open(folder: &Path) -> Result<(Connection, File), FileError> {
    let (lock, path) = (lock_file(folder, IN_USE)?, folder.join(NAME));
    lock.lock_shared().map_err(unusable(folder))?;
    // Two programs that start together must not both migrate.
    let opening = lock_file(folder, "opening.lock")?;
    opening.lock().map_err(unusable(folder))?;
    if path.exists() {
        inspect(&path)?;
    }
    let mut connection = Connection::open(&path).map_err(unusable(&path))?;
    connection
        .busy_timeout(Duration::from_secs(5))
        .map_err(unusable(&path))?;
    connection.set_prepared_statement_cache_capacity(128);
    // Otherwise SQLite plans many a cached statement anew for each set of values.
    connection
        .set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)
        .map_err(unusable(&path))?;
    // Deleted names must not linger in free pages.
    let pragmas = "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA cache_size = -16000";
    connection.execute_batch(pragmas).map_err(unusable(&path))?;
    Migrations::from_slice(MIGRATIONS)
        .to_latest(&mut connection)
        .map_err(unusable(&path))?;
    Ok((connection, lock))
}

fn copy(source: &Path, target: &Path) -> Result<(), FileError> {
    let unfinished = target.with_added_extension("unfinished");
    let source = inspect(source)?;
    let _ = fs::remove_file(&unfinished);
    source
        .execute("VACUUM INTO ?", [unfinished.to_string_lossy()])
        .map_err(unusable(target))?;
    #[cfg(unix)]
    fs::set_permissions(
        &unfinished,
        std::os::unix::fs::PermissionsExt::from_mode(0o600),
    )
    .map_err(unusable(target))?;
    File::options()
        .write(true)
        .open(&unfinished)
        .and_then(|file| file.sync_all())
        .and_then(|()| fs::rename(&unfinished, target))
        .map_err(unusable(target))
}

/// A consistent copy as one file, also while a server writes.
pub fn backup(folder: &Path, target: &Path) -> Result<(), FileError> {
    match target
        .parent()
        .filter(|parent| *parent != "" && !parent.exists())
    {
        Some(parent) => Err(FileError::Missing(parent.into())),
        None if target.exists() => Err(FileError::Exists(target.into())),
        None => copy(&folder.join(NAME), target),
    }
}

/// For commands that must not make a database in a mistyped folder.
pub fn require_data(folder: &Path) -> Result<(), FileError> {
    let path = folder.join(NAME);
    if path.exists() {
        Ok(())
    } else {
        Err(FileError::Missing(path))
    }
}

/// Fails while another program has the folder open.
pub fn require_idle(folder: &Path) -> Result<(), FileError> {
    match lock_file(folder, IN_USE)?.try_lock() {
        Err(TryLockError::WouldBlock) => Err(FileError::InUse(folder.into())),
        _ => Ok(()),
    }
}

/// Puts a backup in place, and returns where the database that was there has gone.
pub fn restore(folder: &Path, backup: &Path) -> Result<Option<PathBuf>, FileError> {
    if fs::metadata(backup).is_ok_and(|file| file.len() == 0) {
        return Err(FileError::NotABackup(backup.into(), "it is empty".into()));
    }
    let (lock, fresh) = (lock_file(folder, IN_USE)?, folder.join("restored.sqlite"));
    lock.try_lock()
        .map_err(|_| FileError::InUse(folder.into()))?;
    copy(backup, &fresh).map_err(|error| match error {
        FileError::Damaged(path, cause) => FileError::NotABackup(path, cause),
        error => error,
    })?;
    let aside = (1..)
        .map(|number| folder.join(format!("replaced-{number}.sqlite")))
        .find(|path| !path.exists())
        .filter(|_| folder.join(NAME).exists());
    for (aside, ending) in aside
        .iter()
        .flat_map(|aside| ["", "-wal", "-shm"].map(|ending| (aside, ending)))
    {
        let old = folder.join(format!("{NAME}{ending}"));
        old.exists()
            .then(|| fs::rename(&old, format!("{}{ending}", aside.display())))
            .transpose()
            .map_err(unusable(&old))?;
    }
    fs::rename(fresh, folder.join(NAME)).map_err(unusable(folder))?;
    Ok(aside)
}
