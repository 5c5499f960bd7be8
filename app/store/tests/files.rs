//! Databases of every release open, and files that are not ours are left alone.

use std::{fs, path::Path};

use futures::executor::block_on;
use live::ClassId;
use rusqlite::Connection;
use store::{Db, FileError, Role, Store};
use tempfile::tempdir;

/// One backup for each version of the format, made by the release that brought it in.
const SAMPLES: [&[u8]; 6] = [
    include_bytes!("format-1.sqlite"),
    include_bytes!("format-2.sqlite"),
    include_bytes!("format-3.sqlite"),
    include_bytes!("format-4.sqlite"),
    include_bytes!("format-5.sqlite"),
    include_bytes!("format-6.sqlite"),
];

#[derive(Debug, Default, PartialEq)]
struct Counts {
    pupils: usize,
    works: usize,
    tasks: usize,
    attempts: usize,
    games: usize,
}

/// The store is in the subfolder `data`.
fn restored(sample: &[u8], folder: &Path) -> Store {
    fs::write(folder.join("backup"), sample).unwrap();
    store::restore(&folder.join("data"), &folder.join("backup")).unwrap();
    Store::open(&folder.join("data")).unwrap()
}

/// Reads everything of the sample's one class.
fn count(db: &Db) -> store::Result<Counts> {
    let teacher = db.login(Role::Teacher, "t")?.unwrap().account;
    let class = db.classes(teacher.id)?.remove(0);
    let pupils = db.pupils(class.id)?;
    let mut counts = Counts {
        pupils: pupils.len(),
        ..Counts::default()
    };
    for work in db.works(class.id)? {
        counts.works += 1;
        for pupil in &pupils {
            counts.tasks += db.tasks(work.id, pupil.id)?.len();
        }
        counts.attempts += db.attempts(work.id)?.len();
        counts.games += db.games_of_work(work.id)?.len();
    }
    Ok(counts)
}

fn contents(store: &Store) -> Counts {
    block_on(store.read(count)).unwrap()
}

#[test]
fn every_format_opens_whole() {
    let expected = Counts {
        pupils: 2,
        works: 2,
        tasks: 14,
        attempts: 2,
        games: 1,
    };
    for sample in SAMPLES {
        let folder = tempdir().unwrap();
        assert_eq!(contents(&restored(sample, folder.path())), expected);
    }
}

#[test]
fn a_backup_of_every_format_restores() {
    for sample in SAMPLES {
        let folder = tempdir().unwrap();
        let store = restored(sample, folder.path());
        let copy = folder.path().join("copy");
        store::backup(&folder.path().join("data"), &copy).unwrap();
        let elsewhere = tempdir().unwrap();
        let second = restored(&fs::read(copy).unwrap(), elsewhere.path());
        assert_eq!(contents(&second), contents(&store));
    }
}

#[test]
fn neither_a_backup_nor_a_database_in_use_is_overwritten() {
    let folder = tempdir().unwrap();
    let _store = restored(SAMPLES[0], folder.path());
    let data = folder.path().join("data");
    let copy = folder.path().join("copy");
    store::backup(&data, &copy).unwrap();
    assert!(matches!(
        store::backup(&data, &copy),
        Err(FileError::Exists(_))
    ));
    assert!(matches!(
        store::restore(&data, &copy),
        Err(FileError::InUse(_))
    ));
}

#[test]
fn players_keep_their_ratings_and_games() {
    let folder = tempdir().unwrap();
    let store = restored(SAMPLES[1], folder.path());
    let leaders = block_on(store.read(|db| db.leaders(9))).unwrap();
    let ratings: Vec<_> = leaders.iter().map(|player| player.rating.shown()).collect();
    assert_eq!(ratings, [1662, 1338]);
    for player in leaders {
        let games = block_on(store.read(move |db| db.rated_games(player.id, 9))).unwrap();
        assert_eq!(games.len(), 1);
    }
    let open_games = block_on(store.read(|db| db.open_games())).unwrap();
    assert_eq!(open_games.len(), 1);
}

fn assert_refused_untouched(bytes: &[u8], cause: &str) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("tochki.sqlite");
    fs::write(&path, bytes).unwrap();
    let error = Store::open(folder.path()).err().unwrap();
    assert!(error.to_string().contains(cause), "{error}");
    assert_eq!(fs::read(&path).unwrap(), bytes);
}

