//! A Dots and Boxes board on which the teacher draws a position by pressing its lines.

use dots::{Board, Layout, Point};
use exercises::Prompt;
use i18n::t;
use leptos::prelude::*;

use crate::markup::{IntoMarkup, Markup};

const MARGIN: i32 = 28;

/// Empty unless the task has such a board with dots.
pub(super) fn board_pad(prompt: &Prompt) -> Markup {
    let board = prompt.dots().and_then(|scene| scene.board.parse().ok());
    let pad = board.and_then(|board: Board| Some(pad(&board, board.layout.as_ref()?)));
    Vec::from_iter(pad).into_markup()
}

fn pad(board: &Board, layout: &Layout) -> Markup {
    let right = layout.dots.iter().map(|&(x, _)| x).max().unwrap_or(0);
    let bottom = layout.dots.iter().map(|&(_, y)| y).max().unwrap_or(0);
    let width = right + 2 * MARGIN;
    let height = bottom + 2 * MARGIN;
    let lines: Vec<Markup> = (0..layout.lines.len())
        .map(|number| line(number, layout.lines[number], board))
        .collect();
    let dots: Vec<String> = layout
        .dots
        .iter()
        .map(|(x, y)| format!("M{x} {y}h0"))
        .collect();
    view! {
        <svg
            class="own-pad"
            role="group"
            aria-label=t!("own-pad")
            viewBox=format!("-{MARGIN} -{MARGIN} {width} {height}")
            data-shape=board.shape().to_string()
        >
            {lines}
            <path class="own-dots" d=dots.concat()></path>
        </svg>
        <p class="own-note">{t!("own-pad")}</p>
    }
    .into_markup()
}

fn line(number: usize, [(from_x, from_y), (to_x, to_y)]: [Point; 2], board: &Board) -> Markup {
    let stroke = format!("M{from_x} {from_y}L{to_x} {to_y}");
    let target = stroke.clone();
    view! {
        <g
            role="checkbox"
            tabindex="0"
            data-own="line"
            aria-checked=board.position.is_drawn(number).to_string()
            aria-label=t!("own-pad-line", number = number + 1)
        >
            <path class="own-target" d=target></path>
            <path class="own-stroke" d=stroke></path>
        </g>
    }
    .into_markup()
}
