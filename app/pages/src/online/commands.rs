//! What the forms of online play send, shared by their pages and their handlers.

use live::AccountId;
use serde::{Deserialize, Serialize};

use crate::forms::Command;

/// The lobby has one form, so its handler reads the [`Invitation`] whatever the button says.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum LobbyAction {
    Invite,
}

impl Command for LobbyAction {}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Invitation {
    pub board: String,
    /// Blank for two.
    pub players: String,
    /// A place in `Pace::ALL`; blank for no clocks.
    pub pace: String,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum QueueCommand {
    Join,
    /// Leave the queue to play a bot, unrated.
    Bot,
    #[serde(other)]
    Leave,
}

impl Command for QueueCommand {}

#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum AccountCommand {
    Erase(Erasure),
    #[serde(other)]
    SignOut,
}

impl Command for AccountCommand {}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Erasure {
    pub password: String,
}

/// A part of online play that the owner can turn off.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Switch {
    Online,
    SignUp,
    Ratings,
}

impl Switch {
    /// As the settings and the messages know it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Online => "online",
            Self::SignUp => "sign_up",
            Self::Ratings => "ratings",
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum OwnerCommand {
    On {
        switch: Switch,
    },
    Off {
        switch: Switch,
    },
    Rename(Renaming),
    Ban {
        #[serde(deserialize_with = "live::from_text")]
        player: AccountId,
    },
    Unban {
        #[serde(deserialize_with = "live::from_text")]
        player: AccountId,
    },
}

impl Command for OwnerCommand {}

impl OwnerCommand {
    /// The player whom it is about, if any.
    pub fn player(&self) -> Option<AccountId> {
        match self {
            Self::On { .. } | Self::Off { .. } => None,
            Self::Rename(renaming) => Some(renaming.player),
            Self::Ban { player } | Self::Unban { player } => Some(*player),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Renaming {
    #[serde(deserialize_with = "live::from_text")]
    pub player: AccountId,
    #[serde(default)]
    pub name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct PlayerSearch {
    /// Any part of a nickname.
    pub nik: String,
}
