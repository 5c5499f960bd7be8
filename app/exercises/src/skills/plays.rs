//! Playing a roll legally, and playing it safely.

use i18n::{Message, message};
use nardy::{BAR, Dice, Event, Play, PointNames, Position, Refusal, Side, Step, Turn};

use super::Random;
use crate::{Arrow, Kind, Marks, Task, task::say};

const WRONG_OPTIONS: usize = 3;
/// How many wrong options may break the same rule.
const MOST_PER_RULE: usize = 2;
const CARELESS_TRIES: usize = 40;

pub(super) fn arrows(steps: &[Step]) -> Marks {
    let arrow = |step: &Step| Arrow {
        side: Side::Us,
        from: step.from,
        to: step.to,
    };
    Marks {
        arrows: steps.iter().map(arrow).collect(),
        ..Marks::default()
    }
}

pub(super) fn notation(play: &Play) -> String {
    PointNames::STANDARD.write(&play.steps)
}

/// A play as [`Key::new`](crate::Key::new) reads it.
pub(super) fn move_key(position: &Position, dice: Dice, play: &Play) -> String {
    format!("{} {dice} {}", position.id(), notation(play))
}

/// With no mark for a hit, which would give the legal option away.
fn option_notation(steps: &[Step]) -> String {
    let unmarked: Vec<Step> = steps
        .iter()
        .map(|&step| Step { hit: false, ..step })
        .collect();
    PointNames::STANDARD.write(&unmarked)
}

/// A play that moves by the dice but breaks a rule.
struct IllegalPlay {
    steps: Vec<Step>,
    written: String,
    /// About the first rule that it breaks.
    why: Message,
}

/// The dice that a careless player uses: at times a double only twice, or only one die of two.
fn careless_dice(dice: Dice, random: &mut Random) -> Vec<u8> {
    let mut faces: Vec<u8> = if dice.is_double() {
        let times = if random.coin() { 2 } else { 4 };
        vec![dice.faces()[0]; times]
    } else {
        random.shuffled(dice.faces().to_vec())
    };
    let forgets_a_die = random.number(0, 3) == 0;
    if forgets_a_die && !dice.is_double() {
        faces.truncate(1);
    }
    faces
}

/// The point of each of our checkers, the rearmost first.
pub(super) fn our_checkers(position: &Position) -> Vec<u8> {
    position
        .stacks(Side::Us)
        .flat_map(|(point, count)| vec![point; usize::from(count)])
        .collect()
}

/// Moves checkers at random. `None` if that happens to be legal, or is not a likely mistake.
fn careless_play(position: &Position, dice: Dice, random: &mut Random) -> Option<IllegalPlay> {
    let mut unmoved = our_checkers(position);
    let mut turn = Turn::new(*position, dice);
    let mut steps = Vec::new();
    let mut first_refusal = None;
    for die in careless_dice(dice, random) {
        let rearmost = *unmoved.first()?;
        let enters = rearmost == BAR && random.coin();
        let checker = if enters {
            0
        } else {
            random.index(unmoved.len())
        };
        let from = unmoved.remove(checker);
        let to = from.saturating_sub(die);
        let bears_off_absurdly_early = to == 0 && position.rearmost(Side::Us) > 12;
        if bears_off_absurdly_early {
            return None;
        }
        let refusal = turn.advance(from, to).err();
        first_refusal = first_refusal.or(refusal);
        steps.push(Step {
            from,
            to,
            die,
            hit: false,
        });
    }
    let written = option_notation(&steps);
    if position.read_play(dice, &written).is_ok() {
        return None;
    }
    let why = broken_rule(first_refusal, dice)?;
    Some(IllegalPlay {
        steps,
        written,
        why,
    })
}

/// If no step was refused, the play stopped short.
fn broken_rule(refusal: Option<Refusal>, dice: Dice) -> Option<Message> {
    match refusal {
        Some(Refusal::Blocked(_)) => Some(message!("slip-landed-on-block")),
        Some(Refusal::BarFirst) => Some(message!("slip-bar-first")),
        Some(Refusal::NotAllHome) => Some(message!("slip-not-all-home")),
        Some(Refusal::NotRearmost) => Some(message!("slip-not-rearmost")),
        Some(Refusal::LargerDie) => Some(message!("slip-smaller-die")),
        None if dice.is_double() => Some(message!("slip-double-twice")),
        Some(Refusal::WastesDie) | None => Some(message!("slip-die-dropped")),
        Some(_) => None,
    }
}

