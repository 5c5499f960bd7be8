//! The cabinet's first screen.
