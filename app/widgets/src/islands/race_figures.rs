//! Figures that show the exact maths of races.

use i18n::{Decimal, t};
use jobs::{MeasureRace, RaceReport, RuleContest};
use leptos::prelude::*;
use nardy::{CubeRule, MEAN_ROLL, Position, RaceKind, RuleScore, Side};

use super::pips::grips;
use crate::{
    Diagram,
    kit::{
        Button, Chart, Drawing, Point, Readout, Reply, Slider, Status, Switch, Thought, circle,
        line, polyline, ponder, rounded_box,
    },
    nardy_board::{Choice, NardyBoard, Picture},
};

/// The least and the greatest length on the plot of chances, and the step between lengths.
pub const ODDS_LENGTHS: (i32, i32, i32) = (40, 140, 10);
pub const ODDS_LEADS: (i32, i32) = (-20, 25);

fn draw_odds(curves: &[Vec<u16>], chosen: usize, lead: i32) -> Drawing {
    let at = |lead: i32, permille: u16| {
        (
            44 + (lead - ODDS_LEADS.0) * 382 / (ODDS_LEADS.1 - ODDS_LEADS.0),
            256 - i32::from(permille) * 236 / 1000,
        )
    };
    let points = |curve: &Vec<u16>| {
        (ODDS_LEADS.0..)
            .zip(curve)
            .map(|(lead, &chance)| at(lead, chance))
            .collect::<Vec<Point>>()
    };
    let mut drawing = Drawing::default();
    for percent in [0, 25, 50, 75, 100] {
        drawing.shape(
            "rule",
            line(
                at(ODDS_LEADS.0, 10 * percent),
                at(ODDS_LEADS.1, 10 * percent),
            ),
        );
        drawing.label(
            "tick end",
            format!("{percent}\u{a0}%"),
            (38, at(0, 10 * percent).1),
        );
    }
    (-20..=20)
        .step_by(10)
        .for_each(|tick| drawing.label("tick", Decimal::from(tick).signed(), (at(tick, 0).0, 270)));
    drawing.label("tick", t!("odds-axis"), (235, 291));
    drawing.shape(
        "rule",
        curves
            .iter()
            .step_by(5)
            .map(|curve| polyline(&points(curve)))
            .collect(),
    );
    let curve = points(&curves[chosen]);
    let (x, y) = curve[(lead - ODDS_LEADS.0) as usize];
    drawing.shape("curve", polyline(&curve));
    drawing.shape("guide", line((44, y), (x, y)) + &line((x, 256), (x, y)));
    drawing.place("now", circle((0, 0), 6), (x, y));
    drawing
}

/// `curves` are the chances, in thousandths, for each length and each lead.
#[island(lazy)]
pub fn RaceOdds(length: i32, lead: i32, curves: Vec<Vec<u16>>) -> impl IntoView {
    let (length, lead, curves) = (
        RwSignal::new(length),
        RwSignal::new(lead),
        StoredValue::new(curves),
    );
    let chosen = move || ((length.get() - ODDS_LENGTHS.0) / ODDS_LENGTHS.2) as usize;
    let figure = move || {
        let chance = curves.read_value()[chosen()][(lead.get() - ODDS_LEADS.0) as usize];
        [
            t!(
                "odds-race",
                ours = length.get(),
                theirs = length.get() + lead.get()
            ),
            format!("≈\u{a0}{}\u{a0}%", Decimal::ratio(chance, 10, 0)),
            t!("odds-estimate"),
        ]
    };
    view! {
        <Chart size=(440, 300) name=Signal::stored(t!("odds-chart")) drawing=Signal::derive(move || draw_odds(&curves.read_value(), chosen(), lead.get())) />
        <div class="panel sums">
            <Readout parts=Signal::derive(figure) />
            <Slider name=t!("rule-length") range=(ODDS_LENGTHS.0, ODDS_LENGTHS.1) step=ODDS_LENGTHS.2 value=length />
            <Slider name=t!("rule-lead") range=ODDS_LEADS value=lead />
        </div>
    }
}

/// A side's name, its pips with the waste, and how they add up.
pub(crate) fn effective_pips(
    picture: &Picture,
    side: Side,
    report: Option<RaceReport>,
) -> [String; 3] {
    let (name, pips) = (
        t!("side-name", side = picture.colour(side)),
        picture.position.pips(side),
    );
    let Some(waste) = report.map(|report| report.wastage[side as usize]) else {
        return [name, pips.to_string(), t!("thinking")];
    };
    let (total, is_home) = (pips as f32 + waste, picture.position.rearmost(side) <= 6);
    let sum = t!(
        "waste-sum",
        waste = Decimal::rounded(waste, 1).to_string(),
        total = Decimal::rounded(total, 1).to_string(),
        rolls = Decimal::rounded(total / MEAN_ROLL, 2).to_string(),
        sign = if is_home { "=" } else { "≈" },
    );
    [name, pips.to_string(), sum]
}

