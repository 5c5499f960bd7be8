//! What the forms of a pupil's own page post.

use live::{PupilId, WorkId, from_text};
use serde::{Deserialize, Serialize};

use crate::forms::Command;

/// Posted to `DiaryPath`.
#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum DiaryCommand {
    Enter(CardForm),
    Open(Opening),
    Leave(Leaving),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CardForm {
    /// The class's.
    pub code: String,
    pub card: String,
    pub device: String,
}

impl CardForm {
    pub(super) const OWN_DEVICE: &str = "own";

    /// Anything else is a shared one.
    pub fn is_own_device(&self) -> bool {
        self.device == Self::OWN_DEVICE
    }
}

#[derive(Serialize, Deserialize)]
pub struct Opening {
    /// So that a stale tab cannot open a work for the next child.
    #[serde(deserialize_with = "from_text")]
    pub pupil: PupilId,
    #[serde(deserialize_with = "from_text")]
    pub work: WorkId,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Leaving {
    /// Of the work for which the next child will type a card, if any.
    pub code: String,
}

/// Posted to `DiaryTaskPath`.
#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum PracticeCommand {
    Start(Subject),
    Answer(Answer),
    GiveUp(OpenTask),
    Next(OpenTask),
}

/// The name of a skill, or else of a topic.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Subject {
    pub skill: String,
    pub topic: String,
}

#[derive(Serialize, Deserialize)]
pub struct OpenTask {
    #[serde(deserialize_with = "from_text")]
    pub key: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Answer {
    #[serde(deserialize_with = "from_text")]
    pub key: u32,
    /// How many answers the page knew of.
    #[serde(deserialize_with = "from_text")]
    pub earlier: usize,
    #[serde(default)]
    pub typed: String,
}

/// Posted by the teacher to `DiaryCardsPath`.
#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum CodeCommand {
    Replace,
}

impl Command for DiaryCommand {}
impl Command for PracticeCommand {}
impl Command for CodeCommand {}
