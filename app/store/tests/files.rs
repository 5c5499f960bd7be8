//! Databases of every release open, and files that are not ours are left alone.

use std::{fs, path::Path};

use futures::executor::block_on;
use store::{Db, FileError, Role, Store};
use tempfile::tempdir;

/// One backup for each version of the format, made by the release that brought it in.
const SAMPLES: [&[u8]; 3] = [
    include_bytes!("format-1.sqlite"),
    include_bytes!("format-2.sqlite"),
    include_bytes!("format-3.sqlite"),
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
