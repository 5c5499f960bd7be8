//! Figures for a class in front of one screen: a show of hands, and the class's own dice counts.

use i18n::{Decimal, t};
use leptos::{ev::SubmitEvent, prelude::*};

use crate::kit::{
    AnswerField, Button, Chart, Drawing, Point, Readout, Reply, Status, Toggle, Tone, browser,
    circle, line, polygon, polyline, random, shown_if,
};

#[island(lazy)]
pub fn HandPoll(
    question: String,
    options: Vec<String>,
    answer: Option<usize>,
    why: String,
) -> impl IntoView {
    let (votes, is_revealed) = (
        RwSignal::new(vec![0u32; options.len()]),
        RwSignal::new(false),
    );
    let row = move |(index, option): (usize, String)| {
        let count = move |event| {
            votes.write()[index] = event_target_value(&event)
                .trim()
                .parse()
                .unwrap_or(0)
                .min(999)
        };
        let name = t!("poll-votes", option = &option);
        view! {
            <label class=move || if is_revealed.get() && answer == Some(index) { "vote right" } else { "vote" }>
                <b>{option}</b>
                <meter max={move || votes.read().iter().sum::<u32>().max(1)} value=move || votes.read()[index] aria-hidden="true"></meter>
                <input type="text" inputmode="numeric" autocomplete="off" aria-label=name on:input=count />
            </label>
        }
    };
    let right = answer
        .map(|answer| t!("poll-answer", option = &options[answer]))
        .unwrap_or_default();
    let has_answer = !(right.is_empty() && why.is_empty());
    let reply = move || {
        if is_revealed.get() {
            Reply::new(Tone::Right, right.clone()).explained(&why)
        } else {
            Reply::default()
        }
    };
    view! {
        <p class="poll-question">{question}</p>
        <div class="votes">{options.into_iter().enumerate().map(row).collect_view()}</div>
        <Status reply=Signal::derive(reply) />
        <div class=shown_if(has_answer, "controls")><Toggle label=t!("poll-reveal") on=is_revealed /></div>
    }
}

/// Each class's name and its pairs' counts; the one on show comes last.
type Counts = Vec<(String, Vec<u32>)>;

/// Two standard deviations either side of the expected count.
fn usual_spread(throws: u32, outcomes: u32) -> (f32, f32) {
    let chance = outcomes as f32 / 36.0;
    (
        throws as f32 * chance,
        2.0 * (throws as f32 * chance * (1.0 - chance)).sqrt(),
    )
}

/// `history` is the throws and the hits so far, after each entry.
fn draw_tally(history: &[(u32, u32)], outcomes: u32, shows_theory: bool) -> Drawing {
    let (mut drawing, all) = (Drawing::default(), history.last().map_or(1, |last| last.0));
    let top = (outcomes * 100 / 36 / 20 + 2).min(5) * 20;
    let at = |throws: u32, hits: f32| -> Point {
        (
            48 + (376.0 * throws as f32 / all as f32) as i32,
            250 - (230.0 * (100.0 * hits / throws as f32 / top as f32).clamp(0.0, 1.0)) as i32,
        )
    };
    for percent in (0..=top).step_by(20) {
        let y = at(100, percent as f32).1;
        drawing.shape("rule", line((48, y), (424, y)));
        drawing.label("tick end", format!("{percent}\u{a0}%"), (42, y));
    }
    if shows_theory && !history.is_empty() {
        let edge = |side: f32| {
            (1..=40)
                .map(move |part| (all * part / 40).max(1))
                .map(move |throws| (throws, usual_spread(throws, outcomes), side))
        };
        let points = edge(1.0)
            .chain(edge(-1.0).rev())
            .map(|(throws, (mean, spread), side)| at(throws, mean + side * spread));
        drawing.shape("zone wait", polygon(&points.collect::<Vec<_>>()));
        drawing.shape(
            "exact",
            line(
                (48, at(36, outcomes as f32).1),
                (424, at(36, outcomes as f32).1),
            ),
        );
    }
    let curve: Vec<Point> = history
        .iter()
        .map(|&(throws, hits)| at(throws, hits as f32))
        .collect();
    drawing.shape("curve", polyline(&curve));
    drawing.shape(
        "now",
        curve
            .last()
            .map(|&last| circle(last, 5))
            .unwrap_or_default(),
    );
    drawing.label(
        "tick end",
        t!(
            "tally-axis",
            throws = Decimal::from(history.last().map_or(0, |last| last.0 as i32)).to_string()
        ),
        (424, 268),
    );
    drawing
}

