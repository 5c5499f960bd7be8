use i18n::{Decimal, t};
use leptos::prelude::*;
use nardy::Dice;

use crate::{
    kit::{Readout, Reply, Status, Switch},
    roll_table::{Cell, Light, RollTable},
};

#[island(lazy)]
pub fn MeanRoll() -> impl IntoView {
    let four_times = RwSignal::new(false);
    let picked = RwSignal::new(None::<Dice>);
    let pips = move |dice: Dice| {
        if four_times.get() {
            dice.pips()
        } else {
            dice.sum()
        }
    };
    let cells = move || {
        let cell = |dice: Dice| {
            let light = match (dice.is_double(), four_times.get()) {
                (false, _) => Light::Off,
                (true, false) => Light::Marker,
                (true, true) => Light::Full,
            };
            Cell {
                light,
                text: pips(dice).to_string(),
                meaning: t!("pips", pips = pips(dice)),
            }
        };
        Dice::all().map(cell).collect()
    };
    let sum = move || Dice::all().map(|dice| i32::from(pips(dice))).sum::<i32>();
    let mean = move || {
        let mean = Decimal::ratio(sum(), 36, 2);
        [
            t!("mean-roll"),
            mean.whole()
                .map_or(format!("≈ {mean}"), |whole| whole.to_string()),
            format!("{} : 36", sum()),
        ]
    };
    let reply = move || {
        Reply::plain(match picked.get() {
            Some(dice) => {
                let terms = dice
                    .faces()
                    .repeat(usize::from(pips(dice) / dice.sum()))
                    .iter()
                    .map(u8::to_string)
                    .collect::<Vec<_>>();
                t!(
                    "mean-cell",
                    dice = dice.to_string(),
                    terms = terms.join(" + "),
                    pips = pips(dice)
                )
            }
            None => t!(
                "mean-doubles",
                doubles = Dice::all()
                    .filter(|dice| dice.is_double())
                    .map(pips)
                    .sum::<u8>(),
                sum = sum()
            ),
        })
    };
    let choose = move |index| {
        four_times.set(index == 1);
        picked.set(None);
    };
    view! {
        <RollTable cells=Signal::derive(cells) picked=picked.into() on_pick=Callback::new(move |dice| picked.set(Some(dice))) />
        <div class="panel sums">
            <Switch name=t!("mean-doubles-played") options=vec![t!("mean-twice"), t!("mean-four-times")]
                chosen=Signal::derive(move || usize::from(four_times.get())) on_choose=Callback::new(choose) />
            <Readout parts=Signal::derive(mean) />
            <Status reply=Signal::derive(reply) />
        </div>
    }
}
