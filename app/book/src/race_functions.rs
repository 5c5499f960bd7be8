//! What a claim may ask about races. The engine's numbers are taken to six places.

use nardy::{CubeRule, Race, RaceKind, RuleScore, Side, TidyRaces};

use crate::{
    expression::{Number, Value},
    functions::{Arguments, Function, Outcome, whole},
};

/// The seed and the size of the figure's first contest.
const CONTEST: (u64, usize) = (1, 100);

pub(crate) const RACE_FUNCTIONS: [(&str, usize, Function); 12] = [
    ("win", 1, |given| number(race(given)?.win)),
    ("mean_rolls", 1, |given| {
        number(given.position()?.mean_rolls(Side::Us))
    }),
    ("wastage", 1, |given| {
        number(given.position()?.wastage(Side::Us))
    }),
    ("no_double", 1, |given| {
        number(race(given)?.centred.no_double)
    }),
    ("no_redouble", 1, |given| {
        number(race(given)?.owned.no_double)
    }),
    ("double_take", 1, |given| {
        number(race(given)?.centred.double_take)
    }),
    ("race_win", 2, |given| {
        number(TidyRaces::default().chance(given.whole(0, 1..=170)?, given.whole(1, 1..=170)?))
    }),
    ("true_double", 1, |given| whole(window(given)?.double)),
    ("true_redouble", 1, |given| {
        whole(window(given)?.redouble.unwrap_or_default())
    }),
    ("true_take", 1, |given| whole(window(given)?.last_take)),
    ("rule_mistakes", 2, |given| {
        whole(rule_score(given)?.mistakes)
    }),
    ("rule_loss", 2, |given| number(rule_score(given)?.loss)),
];

pub(crate) fn number(value: f32) -> Outcome {
    Ok(Value::Number(Number::new(
        (f64::from(value) * 1e6).round() as i128,
        1_000_000,
    )))
}

fn race(given: Arguments) -> Result<Race, String> {
    given.position()?.race().map_err(|cause| cause.to_string())
}

fn window(given: Arguments) -> Result<nardy::Window, String> {
    Ok(TidyRaces::default().window(given.whole(0, 20..=140)?))
}

fn rule_score(given: Arguments) -> Result<RuleScore, String> {
    static SCORES: std::sync::OnceLock<[[RuleScore; 6]; 3]> = std::sync::OnceLock::new();
    let (rule, kind): (String, String) = (given.parsed(0)?, given.parsed(1)?);
    let names = CubeRule::ALL.map(CubeRule::name);
    let rule = names
        .iter()
        .position(|&name| name == rule)
        .ok_or(format!("the rules are: {}", names.join(", ")))?;
    let kinds = [
        ("long", RaceKind::Long),
        ("home", RaceKind::Home),
        ("short", RaceKind::Short),
    ];
    let index = kinds
        .iter()
        .position(|known| known.0 == kind)
        .ok_or("a kind of race is long, home or short")?;
    Ok(
        SCORES.get_or_init(|| nardy::contest(kinds.map(|kind| kind.1), CONTEST.0, CONTEST.1))
            [index][rule],
    )
}
