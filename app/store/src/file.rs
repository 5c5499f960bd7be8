//! The database as a file: checking, locking, opening and migrating it.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
    time::Duration,
};

use rusqlite::{Connection, ErrorCode, OpenFlags, Row, config::DbConfig};
use rusqlite_migration::{M, Migrations};

pub(crate) const NAME: &str = "tochki.sqlite";
/// Every server holds a shared lock on this file, and a restore needs it alone.
pub(crate) const IN_USE: &str = "in-use.lock";
/// "TKKI" in the file's header.
const APPLICATION_ID: i32 = 0x544b_4b49;
const MIGRATIONS: &[M] = &[
    M::up(concat!(
        "PRAGMA application_id = 0x544b4b49;",
        include_str!("../migrations/1.sql")
    )),
    M::up(include_str!("../migrations/2.sql")),
    M::up(include_str!("../migrations/3.sql")),
    M::up(include_str!("../migrations/4.sql")),
    M::up(include_str!("../migrations/5.sql")),
    M::up(include_str!("../migrations/6.sql")),
];
/// With `secure_delete`, deleted names do not linger in free pages.
const FOR_WRITING: &str = "
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA foreign_keys = ON;
    PRAGMA secure_delete = ON;
    PRAGMA cache_size = -16000";
const FOR_REPORTS: &str = "PRAGMA query_only = ON";
pub(crate) const WAIT_FOR_A_LOCK: Duration = Duration::from_secs(5);

#[derive(Debug, thiserror::Error)]
pub enum FileError {
    #[error("{0} was written by a newer release; it is left untouched, so run that release")]
    Newer(PathBuf),
    #[error(
        "{0} is damaged or is not this program's database ({1}); it is left untouched, \
        and `tochki restore` can put a backup in its place, such as one from the folder `copies` \
        beside it"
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

/// For `map_err`: blames any error on this path.
pub(crate) fn unusable<E: ToString>(path: &Path) -> impl Fn(E) -> FileError {
    move |error| FileError::Unusable(path.into(), error.to_string())
}

/// What SQLite says of a file.
struct Inspection {
    application_id: i32,
    version: u32,
    tables: u32,
    verdict: String,
}

fn inspection(row: &Row) -> rusqlite::Result<Inspection> {
    Ok(Inspection {
        application_id: row.get("application_id")?,
        version: row.get("user_version")?,
        tables: row.get("tables")?,
        verdict: row.get("quick_check")?,
    })
}

/// A file that is whole and not too new.
pub(crate) struct Inspected {
    /// It can only read.
    pub(crate) connection: Connection,
    /// It has no tables yet, as after a first start that was cut short. Otherwise it is ours.
    pub(crate) is_blank: bool,
}

pub(crate) fn inspect(path: &Path) -> Result<Inspected, FileError> {
    if !path.is_file() {
        return Err(FileError::Missing(path.into()));
    }
    let damaged = |cause: String| FileError::Damaged(path.into(), cause);
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)
        .map_err(unusable(path))?;
    let sql = "
        SELECT * FROM pragma_application_id, pragma_user_version,
            (SELECT count(*) AS tables FROM sqlite_schema), pragma_quick_check";
    let found = connection
        .query_row(sql, [], inspection)
        .map_err(|error| unreadable(path, &error))?;
    let is_ours = found.application_id == APPLICATION_ID;
    let is_blank = found.application_id == 0 && found.version == 0 && found.tables == 0;
    if is_ours && found.version as usize > MIGRATIONS.len() {
        return Err(FileError::Newer(path.into()));
    }
    if found.verdict != "ok" {
        return Err(damaged(found.verdict));
    }
    if !is_ours && !is_blank {
        return Err(damaged("unknown tables".into()));
    }
    Ok(Inspected {
        connection,
        is_blank,
    })
}

/// A full or read-only disk fails a read too, since SQLite must make its side files.
/// That is no damage, and restoring a backup would only lose what is newer.
fn unreadable(path: &Path, error: &rusqlite::Error) -> FileError {
    match error.sqlite_error_code() {
        Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
            FileError::Damaged(path.into(), error.to_string())
        }
        _ => {
            let advice = "check that the disk has room and that the folder can be written to";
            FileError::Unusable(path.into(), format!("{error}; {advice}"))
        }
    }
}

/// Makes the folder, for its owner's eyes only, if there is none.
pub(crate) fn lock_file(folder: &Path, name: &str) -> Result<File, FileError> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true);
    builder.create(folder).map_err(unusable(folder))?;
    File::options()
        .create(true)
        .read(true)
        .append(true)
        .open(folder.join(name))
        .map_err(unusable(folder))
}

pub(crate) struct Opened {
    pub(crate) for_writing: Connection,
    pub(crate) for_reports: Connection,
    /// Keeps a restore away for as long as it is held.
    pub(crate) lock: File,
}

pub(crate) fn open(folder: &Path) -> Result<Opened, FileError> {
    let lock = lock_file(folder, IN_USE)?;
    lock.lock_shared().map_err(unusable(folder))?;
    // Two programs that start together must not both migrate.
    let opening = lock_file(folder, "opening.lock")?;
    opening.lock().map_err(unusable(folder))?;
    let path = folder.join(NAME);
    if path.exists() {
        inspect(&path)?;
    }
    let mut for_writing = connect(&path, FOR_WRITING).map_err(unusable(&path))?;
    Migrations::from_slice(MIGRATIONS)
        .to_latest(&mut for_writing)
        .map_err(unusable(&path))?;
    let for_reports = connect(&path, FOR_REPORTS).map_err(unusable(&path))?;
    Ok(Opened {
        for_writing,
        for_reports,
        lock,
    })
}

fn connect(path: &Path, pragmas: &str) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(WAIT_FOR_A_LOCK)?;
    connection.set_prepared_statement_cache_capacity(128);
    // Otherwise SQLite plans many a cached statement anew for each set of values.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.execute_batch(pragmas)?;
    Ok(connection)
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
