//! A game tree that unfolds one level at a time.

use dots::{Board, Game, plain_values};
use i18n::t;
use leptos::prelude::*;

use super::{signed, symmetry::images};
use crate::{
    dots_board::{Paper, Scene},
    kit::{Chart, Reply, Status, Toggle},
};

struct Branch {
    line: usize,
    game: Game,
    /// The first player's final margin with perfect play from here.
    margin: i32,
    is_best: bool,
}

fn branches(game: &Game, symmetries: &[Vec<usize>]) -> Vec<Branch> {
    let values = plain_values(game.position()).unwrap_or_default();
    let best = values.iter().map(|&(_, value)| value).max();
    let (lead, sign) = (
        game.score(0) as i32 - game.score(1) as i32,
        if game.turn() == Some(0) { 1 } else { -1 },
    );
    let mut branches: Vec<Branch> = Vec::new();
    for (line, value) in values {
        let mut next = game.clone();
        let _ = next.play(line);
        let twins = images(next.position(), symmetries);
        if !branches
            .iter()
            .any(|branch| twins.contains(branch.game.position()))
        {
            branches.push(Branch {
                line,
                game: next,
                margin: lead + sign * value,
                is_best: Some(value) == best,
            });
        }
    }
    branches
}

#[island(lazy)]
pub fn GameTree(position: String) -> impl IntoView {
    let board: Board = position.parse().ok()?;
    let symmetries = StoredValue::new(
        board
            .layout
            .as_ref()
            .map(|layout| layout.symmetries())
            .unwrap_or_default(),
    );
    let (paper, game) = (
        StoredValue::new(Paper::of(&board, false)),
        RwSignal::new(Game::new(board.position)),
    );
    let (folds, shows_values) = (RwSignal::new(false), RwSignal::new(false));
    let level = move |depth: usize| {
        let (path, paper) = (game.get(), paper.get_value());
        let before = path.rewound(depth);
        let mover = ["blue", "red"][before.turn()?];
        let card = |Branch {
                        line,
                        game: next,
                        margin,
                        is_best,
                    }: Branch| {
            let is_chosen = path
                .moves()
                .get(depth)
                .is_some_and(|chosen| chosen.0 == line);
            let is_known = shows_values.get() || next.turn().is_none();
            let (name, drawing) = (
                t!("tree-move", name = &paper.strokes[line].name),
                Scene::of(next.clone()).draw(&paper, None),
            );
            view! {
                <button type="button" class=if is_best && shows_values.get() { "branch best" } else { "branch" }
                    aria-pressed=if is_chosen { "true" } else { "false" } on:click=move |_| game.set(next.clone())>
                    <Chart class="dots-board still" size=paper.size name=Signal::stored(name) drawing=Signal::stored(drawing) />
                    <b>{if is_known { signed(margin) } else { "?".into() }}</b>
                </button>
            }
        };
        let branches = branches(
            &before,
            &if folds.get() {
                symmetries.get_value()
            } else {
                Vec::new()
            },
        );
        Some(view! {
            <div class=format!("level {mover}")>
                <p>{t!("tree-level", who = mover, count = branches.len())}</p>
                <div>{branches.into_iter().map(card).collect_view()}</div>
            </div>
        })
    };
    Effect::new(move || {
        folds.track();
        game.update(|game| *game = game.rewound(0));
    });
    let reply = move || {
        Reply::plain(t!(if shows_values.get() {
            "tree-values"
        } else {
            "tree-how"
        }))
    };
    Some(view! {
        <div class="controls"><Toggle label=t!("tree-fold") on=folds /><Toggle label=t!("tree-show-values") on=shows_values /></div>
        <Status reply=Signal::derive(reply) />
        <div class="tree">{move || (0..=game.read().moves().len()).map(level).collect_view()}</div>
    })
}