pub(crate) fn winning_chance(picture: &Picture, report: RaceReport) -> String {
    let Some(race) = report.race else {
        return t!(if picture.position.has_contact() {
            "race-contact"
        } else {
            "race-over"
        });
    };
    let is_estimate = race.method == nardy::Method::Estimate;
    let percent = Decimal::rounded(100.0 * race.win, (!is_estimate).into()).to_string();
    t!(
        if is_estimate {
            "race-estimate"
        } else {
            "race-computed"
        },
        side = picture.colour(Side::Us),
        percent = percent
    )
}

/// The report on a position that changes; `known` spares the worker the first one.
pub(crate) fn race_report(
    position: RwSignal<Position>,
    known: Option<RaceReport>,
) -> Signal<Thought<RaceReport>> {
    let first = position.get_untracked();
    let known_now = move || known.filter(|_| position.get() == first);
    let thought = ponder(move || known_now().is_none().then(|| MeasureRace(position.get())));
    Signal::derive(move || known_now().map_or_else(|| thought.get(), Thought::Done))
}

#[island(lazy)]
pub fn Wastage(diagram: Diagram, report: RaceReport) -> impl IntoView {
    let Picture {
        position: first,
        black_on_roll,
        ..
    } = diagram.picture();
    let position = RwSignal::new(first);
    let report = race_report(position, Some(report));
    let picture = Signal::derive(move || {
        let picture = Picture::of(position.get(), black_on_roll);
        Picture {
            grips: grips(&picture, Side::Us)
                .chain(grips(&picture, Side::Them))
                .collect(),
            ..picture
        }
    });
    let on_choice = move |choice| {
        if let Choice::Move { from, to } = choice {
            position.update(|position| {
                *position = position
                    .relocated(from.side, from.point, to)
                    .unwrap_or(*position)
            });
        }
    };
    let sum = move |side| view! { <Readout parts=Signal::derive(move || effective_pips(&picture.read(), side, report.get().done())) /> };
    let reply = move || {
        let report = report.get();
        report.complaint().unwrap_or_else(|| {
            Reply::plain(
                report
                    .done()
                    .map(|report| winning_chance(&picture.read(), report))
                    .unwrap_or_default(),
            )
        })
    };
    view! {
        <NardyBoard picture on_choice=Callback::new(on_choice) />
        <div class="panel sums">
            {[Side::Us, Side::Them].map(sum)}
            <Status reply=Signal::derive(reply) />
            <div class="controls"><Button label=t!("restart") on_press=Callback::new(move |()| position.set(first)) /></div>
        </div>
    }
}

fn draw_contest(scores: Option<[RuleScore; 6]>) -> Drawing {
    let mut drawing = Drawing::default();
    let most = scores
        .iter()
        .flatten()
        .fold(0.001, |most, score| score.loss.max(most));
    for (row, rule) in (0..).zip(CubeRule::ALL) {
        let y = 22 + 40 * row;
        drawing.label("note end", t!("cube-rule", rule = rule.name()), (92, y));
        drawing.shape("rule", line((100, y + 20), (432, y + 20)));
        if let Some(score) = scores.map(|scores| scores[row as usize]) {
            let width = 8 + (190.0 * score.loss / most) as i32;
            drawing.shape("stride red", rounded_box((100, y - 13), (width, 26), 4));
            drawing.label(
                "tick start",
                t!(
                    "contest-score",
                    loss = Decimal::rounded(score.loss, 1).to_string(),
                    mistakes = score.mistakes
                ),
                (106 + width, y),
            );
        }
    }
    drawing
}

#[island(lazy)]
pub fn RulesContest() -> impl IntoView {
    const KINDS: [(RaceKind, &str); 3] = [
        (RaceKind::Long, "long"),
        (RaceKind::Home, "home"),
        (RaceKind::Short, "short"),
    ];
    let (kind, round) = (RwSignal::new(0), RwSignal::new(0));
    let scores = ponder(move || {
        (round.get() > 0).then(|| RuleContest(KINDS[kind.get()].0, round.get() as u32))
    });
    let reply = move || {
        let scores = scores.get();
        let id = match scores {
            Thought::Working => "thinking",
            Thought::Done(_) => "contest-legend",
            _ => "contest-invitation",
        };
        scores
            .complaint()
            .unwrap_or_else(|| Reply::plain(t!(id, races = RuleContest::RACES)))
    };
    let name = move || {
        let score = |(rule, score): (CubeRule, RuleScore)| {
            format!(
                " {}: {}.",
                t!("cube-rule", rule = rule.name()),
                Decimal::rounded(score.loss, 1)
            )
        };
        t!("contest-chart")
            + &CubeRule::ALL
                .into_iter()
                .zip(scores.get().done().into_iter().flatten())
                .map(score)
                .collect::<String>()
    };
    view! {
        <Chart size=(440, 250) name=Signal::derive(name) drawing=Signal::derive(move || draw_contest(scores.get().done())) />
        <div class="panel">
            <Switch name=t!("contest-kind") options=KINDS.map(|kind| t!("contest-kind-name", kind = kind.1)).into() chosen=kind.into() on_choose=Callback::new(move |index| kind.set(index)) />
            <Status reply=Signal::derive(reply) />
            <div class="controls"><Button class="button primary" label=t!("contest-run", races = RuleContest::RACES) on_press=Callback::new(move |()| *round.write() += 1) /></div>
        </div>
    }
}
