//! What must hold in any position.

use std::collections::BTreeSet;

use nardy::{BAR, Dice, OFF, PointNames, Position, Side, Turn};
use proptest::{prelude::*, test_runner::RngSeed};

/// Checkers scattered within a reach of home, so that bear-offs and crowded boards both occur.
fn positions() -> impl Strategy<Value = Position> {
    let stacks = (1..=BAR).prop_flat_map(|reach| prop::collection::vec((1..=reach, 1..=3u8), 1..8));
    (stacks.clone(), stacks, 0..19u8).prop_map(|(ours, theirs, shift)| {
        let mut position: Position = "1:1 | 1:1".parse().unwrap();
        for (point, count) in ours {
            add_checkers(&mut position, Side::Us, point, count);
        }
        for (point, count) in theirs {
            add_checkers(&mut position, Side::Them, BAR.min(point + shift), count);
        }
        position
    })
}

/// Adds as many of them as the rules allow.
fn add_checkers(position: &mut Position, side: Side, point: u8, count: u8) {
    for _ in 0..count {
        if let Some(fuller) = position.relocated(side, OFF, point) {
            *position = fuller;
        }
    }
}

fn rolls() -> impl Strategy<Value = Dice> {
    (0..36usize).prop_map(Dice::nth)
}

/// The plain twin of the move generator: every order of the dice, every checker, the rule book's
/// wording.
fn plain_results(position: Position, dice: Dice) -> BTreeSet<Position> {
    let start = BTreeSet::from([position]);
    let [larger, smaller] = dice.larger_first().faces();
    if dice.is_double() {
        let mut results = after_die(&start, larger);
        for _ in 0..3 {
            let further = after_die(&results, larger);
            if !further.is_empty() {
                results = further;
            }
        }
        return results;
    }
    let after_larger = after_die(&start, larger);
    let after_smaller = after_die(&start, smaller);
    let mut after_both = after_die(&after_larger, smaller);
    after_both.extend(after_die(&after_smaller, larger));
    if !after_both.is_empty() {
        after_both
    } else if !after_larger.is_empty() {
        after_larger
    } else {
        after_smaller
    }
}

fn after_die(positions: &BTreeSet<Position>, die: u8) -> BTreeSet<Position> {
    let mut results = BTreeSet::new();
    for &position in positions {
        for from in 1..=BAR {
            if let Some(result) = plain_step(position, from, die) {
                results.insert(result);
            }
        }
    }
    results
}

fn plain_step(position: Position, from: u8, die: u8) -> Option<Position> {
    let (rear, _) = position.stacks(Side::Us).next()?;
    if rear == BAR && from != BAR {
        return None;
    }
    if from <= die {
        let may_bear_off = rear <= 6 && (from == die || from == rear);
        if !may_bear_off {
            return None;
        }
        // A spare of theirs stays on the board, so the position never becomes empty.
        return position.relocated(Side::Us, from, OFF);
    }
    let to = from - die;
    match position.facing(to) {
        0 => position.relocated(Side::Us, from, to),
        1 => {
            let after_hit = position.relocated(Side::Them, BAR - to, BAR)?;
            after_hit.relocated(Side::Us, from, to)
        }
        _ => None,
    }
}

fn config() -> ProptestConfig {
    ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn plays_agree_with_the_plain_twin(position in positions(), dice in rolls()) {
        let plays = position.plays(dice);
        let results: BTreeSet<Position> = plays.iter().map(|play| play.result).collect();
        let expected = plain_results(position, dice);
        prop_assert_eq!(plays.len(), expected.len());
        prop_assert_eq!(results, expected);
    }

    #[test]
    fn a_written_play_reads_back(position in positions(), dice in rolls()) {
        for play in position.plays(dice).into_iter().take(8) {
            let text = PointNames::STANDARD.write(&play.steps);
            let read = position.read_play(dice, &text).map(|read| read.result);
            prop_assert_eq!(read, Ok(play.result), "{}", text);
        }
    }

    #[test]
    fn any_offered_steps_end_in_a_legal_play(
        position in positions(),
        dice in rolls(),
        pick in 0..1000usize,
    ) {
        let mut turn = Turn::new(position, dice);
        while !turn.is_over() {
            let sources = turn.sources();
            let from = sources[pick % sources.len()];
            let targets = turn.targets(from);
            let to = targets[pick % targets.len()];
            prop_assert_eq!(turn.advance(from, to), Ok(()));
        }
        let legal = plain_results(position, dice);
        if legal.is_empty() {
            prop_assert!(turn.steps().is_empty());
        } else {
            prop_assert!(legal.contains(&turn.position()));
        }
    }

    #[test]
    fn both_ids_round_trip(position in positions()) {
        prop_assert_eq!(position.id().parse(), Ok(position));
        prop_assert_eq!(position.xgid().parse(), Ok(position));
    }

    #[test]
    fn whatever_parses_has_fifteen_checkers(
        text in "[A-Za-z0-9+/]{13}[AQgw]|XGID=[-A-Pa-pя]{25,27}:0:0:-?1|\\PC{0,20}",
    ) {
        if let Ok(position) = text.parse::<Position>() {
            let checkers: u8 = (OFF..=BAR).map(|point| position.at(Side::Us, point)).sum();
            prop_assert_eq!(checkers, 15);
        }
    }
}
