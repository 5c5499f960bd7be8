//! What a figure says to the reader.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Tone {
    #[default]
    Plain,
    Right,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Link {
    pub(crate) address: String,
    pub(crate) words: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Reply {
    pub(crate) tone: Tone,
    /// Plain text, which is shown first.
    pub(crate) text: String,
    /// The author's explanation, as markup made by the book.
    pub(crate) markup: String,
    /// Where to read more.
    pub(crate) link: Option<Link>,
}

impl Reply {
    pub(crate) fn new(tone: Tone, text: String) -> Self {
        Self {
            tone,
            text,
            ..Self::default()
        }
    }

    pub(crate) fn plain(text: String) -> Self {
        Self::new(Tone::Plain, text)
    }

    pub(crate) fn explained(self, markup: &str) -> Self {
        Self {
            markup: markup.into(),
            ..self
        }
    }
}
