//! The page where the server's owner switches online play, and renames and bans players.

use i18n::{message, t};
use live::Player;

use super::{OwnerCommand, OwnerPath, PlayerSearch, Renaming, Switch, Switches, shown_rating};
use crate::{
    Site,
    cabinet::page,
    forms::{
        Form, InputKind, button, card, content, details, field, form, hidden, hidden_fields, input,
        query_form, table, text,
    },
    markup::{IntoMarkup, Markup},
};

fn switch_form(switch: Switch, is_on: bool) -> Markup {
    let command = if is_on {
        OwnerCommand::Off { switch }
    } else {
        OwnerCommand::On { switch }
    };
    let on = u8::from(is_on);
    let state = t!("owner-switch-state", switch = switch.name(), on = on);
    let parts = vec![
        hidden_fields(&command),
        content(text("", state)),
        button(
            t!("owner-switch", switch = switch.name(), on = on),
            &command,
        ),
    ];
    form(&OwnerPath, parts)
}

fn switches_card(switches: Switches) -> Markup {
    let mut forms = vec![switch_form(Switch::Online, switches.is_on)];
    if switches.is_on {
        forms.push(switch_form(Switch::SignUp, switches.has_sign_up));
        forms.push(switch_form(Switch::Ratings, switches.has_ratings));
    }
    card(t!("owner-switches"), forms)
}

fn player_form(player: &Player) -> Markup {
    let rename = OwnerCommand::Rename(Renaming {
        player: player.id,
        name: player.name.clone(),
    });
    let ban_button = if player.is_banned {
        button(
            t!("owner-unban"),
            &OwnerCommand::Unban { player: player.id },
        )
    } else {
        button(t!("owner-ban"), &OwnerCommand::Ban { player: player.id })
    };
    let parts = vec![
        hidden(field!(Renaming, player), player.id),
        input(
            message!("player-nickname"),
            field!(Renaming, name),
            InputKind::Text,
            &player.name,
        ),
        button(t!("pupil-rename"), &rename),
        ban_button,
    ];
    let change = Form::new(&OwnerPath, parts);
    details(
        t!("pupil-change"),
        change.is_refused(),
        vec![change.render()],
    )
}

fn player_row(player: &Player) -> Vec<Markup> {
    let name = t!(
        "owner-player",
        name = &player.name,
        banned = u8::from(player.is_banned)
    );
    vec![
        name.into_markup(),
        shown_rating(player).into_markup(),
        player_form(player),
    ]
}

fn players_card(sought: &str, players: &[Player]) -> Markup {
    let search = input(
        message!("owner-find"),
        field!(PlayerSearch, nik),
        InputKind::Text,
        sought,
    );
    let head = vec![
        t!("player-nickname"),
        t!("player-rating"),
        t!("pupil-actions"),
    ];
    let rows = players.iter().map(player_row).collect();
    let parts = vec![
        query_form(&OwnerPath, search, t!("search-go"), false),
        table(t!("owner-players-table"), head, rows),
        text("notes", t!("owner-players-about")),
    ];
    card(t!("owner-players"), parts)
}

/// `players` are those whose nicknames hold `sought`.
pub fn owner(site: &Site, switches: Switches, sought: &str, players: &[Player]) -> Markup {
    let parts = vec![switches_card(switches), players_card(sought, players)];
    page(site, &t!("owner-online"), Vec::new(), parts)
}
