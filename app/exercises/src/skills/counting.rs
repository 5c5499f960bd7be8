//! Arithmetic with a count that is already known.

use i18n::{Decimal, Message, message};
use nardy::{Dice, Position, Side};

use super::Random;
use crate::{Kind, Phrase, Task, task::say};

/// Half of a mean roll, rounded.
const WORTH_OF_THE_ROLL: i32 = 4;
/// The level at which the reader is not told the counts, and takes them from the board.
const BOARD_LEVEL: u8 = 3;

/// The value of `$shown` in the messages about a race.
pub(super) fn counts_or_board(level: u8) -> &'static str {
    if level == BOARD_LEVEL {
        "board"
    } else {
        "counts"
    }
}

pub(super) fn running_count(random: &mut Random, level: u8) -> Task {
    let margin = random.number(3, 20);
    let start = if random.coin() { margin } else { -margin };
    // Ours and theirs in turn, with at least one double.
    let mut rolls: Vec<Dice> = (0..2 * level)
        .map(|_| random.dice().larger_first())
        .collect();
    let place_of_double = random.index(rolls.len());
    rolls[place_of_double] = random.double(1);

    let changes = count_changes(&rolls, Dice::pips);
    let change: i32 = changes.iter().sum();
    let total = start + change;
    let mut sum = Decimal::from(start).to_string();
    for pips in changes {
        let sign = if pips < 0 { '−' } else { '+' };
        sum = format!("{sum} {sign} {}", pips.abs());
    }

    let state = if start < 0 { "ahead" } else { "behind" };
    let text = say!(
        "task-running-count",
        state = state,
        pips = margin,
        ours = every_other(&rolls),
        theirs = every_other(&rolls[1..])
    );
    let mut task = Task::new(text, Kind::Signed, total);
    task.add_hint(say!("hint-running", start = start));
    task.add_hint(say!("hint-doubles"));
    task.add_step(say!("worked-running", sum = sum, total = total));

    let change_by_faces: i32 = count_changes(&rolls, Dice::sum).iter().sum();
    task.add_slip(start + change_by_faces, say!("slip-double-twice"));
    task.add_slip(-total, say!("slip-sign"));
    task.add_slip(start - change, say!("slip-wrong-way"));
    task.add_slip(change - start, say!("slip-start-sign"));
    task
}

/// What each roll does to our pips less theirs. The first roll is ours.
fn count_changes(rolls: &[Dice], worth: fn(Dice) -> u8) -> Vec<i32> {
    let mut changes = Vec::new();
    let mut sign = -1;
    for &dice in rolls {
        changes.push(sign * i32::from(worth(dice)));
        sign = -sign;
    }
    changes
}

fn every_other(rolls: &[Dice]) -> String {
    let written: Vec<String> = rolls.iter().step_by(2).map(Dice::to_string).collect();
    written.join(", ")
}

/// Who a task says is on roll. White is at the bottom of the board whoever that is.
#[derive(Clone, Copy)]
enum OnRoll {
    NotSaid,
    White,
    Black,
}

impl OnRoll {
    fn draw(random: &mut Random) -> Self {
        if random.coin() {
            Self::White
        } else {
            Self::Black
        }
    }

    /// The value of `$turn` in a message.
    fn name(self) -> &'static str {
        match self {
            Self::NotSaid => "none",
            Self::White => "white",
            Self::Black => "black",
        }
    }

    /// What it adds to white's lead.
    fn bonus(self) -> i32 {
        match self {
            Self::NotSaid => 0,
            Self::White => WORTH_OF_THE_ROLL,
            Self::Black => -WORTH_OF_THE_ROLL,
        }
    }
}

fn long_race(random: &mut Random, lead_suits: impl Fn(i32) -> bool) -> Position {
    random.position(|position| {
        !position.has_contact() && position.pips(Side::Us) >= 45 && lead_suits(position.lead())
    })
}

fn with_counts(message: Message, position: &Position, on_roll: OnRoll, shown: &str) -> Phrase {
    say!(
        message,
        white = position.pips(Side::Us),
        black = position.pips(Side::Them),
        turn = on_roll.name(),
        shown = shown
    )
}

pub(super) fn lead_in_rolls(random: &mut Random, level: u8) -> Task {
    let multiple = if level == 1 { 4 } else { 2 };
    let position = long_race(random, |lead| {
        (8..=40).contains(&lead) && lead % multiple == 0
    });
    let on_roll = if level == 1 {
        OnRoll::NotSaid
    } else {
        OnRoll::draw(random)
    };
    let lead = position.lead();
    let bonus = on_roll.bonus();
    let pips = lead + bonus;
    // As many places as make the answer exact.
    let places = match pips % 8 {
        0 => 0,
        4 => 1,
        _ => 2,
    };
    let rolls = Decimal::ratio(pips, 8, places).to_string();

    let text = with_counts(
        message!("task-lead-in-rolls"),
        &position,
        on_roll,
        counts_or_board(level),
    );
    let mut task = Task::new(text, Kind::Decimal, &rolls);
    if level == BOARD_LEVEL {
        task.add_board(position, None);
    }
    task.add_hint(say!("hint-mean-roll"));
    task.add_hint(say!("hint-turn", turn = on_roll.name()));
    task.add_step(with_counts(
        message!("worked-lead"),
        &position,
        on_roll,
        "counts",
    ));
    task.add_step(say!("worked-rolls", pips = pips, rolls = rolls));
    task.add_slip(format!("{pips}/7"), say!("slip-seven"));
    task.add_slip(
        format!("{}/8", lead + 2 * bonus),
        say!("slip-eight-for-roll"),
    );
    task.add_slip(format!("{lead}/8"), say!("slip-turn-forgotten"));
    task.add_slip(format!("{}/8", lead - bonus), say!("slip-turn-side"));
    task.add_slip(pips, say!("slip-pips-not-rolls"));
    task
}

pub(super) fn who_leads(random: &mut Random, level: u8) -> Task {
    let position = long_race(random, |lead| {
        (1..=11).contains(&lead.abs()) && lead.abs() != WORTH_OF_THE_ROLL
    });
    let on_roll = if level == 1 {
        OnRoll::White
    } else {
        OnRoll::draw(random)
    };
    let bonus = on_roll.bonus();
    // White's pips less black's, so a lead is a minus.
    let difference = -position.lead();
    let answer = difference - bonus;

    let text = with_counts(
        message!("task-who-leads"),
        &position,
        on_roll,
        counts_or_board(level),
    );
    let mut task = Task::new(text, Kind::Signed, answer);
    if level == BOARD_LEVEL {
        task.add_board(position, None);
    }
    task.add_hint(say!("hint-turn", turn = on_roll.name()));
    task.add_hint(say!("hint-sign"));
    task.add_step(with_counts(
        message!("worked-lead"),
        &position,
        on_roll,
        "counts",
    ));
    task.add_step(say!("worked-with-turn", raw = difference, total = answer));
    task.add_slip(difference - 2 * bonus, say!("slip-eight-for-roll"));
    task.add_slip(-answer, say!("slip-sign"));
    task.add_slip(difference, say!("slip-turn-forgotten"));
    task.add_slip(difference + bonus, say!("slip-turn-side"));
    task
}
