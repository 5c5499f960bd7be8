//! A game in one browser, between people and bots.

use dots::{Board, Level, Player, Record, Seat};
use jobs::{DotsMove, DotsReview};

/// Each `seed` is a fresh random number for the bots, which a game keeps from its start.
pub(crate) enum GameEvent {
    /// A person chose a line.
    Draw {
        line: usize,
        seed: u32,
    },
    BotDraws(usize),
    /// Takes back the last line that a person drew, and the bots' lines after it.
    Undo,
    Restart {
        seed: u32,
    },
    ChangeBoard {
        board: Board,
        seed: u32,
    },
    ChangePlayers {
        count: usize,
        seed: u32,
    },
    ChangeSeat {
        player: Player,
        seat: Seat,
    },
    /// A game came from a link or from storage.
    Open(Record),
    OpenForReview(Record),
    AskHint,
    AskReview,
    /// The reader picked a move of the review, counted from 0.
    ShowMove(usize),
}

pub(crate) struct GameState {
    pub(crate) record: Record,
    /// A hint is for one position, and lapses with it.
    hint_asked_for: Option<Board>,
    /// The game that the reader asked the coach about; any change to the game ends the review.
    review_asked_for: Option<Record>,
    /// The move of the review, once the reader has picked one.
    pub(super) picked_move: Option<usize>,
}

impl GameState {
    pub(crate) fn new(board: Board, seats: Vec<Seat>) -> Self {
        Self {
            record: Record::new(board, seats),
            hint_asked_for: None,
            review_asked_for: None,
            picked_move: None,
        }
    }

    pub(crate) fn update(&mut self, event: GameEvent) {
        match event {
            GameEvent::Draw { line, seed } => self.draw(line, seed),
            GameEvent::BotDraws(line) => {
                let _ = self.record.game.play(line);
            }
            GameEvent::Undo => {
                if let Some(last) = self.record.last_human_move() {
                    self.record.game = self.record.game.rewound(last);
                }
            }
            GameEvent::Restart { seed } => self.restart(seed),
            GameEvent::ChangeBoard { board, seed } => {
                if board != self.record.board {
                    self.record.board = board;
                    self.restart(seed);
                }
            }
            GameEvent::ChangePlayers { count, seed } => {
                if count != self.record.seats.len() {
                    let like_the_second = self.record.seats[1];
                    self.record.seats.resize(count, like_the_second);
                    self.restart(seed);
                }
            }
            GameEvent::ChangeSeat { player, seat } => {
                if let Some(old_seat) = self.record.seats.get_mut(player) {
                    *old_seat = seat;
                }
            }
            GameEvent::Open(record) => self.record = record,
            GameEvent::OpenForReview(mut record) => {
                // A game that was given up must not be played on by its bots.
                record.seats.fill(None);
                self.review_asked_for = Some(record.clone());
                self.picked_move = None;
                self.record = record;
            }
            GameEvent::AskHint => self.hint_asked_for = Some(self.record.current()),
            GameEvent::AskReview => {
                self.review_asked_for = Some(self.record.clone());
                self.picked_move = None;
            }
            GameEvent::ShowMove(index) => self.picked_move = Some(index),
        }
    }

    /// A line that is already drawn, or chosen on a bot's turn, is simply not a move.
    fn draw(&mut self, line: usize, seed: u32) {
        if self.record.bot_to_move().is_some() {
            return;
        }
        // A page's first game has no seed: the server and the browser must start alike.
        let needs_seed = !self.has_moves() && self.record.seed == 0;
        let is_drawn = self.record.game.play(line).is_ok();
        if is_drawn && needs_seed {
            self.record.seed = seed;
        }
    }

    fn restart(&mut self, seed: u32) {
        self.record = Record::new(self.record.board.clone(), self.record.seats.clone());
        self.record.seed = seed;
    }

    pub(crate) fn has_moves(&self) -> bool {
        !self.record.game.moves().is_empty()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.record.game.turn().is_none()
    }

    pub(super) fn is_persons_turn(&self) -> bool {
        !self.is_over() && self.record.bot_to_move().is_none()
    }

    pub(super) fn can_be_reviewed(&self) -> bool {
        self.is_over() && self.record.seats.len() == 2
    }

