//! A game with what is marked on it, and its picture.

use dots::{Game, Position};

use super::Paper;
use crate::kit::{Drawing, circle, line, polygon, polyline};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Advised,
    Mistaken,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Scene {
    pub(crate) game: Game,
    pub(crate) shows_chains: bool,
    pub(crate) marks: Vec<(usize, Mark)>,
    /// Short texts on undrawn lines.
    pub(crate) labels: Vec<(usize, String)>,
}

impl Scene {
    pub(crate) fn of(game: Game) -> Self {
        Self {
            game,
            shows_chains: false,
            marks: Vec::new(),
            labels: Vec::new(),
        }
    }

    pub(crate) fn still(position: Position) -> Self {
        Self::of(Game::new(position))
    }

    pub(crate) fn draw(&self, paper: &Paper, pointed: Option<usize>) -> Drawing {
        let mut drawing = Drawing::default();
        for (coin, cell) in paper.cells.iter().enumerate() {
            drawing.shape(
                self.wash(
                    coin,
                    ["box", "box spent", "box blue", "box red", "box green"],
                ),
                cell.clone(),
            );
        }
        self.draw_marks(paper, &mut drawing);
        self.draw_lines(paper, pointed, &mut drawing);
        for (coin, &centre) in paper.centres.iter().enumerate() {
            if paper.has_coins() {
                let class = self.wash(
                    coin,
                    ["coin", "coin spent", "coin blue", "coin red", "coin green"],
                );
                drawing.place(class, circle((0, 0), 21), centre);
            }
            let size = if paper.has_coins() { 9 } else { 16 };
            let (class, sign) = match self.game.owners()[coin] {
                None => ("sign", String::new()),
                Some(0) => (
                    "sign blue",
                    line((-size, -size), (size, size)) + &line((size, -size), (-size, size)),
                ),
                Some(1) => ("sign red", circle((0, 0), size + 2)),
                Some(_) => (
                    "sign green",
                    polygon(&[(0, -size - 2), (size + 1, size - 3), (-size - 1, size - 3)]),
                ),
            };
            drawing.place(class, sign, centre);
        }
        drawing.shape(
            "dot",
            paper.dots.iter().map(|&dot| line(dot, dot)).collect(),
        );
        for (index, text) in self
            .labels
            .iter()
            .filter(|label| !self.game.position().is_drawn(label.0))
        {
            let is_advised = self.marks.contains(&(*index, Mark::Advised));
            drawing.place(
                if is_advised { "badge advised" } else { "badge" },
                circle((0, 0), 17),
                paper.handle(*index),
            );
            drawing.label("badge-text", text.clone(), paper.handle(*index));
        }
        drawing
    }

    /// A label takes the colour of its line's mark.
    fn is_labelled(&self, line: usize) -> bool {
        !self.game.position().is_drawn(line) && self.labels.iter().any(|label| label.0 == line)
    }

    /// `classes` are for an open box, one closed before the game, and each player's.
    fn wash(&self, coin: usize, classes: [&'static str; 5]) -> &'static str {
        let is_closed = self.game.position().degree(coin) == 0;
        classes[self.game.owners()[coin].map_or(usize::from(is_closed), |player| 2 + player)]
    }

    fn draw_marks(&self, paper: &Paper, drawing: &mut Drawing) {
        let mut bands = [String::new(), String::new(), String::new()];
        for chain in if self.shows_chains {
            self.game.position().chains()
        } else {
            Vec::new()
        } {
            let mut points = vec![paper.handle(chain.lines[0])];
            for (index, &coin) in chain.boxes.iter().enumerate() {
                points.extend([
                    paper.centres[coin],
                    paper.handle(chain.lines[(index + 1) % chain.lines.len()]),
                ]);
            }
            bands[if chain.is_loop() {
                2
            } else {
                usize::from(chain.is_long())
            }] += &polyline(&points);
            drawing.label(
                "band-text",
                chain.boxes.len().to_string(),
                paper.centres[chain.boxes[chain.boxes.len() / 2]],
            );
        }
        ["band short", "band long", "band loop"]
            .into_iter()
            .zip(bands)
            .for_each(|(class, band)| drawing.shape(class, band));
        // The whole last turn is marked: a bot may draw many lines in it.
        let last_player = self.game.moves().last().map(|&(_, player)| player);
        let last_turn = self
            .game
            .moves()
            .iter()
            .rev()
            .take_while(|&&(_, player)| Some(player) == last_player);
        drawing.shape(
            "last-move",
            last_turn
                .map(|&(index, _)| paper.strokes[index].outline())
                .collect(),
        );
        for (class, mark) in [
            ("mark mistaken", Mark::Mistaken),
            ("mark advised", Mark::Advised),
        ] {
            let marked = self
                .marks
                .iter()
                .filter(|marked| marked.1 == mark && !self.is_labelled(marked.0));
            drawing.shape(
                class,
                marked
                    .map(|marked| paper.strokes[marked.0].outline())
                    .collect(),
            );
        }
    }

    fn draw_lines(&self, paper: &Paper, pointed: Option<usize>, drawing: &mut Drawing) {
        let (position, fresh) = (
            self.game.position(),
            self.game.moves().last().map(|last| last.0),
        );
        for (index, stroke) in paper.strokes.iter().enumerate() {
            let pointer = self.game.turn().filter(|_| pointed == Some(index));
            let class = match (paper.has_coins(), position.is_drawn(index), pointer) {
                (true, true, _) => "string cut",
                (false, true, _) if fresh == Some(index) => "line drawn fresh",
                (false, true, _) => "line drawn",
                (_, false, Some(player)) => [
                    "line pointed blue",
                    "line pointed red",
                    "line pointed green",
                ][player],
                (true, false, None) => "string",
                (false, false, None) => "line",
            };
            let is_tied_down = class == "string" && position.ends(index).contains(&None);
            drawing.shape(
                class,
                stroke.outline()
                    + &if is_tied_down {
                        paper.ground_bar(index)
                    } else {
                        String::new()
                    },
            );
        }
    }
}
