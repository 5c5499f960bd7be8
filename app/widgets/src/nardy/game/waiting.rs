//! Who the match waits for, and what the worker is to be asked meanwhile.

use evaluator::{MISTAKE, Moment};
use jobs::{NardyBot, NardyReview};
use nardy::{Action, Phase};

use super::saved_match::SavedMatch;
use crate::ui::JobState;

/// What the coach makes of a person's latest action.
#[derive(Clone, PartialEq)]
pub(super) enum Coach {
    Silent,
    Thinking,
    Remark(Box<Moment>),
}

impl Coach {
    pub(super) fn of(review: JobState<Vec<Moment>>) -> Self {
        match review {
            JobState::Working => Self::Thinking,
            JobState::Done(mut moments) => match moments.pop() {
                Some(moment) if moment.loss >= MISTAKE => Self::Remark(Box::new(moment)),
                _ => Self::Silent,
            },
            JobState::Idle | JobState::GaveUp | JobState::Broken => Self::Silent,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Waiting {
    /// For the bot or the coach.
    Machine,
    /// For the reader to read the coach's remark.
    Remark(Box<Moment>),
    /// For the reader to count the pips.
    Count,
    /// For a person to throw, or to enter real dice for the bot.
    Dice,
    Play,
    AnswerToDouble,
    NextGame,
}

impl Waiting {
    /// `bot` is the state of [`bot_job`]; its answer `None` asks for the dice.
    pub(super) fn of(saved: &SavedMatch, coach: Coach, bot: &JobState<Option<Action>>) -> Self {
        match coach {
            Coach::Remark(moment) => return Self::Remark(moment),
            Coach::Thinking => return Self::Machine,
            Coach::Silent => {}
        }
        match bot {
            JobState::Idle => Self::for_person(saved),
            JobState::Done(None) if saved.options.has_real_dice => Self::Dice,
            _ => Self::Machine,
        }
    }

    fn for_person(saved: &SavedMatch) -> Self {
        let state = saved.state();
        match state.phase {
            Phase::ToRoll if saved.owes_count() && !state.position.has_contact() => Self::Count,
            Phase::ToRoll => Self::Dice,
            Phase::Rolled(_) => Self::Play,
            Phase::Doubled { .. } => Self::AnswerToDouble,
            Phase::Over { .. } => Self::NextGame,
        }
    }
}

pub(super) fn coach_job(saved: &SavedMatch) -> Option<NardyReview> {
    let from = saved.action_to_coach()?;
    let game = saved.game()?.clone();
    Some(NardyReview { game, from })
}

/// The bot does not act until the coach has had its say.
pub(super) fn bot_job(saved: &SavedMatch, coach: &Coach) -> Option<NardyBot> {
    if *coach != Coach::Silent {
        return None;
    }
    let level = saved.bot(saved.state().actor()?)?;
    let game = saved.game()?.clone();
    Some(NardyBot { game, level })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened_with(dice: &str) -> SavedMatch {
        let mut saved = SavedMatch::default();
        saved.apply(Action::Roll(dice.parse().unwrap()));
        saved
    }

    #[test]
    fn the_bot_is_asked_only_on_its_turn() {
        assert!(bot_job(&opened_with("1-3"), &Coach::Silent).is_some());
        assert!(bot_job(&opened_with("3-1"), &Coach::Silent).is_none());
    }

    #[test]
    fn the_bot_waits_for_the_coach() {
        assert!(bot_job(&opened_with("1-3"), &Coach::Thinking).is_none());
    }

    #[test]
    fn the_coach_does_not_judge_the_bot() {
        assert!(coach_job(&opened_with("1-3")).is_none());
    }

    #[test]
    fn with_real_dice_the_reader_throws_for_the_bot() {
        let mut saved = SavedMatch::default();
        let wants_dice = JobState::Done(None);
        assert_eq!(
            Waiting::of(&saved, Coach::Silent, &wants_dice),
            Waiting::Machine
        );
        saved.options.has_real_dice = true;
        assert_eq!(
            Waiting::of(&saved, Coach::Silent, &wants_dice),
            Waiting::Dice
        );
    }

    #[test]
    fn the_count_is_asked_once_in_a_race() {
        let mut saved = SavedMatch::default()
            .match_from_link("position=6:5 | 6:5")
            .unwrap();
        saved.options.asks_count = true;
        saved.has_counted = false;
        assert_eq!(
            Waiting::of(&saved, Coach::Silent, &JobState::Idle),
            Waiting::Count
        );
        saved.has_counted = true;
        assert_eq!(
            Waiting::of(&saved, Coach::Silent, &JobState::Idle),
            Waiting::Dice
        );
    }
}
