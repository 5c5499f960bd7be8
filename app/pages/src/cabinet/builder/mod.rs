//! The bank of tasks and the builder.
