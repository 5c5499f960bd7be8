//! A key that names a web's structure, so that mirror images and all other look-alikes share a table entry.
//!
//! Each junction is coloured by its surroundings. Junctions that still look the same are then told apart by their
//! numbers, which may cost a match between look-alikes but never joins two different webs.

use super::web::{FIRST_JUNCTION, Web};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub(crate) place: u64,
    pub(crate) check: u64,
}

/// How far a colour looks. A third round finds almost no more look-alikes.
const ROUNDS: usize = 2;
const ODD: [u64; 4] = [
    0x9e37_79b9_7f4a_7c15,
    0xbf58_476d_1ce4_e5b9,
    0x94d0_49bb_1331_11eb,
    0xd6e8_feb8_6659_fd93,
];

fn mix(value: u64, odd: u64) -> u64 {
    let product = (value ^ value >> 32).wrapping_mul(odd);
    product ^ product >> 29
}

/// Working space, kept between keys.
pub(crate) struct Palette {
    colours: [u64; 256],
    sums: [u64; 256],
    /// An odd number for each length of chain.
    weights: [u64; 512],
}

impl Palette {
    /// Chains longer than `longest` count as that long.
    pub(crate) fn new(longest: u64) -> Self {
        let weight = |coins: usize| mix(mix((coins as u64).min(longest) + 1, ODD[0]), ODD[1]) | 1;
        Self {
            colours: [0; 256],
            sums: [0; 256],
            weights: std::array::from_fn(weight),
        }
    }

    pub(crate) fn key(&mut self, web: &Web) -> Key {
        let nodes = web.degrees.len().min(256);
        let junctions = usize::from(FIRST_JUNCTION)..nodes;
        self.colours[..2].copy_from_slice(&ODD[2..]);
        junctions
            .clone()
            .for_each(|node| self.colours[node] = ODD[0].wrapping_mul(web.degrees[node].into()));
        for _ in 0..ROUNDS {
            for link in &web.links {
                let ([one, other], weight) = (
                    link.ends.map(usize::from),
                    self.weights[usize::from(link.coins % 512)],
                );
                self.sums[one] =
                    self.sums[one].wrapping_add(self.colours[other].wrapping_mul(weight));
                self.sums[other] =
                    self.sums[other].wrapping_add(self.colours[one].wrapping_mul(weight));
            }
            for node in junctions.clone() {
                self.colours[node] = mix(
                    std::mem::take(&mut self.sums[node]) ^ self.colours[node],
                    ODD[1],
                );
            }
        }
        self.tell_apart(web);
        let mut key = Key { place: 0, check: 0 };
        for link in &web.links {
            let ends = self.colours[usize::from(link.ends[0])]
                .wrapping_add(self.colours[usize::from(link.ends[1])]);
            let whole = mix(ends ^ self.weights[usize::from(link.coins % 512)], ODD[0]);
            key.place = key.place.wrapping_add(whole);
            key.check = key.check.wrapping_add(mix(whole, ODD[3]));
        }
        key
    }

    fn tell_apart(&mut self, web: &Web) {
        let mut seen = [0u64; 4];
        for node in usize::from(FIRST_JUNCTION)..web.degrees.len().min(256) {
            let colour = self.colours[node];
            let (word, bit) = (
                (colour >> 62) as usize,
                u64::from(web.degrees[node] > 0) << (colour >> 56 & 63),
            );
            if seen[word] & bit != 0 {
                while self.colours[..node].contains(&self.colours[node]) {
                    self.colours[node] = mix(self.colours[node], ODD[2]);
                }
            }
            seen[word] |= bit;
        }
    }
}
