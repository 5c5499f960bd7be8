//! A position under analysis.

use dots::{BadBoard, Board, Record};
use exercises::LineLabel;
use i18n::t;
use jobs::LineValue;

use crate::{
    dots::{Scene, words::signed},
    ui::{JobState, Reply},
};

pub(super) enum AnalysisEvent {
    /// The text of a board or of a game, or a whole link that ends with one.
    Open(String),
    /// Draws a line, or erases it.
    Toggle(usize),
    Undo,
}

pub(super) struct Analysis {
    pub(super) board: Board,
    /// Why the last text did not open.
    pub(super) refusal: Option<BadBoard>,
    /// The board before each change.
    earlier: Vec<Board>,
}

fn read_board(text: &str) -> Result<Board, BadBoard> {
    let text = text.rsplit('#').next().unwrap_or_default();
    match text.parse::<Record>() {
        Ok(record) => Ok(record.current()),
        Err(_) => text.parse(),
    }
}

impl Analysis {
    pub(super) fn new(board: Board) -> Self {
        Self {
            board,
            refusal: None,
            earlier: Vec::new(),
        }
    }

    pub(super) fn update(&mut self, event: AnalysisEvent) {
        match event {
            AnalysisEvent::Open(text) => match read_board(&text) {
                Ok(board) => self.show(board),
                Err(error) => self.refusal = Some(error),
            },
            AnalysisEvent::Toggle(line) => {
                if let Ok(position) = self.board.position.toggled(line) {
                    self.show(self.board.with(position));
                }
            }
            AnalysisEvent::Undo => {
                if let Some(board) = self.earlier.pop() {
                    self.board = board;
                    self.refusal = None;
                }
            }
        }
    }

    fn show(&mut self, board: Board) {
        self.refusal = None;
        if board != self.board {
            self.earlier.push(self.board.clone());
            self.board = board;
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// The value of the position, once every line's is known.
    fn best_value(&self, values: &[LineValue]) -> Option<i32> {
        if values.len() != self.board.position.undrawn().count() {
            return None;
        }
        values.iter().map(|known| known.value).max()
    }

    /// Each line with its value, and the best ones marked.
    pub(super) fn scene(&self, values: &[LineValue]) -> Scene {
        let best = self.best_value(values);
        let mut scene = Scene::still(self.board.position.clone());
        for &LineValue { line, value } in values {
            let text = signed(value);
            scene.labels.push(LineLabel { line, text });
            if Some(value) == best {
                scene.advised.push(line);
            }
        }
        scene
    }

    pub(super) fn reply(&self, job: &JobState<Vec<LineValue>>) -> Reply {
        if let Some(complaint) = job.complaint() {
            return complaint;
        }
        let open_boxes = self.board.position.open_boxes() as i32;
        if open_boxes == 0 {
            return Reply::plain(t!("analysis-over"));
        }
        let JobState::Done(values) = job else {
            return Reply::plain(t!("thinking"));
        };
        Reply::plain(match self.best_value(values) {
            Some(value) => t!(
                "analysis-exact",
                value = signed(value),
                ours = (open_boxes + value) / 2,
                theirs = (open_boxes - value) / 2
            ),
            None => t!("analysis-too-large", known = values.len()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(text: &str) -> Analysis {
        let mut analysis = Analysis::new("3x3".parse().unwrap());
        analysis.update(AnalysisEvent::Open(text.into()));
        analysis
    }

    fn value(line: usize, value: i32) -> LineValue {
        LineValue { line, value }
    }

    #[test]
    fn a_link_to_a_game_opens_its_last_position() {
        let analysis = opened("/igra/tochki#board=1x1&moves=0.3");
        assert_eq!(analysis.board, "1x1:1001".parse::<Board>().unwrap());
    }

    #[test]
    fn a_refused_text_leaves_the_board_as_it_was() {
        let analysis = opened("99x99");
        assert_eq!(analysis.refusal, Some(BadBoard::Size));
        assert_eq!(analysis.board.shape(), "3x3");
    }

    #[test]
    fn drawing_a_line_ends_the_refusal() {
        let mut analysis = opened("99x99");
        analysis.update(AnalysisEvent::Toggle(0));
        assert_eq!(analysis.refusal, None);
    }

    #[test]
    fn a_drawn_line_is_erased() {
        let mut analysis = opened("1x1:1000");
        analysis.update(AnalysisEvent::Toggle(0));
        assert!(!analysis.board.position.is_drawn(0));
    }

    #[test]
    fn a_line_is_advised_only_once_every_value_is_known() {
        let analysis = opened("1x1:1100");
        assert!(analysis.scene(&[value(2, 1)]).advised.is_empty());
        assert_eq!(analysis.scene(&[value(2, 1), value(3, -1)]).advised, [2]);
    }

    #[test]
    fn undo_brings_back_a_position_that_another_board_replaced() {
        let mut analysis = opened("1x1:1010");
        analysis.update(AnalysisEvent::Open("4x4".into()));
        analysis.update(AnalysisEvent::Undo);
        assert_eq!(analysis.board.to_string(), "1x1:1010");
    }
}
