//! The Dots and Boxes task that offers a few lettered lines.

use dots::{Board, Budget, Fault, Solver};
use i18n::{Message, message};

use crate::{DotsScene, Kind, LineLabel, Marks, Phrase, Picture, Task, task::say};

const LETTERS: [&str; 4] = ["А", "Б", "В", "Г"];

#[derive(Clone, Copy)]
struct Candidate {
    line: usize,
    letter: &'static str,
    /// By how many of the open boxes the side that draws it comes out ahead.
    value: i32,
}

/// Two to four lines, of which one is better than all the others.
pub(super) struct LineChoice<'a> {
    board: &'a Board,
    /// In the order of their letters.
    lettered: Vec<Candidate>,
    /// The best first.
    ranked: Vec<Candidate>,
    solver: Solver<'static>,
}

impl<'a> LineChoice<'a> {
    pub(super) fn among(board: &'a Board, mut lines: Vec<usize>) -> Option<Self> {
        if !(2..=LETTERS.len()).contains(&lines.len()) {
            return None;
        }
        lines.sort_unstable();
        let mut solver = unlimited_solver();
        let mut lettered = Vec::new();
        for (line, letter) in lines.into_iter().zip(LETTERS) {
            let value = solver.line_value(&board.position, line).ok()?;
            lettered.push(Candidate {
                line,
                letter,
                value,
            });
        }
        let mut ranked = lettered.clone();
        ranked.sort_by_key(|candidate| -candidate.value);
        if ranked[0].value == ranked[1].value {
            return None;
        }
        Some(Self {
            board,
            lettered,
            ranked,
            solver,
        })
    }

    pub(super) fn best_line(&self) -> usize {
        self.ranked[0].line
    }

    /// `None` if the board has a better line than any of these.
    pub(super) fn into_task(mut self, text: Phrase, hint: Phrase) -> Option<Task> {
        let position = &self.board.position;
        let best = self.ranked[0];
        if self.solver.value(position) != Ok(best.value) {
            return None;
        }

        let mut task = Task::new(text, Kind::Choice, best.letter);
        let mut labels = Vec::new();
        for candidate in &self.lettered {
            task.add_option(candidate.letter, message!("option-line"));
            labels.push(LineLabel {
                line: candidate.line,
                text: candidate.letter.to_string(),
            });
        }
        add_dots_board(&mut task, self.board, labels);
        task.add_hint(hint);
        task.add_hint(say!("hint-price-of-control"));

        let open = position.open_boxes() as i32;
        for candidate in &self.ranked {
            task.add_step(say!(
                "worked-line",
                letter = candidate.letter,
                ours = (open + candidate.value) / 2,
                theirs = (open - candidate.value) / 2
            ));
        }
        task.solution.marks = Marks {
            line: Some(best.line),
            ..chains_shown()
        };
        for worse in &self.ranked[1..] {
            let why = fault_message(Fault::of(position, worse.line, best.line));
            task.add_marked_slip(worse.letter, say!(why), &chains_shown());
        }
        Some(task)
    }
}

pub(super) fn unlimited_solver() -> Solver<'static> {
    Solver::new(Budget::of_nodes(u64::MAX))
}

pub(super) fn add_dots_board(task: &mut Task, board: &Board, labels: Vec<LineLabel>) {
    task.add_picture(Picture::Dots(DotsScene {
        board: board.to_string(),
        labels,
    }));
}

pub(super) fn chains_shown() -> Marks {
    Marks {
        shows_chains: true,
        ..Marks::default()
    }
}

pub fn fault_message(fault: Fault) -> Message {
    match fault {
        Fault::ThirdSide => message!("fault-third-side"),
        Fault::MissedBoxes => message!("fault-missed-boxes"),
        Fault::TookLastTwo => message!("fault-took-two"),
        Fault::TookLastFour => message!("fault-took-four"),
        Fault::WrongOrder => message!("fault-wrong-order"),
        Fault::NeedlessDecline => message!("fault-needless-decline"),
        Fault::HalfHearted => message!("fault-half-hearted"),
        Fault::WrongChain => message!("fault-wrong-chain"),
        Fault::LostControl => message!("fault-lost-control"),
        Fault::WrongSafeLine => message!("fault-wrong-safe"),
        Fault::MissedSacrifice => message!("fault-missed-sacrifice"),
    }
}
