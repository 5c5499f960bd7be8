//! A key that names a web's structure, so that mirror images and all other look-alikes share an
//! entry of the cache.
//!
//! Each junction is coloured by its surroundings. Junctions that still look the same are then told
//! apart by their numbers, which may cost a match between look-alikes but never joins two different
//! webs.

use std::ops::Range;

use super::web::{FIRST_JUNCTION, Link, Web};

/// Two hashes of one web.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    /// Chooses where in the cache to look.
    pub(crate) place: u64,
    /// Tells the entry from the others there.
    pub(crate) check: u64,
}

/// How far a colour looks. A third round finds almost no more look-alikes.
const ROUNDS: usize = 2;
/// One for each value of a byte, so that looking a link's end up needs no bounds check.
const MOST_NODES: usize = 256;
/// More than the coins of any chain.
const CHAIN_LENGTHS: usize = 512;
/// Multipliers that scatter bits well.
const ODD: [u64; 4] = [
    0x9e37_79b9_7f4a_7c15,
    0xbf58_476d_1ce4_e5b9,
    0x94d0_49bb_1331_11eb,
    0xd6e8_feb8_6659_fd93,
];
/// The two nodes below the junctions, the ground and the ends of loops, never change colour.
const FIXED_COLOURS: [u64; 2] = [ODD[2], ODD[3]];

/// Makes keys, and keeps its working space between them.
pub(crate) struct KeyMaker {
    colours: [u64; MOST_NODES],
    /// Of the neighbours' colours, within one round.
    sums: [u64; MOST_NODES],
    /// An odd number for each length of chain.
    weights: [u64; CHAIN_LENGTHS],
}

impl KeyMaker {
    /// Tells chains of all lengths apart.
    pub(crate) fn exact() -> Self {
        Self::with_longest_chain(u64::MAX)
    }

    /// Chains longer than `longest` count as that long.
    pub(crate) fn with_longest_chain(longest: u64) -> Self {
        let weights = std::array::from_fn(|coins| {
            let length = (coins as u64).min(longest);
            mix(mix(length + 1, ODD[0]), ODD[1]) | 1
        });
        Self {
            colours: [0; MOST_NODES],
            sums: [0; MOST_NODES],
            weights,
        }
    }

    pub(crate) fn key(&mut self, web: &Web) -> Key {
        self.colours[..2].copy_from_slice(&FIXED_COLOURS);
        for node in junctions(web) {
            self.colours[node] = ODD[0].wrapping_mul(web.degrees[node].into());
        }
        for _ in 0..ROUNDS {
            self.blend_with_neighbours(web);
        }
        self.tell_apart(web);

        // Sums do not depend on the order of the links, or of their ends.
        let mut key = Key { place: 0, check: 0 };
        for link in &web.links {
            let [one, other] = link.ends.map(usize::from);
            let ends = self.colours[one].wrapping_add(self.colours[other]);
            let hash = mix(ends ^ self.weight(link), ODD[0]);
            key.place = key.place.wrapping_add(hash);
            key.check = key.check.wrapping_add(mix(hash, ODD[3]));
        }
        key
    }

    /// The remainder changes nothing, but spares a bounds check.
    fn weight(&self, link: &Link) -> u64 {
        self.weights[usize::from(link.coins) % CHAIN_LENGTHS]
    }

    fn blend_with_neighbours(&mut self, web: &Web) {
        for link in &web.links {
            let [one, other] = link.ends.map(usize::from);
            let weight = self.weight(link);
            let from_one = self.colours[one].wrapping_mul(weight);
            let from_other = self.colours[other].wrapping_mul(weight);
            self.sums[one] = self.sums[one].wrapping_add(from_other);
            self.sums[other] = self.sums[other].wrapping_add(from_one);
        }
        for node in junctions(web) {
            self.colours[node] = mix(self.sums[node] ^ self.colours[node], ODD[1]);
            self.sums[node] = 0;
        }
    }

    /// Gives a new colour to each junction that looks like an earlier one.
    fn tell_apart(&mut self, web: &Web) {
        // A bit for each top byte of a colour, so that few junctions need the search below.
        let mut seen = [0u64; 4];
        for node in junctions(web) {
            let colour = self.colours[node];
            let is_present = web.degrees[node] > 0;
            let word = (colour >> 62) as usize;
            let bit = u64::from(is_present) << ((colour >> 56) & 63);
            if seen[word] & bit != 0 {
                while self.colours[..node].contains(&self.colours[node]) {
                    self.colours[node] = mix(self.colours[node], ODD[2]);
                }
            }
            seen[word] |= bit;
        }
    }
}

/// The limit changes nothing, but spares bounds checks.
fn junctions(web: &Web) -> Range<usize> {
    usize::from(FIRST_JUNCTION)..web.degrees.len().min(MOST_NODES)
}

fn mix(value: u64, odd: u64) -> u64 {
    let product = (value ^ (value >> 32)).wrapping_mul(odd);
    product ^ (product >> 29)
}
