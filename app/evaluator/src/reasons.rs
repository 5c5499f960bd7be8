//! Why one play is better than another, in the book's terms. Each reason is a count made on the
//! two results.

use nardy::{BAR, Position, Side};
use serde::{Deserialize, Serialize};

use crate::Rated;

const MOST_REASONS: usize = 2;
/// The points that are worth naming, the most valuable first.
const KEY_POINTS: [u8; 9] = [5, 20, 4, 7, 21, 6, 18, 3, 8];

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
    let shots = played.result.flipped().shots().count();
    let best_shots = best.result.flipped().shots().count();

    let mut reasons = Vec::new();
    if let Some(reason) = contact_reason(&played.result, &best.result) {
        reasons.push(reason);
    }
    if let Some(pips) = missed_hit(&played.result, &best.result) {
        reasons.push(Reason::Hit(pips));
    }
    if shots > best_shots {
        reasons.push(Reason::Shots(shots, best_shots));
    }
    if let Some(point) = missed_point(&played.result, &best.result) {
        reasons.push(Reason::Point(point));
    }
    if !played.result.has_contact() && !best.result.has_contact() {
        let rolls = played.result.mean_rolls(Side::Us);
        let best_rolls = best.result.mean_rolls(Side::Us);
        if rolls > best_rolls + 0.01 {
            reasons.push(Reason::Rolls(rolls, best_rolls));
        }
    }
    let gammon = played.chances.gammon_loss();
    let best_gammon = best.chances.gammon_loss();
    if gammon > best_gammon + 0.02 {
        reasons.push(Reason::Gammon(gammon, best_gammon));
    }
    if best_shots > shots {
        reasons.push(Reason::Bolder(shots, best_shots));
    }
    reasons.truncate(MOST_REASONS);
    reasons
}

/// The side that is ahead should run, and the side that is behind should stay.
fn contact_reason(played: &Position, best: &Position) -> Option<Reason> {
    let lead = best.lead();
    if played.has_contact() && !best.has_contact() && lead > 4 {
        Some(Reason::BreakContact(lead))
    } else if !played.has_contact() && best.has_contact() && lead < 0 {
        Some(Reason::KeepContact(-lead))
    } else {
        None
    }
}

/// The pips that the other side loses to a hit which only the best play makes.
fn missed_hit(played: &Position, best: &Position) -> Option<u32> {
    let hits_more = best.at(Side::Them, BAR) > played.at(Side::Them, BAR);
    let pips = best
        .pips(Side::Them)
        .saturating_sub(played.pips(Side::Them));
    if hits_more && pips > 0 {
        Some(pips)
    } else {
        None
    }
}

fn missed_point(played: &Position, best: &Position) -> Option<u8> {
    if !best.has_contact() {
        return None;
    }
    KEY_POINTS
        .into_iter()
        .find(|&point| best.at(Side::Us, point) >= 2 && played.at(Side::Us, point) < 2)
}
