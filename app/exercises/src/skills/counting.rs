//! Arithmetic with a count that is already known.

use i18n::Decimal;
use nardy::{Dice, Position, Side};

use crate::{Kind, Marks, Phrase, Task, draw::Draw, phrase::say};

/// Half of a mean roll, rounded.
const WORTH_OF_THE_ROLL: i32 = 4;

pub(super) fn running_count(draw: &mut Draw, level: u8) -> Task {
    let start = draw.number(3, 20) * if draw.coin() { 1 } else { -1 };
    let mut rolls: Vec<Dice> = (0..2 * level).map(|_| draw.dice().larger_first()).collect();
    let double = draw.number(0, rolls.len() as i32 - 1) as usize;
    rolls[double] = Dice::nth(7 * draw.number(0, 5) as usize);
    let changes = |pips: fn(Dice) -> u8| -> Vec<i32> {
        rolls
            .iter()
            .zip([-1, 1].into_iter().cycle())
            .map(|(&dice, sign)| sign * i32::from(pips(dice)))
            .collect()
    };
    let change: i32 = changes(Dice::pips).iter().sum();
    let list = |first: usize| {
        rolls
            .iter()
            .skip(first)
            .step_by(2)
            .map(Dice::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    };
    let terms: String = changes(Dice::pips)
        .iter()
        .map(|pips| format!(" {} {}", if *pips < 0 { '−' } else { '+' }, pips.abs()))
        .collect();
    let state = if start < 0 { "ahead" } else { "behind" };
    let text = say!(
        "task-running-count",
        state = state,
        pips = start.abs(),
        ours = list(0),
        theirs = list(1)
    );
    let worked = say!(
        "worked-running",
        sum = format!("{}{terms}", Decimal::from(start)),
        total = start + change
    );
    Task::new(text, Kind::Signed, start + change)
        .taught(
            &[say!("hint-running", start = start), say!("hint-doubles")],
            &[worked],
            Marks::default(),
        )
        .slip(
            start + changes(Dice::sum).iter().sum::<i32>(),
            say!("slip-double-twice"),
            Marks::default(),
        )
        .slip(-start - change, say!("slip-sign"), Marks::default())
        .slip(start - change, say!("slip-wrong-way"), Marks::default())
        .slip(change - start, say!("slip-start-sign"), Marks::default())
}

fn race(draw: &mut Draw, suits: impl Fn(i32) -> bool) -> Position {
    draw.in_a_game(|position, _| {
        (!position.has_contact() && position.pips(Side::Us) >= 45 && suits(position.lead()))
            .then_some(position)
    })
}

/// The third level shows the board instead of the counts. White is at the bottom whoever is on roll.
fn stated(task: Task, position: Position, level: u8) -> Task {
    if level == 3 {
        task.on_board(position, None)
    } else {
        task
    }
}

fn counts(id: &str, position: &Position, level: u8, turn: &str) -> Phrase {
    let (white, black) = (position.pips(Side::Us), position.pips(Side::Them));
    say!(
        id,
        white = white,
        black = black,
        turn = turn,
        shown = if level == 3 { "board" } else { "counts" }
    )
}

pub(super) fn lead_in_rolls(draw: &mut Draw, level: u8) -> Task {
    let position = race(draw, |lead| {
        (8..=40).contains(&lead) && lead % if level == 1 { 4 } else { 2 } == 0
    });
    let (turn, bonus) = match level {
        1 => ("none", 0),
        _ if draw.coin() => ("white", WORTH_OF_THE_ROLL),
        _ => ("black", -WORTH_OF_THE_ROLL),
    };
    let (lead, rolls) = (position.lead(), |pips: i32, mean: i32| {
        format!("{pips}/{mean}")
    });
    let places = [0, 2, 1, 2][((lead + bonus) % 8 / 2) as usize];
    let value = Decimal::ratio(lead + bonus, 8, places).to_string();
    let worked = [
        counts("worked-lead", &position, 1, turn),
        say!("worked-rolls", pips = lead + bonus, rolls = value),
    ];
    let task = Task::new(
        counts("task-lead-in-rolls", &position, level, turn),
        Kind::Decimal,
        &value,
    )
    .taught(
        &[say!("hint-mean-roll"), say!("hint-turn", turn = turn)],
        &worked,
        Marks::default(),
    )
    .slip(rolls(lead + bonus, 7), say!("slip-seven"), Marks::default())
    .slip(
        rolls(lead + 2 * bonus, 8),
        say!("slip-eight-for-roll"),
        Marks::default(),
    )
    .slip(
        rolls(lead, 8),
        say!("slip-turn-forgotten"),
        Marks::default(),
    )
    .slip(
        rolls(lead - bonus, 8),
        say!("slip-turn-side"),
        Marks::default(),
    )
    .slip(lead + bonus, say!("slip-pips-not-rolls"), Marks::default());
    stated(task, position, level)
}

pub(super) fn who_leads(draw: &mut Draw, level: u8) -> Task {
    let position = race(draw, |lead| {
        (1..=11).contains(&lead.abs()) && lead.abs() != WORTH_OF_THE_ROLL
    });
    let (turn, bonus) = if level == 1 || draw.coin() {
        ("white", WORTH_OF_THE_ROLL)
    } else {
        ("black", -WORTH_OF_THE_ROLL)
    };
    let lead = position.lead();
    let worked = [
        counts("worked-lead", &position, 1, turn),
        say!("worked-with-turn", raw = -lead, total = -lead - bonus),
    ];
    let task = Task::new(
        counts("task-who-leads", &position, level, turn),
        Kind::Signed,
        -lead - bonus,
    )
    .taught(
        &[say!("hint-turn", turn = turn), say!("hint-sign")],
        &worked,
        Marks::default(),
    )
    .slip(
        -lead - 2 * bonus,
        say!("slip-eight-for-roll"),
        Marks::default(),
    )
    .slip(lead + bonus, say!("slip-sign"), Marks::default())
    .slip(-lead, say!("slip-turn-forgotten"), Marks::default())
    .slip(bonus - lead, say!("slip-turn-side"), Marks::default());
    stated(task, position, level)
}
