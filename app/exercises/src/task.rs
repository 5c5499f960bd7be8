//! A generated task: what is shown, and apart from it what must stay hidden in set work.

use nardy::{Dice, Event, Position, Side};
use serde::{Deserialize, Serialize};

use crate::{Key, Kind, Phrase, Unclear, Verdict, phrase::say};

/// An answer marked on the 6×6 grid is sent as this and the number of its [`Event`].
const GRID: &str = "grid:";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    pub prompt: Prompt,
    pub solution: Solution,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    pub text: Phrase,
    pub kind: Kind,
    /// For a choice: what each option sends, and its words.
    pub options: Vec<(String, Phrase)>,
    pub nardy: Option<NardyScene>,
    /// A Dots and Boxes position, and the letters on its lines. A letter is also the value of an option.
    pub dots: Option<(String, Vec<(usize, String)>)>,
    /// Whether the 6×6 grid helps.
    pub has_grid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct NardyScene {
    pub position: Position,
    pub black_on_roll: bool,
    pub dice: Option<Dice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// As [`Key::new`] reads it.
    pub answer: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub also_right: Vec<String>,
    pub slips: Vec<Slip>,
    pub hints: Vec<Phrase>,
    pub worked: Vec<Phrase>,
    pub marks: Marks,
}

/// A wrong answer that a known mistake leads to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub name: String,
    pub answer: String,
    pub why: Phrase,
    pub marks: Marks,
}

/// What is drawn over a task's board and grid. Points are in their side's own numbers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Marks {
    /// A number beside a stack.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(Side, u8, u8)>,
    /// How many checkers of a stack are struck out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub struck: Vec<(Side, u8, u8)>,
    /// From and to; all of one side.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arrows: Vec<(Side, u8, u8)>,
    /// Lit cells, and cells that the reader should look at again.
    pub cells: [Event; 2],
    /// The line that is best.
    pub line: Option<usize>,
    pub shows_chains: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Response<'a> {
    Right,
    Wrong(Option<&'a Slip>),
    Unclear(Unclear),
}

impl Task {
    pub(crate) fn new(text: Phrase, kind: Kind, answer: impl ToString) -> Self {
        let prompt = Prompt {
            text,
            kind,
            options: Vec::new(),
            nardy: None,
            dots: None,
            has_grid: false,
        };
        let (also_right, slips, hints, worked, marks) = Default::default();
        Self {
            prompt,
            solution: Solution {
                answer: answer.to_string(),
                also_right,
                slips,
                hints,
                worked,
                marks,
            },
        }
    }

    pub(crate) fn on_board(mut self, position: Position, dice: Option<Dice>) -> Self {
        self.prompt.nardy = Some(NardyScene {
            position,
            black_on_roll: false,
            dice,
        });
        self
    }

    /// Options whose words are the message `id` with `$option`.
    pub(crate) fn options(mut self, id: &str, values: &[impl ToString]) -> Self {
        self.prompt.options = values
            .iter()
            .map(|value| (value.to_string(), say!(id, option = value)))
            .collect();
        self
    }

    pub(crate) fn taught(mut self, hints: &[Phrase], worked: &[Phrase], marks: Marks) -> Self {
        self.solution = Solution {
            hints: hints.into(),
            worked: worked.into(),
            marks,
            ..self.solution
        };
        self
    }

    /// Adds a slip unless its answer is the right one or an earlier slip's. Its name is its message's id.
    pub(crate) fn slip(mut self, answer: impl ToString, why: Phrase, marks: Marks) -> Self {
        let (answer, key) = (answer.to_string(), |answer: &str| {
            Key::new(self.prompt.kind, answer).ok()
        });
        let known = self
            .solution
            .slips
            .iter()
            .map(|slip| &slip.answer)
            .chain([&self.solution.answer]);
        if key(&answer).is_some_and(|new| {
            known
                .filter_map(|other| key(other))
                .all(|other| !other.is_same(&new))
        }) {
            self.solution.slips.push(Slip {
                name: why.0.clone(),
                answer,
                why,
                marks,
            });
        }
        self
    }

    /// The verdict on a typed answer, and how it was read.
    pub fn respond(&self, typed: &str) -> (Response<'_>, String) {
        let marked: Option<Event> = typed
            .strip_prefix(GRID)
            .and_then(|cells| serde_json::from_str(cells).ok());
        if let Some(marked) =
            marked.filter(|_| self.prompt.has_grid && self.prompt.kind == Kind::Integer)
        {
            return self.respond_to_grid(Event::of(|dice| marked.contains(dice)));
        }
        let is_option = |(value, _): &(String, Phrase)| {
            Key::Choice(value.clone()).grade(typed).verdict == Verdict::Right
        };
        if self.prompt.kind == Kind::Choice && !self.prompt.options.iter().any(is_option) {
            return (Response::Unclear(Unclear::Empty), String::new());
        }
        let grade = |expected: &str| {
            Key::new(self.prompt.kind, expected)
                .ok()
                .map(|key| key.grade(typed))
        };
        let Some(graded) = grade(&self.solution.answer) else {
            return (Response::Wrong(None), String::new());
        };
        let is_given =
            |answer: &String| grade(answer).is_some_and(|graded| graded.verdict == Verdict::Right);
        let is_made = |slip: &&Slip| is_given(&slip.answer);
        let response = match graded.verdict {
            Verdict::Right => Response::Right,
            _ if self.solution.also_right.iter().any(is_given) => Response::Right,
            Verdict::Unclear(cause) => Response::Unclear(cause),
            Verdict::Wrong | Verdict::Reversed => {
                Response::Wrong(self.solution.slips.iter().find(is_made))
            }
        };
        (response, graded.read_as)
    }

    fn respond_to_grid(&self, marked: Event) -> (Response<'_>, String) {
        let truth = self.solution.marks.cells[0];
        let misplaced = Event::of(|dice| marked.contains(dice) != truth.contains(dice));
        let fits = |slip: &&Slip| {
            slip.answer == marked.count().to_string() && slip.marks.cells[1] == misplaced
        };
        let response = if marked == truth {
            Response::Right
        } else {
            Response::Wrong(self.solution.slips.iter().find(fits))
        };
        (response, marked.count().to_string())
    }

    /// The right answer as a reader would write it.
    pub fn shown_answer(&self) -> String {
        let answer = &self.solution.answer;
        self.prompt.words_for(if self.prompt.kind == Kind::Move {
            answer.splitn(3, ' ').last().unwrap_or(answer)
        } else {
            answer
        })
    }
}

impl Prompt {
    /// What to send for cells marked on the grid.
    pub fn grid_answer(marked: Event) -> String {
        format!(
            "{GRID}{}",
            serde_json::to_string(&marked).unwrap_or_default()
        )
    }

    /// An answer, as it was read, in the reader's words.
    pub fn words_for(&self, answer: &str) -> String {
        let option = self.options.iter().find(|(value, _)| value == answer);
        option.map_or_else(
            || say!("task-verbatim", option = answer).text(),
            |(_, words)| words.text(),
        )
    }
}
