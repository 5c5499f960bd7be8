//! The reader marks outcomes on the grid, and sees the chance of the event that they make.

use exercises::Fraction;
use i18n::{Decimal, t};
use leptos::prelude::*;
use nardy::{Dice, Event};

use super::{Cell, Light, OUTCOMES, OutcomeGrid};
use crate::ui::{Button, Readout, ReadoutParts, Reply, Status, Switch};

fn event_of(outcomes: &[u8]) -> Event {
    Event::of(|dice| outcomes.contains(&(dice.index() as u8)))
}

fn cell(marked: Event, dice: Dice) -> Cell {
    let text = dice.to_string();
    if marked.contains(dice) {
        Cell {
            light: Light::Full,
            text,
            meaning: t!("grid-marked"),
        }
    } else {
        Cell {
            light: Light::Off,
            text,
            meaning: t!("grid-unmarked"),
        }
    }
}

fn share(count: u32) -> ReadoutParts {
    let percent = Decimal::ratio(100 * count, OUTCOMES, 0);
    ReadoutParts {
        name: String::new(),
        figure: count.to_string(),
        note: t!("of-36", percent = percent),
    }
}

/// The chance and the odds of `count` outcomes. With none, there are no odds.
fn chance_and_odds(count: u32) -> Option<String> {
    let chance = Fraction::new(count.into(), OUTCOMES.into())?.to_string();
    let odds = Fraction::new((OUTCOMES - count).into(), count.into())?.to_string();
    let (against, in_favour) = odds.split_once('/').unwrap_or((&odds, "1"));
    Some(t!(
        "grid-chance",
        count = count,
        chance = chance,
        against = against,
        favour = in_favour
    ))
}

/// Each event is the indices of its outcomes, and has a label. The first is marked at the start,
/// unless the grid is to be blank.
#[island(lazy)]
pub fn RollGrid(events: Vec<Vec<u8>>, labels: Vec<String>, is_blank: bool) -> impl IntoView {
    let events: Vec<Event> = events.iter().map(|outcomes| event_of(outcomes)).collect();
    let marked = RwSignal::new(match events.first() {
        Some(&first) if !is_blank => first,
        _ => Event::default(),
    });
    let events = StoredValue::new(events);
    let count = move || marked.get().count();

    let cells: Signal<Vec<Cell>> =
        Signal::derive(move || Dice::all().map(|dice| cell(marked.get(), dice)).collect());
    let chosen = Signal::derive(move || {
        let marked = marked.get();
        let place = events
            .read_value()
            .iter()
            .position(|&event| event == marked);
        place.unwrap_or(usize::MAX)
    });
    let reply = Signal::derive(move || {
        Reply::plain(chance_and_odds(count()).unwrap_or_else(|| t!("grid-empty")))
    });
    let can_clear = Signal::derive(move || count() > 0);

    let on_pick = Callback::new(move |dice: Dice| marked.set(marked.get_untracked().toggled(dice)));
    let on_choose = Callback::new(move |index: usize| marked.set(events.read_value()[index]));
    let clear = Callback::new(move |()| marked.set(Event::default()));
    view! {
        <OutcomeGrid cells picked=Signal::stored(None) on_pick />
        <div class="panel">
            <Switch name=t!("grid-event") options=labels chosen on_choose />
            <Readout parts=Signal::derive(move || share(count())) />
            <Status reply />
            <div class="controls">
                <Button label=t!("grid-clear") enabled=can_clear on_press=clear />
            </div>
        </div>
    }
}
