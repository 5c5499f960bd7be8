//! What each event does to the match.

use evaluator::Level;
use i18n::t;
use nardy::{Action, Dice, Phase, Position};

use super::saved_match::{Options, SavedMatch};
use crate::{
    nardy::{EntryEvent, PlayEntry, game_pictures::state_picture},
    ui::{Reply, Tone},
};

pub(super) enum MatchEvent {
    /// A throw, the bot's play or a decision on the cube.
    Act(Action),
    /// What the reader typed after throwing real dice.
    TypeDice(String),
    Enter(EntryEvent),
    ConfirmPlay,
    DismissRemark,
    FinishCount,
    NextGame,
    AskToResign,
    Resign,
    SetOpponent(Option<Level>),
    SetOptions(Options),
    /// Another match takes this one's place.
    Replace(SavedMatch),
    /// Something has gone wrong outside the game.
    Complain(Reply),
}

#[derive(Default)]
pub(super) struct MatchState {
    pub(super) saved: SavedMatch,
    /// The roll that a person is playing. It is not saved until it is confirmed.
    pub(super) entry: Option<PlayEntry>,
    /// Shown in place of the state of play, until the next action.
    pub(super) complaint: Option<Reply>,
    /// The reader has pressed "resign" and has yet to confirm it.
    pub(super) is_resigning: bool,
}

impl MatchState {
    pub(super) fn update(&mut self, event: MatchEvent) {
        let before = self.saved.clone();
        match event {
            MatchEvent::Act(action) => self.act(action),
            MatchEvent::TypeDice(typed) => self.type_dice(&typed),
            MatchEvent::Enter(event) => {
                if let Some(entry) = &mut self.entry {
                    entry.update(event);
                }
            }
            MatchEvent::ConfirmPlay => {
                if let Some(result) = self.entry.as_ref().map(PlayEntry::position) {
                    self.act(Action::Move(result));
                }
            }
            MatchEvent::DismissRemark => {
                if let Some(index) = self.saved.action_to_coach() {
                    self.saved.coached_actions = index + 1;
                }
            }
            MatchEvent::FinishCount => self.saved.has_counted = true,
            MatchEvent::NextGame => self.saved.next_game(),
            MatchEvent::AskToResign => self.is_resigning = true,
            MatchEvent::Resign => self.resign(),
            MatchEvent::SetOpponent(opponent) => self.saved.opponent = opponent,
            MatchEvent::SetOptions(options) => self.saved.options = options,
            MatchEvent::Replace(saved) => {
                self.saved = saved;
                self.is_resigning = false;
            }
            MatchEvent::Complain(reply) => self.complaint = Some(reply),
        }
        if self.saved != before {
            self.is_resigning = false;
            self.follow_roll();
        }
    }

    fn act(&mut self, action: Action) {
        self.complaint = None;
        self.saved.apply(action);
    }

    fn type_dice(&mut self, typed: &str) {
        let digits: String = typed.chars().filter(char::is_ascii_digit).collect();
        match digits.parse::<Dice>() {
            Ok(dice) if self.accepts_throw(dice) => self.act(Action::Roll(dice)),
            Ok(_) => self.complaint = Some(Reply::new(Tone::Wrong, t!("game-opening-tie"))),
            Err(_) => self.complaint = Some(Reply::new(Tone::Wrong, t!("game-bad-dice"))),
        }
    }

    /// Gives up as much as could still be lost.
    fn resign(&mut self) {
        let state = self.saved.state();
        let loser = match self.saved.opponent {
            Some(_) => self.saved.viewer,
            None => state.actor().unwrap_or(0),
        };
        let points = state.cube * state.seen_by(loser).points_at_risk();
        self.act(Action::Resign { loser, points });
    }

    /// Begins the entry of a person's new roll. The moves of a roll that is still the same stay.
    fn follow_roll(&mut self) {
        let state = self.saved.state();
        match state.phase {
            Phase::Rolled(dice) if self.saved.is_person(state.mover) => {
                let start = state_picture(&state, self.saved.viewer);
                let is_same_roll = self
                    .entry
                    .as_ref()
                    .is_some_and(|entry| entry.start == start);
                if !is_same_roll {
                    self.entry = Some(PlayEntry::new(start, dice));
                }
            }
            _ => self.entry = None,
        }
    }

