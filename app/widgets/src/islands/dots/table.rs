//! A game in progress, with its bots seated.

use std::time::Duration;

use dots::{Board, Record, Seat};
use i18n::t;
use jobs::DotsMove;
use leptos::prelude::*;

use super::words::who;
use crate::{
    dots_board::Paper,
    kit::{Thought, browser, ponder, random},
};

/// Before a bot's line, so that the eye can follow it; shorter while it takes a chain.
const PAUSES_MS: [u64; 2] = [400, 170];

#[derive(Clone, Copy)]
pub(crate) struct Table {
    pub(crate) record: RwSignal<Record>,
    pub(crate) bot: Signal<Thought<usize>>,
    /// The game that the reader asked the coach about; any change to the game ends the review.
    pub(crate) reviewed: RwSignal<String>,
}

impl Table {
    pub(crate) fn new(record: Record) -> Self {
        let record = RwSignal::new(record);
        let bot = ponder(move || {
            let record = record.read();
            let (level, players) = (record.bot_to_move()?, record.seats.len());
            Some(DotsMove {
                board: record.current().to_string(),
                level,
                seed: record.seed,
                players,
            })
        });
        Effect::new(move |pending: Option<Option<TimeoutHandle>>| {
            pending.flatten().inspect(|timer| timer.clear());
            let line = bot.get().done()?;
            let captures = record.read().game.position().boxes_given(line).is_none();
            // The game may have been restarted in the very moment that the timer fired.
            let play = move || {
                if bot.try_get_untracked() == Some(Thought::Done(line)) {
                    let _ = record.write().game.play(line);
                }
            };
            set_timeout_with_handle(
                play,
                Duration::from_millis(PAUSES_MS[usize::from(captures)]),
            )
            .ok()
        });
        Self {
            record,
            bot,
            reviewed: RwSignal::default(),
        }
    }

    /// A person's line. One that is already drawn, or chosen on a bot's turn, is simply not a move.
    pub(crate) fn play(self, line: usize) {
        let mut record = self.record.get_untracked();
        if record.game.moves().is_empty() && record.seed == 0 {
            record.seed = 1 + random(99_999);
        }
        if record.bot_to_move().is_none() && record.game.play(line).is_ok() {
            self.record.set(record);
        }
    }

    /// Takes back the last line that a person drew, and the bots' lines after it.
    pub(crate) fn undo(self) {
        self.record.update(|record| {
            record.game = record
                .game
                .rewound(record.last_human_move().unwrap_or(usize::MAX))
        });
    }

    pub(crate) fn restart(self) {
        let Record { board, seats, .. } = self.record.get_untracked();
        self.start(board, seats);
    }

    pub(crate) fn start(self, board: Board, seats: Vec<Seat>) {
        self.record.set(Record {
            seed: 1 + random(99_999),
            ..Record::new(board, seats)
        });
    }

    /// The board as it was at the start.
    pub(crate) fn board(self) -> Memo<Board> {
        Memo::new(move |_| self.record.read().board.clone())
    }

    pub(crate) fn paper(self, as_coins: bool) -> Signal<Paper> {
        let board = self.board();
        Memo::new(move |_| Paper::of(&board.read(), as_coins)).into()
    }

    /// Keeps an unfinished game of a figure across reloads.
    pub(crate) fn keep(self, figure: String) {
        Effect::new(move |awake: Option<()>| {
            let key = format!("dots.{}#{figure}", browser::path());
            if let Some(saved) = awake
                .is_none()
                .then(|| browser::recall(&key)?.parse().ok())
                .flatten()
            {
                self.record.set(saved);
            }
            let record = self.record.read();
            browser::remember(
                &key,
                (!record.game.moves().is_empty())
                    .then(|| record.to_string())
                    .as_deref(),
            );
        });
    }

    pub(crate) fn scores(self) -> impl IntoView {
        let seat = move |player: usize| {
            let record = self.record.read();
            let state = if record.game.turn() == Some(player) {
                " to-move"
            } else {
                ""
            };
            view! {
                <p class=format!("seat {}{state}", ["blue", "red", "green"][player])>
                    <span>{t!("dots-player", who = who(&record, player))}</span>" "<b>{record.game.score(player).to_string()}</b>
                </p>
            }
        };
        view! { <div class="seats">{move || (0..self.record.read().seats.len()).map(seat).collect_view()}</div> }
    }
}
