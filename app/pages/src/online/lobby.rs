//! The lobby: a game with a friend, a rated game, and the leaders.

use book::paths::PLAY_DOTS;
use i18n::{message, t};
use leptos::prelude::*;
use live::{Pace, Player};

use super::{
    EntrancePath, GamePath, Invitation, LobbyPath, PlayerPath, QueueCommand, QueuePath, Switches,
    commands::LobbyAction, page, shown_rating,
};
use crate::{
    Site,
    forms::{
        Choice, Form, anchor, card, content, field, link, primary_button, row, select, table, text,
    },
    markup::{IntoMarkup, Markup},
};

/// `online-board-name` knows them by their places here.
const BOARDS: [&str; 6] = [
    "3x3",
    "4x4",
    "5x5",
    "5x5:swedish",
    "triangles-4",
    "hexagons-2",
];
const USUAL_BOARD: &str = "4x4";

pub struct Lobby {
    pub switches: Switches,
    /// Whoever is signed in.
    pub player: Option<Player>,
    pub leaders: Vec<Player>,
    /// That player's unfinished rated game.
    pub open_game: Option<GamePath>,
    /// This browser's unfinished games with friends, the newest first.
    pub games_by_link: Vec<GameByLink>,
    /// What was chosen on the page of the game.
    pub board: Option<String>,
    pub is_for_three: bool,
}

pub struct GameByLink {
    pub path: GamePath,
    pub has_free_seat: bool,
    pub is_own_turn: bool,
}

fn way_back(game: &GameByLink) -> Markup {
    let words = if game.has_free_seat {
        t!("online-return-free-seat")
    } else if game.is_own_turn {
        t!("online-return-own-turn")
    } else {
        t!("online-return-other-turn")
    };
    link(words, &game.path)
}

fn open_games_card(games: &[GameByLink]) -> Markup {
    let links = games.iter().map(way_back).collect();
    card(t!("online-open-games"), vec![row(links)])
}

fn board_choices(chosen: &str) -> Vec<Choice> {
    let mut choices = Vec::new();
    for (index, board) in BOARDS.into_iter().enumerate() {
        choices.push(Choice::new(board, t!("online-board-name", board = index)));
    }
    if !BOARDS.contains(&chosen) {
        choices.push(Choice::new(chosen, t!("online-own-board")));
    }
    choices
}

fn pace_choices() -> Vec<Choice> {
    let mut choices = vec![Choice::new("", t!("online-no-clock"))];
    for (index, pace) in Pace::ALL.into_iter().enumerate() {
        let minutes = (pace.each / 60_000) as i32;
        let seconds = (pace.increment / 1000) as i32;
        let name = t!("online-pace-name", minutes = minutes, seconds = seconds);
        choices.push(Choice::new(index, name));
    }
    choices
}

fn friend_card(lobby: &Lobby) -> Markup {
    let board = lobby.board.as_deref().unwrap_or(USUAL_BOARD);
    let players = if lobby.is_for_three { "3" } else { "2" };
    let player_choices = vec![
        Choice::new("2", t!("dots-for-two")),
        Choice::new("3", t!("dots-for-three")),
    ];
    let fields = vec![
        select(
            message!("online-board"),
            field!(Invitation, board),
            board_choices(board),
            board,
        ),
        select(
            message!("dots-players"),
            field!(Invitation, players),
            player_choices,
            players,
        ),
        select(
            message!("online-pace"),
            field!(Invitation, pace),
            pace_choices(),
            "",
        ),
        primary_button(t!("online-invite"), &LobbyAction::Invite),
    ];
    let other_boards = view! {
        <p class="notes">
            <a href=PLAY_DOTS>{t!("online-other-boards")}</a>
        </p>
    };
    let parts = vec![
        text("", t!("online-friend-about")),
        // Whoever comes back to this page and presses again wants another game.
        Form::new(&LobbyPath, fields).without_key().render(),
        other_boards.into_markup(),
    ];
    card(t!("online-friend"), parts)
}

fn sign_in_link(switches: Switches) -> Markup {
    let words = if switches.has_sign_up {
        t!("online-enter-or-join")
    } else {
        t!("account-sign-in")
    };
    row(vec![link(words, EntrancePath)])
}

fn players_form(lobby: &Lobby, player: &Player) -> Markup {
    let mut parts = Vec::new();
    if let Some(game) = &lobby.open_game {
        parts.push(content(link(t!("online-return"), game)));
    } else if player.is_banned {
        parts.push(content(text("reply wrong", t!("online-banned"))));
    } else if lobby.switches.has_ratings {
        parts.push(primary_button(t!("online-seek"), &QueueCommand::Join));
    }
    let own_page = t!(
        "online-own-page",
        name = &player.name,
        rating = shown_rating(player)
    );
    parts.push(content(link(own_page, PlayerPath { player: player.id })));
    Form::new(&QueuePath, parts).without_key().render()
}

fn rated_card(lobby: &Lobby) -> Markup {
    let about = if lobby.switches.has_ratings {
        t!("online-rated-about")
    } else {
        t!("online-no-ratings")
    };
    let controls = match &lobby.player {
        Some(player) => players_form(lobby, player),
        None => sign_in_link(lobby.switches),
    };
    card(t!("online-rated"), vec![text("", about), controls])
}

fn leaders_table(leaders: &[Player]) -> Markup {
    let head = vec![
        t!("leaders-place"),
        t!("player-nickname"),
        t!("player-rating"),
        t!("leaders-games"),
    ];
    let mut rows = Vec::new();
    for (index, player) in leaders.iter().enumerate() {
        rows.push(vec![
            (index + 1).to_string().into_markup(),
            anchor(player.name.clone(), PlayerPath { player: player.id }),
            shown_rating(player).into_markup(),
            player.games.to_string().into_markup(),
        ]);
    }
    table(t!("leaders-table"), head, rows)
}

fn leaders_card(leaders: &[Player]) -> Markup {
    let parts = if leaders.is_empty() {
        vec![text("notes", t!("leaders-none"))]
    } else {
        vec![leaders_table(leaders), text("notes", t!("leaders-about"))]
    };
    card(t!("leaders-title"), parts)
}

pub fn lobby(site: &Site, lobby: &Lobby) -> Markup {
    let with_a_friend = if lobby.switches.is_on {
        friend_card(lobby)
    } else {
        text("lead", t!("online-closed"))
    };
    let mut parts = vec![with_a_friend, rated_card(lobby)];
    if !lobby.games_by_link.is_empty() {
        parts.insert(0, open_games_card(&lobby.games_by_link));
    }
    if lobby.switches.has_ratings {
        parts.push(leaders_card(&lobby.leaders));
    }
    page(site, t!("online-title"), parts)
}
