//! The kinds of generated task. A skill, a level and a seed make the same task in every release.

mod chains;
mod counting;
mod cube;
mod dice;
mod holding;
mod pips;
mod plays;
mod shots;

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

pub use self::{pips::count_task, plays::Mistake};
use crate::{Task, draw::Draw};

type Make = fn(&mut Draw, u8) -> Task;

/// Each skill's name, the topic that it belongs to, and its generator.
const SKILLS: [(&str, &str, Make); 23] = [
    ("take-or-decline", "chains", chains::take_or_decline),
    ("open-chain", "chains", chains::open_chain),
    ("count-chains", "chains", chains::count_chains),
    ("winning-move", "chains", chains::winning_move),
    ("probability", "dice", dice::probability),
    ("odds", "dice", dice::odds),
    ("legal-play", "dice", plays::legal_play),
    ("pips-direct", "pips", pips::direct),
    ("pips-compare", "pips", pips::compare),
    ("pips-shift", "pips", pips::shift),
    ("running-count", "pips", counting::running_count),
    ("lead-in-rolls", "race", counting::lead_in_rolls),
    ("who-leads", "race", counting::who_leads),
    ("double", "race", cube::double),
    ("take", "race", cube::take),
    ("wastage", "race", cube::wastage),
    ("hold-or-run", "race", holding::hold_or_run),
    ("shots-direct", "shots", shots::direct),
    ("shots-blocked", "shots", shots::blocked),
    ("shots-indirect", "shots", shots::indirect),
    ("shots-double", "shots", shots::double),
    ("shots-bar", "shots", shots::from_the_bar),
    ("safest-play", "shots", plays::safest_play),
];

/// Names and topics apart from the generators, so that a page can list skills without linking them.
const NAMES: [(&str, &str); SKILLS.len()] = {
    let (mut names, mut index) = ([("", ""); SKILLS.len()], 0);
    while index < names.len() {
        names[index] = (SKILLS[index].0, SKILLS[index].1);
        index += 1;
    }
    names
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Skill(usize);

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("the skills are: {}", NAMES.map(|skill| skill.0).join(", "))]
pub struct UnknownSkill;

impl Skill {
    pub const LEVELS: u8 = 3;

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..NAMES.len()).map(Self)
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0].0
    }

    pub fn topic(self) -> &'static str {
        NAMES[self.0].1
    }

    /// Whether its tasks are judged by the neural network.
    pub fn needs_network(self) -> bool {
        self.name() == "hold-or-run"
    }

    /// The level is from 1 to [`Skill::LEVELS`].
    pub fn task(self, level: u8, seed: u64) -> Task {
        let level = level.clamp(1, Self::LEVELS);
        SKILLS[self.0].2(&mut Draw::new(seed, self.name(), level), level)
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
