//! A player's page: the rating, the games that made it, and one's own account.

use book::paths::PLAY_DOTS;
use i18n::{Decimal, message, t};
use live::{Ending, GameResult, Millis, Player, Table};
use widgets::online::rating_plot;

use super::{AccountCommand, AccountDataPath, AccountPath, Erasure, page};
use crate::{
    Site,
    cabinet::copies_note,
    cabinet::shown_date,
    forms::{
        Form, InputKind, anchor, button, card, content, details, field, form, input, link, table,
        text,
    },
    markup::{IntoMarkup, Markup},
};

/// Hours ahead of UTC. A player names no time zone.
const MOSCOW: i8 = 3;

/// A game that changed this player's rating.
pub struct PastGame {
    pub table: Table,
    /// This player's.
    pub seat: usize,
    /// Empty if that account is erased.
    pub opponent: String,
    pub rating_before: i32,
    pub rating_after: i32,
    pub began: Millis,
}

/// Opens the game with its review.
fn result_link(past: &PastGame) -> Markup {
    let result = match GameResult::for_seat(past.seat, past.table.winner()) {
        GameResult::Won => "won",
        GameResult::Tie => "tie",
        GameResult::Lost => "lost",
    };
    let how = match past.table.ending() {
        Some(Ending::OutOfTime(_)) => "time",
        Some(Ending::Resigned(_) | Ending::Aborted) => "resigned",
        None => "played",
    };
    let game = past.table.game();
    let words = t!(
        "player-result-name",
        result = result,
        how = how,
        ours = game.score(past.seat),
        theirs = game.score(1 - past.seat)
    );
    anchor(words, format!("{PLAY_DOTS}#{}&razbor", past.table.record()))
}

fn game_row(past: &PastGame) -> Vec<Markup> {
    let opponent = if past.opponent.is_empty() {
        t!("player-erased")
    } else {
        past.opponent.clone()
    };
    let change = Decimal::from(past.rating_after - past.rating_before).signed();
    vec![
        shown_date(past.began, MOSCOW).into_markup(),
        opponent.into_markup(),
        result_link(past),
        format!("{} ({change})", past.rating_after).into_markup(),
    ]
}

/// From before the oldest game to after the newest.
fn ratings_in_order(games: &[PastGame]) -> Vec<i32> {
    let mut ratings = Vec::new();
    if let Some(oldest) = games.last() {
        ratings.push(oldest.rating_before);
    }
    ratings.extend(games.iter().rev().map(|past| past.rating_after));
    ratings
}

fn games_card(games: &[PastGame]) -> Markup {
    let head = vec![
        t!("player-date"),
        t!("player-opponent"),
        t!("player-result"),
        t!("player-rating"),
    ];
    let rows = games.iter().map(game_row).collect();
    let parts = vec![
        rating_plot(ratings_in_order(games)).into_markup(),
        table(t!("player-games-table"), head, rows),
        text("notes", t!("player-review")),
    ];
    card(t!("player-games"), parts)
}

fn erasure_form() -> Markup {
    let parts = vec![
        input(
            message!("account-password"),
            field!(Erasure, password),
            InputKind::Password,
            "",
        ),
        button(
            t!("player-erase-now"),
            &AccountCommand::Erase(Erasure::default()),
        ),
    ];
    let erasure = Form::new(&AccountPath, parts);
    let about = text("", t!("player-erase-about"));
    details(
        t!("player-erase"),
        erasure.is_refused(),
        vec![about, copies_note(), erasure.render()],
    )
}

fn account_card() -> Markup {
    let parts = vec![
        content(link(t!("player-export"), AccountDataPath)),
        button(t!("account-sign-out"), &AccountCommand::SignOut),
    ];
    card(
        t!("player-account"),
        vec![form(&AccountPath, parts), erasure_form()],
    )
}

/// `games` are the newest first.
pub fn profile(site: &Site, player: &Player, games: &[PastGame], is_own: bool) -> Markup {
    let standing = t!(
        "player-standing",
        rating = player.rating.shown().to_string(),
        games = player.games as usize,
        provisional = u8::from(player.rating.is_provisional())
    );
    let mut parts = vec![text("", standing)];
    if !games.is_empty() {
        parts.push(games_card(games));
    }
    if is_own {
        parts.push(account_card());
    }
    page(site, player.name.clone(), parts)
}
