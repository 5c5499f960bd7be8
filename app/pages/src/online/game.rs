//! The page of one online game.

use i18n::t;
use leptos::prelude::*;
use live::GameView;
use widgets::online::OnlineGame;

use super::{GamePath, offline_banner, page};
use crate::{
    Site,
    forms::text,
    markup::{IntoMarkup, Markup},
};

fn board(path: &GamePath, first: GameView) -> Markup {
    let address = path.to_string();
    let live_address = address.clone();
    view! {
        <div class="live hall sheet dots" translate="no" data-script="live" data-live=live_address>
            <OnlineGame first address />
        </div>
        <noscript>{t!("online-asleep")}</noscript>
    }
    .into_markup()
}

pub fn game(site: &Site, path: &GamePath, game: GameView) -> Markup {
    let title = if game.is_rated() {
        t!("online-rated")
    } else {
        t!("online-friend")
    };
    let rules = if game.is_rated() {
        t!("online-rated-rules")
    } else {
        t!("online-friend-rules")
    };
    let parts = vec![offline_banner(), board(path, game), text("rules", rules)];
    page(site, title, parts)
}
