//! An online game's page, snapshots and actions.

use std::{sync::Arc, time::Duration};

use axum::{
    Form, Json,
    extract::Path,
    http::StatusCode,
    response::{IntoResponse, Redirect},
};
use book::paths::ONLINE;
use live::{GameView, Id, Match, Millis, Pace, Refusal, Request};
use pages::online::{self, game_path};
use store::{Db, OnlineGame, Role};

use super::games;
use crate::{
    accounts::cookie,
    app::App,
    hub::{self, Snapshot, Topic},
    now,
    problem::{Outcome, Problem},
    secrets,
    throttle::Limit,
    visitor::{Fields, Visitor},
};

const GUEST: (&str, &str) = ("guest", ONLINE);
const GUEST_LIFETIME: Millis = 90 * 24 * 3_600_000;
/// For one address, which may be a whole school: 600 games at once, then one every five seconds.
const NEW_GAMES: Limit = Limit {
    cost: 5000,
    free: 3_000_000,
};
const NO_GAME: Problem = Problem(StatusCode::NOT_FOUND, "online-no-game");

/// Below zero, where no account is.
fn guest_id(token: &str) -> Id {
    secrets::digest(token)
        .iter()
        .take(8)
        .fold(0, |id, &byte| id << 8 | Id::from(byte))
        | Id::MIN
}

/// One visitor's claim to look at a game, and perhaps to play it.
#[derive(Clone)]
struct Claim {
    app: Arc<App>,
    code: String,
    guest: Option<Id>,
    session: Vec<u8>,
}

impl Claim {
    fn new(visitor: &Visitor, code: String) -> Self {
        let (guest, session) = (
            visitor.cookie(GUEST.0).map(guest_id),
            visitor.session(cookie(Role::Player).0),
        );
        Self {
            app: visitor.app.clone(),
            code,
            guest,
            session,
        }
    }

    /// The game, and the visitor's id if he plays in it.
    fn load(&self, db: &Db, now: Millis) -> Outcome<(OnlineGame, Option<Id>)> {
        let game = db.online_game(&self.code)?.ok_or(NO_GAME)?;
        let id = if game.state.is_rated() {
            db.signed_in(Role::Player, &self.session, now)?
                .map(|account| account.id)
        } else {
            self.guest
        };
        let id = id.filter(|&id| game.state.seat_of(id).is_some());
        id.into_iter()
            .for_each(|id| _ = self.app.hub.touch(Topic::Seat(game.id, id), now));
        Ok((game, id))
    }

    fn has_left(&self, game: Id, now: Millis) -> impl Fn(Id) -> bool {
        move |player| self.app.hub.has_left(Topic::Seat(game, player), now)
    }

    fn view(
        &self,
        db: &Db,
        (game, viewer): &(OnlineGame, Option<Id>),
        now: Millis,
    ) -> Outcome<(i64, GameView)> {
        let names = games::names(db, &game.state)?;
        Ok((
            self.app.hub.next_number(),
            game.state
                .view(game.id, *viewer, names, now, self.has_left(game.id, now)),
        ))
    }

    async fn look(self) -> Outcome<(i64, GameView)> {
        self.app
            .clone()
            .store
            .run(move |db| self.view(db, &self.load(db, now())?, now()))
            .await
    }

    async fn snapshot(self) -> Outcome<Snapshot> {
        snapshot(self.look().await?)
    }

    /// The game is saved even after a refusal: its clock may have run out.
    fn act(&self, db: &Db, request: Request) -> Outcome<((i64, GameView), Result<(), Refusal>)> {
        let (now, (mut game, player)) = (now(), self.load(db, now())?);
        let player = player.ok_or(Problem(StatusCode::FORBIDDEN, "online-not-a-player"))?;
        let verdict = game
            .state
            .apply(player, request, now, self.has_left(game.id, now));
        if request == Request::Rematch
            && game.state.next.is_none()
            && let Some(next) = game.state.rematch(now, |_| false)
        {
            game.state.next =
                Some(games::begin(&self.app, db, next, game.state.is_rated(), now)?.code);
        }
        games::save(db, &mut game, now)?;
        Ok((self.view(db, &(game, Some(player)), now)?, verdict))
    }
}

fn snapshot((number, view): (i64, GameView)) -> Outcome<Snapshot> {
    Ok(Snapshot {
        number,
        state: serde_json::to_string(&view).map_err(Problem::internal)?,
    })
}

