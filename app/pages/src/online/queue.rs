//! The wait for a rated game.

use i18n::t;
use leptos::prelude::*;
use live::Seeking;

use super::{QueueCommand, QueuePath, offline_banner, page};
use crate::{
    Site,
    forms::{Form, button, primary_button, text},
    markup::{IntoMarkup, Markup},
};

const WIDEST_WINDOW_SHOWN: i64 = 9999;

/// The part that the server sends again while the player waits.
pub fn seeking(state: Seeking) -> Markup {
    let mut buttons = Vec::new();
    let words = if state.others == 0 {
        buttons.push(primary_button(t!("queue-bot"), &QueueCommand::Bot));
        t!("queue-empty")
    } else {
        let window = state.window.min(WIDEST_WINDOW_SHOWN) as i32;
        t!("queue-others", others = state.others, window = window)
    };
    buttons.push(button(t!("queue-leave"), &QueueCommand::Leave));
    let form = Form::new(&QueuePath, buttons).without_key().render();
    (text("lead", words), form).into_markup()
}

pub fn queue(site: &Site, state: Seeking) -> Markup {
    let live = view! {
        <div class="live" data-script="live" data-live=QueuePath.to_string() data-markup="">
            {seeking(state)}
        </div>
    };
    let about = text("rules", t!("queue-about"));
    page(
        site,
        t!("queue-title"),
        vec![offline_banner(), live.into_markup(), about],
    )
}
