//! What the figures of races need computed before they are shown.

use crate::markup::{IntoMarkup, Markup};
use jobs::{Job, MeasureRace};
use leptos::prelude::*;
use nardy::{RaceRule, TidyRaces};
use widgets::{Diagram, DoublingRule, ODDS_LEADS, ODDS_LENGTHS, RULE_LENGTHS, RaceOdds, Wastage};

pub(crate) fn odds(length: i32, lead: i32) -> Markup {
    let (races, (least, most, step)) = (TidyRaces::default(), ODDS_LENGTHS);
    let curve = |length: i32| {
        let chance = |lead: i32| {
            (1000.0 * races.chance(length as u16, (length + lead) as u16)).round() as u16
        };
        (ODDS_LEADS.0..=ODDS_LEADS.1).map(chance).collect()
    };
    let curves = (least..=most).step_by(step as usize).map(curve).collect();
    view! { <RaceOdds length=length / step * step lead curves /> }.into_markup()
}

pub(crate) fn doubling_rule(
    length: i32,
    lead: i32,
    rules: &[RaceRule],
    shows_truth: bool,
) -> Markup {
    let windows = |races: TidyRaces| {
        let windows = (RULE_LENGTHS.0..=RULE_LENGTHS.1).map(|length| races.window(length as u16));
        windows
            .map(|window| (window.double, window.last_take))
            .collect()
    };
    let truth = shows_truth
        .then(TidyRaces::default)
        .map(windows)
        .unwrap_or_default();
    view! { <DoublingRule length lead rules=rules.iter().map(|&rule| rule == RaceRule::Trice).collect() truth /> }
        .into_markup()
}

pub(crate) fn wastage(position: nardy::Position, diagram: Diagram) -> Markup {
    MeasureRace(position)
        .run()
        .map(|report| view! { <Wastage diagram report /> })
        .into_markup()
}