    /// A tie in the opening throw is thrown again.
    pub(super) fn accepts_throw(&self, dice: Dice) -> bool {
        self.saved.game().is_some() || !dice.is_double()
    }

    /// A player's position as the board shows it, with the moves that are not yet confirmed.
    pub(super) fn shown_position(&self, player: usize) -> Position {
        let mut state = self.saved.state();
        if let Some(entry) = &self.entry {
            state.position = entry.position();
        }
        state.seen_by(player)
    }
}

#[cfg(test)]
mod tests {
    use nardy::Side;

    use super::*;
    use crate::nardy::{Choice, Spot};

    fn after(events: Vec<MatchEvent>) -> MatchState {
        let mut state = MatchState::default();
        for event in events {
            state.update(event);
        }
        state
    }

    fn typed(dice: &str) -> MatchEvent {
        MatchEvent::TypeDice(dice.to_owned())
    }

    fn step(from: u8, to: u8) -> MatchEvent {
        MatchEvent::Enter(EntryEvent::Choose(Choice::Move {
            from: Spot::ours(from),
            to,
        }))
    }

    /// With no messages loaded, a message shows as its id.
    fn complaint(state: MatchState) -> Option<String> {
        state.complaint.map(|reply| reply.text)
    }

    #[test]
    fn a_tie_does_not_open_a_game() {
        let state = after(vec![typed("22")]);
        assert_eq!(state.saved.game(), None);
        assert_eq!(complaint(state).unwrap(), "game-opening-tie");
    }

    #[test]
    fn bad_dice_are_refused_until_good_ones_are_typed() {
        assert_eq!(
            complaint(after(vec![typed("7-1")])).unwrap(),
            "game-bad-dice"
        );
        assert_eq!(complaint(after(vec![typed("7-1"), typed("3 1")])), None);
    }

    #[test]
    fn only_a_persons_roll_is_entered_on_the_board() {
        assert!(after(vec![typed("31")]).entry.is_some());
        assert!(after(vec![typed("13")]).entry.is_none());
    }

    #[test]
    fn a_play_counts_once_it_is_confirmed() {
        let mut state = after(vec![typed("31"), step(8, 5), step(6, 5)]);
        assert_eq!(state.saved.state().position, Position::start());
        state.update(MatchEvent::ConfirmPlay);
        assert_eq!(state.saved.state().mover, 1);
        assert_eq!(state.saved.state().seen_by(0).at(Side::Us, 5), 2);
    }

    #[test]
    fn half_a_play_cannot_be_confirmed() {
        let state = after(vec![typed("31"), step(8, 5), MatchEvent::ConfirmPlay]);
        assert_eq!(state.saved.state().mover, 0);
    }

    #[test]
    fn a_change_of_settings_keeps_the_moves_so_far() {
        let state = after(vec![typed("31"), step(8, 5), MatchEvent::SetOpponent(None)]);
        assert_eq!(state.shown_position(0).at(Side::Us, 5), 1);
    }

    #[test]
    fn a_dismissed_remark_is_not_made_again() {
        let mut state = after(vec![typed("31"), step(8, 4), MatchEvent::ConfirmPlay]);
        assert_eq!(state.saved.action_to_coach(), Some(1));
        state.update(MatchEvent::DismissRemark);
        assert_eq!(state.saved.action_to_coach(), None);
    }

    #[test]
    fn resigning_at_the_start_gives_up_a_backgammon() {
        let state = after(vec![
            typed("13"),
            MatchEvent::AskToResign,
            MatchEvent::Resign,
        ]);
        assert_eq!(state.saved.bout.score(), [0, 3]);
        assert!(!state.is_resigning);
    }

    #[test]
    fn the_last_game_of_a_match_is_not_put_away() {
        let to_three = SavedMatch::default().new_match(3);
        let state = after(vec![
            MatchEvent::Replace(to_three),
            typed("31"),
            MatchEvent::Resign,
            MatchEvent::NextGame,
        ]);
        assert!(state.saved.game().is_some());
        assert_eq!(state.saved.bout.winner(), Some(1));
    }
}
