//! The cube in a race: whether to double, and whether to take.

use i18n::{Message, message};
use nardy::{CubeAction, CubeRule, Position, Race, RaceRule, Side, Window};

use super::{Random, counting::counts_or_board};
use crate::{Kind, NardyScene, Phrase, Picture, Task, task::say};

/// The engine's verdict must be this clear, in equity.
const LEAST_MARGIN: f32 = 0.03;
/// From this count on, Trice's rule takes a race to be long.
const LONG_RACE: u32 = 62;

/// A question about the cube, with its two answers.
struct Decision {
    text: Message,
    /// The reader is white, so black is on roll when the reader is offered the cube.
    black_on_roll: bool,
    cautious: Answer,
    bold: Answer,
    /// Whether a verdict calls for the bold answer.
    is_bold: fn(CubeAction) -> bool,
    /// The least lead at which Trice's rule changes its answer.
    threshold: fn(Window) -> i32,
}

struct Answer {
    value: &'static str,
    why_right: Message,
    why_wrong: Message,
}

const DOUBLE: Decision = Decision {
    text: message!("task-double"),
    black_on_roll: false,
    cautious: Answer {
        value: "wait",
        why_right: message!("worked-wait"),
        why_wrong: message!("slip-wait"),
    },
    bold: Answer {
        value: "double",
        why_right: message!("worked-double"),
        why_wrong: message!("slip-double"),
    },
    is_bold: |action| action != CubeAction::NoDouble,
    threshold: |window| window.double,
};

const TAKE: Decision = Decision {
    text: message!("task-take"),
    black_on_roll: true,
    cautious: Answer {
        value: "pass",
        why_right: message!("worked-pass"),
        why_wrong: message!("slip-pass"),
    },
    bold: Answer {
        value: "take",
        why_right: message!("worked-take"),
        why_wrong: message!("slip-take"),
    },
    is_bold: |action| action != CubeAction::DoublePass,
    threshold: |window| window.last_take + 1,
};

pub(super) fn double(random: &mut Random, level: u8) -> Task {
    let wanted: &[CubeAction] = if random.coin() {
        &[CubeAction::DoubleTake, CubeAction::DoublePass]
    } else {
        &[CubeAction::NoDouble]
    };
    DOUBLE.find_task(random, level, wanted)
}

pub(super) fn take(random: &mut Random, level: u8) -> Task {
    let wanted = if random.coin() {
        CubeAction::DoubleTake
    } else {
        CubeAction::DoublePass
    };
    TAKE.find_task(random, level, &[wanted])
}

impl Decision {
    fn find_task(&self, random: &mut Random, level: u8, wanted: &[CubeAction]) -> Task {
        random.find_in_games(|position, _| {
            let race = self.clear_race(&position, level, wanted)?;
            Some(self.task(position, &race, level))
        })
    }

    /// The engine's figures, if it and Trice's rule agree on one of the `wanted` verdicts, and the
    /// lead is as far from the rule's threshold as the level asks.
    fn clear_race(&self, position: &Position, level: u8, wanted: &[CubeAction]) -> Option<Race> {
        let advice = CubeRule::Trice.advice(position);
        let beyond = position.lead() - (self.threshold)(trice_window(position));
        let pips_to_other_answer = if beyond < 0 { -beyond } else { beyond + 1 };
        let wanted_distance = if level == 1 { 3..=6 } else { 1..=2 };
        let suits = position.pips(Side::Us) >= 50
            && wanted_distance.contains(&pips_to_other_answer)
            && wanted.contains(&advice);
        // Isight's count is a quick guess at whether the engine will agree.
        if !suits || CubeRule::Isight.advice(position) != advice {
            return None;
        }
        let race = position.race().ok()?;
        let is_clear = race.centred.action() == advice && race.centred.margin() >= LEAST_MARGIN;
        is_clear.then_some(race)
    }

    fn task(&self, position: Position, race: &Race, level: u8) -> Task {
        let is_bold = (self.is_bold)(race.centred.action());
        let right = if is_bold { &self.bold } else { &self.cautious };
        let wrong = if is_bold { &self.cautious } else { &self.bold };
        let phrase = |message: Message| with_figures(message, &position, level);

        let mut task = Task::new(phrase(self.text), Kind::Choice, right.value);
        task.add_picture(Picture::Nardy(NardyScene {
            position,
            black_on_roll: self.black_on_roll,
            dice: None,
        }));
        task.add_option(self.cautious.value, message!("option-cube"));
        task.add_option(self.bold.value, message!("option-cube"));
        task.add_hint(say!("hint-trice"));
        task.add_hint(phrase(message!("worked-limit")));
        task.add_step(phrase(message!("worked-limit")));
        task.add_step(phrase(right.why_right));
        task.add_step(say!(
            "worked-chance",
            percent = (100.0 * race.win).round() as u8
        ));

        let classic_rule_errs = (self.is_bold)(CubeRule::Magriel.advice(&position)) != is_bold;
        let why = if classic_rule_errs {
            message!("slip-classic-rule")
        } else {
            wrong.why_wrong
        };
        task.add_slip(wrong.value, phrase(why));
        task
    }
}

fn trice_window(position: &Position) -> Window {
    RaceRule::Trice.window(position.pips(Side::Us) as u16)
}

fn with_figures(message: Message, position: &Position, level: u8) -> Phrase {
    let leader = position.pips(Side::Us);
    let length = if leader >= LONG_RACE { "long" } else { "short" };
    let window = trice_window(position);
    say!(
        message,
        leader = leader,
        trailer = position.pips(Side::Them),
        lead = position.lead(),
        shown = counts_or_board(level),
        length = length,
        double = window.double,
        take = window.last_take
    )
}
