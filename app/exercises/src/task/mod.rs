//! A task: what is shown, and apart from it what must stay hidden in set work.

mod build;
mod exact;
mod picture;
mod respond;
mod sameness;
mod stored;
mod text;
mod wording;

use i18n::t;
use serde::{Deserialize, Serialize};

use self::stored::{StoredOption, StoredPrompt};
pub(crate) use self::text::{plain, say};
pub use self::{
    picture::{Arrow, Cells, DotsScene, LineLabel, Marks, NardyScene, Picture, Struck, Tag},
    respond::Response,
    text::{Phrase, Text, sentences},
};
use crate::{Illustration, Kind};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub prompt: Prompt,
    pub solution: Solution,
}

/// What the reader is shown. It does not give the answer away.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredPrompt", into = "StoredPrompt")]
pub struct Prompt {
    pub text: Text,
    pub kind: Kind,
    /// Empty unless the task is a choice.
    pub options: Vec<AnswerOption>,
    /// At most one of each kind.
    pub pictures: Vec<Picture>,
}

/// One of the answers to choose from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StoredOption", into = "StoredOption")]
pub struct AnswerOption {
    /// What choosing it sends.
    pub value: String,
    /// Without one, the value itself is shown.
    pub label: Option<Phrase>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// As [`Key::new`](crate::Key::new) reads it.
    pub answer: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_right: Vec<String>,
    pub slips: Vec<Slip>,
    pub hints: Vec<Text>,
    /// The steps of the worked solution.
    pub worked: Vec<Text>,
    pub marks: Marks,
    /// The places that an exact answer is to be rounded to, if the text asks for that.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rounding: Option<u32>,
    /// The answer is a number of per cent, so the sign may follow it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_per_cent: bool,
    /// The whole data set, for a task that asks for one figure of it.
    #[serde(skip)]
    pub data: Vec<String>,
}

/// A wrong answer that a known mistake leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    /// What a teacher's report counts it under: its message's id, or an author's wrong answer.
    pub name: String,
    pub answer: String,
    pub why: Text,
    pub marks: Marks,
}

impl Task {
    /// The right answer as a reader would write it.
    pub fn shown_answer(&self) -> String {
        let answer = self.solution.answer.as_str();
        if self.prompt.kind == Kind::Move {
            // The key of a move begins with the position and the dice.
            let play = answer.splitn(3, ' ').last().unwrap_or(answer);
            self.prompt.words_for(play)
        } else if matches!(self.prompt.kind, Kind::Choice | Kind::Written) {
            self.prompt.words_for(answer)
        } else {
            let written = answer.replace('.', ",").replace('-', "−");
            self.prompt.words_for(&written)
        }
    }

    /// The right answer and how it is reached.
    pub fn solution_words(&self) -> String {
        let worked = sentences(&self.solution.worked);
        t!(
            "task-solution",
            answer = self.shown_answer(),
            worked = worked
        )
    }
}

impl Prompt {
    /// Whether an author wrote the task. Otherwise a skill made it.
    pub fn is_by_author(&self) -> bool {
        matches!(self.text, Text::Author(_))
    }

    pub fn nardy(&self) -> Option<NardyScene> {
        self.pictures.iter().find_map(|picture| match picture {
            Picture::Nardy(scene) => Some(*scene),
            _ => None,
        })
    }

    pub fn dots(&self) -> Option<&DotsScene> {
        self.pictures.iter().find_map(|picture| match picture {
            Picture::Dots(scene) => Some(scene),
            _ => None,
        })
    }

    pub fn illustration(&self) -> Option<&Illustration> {
        self.pictures.iter().find_map(|picture| match picture {
            Picture::Illustration(illustration) => Some(illustration),
            _ => None,
        })
    }

    pub fn has_grid(&self) -> bool {
        self.pictures.contains(&Picture::Grid)
    }

    /// An answer, as it was read, in the reader's words.
    pub fn words_for(&self, answer: &str) -> String {
        if self.is_by_author() && self.kind == Kind::Move {
            return answer
                .replace("bar", &t!("point-bar"))
                .replace("off", &t!("point-off"));
        }
        if self.is_by_author() {
            return answer.to_string();
        }
        match self.options.iter().find(|option| option.value == answer) {
            Some(option) => option.words(),
            None => say!("task-verbatim", option = answer).text(),
        }
    }
}

impl AnswerOption {
    pub fn words(&self) -> String {
        match &self.label {
            Some(label) => label.text(),
            None => self.value.clone(),
        }
    }
}
