//! Making a task of what was typed, however unfinished.

use exercises::{Kind, Marks, Phrase, Slip, Solution, Task, Text};
use flate2::Crc;
use i18n::{message, t};

use super::{AnswerKind, Fault, Field, OwnTask, board};
use crate::typed_text::{self, Shown};

pub struct Preview {
    /// Fit to be set only if there are no faults.
    pub task: Task,
    /// In the order of the editor's fields.
    pub faults: Vec<Fault>,
    /// Other ways to write a numeric key that will count.
    pub equal_forms: Vec<String>,
    /// Tells this task's slips from another's with the same wrong answer.
    checksum: u32,
}

impl OwnTask {
    pub fn preview(&self) -> Preview {
        let mut preview = Preview {
            task: Task::by_author(
                String::new(),
                Kind::Written,
                Vec::new(),
                Solution::default(),
            ),
            faults: Vec::new(),
            equal_forms: Vec::new(),
            checksum: self.checksum(),
        };
        preview.read_text(&self.text);
        preview.read_board(&self.board);
        match self.kind {
            AnswerKind::Number => preview.read_number(self),
            AnswerKind::Choice => preview.read_options(&self.options),
            AnswerKind::Written => {}
        }
        // A hint follows a wrong answer, and a written one is never called wrong at the desk.
        if !self.is_written() {
            preview.read_hint(&self.hint);
        }
        preview.read_solution(&self.solution);
        preview
    }

    /// Slips' names are stored, so it must be the same in every release.
    fn checksum(&self) -> u32 {
        let mut crc = Crc::new();
        let options = self.options.iter().map(|option| &option.text);
        let fields = [&self.text, &self.board, &self.answer];
        for field in fields.into_iter().chain(options) {
            crc.update(field.trim().as_bytes());
            crc.update(b"\0");
        }
        crc.sum()
    }
}

impl Preview {
    /// Whether an answer can already be tried.
    pub fn has_key(&self) -> bool {
        !self.task.solution.answer.is_empty()
    }

    pub(super) fn add_fault(&mut self, field: Field, words: String) {
        self.faults.push(Fault { words, field });
    }

    /// Notes its fault, if it has one.
    pub(super) fn take(&mut self, field: Field, shown: Shown) -> String {
        if let Some(words) = shown.fault {
            self.add_fault(field, words);
        }
        shown.text
    }

    /// `why` is one line of plain text.
    pub(super) fn add_slip(&mut self, answer: String, why: &str) {
        self.task.solution.slips.push(Slip {
            name: format!("own-{:08x}-{answer}", self.checksum),
            answer,
            why: verbatim(why),
            marks: Marks::default(),
        });
    }

    fn read_text(&mut self, typed: &str) {
        let markup = self.take(Field::Text, typed_text::as_markup(typed));
        if markup.is_empty() && self.faults.is_empty() {
            self.add_fault(Field::Text, t!("own-no-text"));
        }
        self.task.prompt.text = Text::Author(markup);
    }

    fn read_board(&mut self, typed: &str) {
        if typed.trim().is_empty() {
            return;
        }
        match board::read(typed) {
            Some(picture) => self.task.prompt.pictures.push(picture),
            None => self.add_fault(Field::Board, t!("own-bad-board")),
        }
    }

    fn read_hint(&mut self, typed: &str) {
        let hint = self.take(Field::Hint, typed_text::as_line(typed));
        if !hint.is_empty() {
            self.task.solution.hints.push(verbatim(&hint));
        }
    }

    fn read_solution(&mut self, typed: &str) {
        let markup = self.take(Field::Solution, typed_text::as_markup(typed));
        if !markup.is_empty() {
            self.task.solution.worked.push(Text::Author(markup));
        }
    }
}

/// Plain text as a worded task holds it, which reads the same in a reply, a report and markup.
fn verbatim(line: &str) -> Text {
    let arguments = vec![("option".to_string(), line.to_string())];
    let id = message!("task-verbatim").id().to_string();
    Text::Message(Phrase::from((id, arguments)))
}
