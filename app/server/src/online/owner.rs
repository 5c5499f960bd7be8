//! The server's owner switches online play, and renames and bans players.

use axum::{Form, extract::Query, http::StatusCode};
use live::{Id, Millis, Player};
use pages::online::{self, OWNER};
use store::Db;

use super::{entrance::nickname, games};
use crate::{
    accounts::name_key,
    classroom::Teacher,
    hub::Topic,
    problem::{Outcome, Problem},
    visitor::{Fields, go_to},
};

const PLAYERS_SHOWN: u32 = 100;

pub(super) async fn page(
    Teacher { visitor, account }: Teacher,
    Query(query): Query<Fields>,
) -> Outcome {
    account.is_owner.then_some(()).ok_or(Problem::MISSING)?;
    let (switches, sought) = (
        visitor.switches().await?,
        query.text("nik").chars().take(40).collect::<String>(),
    );
    let part = name_key(&sought);
    let players = visitor
        .app
        .store
        .run(move |db| db.find_players(&part, PLAYERS_SHOWN))
        .await?;
    visitor
        .page(move |site| online::owner(site, switches, &sought, &players))
        .await
}

/// Returns the games that it ends.
fn carry_out(db: &Db, form: &Fields, now: Millis) -> Outcome<Vec<Id>> {
    let player = || db.player(form.parsed("player")?)?.ok_or(Problem::MISSING);
    match (form.text("action"), form.text("switch")) {
        ("off", "online") => {
            db.set_setting("online", false)?;
            let abort = |mut game: store::OnlineGame| {
                game.state.abort(now);
                Ok(games::save(db, &mut game, now).map(|()| game.id)?)
            };
            return db.open_games()?.into_iter().map(abort).collect();
        }
        (state @ ("on" | "off"), name @ ("online" | "sign_up" | "ratings")) => {
            db.set_setting(name, state == "on")?
        }
        ("rename", _) => {
            let name = nickname(form.text("name"))?;
            db.rename_player(player()?.id, &name, &name_key(&name))?
                .then_some(())
                .ok_or(Problem(StatusCode::CONFLICT, "account-taken"))?;
        }
        ("ban", _) => {
            let ended = games::withdraw(db, player()?.id, now)?;
            db.save_player(&Player {
                is_banned: true,
                ..player()?
            })?;
            return Ok(ended.into_iter().collect());
        }
        ("unban", _) => db.save_player(&Player {
            is_banned: false,
            ..player()?
        })?,
        _ => return Err(Problem::BAD_FORM),
    }
    Ok(Vec::new())
}

pub(super) async fn command(
    Teacher { visitor, account }: Teacher,
    Form(form): Form<Fields>,
) -> Outcome {
    account.is_owner.then_some(()).ok_or(Problem::MISSING)?;
    let (app, now) = (&visitor.app, visitor.now);
    form.parsed("player")
        .into_iter()
        .for_each(|player| app.queue().leave(player));
    app.store
        .run(move |db| carry_out(db, &form, now))
        .await?
        .into_iter()
        .for_each(|game| app.hub.announce(Topic::Game(game)));
    go_to(OWNER)
}
