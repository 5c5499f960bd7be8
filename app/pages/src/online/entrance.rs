//! Signing in as a player, and becoming one.

use book::paths::ONLINE;
use i18n::{message, t};

use super::{EntrancePath, page};
use crate::{
    Site,
    cabinet::{
        account::{code_to_keep, name_input, new_password, sign_in_card},
        commands::EntranceAction,
    },
    forms::{card, form, primary_button, text},
    markup::Markup,
};

fn sign_up_card() -> Markup {
    let fields = vec![
        name_input(message!("player-nickname")),
        new_password(),
        primary_button(t!("player-register"), &EntranceAction::Register),
    ];
    let about = text("", t!("player-new-about"));
    card(t!("player-new"), vec![about, form(&EntrancePath, fields)])
}

pub fn entrance(site: &Site, has_sign_up: bool) -> Markup {
    let sign_in = sign_in_card(
        &EntrancePath,
        message!("player-nickname"),
        t!("player-forgot-about"),
    );
    let sign_up = if has_sign_up {
        sign_up_card()
    } else {
        text("notes", t!("online-no-sign-up"))
    };
    page(site, t!("player-entrance"), vec![sign_in, sign_up])
}

pub fn recovery_code(site: &Site, name: &str, code: &str) -> Markup {
    page(
        site,
        t!("account-recovery-code"),
        code_to_keep(name, code, ONLINE),
    )
}
