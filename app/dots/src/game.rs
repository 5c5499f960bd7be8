use crate::{Position, Refusal};

/// A player's seat, counted from 0 in the order of play.
pub type Player = usize;

/// A game from some starting position. Boxes closed at the start belong to nobody.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    position: Position,
    moves: Vec<(usize, Player)>,
    owners: Vec<Option<Player>>,
    turn: Player,
    players: usize,
}

impl Game {
    /// A game for two.
    pub fn new(position: Position) -> Self {
        Self::for_players(position, 2)
    }

    pub fn for_players(position: Position, players: usize) -> Self {
        let owners = vec![None; position.box_count()];
        Self {
            position,
            moves: Vec::new(),
            owners,
            turn: 0,
            players: players.max(1),
        }
    }

    pub fn players(&self) -> usize {
        self.players
    }

    /// The same game after only its first `moves` lines.
    pub fn rewound(&self, moves: usize) -> Self {
        let mut game = self.clone();
        while game.moves.len() > moves {
            game.undo();
        }
        game
    }

    /// The turns begun so far, and the lines that closed two boxes at once.
    pub fn turns_and_double_crosses(&self) -> (usize, usize) {
        let mut position = self.rewound(0).position;
        let mut turns = 1;
        let mut double_crosses = 0;
        for &(line, _) in &self.moves {
            match position.cut(line) {
                0 => turns += 1,
                2 => double_crosses += 1,
                _ => {}
            }
        }
        (turns, double_crosses)
    }

    /// Draws a line for the player whose turn it is; closing one box or two earns one more move.
    pub fn play(&mut self, line: usize) -> Result<(), Refusal> {
        let closed = self.position.draw(line)?;
        self.moves.push((line, self.turn));
        for &coin in &closed {
            self.owners[coin] = Some(self.turn);
        }
        if closed.is_empty() {
            self.turn = (self.turn + 1) % self.players;
        }
        Ok(())
    }

    /// Takes the last line back and returns who drew it.
    pub fn undo(&mut self) -> Option<Player> {
        let (line, player) = self.moves.pop()?;
        self.position.erase(line);
        for coin in self.position.boxes_beside(line) {
            self.owners[coin] = None;
        }
        self.turn = player;
        Some(player)
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each line drawn so far, with who drew it.
    pub fn moves(&self) -> &[(usize, Player)] {
        &self.moves
    }

    pub fn owners(&self) -> &[Option<Player>] {
        &self.owners
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<Player> {
        let is_over = self.position.undrawn().next().is_none();
        if is_over { None } else { Some(self.turn) }
    }

    pub fn score(&self, player: Player) -> usize {
        self.owners
            .iter()
            .filter(|&&owner| owner == Some(player))
            .count()
    }

    /// The one player with the most boxes; `None` for a tie.
    pub fn leader(&self) -> Option<Player> {
        (0..self.players).find(|&player| self.is_ahead_of_all(player))
    }

    fn is_ahead_of_all(&self, player: Player) -> bool {
        let score = self.score(player);
        (0..self.players).all(|other| other == player || self.score(other) < score)
    }
}
