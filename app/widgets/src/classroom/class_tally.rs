//! A class's own dice counts, on one screen.

use i18n::{Decimal, t};
use leptos::{ev, prelude::*};

use super::{
    tally::{ClassCounts, Event, SIMULATED_THROWS, Tally, Total},
    tally_chart::{CHART_SIZE, Usual, draw_tally},
};
use crate::ui::{
    AnswerField, Button, Chart, Readout, ReadoutParts, Reply, Status, Toggle, Tone, browser, random,
};

const SIMULATED_PAIRS: usize = 100;

fn keep_in_storage(tally: RwSignal<Tally>, key: String) {
    Effect::new(move |earlier_run: Option<()>| {
        if earlier_run.is_none()
            && let Some(json) = browser::recall(&key)
            && let Ok(classes) = serde_json::from_str::<Vec<ClassCounts>>(&json)
        {
            tally.write().update(Event::Restored(classes));
        }
        let json = serde_json::to_string(&tally.read().classes()).ok();
        browser::remember(&key, json.as_deref());
    });
}

fn simulate_pair(outcomes: u32) -> u32 {
    let hits = (0..SIMULATED_THROWS).filter(|_| random(36) < outcomes);
    hits.count() as u32
}

fn summary(label: &str, total: Total, outcomes: u32, shows_theory: bool) -> ReadoutParts {
    let theory = if shows_theory {
        let usual = Usual::of(total.throws, outcomes);
        t!(
            "tally-usual",
            mean = Decimal::rounded(usual.mean, 0).to_string(),
            spread = Decimal::rounded(usual.spread, 0).to_string()
        )
    } else {
        String::new()
    };
    let percent = Decimal::ratio(100 * total.hits, total.throws, 1);
    ReadoutParts {
        name: label.to_string(),
        figure: format!("{percent}\u{a0}%"),
        note: t!(
            "tally-total",
            hits = total.hits,
            throws = total.throws,
            usual = theory
        ),
    }
}

fn entry_view(tally: RwSignal<Tally>, index: usize, hits: u32) -> impl IntoView {
    let correct = move |event: ev::Event| {
        let typed = event_target_value(&event);
        tally.write().update(Event::Corrected { index, typed });
    };
    view! {
        <input
            type="text"
            inputmode="numeric"
            aria-label=t!("tally-entry", number = index + 1)
            prop:value=hits.to_string()
            on:change=correct
        />
    }
}

#[island(lazy)]
pub fn ClassTally(
    /// The event that the pairs count.
    label: String,
    /// How many of the 36 outcomes it has.
    outcomes: u32,
    /// How many times each pair throws.
    throws: u32,
) -> impl IntoView {
    let tally = RwSignal::new(Tally::new(throws));
    let typed = RwSignal::new(String::new());
    let is_pooled = RwSignal::new(false);
    let shows_theory = RwSignal::new(false);
    keep_in_storage(tally, format!("tally.{label}/{throws}"));

    let name_class = move |event: ev::Event| {
        let name = event_target_value(&event);
        tally.write().update(Event::ClassNamed(name));
    };
    let enter = move |event: ev::SubmitEvent| {
        event.prevent_default();
        tally.write().update(Event::Entered(typed.get_untracked()));
        if !tally.read_untracked().is_refused() {
            typed.set(String::new());
        }
    };
    let simulate = Callback::new(move |()| {
        let hits = (0..SIMULATED_PAIRS)
            .map(|_| simulate_pair(outcomes))
            .collect();
        tally.write().update(Event::Simulated(hits));
    });

    let totals = move || tally.read().running_totals(is_pooled.get());
    let drawing = Signal::derive(move || draw_tally(&totals(), outcomes, shows_theory.get()));
    let parts = Signal::derive(move || {
        let total = totals().last().copied().unwrap_or_default();
        summary(&label, total, outcomes, shows_theory.get())
    });
    let complaint = Signal::derive(move || {
        if tally.read().is_refused() {
            Reply::new(Tone::Wrong, t!("tally-refused", throws = throws))
        } else {
            Reply::default()
        }
    });
    let class_name = move || tally.read().class_name().to_string();
    // A memo, so that a refused correction stays in its box to be mended.
    let entries = Memo::new(move |_| tally.read().entries().to_vec());
    let entry_boxes = move || {
        let entry_box = |(index, hits): (usize, u32)| entry_view(tally, index, hits);
        entries
            .get()
            .into_iter()
            .enumerate()
            .map(entry_box)
            .collect_view()
    };
    view! {
        <Chart size=CHART_SIZE name=Signal::stored(t!("experiment-chart")) drawing />
        <div class="panel sums">
            <Readout parts />
            <form class="controls" on:submit=enter>
                <label class="select tally-class">
                    {t!("tally-class")}
                    <input type="text" maxlength="12" prop:value=class_name on:change=name_class />
                </label>
                <AnswerField
                    name=t!("tally-field", throws = throws)
                    action=t!("experiment-add")
                    typed
                />
            </form>
            <div class="complaint">
                <Status reply=complaint />
            </div>
            <div class="entries">{entry_boxes}</div>
            <div class="controls">
                <Toggle label=t!("tally-pool") on=is_pooled />
                <Toggle label=t!("tally-theory") on=shows_theory />
                <Button label=t!("tally-more") on_press=simulate />
            </div>
        </div>
    }
}