#[test]
fn a_newer_database_is_refused_untouched() {
    const LAST_BYTE_OF_VERSION: usize = 63;
    let mut newer = SAMPLES[0].to_vec();
    newer[LAST_BYTE_OF_VERSION] = 99;
    assert_refused_untouched(&newer, "newer");
}

#[test]
fn a_damaged_database_is_refused_untouched() {
    let mut scrambled = SAMPLES[0].to_vec();
    scrambled[8192..20_000].fill(7);
    assert_refused_untouched(&scrambled, "damaged");
    assert_refused_untouched(&SAMPLES[0][..30_000], "damaged");
    assert_refused_untouched(&b"a text".repeat(99), "damaged");
}

#[test]
fn a_closed_store_leaves_everything_in_its_one_file() {
    let folder = tempdir().unwrap();
    let store = restored(SAMPLES[1], folder.path());
    block_on(store.run(|db| db.add_pupil(ClassId::new(1), "Аня", || "1".into()))).unwrap();
    let before = contents(&store);
    // Another clone must not keep it open.
    store.clone().close();
    let alone = fs::read(folder.path().join("data/tochki.sqlite")).unwrap();
    assert!(!folder.path().join("data/tochki.sqlite-wal").exists());
    let elsewhere = tempdir().unwrap();
    assert_eq!(contents(&restored(&alone, elsewhere.path())), before);
}

#[test]
fn a_database_with_no_tables_or_with_another_programs_is_no_backup() {
    for sql in ["PRAGMA journal_mode = WAL", "CREATE TABLE notes (text)"] {
        let folder = tempdir().unwrap();
        let file = folder.path().join("other.sqlite");
        Connection::open(&file).unwrap().execute_batch(sql).unwrap();
        let refusal = store::restore(&folder.path().join("data"), &file);
        assert!(matches!(refusal, Err(FileError::NotABackup(..))));
        assert!(!folder.path().join("data/tochki.sqlite").exists());
    }
}

#[test]
fn a_disk_that_takes_no_side_file_is_not_called_damaged() {
    let folder = tempdir().unwrap();
    restored(SAMPLES[1], folder.path()).close();
    let data = folder.path().join("data");
    // Like a full or read-only disk, this keeps SQLite from making its log.
    fs::create_dir(data.join("tochki.sqlite-wal")).unwrap();
    let error = Store::open(&data).err().unwrap();
    assert!(matches!(error, FileError::Unusable(..)), "{error}");
    assert!(!error.to_string().contains("restore"));
}

#[test]
fn every_column_that_points_at_another_table_has_an_index() {
    let folder = tempdir().unwrap();
    restored(SAMPLES[0], folder.path()).close();
    let connection = Connection::open(folder.path().join("data/tochki.sqlite")).unwrap();
    // Without one, deleting a row reads the whole table that may point at it.
    let sql = "
        SELECT group_concat(tables.name || '.' || keys.\"from\")
        FROM sqlite_schema AS tables, pragma_foreign_key_list(tables.name) AS keys
        WHERE type = 'table' AND keys.\"from\" NOT IN (
            SELECT columns.name
            FROM pragma_index_list(tables.name) AS indexes,
                pragma_index_info(indexes.name) AS columns
            WHERE seqno = 0
            UNION SELECT name FROM pragma_table_info(tables.name) WHERE pk = 1)";
    let unindexed: Option<String> = connection.query_row(sql, [], |row| row.get(0)).unwrap();
    assert_eq!(unindexed, None);
}

#[test]
fn an_erasure_that_a_stop_cut_short_stays_hidden_and_is_finished_later() {
    let folder = tempdir().unwrap();
    let store = restored(SAMPLES[1], folder.path());
    let class = ClassId::new(1);
    block_on(store.run(move |db| db.begin_erasing_class(class))).unwrap();
    assert!(block_on(store.run(|db| db.erase_some())).unwrap());
    store.close();

    let store = Store::open(&folder.path().join("data")).unwrap();
    assert_eq!(
        block_on(store.read(move |db| db.class(class))).unwrap(),
        None
    );
    let count_pupils = || {
        block_on(store.read(move |db| db.pupils(class)))
            .unwrap()
            .len()
    };
    assert_eq!(count_pupils(), 2);
    while block_on(store.run(|db| db.erase_some())).unwrap() {}
    assert_eq!(count_pupils(), 0);
}
