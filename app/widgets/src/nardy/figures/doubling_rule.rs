//! A rule of thumb for the cube in a race, as a map of lengths and leads.

use i18n::t;
use leptos::prelude::*;
use nardy::{CubeAction, RaceRule, Window};
use serde::{Deserialize, Serialize};

use super::Span;
use crate::ui::{Chart, Drawing, Point, Reply, Slider, Status, circle, line, polygon, polyline};

pub const RULE_LENGTHS: Span = Span {
    least: 40,
    most: 140,
};
const LEADS: Span = Span { least: 0, most: 25 };
const SIZE: Point = (440, 300);
/// The edges of the plot.
const LEFT: i32 = 34;
const BOTTOM: i32 = 260;
/// The height of one pip of lead.
const ROW: i32 = 9;
/// The computed window is drawn as the mean of this many neighbouring lengths.
const SMOOTHED_OVER: i32 = 5;

/// A [`RaceRule`] as an island receives it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ChartRule {
    Magriel,
    Trice,
}

impl From<RaceRule> for ChartRule {
    fn from(rule: RaceRule) -> Self {
        match rule {
            RaceRule::Magriel => Self::Magriel,
            RaceRule::Trice => Self::Trice,
        }
    }
}

impl ChartRule {
    fn window(self, length: i32) -> Window {
        let rule = match self {
            Self::Magriel => RaceRule::Magriel,
            Self::Trice => RaceRule::Trice,
        };
        rule.window(length as u16)
    }

    fn title(self) -> String {
        let rule = match self {
            Self::Magriel => "magriel",
            Self::Trice => "trice",
        };
        t!("rule-name", rule = rule)
    }
}

/// The computed least lead for a double, and the greatest at which it is still taken.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct TrueWindow {
    pub double: i32,
    pub last_take: i32,
}

/// Each whole length and lead is a small cell; this is the corner below and left of it.
fn corner(length: i32, lead: i32) -> Point {
    (
        LEFT + (length - RULE_LENGTHS.least) * 392 / 101,
        BOTTOM - lead * ROW,
    )
}

fn centre(length: i32, lead: i32) -> Point {
    let (x, y) = corner(length, lead);
    (x + 2, y - 4)
}

/// The stepped line under the cells at which a zone begins.
fn stairs(rule: ChartRule, first_lead: fn(Window) -> i32) -> Vec<Point> {
    let mut points = Vec::new();
    for length in RULE_LENGTHS.values() {
        let lead = first_lead(rule.window(length));
        points.push(corner(length, lead));
        points.push(corner(length + 1, lead));
    }
    points
}

/// Everything from a line down to the foot of the plot.
fn area_under(top: &[Point]) -> String {
    let mut points = top.to_vec();
    points.push(corner(RULE_LENGTHS.most + 1, 0));
    points.push(corner(RULE_LENGTHS.least, 0));
    polygon(&points)
}

/// The smoothed line at which a zone truly begins.
fn true_edge(truth: &[TrueWindow], first_lead: fn(&TrueWindow) -> i32) -> String {
    let middle_lengths = RULE_LENGTHS.least + SMOOTHED_OVER / 2..;
    let mut points = Vec::new();
    for (length, neighbours) in middle_lengths.zip(truth.windows(SMOOTHED_OVER as usize)) {
        let sum: i32 = neighbours.iter().map(first_lead).sum();
        let (x, _) = centre(length, 0);
        points.push((x, BOTTOM - sum * ROW / SMOOTHED_OVER));
    }
    polyline(&points)
}

