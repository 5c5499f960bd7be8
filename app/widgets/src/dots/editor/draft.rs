//! A network of coins and strings while it is being edited.

use dots::{Board, Ends};
use i18n::t;

use crate::ui::Reply;

const MOST_COINS: usize = 12;
const MOST_STRINGS: usize = 40;

#[derive(Clone, Copy)]
pub(super) enum DraftEvent {
    TapCoin(usize),
    TapString(usize),
    /// A tap on neither a coin nor a string.
    TapGround,
    /// A drag from a coin, to another or to the ground.
    Tie {
        coin: usize,
        other: Option<usize>,
    },
    LetGo,
    AddCoin,
    RemoveLastCoin,
    RemoveAllStrings,
    Undo,
}

/// The coins and strings of a draft at some moment.
#[derive(PartialEq)]
struct Stage {
    coins: usize,
    strings: Vec<Ends>,
}

pub(super) struct Draft {
    pub(super) coins: usize,
    pub(super) strings: Vec<Ends>,
    /// The coin that the next tap ties a string from.
    pub(super) held: Option<usize>,
    /// What the draft was before each change.
    earlier: Vec<Stage>,
}

impl Draft {
    pub(super) fn of(board: &Board) -> Self {
        let position = &board.position;
        Self {
            coins: position.box_count(),
            strings: position.undrawn().map(|line| position.ends(line)).collect(),
            held: None,
            earlier: Vec::new(),
        }
    }

    fn stage(&self) -> Stage {
        Stage {
            coins: self.coins,
            strings: self.strings.clone(),
        }
    }

    pub(super) fn to_json(&self) -> String {
        serde_json::to_string(&(self.coins, &self.strings)).unwrap_or_default()
    }

    /// Goes on from what [`Self::to_json`] wrote, as one change. A damaged text changes nothing.
    pub(super) fn resume(&mut self, json: &str) {
        let Ok((coins, strings)) = serde_json::from_str::<(usize, Vec<Ends>)>(json) else {
            return;
        };
        let is_string =
            |ends: &Ends| ends[0] != ends[1] && ends.iter().flatten().all(|&coin| coin < coins);
        let most_coins = MOST_COINS.max(self.coins);
        if (1..=most_coins).contains(&coins) && strings.iter().all(is_string) {
            self.earlier.push(self.stage());
            self.coins = coins;
            self.strings = strings;
        }
    }

    pub(super) fn update(&mut self, event: DraftEvent) {
        let before = self.stage();
        match event {
            DraftEvent::TapCoin(coin) => match self.held {
                Some(held) => self.tie(held, Some(coin)),
                None => self.held = Some(coin),
            },
            DraftEvent::TapString(string) => match self.held {
                Some(held) => self.tie(held, None),
                None => {
                    self.strings.remove(string);
                }
            },
            DraftEvent::TapGround => {
                if let Some(held) = self.held {
                    self.tie(held, None);
                }
            }
            DraftEvent::Tie { coin, other } => self.tie(coin, other),
            DraftEvent::LetGo => self.held = None,
            DraftEvent::AddCoin => {
                if self.can_add_coin() {
                    self.coins += 1;
                }
            }
            DraftEvent::RemoveLastCoin => self.remove_last_coin(),
            DraftEvent::RemoveAllStrings => {
                self.strings.clear();
                self.held = None;
            }
            DraftEvent::Undo => {
                self.undo();
                return;
            }
        }
        if self.stage() != before {
            self.earlier.push(before);
        }
    }

