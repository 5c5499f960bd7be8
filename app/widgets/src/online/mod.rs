//! Games that the server decides. A lesson's desk shows them with the same parts.

mod connection;
mod game;
mod rating_plot;
mod remote_game;
mod remote_state;
mod remote_words;
mod seats;

pub(crate) use connection::{listen, send};
pub use game::OnlineGame;
pub use rating_plot::rating_plot;
pub(crate) use remote_game::RemoteGame;
