//! The splitter makes a piece for every set of islands that share some code: hundreds, most of them
//! tiny. A request for each would cost more than it saves, so they travel in packs.

use std::{cmp::Reverse, collections::BTreeSet};

/// What one more file costs an island, in bytes of wasm: its headers, and worse compression.
const COST_OF_A_FILE: usize = 4000;

pub(crate) struct Piece<'a> {
    pub(crate) wasm: Vec<u8>,
    /// The islands that need it.
    pub(crate) users: BTreeSet<&'a str>,
}

pub(crate) struct Pack<'a> {
    pub(crate) pieces: Vec<Vec<u8>>,
    /// The islands that need any of its pieces.
    pub(crate) users: BTreeSet<&'a str>,
    size: usize,
}

impl Pack<'_> {
    /// What all islands together save if the piece joins this pack. `None` if they lose.
    fn saving(&self, piece: &Piece) -> Option<usize> {
        let need_both = self.users.intersection(&piece.users).count();
        let need_only_the_pack = self.users.len() - need_both;
        let need_only_the_piece = piece.users.len() - need_both;
        let wasted = need_only_the_pack * piece.wasm.len() + need_only_the_piece * self.size;
        (need_both * COST_OF_A_FILE).checked_sub(wasted)
    }
}

/// From the largest piece down, each joins the pack where it saves most, or starts a new one.
pub(crate) fn gather(mut pieces: Vec<Piece>) -> Vec<Pack> {
    pieces.sort_by_key(|piece| Reverse(piece.wasm.len()));
    let mut packs: Vec<Pack> = Vec::new();
    for piece in pieces {
        let best = packs
            .iter_mut()
            .filter_map(|pack| Some((pack.saving(&piece)?, pack)))
            .max_by_key(|(saving, _)| *saving);
        if let Some((_, pack)) = best {
            pack.size += piece.wasm.len();
            pack.users.extend(piece.users);
            pack.pieces.push(piece.wasm);
        } else {
            packs.push(Pack {
                size: piece.wasm.len(),
                users: piece.users,
                pieces: vec![piece.wasm],
            });
        }
    }
    packs
}
