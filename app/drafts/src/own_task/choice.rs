//! An answer to choose among the teacher's options, which keep her order.

use exercises::{AnswerOption, Key, Kind, Unclear, Verdict};
use i18n::t;

use super::{Field, OwnOption, Preview};
use crate::typed_text;

const FEWEST_OPTIONS: usize = 2;

impl Preview {
    /// An empty row is passed over.
    pub(super) fn read_options(&mut self, options: &[OwnOption]) {
        self.task.prompt.kind = Kind::Choice;
        let mut right_count = 0;
        for (row, option) in options.iter().enumerate() {
            if !option.text.trim().is_empty() {
                self.read_option(Field::Option(row), option);
                right_count += usize::from(option.is_right);
            }
        }
        if self.task.prompt.options.len() < FEWEST_OPTIONS {
            self.add_fault(Field::Options, t!("own-few-options"));
        } else if right_count != 1 {
            self.add_fault(Field::Options, t!("own-no-right-option"));
        }
    }

    fn read_option(&mut self, field: Field, option: &OwnOption) {
        let value = self.take(field, typed_text::as_line(&option.text));
        if let Some(words) = self.objection_to(&value) {
            self.add_fault(field, words);
        }
        if option.is_right {
            self.task.solution.answer.clone_from(&value);
        } else if !option.why.trim().is_empty() {
            let why = self.take(field, typed_text::as_line(&option.why));
            self.add_slip(value.clone(), &why);
        }
        let options = &mut self.task.prompt.options;
        options.push(AnswerOption { value, label: None });
    }

    /// Choosing an option sends its text, which is graded without regard to case.
    fn objection_to(&self, value: &str) -> Option<String> {
        let verdict = |option: &str| Key::Choice(option.into()).grade(value).verdict;
        let mut earlier = self.task.prompt.options.iter();
        match verdict(value) {
            Verdict::Unclear(Unclear::TooLong) => Some(t!("own-long-option")),
            Verdict::Unclear(_) => Some(t!("own-unclear-option")),
            _ if earlier.any(|option| verdict(&option.value) == Verdict::Right) => {
                Some(t!("own-same-option"))
            }
            _ => None,
        }
    }
}
