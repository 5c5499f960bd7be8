//! Who sits at a table.

use serde::{Deserialize, Serialize};

use crate::{AccountId, PupilId};

/// Someone with no account, who is known by a cookie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct GuestId(u64);

impl GuestId {
    /// `hash` is of the cookie. Its top bit is left out, since released games used it as a sign.
    pub const fn from_hash(hash: u64) -> Self {
        Self(hash & (u64::MAX >> 1))
    }

    pub fn get(self) -> u64 {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Person {
    /// In a lesson.
    Pupil(PupilId),
    /// In a rated game.
    Account(AccountId),
    /// In a game by link.
    Guest(GuestId),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Free,
    Bot,
    Taken(Person),
}

impl Seat {
    pub(super) fn person(self) -> Option<Person> {
        match self {
            Self::Taken(person) => Some(person),
            Self::Free | Self::Bot => None,
        }
    }

    pub fn pupil(self) -> Option<PupilId> {
        match self {
            Self::Taken(Person::Pupil(pupil)) => Some(pupil),
            _ => None,
        }
    }

    pub fn account(self) -> Option<AccountId> {
        match self {
            Self::Taken(Person::Account(account)) => Some(account),
            _ => None,
        }
    }
}
