//! A content folder's files: read from a disk, and written to one.

mod copy;
mod decoding;
mod files;
pub(crate) mod names;

pub use copy::write_copy;
pub use files::Files;
