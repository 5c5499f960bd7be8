//! The rules of thumb for the cube, tried against each other on random races.

use i18n::{Decimal, t};
use jobs::RuleContest;
use leptos::prelude::*;
use nardy::{CubeRule, RaceKind, RuleScore};

use crate::ui::{
    Button, Chart, Drawing, JobState, Point, Reply, Status, Switch, ask_worker, line, rounded_box,
};

const SIZE: Point = (440, 250);
const KINDS: [RaceKind; 3] = [RaceKind::Long, RaceKind::Home, RaceKind::Short];

/// In the order of [`CubeRule::ALL`].
type Scores = [RuleScore; 6];

fn kind_name(kind: RaceKind) -> String {
    let kind = match kind {
        RaceKind::Long => "long",
        RaceKind::Home => "home",
        RaceKind::Short => "short",
    };
    t!("contest-kind-name", kind = kind)
}

/// Never zero, since the bars are measured against it.
fn greatest_loss(scores: &Scores) -> f32 {
    scores.iter().map(|score| score.loss).fold(0.001, f32::max)
}

fn draw(scores: Option<Scores>) -> Drawing {
    let mut drawing = Drawing::default();
    for (row, rule) in CubeRule::ALL.into_iter().enumerate() {
        let y = 22 + 40 * row as i32;
        drawing.label("note end", t!("cube-rule", rule = rule.name()), (92, y));
        drawing.shape("rule", line((100, y + 20), (432, y + 20)));
        if let Some(scores) = &scores {
            let score = scores[row];
            let width = 8 + (190.0 * score.loss / greatest_loss(scores)) as i32;
            let loss = Decimal::rounded(score.loss, 1).to_string();
            let text = t!("contest-score", loss = loss, mistakes = score.mistakes);
            drawing.shape("stride red", rounded_box((100, y - 13), (width, 26), 4));
            drawing.label("tick start", text, (106 + width, y));
        }
    }
    drawing
}

/// The chart in words, for a screen reader.
fn describe(scores: Option<Scores>) -> String {
    let mut text = t!("contest-chart");
    if let Some(scores) = scores {
        for (rule, score) in CubeRule::ALL.into_iter().zip(scores) {
            let name = t!("cube-rule", rule = rule.name());
            let loss = Decimal::rounded(score.loss, 1);
            text += &format!(" {name}: {loss}.");
        }
    }
    text
}

fn reply(scores: &JobState<Scores>) -> Reply {
    if let Some(complaint) = scores.complaint() {
        return complaint;
    }
    Reply::plain(match scores {
        JobState::Working => t!("thinking"),
        JobState::Done(_) => t!("contest-legend", races = RuleContest::RACES),
        _ => t!("contest-invitation", races = RuleContest::RACES),
    })
}

#[island(lazy)]
pub fn RulesContest() -> impl IntoView {
    let kind_index = RwSignal::new(0_usize);
    // How often the reader has run the contest; it is also the seed of the races.
    let runs = RwSignal::new(0_u32);
    let scores = ask_worker(move || {
        let seed = runs.get();
        if seed == 0 {
            return None;
        }
        Some(RuleContest {
            kind: KINDS[kind_index.get()],
            seed,
        })
    });
    let run = move |()| runs.update(|runs| *runs += 1);
    view! {
        <Chart
            size=SIZE
            name=Signal::derive(move || describe(scores.get().done()))
            drawing=Signal::derive(move || draw(scores.get().done()))
        />
        <div class="panel">
            <Switch
                name=t!("contest-kind")
                options=KINDS.map(kind_name).to_vec()
                chosen=kind_index.into()
                on_choose=Callback::new(move |index: usize| kind_index.set(index))
            />
            <Status reply=Signal::derive(move || reply(&scores.get())) />
            <div class="controls">
                <Button
                    class="button primary"
                    label=t!("contest-run", races = RuleContest::RACES)
                    on_press=Callback::new(run)
                />
            </div>
        </div>
    }
}
