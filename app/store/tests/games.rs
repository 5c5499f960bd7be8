//! The games of a released database.

use std::{fs, path::Path};

use futures::executor::block_on;
use live::{AccountId, GameId, Person, PupilId, Request, Seat, Table, WorkId};
use store::{OnlineGame, Store};
use tempfile::tempdir;

const LESSON: WorkId = WorkId::new(1);
const LESSONS_GAME: GameId = GameId::new(1);
const RATED_CODE: &str = "c33645864cbba429";
const GUESTS_CODE: &str = "02cdee688c62d108";

fn released_store(folder: &Path) -> Store {
    let backup = folder.join("backup");
    let data = folder.join("data");
    fs::write(&backup, include_bytes!("format-2.sqlite")).unwrap();
    store::restore(&data, &backup).unwrap();
    Store::open(&data).unwrap()
}

fn lessons_game(store: &Store, work: WorkId) -> Option<Table> {
    block_on(store.read(move |db| db.game_of_work(work, LESSONS_GAME))).unwrap()
}

fn online_game(store: &Store, code: &'static str) -> OnlineGame {
    let found = block_on(store.read(move |db| db.online_game(code))).unwrap();
    found.unwrap()
}

#[test]
fn a_released_game_can_be_played_on_and_saved() {
    let folder = tempdir().unwrap();
    let store = released_store(folder.path());
    let mut table = lessons_game(&store, LESSON).unwrap();
    let second = Person::Pupil(PupilId::new(2));
    let reply = Request::Line { number: 1, line: 5 };
    table.apply(second, reply, 0, |_| false).unwrap();

    let saved = table.clone();
    block_on(store.run(move |db| db.save_game(LESSONS_GAME, &saved))).unwrap();
    assert_eq!(lessons_game(&store, LESSON), Some(table));
}

#[test]
fn released_online_games_seat_their_accounts_and_guests() {
    let folder = tempdir().unwrap();
    let store = released_store(folder.path());
    let rated = online_game(&store, RATED_CODE).table;
    assert_eq!(rated.accounts(), [AccountId::new(3), AccountId::new(2)]);
    let by_link = online_game(&store, GUESTS_CODE).table;
    assert!(matches!(
        by_link.seats(),
        [Seat::Taken(Person::Guest(_)), Seat::Free]
    ));
}

#[test]
fn a_guest_finds_a_released_game_that_is_still_open() {
    let folder = tempdir().unwrap();
    let store = released_store(folder.path());
    let game = online_game(&store, GUESTS_CODE);
    let Person::Guest(host) = game.table.people()[0] else {
        panic!("the host is a guest");
    };
    let found = block_on(store.read(move |db| db.open_games_of_guest(host, 9)));
    assert_eq!(found.unwrap(), [game]);
}

#[test]
fn a_game_is_found_only_through_its_own_lesson() {
    let folder = tempdir().unwrap();
    let store = released_store(folder.path());
    assert_eq!(lessons_game(&store, WorkId::new(2)), None);
}
