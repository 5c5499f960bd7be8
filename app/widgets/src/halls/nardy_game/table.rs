//! The game in play: who is waited for, and what happens by itself.

use std::time::Duration;

use evaluator::{MISTAKE, Moment};
use i18n::t;
use jobs::{NardyBot, NardyReview};
use leptos::prelude::*;
use nardy::{Action, Dice, Phase};

use super::{
    report::keep_mistakes,
    scenes,
    sitting::{CURRENT, SET_ASIDE, Sitting},
};
use crate::{
    islands::Playing,
    kit::{Reply, Thought, Tone, browser, ponder, throw_dice},
};

/// Long enough to see the bot's dice, and then its move.
const BOT_PAUSE: Duration = Duration::from_millis(450);

/// What the page waits for.
#[derive(Clone, PartialEq)]
pub(super) enum Wait {
    /// The bot or the coach.
    Machine,
    Remark(Box<Moment>),
    Count,
    /// A person is to throw, or to enter real dice for the bot.
    Dice,
    Play,
    Answer,
    NextGame,
}

#[derive(Clone, Copy)]
pub(super) struct Table {
    pub(super) sitting: RwSignal<Sitting>,
    pub(super) playing: RwSignal<Option<Playing>>,
    pub(super) wait: Memo<Wait>,
    pub(super) complaint: RwSignal<Option<Reply>>,
    pub(super) has_earlier: RwSignal<bool>,
}

impl Table {
    pub(super) fn new() -> Self {
        let sitting = RwSignal::new(Sitting::default());
        let coach = ponder(move || {
            sitting.with(|sitting| Some(NardyReview(sitting.game()?.clone(), sitting.unheard()?)))
        });
        let remark = Memo::new(move |_| {
            coach
                .get()
                .done()?
                .pop()
                .filter(|moment| moment.loss >= MISTAKE)
        });
        let is_coach_busy =
            Memo::new(move |_| coach.get() == Thought::Working || remark.read().is_some());
        let bot = ponder(move || {
            let sitting = sitting.read();
            let level = sitting
                .bot(sitting.state().actor()?)
                .filter(|_| !is_coach_busy.get())?;
            Some(NardyBot(sitting.game()?.clone(), level))
        });
        let wait = Memo::new(move |_| match (remark.get(), bot.get(), sitting.read()) {
            (Some(moment), ..) => Wait::Remark(moment.into()),
            _ if is_coach_busy.get() => Wait::Machine,
            (_, Thought::Done(None), sitting) if sitting.options.has_real_dice => Wait::Dice,
            (_, Thought::Unasked, sitting) => match sitting.state().phase {
                Phase::ToRoll if sitting.should_count() => Wait::Count,
                Phase::ToRoll => Wait::Dice,
                Phase::Rolled(_) => Wait::Play,
                Phase::Doubled { .. } => Wait::Answer,
                Phase::Over { .. } => Wait::NextGame,
            },
            _ => Wait::Machine,
        });
        let (playing, complaint, has_earlier) = Default::default();
        let table = Self {
            sitting,
            playing,
            wait,
            complaint,
            has_earlier,
        };
        Effect::new(move || {
            remark
                .get()
                .into_iter()
                .for_each(|moment| keep_mistakes([&moment]))
        });
        Effect::new(move || {
            bot.get()
                .complaint()
                .into_iter()
                .for_each(|reply| complaint.set(Some(reply)))
        });
        table.follow_bot(bot);
        table.follow_dice();
        table.keep();
        table
    }

    fn follow_bot(self, bot: Signal<Thought<Option<Action>>>) {
        Effect::new(move || {
            let Some(action) = bot
                .get()
                .done()
                .filter(|_| self.wait.get() == Wait::Machine)
            else {
                return;
            };
            let pause = set_timeout_with_handle(
                move || self.act(action.unwrap_or_else(|| Action::Roll(throw_dice()))),
                BOT_PAUSE,
            );
            on_cleanup(move || pause.into_iter().for_each(|pause| pause.clear()));
        });
    }

