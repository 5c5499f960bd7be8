//! What the form that sets a work posts, and what it holds at first.

use drafts::{Draft, Way};
use live::{ClassId, Millis, PupilId};
use serde::{Deserialize, Serialize};

use crate::{
    cabinet::dates::{field_time, usual_deadline},
    forms::{Command, PostedFields},
};

const USUAL_ATTEMPTS: u8 = 2;
const HOUR: Millis = 3_600_000;
/// A test that opens at once stays open for this long.
const USUAL_WINDOW: Millis = 24 * HOUR;

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum SettingCommand {
    Set,
}

impl Command for SettingCommand {}

/// Whom to tick.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SettingQuery {
    pub klass: String,
    pub uchenik: String,
}

/// Each way reads its own fields and leaves the others.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct SettingForm {
    /// Of the draft that the teacher was shown.
    pub edition: String,
    pub way: String,
    pub deadline: String,
    pub attempts: String,
    pub holds_keys: String,
    /// Empty for a test that opens at once.
    pub opens: String,
    pub closes: String,
    pub minutes: String,
    pub date: String,
    pub variants: String,
    pub weight: String,
    /// The boxes of classes and pupils.
    #[serde(flatten)]
    ticks: PostedFields,
}

/// The names are short, so that the largest class fits in a request pupil by pupil.
pub(super) fn class_box(class: ClassId) -> String {
    format!("c{class}")
}

pub(super) fn pupil_box(pupil: PupilId) -> String {
    format!("p{pupil}")
}

impl SettingForm {
    pub fn usual(draft: &Draft, way: Way, zone: i8, now: Millis) -> Self {
        let this_hour = now - now % HOUR;
        let moment = field_time(now, zone);
        let today = moment.split('T').next().unwrap_or_default();
        Self {
            way: way.name().into(),
            deadline: usual_deadline(now, zone),
            attempts: USUAL_ATTEMPTS.to_string(),
            closes: field_time(this_hour + USUAL_WINDOW, zone),
            minutes: draft.minutes.to_string(),
            date: today.into(),
            variants: draft.variants.to_string(),
            ..Self::default()
        }
    }

    pub fn way_among(&self, ways: &[Way]) -> Option<Way> {
        ways.iter().copied().find(|way| way.name() == self.way)
    }

    pub fn has_class(&self, class: ClassId) -> bool {
        self.ticks.contains_key(&class_box(class))
    }

    pub fn has_pupil(&self, pupil: PupilId) -> bool {
        self.ticks.contains_key(&pupil_box(pupil))
    }

    pub fn classes(&self) -> Vec<ClassId> {
        self.ticked("c").map(ClassId::new).collect()
    }

    pub fn pupils(&self) -> Vec<PupilId> {
        self.ticked("p").map(PupilId::new).collect()
    }

    fn ticked(&self, letter: &'static str) -> impl Iterator<Item = i64> {
        let names = self.ticks.keys();
        names.filter_map(move |name| name.strip_prefix(letter)?.parse().ok())
    }

    pub fn tick_class(&mut self, class: ClassId) {
        self.ticks.insert(class_box(class), String::new());
    }

    pub fn tick_pupil(&mut self, pupil: PupilId) {
        self.ticks.insert(pupil_box(pupil), String::new());
    }
}
