//! Games in pairs during a lesson.

use live::{Id, Match, Request, Take};
use store::Db;

use crate::{
    now,
    problem::{Outcome, Problem},
    secrets,
};

fn begin(db: &Db, work: Id, state: &Match) -> Outcome<Id> {
    let game = db.add_game(work, state)?;
    state.players.iter().flatten().try_for_each(|&pupil| {
        db.save_take(
            work,
            &Take {
                game: Some(game),
                ..db.take(work, pupil)?
            },
        )
    })?;
    Ok(game)
}

/// A game for one or two pupils; a bot takes the seat that is left.
pub(super) fn seat(db: &Db, work: Id, board: &str, pupils: &[Id]) -> Outcome<Id> {
    let players = (0..2).map(|seat| pupils.get(seat).copied()).collect();
    begin(
        db,
        work,
        &Match::new(
            board.parse().map_err(Problem::internal)?,
            players,
            secrets::random() as u32,
        ),
    )
}

/// Pairs those present in the order of the list. Whoever is still playing on this board goes on.
pub(super) fn pair_up(
    db: &Db,
    work: Id,
    board: &str,
    is_present: impl Fn(Id) -> bool,
) -> Outcome<()> {
    let mut free = Vec::new();
    for take in db.takes(work)? {
        let game = take.game.map(|game| db.game(game)).transpose()?.flatten();
        if game.is_none_or(|game| game.is_over() || game.record.board.to_string() != board) {
            db.save_take(work, &Take { game: None, ..take })?;
            free.extend(
                (take.shares_with.is_none() && is_present(take.pupil)).then_some(take.pupil),
            );
        }
    }
    free.chunks(2)
        .try_for_each(|pair| seat(db, work, board, pair).map(drop))
}

/// Returns the pupils whose screens it changes.
pub(super) fn play(
    db: &Db,
    work: Id,
    take: &Take,
    (game, request): (Id, Request),
    has_left: impl Fn(Id) -> bool,
) -> Outcome<Vec<Id>> {
    let Some(mut state) = db.game(game)?.filter(|_| take.game == Some(game)) else {
        return Ok(Vec::new());
    };
    let players: Vec<Id> = state.players.iter().flatten().copied().collect();
    if state.apply(take.pupil, request, now(), &has_left).is_ok() {
        db.save_game(game, &state)?;
        let mut moved_on = Vec::new();
        for &player in &players {
            moved_on.extend((db.take(work, player)?.game != Some(game)).then_some(player));
        }
        let has_left =
            |player| moved_on.contains(&player) || player != take.pupil && has_left(player);
        state
            .rematch(now(), has_left)
            .map(|next| begin(db, work, &next))
            .transpose()?;
    }
    Ok(players)
}

/// The game on the projector, a step further or back.
pub(super) fn replayed(
    db: &Db,
    work: Id,
    shown: Option<(Id, Option<usize>)>,
    step: &str,
) -> Outcome<Option<(Id, Option<usize>)>> {
    let Some((id, moves)) = shown else {
        return Ok(None);
    };
    let game = db
        .games_of_work(work)?
        .into_iter()
        .find(|game| game.0 == id)
        .ok_or(Problem::MISSING)?
        .1
        .record
        .game;
    let (all, at) = (game.moves().len(), moves.unwrap_or(game.moves().len()));
    let could_decline = |&moves: &usize| {
        let position = game.rewound(moves).position().clone();
        position.boxes_on_offer() <= 4 && position.undrawn().any(|line| position.declines(line))
    };
    let moves = match step {
        "replay_back" => at.saturating_sub(1),
        "replay_on" => (at + 1).min(all),
        "replay_cross" => (at + 1..all)
            .chain(0..=at)
            .find(could_decline)
            .unwrap_or(at),
        _ => 0,
    };
    Ok(Some((id, Some(moves))))
}
