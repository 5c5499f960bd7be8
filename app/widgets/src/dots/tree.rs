//! A game tree that unfolds one level at a time.

use dots::{Board, Game, plain_values};
use i18n::t;
use leptos::prelude::*;

use super::{
    Geometry, Scene,
    symmetry::{Symmetry, images},
    words::{colour, signed},
};
use crate::ui::{Chart, Reply, Status, Toggle, aria_bool};

struct Branch {
    line: usize,
    /// After that line.
    game: Game,
    /// The first player's final margin with perfect play from here.
    margin: i32,
    is_best: bool,
}

/// The moves from a position. Of those that are images of each other, only the first is kept.
fn branches(game: &Game, symmetries: &[Symmetry]) -> Vec<Branch> {
    let values = plain_values(game.position()).unwrap_or_default();
    let best = values.iter().map(|&(_, value)| value).max();
    let lead = game.score(0) as i32 - game.score(1) as i32;
    // A value is for the player who moves.
    let sign = if game.turn() == Some(0) { 1 } else { -1 };
    let mut branches: Vec<Branch> = Vec::new();
    for (line, value) in values {
        let mut next = game.clone();
        let _ = next.play(line);
        let twins = images(next.position(), symmetries);
        let is_repeat = branches
            .iter()
            .any(|branch| twins.contains(branch.game.position()));
        if !is_repeat {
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

#[derive(Clone, Copy)]
struct Tree {
    /// The moves that the reader has chosen, one on each level.
    path: RwSignal<Game>,
    geometry: StoredValue<Geometry>,
    symmetries: StoredValue<Vec<Symmetry>>,
    /// Whether moves that are images of each other show as one.
    is_folded: RwSignal<bool>,
    shows_values: RwSignal<bool>,
}

impl Tree {
    /// The moves that are possible after `depth` moves of the path; `None` once the game is over.
    fn level(self, depth: usize) -> Option<impl IntoView> {
        let path = self.path.get();
        let before = path.rewound(depth);
        let mover = colour(before.turn()?);
        let chosen = path.moves().get(depth).map(|&(line, _)| line);
        let branches = if self.is_folded.get() {
            branches(&before, &self.symmetries.get_value())
        } else {
            branches(&before, &[])
        };
        let heading = t!("tree-level", who = mover, count = branches.len());
        let cards = branches
            .into_iter()
            .map(|branch| self.card(branch, chosen))
            .collect_view();
        Some(view! {
            <div class=format!("level {mover}")>
                <p>{heading}</p>
                <div>{cards}</div>
            </div>
        })
    }

    fn card(self, branch: Branch, chosen: Option<usize>) -> impl IntoView {
        let Branch {
            line,
            game,
            margin,
            is_best,
        } = branch;
        let shows_values = self.shows_values.get();
        let class = if is_best && shows_values {
            "branch best"
        } else {
            "branch"
        };
        let pressed = aria_bool(chosen == Some(line));
        let value = if shows_values || game.turn().is_none() {
            signed(margin)
        } else {
            String::from("?")
        };
        let geometry = self.geometry.get_value();
        let name = Signal::stored(t!("tree-move", name = geometry.line_name(line)));
        let drawing = Signal::stored(Scene::of(game.clone()).draw(&geometry, None));
        let choose = move |_| self.path.set(game.clone());
        view! {
            <button type="button" class=class aria-pressed=pressed on:click=choose>
                <Chart class="dots-board still" size=geometry.size name drawing />
                <b>{value}</b>
            </button>
        }
    }
}

#[island(lazy)]
pub fn GameTree(position: String) -> impl IntoView {
    let board: Board = position.parse().ok()?;
    let symmetries = match &board.layout {
        Some(layout) => layout.symmetries(),
        None => Vec::new(),
    };
    let tree = Tree {
        path: RwSignal::new(Game::new(board.position.clone())),
        geometry: StoredValue::new(Geometry::of(&board)),
        symmetries: StoredValue::new(symmetries),
        is_folded: RwSignal::new(false),
        shows_values: RwSignal::new(false),
    };
    // Folding may hide a chosen move, so the path starts again.
    Effect::new(move || {
        tree.is_folded.track();
        tree.path.update(|path| *path = path.rewound(0));
    });
    let reply = Signal::derive(move || {
        Reply::plain(if tree.shows_values.get() {
            t!("tree-values")
        } else {
            t!("tree-how")
        })
    });
    let levels = move || {
        let deepest = tree.path.read().moves().len();
        (0..=deepest).map(|depth| tree.level(depth)).collect_view()
    };
    Some(view! {
        <div class="controls">
            <Toggle label=t!("tree-fold") on=tree.is_folded />
            <Toggle label=t!("tree-show-values") on=tree.shows_values />
        </div>
        <Status reply />
        <div class="tree">{levels}</div>
    })
}