    fn follow_dice(self) {
        let roll = Memo::new(move |_| {
            let (sitting, state) = (self.sitting.read(), self.sitting.read().state());
            let Phase::Rolled(dice) = state.phase else {
                return None;
            };
            sitting
                .bot(state.mover)
                .is_none()
                .then(|| (scenes::board(&state, sitting.viewer), dice))
        });
        Effect::new(move || {
            self.playing.set(
                roll.get()
                    .map(|(picture, dice)| Playing::new(picture, dice)),
            )
        });
    }

    fn keep(self) {
        Effect::new(move |awake: Option<()>| {
            if awake.is_none() {
                Sitting::recall(CURRENT)
                    .into_iter()
                    .for_each(|sitting| self.sitting.set(sitting));
                self.has_earlier.set(Sitting::recall(SET_ASIDE).is_some());
                browser::follow_fragment(move |link| self.open_link(&link));
            }
            if !self.sitting.read().remember(CURRENT) {
                self.complaint
                    .set(Some(Reply::new(Tone::Wrong, t!("game-not-stored"))));
            }
        });
    }

    fn open_link(self, link: &str) {
        if link.starts_with("position=") {
            match self.sitting.get_untracked().linked(link) {
                Some(sitting) => self.replace(sitting),
                None => self
                    .complaint
                    .set(Some(Reply::new(Tone::Wrong, t!("game-bad-link")))),
            }
            // A reload then goes on with the game, and does not start it again.
            browser::set_fragment("");
        }
    }

    /// An unfinished match is set aside, and can be taken up again.
    pub(super) fn replace(self, sitting: Sitting) {
        let before = self.sitting.get_untracked();
        if before.is_unfinished() {
            self.has_earlier.set(before.remember(SET_ASIDE));
        }
        self.sitting.set(sitting);
    }

    pub(super) fn take_up_earlier(self) {
        if let Some(earlier) = Sitting::recall(SET_ASIDE) {
            self.has_earlier.set(!browser::remember(SET_ASIDE, None));
            self.replace(earlier);
        }
    }

    pub(super) fn act(self, action: Action) {
        self.complaint.set(None);
        self.sitting.write().apply(action);
    }

    pub(super) fn throw(self) {
        let is_opening = self.sitting.read_untracked().game().is_none();
        let fits = |dice: &Dice| !is_opening || !dice.is_double();
        std::iter::repeat_with(throw_dice)
            .find(fits)
            .into_iter()
            .for_each(|dice| self.act(Action::Roll(dice)));
    }

    pub(super) fn enter_dice(self, typed: &str) {
        let complain = |id| self.complaint.set(Some(Reply::new(Tone::Wrong, t!(id))));
        let digits: String = typed.chars().filter(|sign| sign.is_ascii_digit()).collect();
        match digits.parse::<Dice>() {
            Ok(dice) if dice.is_double() && self.sitting.read_untracked().game().is_none() => {
                complain("game-opening-tie")
            }
            Ok(dice) => self.act(Action::Roll(dice)),
            Err(_) => complain("game-bad-dice"),
        }
    }

    /// What the one main button does.
    pub(super) fn go_on(self) {
        match self.wait.get_untracked() {
            Wait::Dice => self.throw(),
            Wait::Play => self
                .playing
                .get_untracked()
                .into_iter()
                .for_each(|playing| self.act(Action::Move(playing.turn.position()))),
            Wait::Remark(_) => self
                .sitting
                .update(|sitting| sitting.heard = sitting.unheard().map_or(0, |index| index + 1)),
            Wait::Count => self.sitting.write().has_counted = true,
            Wait::Answer => self.act(Action::Take),
            Wait::NextGame => self.sitting.write().next_game(),
            Wait::Machine => {}
        }
    }

    /// Gives up as much as could still be lost.
    pub(super) fn resign(self) {
        let (sitting, state) = (
            self.sitting.get_untracked(),
            self.sitting.read_untracked().state(),
        );
        let loser = if sitting.opponent.is_some() {
            sitting.viewer
        } else {
            state.actor().unwrap_or(0)
        };
        self.act(Action::Resign {
            loser,
            points: state.cube * state.seen_by(loser).points_at_risk(),
        });
    }
}
