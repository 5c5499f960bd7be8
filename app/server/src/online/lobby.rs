//! The lobby, and inviting a friend from it.

use i18n::message;
use live::{Game, GuestId, Pace, Person, Seat, Table};
use pages::online::{self, GameByLink, GamePath, Invitation, Lobby};
use serde::Deserialize;
use store::Db;

use super::{games, guests, read_switches, signed_in_player};
use crate::{
    forms::{self, Form, Query},
    refusal::{Outcome, Refusal},
    visitor::Visitor,
};

const LEADERS: u32 = 50;
const OPEN_GAMES_SHOWN: u32 = 10;

/// What the page of the game passes on in its link to the lobby.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Preset {
    #[serde(rename = "doska")]
    board: String,
    #[serde(rename = "igrokov")]
    players: String,
}

fn games_by_link(db: &Db, guest: Option<GuestId>) -> Outcome<Vec<GameByLink>> {
    let Some(guest) = guest else {
        return Ok(Vec::new());
    };
    let mut games = Vec::new();
    for game in db.open_games_of_guest(guest, OPEN_GAMES_SHOWN)? {
        let own_seat = game.table.seat_of(Person::Guest(guest));
        games.push(GameByLink {
            has_free_seat: game.table.has_free_seat(),
            is_own_turn: game.table.game().to_act() == own_seat,
            path: GamePath { code: game.code },
        });
    }
    Ok(games)
}

pub(super) async fn page(visitor: Visitor, Query(preset): Query<Preset>) -> Outcome {
    let player = signed_in_player(&visitor).await?;
    let guest = guests::recognise(&visitor);
    let board = preset
        .board
        .parse::<dots::Board>()
        .ok()
        .map(|board| board.to_string());
    let is_for_three = preset.players == "3";
    let app = visitor.app.clone();
    let load = move |db: &Db| -> Outcome<Lobby> {
        let open_game = match &player {
            Some(player) => db.open_rated_game(player.id)?,
            None => None,
        };
        Ok(Lobby {
            switches: read_switches(&app, db)?,
            player,
            leaders: db.leaders(LEADERS)?,
            open_game: open_game.map(|game| GamePath { code: game.code }),
            games_by_link: games_by_link(db, guest)?,
            board,
            is_for_three,
        })
    };
    let lobby = visitor.app.store.report(load).await?;
    visitor.page(move |site| online::lobby(site, &lobby)).await
}

pub(super) async fn invite(visitor: Visitor, Form(invitation): Form<Invitation>) -> Outcome {
    match open_game(&visitor, &invitation).await {
        Err(refusal) if refusal.leaves_the_form() => {
            let preset = Preset {
                board: invitation.board,
                players: invitation.players,
            };
            page(visitor.refused(refusal), Query(preset)).await
        }
        outcome => outcome,
    }
}

fn playable_board(text: &str) -> Outcome<dots::Board> {
    match text.parse::<dots::Board>() {
        Ok(board) if board.position.open_boxes() > 0 => Ok(board),
        _ => Err(Refusal::bad(message!("online-bad-board"))),
    }
}

async fn open_game(visitor: &Visitor, invitation: &Invitation) -> Outcome {
    let board = playable_board(&invitation.board)?;
    let complaint = message!("problem-form");
    let players: Option<usize> = forms::optional_number(&invitation.players, 2..=3, complaint)?;
    let players = players.unwrap_or(2);
    let pace: Option<usize> =
        forms::optional_number(&invitation.pace, 0..=Pace::ALL.len() - 1, complaint)?;
    let pace = pace.map(|index| Pace::ALL[index]);
    games::admit_new(visitor)?;

    let app = visitor.app.clone();
    let now = app.steady_clock.now();
    // One draw gives both the host's seat and the bots' seed.
    let luck = app.chance.number() as u32;
    let game = Game::dots(&board, players);
    let begin = move |db: &Db, host: Person| {
        let mut seats = vec![Seat::Free; players];
        seats[luck as usize % players] = Seat::Taken(host);
        let table = Table::new(game, seats, luck >> 8, pace, now);
        games::begin(&app, db, table, now)
    };
    guests::seat(visitor, begin).await
}
