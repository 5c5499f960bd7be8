//! A guess at a value, for boards too large to solve.

use std::mem;

use super::web::{Link, Reduced, Web};
use crate::{Position, chance::Chance, offer::Offer};

/// The sum over `games` in which both sides always open the least and answer an offer as well as
/// possible.
pub(crate) fn estimate(position: &Position, games: u64, chance: &mut Chance) -> i64 {
    let start = Reduced::of(position);
    let mut next = Web::default();
    let mut offers: Vec<Offer> = Vec::new();
    let mut total = 0;
    for _ in 0..games {
        let mut web = start.rest.clone();
        offers.clear();
        while let Some(link) = cheapest_link(&web, chance) {
            offers.push(next.open(&web, link));
            mem::swap(&mut web, &mut next);
        }
        total += i64::from(start.offer.value(value_of_opening(&offers)));
    }
    total
}

/// The value for the side that has to make the first of these offers.
fn value_of_opening(offers: &[Offer]) -> i32 {
    let mut value = 0;
    for offer in offers.iter().rev() {
        value = -offer.value(value);
    }
    value
}

/// Starts from a random link, so that ties fall differently in each game.
fn cheapest_link(web: &Web, chance: &mut Chance) -> Option<usize> {
    let count = web.links.len();
    let first = chance.below(count.max(1));
    (first..count)
        .chain(0..first)
        .min_by_key(|&index| cost_of_opening(web.links[index]))
}

/// A loop costs its taker more to decline than a chain does, so it goes before a slightly shorter
/// one.
fn cost_of_opening(link: Link) -> i32 {
    let offer = link.offer();
    let gives_control = offer.spare > 0;
    2 * offer.boxes - offer.spare + 3 * i32::from(gives_control)
}
