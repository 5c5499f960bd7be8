//! What the journal's forms post.

use std::collections::BTreeMap;

use gradebook::{Division, Entry, TermGrade};
use live::PupilId;
use serde::{Deserialize, Serialize};

use super::JournalQuery;
use crate::forms::Command;

/// Opens a pupil's panel beside the grid.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PanelQuery {
    pub uchenik: String,
}

/// Posted to a cell.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum CellCommand {
    #[serde(rename = "2")]
    Two,
    #[serde(rename = "3")]
    Three,
    #[serde(rename = "4")]
    Four,
    #[serde(rename = "5")]
    Five,
    Absent,
    Clear,
}

impl CellCommand {
    pub(super) const ALL: [Self; 6] = [
        Self::Five,
        Self::Four,
        Self::Three,
        Self::Two,
        Self::Absent,
        Self::Clear,
    ];

    pub fn entry(self) -> Option<Entry> {
        match self {
            Self::Two => Some(Entry::Mark(2)),
            Self::Three => Some(Entry::Mark(3)),
            Self::Four => Some(Entry::Mark(4)),
            Self::Five => Some(Entry::Mark(5)),
            Self::Absent => Some(Entry::Absent),
            Self::Clear => None,
        }
    }
}

/// Posted to a column, or to make one.
#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum ColumnCommand {
    Save(ColumnSettings),
    Erase,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ColumnSettings {
    pub title: String,
    pub date: String,
    pub weight: String,
    /// Only a column with no tasks has this field.
    pub topic: String,
}

/// Posted to a class's calendar.
#[derive(Serialize, Deserialize)]
pub struct CalendarForm {
    pub division: Division,
    /// The first days of these quarters.
    pub second: String,
    pub third: String,
    pub fourth: String,
    #[serde(flatten)]
    pub query: JournalQuery,
}

/// Posted to a term's marks. A pupil whose fields are missing keeps his mark.
#[derive(Deserialize)]
pub struct TermMarksForm {
    #[serde(flatten)]
    pub query: JournalQuery,
    #[serde(flatten)]
    fields: BTreeMap<String, String>,
}

/// What was chosen for one pupil.
pub struct TermChoice<'a> {
    /// Empty for no mark.
    pub grade: &'a str,
    /// The mean that the page showed, in hundredths.
    pub mean: &'a str,
}

impl TermMarksForm {
    pub(super) const GRADES: [TermGrade; 5] = [
        TermGrade::Mark(5),
        TermGrade::Mark(4),
        TermGrade::Mark(3),
        TermGrade::Mark(2),
        TermGrade::Unrated,
    ];

    pub(super) fn grade_field(pupil: PupilId) -> String {
        format!("grade{pupil}")
    }

    pub(super) fn mean_field(pupil: PupilId) -> String {
        format!("mean{pupil}")
    }

    pub(super) fn grade_value(grade: TermGrade) -> String {
        match grade {
            TermGrade::Mark(mark) => mark.to_string(),
            TermGrade::Unrated => "unrated".into(),
        }
    }

    pub fn grade_named(value: &str) -> Option<TermGrade> {
        let mut grades = Self::GRADES.into_iter();
        grades.find(|&grade| Self::grade_value(grade) == value)
    }

    pub fn choice(&self, pupil: PupilId) -> Option<TermChoice<'_>> {
        Some(TermChoice {
            grade: self.fields.get(&Self::grade_field(pupil))?,
            mean: self.fields.get(&Self::mean_field(pupil))?,
        })
    }
}

/// The one button of a form that can do nothing else.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Only {
    Save,
}

impl Command for CellCommand {}
impl Command for ColumnCommand {}
impl Command for Only {}
