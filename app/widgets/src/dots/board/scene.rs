//! A game with what is marked on it, and its picture.

use dots::{Chain, Game, Player, Position};
use exercises::LineLabel;

use super::Geometry;
use crate::ui::{Drawing, Point, circle, line, polygon, polyline};

#[derive(Clone, PartialEq)]
pub(crate) struct Scene {
    pub(crate) game: Game,
    pub(crate) shows_chains: bool,
    /// Lines marked as good.
    pub(crate) advised: Vec<usize>,
    /// A line marked as bad.
    pub(crate) mistaken: Option<usize>,
    /// Short texts, each shown while its line is undrawn.
    pub(crate) labels: Vec<LineLabel>,
}

/// The classes of a box or a coin.
struct Fills {
    open: &'static str,
    closed_before_the_game: &'static str,
    by_owner: [&'static str; 3],
}

const BOX_FILLS: Fills = Fills {
    open: "box",
    closed_before_the_game: "box spent",
    by_owner: ["box blue", "box red", "box green"],
};

const COIN_FILLS: Fills = Fills {
    open: "coin",
    closed_before_the_game: "coin spent",
    by_owner: ["coin blue", "coin red", "coin green"],
};

/// The class of the line under the pointer, for each player.
const POINTED_LINES: [&str; 3] = [
    "line pointed blue",
    "line pointed red",
    "line pointed green",
];

impl Scene {
    pub(crate) fn of(game: Game) -> Self {
        Self {
            game,
            shows_chains: false,
            advised: Vec::new(),
            mistaken: None,
            labels: Vec::new(),
        }
    }

    /// A position with no moves behind it.
    pub(crate) fn still(position: Position) -> Self {
        Self::of(Game::new(position))
    }

    /// `pointed` is the line that the reader is about to choose.
    pub(crate) fn draw(&self, geometry: &Geometry, pointed: Option<usize>) -> Drawing {
        let mut drawing = Drawing::default();
        for (index, outline) in geometry.boxes.iter().enumerate() {
            drawing.shape(self.fill(index, &BOX_FILLS), outline.clone());
        }
        self.draw_chains(geometry, &mut drawing);
        self.draw_last_turn(geometry, &mut drawing);
        let mistaken = self.mark_outline(geometry, self.mistaken.as_slice());
        drawing.shape("mark mistaken", mistaken);
        drawing.shape("mark advised", self.mark_outline(geometry, &self.advised));
        self.draw_lines(geometry, pointed, &mut drawing);
        self.draw_coins_and_signs(geometry, &mut drawing);
        let dots: String = geometry.dots.iter().map(|&dot| line(dot, dot)).collect();
        drawing.shape("dot", dots);
        self.draw_labels(geometry, &mut drawing);
        drawing
    }

    fn fill(&self, coin: usize, fills: &Fills) -> &'static str {
        match self.game.owners()[coin] {
            Some(player) => fills.by_owner[player],
            None if self.game.position().degree(coin) == 0 => fills.closed_before_the_game,
            None => fills.open,
        }
    }

    /// The three shapes are there even when empty, so that those after them keep their elements.
    fn draw_chains(&self, geometry: &Geometry, drawing: &mut Drawing) {
        let mut short = String::new();
        let mut long = String::new();
        let mut loops = String::new();
        if self.shows_chains {
            for chain in self.game.position().chains() {
                let band = band_through(&chain, geometry);
                if chain.is_loop() {
                    loops += &band;
                } else if chain.is_long() {
                    long += &band;
                } else {
                    short += &band;
                }
                let length = chain.boxes.len();
                let middle = geometry.centres[chain.boxes[length / 2]];
                drawing.label("band-text", length.to_string(), middle);
            }
        }
        drawing.shape("band short", short);
        drawing.shape("band long", long);
        drawing.shape("band loop", loops);
    }

