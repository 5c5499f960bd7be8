//! The match at this screen with its settings. Browsers keep it as JSON, so the names of its
//! fields and the form of its links must not change.

use evaluator::Level;
use i18n::t;
use nardy::{Action, Bout, Dice, Game, Phase, Position, Stakes, State};
use serde::{Deserialize, Serialize};

use crate::{nardy::players::side_name, ui::shelf::Shelved};

const VERSION: u32 = 1;
/// Single games go on without end, and the storage does not.
const MOST_GAMES: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Options {
    pub(super) has_coach: bool,
    pub(super) shows_pips: bool,
    pub(super) asks_count: bool,
    pub(super) has_real_dice: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SavedMatch {
    version: u32,
    /// White is player 0.
    pub(super) bout: Bout,
    /// `None` for two people.
    pub(super) opponent: Option<Level>,
    /// The player whose home is at the bottom; against a bot, the person.
    pub(crate) viewer: usize,
    pub(super) options: Options,
    /// The last game is over and put away, and the next has not begun.
    is_between_games: bool,
    /// How many of this game's actions the coach is done with.
    #[serde(rename = "heard")]
    pub(super) coached_actions: usize,
    pub(super) has_counted: bool,
}

impl Default for SavedMatch {
    fn default() -> Self {
        Self {
            version: VERSION,
            bout: Bout::default(),
            opponent: Some(Level::Medium),
            viewer: 0,
            options: Options {
                has_coach: true,
                shows_pips: true,
                asks_count: false,
                has_real_dice: false,
            },
            is_between_games: false,
            coached_actions: 0,
            has_counted: false,
        }
    }
}

impl SavedMatch {
    /// `None` for what is damaged or of another version.
    pub(super) fn from_json(json: &str) -> Option<Self> {
        let saved: Self = serde_json::from_str(json).ok()?;
        if saved.version != VERSION || saved.viewer > 1 {
            return None;
        }
        Some(saved)
    }

    pub(super) fn to_json(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    /// A match to `length` points with the same opponent and options; 0 is for single games.
    pub(super) fn new_match(&self, length: u32) -> Self {
        Self {
            bout: Bout {
                length,
                ..Bout::default()
            },
            opponent: self.opponent,
            options: self.options,
            ..Self::default()
        }
    }

    /// A game with the same opponent and options, from a link such as `position=ID&dice=3-1&black`.
    /// The reader plays the side on roll.
    pub(super) fn match_from_link(&self, link: &str) -> Option<Self> {
        let value = |name: &str| link.split('&').find_map(|pair| pair.strip_prefix(name));
        let position: Position = value("position=")?.parse().ok()?;
        let viewer = if value("black").is_some() { 1 } else { 0 };
        let mut game = Game::new(Stakes::default(), State::new(position, viewer)).ok()?;
        if let Some(dice) = value("dice=") {
            let dice: Dice = dice.parse().ok()?;
            game.apply(Action::Roll(dice)).ok()?;
        }

        let mut linked = self.new_match(0);
        linked.viewer = viewer;
        linked.coached_actions = game.history().count();
        linked.has_counted = !position.has_contact();
        linked.bout.games.push(game);
        Some(linked)
    }

    /// `None` before the opening throw.
    pub(super) fn game(&self) -> Option<&Game> {
        if self.is_between_games {
            None
        } else {
            self.bout.games.last()
        }
    }

    pub(super) fn state(&self) -> State {
        match self.game() {
            Some(game) => game.state(),
            None => State::new(Position::start(), self.viewer),
        }
    }

    /// The level of the bot that plays for this player, if one does.
    pub(super) fn bot(&self, player: usize) -> Option<Level> {
        if player == self.viewer {
            None
        } else {
            self.opponent
        }
    }

    pub(crate) fn is_person(&self, player: usize) -> bool {
        self.bot(player).is_none()
    }

    pub(super) fn player_name(&self, player: usize) -> String {
        match self.bot(player) {
            Some(level) => t!("dots-seat", seat = level.name()),
            None => side_name(player),
        }
    }

    /// The games with the players' names, for a file or a review.
    pub(crate) fn named_bout(&self) -> Bout {
        let mut bout = self.bout.clone();
        bout.names = [self.player_name(0), self.player_name(1)];
        bout
    }

    pub(super) fn is_game_in_play(&self) -> bool {
        self.game()
            .is_some_and(|game| game.state().actor().is_some())
    }

    /// An action that the rules refuse changes nothing. The page offers only what is allowed, but a
    /// second press may arrive late.
    pub(super) fn apply(&mut self, action: Action) {
        if self.game().is_none() {
            if let Action::Roll(dice) = action {
                self.open_game(dice);
            }
        } else if let Some(game) = self.bout.games.last_mut() {
            let _ = game.apply(action);
        }
    }

    fn open_game(&mut self, dice: Dice) {
        let Some(game) = Game::opened(self.bout.next_stakes(), dice) else {
            return;
        };
        self.bout.games.push(game);
        let surplus = self.bout.games.len().saturating_sub(MOST_GAMES);
        self.bout.games.drain(..surplus);
        self.is_between_games = false;
        self.coached_actions = 0;
        self.has_counted = false;
    }

    /// Puts a finished game away, unless it was the last of the match.
    pub(super) fn next_game(&mut self) {
        let is_game_over = matches!(self.state().phase, Phase::Over { .. });
        if is_game_over && self.bout.winner().is_none() {
            self.is_between_games = true;
        }
    }

    /// The index of the latest action, if it is a person's and the coach has yet to speak of it.
    pub(super) fn action_to_coach(&self) -> Option<usize> {
        if !self.options.has_coach {
            return None;
        }
        let (index, (state, _)) = self.game()?.history().enumerate().last()?;
        if index >= self.coached_actions && self.is_person(state.actor()?) {
            Some(index)
        } else {
            None
        }
    }

    /// The reader asked to be tested on the pips, and has not been in this game.
    pub(super) fn owes_count(&self) -> bool {
        self.options.asks_count && !self.has_counted
    }
}

impl Shelved for SavedMatch {
    fn from_text(text: &str) -> Option<Self> {
        Self::from_json(text)
    }

    fn to_text(&self) -> String {
        self.to_json().unwrap_or_default()
    }

    fn has_begun(&self) -> bool {
        !self.bout.games.is_empty()
    }

    /// Any match continues one that has not begun.
    fn continues(&self, earlier: &Self) -> bool {
        let Some((last_game, finished)) = earlier.bout.games.split_last() else {
            return true;
        };
        let Some(same_game) = self.bout.games.get(finished.len()) else {
            return false;
        };
        self.bout.length == earlier.bout.length
            && self.bout.games.starts_with(finished)
            && states_of(same_game).starts_with(&states_of(last_game))
    }
}

/// From the start of a game to now.
fn states_of(game: &Game) -> Vec<State> {
    let mut states: Vec<State> = game.history().map(|(state, _)| state).collect();
    states.push(game.state());
    states
}

#[cfg(test)]
mod tests {
    use nardy::Side;

    use super::*;

    /// In the released format: white has opened with 3-1 in a match to 3.
    const RELEASED: &str = concat!(
        r#"{"version":1,"bout":{"names":["",""],"length":3,"games":[{"#,
        r#""stakes":{"length":3,"score":[0,0],"is_crawford":false},"#,
        r#""start":{"position":"4HPwATDgc/ABMA","mover":0,"cube":1,"owner":null,"#,
        r#""phase":"ToRoll"},"#,
        r#""actions":[{"Roll":"3-1"},{"Move":"4HPwATCwZ/ABMA"},"Double"]}]},"#,
        r#""opponent":"hard","viewer":0,"#,
        r#""options":{"has_coach":true,"shows_pips":false,"asks_count":false,"#,
        r#""has_real_dice":true},"#,
        r#""is_between_games":false,"heard":2,"has_counted":false}"#,
    );

    #[test]
    fn a_match_in_the_released_format_opens() {
        let saved = SavedMatch::from_json(RELEASED).unwrap();
        assert_eq!(saved.state().phase, Phase::Doubled { by: 1 });
        assert_eq!(saved.state().seen_by(0).at(Side::Us, 5), 2);
        assert_eq!(saved.opponent, Some(Level::Hard));
        assert_eq!(saved.coached_actions, 2);
        assert!(saved.options.has_real_dice);
    }

    #[test]
    fn a_match_is_written_in_the_released_format() {
        let saved = SavedMatch::from_json(RELEASED).unwrap();
        assert_eq!(saved.to_json().unwrap(), RELEASED);
    }

    #[test]
    fn a_damaged_or_newer_match_does_not_open() {
        let newer = RELEASED.replace(r#""version":1"#, r#""version":2"#);
        let third_player = RELEASED.replace(r#""viewer":0"#, r#""viewer":2"#);
        for json in ["{", newer.as_str(), third_player.as_str()] {
            assert_eq!(SavedMatch::from_json(json), None);
        }
    }

    #[test]
    fn a_link_gives_the_reader_the_side_on_roll_and_its_dice() {
        let link = "position=4HPwATDgc/ABMA&dice=3-1&black";
        let linked = SavedMatch::default().match_from_link(link).unwrap();
        assert_eq!(linked.viewer, 1);
        assert_eq!(linked.state().mover, 1);
        assert_eq!(
            linked.state().phase,
            Phase::Rolled(Dice::new(3, 1).unwrap())
        );
        assert_eq!(linked.action_to_coach(), None);
    }

    #[test]
    fn a_link_with_a_bad_position_or_bad_dice_does_not_open() {
        for link in ["position=nothing", "position=start&dice=7-1"] {
            assert_eq!(SavedMatch::default().match_from_link(link), None);
        }
    }

    #[test]
    fn only_the_latest_single_games_are_kept() {
        let mut saved = SavedMatch::default();
        for _ in 0..=MOST_GAMES {
            saved.apply(Action::Roll(Dice::new(3, 1).unwrap()));
            saved.apply(Action::Resign {
                loser: 0,
                points: 1,
            });
            saved.next_game();
        }
        assert_eq!(saved.bout.games.len(), MOST_GAMES);
        assert_eq!(saved.bout.score(), [0, 51]);
    }

    #[test]
    fn a_match_continues_its_earlier_stages_and_no_later_one() {
        let doubled = SavedMatch::from_json(RELEASED).unwrap();
        let mut later = doubled.clone();
        later.apply(Action::Drop);
        later.next_game();
        later.apply(Action::Roll(Dice::new(5, 2).unwrap()));
        assert!(later.continues(&doubled));
        assert!(later.continues(&SavedMatch::default()));
        assert!(!doubled.continues(&later));
    }

    #[test]
    fn a_match_with_other_dice_is_another_match() {
        let doubled = SavedMatch::from_json(RELEASED).unwrap();
        let mut other = doubled.new_match(3);
        other.apply(Action::Roll(Dice::new(5, 2).unwrap()));
        assert!(!doubled.continues(&other));
    }
}
