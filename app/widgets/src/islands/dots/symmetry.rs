use dots::{Board, Position};
use i18n::t;
use leptos::prelude::*;

use crate::{
    dots_board::{DotsBoard, Paper, Scene, dots_diagram},
    kit::{Button, Reply, Status},
};

/// The distinct mirror images and turns of a position, itself first.
pub(super) fn images(position: &Position, symmetries: &[Vec<usize>]) -> Vec<Position> {
    let mut images = Vec::new();
    for moved in symmetries {
        let differing = (0..moved.len())
            .filter(|&line| position.is_drawn(line) != position.is_drawn(moved[line]));
        let image = differing.fold(position.clone(), |image, line| {
            image.toggled(line).unwrap_or(image)
        });
        if !images.contains(&image) {
            images.push(image);
        }
    }
    images
}

/// The reader draws and erases lines, and sees every position that is the same but for a flip or a turn.
#[island(lazy)]
pub fn DotsSymmetry(position: String) -> impl IntoView {
    let board: Board = position.parse().ok()?;
    let (symmetries, paper, start) = (
        board.layout.as_ref()?.symmetries(),
        Paper::of(&board, false),
        board.position.clone(),
    );
    let position = RwSignal::new(start.clone());
    let all = Memo::new(move |_| images(&position.read(), &symmetries));
    let toggle = move |line| {
        position
            .get_untracked()
            .toggled(line)
            .into_iter()
            .for_each(|next| position.set(next))
    };
    let gallery = move || {
        all.get()
            .into_iter()
            .map(|image| dots_diagram(&board.with(image), Vec::new()))
            .collect_view()
    };
    Some(view! {
        <DotsBoard paper=Signal::stored(paper) scene=Signal::derive(move || Scene::still(position.get())) on_line=Callback::new(toggle) />
        <div class="panel">
            <div class="gallery">{gallery}</div>
            <Status reply=Signal::derive(move || Reply::plain(t!("symmetry-count", count = all.read().len()))) />
            <div class="controls"><Button label=t!("restart") on_press=Callback::new(move |()| position.set(start.clone())) /></div>
        </div>
    })
}
