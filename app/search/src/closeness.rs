//! How nearly a document says just what was asked. This outranks how often it has the words.

use crate::{Document, Index, ranking::Concept, words};

/// The closest is the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Closeness {
    /// The words lie apart, or only their synonyms are there.
    Scattered,
    /// The words stand together.
    InText,
    InTitle,
    TitleIsSynonym,
    TitleIsAnotherForm,
    TitleIsQuery,
}

impl Index {
    /// `asked` is the query's words that count, and `concepts` were made of them.
    pub(crate) fn closeness(
        &self,
        document: &Document,
        asked: &[String],
        concepts: &[Concept],
    ) -> Closeness {
        let title = words::significant(words::folded(&document.title));
        let title_stems = self.stems_of(&title);
        let asked_stems = self.stems_of(asked);
        let is_synonym = match concepts {
            [only] => only.wordings.iter().any(|one| one.phrase == title_stems),
            _ => false,
        };
        if title == asked {
            Closeness::TitleIsQuery
        } else if title_stems == asked_stems {
            Closeness::TitleIsAnotherForm
        } else if is_synonym {
            Closeness::TitleIsSynonym
        } else if has_in_a_row(&title_stems, &asked_stems) {
            Closeness::InTitle
        } else if has_in_a_row(&self.stems_in_text(document), &asked_stems) {
            Closeness::InText
        } else {
            Closeness::Scattered
        }
    }

    fn stems_in_text(&self, document: &Document) -> Vec<String> {
        self.stems_of(&words::significant(words::folded(&document.text)))
    }
}

fn has_in_a_row(stems: &[String], phrase: &[String]) -> bool {
    (0..stems.len()).any(|start| stems[start..].starts_with(phrase))
}
