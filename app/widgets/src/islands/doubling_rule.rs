use i18n::t;
use leptos::prelude::*;
use nardy::{CubeAction, RaceRule, Window};

use crate::kit::{Chart, Drawing, Point, Reply, Slider, Status, circle, line, polygon, polyline};

const SIZE: Point = (440, 300);
pub const RULE_LENGTHS: (i32, i32) = (40, 140);
const LEADS: (i32, i32) = (0, 25);

/// Each whole length and lead is a small cell; this is the corner below and left of it.
fn corner(length: i32, lead: i32) -> Point {
    (34 + (length - RULE_LENGTHS.0) * 392 / 101, 260 - lead * 9)
}

fn centre(length: i32, lead: i32) -> Point {
    let (x, y) = corner(length, lead);
    (x + 2, y - 4)
}

fn rule_named(is_trice: bool) -> (RaceRule, &'static str) {
    if is_trice {
        (RaceRule::Trice, "trice")
    } else {
        (RaceRule::Magriel, "magriel")
    }
}

fn draw(is_trice: bool, length: i32, lead: i32, truth: &[(i32, i32)]) -> Drawing {
    let (rule, name) = rule_named(is_trice);
    let stairs = |lead_of: fn(Window) -> i32| -> Vec<Point> {
        let tread = |length: i32| {
            [length, length + 1].map(|edge| corner(edge, lead_of(rule.window(length as u16))))
        };
        (RULE_LENGTHS.0..=RULE_LENGTHS.1).flat_map(tread).collect()
    };
    let floor = [corner(RULE_LENGTHS.1 + 1, 0), corner(RULE_LENGTHS.0, 0)];
    let ceiling = [
        corner(RULE_LENGTHS.0, LEADS.1 + 1),
        corner(RULE_LENGTHS.1 + 1, LEADS.1 + 1),
    ];
    let (pass, double) = (
        stairs(|window| window.last_take + 1),
        stairs(|window| window.double),
    );
    let mut drawing = Drawing::default();
    for (class, top) in [
        ("zone pass", &ceiling[..]),
        ("zone take", &pass),
        ("zone wait", &double),
    ] {
        drawing.shape(class, polygon(&[top, &floor].concat()));
    }
    drawing.shape("border", polyline(&pass) + &polyline(&double));
    let true_edge = |lead_of: fn(&(i32, i32)) -> i32| {
        let smoothed = |(length, near): (i32, &[(i32, i32)])| {
            (
                centre(length, 0).0,
                corner(0, 0).1 - near.iter().map(lead_of).sum::<i32>() * 9 / 5,
            )
        };
        polyline(
            &(RULE_LENGTHS.0 + 2..)
                .zip(truth.windows(5))
                .map(smoothed)
                .collect::<Vec<_>>(),
        )
    };
    drawing.shape(
        "true-window",
        true_edge(|window| window.0) + &true_edge(|window| window.1 + 1),
    );
    drawing.label("note", t!("zone-pass"), centre(72, 21));
    drawing.label(
        "note",
        t!("zone-take"),
        centre(116, rule.window(116).double + 1),
    );
    drawing.label("note", t!("zone-wait"), centre(112, 3));
    (40..=140)
        .step_by(20)
        .for_each(|tick| drawing.label("tick", tick.to_string(), (centre(tick, 0).0, 273)));
    (0..=25)
        .step_by(5)
        .for_each(|tick| drawing.label("tick end", tick.to_string(), (28, centre(0, tick).1)));
    drawing.label("tick", t!("rule-length"), (230, 292));
    drawing.label("tick start", t!("rule-lead"), (4, 12));
    drawing.label("note end", t!("rule-name", rule = name), (426, 12));
    let (x, y) = centre(length, lead);
    drawing.shape("guide", line((34, y), (x, y)) + &line((x, 260), (x, y)));
    drawing.place("now", circle((0, 0), 6), (x, y));
    drawing
}

fn advice(is_trice: bool, length: i32, lead: i32, truth: &[(i32, i32)]) -> Reply {
    let window = rule_named(is_trice).0.window(length as u16);
    let action = match window.action(lead) {
        CubeAction::NoDouble => "wait",
        CubeAction::DoubleTake if window.redouble.is_some_and(|least| lead < least) => "first",
        CubeAction::DoubleTake => "take",
        CubeAction::DoublePass => "pass",
    };
    let computed = truth
        .get((length - RULE_LENGTHS.0) as usize)
        .map(|&(double, take)| t!("rule-truth", double = double, take = take));
    let advice = t!(
        "rule-advice",
        ours = length,
        theirs = length + lead,
        action = action,
        double = window.double,
        take = window.last_take
    );
    Reply::plain(format!("{advice} {}", computed.unwrap_or_default()))
}

/// One chart for each of `rules`: `true` is Trice's rule and `false` Magriel's.
/// `truth`, if not empty, is the computed least double and last take for each length.
#[island(lazy)]
pub fn DoublingRule(
    length: i32,
    lead: i32,
    rules: Vec<bool>,
    truth: Vec<(i32, i32)>,
) -> impl IntoView {
    let truth = StoredValue::new(truth);
    let (length, lead) = (RwSignal::new(length), RwSignal::new(lead));
    let chart = move |is_trice| {
        view! {
            <div class="rule-chart">
                <Chart size=SIZE name=Signal::stored(t!("rule-name", rule = rule_named(is_trice).1)) drawing=Signal::derive(move || draw(is_trice, length.get(), lead.get(), &truth.read_value())) />
                <Status reply=Signal::derive(move || advice(is_trice, length.get(), lead.get(), &truth.read_value())) />
            </div>
        }
    };
    view! {
        {rules.into_iter().map(chart).collect_view()}
        <div class="panel sliders">
            <Slider name=t!("rule-length") range=RULE_LENGTHS value=length />
            <Slider name=t!("rule-lead") range=LEADS value=lead />
        </div>
    }
}