impl Visitor {
    fn admit_new_game(&self) -> Outcome<()> {
        let is_admitted = self
            .app
            .throttle
            .admit(("games", self.address), NEW_GAMES, self.now);
        is_admitted
            .then_some(())
            .ok_or(Problem(StatusCode::TOO_MANY_REQUESTS, "online-too-many"))
    }

    /// Seats a guest by `job`, which returns the game, and sends him there.
    async fn seat_guest(
        &self,
        job: impl FnOnce(&Db, Id) -> Outcome<OnlineGame> + Send + 'static,
    ) -> Outcome {
        let is_token =
            |token: &&str| token.len() == 32 && token.bytes().all(|sign| sign.is_ascii_hexdigit());
        let token = self
            .cookie(GUEST.0)
            .filter(is_token)
            .map_or_else(secrets::token, String::from);
        let guest = guest_id(&token);
        let game = self.app.store.run(move |db| job(db, guest)).await?;
        self.app.hub.touch(Topic::Seat(game.id, guest), self.now);
        self.app.hub.announce(Topic::Game(game.id));
        Ok(self.with_cookie(
            GUEST,
            &token,
            GUEST_LIFETIME,
            Redirect::to(&game_path(&game.code)),
        ))
    }
}

pub(super) async fn invite(visitor: Visitor, Form(form): Form<Fields>) -> Outcome {
    let board = form
        .text("board")
        .parse::<dots::Board>()
        .ok()
        .filter(|board| board.position.open_boxes() > 0);
    let board = board.ok_or(Problem::bad("online-bad-board"))?;
    let mut players = vec![
        None;
        form.optional("players", 2..=3, "problem-form")?
            .unwrap_or(2)
    ];
    let pace = form
        .optional("pace", 0..=Pace::ALL.len() - 1, "problem-form")?
        .map(|pace| Pace::ALL[pace]);
    visitor.admit_new_game()?;
    let (app, now, luck) = (visitor.app.clone(), visitor.now, secrets::random() as u32);
    let begin = move |db: &Db, guest| {
        let seat = luck as usize % players.len();
        players[seat] = Some(guest);
        games::begin(
            &app,
            db,
            Match::open(board, players, luck >> 8, pace, now),
            false,
            now,
        )
    };
    visitor.seat_guest(begin).await
}

/// Only a press takes a seat: messengers open links by themselves.
pub(super) async fn sit(visitor: Visitor, Path(code): Path<String>) -> Outcome {
    let sit = move |db: &Db, guest| {
        let mut game = db.online_game(&code)?.ok_or(NO_GAME)?;
        game.state.sit(guest);
        games::save(db, &mut game, now())?;
        Ok(game)
    };
    visitor.seat_guest(sit).await
}

pub(super) async fn page(visitor: Visitor, Path(code): Path<String>) -> Outcome {
    // A link at the end of a sentence takes the full stop with it.
    let code = code
        .trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric())
        .to_string();
    let (_, view) = Claim::new(&visitor, code.clone()).look().await?;
    visitor
        .page(move |site| online::game(site, &code, view))
        .await
}

pub(super) async fn poll(visitor: Visitor, Path(code): Path<String>) -> Outcome {
    Ok(Claim::new(&visitor, code).snapshot().await?.respond(None))
}

pub(super) async fn stream(visitor: Visitor, Path(code): Path<String>) -> Outcome {
    let claim = Claim::new(&visitor, code);
    let topic = Topic::Game(claim.clone().look().await?.1.id);
    Ok(hub::stream(
        visitor.app,
        &[topic],
        Duration::ZERO,
        move |_| claim.clone().snapshot(),
    ))
}

pub(super) async fn act(
    visitor: Visitor,
    Path(code): Path<String>,
    Json(request): Json<Request>,
) -> Outcome {
    if request == Request::Rematch {
        visitor.admit_new_game()?;
    }
    let claim = Claim::new(&visitor, code);
    let (view, verdict) = visitor
        .app
        .store
        .run(move |db| claim.act(db, request))
        .await?;
    visitor.app.hub.announce(Topic::Game(view.1.id));
    let status = if verdict.is_ok() {
        StatusCode::OK
    } else {
        StatusCode::CONFLICT
    };
    Ok((status, snapshot(view)?.respond(None)).into_response())
}
