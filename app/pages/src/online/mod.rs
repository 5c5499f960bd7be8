//! The pages of play over the network.

mod commands;
mod entrance;
mod game;
mod lobby;
mod owner;
mod paths;
mod profile;
mod queue;

use book::paths::ONLINE;
use i18n::t;
use leptos::prelude::*;
use live::Player;

pub use commands::{
    AccountCommand, Erasure, Invitation, OwnerCommand, PlayerSearch, QueueCommand, Renaming, Switch,
};
pub use entrance::{entrance, recovery_code};
pub use game::game;
pub use lobby::{GameByLink, Lobby, lobby};
pub use owner::owner;
pub use paths::{
    AccountDataPath, AccountPath, EntrancePath, GameMovePath, GamePath, GameSnapshotPath,
    GameStreamPath, LobbyPath, OwnerPath, PlayerPath, QueuePath, QueueSnapshotPath,
    QueueStreamPath,
};
pub use profile::{PastGame, profile};
pub use queue::{queue, seeking};

use crate::{
    Site,
    forms::refusal,
    markup::{IntoMarkup, Markup},
    play::tabs,
    shell::{Head, document},
};

/// What the server's owner allows.
#[derive(Clone, Copy)]
pub struct Switches {
    pub is_on: bool,
    pub has_sign_up: bool,
    pub has_ratings: bool,
}

fn shown_rating(player: &Player) -> String {
    let rating = player.rating.shown();
    if player.rating.is_provisional() {
        format!("{rating}?")
    } else {
        rating.to_string()
    }
}

fn page(site: &Site, title: String, parts: Vec<Markup>) -> Markup {
    let body = view! {
        <main id="main_text" class="plain play cabinet online">
            {tabs(site, ONLINE)}
            <h1>{title.clone()}</h1>
            {refusal()}
            {parts}
        </main>
    };
    let head = Head {
        path: ONLINE,
        title: &title,
        description: &t!("online-description"),
        is_indexed: false,
    };
    document(site, head, body.into_markup())
}

/// Where `live.js` says that the server is out of reach.
fn offline_banner() -> Markup {
    view! {
        <p
            class="banner"
            role="status"
            data-offline=t!("live-offline")
            data-unsent=t!("live-unsent")
            hidden
        ></p>
    }
    .into_markup()
}
