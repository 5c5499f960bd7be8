use std::collections::BTreeSet;

use nardy::{BAR, Dice, OFF, PointNames, Position, Side, Turn};
use proptest::{prelude::*, test_runner::RngSeed};

/// Checkers scattered within a reach of home, so that bear-offs and crowded boards both occur.
fn positions() -> impl Strategy<Value = Position> {
    let side = (1..=BAR).prop_flat_map(|reach| prop::collection::vec((1..=reach, 1..=3u8), 1..8));
    (side.clone(), side, 0..19u8).prop_map(|(ours, theirs, shift)| {
        let mut position: Position = "1:1 | 1:1".parse().unwrap();
        let theirs = theirs
            .into_iter()
            .map(|(point, count)| (Side::Them, (point + shift).min(BAR), count));
        for (side, point, count) in ours
            .into_iter()
            .map(|(point, count)| (Side::Us, point, count))
            .chain(theirs)
        {
            (0..count)
                .for_each(|_| position = position.relocated(side, OFF, point).unwrap_or(position));
        }
        position
    })
}

/// The plain twin of the move generator: every order of the dice, every checker, the rule book's wording.
fn plain_results(position: Position, dice: Dice) -> BTreeSet<Position> {
    fn step(position: Position, from: u8, die: u8) -> Option<Position> {
        let rear = position.stacks(Side::Us).next()?.0;
        if rear == BAR && from != BAR {
            return None;
        }
        if from <= die {
            let may_bear_off = rear <= 6 && (from == die || from == rear);
            // A spare of theirs stays on the board, so the position never becomes empty.
            return position
                .relocated(Side::Us, from, OFF)
                .filter(|_| may_bear_off);
        }
        match position.facing(from - die) {
            0 => position.relocated(Side::Us, from, from - die),
            1 => position
                .relocated(Side::Them, BAR - (from - die), BAR)?
                .relocated(Side::Us, from, from - die),
            _ => None,
        }
    }
    let after = |from: &BTreeSet<Position>, die| -> BTreeSet<Position> {
        from.iter()
            .flat_map(|&position| (1..=BAR).filter_map(move |point| step(position, point, die)))
            .collect()
    };
    let start = BTreeSet::from([position]);
    let [larger, smaller] = dice.larger_first().faces();
    let by_preference: Vec<_> = if dice.is_double() {
        let by_depth = std::iter::successors(Some(after(&start, larger)), |last| {
            Some(after(last, larger))
        });
        by_depth
            .take(4)
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect()
    } else {
        let (first, second) = (after(&start, larger), after(&start, smaller));
        vec![
            &after(&first, smaller) | &after(&second, larger),
            first,
            second,
        ]
    };
    by_preference
        .into_iter()
        .find(|results| !results.is_empty())
        .unwrap_or_default()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn plays_agree_with_the_plain_twin(position in positions(), dice in (0..36usize).prop_map(Dice::nth)) {
        let (results, expected) = (position.plays(dice), plain_results(position, dice));
        prop_assert_eq!(results.len(), expected.len());
        prop_assert_eq!(results.iter().map(|play| play.result).collect::<BTreeSet<_>>(), expected);
    }

    #[test]
    fn a_written_play_reads_back(position in positions(), dice in (0..36usize).prop_map(Dice::nth)) {
        for play in position.plays(dice).into_iter().take(8) {
            let text = PointNames::STANDARD.write(&play.steps);
            prop_assert_eq!(position.read_play(dice, &text).map(|read| read.result), Ok(play.result), "{}", text);
        }
    }

    #[test]
    fn any_offered_steps_end_in_a_legal_play(position in positions(), roll in 0..36usize, pick in 0..1000usize) {
        let mut turn = Turn::new(position, Dice::nth(roll));
        while !turn.is_over() {
            let from = turn.sources()[pick % turn.sources().len()];
            let targets = turn.targets(from);
            prop_assert_eq!(turn.advance(from, targets[pick % targets.len()]), Ok(()));
        }
        let legal = plain_results(position, Dice::nth(roll));
        prop_assert!(legal.contains(&turn.position()) || (legal.is_empty() && turn.steps().is_empty()));
    }

    #[test]
    fn both_ids_round_trip(position in positions()) {
        prop_assert_eq!(position.id().parse(), Ok(position));
        prop_assert_eq!(position.xgid().parse(), Ok(position));
    }

    #[test]
    fn whatever_parses_has_fifteen_checkers(text in "[A-Za-z0-9+/]{13}[AQgw]|XGID=[-A-Pa-pя]{25,27}:0:0:-?1|\\PC{0,20}") {
        if let Ok(position) = text.parse::<Position>() {
            prop_assert_eq!((OFF..=BAR).map(|point| position.at(Side::Us, point)).sum::<u8>(), 15);
        }
    }
}
