//! What lets a reload come back to an opened file: the tab keeps its text, and the address the
//! place in it. The tab's own storage leaves other tabs their files, and the trainer its room.

use leptos::prelude::window;
use web_sys::Storage;

const TEXT_KEY: &str = "tochki.nardy.file";
/// Without it, the address asks for the match that the reader has been playing.
const FILE_MARK: &str = "file";

/// Indices, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub(super) game: usize,
    pub(super) side: usize,
    /// `None` until the reader picks one.
    pub(super) moment: Option<usize>,
}

impl Place {
    pub(super) fn in_address() -> Option<Self> {
        let hash = window().location().hash().ok()?;
        Self::from_fragment(hash.trim_start_matches('#'))
    }

    pub(super) fn from_fragment(fragment: &str) -> Option<Self> {
        let pairs = fragment.strip_prefix(FILE_MARK)?;
        let index = |name: &str| -> Option<usize> {
            let value = pairs.split('&').find_map(|pair| pair.strip_prefix(name))?;
            value.parse().ok()
        };
        Some(Self {
            game: index("game=").unwrap_or(0),
            side: index("side=").unwrap_or(0),
            moment: index("move="),
        })
    }

    pub(super) fn fragment(self) -> String {
        let mut fragment = format!("{FILE_MARK}&game={}&side={}", self.game, self.side);
        if let Some(moment) = self.moment {
            fragment += &format!("&move={moment}");
        }
        fragment
    }
}

fn storage() -> Option<Storage> {
    window().session_storage().ok()?
}

pub(super) fn kept_text() -> Option<String> {
    storage()?.get_item(TEXT_KEY).ok()?
}

/// False if the storage is full or switched off.
pub(super) fn keep_text(text: &str) -> bool {
    let Some(storage) = storage() else {
        return false;
    };
    // Or a file that does not fit would come back as the one before it.
    let _ = storage.remove_item(TEXT_KEY);
    storage.set_item(TEXT_KEY, text).is_ok()
}
