//! What a game and a puzzle both show: the score and the boards.

use dots::{Board, Player, Record};
use i18n::t;
use leptos::prelude::*;

use crate::dots::{
    DotsBoard, DotsView, Geometry, Scene,
    words::{colour, who},
};

fn score(record: &Record, player: Player) -> impl IntoView + use<> {
    let mut class = format!("seat {}", colour(player));
    if record.game.turn() == Some(player) {
        class += " to-move";
    }
    let name = t!("dots-player", who = who(record, player));
    let boxes = record.game.score(player).to_string();
    view! {
        <p class=class>
            <span>{name}</span>
            " "
            <b>{boxes}</b>
        </p>
    }
}

pub(crate) fn scores(record: Signal<Record>) -> impl IntoView {
    let seats = move || {
        let record = record.get();
        (0..record.seats.len())
            .map(|player| score(&record, player))
            .collect_view()
    };
    view! { <div class="seats">{seats}</div> }
}

/// Is worked out again only when the board changes, and not with each move.
fn geometry_of(record: Signal<Record>, lay_out: fn(&Board) -> Geometry) -> Signal<Geometry> {
    let board = Memo::new(move |_| record.get().board);
    Memo::new(move |_| lay_out(&board.read())).into()
}

/// The geometry of the first board, by which the messages name lines.
pub(crate) fn main_geometry(record: Signal<Record>, dots_view: DotsView) -> Signal<Geometry> {
    match dots_view {
        DotsView::Lines | DotsView::Both => geometry_of(record, Geometry::of),
        DotsView::Coins => geometry_of(record, Geometry::in_coins),
    }
}

/// The main board, and beside it the same game in coins if the view has both.
pub(crate) fn boards(
    record: Signal<Record>,
    dots_view: DotsView,
    main_geometry: Signal<Geometry>,
    scene: Signal<Scene>,
    on_line: Callback<usize>,
) -> impl IntoView {
    let board = move |geometry: Signal<Geometry>| view! { <DotsBoard geometry scene on_line /> };
    let main_board = board(main_geometry);
    let coins_board = match dots_view {
        DotsView::Both => Some(board(geometry_of(record, Geometry::in_coins))),
        DotsView::Lines | DotsView::Coins => None,
    };
    view! {
        <div class="boards">
            {main_board}
            {coins_board}
        </div>
    }
}
