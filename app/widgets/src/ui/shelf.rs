//! Games that made way for another, kept in the browser's storage so that the reader can go back.

use super::browser;

const MOST_GAMES: usize = 5;

/// A game that can lie on a shelf.
pub(crate) trait Shelved: Sized {
    fn from_text(text: &str) -> Option<Self>;

    /// One line.
    fn to_text(&self) -> String;

    fn has_begun(&self) -> bool;

    /// Whether this is the same game as `earlier`, at the same move or a later one.
    fn continues(&self, earlier: &Self) -> bool;
}

/// `key` names the shelf.
pub(crate) fn set_aside<G: Shelved>(key: &str, game: &G) {
    let mut shelf = Shelf::load(key);
    shelf.put(game);
    shelf.store(key);
}

pub(crate) fn has_other_than<G: Shelved>(key: &str, current: &G) -> bool {
    Shelf::load(key).first_other_than(current).is_some()
}

/// Takes a game off the shelf and leaves `current` there. `None` if either cannot be done.
pub(crate) fn exchange<G: Shelved>(key: &str, current: &G) -> Option<G> {
    let mut shelf = Shelf::load(key);
    let taken = shelf.exchange(current)?;
    shelf.store(key).then_some(taken)
}

#[derive(Default)]
struct Shelf {
    /// The latest first. They stay text, so that one which cannot be read is not lost.
    games: Vec<String>,
}

impl Shelf {
    fn load(key: &str) -> Self {
        let stored = browser::recall(key).unwrap_or_default();
        let games = stored.split_terminator('\n').map(String::from).collect();
        Self { games }
    }

    fn store(&self, key: &str) -> bool {
        browser::remember(key, Some(&self.games.join("\n")))
    }

    fn put<G: Shelved>(&mut self, game: &G) {
        if game.has_begun() {
            self.remove_stages_of(game);
            self.games.insert(0, game.to_text());
            self.games.truncate(MOST_GAMES);
        }
    }

    fn remove_stages_of<G: Shelved>(&mut self, game: &G) {
        self.games
            .retain(|text| G::from_text(text).is_none_or(|stage| !game.continues(&stage)));
    }

    fn first_other_than<G: Shelved>(&self, current: &G) -> Option<G> {
        self.games
            .iter()
            .filter_map(|text| G::from_text(text))
            .find(|game| !current.continues(game))
    }

    /// `current` goes last, so that repeated exchanges come to every game in turn.
    fn exchange<G: Shelved>(&mut self, current: &G) -> Option<G> {
        let taken = self.first_other_than(current)?;
        self.remove_stages_of(&taken);
        if current.has_begun() {
            self.remove_stages_of(current);
            self.games.push(current.to_text());
        }
        Some(taken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A game whose moves are letters.
    #[derive(Debug, PartialEq)]
    struct Word(String);

    impl Shelved for Word {
        fn from_text(text: &str) -> Option<Self> {
            text.chars().all(char::is_alphabetic).then(|| word(text))
        }

        fn to_text(&self) -> String {
            self.0.clone()
        }

        fn has_begun(&self) -> bool {
            !self.0.is_empty()
        }

        fn continues(&self, earlier: &Self) -> bool {
            self.0.starts_with(&earlier.0)
        }
    }

    fn word(text: &str) -> Word {
        Word(text.into())
    }

    fn shelf_after(games: &[&str]) -> Shelf {
        let mut shelf = Shelf::default();
        for game in games {
            shelf.put(&word(game));
        }
        shelf
    }

    #[test]
    fn a_game_that_has_not_begun_takes_no_place() {
        assert_eq!(shelf_after(&["ab", ""]).games, ["ab"]);
    }

    #[test]
    fn a_game_takes_the_place_of_its_earlier_stage() {
        assert_eq!(shelf_after(&["ab", "x", "abc"]).games, ["abc", "x"]);
    }

    #[test]
    fn the_oldest_game_leaves_a_full_shelf() {
        let shelf = shelf_after(&["a", "b", "c", "d", "e", "f"]);
        assert_eq!(shelf.games, ["f", "e", "d", "c", "b"]);
    }

    #[test]
    fn an_earlier_stage_of_the_game_in_play_is_not_offered() {
        assert_eq!(shelf_after(&["ab"]).first_other_than(&word("abc")), None);
    }

    #[test]
    fn exchanges_come_to_every_game_in_turn() {
        let mut shelf = shelf_after(&["a", "b"]);
        let mut current = word("c");
        for expected in ["b", "a", "c"] {
            current = shelf.exchange(&current).unwrap();
            assert_eq!(current, word(expected));
        }
    }

    #[test]
    fn a_game_that_cannot_be_read_stays_on_the_shelf() {
        let mut shelf = shelf_after(&["a", "{"]);
        assert_eq!(shelf.exchange(&word("")), Some(word("a")));
        assert_eq!(shelf.games, ["{"]);
    }
}