fn draw_zones(drawing: &mut Drawing, rule: ChartRule, truth: &[TrueWindow]) {
    let ceiling = [
        corner(RULE_LENGTHS.least, LEADS.most + 1),
        corner(RULE_LENGTHS.most + 1, LEADS.most + 1),
    ];
    let pass = stairs(rule, |window| window.last_take + 1);
    let double = stairs(rule, |window| window.double);
    drawing.shape("zone pass", area_under(&ceiling));
    drawing.shape("zone take", area_under(&pass));
    drawing.shape("zone wait", area_under(&double));
    drawing.shape("border", polyline(&pass) + &polyline(&double));

    let true_double = true_edge(truth, |window| window.double);
    let true_pass = true_edge(truth, |window| window.last_take + 1);
    drawing.shape("true-window", true_double + &true_pass);

    drawing.label("note", t!("zone-pass"), centre(72, 21));
    drawing.label(
        "note",
        t!("zone-take"),
        centre(116, rule.window(116).double + 1),
    );
    drawing.label("note", t!("zone-wait"), centre(112, 3));
}

fn draw_axes(drawing: &mut Drawing) {
    for length in RULE_LENGTHS.values().step_by(20) {
        let (x, _) = centre(length, 0);
        drawing.label("tick", length.to_string(), (x, 273));
    }
    for lead in LEADS.values().step_by(5) {
        let (_, y) = centre(RULE_LENGTHS.least, lead);
        drawing.label("tick end", lead.to_string(), (28, y));
    }
    drawing.label("tick", t!("rule-length"), (230, 292));
    drawing.label("tick start", t!("rule-lead"), (4, 12));
}

fn draw(rule: ChartRule, length: i32, lead: i32, truth: &[TrueWindow]) -> Drawing {
    let mut drawing = Drawing::default();
    draw_zones(&mut drawing, rule, truth);
    draw_axes(&mut drawing);
    drawing.label("note end", rule.title(), (426, 12));
    let (x, y) = centre(length, lead);
    drawing.shape(
        "guide",
        line((LEFT, y), (x, y)) + &line((x, BOTTOM), (x, y)),
    );
    drawing.place("now", circle((0, 0), 6), (x, y));
    drawing
}

fn advice(rule: ChartRule, length: i32, lead: i32, truth: &[TrueWindow]) -> Reply {
    let window = rule.window(length);
    let action = match window.action(lead) {
        CubeAction::NoDouble => "wait",
        CubeAction::DoubleTake if window.redouble.is_some_and(|least| lead < least) => "first",
        CubeAction::DoubleTake => "take",
        CubeAction::DoublePass => "pass",
    };
    let by_rule = t!(
        "rule-advice",
        ours = length,
        theirs = length + lead,
        action = action,
        double = window.double,
        take = window.last_take,
    );
    let computed = match truth.get((length - RULE_LENGTHS.least) as usize) {
        Some(truth) => t!("rule-truth", double = truth.double, take = truth.last_take),
        None => String::new(),
    };
    Reply::plain(format!("{by_rule} {computed}"))
}

/// One chart for each of `rules`. `truth` is empty, or has a window for each of [`RULE_LENGTHS`].
#[island(lazy)]
pub fn DoublingRule(
    length: i32,
    lead: i32,
    rules: Vec<ChartRule>,
    truth: Vec<TrueWindow>,
) -> impl IntoView {
    let truth = StoredValue::new(truth);
    let length = RwSignal::new(length);
    let lead = RwSignal::new(lead);
    let chart = move |rule: ChartRule| {
        let drawing =
            Signal::derive(move || draw(rule, length.get(), lead.get(), &truth.read_value()));
        let reply =
            Signal::derive(move || advice(rule, length.get(), lead.get(), &truth.read_value()));
        view! {
            <div class="rule-chart">
                <Chart size=SIZE name=Signal::stored(rule.title()) drawing />
                <Status reply />
            </div>
        }
    };
    view! {
        {rules.into_iter().map(chart).collect_view()}
        <div class="panel sliders">
            <Slider name=t!("rule-length") range=RULE_LENGTHS.ends() value=length />
            <Slider name=t!("rule-lead") range=LEADS.ends() value=lead />
        </div>
    }
}
