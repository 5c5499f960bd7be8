//! The figures of the backgammon chapters, an island each.

mod choice;
mod count_drill;
mod doubling_rule;
mod pip_sums;
mod pips_compare;
mod pips_direct;
mod pips_shift;
mod play;
mod race_odds;
mod race_track;
mod rules_contest;
mod running_count;
mod shots;
mod span;
mod wastage;

pub use choice::{Candidate, NardyChoice};
pub use doubling_rule::{ChartRule, DoublingRule, RULE_LENGTHS, TrueWindow};
pub use pips_compare::PipsCompare;
pub use pips_direct::PipsDirect;
pub use pips_shift::PipsShift;
pub use play::NardyPlay;
pub use race_odds::{ODDS_LEADS, ODDS_LENGTH_STEP, ODDS_LENGTHS, RaceOdds};
pub use race_track::RaceTrack;
pub use rules_contest::RulesContest;
pub use running_count::RunningCount;
pub use shots::Shots;
pub use span::Span;
pub use wastage::Wastage;
