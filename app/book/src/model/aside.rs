//! The blocks of a chapter that have no number and run no code.

use exercises::Picture;

use super::Html;

#[derive(Clone)]
pub struct Story {
    pub id: String,
    /// The place and the year, as a rule.
    pub eyebrow: Option<String>,
    pub title: String,
    pub drawing: Html,
    /// Each is a paragraph's inside.
    pub paragraphs: Vec<Html>,
}

/// A problem that asks why. The reader holds his own reasoning beside the proof.
#[derive(Clone)]
pub struct WhyProblem {
    pub id: String,
    pub text: Html,
    pub pictures: Vec<Picture>,
    pub hint: Html,
    /// Each is a paragraph's inside.
    pub proof: Vec<Html>,
    /// It belongs to the proof.
    pub drawing: Option<Html>,
}
