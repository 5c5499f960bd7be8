//! All that can be read of a match file, with a warning for each fault in it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{BadFile, Flaw, replay_file};
use crate::{Bout, Game, Stakes};

/// A match as a file tells it, whether or not it kept to the rules.
/// ```
/// # use nardy::{Remedy, Transcript};
/// let transcript = Transcript::read("Game 1\n 1) 31: 8/5      42: 8/4 6/4")?;
/// assert_eq!(transcript.warnings[0].remedy, Remedy::PlayStands);
/// assert_eq!(transcript.games[0].parts.len(), 2);
/// # Ok::<(), nardy::BadFile>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Transcript {
    pub names: [String; 2],
    /// 0 for single games.
    pub length: u32,
    pub games: Vec<GameInParts>,
    pub warnings: Vec<Warning>,
}

/// A [`Game`] holds only legal actions, so a new one begins wherever the board jumps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GameInParts {
    /// Its place in the match, from 1.
    pub number: usize,
    pub stakes: Stakes,
    pub parts: Vec<Game>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Warning {
    pub fault: BadFile,
    pub remedy: Remedy,
}

/// What the reader did about a fault.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Remedy {
    LineSkipped,
    GameGoesOn,
    /// The checkers stay where the illegal play put them.
    PlayStands,
    /// The roll had one legal play.
    OnlyPlayMade,
    PositionSet,
    /// Nobody can tell where the checkers are, until the next game or a position in the file.
    GameCutShort,
}

impl fmt::Display for Remedy {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::LineSkipped => "it is skipped",
            Self::GameGoesOn => "the game goes on as written",
            Self::PlayStands => "it is left out, and the game goes on from its result",
            Self::OnlyPlayMade => "the only legal play is made",
            Self::PositionSet => "the game goes on from the position that the file gives",
            Self::GameCutShort => "the plays that follow from it in this game are left out",
        })
    }
}

impl Transcript {
    /// Reads the files that [`Bout::read`] does, but goes on past a fault. Fails only if the file
    /// is too large, is of another game, or has no game that can be begun.
    pub fn read(text: &str) -> Result<Self, BadFile> {
        let transcript = replay_file(text)?;
        if !transcript.games.is_empty() {
            return Ok(transcript);
        }
        match transcript.warnings.first() {
            Some(warning) => Err(warning.fault),
            None => Err(BadFile::without_line(Flaw::NoGames)),
        }
    }

    /// Each part becomes a game of its own.
    pub fn into_bout(self) -> Bout {
        Bout {
            names: self.names,
            length: self.length,
            games: self.games.into_iter().flat_map(|game| game.parts).collect(),
        }
    }
}

impl From<Bout> for Transcript {
    fn from(bout: Bout) -> Self {
        let mut games = Vec::new();
        for (index, game) in bout.games.into_iter().enumerate() {
            games.push(GameInParts {
                number: index + 1,
                stakes: game.stakes(),
                parts: vec![game],
            });
        }
        Self {
            names: bout.names,
            length: bout.length,
            games,
            warnings: Vec::new(),
        }
    }
}
