use exercises::{Skill, Task};
use nardy::{Position, Race, RaceKind, RuleScore, Side};
use serde::{Deserialize, Serialize};

use crate::Job;

#[derive(Serialize, Deserialize)]
pub struct MeasureRace(pub Position);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct RaceReport {
    pub wastage: [f32; 2],
    /// `None` while there is contact, and once the game is over.
    pub race: Option<Race>,
}

impl Job for MeasureRace {
    const NAME: &str = "nardy-race";
    type Answer = RaceReport;

    fn run(self) -> Option<RaceReport> {
        Some(RaceReport {
            wastage: [Side::Us, Side::Them].map(|side| self.0.wastage(side)),
            race: self.0.race().ok(),
        })
    }
}

/// A kind of race and a seed.
#[derive(Serialize, Deserialize)]
pub struct RuleContest(pub RaceKind, pub u32);

impl RuleContest {
    pub const RACES: usize = 100;
}

impl Job for RuleContest {
    const NAME: &str = "nardy-rule-contest";
    type Answer = [RuleScore; 6];

    fn run(self) -> Option<Self::Answer> {
        Some(nardy::contest([self.0], self.1.into(), Self::RACES)[0])
    }
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct NewTask {
    pub skill: Skill,
    pub level: u8,
    pub seed: u32,
}

impl Job for NewTask {
    const NAME: &str = "tasks-new";
    type Answer = Task;

    fn needs_network(&self) -> bool {
        self.skill.needs_network()
    }

    fn run(self) -> Option<Task> {
        Some(self.skill.task(self.level, self.seed.into()))
    }
}
