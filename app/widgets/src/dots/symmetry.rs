//! Positions that are the same but for a flip or a turn.

use dots::{Board, Position};
use i18n::t;
use leptos::prelude::*;

use super::{DotsBoard, Geometry, Scene, dots_diagram};
use crate::ui::{Button, Reply, Status};

/// A flip or a turn of a board, as the line that each line becomes.
pub(super) type Symmetry = Vec<usize>;

fn image(position: &Position, symmetry: &[usize]) -> Position {
    let mut image = position.clone();
    for (line, &moved) in symmetry.iter().enumerate() {
        if position.is_drawn(line) != position.is_drawn(moved)
            && let Ok(toggled) = image.toggled(line)
        {
            image = toggled;
        }
    }
    image
}

/// The distinct mirror images and turns of a position, itself first.
pub(super) fn images(position: &Position, symmetries: &[Symmetry]) -> Vec<Position> {
    let mut images = Vec::new();
    for symmetry in symmetries {
        let image = image(position, symmetry);
        if !images.contains(&image) {
            images.push(image);
        }
    }
    images
}

/// The reader draws and erases lines, and sees every image of the position.
#[island(lazy)]
pub fn DotsSymmetry(position: String) -> impl IntoView {
    let board: Board = position.parse().ok()?;
    let symmetries = board.layout.as_ref()?.symmetries();
    let geometry = Signal::stored(Geometry::of(&board));
    let start = board.position.clone();
    let position = RwSignal::new(start.clone());
    let all_images = Memo::new(move |_| images(&position.read(), &symmetries));

    let scene = Signal::derive(move || Scene::still(position.get()));
    let gallery = move || {
        all_images
            .get()
            .into_iter()
            .map(|image| dots_diagram(&board.with(image), Vec::new()))
            .collect_view()
    };
    let reply = Signal::derive(move || {
        let count = all_images.read().len();
        Reply::plain(t!("symmetry-count", count = count))
    });
    let on_line = Callback::new(move |line: usize| {
        if let Ok(toggled) = position.get_untracked().toggled(line) {
            position.set(toggled);
        }
    });
    let restart = Callback::new(move |()| position.set(start.clone()));
    Some(view! {
        <DotsBoard geometry scene on_line />
        <div class="panel">
            <div class="gallery">{gallery}</div>
            <Status reply />
            <div class="controls">
                <Button label=t!("restart") on_press=restart />
            </div>
        </div>
    })
}
