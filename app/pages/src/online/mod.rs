//! The pages of play over the network.

mod lobby;
mod owner;
mod profile;

use crate::markup::{IntoMarkup, Markup};
use book::paths::{ONLINE, PLAY_DOTS};
use i18n::t;
use leptos::prelude::*;
use live::{GameView, Id, Player, Seeking};
pub use lobby::{Lobby, entrance, lobby, recovery_code};
pub use owner::owner;
pub use profile::{PastGame, profile};
use widgets::OnlineTable;

use crate::{
    Site,
    forms::*,
    shell::{Head, document},
};

pub const QUEUE: &str = "/onlayn/ochered";
pub const OWNER: &str = "/kabinet/onlayn";

/// What the server's owner allows.
#[derive(Clone, Copy)]
pub struct Switches {
    pub is_on: bool,
    pub has_sign_up: bool,
    pub has_ratings: bool,
}

pub fn game_path(code: &str) -> String {
    format!("{ONLINE}/partiya/{code}")
}

fn player_path(player: Id) -> String {
    format!("{ONLINE}/igrok/{player}")
}

fn shown_rating(player: &Player) -> String {
    format!(
        "{}{}",
        player.rating.shown(),
        if player.rating.is_provisional() {
            "?"
        } else {
            ""
        }
    )
}

fn page(site: &Site, title: String, parts: Vec<Markup>) -> Markup {
    let body = view! { <main id="main_text" class="plain play cabinet online">{crate::play::tabs(site, ONLINE)}<h1>{title.clone()}</h1>{parts}</main> };
    document(
        site,
        Head {
            path: ONLINE,
            title: &title,
            description: &t!("online-description"),
            is_indexed: false,
        },
        body.into_markup(),
    )
}

fn banner() -> Markup {
    view! { <p class="banner" role="status" data-offline=t!("live-offline") data-unsent=t!("live-unsent") hidden></p> }
        .into_markup()
}

pub fn game(site: &Site, code: &str, game: GameView) -> Markup {
    let (is_rated, address) = (!game.ratings.is_empty(), game_path(code));
    let table = view! {
        <div class="live hall sheet dots" translate="no" data-script="live" data-live=game_path(code)><OnlineTable first=game address /></div>
        <noscript>{t!("online-asleep")}</noscript>
    };
    let about = text(
        "rules",
        t!(if is_rated {
            "online-rated-rules"
        } else {
            "online-friend-rules"
        }),
    );
    page(
        site,
        t!(if is_rated {
            "online-rated"
        } else {
            "online-friend"
        }),
        vec![banner(), table.into_markup(), about],
    )
}

pub fn seeking(Seeking { others, window }: Seeking) -> Markup {
    let bot = (others == 0).then(|| button(t!("queue-bot"), "bot", true));
    let state = if others == 0 {
        t!("queue-empty")
    } else {
        t!(
            "queue-others",
            others = others,
            window = window.min(9999) as i32
        )
    };
    (
        text("lead", state),
        form(
            QUEUE,
            bot.into_iter()
                .chain([button(t!("queue-leave"), "leave", false)])
                .collect(),
        ),
    )
        .into_markup()
}

pub fn queue(site: &Site, state: Seeking) -> Markup {
    let live = view! { <div class="live" data-script="live" data-live=QUEUE data-markup="">{seeking(state)}</div> };
    page(
        site,
        t!("queue-title"),
        vec![
            banner(),
            live.into_markup(),
            text("rules", t!("queue-about")),
        ],
    )
}

/// Opens a finished game with its review.
fn review_path(record: &dots::Record) -> String {
    format!("{PLAY_DOTS}#{record}&razbor")
}