/// Every try is made, even after enough are found: later draws depend on it.
fn illegal_plays(position: &Position, dice: Dice, random: &mut Random) -> Vec<IllegalPlay> {
    let mut found: Vec<IllegalPlay> = Vec::new();
    for _ in 0..CARELESS_TRIES {
        let Some(play) = careless_play(position, dice, random) else {
            continue;
        };
        let of_same_rule = found.iter().filter(|other| other.why == play.why).count();
        let is_new = found.iter().all(|other| other.written != play.written);
        if is_new && of_same_rule < MOST_PER_RULE && found.len() < WRONG_OPTIONS {
            found.push(play);
        }
    }
    found
}

pub(super) fn legal_play(random: &mut Random, level: u8) -> Task {
    random.find_in_games(|position, random| legal_play_task(position, level, random))
}

fn legal_play_task(position: Position, level: u8, random: &mut Random) -> Option<Task> {
    let dice = random.dice().larger_first();
    let is_on_bar = position.at(Side::Us, BAR) > 0;
    let suits = match level {
        1 => !is_on_bar && position.rearmost(Side::Us) > 12,
        2 => is_on_bar,
        _ => position.has_contact() && position.rearmost(Side::Us) <= 9,
    };
    if !suits {
        return None;
    }
    let legal = random.shuffled(position.plays(dice)).pop()?;
    let illegal = illegal_plays(&position, dice, random);
    let answer = option_notation(&legal.steps);
    if illegal.len() < WRONG_OPTIONS || position.read_play(dice, &answer).is_err() {
        return None;
    }

    let mut task = Task::new(say!("task-legal-play", dice = dice), Kind::Choice, &answer);
    task.add_board(position, Some(dice));
    let mut options: Vec<&str> = illegal.iter().map(|play| play.written.as_str()).collect();
    options.push(&answer);
    for option in random.shuffled(options) {
        task.add_option(option, message!("task-verbatim"));
    }
    task.add_hint(say!("hint-legal", level = level));
    task.add_hint(say!("hint-whole-roll"));
    task.add_step(say!("worked-legal", play = answer));
    task.solution.marks = arrows(&legal.steps);
    for play in &illegal {
        task.add_marked_slip(&play.written, say!(play.why), &arrows(&play.steps));
    }
    Some(task)
}

/// A play, and the rolls that hit after it.
struct Risk {
    play: Play,
    shots: Event,
}

impl Risk {
    fn of(play: Play) -> Self {
        let shots = play.result.flipped().shots();
        Self { play, shots }
    }

    fn marks(&self) -> Marks {
        let mut marks = arrows(&self.play.steps);
        marks.cells.lit = self.shots;
        marks
    }
}

/// The points that they hold in front of our rearmost checker, and so may hit from.
fn shooters(position: &Position) -> u32 {
    let their_points = position.points(Side::Them, 1);
    let already_past = BAR + 1 - position.rearmost(Side::Us);
    (their_points >> already_past).count_ones()
}

pub(super) fn safest_play(random: &mut Random, level: u8) -> Task {
    random.find_in_games(|position, random| {
        let dice = random.dice().larger_first();
        safest_play_task(position, dice, level)
    })
}

/// At the first level the best play leaves no shot; at the others every play leaves some.
fn safest_play_task(position: Position, dice: Dice, level: u8) -> Option<Task> {
    let suits = position.has_contact()
        && position.at(Side::Us, BAR) == 0
        && shooters(&position) <= u32::from(level);
    if !suits {
        return None;
    }
    let most_plays = match level {
        1 => 5,
        2 => 8,
        _ => 14,
    };
    let plays = position.plays(dice);
    if !(3..=most_plays).contains(&plays.len()) {
        return None;
    }
    let mut risks: Vec<Risk> = plays.into_iter().map(Risk::of).collect();
    risks.sort_by_key(|risk| risk.shots.count());
    let (best, riskier) = risks.split_first()?;
    let fewest = best.shots.count();
    let next_fewest = riskier[0].shots.count();
    let is_safe = fewest == 0;
    if fewest == next_fewest || is_safe != (level == 1) {
        return None;
    }

    let answer = move_key(&position, dice, &best.play);
    let mut task = Task::new(say!("task-safest-play", dice = dice), Kind::Move, answer);
    task.add_board(position, Some(dice));
    task.add_hint(say!("hint-safest"));
    task.add_hint(say!("hint-safest-count", count = fewest));
    task.add_step(say!(
        "worked-safest",
        play = notation(&best.play),
        count = fewest,
        next = next_fewest
    ));
    task.solution.marks = best.marks();
    for risk in riskier {
        let why = say!("slip-riskier", count = risk.shots.count());
        task.add_marked_slip(move_key(&position, dice, &risk.play), why, &risk.marks());
    }
    Some(task)
}
