use std::sync::Arc;

/// The coins at the two ends of a string; `None` is the ground.
pub type Ends = [Option<usize>; 2];

/// What all the positions of one board share.
#[derive(Debug, PartialEq)]
struct Network {
    /// For each string.
    ends: Vec<Ends>,
    /// For each coin.
    strings_of: Vec<Vec<usize>>,
}

/// A network of coins and strings, some of them cut. It knows neither the score nor whose turn it
/// is.
#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    network: Arc<Network>,
    drawn: Vec<bool>,
    /// How many uncut strings each coin has.
    degrees: Vec<u16>,
}

/// What comes of drawing a line.
pub(crate) struct AfterLine {
    /// How many boxes it closes.
    pub(crate) closed: i32,
    pub(crate) position: Position,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("the board has no line {0}")]
    NoSuchLine(usize),
    #[error("line {0} is already drawn")]
    Drawn(usize),
}

impl Position {
    /// A position with no string cut.
    pub(crate) fn new(ends: Vec<Ends>) -> Self {
        let last_coin = ends.iter().flatten().flatten().max();
        let coin_count = last_coin.map_or(0, |last| last + 1);
        let mut strings_of: Vec<Vec<usize>> = vec![Vec::new(); coin_count];
        for (string, pair) in ends.iter().enumerate() {
            for &coin in pair.iter().flatten() {
                strings_of[coin].push(string);
            }
        }
        let drawn = vec![false; ends.len()];
        let degrees = strings_of
            .iter()
            .map(|strings| strings.len() as u16)
            .collect();
        Self {
            network: Arc::new(Network { ends, strings_of }),
            drawn,
            degrees,
        }
    }

    pub fn line_count(&self) -> usize {
        self.drawn.len()
    }

    pub fn box_count(&self) -> usize {
        self.network.strings_of.len()
    }

    pub fn is_drawn(&self, line: usize) -> bool {
        self.drawn.get(line) == Some(&true)
    }

    pub fn undrawn(&self) -> impl Iterator<Item = usize> {
        (0..self.line_count()).filter(|&line| !self.drawn[line])
    }

    pub fn open_boxes(&self) -> usize {
        (0..self.box_count())
            .filter(|&coin| self.degree(coin) > 0)
            .count()
    }

    /// The boxes on either side of a line.
    pub fn boxes_beside(&self, line: usize) -> impl Iterator<Item = usize> + use<> {
        self.network.ends[line].into_iter().flatten()
    }

    /// The coins at the ends of a string; `None` is the ground.
    pub fn ends(&self, line: usize) -> Ends {
        self.network.ends[line]
    }

    /// What lies on the other side of a box's line.
    pub(crate) fn across(&self, line: usize, coin: usize) -> Option<usize> {
        self.boxes_beside(line).find(|&other| other != coin)
    }

    /// The undrawn sides of a box.
    pub(crate) fn open_sides(&self, coin: usize) -> impl Iterator<Item = usize> {
        self.network.strings_of[coin]
            .iter()
            .copied()
            .filter(|&line| !self.drawn[line])
    }

    /// How many sides of a box are undrawn.
    pub fn degree(&self, coin: usize) -> usize {
        self.degrees[coin].into()
    }

    /// Drawing this line closes a box.
    pub(crate) fn captures(&self, line: usize) -> bool {
        self.boxes_beside(line).any(|coin| self.degree(coin) == 1)
    }

    /// Drawing this line neither closes a box nor leaves one with a single undrawn side.
    pub fn is_safe(&self, line: usize) -> bool {
        !self.is_drawn(line) && self.boxes_beside(line).all(|coin| self.degree(coin) > 2)
    }

    /// The same board with this line drawn, or erased if it was drawn.
    pub fn toggled(&self, line: usize) -> Result<Self, Refusal> {
        let mut next = self.clone();
        if self.is_drawn(line) {
            next.erase(line);
        } else {
            next.draw(line)?;
        }
        Ok(next)
    }

    /// Draws a line and returns the boxes that it closes.
    pub(crate) fn draw(&mut self, line: usize) -> Result<Vec<usize>, Refusal> {
        if line >= self.line_count() {
            return Err(Refusal::NoSuchLine(line));
        }
        if self.drawn[line] {
            return Err(Refusal::Drawn(line));
        }
        self.cut(line);
        let closed = self
            .boxes_beside(line)
            .filter(|&coin| self.degree(coin) == 0);
        Ok(closed.collect())
    }

    /// Draws a line known to be undrawn, and counts the boxes that it closes.
    pub(crate) fn cut(&mut self, line: usize) -> i32 {
        self.drawn[line] = true;
        let mut closed = 0;
        for coin in self.boxes_beside(line) {
            self.degrees[coin] -= 1;
            if self.degrees[coin] == 0 {
                closed += 1;
            }
        }
        closed
    }

    /// Draws a line known to be undrawn on a copy of the position.
    pub(crate) fn after(&self, line: usize) -> AfterLine {
        let mut position = self.clone();
        let closed = position.cut(line);
        AfterLine { closed, position }
    }

    pub(crate) fn erase(&mut self, line: usize) {
        self.drawn[line] = false;
        for coin in self.boxes_beside(line) {
            self.degrees[coin] += 1;
        }
    }
}
