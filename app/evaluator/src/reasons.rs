//! Why one play is better than another, in the book's terms. Each reason is a count made on the two results.

use nardy::{BAR, Position, Side};
use serde::{Deserialize, Serialize};

use crate::Rated;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Reason {
    /// With the lead in pips after the better play.
    BreakContact(i32),
    KeepContact(i32),
    /// With the pips that the hit costs the other side.
    Hit(u32),
    /// The rolls that hit after the play that was made, and after the better one.
    Shots(u32, u32),
    /// The better play holds this point and the other does not.
    Point(u8),
    /// The better play leaves more shots and is worth them.
    Bolder(u32, u32),
    /// Mean rolls to bear off.
    Rolls(f32, f32),
    /// The chance to lose a gammon or worse.
    Gammon(f32, f32),
}

/// The weightiest first; at most two.
pub(crate) fn reasons(played: &Rated, best: &Rated) -> Vec<Reason> {
    let (ours, better) = (&played.result, &best.result);
    let [risked, due] = [ours, better].map(|result| result.flipped().shots().count());
    let [rolls, fewer] = [ours, better].map(|result| {
        if result.has_contact() {
            0.0
        } else {
            result.mean_rolls(Side::Us)
        }
    });
    let [gammon, less] = [played, best].map(|play| play.chances.0[4] + play.chances.0[5]);
    let hit = better
        .pips(Side::Them)
        .saturating_sub(ours.pips(Side::Them));
    let is_race = !ours.has_contact() && !better.has_contact();
    let holds = |result: &Position, point: u8| result.at(Side::Us, point) >= 2;
    let point = [5, 20, 4, 7, 21, 6, 18, 3, 8]
        .into_iter()
        .find(|&point| holds(better, point) && !holds(ours, point));
    let found = [
        (ours.has_contact() && !better.has_contact() && better.lead() > 4)
            .then_some(Reason::BreakContact(better.lead())),
        (!ours.has_contact() && better.has_contact() && better.lead() < 0)
            .then_some(Reason::KeepContact(-better.lead())),
        (hit > 0 && better.at(Side::Them, BAR) > ours.at(Side::Them, BAR))
            .then_some(Reason::Hit(hit)),
        (risked > due).then_some(Reason::Shots(risked, due)),
        point.filter(|_| better.has_contact()).map(Reason::Point),
        (is_race && rolls > fewer + 0.01).then_some(Reason::Rolls(rolls, fewer)),
        (gammon > less + 0.02).then_some(Reason::Gammon(gammon, less)),
        (due > risked).then_some(Reason::Bolder(risked, due)),
    ];
    found.into_iter().flatten().take(2).collect()
}
