//! The Dots and Boxes board: it shows a scene and reports the line that the reader chose.

mod paper;
mod scene;

use dots::Board;
use i18n::t;
use leptos::prelude::*;
pub(crate) use paper::{Paper, distance};
pub(crate) use scene::{Mark, Scene};

use crate::kit::{Chart, Gesture, Point, Surface, Target};

#[component]
pub(crate) fn DotsBoard(
    paper: Signal<Paper>,
    scene: Signal<Scene>,
    on_line: Callback<usize>,
) -> impl IntoView {
    let pointed = RwSignal::new(None);
    let nearest = move |at| paper.read_untracked().nearest(at);
    // A stroke from dot to dot means the line under its middle.
    let stroked = move |from: Point, at: Point| nearest(((from.0 + at.0) / 2, (from.1 + at.1) / 2));
    let on_gesture = move |gesture| {
        let (chosen, pointed_at) = match gesture {
            Gesture::Tap(at) => (nearest(at), None),
            Gesture::Drop { from, at } => (stroked(from, at), None),
            Gesture::Hover(at) => (None, nearest(at)),
            Gesture::Drag { from, at } => (None, stroked(from, at)),
            Gesture::Leave | Gesture::Escape => (None, None),
        };
        if pointed.get_untracked() != pointed_at {
            pointed.set(pointed_at);
        }
        chosen.into_iter().for_each(|index| on_line.run(index));
    };
    let targets = Signal::derive(move || {
        let (paper, scene) = (paper.read(), scene.read());
        let target = |index: usize| {
            let stroke = &paper.strokes[index];
            let state = if scene.game.position().is_drawn(index) {
                "drawn"
            } else {
                "free"
            };
            let mut name = t!(
                if paper.has_coins() {
                    "dots-string"
                } else {
                    "dots-line"
                },
                name = &stroke.name,
                state = state
            );
            for (_, text) in scene.labels.iter().filter(|label| label.0 == index) {
                name = t!("dots-line-labelled", line = name, label = text);
            }
            Target {
                centre: paper.handle(index),
                outline: stroke.outline(),
                name,
            }
        };
        (0..paper.strokes.len()).map(target).collect()
    });
    let is_on_dot = move |at| {
        paper
            .read_untracked()
            .dots
            .iter()
            .any(|&dot| distance(dot, at) < 24 * 24)
    };
    let name = move || {
        t!(if paper.read().has_coins() {
            "coins-board"
        } else {
            "dots-board"
        })
    };
    view! {
        <Surface class="dots-board" size=Signal::derive(move || paper.read().size) name=Signal::derive(name)
            drawing=Signal::derive(move || scene.read().draw(&paper.read(), pointed.get()))
            targets grabs=Callback::new(is_on_dot) on_gesture=Callback::new(on_gesture) />
    }
}

/// A board that only shows.
pub fn dots_diagram(board: &Board, labels: Vec<(usize, String)>) -> impl IntoView + use<> {
    diagram(
        board,
        &Scene {
            labels,
            ..Scene::still(board.position.clone())
        },
    )
}

/// A game that only shows.
pub fn game_diagram(board: &Board, game: &dots::Game) -> impl IntoView + use<> {
    diagram(board, &Scene::of(game.clone()))
}

fn diagram(board: &Board, scene: &Scene) -> impl IntoView + use<> {
    let paper = Paper::of(board, false);
    let drawing = scene.draw(&paper, None);
    let free: Vec<&str> = scene
        .game
        .position()
        .undrawn()
        .map(|line| paper.strokes[line].name.as_str())
        .collect();
    let name = t!("dots-diagram", free = free.join(", "));
    view! { <Chart class="dots-board still" size=paper.size name=Signal::stored(name) drawing=Signal::stored(drawing) /> }
}
