//! Whole files to pages, the glossary and messages; pages to parts.

pub(crate) mod address;
mod body;
mod elements;
pub(crate) mod front_matter;
pub(crate) mod glossary;
mod lesson;
pub(crate) mod messages;
pub(crate) mod page;
pub(crate) mod parts;
