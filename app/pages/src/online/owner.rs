use crate::markup::{IntoMarkup, Markup};
use i18n::t;
use leptos::prelude::*;
use live::Player;

use super::{OWNER, Switches, shown_rating};
use crate::{Site, cabinet::page, forms::*};

fn switch(name: &'static str, is_on: bool) -> Markup {
    let press = button(
        t!("owner-switch", switch = name, on = u8::from(is_on)),
        if is_on { "off" } else { "on" },
        false,
    );
    form(
        OWNER,
        vec![
            hidden("switch", name),
            text(
                "",
                t!("owner-switch-state", switch = name, on = u8::from(is_on)),
            ),
            press,
        ],
    )
}

fn line(player: &Player) -> Vec<Markup> {
    let ban = if player.is_banned {
        button(t!("owner-unban"), "unban", false)
    } else {
        button(t!("owner-ban"), "ban", false)
    };
    let change = vec![
        hidden("player", player.id),
        field("player-nickname", "name", "text", &player.name),
        button(t!("pupil-rename"), "rename", false),
        ban,
    ];
    let name = t!(
        "owner-player",
        name = &player.name,
        banned = u8::from(player.is_banned)
    );
    vec![
        name.into_markup(),
        shown_rating(player).into_markup(),
        folded(t!("pupil-change"), vec![form(OWNER, change)]),
    ]
}

pub fn owner(site: &Site, switches: Switches, sought: &str, players: &[Player]) -> Markup {
    let mut allowed = vec![switch("online", switches.is_on)];
    if switches.is_on {
        allowed.extend([
            switch("sign_up", switches.has_sign_up),
            switch("ratings", switches.has_ratings),
        ]);
    }
    let search = view! { <form class="choosers" action=OWNER>{field("owner-find", "nik", "text", sought)}<button class="button">{t!("search-go")}</button></form> };
    let head = ["player-nickname", "player-rating", "pupil-actions"]
        .map(|id| t!(id))
        .into();
    let list = vec![
        search.into_markup(),
        table(
            t!("owner-players-table"),
            head,
            players.iter().map(line).collect(),
        ),
        text("notes", t!("owner-players-about")),
    ];
    page(
        site,
        &t!("owner-online"),
        Vec::new(),
        vec![
            card(t!("owner-switches"), allowed),
            card(t!("owner-players"), list),
        ],
    )
}
