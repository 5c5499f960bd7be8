//! What a player would count before judging a position. The network gets these beside the bare
//! checkers. A set of points is a `u32` with a bit for each, as [`Position::points`] gives it.
//!
//! Everything here is inlined, so that the network's AVX2 copy has a copy of it too.

use nardy::{BAR, OFF, Position, Side};

const RACE_FEATURES: usize = 2;
const CONTACT_FEATURES: usize = 7;
const EACH_SIDE: usize = RACE_FEATURES + CONTACT_FEATURES;
pub(crate) const FEATURES: usize = 2 * EACH_SIDE + 2;

/// Ours, then theirs, then the lead in the race and whether it is a pure race.
#[inline(always)]
pub(crate) fn features(position: &Position) -> [f32; FEATURES] {
    let ours = SideSummary::of(position, Side::Us);
    let theirs = SideSummary::of(position, Side::Them);
    let has_contact = ours.rearmost + theirs.rearmost > u32::from(BAR);

    let mut features = [0.0; FEATURES];
    for (first, own, other) in [(0, &ours, &theirs), (EACH_SIDE, &theirs, &ours)] {
        features[first] = f32::from(own.pips) / 100.0;
        features[first + 1] = f32::from(position.at(own.side, OFF)) / 7.5;
        if has_contact {
            let values = contact_features(position, own, other);
            features[first + RACE_FEATURES..first + EACH_SIDE].copy_from_slice(&values);
        }
    }
    features[2 * EACH_SIDE] = race_lead(ours.pips, theirs.pips);
    features[2 * EACH_SIDE + 1] = if has_contact { 0.0 } else { 1.0 };
    features
}

/// One side's checkers, in its own numbers.
struct SideSummary {
    side: Side,
    occupied: u32,
    /// The points with two checkers or more.
    made: u32,
    rearmost: u32,
    pips: u16,
}

impl SideSummary {
    #[inline(always)]
    fn of(position: &Position, side: Side) -> Self {
        let occupied = position.points(side, 1);
        Self {
            side,
            occupied,
            made: position.points(side, 2),
            rearmost: occupied.checked_ilog2().unwrap_or(0),
            pips: position.pips(side) as u16,
        }
    }
}

/// Our lead, with four pips for being on roll, against the length of the race. It levels off at 2.
#[inline(always)]
fn race_lead(our_pips: u16, their_pips: u16) -> f32 {
    let pips_ahead = f32::from(their_pips) - f32::from(our_pips) + 4.0;
    let lead = pips_ahead / f32::from(our_pips + their_pips + 10).sqrt();
    lead / (1.0 + lead.abs() / 2.0)
}

#[inline(always)]
fn contact_features(
    position: &Position,
    own: &SideSummary,
    other: &SideSummary,
) -> [f32; CONTACT_FEATURES] {
    let blocks = mirrored(other.made);
    let blots = mirrored(other.occupied) & !blocks;
    let on_bar = position.at(own.side, BAR);
    let shots = shots(own.occupied, on_bar, blocks, blots);

    // Of the places where a checker may yet stand, from their outer board back to the bar.
    let mut worst_escape: f32 = 1.0;
    for from in 15..26 {
        worst_escape = worst_escape.min(escape_chance(blocks, from));
    }
    let closed_share = (blocks >> 19).count_ones() as f32 / 6.0;
    let stuck_on_bar = closed_share * closed_share;
    [
        shots.any as f32 / 18.0,
        shots.costly as f32 / 18.0,
        1.0 - escape_chance(blocks, own.rearmost),
        1.0 - worst_escape,
        stuck_on_bar,
        stuck_on_bar * f32::from(on_bar.min(2)),
        f32::from(pips_to_pass(position, own.side, other.rearmost)) / 100.0,
    ]
}

/// The other side's points in this side's numbers.
#[inline(always)]
fn mirrored(points: u32) -> u32 {
    (points & !(1 << BAR)).reverse_bits() >> 6
}