    fn undo(&mut self) {
        if let Some(Stage { coins, strings }) = self.earlier.pop() {
            self.coins = coins;
            self.strings = strings;
            self.held = None;
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// A coin tied to itself is tied to the ground.
    fn tie(&mut self, coin: usize, other: Option<usize>) {
        let other_end = if other == Some(coin) { None } else { other };
        if !self.is_full() {
            self.strings.push([Some(coin), other_end]);
        }
        self.held = None;
    }

    fn remove_last_coin(&mut self) {
        if !self.can_remove_coin() {
            return;
        }
        self.coins -= 1;
        let removed = Some(self.coins);
        self.strings.retain(|ends| !ends.contains(&removed));
        self.held = None;
    }

    fn is_full(&self) -> bool {
        self.strings.len() >= MOST_STRINGS
    }

    pub(super) fn can_add_coin(&self) -> bool {
        self.coins < MOST_COINS
    }

    pub(super) fn can_remove_coin(&self) -> bool {
        self.coins > 1
    }

    fn is_tied(&self, coin: usize) -> bool {
        self.strings.iter().any(|ends| ends.contains(&Some(coin)))
    }

    /// Coins that nothing holds are left out, and the rest are numbered without gaps.
    pub(super) fn board(&self) -> Option<Board> {
        let new_number = |coin: usize| (0..coin).filter(|&earlier| self.is_tied(earlier)).count();
        let strings: Vec<Ends> = self
            .strings
            .iter()
            .map(|&[one, other]| [one.map(new_number), other.map(new_number)])
            .collect();
        Board::network(&strings).ok()
    }

    /// What the reader can do next.
    pub(super) fn reply(&self) -> Reply {
        Reply::plain(if self.is_full() {
            t!("coins-full", most = MOST_STRINGS)
        } else if let Some(coin) = self.held {
            t!("coins-held", coin = coin + 1)
        } else {
            t!("coins-how")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn edited(network: &str, events: &[DraftEvent]) -> Draft {
        let mut draft = Draft::of(&network.parse().unwrap());
        for &event in events {
            draft.update(event);
        }
        draft
    }

    fn network_after(network: &str, events: &[DraftEvent]) -> String {
        edited(network, events).board().unwrap().to_string()
    }

    #[test]
    fn two_taps_tie_two_coins() {
        let taps = [DraftEvent::TapCoin(1), DraftEvent::TapCoin(0)];
        assert_eq!(network_after("coins:0-1", &taps), "coins:0-1,1-0");
    }

    #[test]
    fn two_taps_on_one_coin_tie_it_to_the_ground() {
        let taps = [DraftEvent::TapCoin(1); 2];
        assert_eq!(network_after("coins:0-1", &taps), "coins:0-1,1-g");
    }

    #[test]
    fn a_tap_on_a_string_removes_it() {
        let tap = [DraftEvent::TapString(1)];
        assert_eq!(network_after("coins:0-1,1-g", &tap), "coins:0-1");
    }

    #[test]
    fn a_removed_coin_takes_its_strings_along() {
        let removal = [DraftEvent::RemoveLastCoin];
        assert_eq!(network_after("coins:0-1,1-2,2-g", &removal), "coins:0-1");
    }

    #[test]
    fn a_loose_coin_is_left_out_of_the_board() {
        let tap = [DraftEvent::TapString(0)];
        assert_eq!(network_after("coins:0-g,1-2", &tap), "coins:0-1");
    }

    #[test]
    fn a_draft_with_no_strings_is_no_board() {
        let draft = edited("coins:0-1", &[DraftEvent::RemoveAllStrings]);
        assert_eq!(draft.board(), None);
    }

    #[test]
    fn removing_all_strings_lets_go_of_the_held_coin() {
        let events = [DraftEvent::TapCoin(0), DraftEvent::RemoveAllStrings];
        assert_eq!(edited("coins:0-1", &events).held, None);
    }

    #[test]
    fn strings_stop_at_the_limit() {
        let taps = [DraftEvent::TapCoin(0); 2 * MOST_STRINGS];
        assert_eq!(edited("coins:0-1", &taps).strings.len(), MOST_STRINGS);
    }

    #[test]
    fn coins_stop_at_the_limit() {
        let additions = [DraftEvent::AddCoin; MOST_COINS];
        assert_eq!(edited("coins:0-1", &additions).coins, MOST_COINS);
    }

    #[test]
    fn undo_brings_back_removed_strings_and_coins() {
        let events = [
            DraftEvent::RemoveLastCoin,
            DraftEvent::RemoveAllStrings,
            DraftEvent::Undo,
            DraftEvent::Undo,
        ];
        assert_eq!(network_after("coins:0-1,1-2", &events), "coins:0-1,1-2");
    }

    #[test]
    fn a_stored_draft_comes_back_with_its_loose_coins() {
        let drawn = edited("coins:0-1,1-g", &[DraftEvent::AddCoin]);
        let mut resumed = edited("coins:0-1", &[]);
        resumed.resume(&drawn.to_json());
        assert_eq!(resumed.coins, 3);
        assert_eq!(resumed.strings, drawn.strings);
    }

    #[test]
    fn a_damaged_draft_changes_nothing() {
        for json in ["[", "[0,[]]", "[99,[]]", "[2,[[0,2]]]", "[2,[[null,null]]]"] {
            let mut draft = edited("coins:0-1", &[]);
            draft.resume(json);
            assert_eq!(draft.to_json(), "[2,[[0,1]]]", "{json}");
        }
    }
}
