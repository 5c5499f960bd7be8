//! The mean roll, and what playing doubles four times adds to it.

use i18n::{Decimal, t};
use leptos::prelude::*;
use nardy::Dice;

use super::{Cell, Light, OUTCOMES, OutcomeGrid};
use crate::ui::{Readout, ReadoutParts, Reply, Status, Switch};

/// How many times the number on a double is played.
#[derive(Clone, Copy, PartialEq)]
enum Doubles {
    Twice,
    FourTimes,
}

impl Doubles {
    /// In the order of the switch.
    const ALL: [Self; 2] = [Self::Twice, Self::FourTimes];

    fn pips(self, dice: Dice) -> u8 {
        match self {
            Self::Twice => dice.sum(),
            Self::FourTimes => dice.pips(),
        }
    }

    fn total(self, rolls: impl Iterator<Item = Dice>) -> u32 {
        rolls.map(|dice| u32::from(self.pips(dice))).sum()
    }
}

fn cell(doubles: Doubles, dice: Dice) -> Cell {
    let light = match doubles {
        _ if !dice.is_double() => Light::Off,
        Doubles::Twice => Light::Marker,
        Doubles::FourTimes => Light::Full,
    };
    let pips = doubles.pips(dice);
    Cell {
        light,
        text: pips.to_string(),
        meaning: t!("pips", pips = pips),
    }
}

fn mean(doubles: Doubles) -> ReadoutParts {
    let total = doubles.total(Dice::all());
    let mean = Decimal::ratio(total, OUTCOMES, 2);
    let figure = match mean.whole() {
        Some(whole) => whole.to_string(),
        None => format!("≈ {mean}"),
    };
    ReadoutParts {
        name: t!("mean-roll"),
        figure,
        note: format!("{total} : {OUTCOMES}"),
    }
}

fn explain_roll(doubles: Doubles, dice: Dice) -> String {
    let [blue, red] = dice.faces();
    let terms = if dice.is_double() && doubles == Doubles::FourTimes {
        format!("{blue} + {red} + {blue} + {red}")
    } else {
        format!("{blue} + {red}")
    };
    let pips = doubles.pips(dice);
    t!(
        "mean-cell",
        dice = dice.to_string(),
        terms = terms,
        pips = pips
    )
}

fn explain_total(doubles: Doubles) -> String {
    let of_doubles = doubles.total(Dice::all().filter(|dice| dice.is_double()));
    let of_all = doubles.total(Dice::all());
    t!("mean-doubles", doubles = of_doubles, sum = of_all)
}

#[island(lazy)]
pub fn MeanRoll() -> impl IntoView {
    let chosen = RwSignal::new(0_usize);
    let doubles = move || Doubles::ALL[chosen.get()];
    let picked = RwSignal::new(None::<Dice>);
    let cells: Signal<Vec<Cell>> =
        Signal::derive(move || Dice::all().map(|dice| cell(doubles(), dice)).collect());
    let reply = Signal::derive(move || {
        Reply::plain(match picked.get() {
            Some(dice) => explain_roll(doubles(), dice),
            None => explain_total(doubles()),
        })
    });
    let on_pick = Callback::new(move |dice: Dice| picked.set(Some(dice)));
    let on_choose = Callback::new(move |index: usize| {
        chosen.set(index);
        picked.set(None);
    });
    view! {
        <OutcomeGrid cells picked=picked.into() on_pick />
        <div class="panel sums">
            <Switch
                name=t!("mean-doubles-played")
                options=vec![t!("mean-twice"), t!("mean-four-times")]
                chosen=chosen.into()
                on_choose
            />
            <Readout parts=Signal::derive(move || mean(doubles())) />
            <Status reply />
        </div>
    }
}
