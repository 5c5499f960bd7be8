//! Backgammon: the rules, notation, match files and counting.
//!
//! A [`Position`] is always seen by the side on roll, whose checkers run from point 24 down to
//! point 1.

mod bearoff;
mod bout;
mod casual;
mod contest;
mod copied_position;
mod cube_rules;
mod dice;
mod event;
mod files;
mod game;
mod notation;
mod play;
mod points;
mod position;
mod position_text;
mod race;
mod race_rules;
mod results;
mod shots;
mod state;
mod turn;

pub use bout::Bout;
pub use casual::casual_game;
pub use contest::{RaceKind, RuleScore, contest};
pub use copied_position::CopiedPosition;
pub use cube_rules::CubeRule;
pub use dice::{BadDice, Dice};
pub use event::{BadEvent, Event};
pub use files::{BadFile, Flaw, GameInParts, LARGEST_MATCH_FILE, Remedy, Transcript, Warning};
pub use game::{Game, NotAllowed, Stakes};
pub use notation::{BadPlay, PointNames};
pub use play::{Play, Refusal, Step};
pub use position::{BAR, BadPosition, OFF, Position, Side};
pub use race::{CubeAction, CubeDecision, MEAN_ROLL, Method, NotARace, OneSided, Race, TidyRaces};
pub use race_rules::{RaceRule, Window};
pub use shots::Shot;
pub use state::{Action, Phase, State};
pub use turn::Turn;
