//! What can be judged only when every file is read, or only at length.

pub(crate) mod claims;
pub(crate) mod links;
pub(crate) mod messages;
pub(crate) mod parts;
