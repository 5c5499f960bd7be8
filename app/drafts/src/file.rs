//! A draft as text.

use crate::Draft;

/// Why a text is not a draft.
#[derive(Clone, Debug, PartialEq)]
pub struct BadDraft(String);

impl BadDraft {
    pub fn words(&self) -> String {
        self.0.clone()
    }
}

impl Draft {
    /// Checks every limit. A teacher's own task may still be unfinished.
    pub fn from_json(json: &str) -> Result<Self, BadDraft> {
        serde_json::from_str(json).map_err(|error| BadDraft(error.to_string()))
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("a draft holds only text and numbers")
    }
}
