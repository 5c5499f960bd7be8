//! Which of the 36 rolls hit a blot.

use i18n::{Decimal, t};
use nardy::{Dice, Position, Shot};

use super::{Trail, write_play};
use crate::{
    chance::{Cell, Light},
    ui::ReadoutParts,
};

#[derive(Clone, PartialEq)]
pub(super) struct ShotsByRoll {
    position: Position,
    /// In the order of [`Dice::all`].
    shots: Vec<Option<Shot>>,
}

impl ShotsByRoll {
    pub(super) fn of(position: &Position) -> Self {
        let mut shots: Vec<Option<Shot>> = vec![None; 36];
        for dice in Dice::distinct() {
            shots[dice.index()] = position.shot(dice);
        }
        // The order of the faces changes nothing, so each roll is worked out only once.
        for dice in Dice::all() {
            shots[dice.index()] = shots[dice.larger_first().index()].clone();
        }
        Self {
            position: *position,
            shots,
        }
    }

    fn with_roll(&self, dice: Dice) -> Option<&Shot> {
        self.shots[dice.index()].as_ref()
    }

    pub(super) fn hits(&self) -> usize {
        self.shots.iter().flatten().count()
    }

    pub(super) fn direct_hits(&self) -> usize {
        self.shots
            .iter()
            .flatten()
            .filter(|shot| shot.is_direct())
            .count()
    }

    pub(super) fn readout(&self, name: String) -> ReadoutParts {
        let hits = self.hits() as i32;
        ReadoutParts {
            name,
            figure: hits.to_string(),
            note: t!("of-36", percent = Decimal::ratio(100 * hits, 36, 0)),
        }
    }

    /// The way of the checker that hits with this roll.
    pub(super) fn trail(&self, dice: Dice) -> Option<Trail> {
        let shot = self.with_roll(dice)?;
        Some(Trail::of(self.position, &shot.path))
    }

    /// How a roll hits; `None` if it misses.
    pub(super) fn describe_hit(&self, dice: Dice) -> Option<String> {
        let shot = self.with_roll(dice)?;
        Some(t!(
            "shots-hit",
            dice = dice.to_string(),
            play = write_play(&shot.path)
        ))
    }

    pub(super) fn grid_cells(&self) -> Vec<Cell> {
        Dice::all().map(|dice| self.grid_cell(dice)).collect()
    }

    fn grid_cell(&self, dice: Dice) -> Cell {
        let text = dice.to_string();
        match self.with_roll(dice) {
            Some(shot) if shot.is_direct() => Cell {
                light: Light::Full,
                text,
                meaning: t!("shot-direct"),
            },
            Some(_) => Cell {
                light: Light::Marker,
                text,
                meaning: t!("shot-combination"),
            },
            None => Cell {
                light: Light::Off,
                text,
                meaning: t!("shot-miss"),
            },
        }
    }
}
