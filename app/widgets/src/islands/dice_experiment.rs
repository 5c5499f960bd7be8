use i18n::{Decimal, t};
use leptos::{ev::SubmitEvent, prelude::*};
use nardy::Dice;

use crate::kit::{
    AnswerField, Button, Chart, Drawing, Point, Readout, Reply, Status, Tone, circle, line,
    polyline, throw_dice,
};

const MOST_THROWS: u32 = 1_000_000;
/// Until then the reader is left to guess where the curve is heading.
const THROWS_BEFORE_EXACT: u32 = 1000;
const SIZE: Point = (440, 300);
const LEFT: i32 = 46;
const RIGHT: i32 = 416;
const TOP: i32 = 56;
const BOTTOM: i32 = 256;

/// The mean of a score that each outcome has: its pips, or 100 for an outcome in the event and 0 otherwise.
#[derive(Clone, Default)]
struct Experiment {
    scores: Vec<u32>,
    is_event: bool,
    throws: u32,
    total: u32,
    /// Throws and total at ever longer intervals, since the axis is logarithmic.
    history: Vec<(u32, u32)>,
    last: Option<Dice>,
}

impl Experiment {
    fn new(outcomes: &[u8]) -> Self {
        let is_event = !outcomes.is_empty();
        let score = |dice: Dice| {
            if is_event {
                100 * u32::from(outcomes.contains(&(dice.index() as u8)))
            } else {
                dice.pips().into()
            }
        };
        Self {
            scores: Dice::all().map(score).collect(),
            is_event,
            ..Self::default()
        }
    }

    fn record(&mut self, dice: Dice) {
        if self.throws < MOST_THROWS {
            (self.throws, self.total, self.last) = (
                self.throws + 1,
                self.total + self.scores[dice.index()],
                Some(dice),
            );
            if self
                .history
                .last()
                .is_none_or(|&(throws, _)| self.throws > throws + throws / 30)
            {
                self.history.push((self.throws, self.total));
            }
        }
    }

    fn show(&self, total: u32, throws: u32) -> String {
        if self.is_event {
            format!("{}\u{a0}%", Decimal::ratio(total, throws, 1))
        } else {
            Decimal::ratio(total, throws, 2).to_string()
        }
    }

    fn draw(&self) -> Drawing {
        let exact: u32 = self.scores.iter().sum();
        let (least, tick) = match exact / 36 {
            _ if !self.is_event => (5, 2),
            ..8 => (0, 4),
            8..20 => (0, 10),
            _ => (0, 25),
        };
        let decades = self.throws.max(2).saturating_sub(1).ilog10().max(1) + 1;
        let x = |throws: u32| {
            LEFT + ((RIGHT - LEFT) as f32 * (throws as f32).ln()
                / (decades as f32 * std::f32::consts::LN_10)) as i32
        };
        let y = |total: u32, throws: u32| {
            let height = (total as f32 / throws as f32 - least as f32) / (4 * tick) as f32;
            BOTTOM - ((BOTTOM - TOP) as f32 * height.clamp(0.0, 1.0)) as i32
        };
        let mut drawing = Drawing::default();
        for value in (0..=4).map(|index| least + index * tick) {
            drawing.shape("rule", line((LEFT, y(value, 1)), (RIGHT, y(value, 1))));
            drawing.label(
                "tick end",
                format!("{value}{}", if self.is_event { "\u{a0}%" } else { "" }),
                (LEFT - 6, y(value, 1)),
            );
        }
        for throws in (0..=decades).map(|power| 10u32.pow(power)) {
            drawing.label(
                "tick",
                Decimal::from(throws as i32).to_string(),
                (x(throws).min(RIGHT - 8), BOTTOM + 16),
            );
        }
        drawing.label(
            "tick",
            t!("experiment-axis"),
            ((LEFT + RIGHT) / 2, BOTTOM + 35),
        );
        let Some(dice) = self.last else {
            drawing.label(
                "invitation",
                t!("experiment-empty"),
                ((LEFT + RIGHT) / 2, (TOP + BOTTOM) / 2 - 24),
            );
            return drawing;
        };
        if self.throws >= THROWS_BEFORE_EXACT {
            drawing.shape("exact", line((LEFT, y(exact, 36)), (RIGHT, y(exact, 36))));
            drawing.label(
                "exact-text end",
                t!("experiment-exact", value = self.show(exact, 36)),
                (RIGHT, 24),
            );
        }
        let now = (x(self.throws), y(self.total, self.throws));
        let curve: Vec<Point> = self
            .history
            .iter()
            .map(|&(throws, total)| (x(throws), y(total, throws)))
            .chain([now])
            .collect();
        drawing.shape("curve", polyline(&curve));
        drawing.shape("now", circle(now, 5));
        drawing.die("die blue", dice.faces()[0], (LEFT + 18, 24));
        drawing.die("die red", dice.faces()[1], (LEFT + 62, 24));
        drawing
    }

