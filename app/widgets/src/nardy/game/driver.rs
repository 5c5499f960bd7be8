//! Joins the match to the worker, the storage, the address bar and the dice.

use std::time::Duration;

use i18n::t;
use leptos::{ev, prelude::*};
use nardy::Action;

use super::{
    saved_match::SavedMatch,
    state::{MatchEvent, MatchState},
    storage,
    waiting::{Coach, Waiting, bot_job, coach_job},
};
use crate::{
    chance::throw_dice,
    nardy::mistakes::keep_for_trainer,
    ui::{
        JobState, Reply, Tone, ask_worker, browser,
        shelf::{self, Shelved},
    },
};

/// Long enough to see the bot's dice, and then its move.
const BOT_PAUSE: Duration = Duration::from_millis(450);

#[derive(Clone, Copy)]
pub(super) struct MatchDriver {
    pub(super) state: RwSignal<MatchState>,
    pub(super) waiting: Memo<Waiting>,
    /// A match has been set aside, and can be taken up again.
    pub(super) has_earlier_match: RwSignal<bool>,
    /// What this tab last saw in the storage.
    last_stored: StoredValue<SavedMatch>,
}

impl MatchDriver {
    pub(super) fn start() -> Self {
        let state = RwSignal::new(MatchState::default());
        let review = ask_worker(move || coach_job(&state.read().saved));
        let coach = Memo::new(move |_| Coach::of(review.get()));
        let bot = ask_worker(move || bot_job(&state.read().saved, &coach.get()));
        let waiting = Memo::new(move |_| Waiting::of(&state.read().saved, coach.get(), &bot.get()));
        let driver = Self {
            state,
            waiting,
            has_earlier_match: RwSignal::new(false),
            last_stored: StoredValue::new(SavedMatch::default()),
        };

        Effect::new(move || {
            if let Coach::Remark(moment) = coach.get() {
                keep_for_trainer(&[*moment]);
            }
        });
        Effect::new(move || {
            if let Some(reply) = bot.get().complaint() {
                driver.send(MatchEvent::Complain(reply));
            }
        });
        driver.play_bots_answers(bot);
        driver.keep_in_storage();
        driver
    }

    pub(super) fn send(self, event: MatchEvent) {
        self.state.update(|state| state.update(event));
    }

    fn complain(self, text: String) {
        self.send(MatchEvent::Complain(Reply::new(Tone::Wrong, text)));
    }

    fn play_bots_answers(self, bot: Signal<JobState<Option<Action>>>) {
        Effect::new(move || {
            let JobState::Done(answer) = bot.get() else {
                return;
            };
            if self.waiting.get() != Waiting::Machine {
                return;
            }
            let play = move || match answer {
                Some(action) => self.send(MatchEvent::Act(action)),
                None => self.throw(),
            };
            if let Ok(pause) = set_timeout_with_handle(play, BOT_PAUSE) {
                on_cleanup(move || pause.clear());
            }
        });
    }

    fn keep_in_storage(self) {
        // Only a change of the match is stored: a complaint about the storage must not try again.
        let saved = Memo::new(move |_| self.state.read().saved.clone());
        Effect::new(move |previous_run: Option<()>| {
            if previous_run.is_none() {
                self.load();
            }
            self.store(saved.get());
        });
    }

    fn saved(self) -> SavedMatch {
        self.state.read_untracked().saved.clone()
    }

    fn load(self) {
        self.catch_up_with(storage::load_current_match().unwrap_or_default());
        browser::follow_fragment(move |link: String| self.open_link(&link));
        window_event_listener(ev::focus, move |_| self.store(self.saved()));
    }

    /// If another tab has played on in this match, this one follows it. If it has stored another
    /// match, that one is set aside.
    fn store(self, ours: SavedMatch) {
        let last_stored = self.last_stored.get_value();
        if let Some(theirs) = storage::load_other_tabs_match(&last_stored) {
            if theirs.continues(&last_stored) {
                self.catch_up_with(theirs);
                return;
            }
            shelf::set_aside(storage::EARLIER, &theirs);
            self.look_for_earlier_match();
        }
        if storage::store_current_match(&ours) {
            self.last_stored.set_value(ours);
        } else {
            self.complain(t!("game-not-stored"));
        }
    }

    fn catch_up_with(self, stored: SavedMatch) {
        self.last_stored.set_value(stored.clone());
        self.show(stored);
    }

    fn show(self, saved: SavedMatch) {
        self.send(MatchEvent::Replace(saved));
        self.look_for_earlier_match();
    }

    fn look_for_earlier_match(self) {
        let is_there = shelf::has_other_than(storage::EARLIER, &self.saved());
        self.has_earlier_match.set(is_there);
    }

    fn open_link(self, link: &str) {
        if !link.starts_with("position=") {
            return;
        }
        let linked = self.state.read_untracked().saved.match_from_link(link);
        match linked {
            Some(linked) => self.replace_match(linked),
            None => self.complain(t!("game-bad-link")),
        }
        // A reload then goes on with the game, and does not start it again.
        browser::set_fragment("");
    }

    fn replace_match(self, next: SavedMatch) {
        shelf::set_aside(storage::EARLIER, &self.saved());
        self.show(next);
    }

    pub(super) fn start_new_match(self, length: u32) {
        let next = self.state.read_untracked().saved.new_match(length);
        self.replace_match(next);
    }

    pub(super) fn take_up_earlier_match(self) {
        match shelf::exchange(storage::EARLIER, &self.saved()) {
            Some(earlier) => self.show(earlier),
            None => self.look_for_earlier_match(),
        }
    }

    /// After the last game of a match, a new match begins.
    fn next_game(self) {
        let bout = self.saved().bout;
        if bout.winner().is_some() {
            self.start_new_match(bout.length);
        } else {
            self.send(MatchEvent::NextGame);
        }
    }

    fn throw(self) {
        let mut dice = throw_dice();
        while !self.state.read_untracked().accepts_throw(dice) {
            dice = throw_dice();
        }
        self.send(MatchEvent::Act(Action::Roll(dice)));
    }

    /// What the one main button does.
    pub(super) fn go_on(self) {
        match self.waiting.get_untracked() {
            Waiting::Dice => self.throw(),
            Waiting::Play => self.send(MatchEvent::ConfirmPlay),
            Waiting::Remark(_) => self.send(MatchEvent::DismissRemark),
            Waiting::Count => self.send(MatchEvent::FinishCount),
            Waiting::AnswerToDouble => self.send(MatchEvent::Act(Action::Take)),
            Waiting::NextGame => self.next_game(),
            Waiting::Machine => {}
        }
    }
}
