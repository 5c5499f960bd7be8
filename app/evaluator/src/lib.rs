//! A small neural network that plays backgammon and coaches, and its training. `docs/nardy.md`
//! describes them.

mod bot;
mod chances;
mod cube;
mod features;
mod match_table;
mod network;
mod reasons;
mod review;
mod score;
mod search;
mod trained;
mod training;
mod weights;
mod worth;

pub use bot::Level;
pub use chances::Chances;
pub use network::Network;
pub use reasons::Reason;
pub use review::{MISTAKE, Moment, Verdict, judge};
pub use search::{DEEPEST, Rated};
#[cfg(target_arch = "wasm32")]
pub use trained::install_weights;
pub use training::{Labelled, Trainer};
pub use worth::Worth;
