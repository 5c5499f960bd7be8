//! The server's owner switches online play, and renames and bans players.

use axum::response::Response;
use live::{AccountId, GameId, Millis, Player};
use pages::online::{self, OwnerCommand, OwnerPath, PlayerSearch, Renaming, Switch};
use store::Db;

use super::{
    entrance::{NAME_TAKEN, nickname},
    games, switches,
};
use crate::{
    accounts::name_key,
    classroom::Teacher,
    forms::{Form, Query},
    hub::Topic,
    refusal::{Outcome, Refusal},
    visitor::go_to,
};

const PLAYERS_SHOWN: u32 = 100;
const LONGEST_SEARCH: usize = 40;

/// To other teachers, these pages do not exist.
fn require_owner(teacher: &Teacher) -> Outcome<()> {
    if teacher.account.is_owner {
        Ok(())
    } else {
        Err(Refusal::MISSING)
    }
}

pub(super) async fn page(teacher: Teacher, Query(search): Query<PlayerSearch>) -> Outcome {
    require_owner(&teacher)?;
    let visitor = &teacher.visitor;
    let switches = switches(&visitor.app).await?;
    let sought: String = search.nik.chars().take(LONGEST_SEARCH).collect();
    let part = name_key(&sought);
    let find = move |db: &Db| db.find_players(&part, PLAYERS_SHOWN);
    let players = visitor.app.store.report(find).await?;
    visitor
        .page(move |site| online::owner(site, switches, &sought, &players))
        .await
}

/// The form is judged only after the teacher, so that its faults do not give the page away.
pub(super) async fn command(
    teacher: Teacher,
    form: Result<Form<OwnerCommand>, Response>,
) -> Outcome {
    require_owner(&teacher)?;
    let command = match form {
        Ok(Form(command)) => command,
        Err(rejection) => return Ok(rejection),
    };
    let app = teacher.visitor.app.clone();
    let now = app.steady_clock.now();
    if let Some(player) = command.player() {
        app.queue().leave(player);
    }
    match app.store.run(move |db| carry_out(db, command, now)).await {
        Ok(ended) => {
            for game in ended {
                app.hub.announce(Topic::Game(game));
            }
            go_to(&OwnerPath)
        }
        Err(refusal) if refusal.leaves_the_form() => {
            page(teacher.refused(refusal), Query(PlayerSearch::default())).await
        }
        Err(refusal) => Err(refusal),
    }
}

/// Returns the games that it ends.
fn carry_out(db: &Db, command: OwnerCommand, now: Millis) -> Outcome<Vec<GameId>> {
    let mut ended = Vec::new();
    match command {
        OwnerCommand::On { switch } => db.set_setting(switch.name(), true)?,
        OwnerCommand::Off { switch } => {
            db.set_setting(switch.name(), false)?;
            if switch == Switch::Online {
                ended = abort_open_games(db, now)?;
            }
        }
        OwnerCommand::Rename(renaming) => rename(db, &renaming)?,
        OwnerCommand::Ban { player } => {
            if let Some(game) = games::withdraw(db, player, now)? {
                ended.push(game);
            }
            set_banned(db, player, true)?;
        }
        OwnerCommand::Unban { player } => set_banned(db, player, false)?,
    }
    Ok(ended)
}

fn abort_open_games(db: &Db, now: Millis) -> Outcome<Vec<GameId>> {
    let mut aborted = Vec::new();
    for mut game in db.open_games()? {
        game.table.abort(now);
        games::save(db, &mut game, now)?;
        aborted.push(game.id);
    }
    Ok(aborted)
}

fn load_player(db: &Db, account: AccountId) -> Outcome<Player> {
    db.player(account)?.ok_or(Refusal::MISSING)
}

fn rename(db: &Db, renaming: &Renaming) -> Outcome<()> {
    let name = nickname(&renaming.name)?;
    let player = load_player(db, renaming.player)?;
    if db.rename_player(player.id, &name, &name_key(&name))? {
        Ok(())
    } else {
        Err(NAME_TAKEN)
    }
}

fn set_banned(db: &Db, account: AccountId, is_banned: bool) -> Outcome<()> {
    let mut player = load_player(db, account)?;
    player.is_banned = is_banned;
    Ok(db.save_player(&player)?)
}
