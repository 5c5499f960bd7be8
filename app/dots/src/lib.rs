//! Dots and Boxes, played as Strings and Coins: a box is a coin, and drawing a line cuts a string.

mod board;
mod bot;
mod chains;
mod chance;
mod coach;
mod game;
mod layout;
mod offer;
mod plain;
mod position;
mod record;
mod solver;
mod story;

pub use board::{BadBoard, Board};
pub use bot::{Bot, Level};
pub use chains::Chain;
pub use coach::{Fault, Judgement};
pub use game::{Game, Player};
pub use layout::{Layout, Point};
pub use plain::plain_values;
pub use position::{Ends, Position, Refusal};
pub use record::{BadRecord, Record, Seat};
pub use solver::{Bounds, Budget, Progress, Shortage, Solver, Unsolved};
pub use story::Story;
