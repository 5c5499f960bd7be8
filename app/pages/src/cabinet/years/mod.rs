//! The turn of the school year.

mod new_year;
mod transfer;

pub use new_year::{ClassYears, NewYearCommand, Plans, new_year};
pub use transfer::{Destination, TransferCommand, transfer};
