//! An online game's page, snapshots and moves.

use std::{sync::Arc, time::Duration};

use axum::{Json, http::StatusCode, response::IntoResponse};
use i18n::message;
use live::{Accepted, BotTurn, GameView, Millis, Person, Request};
use pages::online::{self, GameMovePath, GamePath, GameSnapshotPath, GameStreamPath};
use store::{Db, OnlineGame, Role};

use super::{games, guests};
use crate::{
    accounts,
    app::App,
    hub::Topic,
    refusal::{Outcome, Refusal},
    snapshots::{self, Snapshot},
    visitor::Visitor,
};

const NOT_A_PLAYER: Refusal = Refusal::new(StatusCode::FORBIDDEN, message!("online-not-a-player"));

/// Someone who looks at a game, and perhaps plays in it.
#[derive(Clone)]
struct Viewer {
    app: Arc<App>,
    /// The game's.
    code: String,
    /// Who this is in a game by link.
    guest: Option<Person>,
    /// Tells who this is in a rated game.
    session: Vec<u8>,
}

struct NumberedView {
    number: i64,
    view: GameView,
}

/// What a database job found.
enum Found {
    Ready(Box<NumberedView>),
    /// Nobody is shown a game that waits for a bot. The bot moves first.
    BotToAct(BotTurn),
}

struct Acted {
    found: Found,
    is_refused: bool,
}

impl NumberedView {
    fn snapshot(&self) -> Outcome<Snapshot> {
        Snapshot::of_json(self.number, &self.view)
    }
}

impl Viewer {
    fn new(visitor: &Visitor, code: String) -> Self {
        Self {
            app: visitor.app.clone(),
            code,
            guest: guests::recognise(visitor).map(Person::Guest),
            session: visitor.session(accounts::cookie(Role::Player).name),
        }
    }

    /// Who this is at the table, now marked as present. `None` for a spectator.
    fn check_in(&self, db: &Db, game: &OnlineGame) -> Outcome<Option<Person>> {
        let person = if game.table.is_rated() {
            let account = db.signed_in(Role::Player, &self.session, self.app.clock.now())?;
            account.map(|account| Person::Account(account.id))
        } else {
            self.guest
        };
        let player = person.filter(|&person| game.table.seat_of(person).is_some());
        if let Some(player) = player {
            self.app.hub.mark_present(Topic::Seat(game.id, player));
        }
        Ok(player)
    }

    /// Who has left. A seat waits a minute for its player. After the game only a rematch is at
    /// stake, and it must not begin for one who has closed the page or seeks another opponent.
    fn absentees(&self, game: &OnlineGame) -> Vec<Person> {
        let mut people = game.table.people();
        people.retain(|&person| {
            let seat = Topic::Seat(game.id, person);
            if game.table.is_over() {
                !self.app.hub.is_present(seat) || self.is_in_queue(person)
            } else {
                self.app.hub.has_left(seat)
            }
        });
        people
    }

    fn is_in_queue(&self, person: Person) -> bool {
        matches!(person, Person::Account(account) if self.app.queue().contains(account))
    }

    fn describe(
        &self,
        db: &Db,
        game: &OnlineGame,
        player: Option<Person>,
        now: Millis,
    ) -> Outcome<Found> {
        if let Some(turn) = game.table.bot_turn() {
            return Ok(Found::BotToAct(turn));
        }
        let names = games::names(db, &game.table)?;
        let absentees = self.absentees(game);
        let has_left = |person: Person| absentees.contains(&person);
        Ok(Found::Ready(Box::new(NumberedView {
            number: self.app.hub.next_number(),
            view: game.table.view(game.id, player, names, now, has_left),
        })))
    }

    fn find(&self, db: &Db) -> Outcome<Found> {
        let now = self.app.steady_clock.now();
        let game = games::load(db, &self.code)?;
        let player = self.check_in(db, &game)?;
        self.describe(db, &game, player, now)
    }

    /// Any look finishes a bot's turn, also one that a restart or a lost request interrupted.
    async fn look(&self) -> Outcome<NumberedView> {
        loop {
            let viewer = self.clone();
            match self.app.store.read(move |db| viewer.find(db)).await? {
                Found::Ready(ready) => return Ok(*ready),
                Found::BotToAct(turn) => {
                    games::play_bots(&self.app, self.code.clone(), turn).await?;
                }
            }
        }
    }

