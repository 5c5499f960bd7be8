//! Boards, which take a picture and report a choice, and the islands that join them to the rules.
#![allow(unreachable_pub, reason = "the component macros write `pub` helpers")]
#![cfg_attr(
    not(feature = "halls"),
    allow(dead_code, unused_imports, reason = "some parts serve only the halls")
)]

mod dots_board;
#[cfg(feature = "halls")]
mod halls;
mod islands;
mod kit;
mod nardy_board;
mod roll_table;
mod task_view;

pub use dots_board::{dots_diagram, game_diagram};
#[cfg(feature = "halls")]
pub use halls::*;
pub use islands::*;
pub use kit::connect_worker;
pub use nardy_board::Diagram;
