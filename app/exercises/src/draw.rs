//! A task's source of chance.

use nardy::{Dice, Position, Side, casual_game};
use rand_chacha::{
    ChaCha8Rng,
    rand_core::{Rng, SeedableRng},
};

/// ChaCha by name, so that a printed variant stays the same for good.
pub(crate) struct Draw(ChaCha8Rng);

impl Draw {
    pub(crate) fn new(seed: u64, name: &str, level: u8) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(name.bytes().fold(level.into(), |stream: u64, letter| {
            stream.wrapping_mul(131).wrapping_add(letter.into())
        }));
        Self(generator)
    }

    /// From `least` to `most` inclusive.
    pub(crate) fn number(&mut self, least: i32, most: i32) -> i32 {
        least + (self.0.next_u32() % (most - least + 1) as u32) as i32
    }

    pub(crate) fn coin(&mut self) -> bool {
        self.number(0, 1) == 1
    }

    pub(crate) fn dice(&mut self) -> Dice {
        Dice::nth(self.number(0, 35) as usize)
    }

    pub(crate) fn shuffled<T>(&mut self, mut items: Vec<T>) -> Vec<T> {
        (1..items.len()).for_each(|last| items.swap(last, self.number(0, last as i32) as usize));
        items
    }

    /// The first thing that `make` makes of a position from some casual game.
    pub(crate) fn in_a_game<T>(
        &mut self,
        mut make: impl FnMut(Position, &mut Self) -> Option<T>,
    ) -> T {
        loop {
            let game = casual_game(|| self.dice());
            // The opening is the same in every game.
            let later = self.shuffled(game.into_iter().skip(4).filter(is_ordinary).collect());
            if let Some(made) = later.into_iter().find_map(|position| make(position, self)) {
                return made;
            }
        }
    }
}

/// Neither board has crashed onto its lowest points, and bearing off has not begun under fire.
fn is_ordinary(position: &Position) -> bool {
    let is_sound = |side| position.at(side, 1) <= 3 && position.at(side, 2) <= 3;
    [Side::Us, Side::Them]
        .into_iter()
        .all(|side| is_sound(side) && (position.on_board(side) == 15 || !position.has_contact()))
}

/// Throws to print for a class with no dice. The same number always gives the same ones.
pub fn printed_throws(number: u64, count: usize) -> Vec<Dice> {
    let mut draw = Draw::new(number, "throws", 0);
    (0..count).map(|_| draw.dice()).collect()
}