/// The pips that a side must run to pass the other side's rearmost checker.
#[inline(always)]
fn pips_to_pass(position: &Position, side: Side, their_rearmost: u32) -> u16 {
    let nearest_point_behind = (26 - their_rearmost) as u8;
    let mut pips = 0;
    // An inclusive range can keep the loop from being vectorised.
    for point in 1..BAR + 1 {
        let distance = (point + 1).saturating_sub(nearest_point_behind);
        pips += u16::from(distance) * u16::from(position.at(side, point));
    }
    pips
}

#[inline(always)]
fn escape_chance(blocks: u32, from: u32) -> f32 {
    let twelve_ahead = ((u64::from(blocks) << 12) >> from) & 0xfff;
    f32::from(ESCAPES[twelve_ahead as usize]) / 36.0
}

/// For each pattern of blocks on the twelve points ahead, the rolls of 36 that carry a checker past
/// the nearest one.
static ESCAPES: [u8; 4096] = {
    let mut escapes = [0; 4096];
    let mut blocks = 0;
    while blocks < 4096 {
        escapes[blocks] = escaping_rolls(blocks);
        blocks += 1;
    }
    escapes
};

/// Bit 11 of `blocks` is the point one pip ahead, and bit 0 the point twelve ahead.
const fn escaping_rolls(blocks: usize) -> u8 {
    let mut rolls = 0;
    let mut outcome = 0;
    while outcome < 36 {
        let one = outcome % 6 + 1;
        let other = outcome / 6 + 1;
        let has_way = (blocks >> (12 - one)) & 1 == 0 || (blocks >> (12 - other)) & 1 == 0;
        // The blocks as far as the point where the roll ends, which is now bit 0.
        let reached = blocks >> (12 - one - other);
        let lands = reached & 1 == 0;
        let is_past = blocks == 0 || reached != 0;
        if has_way && lands && is_past {
            rolls += 1;
        }
        outcome += 1;
    }
    rolls
}

/// Rolls of 36.
struct Shots {
    any: u32,
    /// Those that hit a blot which has come past the midpoint.
    costly: u32,
}

impl Shots {
    /// Counts a roll that falls in so many `ways` and reaches the blots in `hit`.
    #[inline(always)]
    fn add(&mut self, hit: u32, ways: u32) {
        const PAST_THE_MIDPOINT: u32 = !0 << 13;
        self.any += ways * u32::from(hit != 0);
        self.costly += ways * u32::from(hit & PAST_THE_MIDPOINT != 0);
    }
}

/// The rolls that hit a blot. Forced plays are ignored.
#[inline(always)]
fn shots(occupied: u32, on_bar: u8, blocks: u32, blots: u32) -> Shots {
    let open = !blocks;
    let first_to_move = if on_bar > 0 { 1 << BAR } else { occupied };
    // By die: where a first step can land.
    let mut landings = [0; 7];
    for (die, landing) in landings.iter_mut().enumerate() {
        *landing = (first_to_move >> die) & open;
    }

    let mut shots = Shots { any: 0, costly: 0 };
    for high in 1..=6 {
        for low in 1..high {
            let reach = landings[high]
                | landings[low]
                | second_step(landings[high], occupied, on_bar, low)
                | second_step(landings[low], occupied, on_bar, high);
            shots.add(reach & blots, 2);
        }
        let reach = reach_of_double(landings[high], occupied, on_bar, open, high);
        shots.add(reach & blots, 1);
    }
    shots
}

/// Where `die` reaches once the other die has `landed`.
#[inline(always)]
fn second_step(landed: u32, occupied: u32, on_bar: u8, die: usize) -> u32 {
    if landed == 0 || on_bar > 1 {
        0
    } else {
        (landed | occupied) >> die
    }
}

/// Where a double reaches once its first step has `landed`.
#[inline(always)]
fn reach_of_double(landed: u32, occupied: u32, on_bar: u8, open: u32, die: usize) -> u32 {
    let steps_left = if landed == 0 {
        0
    } else {
        4 - on_bar.clamp(1, 4)
    };
    let mut reach = if on_bar > 0 {
        landed | occupied
    } else {
        landed
    };
    for _ in 0..steps_left {
        reach |= (reach >> die) & open;
    }
    reach
}
