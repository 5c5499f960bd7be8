//! A pupil's own page.
