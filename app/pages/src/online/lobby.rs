use crate::markup::{IntoMarkup, Markup};
use book::paths::{ONLINE, PLAY_DOTS};
use i18n::t;
use leptos::prelude::*;
use live::{Pace, Player};

use super::{QUEUE, Switches, game_path, page, player_path, shown_rating};
use crate::{
    Site,
    cabinet::account::{Entrance, code_to_keep, new_password, sign_in_card},
    forms::*,
};

const ENTRANCE: &str = "/onlayn/vhod";
const BOARDS: [&str; 6] = [
    "3x3",
    "4x4",
    "5x5",
    "5x5:swedish",
    "triangles-4",
    "hexagons-2",
];

pub struct Lobby {
    pub switches: Switches,
    pub player: Option<Player>,
    pub leaders: Vec<Player>,
    pub open_game: Option<String>,
    /// What was chosen on the page of the game.
    pub board: Option<String>,
    pub is_for_three: bool,
}

fn friend(lobby: &Lobby) -> Markup {
    let chosen = lobby.board.as_deref().unwrap_or("4x4");
    let listed = BOARDS
        .iter()
        .enumerate()
        .map(|(index, board)| (board.to_string(), t!("online-board-name", board = index)));
    let own = (!BOARDS.contains(&chosen)).then(|| (chosen.to_string(), t!("online-own-board")));
    let pace = |(index, pace): (usize, &Pace)| {
        (
            index.to_string(),
            t!(
                "online-pace-name",
                minutes = (pace.each / 60_000) as i32,
                seconds = (pace.increment / 1000) as i32
            ),
        )
    };
    let paces = [(String::new(), t!("online-no-clock"))]
        .into_iter()
        .chain(Pace::ALL.iter().enumerate().map(pace));
    let players = vec![
        ("2".into(), t!("dots-for-two")),
        ("3".into(), t!("dots-for-three")),
    ];
    let choices = vec![
        select("online-board", "board", listed.chain(own).collect(), chosen),
        select(
            "dots-players",
            "players",
            players,
            if lobby.is_for_three { "3" } else { "2" },
        ),
        select("online-pace", "pace", paces.collect(), ""),
        button(t!("online-invite"), "invite", true),
    ];
    let others = view! { <p class="notes"><a href=PLAY_DOTS>{t!("online-other-boards")}</a></p> };
    card(
        t!("online-friend"),
        vec![
            text("", t!("online-friend-about")),
            form(ONLINE, choices),
            others.into_markup(),
        ],
    )
}

fn rated(lobby: &Lobby) -> Markup {
    let is_open = lobby.switches.has_ratings;
    let about = text(
        "",
        t!(if is_open {
            "online-rated-about"
        } else {
            "online-no-ratings"
        }),
    );
    let Some(player) = &lobby.player else {
        let door = link(
            t!(if lobby.switches.has_sign_up {
                "online-enter-or-join"
            } else {
                "account-sign-in"
            }),
            ENTRANCE.into(),
        );
        return card(t!("online-rated"), vec![about, row(vec![door])]);
    };
    let play = match &lobby.open_game {
        Some(code) => link(t!("online-return"), game_path(code)),
        None if player.is_banned => text("reply wrong", t!("online-banned")),
        None => is_open
            .then(|| button(t!("online-seek"), "join", true))
            .into_markup(),
    };
    let own = link(
        t!(
            "online-own-page",
            name = &player.name,
            rating = shown_rating(player)
        ),
        player_path(player.id),
    );
    card(
        t!("online-rated"),
        vec![about, form(QUEUE, vec![play, own])],
    )
}

fn leaders(players: &[Player]) -> Markup {
    let line = |(place, player): (usize, &Player)| {
        let name = anchor(player.name.clone(), player_path(player.id));
        vec![
            place.to_string().into_markup(),
            name,
            shown_rating(player).into_markup(),
            player.games.to_string().into_markup(),
        ]
    };
    let head = [
        "leaders-place",
        "player-nickname",
        "player-rating",
        "leaders-games",
    ]
    .map(|id| t!(id))
    .into();
    let list = (!players.is_empty()).then(|| {
        table(
            t!("leaders-table"),
            head,
            (1..).zip(players).map(line).collect(),
        )
    });
    card(
        t!("leaders-title"),
        vec![
            list.into_markup(),
            text(
                "notes",
                t!(if players.is_empty() {
                    "leaders-none"
                } else {
                    "leaders-about"
                }),
            ),
        ],
    )
}

pub fn lobby(site: &Site, lobby: &Lobby) -> Markup {
    let Switches {
        is_on, has_ratings, ..
    } = lobby.switches;
    let first = if is_on {
        friend(lobby)
    } else {
        text("lead", t!("online-closed"))
    };
    page(
        site,
        t!("online-title"),
        vec![
            first,
            rated(lobby),
            has_ratings.then(|| leaders(&lobby.leaders)).into_markup(),
        ],
    )
}

pub fn entrance(site: &Site, entrance: &Entrance) -> Markup {
    let boxes = vec![
        field("player-nickname", "name", "username", &entrance.name),
        new_password(),
        button(t!("player-register"), "register", true),
    ];
    let sign_up = if entrance.is_open {
        card(
            t!("player-new"),
            vec![text("", t!("player-new-about")), form(ENTRANCE, boxes)],
        )
    } else {
        text("notes", t!("online-no-sign-up"))
    };
    let sign_in = sign_in_card(
        ENTRANCE,
        "player-nickname",
        &entrance.name,
        t!("player-forgot-about"),
    );
    page(
        site,
        t!("player-entrance"),
        vec![complaint(entrance.complaint), sign_in, sign_up],
    )
}

pub fn recovery_code(site: &Site, name: &str, code: &str) -> Markup {
    page(
        site,
        t!("account-recovery-code"),
        code_to_keep(name, code, ONLINE),
    )
}
