//! Checking an answer to a task, and finding the slip behind a wrong one.

use nardy::{Dice, Event};

use super::{Prompt, Slip, Task};
use crate::{Graded, Key, Kind, Unclear, Verdict, answer::without_any_unit};

/// An answer marked on the 6×6 grid is sent as this and the number of its [`Event`].
const GRID_PREFIX: &str = "grid:";

/// What a task makes of an answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Response<'a> {
    pub verdict: Verdict,
    /// The known mistake that leads to this answer. With one, the verdict is [`Verdict::Wrong`].
    pub slip: Option<&'a Slip>,
    /// The answer as it was understood; empty if it was not.
    pub read_as: String,
}

impl Response<'_> {
    fn without_slip(verdict: Verdict, read_as: String) -> Self {
        Self {
            verdict,
            slip: None,
            read_as,
        }
    }
}

impl Task {
    pub fn respond(&self, typed: &str) -> Response<'_> {
        let response = self.respond_to_all_of(typed);
        // The course's plots count all manner of things, and no list could name them.
        let may_have_unit = response.verdict == Verdict::Unclear(Unclear::NotANumber)
            && matches!(self.prompt.kind, Kind::Integer | Kind::Exact);
        if may_have_unit && let Some(number) = without_any_unit(typed) {
            return self.respond_to_all_of(&number);
        }
        response
    }

    fn respond_to_all_of(&self, typed: &str) -> Response<'_> {
        if let Some(marked) = self.prompt.marked_cells(typed) {
            return self.respond_to_cells(marked);
        }
        if self.prompt.refuses_as_option(typed) {
            return Response::without_slip(Verdict::Unclear(Unclear::Empty), String::new());
        }
        let typed = self.without_per_cent_sign(typed);
        let kind = self.prompt.kind;
        let Ok(key) = Key::new(kind, &self.solution.answer) else {
            return Response::without_slip(Verdict::Wrong, String::new());
        };
        let Graded {
            mut verdict,
            read_as,
        } = key.grade(typed);
        if verdict == Verdict::Unclear(Unclear::NeedsRounding) && self.solution.rounding.is_none() {
            verdict = Verdict::Wrong;
        }
        let was_typed = |answer: &str| Key::new(kind, answer).is_ok_and(|key| key.accepts(typed));

        if self
            .solution
            .also_right
            .iter()
            .any(|answer| was_typed(answer))
        {
            return Response::without_slip(Verdict::Right, read_as);
        }
        if matches!(verdict, Verdict::Right | Verdict::Unclear(_)) {
            return Response::without_slip(verdict, read_as);
        }
        match self.slip_behind(typed) {
            Some(slip) => Response {
                verdict: Verdict::Wrong,
                slip: Some(slip),
                read_as,
            },
            None => Response::without_slip(verdict, read_as),
        }
    }

    fn without_per_cent_sign<'a>(&self, typed: &'a str) -> &'a str {
        if !self.solution.is_per_cent {
            return typed;
        }
        let last_digit = typed.rfind(|sign: char| sign.is_ascii_digit());
        let (number, rest) = typed.split_at(last_digit.map_or(0, |place| place + 1));
        let rest = rest.trim_start();
        if rest.starts_with('%') || rest.starts_with("процент") {
            number
        } else {
            typed
        }
    }

    fn slip_behind(&self, typed: &str) -> Option<&Slip> {
        let graded_as = |kind: Kind, wanted: Verdict| {
            self.solution.slips.iter().find(|slip| {
                Key::new(kind, &slip.answer).is_ok_and(|key| key.grade(typed).verdict == wanted)
            })
        };
        let kind = self.prompt.kind;
        let same = graded_as(kind, Verdict::Right);
        if kind != Kind::Exact {
            return same;
        }
        // A mistake is still worth naming when its result is also written the wrong way.
        same.or_else(|| graded_as(kind, Verdict::Unclear(Unclear::NeedsDecimal)))
            .or_else(|| match self.solution.rounding {
                Some(_) => graded_as(kind, Verdict::Unclear(Unclear::NeedsRounding)),
                None => graded_as(Kind::Decimal, Verdict::Right),
            })
    }

    /// The right number of cells is not enough: they must be the right cells.
    fn respond_to_cells(&self, marked: Event) -> Response<'_> {
        let right = self.solution.marks.cells.lit;
        let read_as = marked.count().to_string();
        if marked == right {
            return Response::without_slip(Verdict::Right, read_as);
        }
        if marked.count() == right.count() {
            // The number is right, so the reply must name the cells as what is wrong.
            return Response::without_slip(Verdict::Wrong, listed_cells(marked));
        }
        let misplaced = Event::of(|dice| marked.contains(dice) != right.contains(dice));
        let slip = self
            .solution
            .slips
            .iter()
            .find(|slip| slip.answer == read_as && slip.marks.cells.flagged == misplaced);
        Response {
            verdict: Verdict::Wrong,
            slip,
            read_as,
        }
    }
}

fn listed_cells(cells: Event) -> String {
    let rolls: Vec<String> = Dice::all()
        .filter(|&dice| cells.contains(dice))
        .map(|dice| dice.to_string())
        .collect();
    rolls.join(", ")
}

impl Prompt {
    /// What to send for cells marked on the grid.
    pub fn grid_answer(marked: Event) -> String {
        let cells = serde_json::to_string(&marked).unwrap_or_default();
        format!("{GRID_PREFIX}{cells}")
    }

    /// What the answer field holds for an answer: marked cells stand there as their count.
    pub fn field_text(&self, answer: &str) -> String {
        match self.marked_cells(answer) {
            Some(marked) => marked.count().to_string(),
            None => answer.to_string(),
        }
    }

    /// Reads what [`Prompt::grid_answer`] wrote, if this task asks for a count of cells.
    fn marked_cells(&self, typed: &str) -> Option<Event> {
        if !self.has_grid() || self.kind != Kind::Integer {
            return None;
        }
        let sent: Event = serde_json::from_str(typed.strip_prefix(GRID_PREFIX)?).ok()?;
        // The number that was sent may have bits beyond the 36 cells.
        Some(Event::of(|dice| sent.contains(dice)))
    }

    /// A generated choice takes only its options. To an author's, anything else is simply wrong.
    fn refuses_as_option(&self, typed: &str) -> bool {
        if self.kind != Kind::Choice || self.is_by_author() {
            return false;
        }
        !self
            .options
            .iter()
            .any(|option| Key::Choice(option.value.clone()).accepts(typed))
    }
}
