//! What a text asserts, and the engines' answer to it.
//!
//! A [`Claim`] is a value with the expression that computes it. A [`PlayClaim`] says which plays
//! of a backgammon position are best.

mod claim;
mod dots_functions;
mod expression;
mod function;
mod nardy_functions;
mod number_functions;
mod play_claim;
mod race_functions;
mod subject;
mod value;

pub(crate) use claim::Claim;
pub(crate) use play_claim::{NamedPlay, PlayClaim};
pub(crate) use subject::{Subject, Subjects, find_subject};