/// Pairs throw `throws` times each, and count an event of `outcomes` in 36.
#[island(lazy)]
pub fn ClassTally(label: String, outcomes: u32, throws: u32) -> impl IntoView {
    let (counts, typed, complaint) = (
        RwSignal::new(Counts::from([Default::default()])),
        RwSignal::new(String::new()),
        RwSignal::new(Reply::default()),
    );
    let (is_pooled, shows_theory, simulated) = (
        RwSignal::new(false),
        RwSignal::new(false),
        RwSignal::new(Vec::<u32>::new()),
    );
    let key = format!("tally.{label}/{throws}");
    Effect::new(move |awake: Option<()>| {
        if let Some(saved) = awake
            .is_none()
            .then(|| serde_json::from_str::<Counts>(&browser::recall(&key)?).ok())
            .flatten()
            .filter(|saved| !saved.is_empty())
        {
            counts.set(saved);
        }
        browser::remember(&key, serde_json::to_string(&*counts.read()).ok().as_deref());
    });
    let own = move || counts.read().last().cloned().unwrap_or_default();
    let change = move |action: &dyn Fn(&mut Vec<u32>)| {
        counts
            .write()
            .last_mut()
            .into_iter()
            .for_each(|class| action(&mut class.1))
    };
    let choose_class = move |event| {
        let name = event_target_value(&event).trim().to_uppercase();
        simulated.set(Vec::new());
        counts.update(|counts| {
            // Counts entered before the class was named become its own.
            let known = counts
                .iter()
                .position(|class| class.0 == name)
                .or(counts.iter().position(|class| class.0.is_empty()));
            let entries = known
                .map(|index| counts.remove(index).1)
                .unwrap_or_default();
            counts.push((name, entries));
        });
    };
    let read = move |text: &str| {
        let count = text.trim().parse().ok().filter(|&count| count <= throws);
        complaint.set(if count.is_some() {
            Reply::default()
        } else {
            Reply::new(Tone::Wrong, t!("tally-refused", throws = throws))
        });
        count
    };
    let enter = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(count) = read(&typed.get_untracked()) {
            change(&|entries| entries.push(count));
            typed.set(String::new());
        }
    };
    let entry = move |(index, count): (usize, u32)| {
        let mend = move |event| match event_target_value(&event) {
            text if text.trim().is_empty() => change(&|entries| drop(entries.drain(index..=index))),
            text => read(&text)
                .into_iter()
                .for_each(|count| change(&|entries| entries[index] = count)),
        };
        view! { <input type="text" inputmode="numeric" aria-label=t!("tally-entry", number = index + 1) prop:value=count.to_string() on:change=mend /> }
    };
    let history = move || {
        let real: Vec<u32> = if is_pooled.get() {
            counts.get().into_iter().flat_map(|class| class.1).collect()
        } else {
            own().1
        };
        let entries = real
            .into_iter()
            .map(|hits| (throws, hits))
            .chain(simulated.get().into_iter().map(|hits| (100, hits)));
        entries
            .scan((0, 0), |sum, (throws, hits)| {
                *sum = (sum.0 + throws, sum.1 + hits);
                Some(*sum)
            })
            .collect::<Vec<_>>()
    };
    let figure = move || {
        let (all, hits) = history().last().copied().unwrap_or_default();
        let (mean, spread) = usual_spread(all, outcomes);
        let usual = shows_theory.get().then(|| {
            t!(
                "tally-usual",
                mean = Decimal::rounded(mean, 0).to_string(),
                spread = Decimal::rounded(spread, 0).to_string()
            )
        });
        [
            label.clone(),
            format!("{}\u{a0}%", Decimal::ratio(100 * hits, all, 1)),
            t!(
                "tally-total",
                hits = hits,
                throws = all,
                usual = usual.unwrap_or_default()
            ),
        ]
    };
    let simulate = move |()| {
        simulated
            .write()
            .extend((0..100).map(|_| (0..100).filter(|_| random(36) < outcomes).count() as u32))
    };
    view! {
        <Chart size=(440, 280) name=Signal::stored(t!("experiment-chart")) drawing=Signal::derive(move || draw_tally(&history(), outcomes, shows_theory.get())) />
        <div class="panel sums">
            <Readout parts=Signal::derive(figure) />
            <form class="controls" on:submit=enter>
                <label class="select tally-class">{t!("tally-class")}<input type="text" maxlength="12" prop:value=move || own().0 on:change=choose_class /></label>
                <AnswerField name=t!("tally-field", throws = throws) action=t!("experiment-add") typed />
            </form>
            <div class="complaint"><Status reply=complaint.into() /></div>
            <div class="entries">{move || own().1.into_iter().enumerate().map(entry).collect_view()}</div>
            <div class="controls">
                <Toggle label=t!("tally-pool") on=is_pooled />
                <Toggle label=t!("tally-theory") on=shows_theory />
                <Button label=t!("tally-more") on_press=Callback::new(simulate) />
            </div>
        </div>
    }
}
