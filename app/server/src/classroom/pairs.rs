//! Games in pairs during a lesson.

use std::collections::HashSet;

use live::{
    Accepted, BotTurn, ClassId, Game, GameId, GameView, Millis, Person, PupilId, Request, Seat,
    Table, Work, WorkId,
};
use store::{Db, LessonGame};

use crate::{
    app::App,
    hub::Topic,
    refusal::{Outcome, Refusal},
};

const PLAYERS: usize = 2;

/// Whose desk is asking, and when.
pub(super) struct PupilAtGame {
    pub(super) class: ClassId,
    pub(super) work: WorkId,
    pub(super) pupil: PupilId,
    pub(super) now: Millis,
}

pub(super) enum GameScene {
    Ready(Box<GameView>),
    /// A pupil is never shown a game that waits for a bot: call [`play_bot`], and look again.
    BotToAct(PendingBot),
}

pub(super) struct PendingBot {
    work: WorkId,
    game: GameId,
    turn: BotTurn,
}

fn pupils_at(table: &Table) -> Vec<PupilId> {
    table
        .seats()
        .iter()
        .filter_map(|seat| seat.pupil())
        .collect()
}

fn has_left(app: &App, work: WorkId, person: Person) -> bool {
    matches!(person, Person::Pupil(pupil) if app.hub.has_left(Topic::Desk(work, pupil)))
}

/// The game that this pupil's desk was last given.
fn current_game(db: &Db, work: WorkId, pupil: PupilId) -> Outcome<Option<LessonGame>> {
    let Some(id) = db.participation(work, pupil)?.game else {
        return Ok(None);
    };
    let table = db.game_of_work(work, id)?;
    Ok(table.map(|table| LessonGame { id, table }))
}

/// Stores a new game, and gives it to the desks of its pupils.
fn begin(db: &Db, work: WorkId, table: Table) -> Outcome<LessonGame> {
    let id = db.add_game(work, &table)?;
    for pupil in pupils_at(&table) {
        let mut participation = db.participation(work, pupil)?;
        participation.game = Some(id);
        db.save_participation(work, &participation)?;
    }
    Ok(LessonGame { id, table })
}

/// An untimed game for one or two pupils; a bot takes the seat that is left.
fn new_table(app: &App, board: &str, pupils: &[PupilId], now: Millis) -> Outcome<Table> {
    let board: dots::Board = board.parse().map_err(Refusal::internal)?;
    let mut seats = vec![Seat::Bot; PLAYERS];
    for (seat, &pupil) in seats.iter_mut().zip(pupils) {
        *seat = Seat::Taken(Person::Pupil(pupil));
    }
    let seed = app.chance.number() as u32;
    Ok(Table::new(
        Game::dots(&board, PLAYERS),
        seats,
        seed,
        None,
        now,
    ))
}

/// Pairs those present who have no game, in the order of the list. In a new round that is
/// everyone but those who are still playing on this board.
pub(super) fn pair_up(app: &App, db: &Db, work: &Work, board: &str, now: Millis) -> Outcome<()> {
    let is_new_round = work.state.paired_stage != Some(work.state.stage);
    let mut desks = Vec::new();
    for pupil in db.pupils(work.class)? {
        let participation = db.participation(work.id, pupil.id)?;
        // A shared computer is one player.
        if participation.joined.is_some()
            && participation.shares_with.is_none()
            && !pupil.is_removed
        {
            desks.push(participation);
        }
    }
    let with_desk: HashSet<PupilId> = desks.iter().map(|desk| desk.pupil).collect();
    let work = work.id;
    let mut free = Vec::new();
    for mut participation in desks {
        let pupil = participation.pupil;
        if let Some(LessonGame { table, .. }) = current_game(db, work, pupil)? {
            let has_both = pupils_at(&table)
                .iter()
                .all(|player| with_desk.contains(player));
            let goes_on = has_both && !table.is_over() && table.game().start() == board;
            if goes_on || (table.is_over() && !is_new_round) {
                continue;
            }
        }
        participation.game = None;
        db.save_participation(work, &participation)?;
        if app.hub.is_present(Topic::Desk(work, pupil)) {
            free.push(pupil);
        }
    }
    for pair in free.chunks(PLAYERS) {
        begin(db, work, new_table(app, board, pair, now)?)?;
    }
    Ok(())
}

/// One who comes late, or comes back after a bot took the seat, plays the bot.
pub(super) fn scene(app: &App, db: &Db, at: &PupilAtGame, board: &str) -> Outcome<GameScene> {
    let viewer = Person::Pupil(at.pupil);
    let game = match current_game(db, at.work, at.pupil)? {
        Some(game) if game.table.seat_of(viewer).is_some() => game,
        _ => begin(db, at.work, new_table(app, board, &[at.pupil], at.now)?)?,
    };
    if let Some(turn) = game.table.bot_turn() {
        return Ok(GameScene::BotToAct(PendingBot {
            work: at.work,
            game: game.id,
            turn,
        }));
    }
    let names = names(db, at, &game.table)?;
    let is_away = |person: Person| has_left(app, at.work, person);
    let view = game
        .table
        .view(game.id, Some(viewer), names, at.now, is_away);
    Ok(GameScene::Ready(Box::new(view)))
}

/// By seat. A bot has none, and a shared computer has two.
fn names(db: &Db, at: &PupilAtGame, table: &Table) -> Outcome<Vec<String>> {
    let mut names = Vec::new();
    for seat in table.seats() {
        let mut at_the_desk = Vec::new();
        if let Some(id) = seat.pupil() {
            at_the_desk.extend(db.pupil(at.class, id)?.map(|pupil| pupil.name));
            at_the_desk.extend(db.names_sharing(at.work, id)?);
        }
        names.push(at_the_desk.join(", "));
    }
    Ok(names)
}

/// Returns the pupils whose screens it may change. A request that comes too late changes nothing.
pub(super) fn play(
    app: &App,
    db: &Db,
    at: &PupilAtGame,
    game: GameId,
    request: Request,
) -> Outcome<Vec<PupilId>> {
    let mut table = match current_game(db, at.work, at.pupil)? {
        Some(current) if current.id == game => current.table,
        _ => return Ok(Vec::new()),
    };
    let pupils = pupils_at(&table);
    let mut in_other_games = Vec::new();
    for &pupil in &pupils {
        if db.participation(at.work, pupil)?.game != Some(game) {
            in_other_games.push(Person::Pupil(pupil));
        }
    }
    let is_gone =
        |person: Person| in_other_games.contains(&person) || has_left(app, at.work, person);

    if let Ok(accepted) = table.apply(Person::Pupil(at.pupil), request, at.now, is_gone) {
        db.save_game(game, &table)?;
        if let Accepted::Rematch(next) = accepted {
            begin(db, at.work, *next)?;
        }
    }
    Ok(pupils)
}

/// Lets the bot think away from the database, then stores and announces its moves.
pub(super) async fn play_bot(app: &App, pending: PendingBot) -> Outcome<()> {
    let PendingBot { work, game, turn } = pending;
    let moves = app.queues.lessons.run(move || turn.think()).await?;
    let now = app.clock.now();
    let submit = move |db: &Db| -> Outcome<Vec<PupilId>> {
        let Some(mut table) = db.game_of_work(work, game)? else {
            return Ok(Vec::new());
        };
        table.apply_bot_moves(&moves, now);
        db.save_game(game, &table)?;
        Ok(pupils_at(&table))
    };
    for pupil in app.store.run(submit).await? {
        app.hub.announce(Topic::Desk(work, pupil));
    }
    app.hub.announce(Topic::Results(work));
    Ok(())
}
