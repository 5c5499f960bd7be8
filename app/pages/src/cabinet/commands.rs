//! What the forms of the cabinet post, one type for each address.
//!
//! What people type stays text until a handler checks it, so that each mistake gets a complaint
//! of its own. A browser sends all of a form's fields whichever button is pressed, so unknown
//! fields are ignored.

use std::collections::BTreeMap;

use live::{LessonCommand, PupilId, from_text};
use serde::{Deserialize, Serialize};

use crate::forms::{Command, Field};

/// The query of a link or a form that brings a code: a work's, or the server's first.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct CodeQuery {
    pub kod: String,
}

/// The query of the sheets of work on mistakes.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct SheetsQuery {
    /// Anything here asks for the keys.
    pub otvety: String,
}

/// Posted to an entrance, by teachers and by players.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct EntranceForm {
    pub action: EntranceAction,
    pub name: String,
    pub password: String,
    /// A recovery code, or the code that makes the first teacher.
    pub code: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EntranceAction {
    Register,
    Recover,
    #[default]
    #[serde(other)]
    SignIn,
}

/// Posted to the list of classes.
#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum CabinetCommand {
    #[serde(rename = "create")]
    CreateClass(ClassSettings),
    OpenRegistration,
    CloseRegistration,
    SignOut,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ClassSettings {
    pub name: String,
    pub zone: String,
}

/// Posted to a class.
#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum ClassCommand {
    StartLesson(NewWork),
    SetHomework(NewWork),
    /// Adds those whom the class lacks, and brings back those who were removed.
    AddNames(Names),
    /// Adds every name as a new pupil.
    AddNamesakes(Names),
    DealAliases(Aliases),
    RenamePupil(PupilRow),
    NewCard(PupilRow),
    RemovePupil(PupilRow),
    RestorePupil(PupilRow),
    SaveClass(ClassSettings),
    /// Can be undone for a week.
    Delete,
    Undelete,
    Erase,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct NewWork {
    /// The page whose tasks are set, unless the teacher has chosen some.
    pub source: String,
    pub attempts: String,
    pub deadline: String,
    /// The rows of the teacher's own tasks; [`OwnTaskRow`] names their fields.
    #[serde(flatten)]
    rows: BTreeMap<String, String>,
}

impl NewWork {
    pub fn value(&self, field: &Field) -> &str {
        self.rows.get(field.name()).map_or("", String::as_str)
    }
}

/// The fields of one row of the teacher's own tasks.
pub struct OwnTaskRow {
    pub skill: Field,
    pub level: Field,
    pub count: Field,
}

impl OwnTaskRow {
    pub fn all() -> impl Iterator<Item = Self> {
        const ROWS: usize = 4;
        (0..ROWS).map(|row| Self {
            skill: Field::named(format!("skill{row}")),
            level: Field::named(format!("level{row}")),
            count: Field::named(format!("count{row}")),
        })
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Names {
    /// One a line.
    pub names: String,
}

/// The query with which a class's page says what became of a list's names.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct SavedList {
    #[serde(deserialize_with = "from_text")]
    pub added: usize,
    #[serde(deserialize_with = "from_text")]
    pub restored: usize,
    #[serde(deserialize_with = "from_text")]
    pub present: usize,
}

impl SavedList {
    pub fn query(self) -> String {
        let Self {
            added,
            restored,
            present,
        } = self;
        format!("added={added}&restored={restored}&present={present}")
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Aliases {
    pub count: String,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PupilRow {
    #[serde(deserialize_with = "from_text")]
    pub pupil: PupilId,
    #[serde(default)]
    pub name: String,
}

/// The form that uploads a class list. It comes in parts, so serde does not read it.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Upload {
    Preview,
}

impl Upload {
    pub fn pasted_text() -> Field {
        Field::named("text")
    }

    pub fn file() -> Field {
        Field::named("file")
    }
}

/// Posted to a lesson or a homework.
#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum WorkCommand {
    /// The teacher sits at a desk, as a pupil who is in no list.
    Try,
    ReplayStart,
    ReplayBack,
    #[serde(rename = "replay_on")]
    ReplayForward,
    #[serde(rename = "replay_cross")]
    ReplayToDoubleCross,
    SaveWork(WorkSettings),
    #[serde(rename = "redo")]
    SetWorkOnMistakes(Deadline),
    Erase,
    /// Counts a pupil's wrong answer as right.
    Accept(PupilsTask),
    Reject(PupilsTask),
    /// Takes one desk's trials out of an experiment.
    StrikeOutTrials(DesksTrials),
    CountTrials(DesksTrials),
    #[serde(rename = "save_take")]
    SaveMarking(Marking),
    /// The pupil's results are no longer those of the one whose computer he shared.
    Unshare(Marking),
    Rename(WorkTitle),
    #[serde(untagged)]
    Test(TestCommand),
    #[serde(untagged)]
    Lesson(LessonCommand),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WorkTitle {
    pub title: String,
}

/// Posted to a timed test.
#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum TestCommand {
    AddMinutes {
        #[serde(deserialize_with = "from_text")]
        pupil: PupilId,
        /// The extra minutes that he had when the button was drawn, so a second press adds none.
        #[serde(deserialize_with = "from_text")]
        had: u16,
    },
    AddMinutesForAll,
    /// Lets a pupil write a test that he has missed.
    Admit {
        #[serde(deserialize_with = "from_text")]
        pupil: PupilId,
    },
    CloseTest,
    SaveWindow(WindowFields),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowFields {
    pub opens: String,
    pub closes: String,
    pub minutes: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct DesksTrials {
    #[serde(deserialize_with = "from_text")]
    pub stage: usize,
    #[serde(deserialize_with = "from_text")]
    pub pupil: PupilId,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WorkSettings {
    /// The least per cent for each mark.
    pub three: String,
    pub four: String,
    pub five: String,
    pub deadline: String,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Deadline {
    pub deadline: String,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct PupilsTask {
    #[serde(deserialize_with = "from_text")]
    pub pupil: PupilId,
    #[serde(deserialize_with = "from_text")]
    pub task: usize,
}

/// What a teacher sets by hand for one pupil.
#[derive(Clone, Serialize, Deserialize)]
pub struct Marking {
    #[serde(deserialize_with = "from_text")]
    pub pupil: PupilId,
    /// For work done on paper.
    #[serde(default)]
    pub points: String,
    #[serde(default)]
    pub mark: String,
    #[serde(default)]
    pub deadline: String,
}

/// Posted by a pupil to a work's code.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct JoinForm {
    pub action: JoinAction,
    pub card: String,
    /// The card of a second pupil at the same computer.
    pub second: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum JoinAction {
    Leave,
    #[default]
    #[serde(other)]
    Enter,
}

impl Command for EntranceAction {}
impl Command for CabinetCommand {}
impl Command for ClassCommand {}
impl Command for Upload {}
impl Command for WorkCommand {}
impl Command for TestCommand {}
impl Command for LessonCommand {}
impl Command for JoinAction {}