    async fn snapshot(self) -> Outcome<Snapshot> {
        self.look().await?.snapshot()
    }

    fn act(&self, db: &Db, request: Request) -> Outcome<Acted> {
        let now = self.app.steady_clock.now();
        let mut game = games::load(db, &self.code)?;
        let player = self.check_in(db, &game)?.ok_or(NOT_A_PLAYER)?;

        let had_free_seat = game.table.has_free_seat();
        let absentees = self.absentees(&game);
        let has_left = |person: Person| absentees.contains(&person);
        let answer = game.table.apply(player, request, now, has_left);
        if had_free_seat && !game.table.has_free_seat() {
            games::expect_players(&self.app, &game);
        }
        let is_refused = answer.is_err();
        if let Ok(Accepted::Rematch(next)) = answer {
            let rematch = games::begin(&self.app, db, *next, now)?;
            game.table.link_rematch(rematch.code);
        }
        // Even after a refusal, since the clock may have run out.
        games::save(db, &mut game, now)?;

        let found = self.describe(db, &game, Some(player), now)?;
        Ok(Acted { found, is_refused })
    }
}

pub(super) async fn page(visitor: Visitor, path: GamePath) -> Outcome {
    // A link at the end of a sentence takes the full stop with it.
    let code = path
        .code
        .trim_end_matches(|sign: char| !sign.is_ascii_alphanumeric());
    let path = GamePath {
        code: code.to_string(),
    };
    let view = Viewer::new(&visitor, path.code.clone()).look().await?.view;
    visitor
        .page(move |site| online::game(site, &path, view))
        .await
}

/// Only a press takes a seat: messengers open links by themselves.
pub(super) async fn sit(visitor: Visitor, path: GamePath) -> Outcome {
    let app = visitor.app.clone();
    let sit = move |db: &Db, guest: Person| -> Outcome<OnlineGame> {
        let mut game = games::load(db, &path.code)?;
        let had_free_seat = game.table.has_free_seat();
        game.table.sit(guest);
        if had_free_seat && !game.table.has_free_seat() {
            games::expect_players(&app, &game);
        }
        games::save(db, &mut game, app.steady_clock.now())?;
        db.register_guests(&game)?;
        Ok(game)
    };
    guests::seat(&visitor, sit).await
}

pub(super) async fn poll(visitor: Visitor, path: GameSnapshotPath) -> Outcome {
    let snapshot = Viewer::new(&visitor, path.code).snapshot().await?;
    Ok(snapshot.respond())
}

pub(super) async fn stream(visitor: Visitor, path: GameStreamPath) -> Outcome {
    let viewer = Viewer::new(&visitor, path.code);
    let game = viewer.look().await?.view.id;
    let topics = [Topic::Game(game)];
    let snapshot = move |_: Arc<App>| viewer.clone().snapshot();
    Ok(snapshots::stream(
        visitor.app.clone(),
        &topics,
        Duration::ZERO,
        snapshot,
    ))
}

/// Answers with the game as it stands after the request and any bots' replies, refused or not.
pub(super) async fn act(
    visitor: Visitor,
    path: GameMovePath,
    Json(request): Json<Request>,
) -> Outcome {
    if request == Request::Rematch {
        games::admit_new(&visitor)?;
    }
    let app = &visitor.app;
    let viewer = Viewer::new(&visitor, path.code);
    let player = viewer.clone();
    let acted = app.store.run(move |db| player.act(db, request)).await?;
    let newest = match acted.found {
        Found::Ready(ready) => {
            app.hub.announce(Topic::Game(ready.view.id));
            *ready
        }
        Found::BotToAct(turn) => {
            games::play_bots(app, viewer.code.clone(), turn).await?;
            viewer.look().await?
        }
    };
    let status = if acted.is_refused {
        StatusCode::CONFLICT
    } else {
        StatusCode::OK
    };
    Ok((status, newest.snapshot()?.respond()).into_response())
}
