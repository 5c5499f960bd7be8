//! The board of a game that the server decides. The reader's own lines show at once, and the
//! server's next snapshot replaces them.

use dots::Record;
use live::{GameView, Millis, Request};

pub(super) enum Event {
    Snapshot(Box<GameView>),
    LinePicked(usize),
}

pub(super) struct RemoteState {
    /// The server's last snapshot.
    view: GameView,
    /// The game of that snapshot, with the reader's lines that are still on their way.
    shown: Record,
}

impl RemoteState {
    /// `None` if the snapshot's record cannot be read.
    pub(super) fn new(view: GameView) -> Option<Self> {
        let shown = view.record.parse().ok()?;
        Some(Self { view, shown })
    }

    pub(super) fn shown(&self) -> &Record {
        &self.shown
    }

    /// Returns what to send to the server.
    pub(super) fn update(&mut self, event: Event) -> Option<Request> {
        match event {
            Event::Snapshot(view) => {
                self.receive(*view);
                None
            }
            Event::LinePicked(line) => self.draw(line),
        }
    }

    fn receive(&mut self, view: GameView) {
        if let Ok(confirmed) = view.record.parse::<Record>()
            && !self.is_ahead_of(&view, &confirmed)
        {
            self.shown = confirmed;
        }
        self.view = view;
    }

    /// Whether the snapshot lacks only lines that the server may yet accept.
    fn is_ahead_of(&self, view: &GameView, confirmed: &Record) -> bool {
        let is_still_playing = view.id == self.view.id && !view.is_over && view.seat.is_some();
        let shown = self.shown.game.moves();
        let confirmed = confirmed.game.moves();
        is_still_playing && shown.len() > confirmed.len() && shown.starts_with(confirmed)
    }

    fn draw(&mut self, line: usize) -> Option<Request> {
        let is_under_way = !self.view.is_over && self.view.free_seats.is_empty();
        if !is_under_way || self.shown.game.turn() != self.view.seat {
            return None;
        }
        let number = self.shown.game.moves().len();
        self.shown.game.play(line).ok()?;
        Some(Request::Line { number, line })
    }
}

/// A seat's time, `elapsed` after this snapshot came; `None` in an untimed game.
pub(super) fn time_left(view: &GameView, seat: usize, elapsed: Millis) -> Option<Millis> {
    let left = *view.clocks.get(seat)?;
    if view.ticking == Some(seat) {
        Some((left - elapsed).max(0))
    } else {
        Some(left)
    }
}

#[cfg(test)]
mod tests {
    use live::GameId;

    use super::*;

    /// What the first seat sees after these moves.
    fn view(moves: &str) -> GameView {
        GameView {
            id: GameId::new(1),
            record: format!("board=2x2&seats=human,human&seed=0&moves={moves}"),
            seat: Some(0),
            names: vec![String::new(); 2],
            free_seats: Vec::new(),
            away: Vec::new(),
            has_begun: true,
            is_over: false,
            ending: None,
            winner: None,
            clocks: Vec::new(),
            ticking: None,
            ratings: Vec::new(),
            offers_bot: false,
            wants_rematch: Vec::new(),
            next: None,
        }
    }

    fn lines(state: &RemoteState) -> Vec<usize> {
        state
            .shown()
            .game
            .moves()
            .iter()
            .map(|&(line, _)| line)
            .collect()
    }

    /// The lines on the board if the reader draws line 5 after `0.1`, and then this snapshot comes.
    fn after_own_line_and(snapshot: GameView) -> Vec<usize> {
        let mut state = RemoteState::new(view("0.1")).unwrap();
        state.update(Event::LinePicked(5));
        state.update(Event::Snapshot(Box::new(snapshot)));
        lines(&state)
    }

    #[test]
    fn an_own_line_shows_at_once_and_is_sent_with_its_number() {
        let mut state = RemoteState::new(view("0.1")).unwrap();
        let sent = state.update(Event::LinePicked(5));
        assert_eq!(sent, Some(Request::Line { number: 2, line: 5 }));
        assert_eq!(lines(&state), [0, 1, 5]);
    }

    #[test]
    fn nothing_is_drawn_by_one_who_may_not_move() {
        let out_of_turn = view("0");
        let watching = GameView {
            seat: None,
            ..view("")
        };
        let waiting = GameView {
            free_seats: vec![1],
            ..view("")
        };
        let over = GameView {
            is_over: true,
            ..view("")
        };
        for snapshot in [out_of_turn, watching, waiting, over] {
            let mut state = RemoteState::new(snapshot).unwrap();
            assert_eq!(state.update(Event::LinePicked(5)), None);
            assert!(!lines(&state).contains(&5));
        }
    }

    #[test]
    fn a_line_that_is_drawn_already_is_not_sent() {
        let mut state = RemoteState::new(view("0.1")).unwrap();
        assert_eq!(state.update(Event::LinePicked(1)), None);
    }

    #[test]
    fn an_older_snapshot_leaves_a_line_that_is_on_its_way() {
        assert_eq!(after_own_line_and(view("0.1")), [0, 1, 5]);
    }

    #[test]
    fn a_snapshot_with_another_line_replaces_the_readers() {
        assert_eq!(after_own_line_and(view("0.1.4")), [0, 1, 4]);
    }

    #[test]
    fn the_end_of_the_game_takes_back_an_unconfirmed_line() {
        let over = GameView {
            is_over: true,
            ..view("0.1")
        };
        assert_eq!(after_own_line_and(over), [0, 1]);
    }

    #[test]
    fn a_rematch_clears_the_board() {
        let rematch = GameView {
            id: GameId::new(2),
            ..view("")
        };
        assert!(after_own_line_and(rematch).is_empty());
    }

    #[test]
    fn only_the_ticking_clock_counts_down_and_it_stops_at_zero() {
        let timed = GameView {
            clocks: vec![5000, 7000],
            ticking: Some(0),
            ..view("0.1")
        };
        assert_eq!(time_left(&timed, 0, 2000), Some(3000));
        assert_eq!(time_left(&timed, 0, 9000), Some(0));
        assert_eq!(time_left(&timed, 1, 2000), Some(7000));
        assert_eq!(time_left(&view(""), 0, 2000), None);
    }
}