    /// The whole last turn is marked: a bot may draw many lines in it.
    fn draw_last_turn(&self, geometry: &Geometry, drawing: &mut Drawing) {
        let moves = self.game.moves();
        let last_player = moves.last().map(|&(_, player)| player);
        let mut outline = String::new();
        for &(line, player) in moves.iter().rev() {
            if Some(player) != last_player {
                break;
            }
            outline += &geometry.strokes[line].outline();
        }
        drawing.shape("last-move", outline);
    }

    /// A labelled line is left out: its label takes the colour of the mark instead.
    fn mark_outline(&self, geometry: &Geometry, lines: &[usize]) -> String {
        lines
            .iter()
            .filter(|&&line| !self.shows_label_on(line))
            .map(|&line| geometry.strokes[line].outline())
            .collect()
    }

    fn shows_label_on(&self, line: usize) -> bool {
        !self.game.position().is_drawn(line) && self.labels.iter().any(|label| label.line == line)
    }

    fn draw_lines(&self, geometry: &Geometry, pointed: Option<usize>, drawing: &mut Drawing) {
        let position = self.game.position();
        let newest = self.game.moves().last().map(|&(line, _)| line);
        for (line, stroke) in geometry.strokes.iter().enumerate() {
            let mut outline = stroke.outline();
            let class = if position.is_drawn(line) {
                if geometry.has_coins() {
                    "string cut"
                } else if newest == Some(line) {
                    "line drawn fresh"
                } else {
                    "line drawn"
                }
            } else if pointed == Some(line)
                && let Some(player) = self.game.turn()
            {
                POINTED_LINES[player]
            } else if geometry.has_coins() {
                if position.ends(line).contains(&None) {
                    outline += &stroke.ground_bar();
                }
                "string"
            } else {
                "line"
            };
            drawing.shape(class, outline);
        }
    }

    fn draw_coins_and_signs(&self, geometry: &Geometry, drawing: &mut Drawing) {
        let sign_size = if geometry.has_coins() { 9 } else { 16 };
        for (coin, &centre) in geometry.centres.iter().enumerate() {
            if geometry.has_coins() {
                drawing.place(self.fill(coin, &COIN_FILLS), circle((0, 0), 21), centre);
            }
            draw_sign(self.game.owners()[coin], sign_size, centre, drawing);
        }
    }

    fn draw_labels(&self, geometry: &Geometry, drawing: &mut Drawing) {
        for label in &self.labels {
            if self.game.position().is_drawn(label.line) {
                continue;
            }
            let class = if self.advised.contains(&label.line) {
                "badge advised"
            } else {
                "badge"
            };
            let at = geometry.handle(label.line);
            drawing.place(class, circle((0, 0), 17), at);
            drawing.label("badge-text", label.text.clone(), at);
        }
    }
}

/// Runs through a chain's lines and boxes in turn.
fn band_through(chain: &Chain, geometry: &Geometry) -> String {
    let mut points = vec![geometry.handle(chain.lines[0])];
    for (index, &coin) in chain.boxes.iter().enumerate() {
        let next_line = chain.lines[(index + 1) % chain.lines.len()];
        points.push(geometry.centres[coin]);
        points.push(geometry.handle(next_line));
    }
    polyline(&points)
}

/// A cross, a ring or a triangle tells the owner apart without colour.
fn draw_sign(owner: Option<Player>, size: i32, at: Point, drawing: &mut Drawing) {
    match owner {
        None => drawing.place("sign", String::new(), at),
        Some(0) => {
            let cross = line((-size, -size), (size, size)) + &line((size, -size), (-size, size));
            drawing.place("sign blue", cross, at);
        }
        Some(1) => drawing.place("sign red", circle((0, 0), size + 2), at),
        Some(_) => {
            let corners = [(0, -size - 2), (size + 1, size - 3), (-size - 1, size - 3)];
            drawing.place("sign green", polygon(&corners), at);
        }
    }
}
