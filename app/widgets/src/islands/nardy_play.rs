use i18n::t;
use leptos::prelude::*;
use nardy::Side;

use super::playing::Playing;
use crate::{
    Diagram,
    kit::{Button, Reply, Status, Tone, throw_dice},
    nardy_board::{NardyBoard, Picture},
};

fn outcome(playing: &Playing) -> Reply {
    let (turn, side) = (&playing.turn, playing.start.colour(Side::Us));
    let hits = turn.steps().iter().filter(|step| step.hit).count();
    let text = match turn.position().points_won() {
        Some(points) => t!("nardy-won", side = side, points = points),
        None if !playing.has_moved() => {
            return Reply::plain(t!(
                "nardy-no-move",
                side = side,
                dice = playing.dice.to_string()
            ));
        }
        None => t!(
            "nardy-played",
            play = playing.written(),
            hits = hits,
            unplayed = turn.dice_left().len()
        ),
    };
    Reply::new(Tone::Right, text)
}

/// The other side's turn on the same board.
fn passed(playing: &Playing) -> Picture {
    let mut picture = Picture::of(
        playing.turn.position().flipped(),
        !playing.start.black_on_roll,
    );
    picture.seat.home_on_top = !playing.start.seat.home_on_top;
    picture
}

/// Plays the given roll; with none, throws for each side in turn.
#[island(lazy)]
pub fn NardyPlay(diagram: Diagram, dice: Option<String>) -> impl IntoView {
    let start = StoredValue::new(diagram.picture());
    let given = dice.and_then(|dice| dice.parse().ok());
    let first = move || given.map(|dice| Playing::new(start.get_value(), dice));
    let playing = RwSignal::new(first());
    let holds = move |test: fn(&Playing) -> bool| playing.read().as_ref().is_some_and(test);
    let change = move |action: &dyn Fn(&mut Playing)| playing.write().iter_mut().for_each(action);

    let can_throw = move || {
        playing.read().is_none()
            || holds(|now| now.turn.is_over() && now.turn.position().points_won().is_none())
    };
    let throw = move |()| {
        playing.update(|now| {
            *now = Some(Playing::new(
                now.as_ref().map_or(start.get_value(), passed),
                throw_dice(),
            ))
        })
    };
    let reply = move || match &*playing.read() {
        Some(playing) => playing.prompt().unwrap_or_else(|| outcome(playing)),
        None => Reply::plain(t!("nardy-throw-first")),
    };
    let class = if given.is_some() {
        "absent"
    } else {
        "button primary"
    };
    view! {
        <NardyBoard picture=Signal::derive(move || playing.read().as_ref().map_or(start.get_value(), Playing::picture))
            on_choice=Callback::new(move |choice| change(&|playing| playing.choose(choice))) />
        <div class="panel">
            <Status reply=Signal::derive(reply) />
            <div class="controls">
                <Button class label=t!("throw") enabled=Signal::derive(can_throw) on_press=Callback::new(throw) />
                <Button label=t!("undo") enabled=Signal::derive(move || holds(Playing::has_moved)) on_press=Callback::new(move |()| change(&Playing::undo)) />
                <Button label=t!("restart") on_press=Callback::new(move |()| playing.set(first())) />
            </div>
        </div>
    }
}
