//! The editor's picture and buttons.

use dots::Board;
use i18n::t;
use leptos::prelude::*;

use super::{
    draft::{Draft, DraftEvent},
    storage::{forget_draft, load_draft, store_draft},
};
use crate::{
    dots::{Geometry, words::figure_source},
    ui::{
        Button, CopyDirective, Drawing, Gesture, Point, Status, Surface, Target, circle,
        squared_distance,
    },
};

const COIN_RADIUS: i32 = 21;
/// How near a finger must come to a coin's centre to touch it.
const COIN_REACH: i32 = 27;

fn coin_at(geometry: &Geometry, at: Point) -> Option<usize> {
    geometry
        .centres
        .iter()
        .position(|&centre| squared_distance(centre, at) < COIN_REACH * COIN_REACH)
}

fn tap_at(geometry: &Geometry, at: Point) -> DraftEvent {
    if let Some(coin) = coin_at(geometry, at) {
        return DraftEvent::TapCoin(coin);
    }
    match geometry.nearest(at) {
        Some(string) if geometry.strokes[string].is_near(at) => DraftEvent::TapString(string),
        _ => DraftEvent::TapGround,
    }
}

fn event_for(geometry: &Geometry, gesture: Gesture) -> Option<DraftEvent> {
    match gesture {
        Gesture::Tap(at) => Some(tap_at(geometry, at)),
        Gesture::Drop { from, at } => Some(DraftEvent::Tie {
            coin: coin_at(geometry, from)?,
            other: coin_at(geometry, at),
        }),
        Gesture::Escape => Some(DraftEvent::LetGo),
        Gesture::Hover(_) | Gesture::Drag { .. } | Gesture::Leave => None,
    }
}

fn draw(draft: &Draft, geometry: &Geometry) -> Drawing {
    let mut drawing = Drawing::default();
    for (ends, stroke) in draft.strings.iter().zip(&geometry.strokes) {
        let mut outline = stroke.outline();
        if ends.contains(&None) {
            outline += &stroke.ground_bar();
        }
        drawing.shape("string", outline);
    }
    for (coin, &centre) in geometry.centres.iter().enumerate() {
        let is_held = draft.held == Some(coin);
        let class = if is_held { "coin held" } else { "coin" };
        drawing.place(class, circle((0, 0), COIN_RADIUS), centre);
        drawing.label("coin-text", (coin + 1).to_string(), centre);
    }
    drawing
}

fn coins_and_strings(geometry: &Geometry) -> Vec<Target> {
    let mut targets = Vec::new();
    for (coin, &centre) in geometry.centres.iter().enumerate() {
        targets.push(Target {
            centre,
            outline: circle(centre, COIN_RADIUS),
            name: t!("coins-coin", coin = coin + 1),
        });
    }
    for (string, stroke) in geometry.strokes.iter().enumerate() {
        targets.push(Target {
            centre: geometry.handle(string),
            outline: stroke.outline(),
            name: t!("coins-untie", name = geometry.line_name(string)),
        });
    }
    targets
}

#[component]
pub(crate) fn NetworkEditor(start: Memo<Board>, on_done: Callback<Board>) -> impl IntoView {
    let draft = RwSignal::new(Draft::of(&start.read_untracked()));
    Effect::new(move || draft.set(load_draft(&start.read())));
    let send = move |event: DraftEvent| {
        draft.update(|draft: &mut Draft| draft.update(event));
        store_draft(&start.read_untracked(), &draft.read_untracked());
    };
    let on_press = move |event: DraftEvent| Callback::new(move |()| send(event));
    let geometry = Memo::new(move |_| {
        let draft = draft.read();
        Geometry::ring(draft.coins, &draft.strings)
    });
    let grabs = Callback::new(move |at: Point| coin_at(&geometry.read_untracked(), at).is_some());
    let on_gesture = Callback::new(move |gesture: Gesture| {
        let event = event_for(&geometry.read_untracked(), gesture);
        if let Some(event) = event {
            send(event);
        }
    });
    let play = Callback::new(move |()| {
        let board = draft.read_untracked().board();
        if let Some(board) = board {
            forget_draft(&start.read_untracked());
            on_done.run(board);
        }
    });
    let figure = Callback::new(move |()| {
        let board = draft.read_untracked().board();
        figure_source(&board.unwrap_or_else(|| start.get_untracked()))
    });
    view! {
        <div class="dots-game">
            <div class="boards">
                <Surface
                    class="dots-board"
                    size=Signal::derive(move || geometry.read().size)
                    name=Signal::stored(t!("coins-editor"))
                    drawing=Signal::derive(move || draw(&draft.read(), &geometry.read()))
                    targets=Signal::derive(move || coins_and_strings(&geometry.read()))
                    grabs
                    on_gesture
                />
            </div>
            <div class="panel">
                <Status reply=Signal::derive(move || draft.read().reply()) />
                <div class="controls">
                    <Button
                        label=t!("coins-add")
                        enabled=Signal::derive(move || draft.read().can_add_coin())
                        on_press=on_press(DraftEvent::AddCoin)
                    />
                    <Button
                        label=t!("coins-remove")
                        enabled=Signal::derive(move || draft.read().can_remove_coin())
                        on_press=on_press(DraftEvent::RemoveLastCoin)
                    />
                    <Button
                        label=t!("coins-clear")
                        on_press=on_press(DraftEvent::RemoveAllStrings)
                    />
                    <Button
                        label=t!("undo")
                        enabled=Signal::derive(move || draft.read().can_undo())
                        on_press=on_press(DraftEvent::Undo)
                    />
                    <Button
                        class="button primary"
                        label=t!("coins-play")
                        enabled=Signal::derive(move || !draft.read().strings.is_empty())
                        on_press=play
                    />
                    <CopyDirective figure />
                </div>
            </div>
        </div>
    }
}