    /// The job that finds the hint, while the reader wants one.
    pub(crate) fn hint_job(&self) -> Option<DotsMove> {
        let board = self.hint_asked_for.as_ref()?;
        if *board != self.record.current() {
            return None;
        }
        Some(DotsMove {
            board: board.to_string(),
            level: Level::Hard,
            seed: 1,
            players: self.record.seats.len(),
        })
    }

    /// The job that reviews the game, while the reader wants that.
    pub(super) fn review_job(&self) -> Option<DotsReview> {
        let record = self.review_asked_for.as_ref()?;
        if *record != self.record {
            return None;
        }
        Some(DotsReview {
            record: record.to_string(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOT: Seat = Some(Level::Easy);

    fn against_a_bot() -> GameState {
        GameState::new("2x2".parse().unwrap(), vec![None, BOT])
    }

    fn draw(line: usize) -> GameEvent {
        GameEvent::Draw { line, seed: 7 }
    }

    fn lines(state: &GameState) -> Vec<usize> {
        let moves = state.record.game.moves();
        moves.iter().map(|&(line, _)| line).collect()
    }

    #[test]
    fn a_person_cannot_draw_on_a_bots_turn() {
        let mut state = against_a_bot();
        state.update(draw(0));
        state.update(draw(1));
        assert_eq!(lines(&state), [0]);
    }

    #[test]
    fn a_drawn_line_is_not_a_move() {
        let mut state = against_a_bot();
        state.update(draw(0));
        state.update(GameEvent::BotDraws(1));
        state.update(draw(1));
        assert_eq!(lines(&state), [0, 1]);
    }

    #[test]
    fn the_first_line_seeds_the_bots_for_good() {
        let mut state = against_a_bot();
        state.update(draw(0));
        state.update(GameEvent::Undo);
        state.update(GameEvent::Draw { line: 1, seed: 8 });
        assert_eq!(state.record.seed, 7);
    }

    #[test]
    fn undo_takes_back_the_bots_reply_too() {
        let mut state = against_a_bot();
        state.update(draw(0));
        state.update(GameEvent::BotDraws(1));
        state.update(draw(4));
        state.update(GameEvent::BotDraws(5));
        state.update(GameEvent::Undo);
        assert_eq!(lines(&state), [0, 1]);
    }

    #[test]
    fn a_third_player_is_seated_like_the_second_in_a_new_game() {
        let mut state = against_a_bot();
        state.update(draw(0));
        state.update(GameEvent::ChangePlayers { count: 3, seed: 9 });
        let expected = "board=2x2&seats=human,easy,easy&seed=9&moves=";
        assert_eq!(state.record.to_string(), expected);
    }

    #[test]
    fn choosing_the_same_number_of_players_keeps_the_game() {
        let mut state = against_a_bot();
        state.update(draw(0));
        state.update(GameEvent::ChangePlayers { count: 2, seed: 9 });
        assert_eq!(lines(&state), [0]);
    }

    #[test]
    fn choosing_the_same_board_keeps_the_game() {
        let mut state = against_a_bot();
        state.update(draw(0));
        let board = "2x2".parse().unwrap();
        state.update(GameEvent::ChangeBoard { board, seed: 9 });
        assert_eq!(lines(&state), [0]);
    }

    #[test]
    fn a_hint_lapses_with_its_position() {
        let mut state = against_a_bot();
        state.update(GameEvent::AskHint);
        assert!(state.hint_job().is_some());
        state.update(draw(0));
        assert!(state.hint_job().is_none());
    }

    #[test]
    fn a_change_to_the_game_ends_its_review() {
        let mut state = against_a_bot();
        state.update(draw(0));
        state.update(GameEvent::AskReview);
        assert!(state.review_job().is_some());
        state.update(GameEvent::Undo);
        assert!(state.review_job().is_none());
    }

    #[test]
    fn bots_do_not_play_on_in_a_game_opened_for_review() {
        let mut state = against_a_bot();
        let record = "board=2x2&seats=human,hard&moves=0".parse().unwrap();
        state.update(GameEvent::OpenForReview(record));
        assert_eq!(state.record.bot_to_move(), None);
        assert!(state.review_job().is_some());
    }
}
