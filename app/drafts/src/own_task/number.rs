//! A numeric answer and its foreseen mistakes, read as a pupil's answers are.

use exercises::{Fraction, Key, Kind, Unclear, Verdict};
use i18n::t;

use super::{Field, ForeseenMistake, OwnTask, Preview};
use crate::typed_text;

/// With more, arithmetic on a key could overflow.
const MOST_DIGITS: usize = 15;
/// Larger terms make no helpful example.
const LARGEST_TERM_SHOWN: i64 = 100_000;
/// The fewest that a rounded answer may have.
const ROUNDED_PLACES: u32 = 2;

struct Number {
    /// As [`Key::new`] reads it, and as near as may be to what was typed.
    written: String,
    value: Fraction,
    is_per_cent: bool,
}

impl Number {
    fn read(typed: &str) -> Result<Self, String> {
        let line = typed_text::as_line(typed).text;
        let before_sign = line.trim_end_matches('.').strip_suffix('%');
        let any_key = Key::Number(Kind::Decimal, Fraction::ZERO);
        let graded = any_key.grade(before_sign.unwrap_or(&line));
        let digits = graded.read_as.matches(|sign: char| sign.is_ascii_digit());
        match graded.verdict {
            Verdict::Unclear(Unclear::ZeroDenominator) => Err(t!("own-zero-denominator")),
            Verdict::Unclear(Unclear::TooManyDigits) => {
                Err(t!("own-many-digits", most = MOST_DIGITS))
            }
            _ if graded.read_as.is_empty() => Err(t!("own-not-a-number")),
            _ if digits.count() > MOST_DIGITS => Err(t!("own-many-digits", most = MOST_DIGITS)),
            _ => {
                let written = improper(&graded.read_as).unwrap_or(graded.read_as);
                let value = Fraction::read(&written).ok_or_else(|| t!("own-periodic"))?;
                Ok(Self {
                    written,
                    value,
                    is_per_cent: before_sign.is_some(),
                })
            }
        }
    }

    /// Ways to write it, not all of which need count.
    fn forms(&self) -> Vec<String> {
        let numerator = self.value.numerator();
        let denominator = self.value.denominator();
        if self.is_per_cent {
            return vec![self.written.clone()];
        }
        if self.value.is_whole() || numerator.abs().max(denominator) > LARGEST_TERM_SHOWN {
            return Vec::new();
        }
        let fraction = |factor: i64| {
            format!("{}/{}", numerator * factor, denominator * factor).replace('-', "−")
        };
        let mut forms = vec![fraction(1), fraction(2)];
        if self.value.places().is_some() {
            forms.insert(0, self.value.written());
        }
        if self.value.rounded(ROUNDED_PLACES) != self.value {
            forms.push(self.value.to_places(ROUNDED_PLACES).to_string());
        }
        forms.retain(|form| *form != self.written);
        forms
    }
}

/// `−2 1/3` as `−7/3`. `None` for any other kind of number.
fn improper(mixed: &str) -> Option<String> {
    let (whole, part) = mixed.split_once(' ')?;
    let size = Fraction::read(whole)?.abs() + Fraction::read(part)?;
    let sign = if whole.starts_with('−') { "−" } else { "" };
    Some(format!("{sign}{size}"))
}

impl Preview {
    pub(super) fn read_number(&mut self, own: &OwnTask) {
        self.task.prompt.kind = if own.is_exam_form {
            Kind::Exact
        } else {
            Kind::Decimal
        };
        let key = match read_key(own) {
            Ok(key) => key,
            Err(words) => return self.add_fault(Field::Answer, words),
        };
        self.task.solution.answer.clone_from(&key.written);
        self.task.solution.is_per_cent = key.is_per_cent;
        let mut forms = key.forms();
        forms.retain(|form| self.task.respond(form).verdict == Verdict::Right);
        self.equal_forms = forms;

        for (row, mistake) in own.mistakes.iter().enumerate() {
            if let Err(words) = self.read_mistake(mistake) {
                self.add_fault(Field::Mistake(row), words);
            }
        }
    }

    /// An empty row is passed over.
    fn read_mistake(&mut self, mistake: &ForeseenMistake) -> Result<(), String> {
        let why = typed_text::as_line(&mistake.why);
        if mistake.answer.trim().is_empty() {
            if why.text.is_empty() {
                return Ok(());
            }
            return Err(t!("own-no-wrong-answer"));
        }
        let wrong = Number::read(&mistake.answer)?;
        if wrong.is_per_cent && !self.task.solution.is_per_cent {
            return Err(t!("own-mistake-in-per-cent"));
        }
        let response = self.task.respond(&wrong.written);
        let is_key = Fraction::read(&self.task.solution.answer) == Some(wrong.value);
        if is_key || response.verdict == Verdict::Right {
            return Err(t!("own-mistake-is-right"));
        }
        if matches!(response.verdict, Verdict::Unclear(_)) {
            return Err(t!("own-mistake-is-near"));
        }
        if response.slip.is_some() {
            return Err(t!("own-same-mistake"));
        }
        if let Some(words) = why.fault {
            return Err(words);
        }
        if why.text.is_empty() {
            return Err(t!("own-no-why"));
        }
        self.add_slip(wrong.written, &why.text);
        Ok(())
    }
}

fn read_key(own: &OwnTask) -> Result<Number, String> {
    if own.answer.trim().is_empty() {
        return Err(t!("own-no-answer"));
    }
    let key = Number::read(&own.answer)?;
    if own.is_exam_form && key.written.contains('/') {
        return Err(t!("own-exam-needs-decimal"));
    }
    Ok(key)
}
