//! Any backgammon position, set up by hand or pasted, with all that the engines can say of it.

mod cube_table;
mod page;
mod state;

pub use page::Laboratory;
