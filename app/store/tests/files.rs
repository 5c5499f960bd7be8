use std::{fs, path::Path};

use futures::executor::block_on;
use store::{FileError, Role, Store};
use tempfile::tempdir;

/// One backup for each version of the format, made by the release that brought it in.
const SAMPLES: [&[u8]; 2] = [
    include_bytes!("format-1.sqlite"),
    include_bytes!("format-2.sqlite"),
];

fn restored(sample: &[u8], folder: &Path) -> Store {
    fs::write(folder.join("backup"), sample).unwrap();
    store::restore(&folder.join("data"), &folder.join("backup")).unwrap();
    Store::open(&folder.join("data")).unwrap()
}

/// Reads everything of the sample's one class, and counts its pupils, works, tasks, attempts and games.
fn contents(store: &Store) -> [usize; 5] {
    let count = |db: &store::Db| {
        let class = db
            .classes(db.account_named(Role::Teacher, "t")?.unwrap().0.id)?
            .remove(0);
        let (pupils, works) = (db.pupils(class.id)?, db.works(class.id)?);
        let mut counts = [pupils.len(), works.len(), 0, 0, 0];
        for work in works {
            counts[2] += pupils
                .iter()
                .map(|pupil| db.tasks(work.id, pupil.id).unwrap().len())
                .sum::<usize>();
            (counts[3], counts[4]) = (
                counts[3] + db.attempts(work.id)?.len(),
                counts[4] + db.games_of_work(work.id)?.len(),
            );
        }
        Ok::<_, store::Error>(counts)
    };
    block_on(store.run(count)).unwrap()
}

#[test]
fn every_format_opens_whole_and_a_backup_of_it_restores() {
    for sample in SAMPLES {
        let (folder, elsewhere) = (tempdir().unwrap(), tempdir().unwrap());
        let (store, copy) = (restored(sample, folder.path()), folder.path().join("copy"));
        assert_eq!(contents(&store), [2, 2, 14, 2, 1]);
        store::backup(&folder.path().join("data"), &copy).unwrap();
        assert!(matches!(
            store::backup(&folder.path().join("data"), &copy),
            Err(FileError::Exists(_))
        ));
        assert!(matches!(
            store::restore(&folder.path().join("data"), &copy),
            Err(FileError::InUse(_))
        ));
        assert_eq!(
            contents(&restored(&fs::read(copy).unwrap(), elsewhere.path())),
            contents(&store)
        );
    }
}

#[test]
fn players_keep_their_ratings_and_games() {
    let folder = tempdir().unwrap();
    let standings = |db: &store::Db| {
        let standing = |player: &live::Player| {
            Ok((player.rating.shown(), db.rated_games(player.id, 9)?.len()))
        };
        let players = db
            .leaders(9)?
            .iter()
            .map(standing)
            .collect::<store::Result<Vec<_>>>()?;
        Ok::<_, store::Error>((players, db.open_games()?.len()))
    };
    let found = block_on(restored(SAMPLES[1], folder.path()).run(standings)).unwrap();
    assert_eq!(found, (vec![(1662, 1), (1338, 1)], 1));
}

#[test]
fn a_newer_or_damaged_database_is_refused_untouched() {
    let (mut newer, mut scrambled) = (SAMPLES[0].to_vec(), SAMPLES[0].to_vec());
    newer[63] = 99;
    scrambled[8192..20_000].fill(7);
    for (bytes, word) in [
        (newer, "newer"),
        (scrambled, "damaged"),
        (SAMPLES[0][..30_000].to_vec(), "damaged"),
        (b"a text".repeat(99), "damaged"),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("tochki.sqlite"), &bytes).unwrap();
        assert!(
            Store::open(folder.path())
                .err()
                .unwrap()
                .to_string()
                .contains(word)
        );
        assert_eq!(
            fs::read(folder.path().join("tochki.sqlite")).unwrap(),
            bytes
        );
    }
}

#[test]
fn a_failed_job_leaves_nothing_behind() {
    let folder = tempdir().unwrap();
    let store = Store::open(folder.path()).unwrap();
    assert!(
        block_on(store.run(|db| {
            db.set_setting("a", true)
                .and_then(|()| db.add_class(99, "", 0, 0))
        }))
        .is_err()
    );
    assert_eq!(block_on(store.run(|db| db.setting("a"))).unwrap(), None);
}
