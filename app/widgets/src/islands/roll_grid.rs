use exercises::Fraction;
use i18n::{Decimal, t};
use leptos::prelude::*;
use nardy::{Dice, Event};

use crate::{
    kit::{Button, Readout, Reply, Status, Switch},
    roll_table::{Cell, Light, RollTable},
};

fn describe(count: u32) -> Option<String> {
    let chance = Fraction::new(count.into(), 36)?.to_string();
    let odds = Fraction::new((36 - count).into(), count.into())?.to_string();
    let (against, in_favour) = odds.split_once('/').unwrap_or((&odds, "1"));
    Some(t!(
        "grid-chance",
        count = count,
        chance = chance,
        against = against,
        favour = in_favour
    ))
}

/// Each event is the indices of its outcomes, with a label.
#[island(lazy)]
pub fn RollGrid(events: Vec<Vec<u8>>, labels: Vec<String>, is_blank: bool) -> impl IntoView {
    let events: Vec<Event> = events
        .iter()
        .map(|outcomes| Event::of(|dice| outcomes.contains(&(dice.index() as u8))))
        .collect();
    let lit = RwSignal::new(
        events
            .first()
            .copied()
            .filter(|_| !is_blank)
            .unwrap_or_default(),
    );
    let events = StoredValue::new(events);
    let cells = move || {
        let cell = |dice| {
            let (light, meaning) = if lit.get().contains(dice) {
                (Light::Full, "grid-marked")
            } else {
                (Light::Off, "grid-unmarked")
            };
            Cell {
                light,
                text: Dice::to_string(&dice),
                meaning: t!(meaning),
            }
        };
        Dice::all().map(cell).collect()
    };
    let count = move || lit.get().count();
    view! {
        <RollTable cells=Signal::derive(cells) picked=Signal::stored(None) on_pick=Callback::new(move |dice| lit.update(|lit| *lit = lit.toggled(dice))) />
        <div class="panel">
            <Switch name=t!("grid-event") options=labels on_choose=Callback::new(move |index: usize| lit.set(events.read_value()[index]))
                chosen=Signal::derive(move || events.read_value().iter().position(|&event| event == lit.get()).unwrap_or(usize::MAX)) />
            <Readout parts=Signal::derive(move || [String::new(), count().to_string(), t!("of-36", percent = Decimal::ratio(100 * count(), 36, 0))]) />
            <Status reply=Signal::derive(move || Reply::plain(describe(count()).unwrap_or_else(|| t!("grid-empty")))) />
            <div class="controls">
                <Button label=t!("grid-clear") enabled=Signal::derive(move || count().ne(&0)) on_press=Callback::new(move |()| lit.set(Event::default())) />
            </div>
        </div>
    }
}
