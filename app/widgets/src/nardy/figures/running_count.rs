//! The running count on a number line.

use i18n::{Decimal, t};
use leptos::{ev::SubmitEvent, prelude::*};
use nardy::Dice;

use super::count_drill::{CountDrill, DrillEvent};
use crate::{
    chance::throw_dice,
    ui::{AnswerField, Button, Chart, Drawing, Point, Readout, ReadoutParts, Status, circle, line},
};

const WIDTH: i32 = 440;
const SIZE: Point = (WIDTH, 220);
const AXIS_Y: i32 = 156;

fn draw(drill: &CountDrill) -> Drawing {
    // The axis grows in steps of 20 pips, so that both the count and the one before it fit.
    let farthest = drill.count.abs().max(drill.previous_count.abs());
    let reach = (farthest / 20 + 1) * 20;
    let x = |count: i32| WIDTH / 2 + 196 * count / reach;

    let mut drawing = Drawing::default();
    drawing.shape("axis", line((12, AXIS_Y), (WIDTH - 12, AXIS_Y)));
    for quarter in -4..=4 {
        let tick = quarter * reach / 4;
        drawing.shape("axis", line((x(tick), AXIS_Y - 5), (x(tick), AXIS_Y + 5)));
        drawing.label("tick", Decimal::from(tick).signed(), (x(tick), AXIS_Y + 20));
    }
    drawing.label("note start", t!("count-ahead"), (12, AXIS_Y + 48));
    drawing.label("note end", t!("count-behind"), (WIDTH - 12, AXIS_Y + 48));
    drawing.place("now", circle((0, 0), 8), (x(drill.count), AXIS_Y));
    if drill.rolls_counted > 0 {
        let from = x(drill.previous_count);
        let to = x(drill.count);
        let middle = (from + to) / 2;
        let change = Decimal::from(drill.count - drill.previous_count);
        drawing.arrow(
            "arrow",
            (from, AXIS_Y - 8),
            (middle, AXIS_Y - 76),
            (to, AXIS_Y - 14),
        );
        drawing.label("note", change.signed(), (middle, AXIS_Y - 58));
    }
    draw_roll(&mut drawing, drill);
    drawing
}

fn draw_roll(drawing: &mut Drawing, drill: &CountDrill) {
    let who_rolled = t!("count-rolled", who = drill.mover());
    drawing.label("invitation end", who_rolled, (WIDTH / 2 + 10, 36));
    let class = if drill.is_our_roll() {
        "die blue"
    } else {
        "die red"
    };
    let [first, second] = drill.dice.faces();
    drawing.die(class, first, (WIDTH / 2 + 42, 36));
    drawing.die(class, second, (WIDTH / 2 + 86, 36));
}

/// `rolls` are asked first, and random ones after them.
#[island(lazy)]
pub fn RunningCount(start: i32, rolls: Vec<Dice>) -> impl IntoView {
    let drill = RwSignal::new(CountDrill::new(start, rolls));
    let typed = RwSignal::new(String::new());
    let send = move |event: DrillEvent| drill.update(|drill| drill.update(event));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        let counted_before = drill.read_untracked().rolls_counted;
        send(DrillEvent::Answer {
            typed: typed.get_untracked(),
            spare: throw_dice(),
        });
        let has_moved_on = drill.read_untracked().rolls_counted > counted_before;
        if has_moved_on {
            typed.set(String::new());
        }
    };
    let parts = Signal::derive(move || ReadoutParts {
        name: t!("count-now"),
        figure: Decimal::from(drill.read().count).signed(),
        note: String::new(),
    });
    view! {
        <Chart
            size=SIZE
            name=Signal::stored(t!("count-chart"))
            drawing=Signal::derive(move || draw(&drill.read()))
        />
        <div class="panel sums">
            <Readout parts />
            <Status reply=Signal::derive(move || drill.read().reply()) />
            <form class="controls" on:submit=submit>
                <AnswerField name=t!("count-new") typed />
                <Button
                    label=t!("restart")
                    on_press=Callback::new(move |()| send(DrillEvent::Restart))
                />
            </form>
        </div>
    }
}
