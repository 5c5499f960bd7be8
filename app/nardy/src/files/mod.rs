//! Match files: Jellyfish's `.mat` and GNU Backgammon's `.sgf`.

mod mat;
mod mat_boards;
mod mat_entries;
mod mat_writer;
mod replay;
mod sgf;
mod transcript;

use std::fmt;

use serde::{Deserialize, Serialize};

use self::replay::Replay;
pub use self::transcript::{GameInParts, Remedy, Transcript, Warning};
use crate::Bout;

pub const LARGEST_MATCH_FILE: usize = 5 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct BadFile {
    /// From 1; 0 if no one line is to blame.
    pub line: usize,
    pub flaw: Flaw,
}

impl BadFile {
    fn without_line(flaw: Flaw) -> Self {
        Self { line: 0, flaw }
    }
}

impl fmt::Display for BadFile {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        if self.line > 0 {
            write!(out, "line {}: ", self.line)?;
        }
        write!(out, "{}", self.flaw)
    }
}

impl std::error::Error for BadFile {}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum Flaw {
    #[error("the file is larger than 5 MB")]
    TooLarge,
    #[error("no backgammon game was found; expected a .mat or an .sgf file")]
    NoGames,
    #[error("this is another game, or a variant with other rules")]
    OtherGame,
    #[error("this cannot be read")]
    Unreadable,
    #[error("the play is not legal with these dice")]
    IllegalPlay,
    #[error("the roll can be played, but no play is written")]
    NoPlay,
    #[error("it is not clear which blot is hit on the way")]
    AmbiguousPlay,
    #[error("this does not follow from what came before; a move may be missing or repeated")]
    OutOfTurn,
}

impl Bout {
    /// Tells the two formats apart by their content, and refuses a file with any fault.
    /// [`Transcript::read`] keeps what it can of such a file.
    pub fn read(text: &str) -> Result<Self, BadFile> {
        let transcript = Transcript::read(text)?;
        match transcript.warnings.first() {
            Some(warning) => Err(warning.fault),
            None => Ok(transcript.into_bout()),
        }
    }
}

fn replay_file(text: &str) -> Result<Transcript, BadFile> {
    const BYTE_ORDER_MARK: char = '\u{feff}';
    if text.chars().count() > LARGEST_MATCH_FILE {
        return Err(BadFile::without_line(Flaw::TooLarge));
    }
    let text = text.trim_start_matches(BYTE_ORDER_MARK);
    let mut replay = Replay::default();
    if text.trim_start().starts_with('(') {
        sgf::read(text, &mut replay)?;
    } else {
        mat::read(text, &mut replay)?;
    }
    Ok(replay.into_transcript())
}
