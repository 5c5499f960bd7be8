//! Cuts a row of a `.mat` file into what each player did.

use crate::{Action, Dice};

/// What writers put after a roll that has no play.
const NO_PLAY_WORDS: [&str; 6] = ["", "cannot move", "can't move", "no move", "no play", "-"];
/// What writers put for a die that has nothing to move.
const EMPTY_STEPS: [&str; 2] = ["0/0", "off/off"];

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Deed {
    Roll(Dice),
    Cube(Action),
    Win,
    Loss,
    /// Writers put it in either column, so it does not tell who lost.
    Resignation,
    Unreadable,
}

/// A roll or a word, and the words after it.
pub(super) struct Entry<'a> {
    pub(super) column: usize,
    pub(super) deed: Deed,
    words: Vec<&'a str>,
}

impl Entry<'_> {
    pub(super) fn is_ending(&self) -> bool {
        matches!(self.deed, Deed::Win | Deed::Loss | Deed::Resignation)
    }

    /// Whether the entry ends with a step, and `word` is a remark and no further step.
    fn is_play_before(&self, word: &str) -> bool {
        let ends_with_step = self.words.last().is_some_and(|last| last.contains('/'));
        let is_remark = word.chars().all(|sign| sign.is_alphabetic() || sign == '?');
        matches!(self.deed, Deed::Roll(_)) && ends_with_step && is_remark
    }

    pub(super) fn points(&self) -> Option<u32> {
        self.words.first()?.parse().ok()
    }

    /// Empty if no checker is said to move.
    pub(super) fn play(&self) -> String {
        let mut words = self.words.clone();
        words.retain(|word| !word.is_empty() && !EMPTY_STEPS.contains(word));
        let play = words.join(" ");
        if NO_PLAY_WORDS.contains(&play.trim_matches([' ', '?', '(', ')', '.'])) {
            String::new()
        } else {
            play
        }
    }
}

/// The entries of a line in lower case, from byte `start` on.
pub(super) fn entries(line: &str, start: usize) -> Vec<Entry<'_>> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut column = start;
    // The position after `Illegal play` holds the players' names, which may be any words.
    let mut is_in_position = false;
    for word in line[start..].split(' ') {
        if word.contains('(') && word.matches(';').count() > 1 {
            is_in_position = true;
        }
        if !is_in_position && let Some(entry) = entry_begun_by(word, column) {
            entries.push(entry);
        } else if !word.is_empty() {
            let stands_apart = !is_in_position && line[..column].ends_with("  ");
            match entries.last_mut() {
                Some(entry) if !(stands_apart && entry.is_play_before(word)) => {
                    entry.words.push(word);
                }
                _ => entries.push(Entry {
                    column,
                    deed: Deed::Unreadable,
                    words: Vec::new(),
                }),
            }
        }
        if word.ends_with(')') && word.contains(';') {
            is_in_position = false;
        }
        column += word.len() + 1;
    }
    entries
}

fn entry_begun_by(word: &str, column: usize) -> Option<Entry<'_>> {
    if let Some((dice, play)) = word.split_once(':') {
        return Some(Entry {
            column,
            deed: deed_of_dice(dice),
            words: vec![play],
        });
    }
    Some(Entry {
        column,
        deed: deed_of_word(word)?,
        words: Vec::new(),
    })
}

fn deed_of_dice(text: &str) -> Deed {
    match text.parse::<Dice>() {
        Ok(dice) => Deed::Roll(dice),
        // The turn of a player who gave up instead of rolling.
        Err(_) if matches!(text, "00" | "??") => Deed::Resignation,
        Err(_) => Deed::Unreadable,
    }
}

fn deed_of_word(word: &str) -> Option<Deed> {
    let bare_word = word.trim_end_matches(|sign: char| !sign.is_alphabetic());
    let deed = match bare_word {
        "doubles" | "double" | "redoubles" | "beavers" | "beaver" | "raccoons" | "raccoon" => {
            Deed::Cube(Action::Double)
        }
        "takes" | "take" | "accepts" => Deed::Cube(Action::Take),
        "drops" | "drop" | "passes" | "rejects" => Deed::Cube(Action::Drop),
        "wins" | "win" => Deed::Win,
        "losses" | "loses" | "loss" | "resigns" => Deed::Loss,
        "resigned" | "resign" | "resignation" | "forfeits" | "forfeited" | "concedes"
        | "surrenders" => Deed::Resignation,
        _ => return None,
    };
    Some(deed)
}
