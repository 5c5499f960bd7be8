//! Data to views. Nothing here knows of HTTP.
#![recursion_limit = "256"]

pub mod cabinet;
mod chapter;
mod figure;
mod finder;
mod forms;
mod front;
mod lists;
mod markup;
mod notice;
pub mod online;
mod play;
mod race_figures;
mod shell;
mod site;
mod teaching;

pub use chapter::Submitted;
pub use markup::Markup;
pub use notice::Notice;
pub use site::{Route, Setting, Site};