    fn summary(&self) -> String {
        let throws = Decimal::from(self.throws as i32).to_string();
        let total =
            Decimal::from((self.total / if self.is_event { 100 } else { 1 }) as i32).to_string();
        t!(
            if self.is_event {
                "experiment-hits"
            } else {
                "experiment-pips"
            },
            count = self.throws,
            throws = throws,
            total = total
        )
    }
}

/// Reads throws such as `31 5-5, 6 2`: all that matters is an even number of digits from 1 to 6.
fn read_throws(typed: &str) -> Option<Vec<Dice>> {
    let signs = typed
        .chars()
        .filter(|&sign| !sign.is_whitespace() && !"-–—−:,;.".contains(sign));
    let faces: Vec<u8> = signs
        .map(|sign| sign.to_digit(10).map(|face| face as u8))
        .collect::<Option<_>>()?;
    let throws: Vec<Dice> = faces
        .chunks(2)
        .map(|pair| Dice::new(pair[0], *pair.get(1)?).ok())
        .collect::<Option<_>>()?;
    (!throws.is_empty()).then_some(throws)
}

/// `outcomes` are the indices of the event's outcomes; with none, the mean pips are measured.
#[island(lazy)]
pub fn DiceExperiment(outcomes: Vec<u8>, label: String) -> impl IntoView {
    let experiment = RwSignal::new(Experiment::new(&outcomes));
    let (typed, misread) = (RwSignal::new(String::new()), RwSignal::new(false));
    let throw = move |times: i32| {
        let on_press = move |()| {
            misread.set(false);
            experiment
                .update(|experiment| (0..times).for_each(|_| experiment.record(throw_dice())));
        };
        view! { <Button label=format!("+{}", Decimal::from(times)) on_press=Callback::new(on_press) /> }
    };
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        let throws = read_throws(&typed.read_untracked());
        misread.set(throws.is_none());
        if let Some(throws) = throws {
            throws
                .into_iter()
                .for_each(|dice| experiment.write().record(dice));
            typed.set(String::new());
        }
    };
    let figure = move || {
        experiment.with(|now| {
            [
                label.clone(),
                if now.throws == 0 {
                    "—".into()
                } else {
                    now.show(now.total, now.throws)
                },
                String::new(),
            ]
        })
    };
    let reply = move || {
        if misread.get() {
            Reply::new(Tone::Wrong, t!("experiment-misread"))
        } else {
            Reply::plain(experiment.read().summary())
        }
    };
    view! {
        <Chart size=SIZE name=Signal::stored(t!("experiment-chart")) drawing=Signal::derive(move || experiment.read().draw()) />
        <div class="panel sums">
            <Readout parts=Signal::derive(figure) />
            <Status reply=Signal::derive(reply) />
            <div class="controls" role="group" aria-label=t!("throw")>
                {[1, 10, 100, 10_000].map(throw)}
                <Button label=t!("restart") on_press=Callback::new(move |()| experiment.set(Experiment::new(&outcomes))) />
            </div>
            <form class="controls" on:submit=enter><AnswerField name=t!("experiment-own") action=t!("experiment-add") typed /></form>
        </div>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn real_throws_are_read_however_they_are_parted() {
        let faces = |typed| {
            read_throws(typed).map(|throws| throws.into_iter().map(Dice::faces).collect::<Vec<_>>())
        };
        assert_eq!(faces("31 5–5, 6 2"), Some(vec![[3, 1], [5, 5], [6, 2]]));
        assert_eq!(
            ["", "315", "37", "три"].map(faces),
            [None, None, None, None]
        );
    }

    #[test]
    fn every_outcome_once_gives_the_exact_figure() {
        let mut experiment = Experiment::new(&[]);
        Dice::all().for_each(|dice| experiment.record(dice));
        assert_eq!(experiment.show(experiment.total, experiment.throws), "8,17");
    }
}
