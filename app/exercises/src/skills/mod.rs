//! The kinds of generated task.
//!
//! A skill, a level and a seed make the same task in every release, so no generator may change
//! what it draws from [`Random`], or in which order.

mod chains;
mod counting;
mod cube;
mod dice;
mod holding;
mod line_choice;
mod mistake;
mod pips;
mod plays;
mod random;
mod rolls;
mod shots;
mod wastage;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use self::random::Random;
pub use self::{
    line_choice::fault_message, mistake::Mistake, pips::count_task, random::printed_throws,
};
use crate::Task;

/// Makes a task of a level.
type Generator = fn(&mut Random, u8) -> Task;

#[derive(Clone, Copy)]
struct Names {
    skill: &'static str,
    topic: &'static str,
}

struct Entry {
    names: Names,
    generator: Generator,
}

const fn entry(skill: &'static str, topic: &'static str, generator: Generator) -> Entry {
    Entry {
        names: Names { skill, topic },
        generator,
    }
}

const SKILLS: [Entry; 23] = [
    entry("take-or-decline", "chains", chains::take_or_decline),
    entry("open-chain", "chains", chains::open_chain),
    entry("count-chains", "chains", chains::count_chains),
    entry("winning-move", "chains", chains::winning_move),
    entry("probability", "dice", dice::probability),
    entry("odds", "dice", dice::odds),
    entry("legal-play", "dice", plays::legal_play),
    entry("pips-direct", "pips", pips::direct),
    entry("pips-compare", "pips", pips::compare),
    entry("pips-shift", "pips", pips::shift),
    entry("running-count", "pips", counting::running_count),
    entry("lead-in-rolls", "race", counting::lead_in_rolls),
    entry("who-leads", "race", counting::who_leads),
    entry("double", "race", cube::double),
    entry("take", "race", cube::take),
    entry("wastage", "race", wastage::keith_count),
    entry("hold-or-run", "race", holding::hold_or_run),
    entry("shots-direct", "shots", shots::direct),
    entry("shots-blocked", "shots", shots::blocked),
    entry("shots-indirect", "shots", shots::indirect),
    entry("shots-double", "shots", shots::double),
    entry("shots-bar", "shots", shots::from_the_bar),
    entry("safest-play", "shots", plays::safest_play),
];

/// Copied out of [`SKILLS`], so that a page can list the skills without linking their generators.
const NAMES: [Names; SKILLS.len()] = {
    let mut names = [SKILLS[0].names; SKILLS.len()];
    let mut index = 0;
    while index < names.len() {
        names[index] = SKILLS[index].names;
        index += 1;
    }
    names
};

/// A kind of generated task. It is stored by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Skill {
    index: usize,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the skills are: {}", NAMES.map(|names| names.skill).join(", "))]
pub struct UnknownSkill;

impl Skill {
    pub const LEVELS: u8 = 3;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NAMES.len()).map(|index| Self { index })
    }

    pub fn name(self) -> &'static str {
        NAMES[self.index].skill
    }

    pub fn topic(self) -> &'static str {
        NAMES[self.index].topic
    }

    /// Whether its tasks are judged by the neural network.
    pub fn needs_network(self) -> bool {
        self.name() == "hold-or-run"
    }

    /// How many different tasks a level has, if that is under 40.
    pub fn distinct_tasks(self, level: u8) -> Option<usize> {
        match self.name() {
            "probability" | "odds" => Some(dice::distinct_events(level.clamp(1, Self::LEVELS))),
            _ => None,
        }
    }

    /// Whether a task takes tens of milliseconds to find, where the others take about one.
    pub fn is_slow(self) -> bool {
        matches!(self.name(), "double" | "take") || self.needs_network()
    }

    /// The level is from 1 to [`Skill::LEVELS`].
    pub fn task(self, level: u8, seed: u64) -> Task {
        let level = level.clamp(1, Self::LEVELS);
        let mut random = Random::new(seed, self.name(), level);
        let generate = SKILLS[self.index].generator;
        generate(&mut random, level)
    }
}

impl FromStr for Skill {
    type Err = UnknownSkill;

    fn from_str(name: &str) -> Result<Self, UnknownSkill> {
        Self::all()
            .find(|skill| skill.name() == name)
            .ok_or(UnknownSkill)
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl From<Skill> for String {
    fn from(skill: Skill) -> Self {
        skill.name().into()
    }
}

impl TryFrom<String> for Skill {
    type Error = UnknownSkill;

    fn try_from(name: String) -> Result<Self, UnknownSkill> {
        name.parse()
    }
}
