//! A draft as text: bare JSON, and the file that names its format and version.

use exercises::Skill;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{BadDraft, Draft, DraftTask, LARGEST_DRAFT, OwnTask, link};

const FORMAT: &str = "tochki-rabota";
/// Raise it when an older program would misread a new file.
const VERSION: u64 = 1;
const LONGEST_QUOTED_SKILL: usize = 40;

#[derive(Serialize)]
pub(crate) struct File<'a> {
    format: &'static str,
    version: u64,
    work: &'a Draft,
}

impl<'a> File<'a> {
    pub(crate) fn of(work: &'a Draft) -> Self {
        Self {
            format: FORMAT,
            version: VERSION,
            work,
        }
    }
}

impl Draft {
    /// Checks every limit. A teacher's own task may still be unfinished.
    pub fn from_json(json: &str) -> Result<Self, BadDraft> {
        read_work(&parse(json)?)
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a draft holds only text and numbers")
    }

    pub fn to_file(&self) -> String {
        let json = serde_json::to_string_pretty(&File::of(self));
        json.expect("a draft holds only text and numbers") + "\n"
    }

    /// Reads a file, or a text with a link to any server in it.
    pub fn open(bytes: &[u8]) -> Result<Self, BadDraft> {
        if bytes.len() > LARGEST_DRAFT {
            return Err(BadDraft::TooLarge);
        }
        let Some(text) = i18n::decode(bytes) else {
            let is_ours = String::from_utf8_lossy(bytes).contains(FORMAT);
            return Err(if is_ours {
                BadDraft::Damaged
            } else {
                BadDraft::Foreign
            });
        };
        let text = text.trim();
        if text.is_empty() {
            Err(BadDraft::Empty)
        } else if text.contains(&format!("\"{FORMAT}\"")) {
            read_file(text)
        } else {
            link::read(text)
        }
    }
}

impl OwnTask {
    /// Checks every limit, but the task may be unfinished.
    pub fn from_json(json: &str) -> Result<Self, BadDraft> {
        let own = Self::deserialize(parse(json)?).map_err(|_| BadDraft::Damaged)?;
        own.check_limits()?;
        Ok(own)
    }
}

fn parse(json: &str) -> Result<Value, BadDraft> {
    if json.len() > LARGEST_DRAFT {
        return Err(BadDraft::TooLarge);
    }
    serde_json::from_str(json).map_err(|error| {
        if error.is_eof() {
            BadDraft::CutOff
        } else {
            BadDraft::DamagedLine(error.line())
        }
    })
}

pub(crate) fn read_file(text: &str) -> Result<Draft, BadDraft> {
    let file = parse(text)?;
    if file["format"] != FORMAT {
        return Err(BadDraft::Foreign);
    }
    match file["version"].as_u64() {
        Some(VERSION) => read_work(&file["work"]),
        Some(version) if version > VERSION => Err(BadDraft::NewerVersion),
        _ => Err(BadDraft::Damaged),
    }
}

fn read_work(work: &Value) -> Result<Draft, BadDraft> {
    let draft = Draft::deserialize(work).map_err(|_| find_damage(work))?;
    draft.check_limits()?;
    Ok(draft)
}

/// Serde does not say in which task it failed.
fn find_damage(work: &Value) -> BadDraft {
    let tasks = work["tasks"].as_array().into_iter().flatten();
    for (number, task) in (1..).zip(tasks) {
        if let Some(name) = task["bank"]["skill"].as_str()
            && name.parse::<Skill>().is_err()
        {
            let quoted = name.chars().take(LONGEST_QUOTED_SKILL).collect();
            return BadDraft::UnknownSkill(quoted).in_task(number);
        }
        if DraftTask::deserialize(task).is_err() {
            return BadDraft::DamagedTask.in_task(number);
        }
    }
    BadDraft::Damaged
}
