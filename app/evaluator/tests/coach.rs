//! What the coach says of a play and of the cube.

use evaluator::{MISTAKE, Moment, Reason, Verdict, judge};
use nardy::{Action, Dice, Game, Position, Stakes, State};

/// The mover wins with 34 rolls of 36: a double and a pass.
const LAST_ROLL: &str = "4:1 | 1:1";

/// Judges the last of the actions.
fn judged(position: &str, actions: &[Action]) -> Moment {
    let start = State::new(position.parse().unwrap(), 0);
    let mut game = Game::new(Stakes::default(), start).unwrap();
    for &action in actions {
        game.apply(action).unwrap();
    }
    judge(&game, &game.stakes(), game.history().last().unwrap()).unwrap()
}

struct JudgedPlay {
    result: Position,
    is_mistake: bool,
    reasons: Vec<Reason>,
}

fn judged_play(position: &str, roll: &str, play: &str) -> JudgedPlay {
    let start: Position = position.parse().unwrap();
    let dice: Dice = roll.parse().unwrap();
    let result = start.read_play(dice, play).unwrap().result;
    let moment = judged(position, &[Action::Roll(dice), Action::Move(result)]);
    let Verdict::Play { reasons, .. } = moment.verdict else {
        panic!("no play was judged");
    };
    JudgedPlay {
        result,
        is_mistake: moment.loss >= MISTAKE,
        reasons,
    }
}

#[test]
fn the_best_play_gets_no_remark() {
    let play = judged_play("start", "31", "8/5 6/5");
    assert!(!play.is_mistake);
    assert!(play.reasons.is_empty());
}

#[test]
fn a_loose_play_is_told_its_shots_and_the_point_that_it_missed() {
    let play = judged_play("start", "31", "8/4");
    let shots = play.result.flipped().shots().count();
    assert!(play.is_mistake);
    assert_eq!(play.reasons, [Reason::Shots(shots, 0), Reason::Point(5)]);
}

#[test]
fn a_missed_hit_is_told_its_pips() {
    let position = "24:2 13:5 8:3 6:5 | 24:1 18:1 13:5 8:3 6:5";
    let play = judged_play(position, "61", "24/18 24/23");
    assert!(play.is_mistake);
    assert_eq!(play.reasons[0], Reason::Hit(7));
}

#[test]
fn a_right_double_and_a_right_pass_lose_nothing() {
    assert_eq!(judged(LAST_ROLL, &[Action::Double]).loss, 0.0);
    assert_eq!(judged(LAST_ROLL, &[Action::Double, Action::Drop]).loss, 0.0);
}

#[test]
fn a_missed_double_is_judged_by_the_exact_race() {
    let loss = judged(LAST_ROLL, &[Action::Roll("65".parse().unwrap())]).loss;
    assert!((loss - 4.0 / 36.0).abs() < 1e-4, "{loss}");
}

#[test]
fn a_wrong_take_is_judged_by_the_exact_race() {
    let loss = judged(LAST_ROLL, &[Action::Double, Action::Take]).loss;
    assert!((loss - 28.0 / 36.0).abs() < 1e-4, "{loss}");
}
