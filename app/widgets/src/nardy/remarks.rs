//! What the coach says of a decision.

use evaluator::{MISTAKE, Moment, Reason, Verdict};
use i18n::{Decimal, message, t};
use nardy::{Action, CubeAction, CubeDecision, Phase, Position, Side, State};

use super::{game_pictures::steps_to, players::colour_name, write_play};
use crate::ui::{Link, Reply, Tone};

/// A smaller loss of equity is not mentioned.
const LEAST_NAMED_LOSS: f32 = 0.02;

pub(super) fn equity(value: f32) -> Decimal {
    Decimal::rounded(value, 2)
}

fn percent(chance: f32) -> Decimal {
    Decimal::rounded(100.0 * chance, 1)
}

/// The argument that picks a cube action's name in a message.
pub(super) fn cube_action_name(action: CubeAction) -> &'static str {
    match action {
        CubeAction::NoDouble => "wait",
        CubeAction::DoubleTake => "take",
        CubeAction::DoublePass => "pass",
    }
}

/// A roll and its play.
pub(super) fn describe_play(state: &State, result: &Position) -> String {
    let Phase::Rolled(dice) = state.phase else {
        return String::new();
    };
    let steps = steps_to(state, result);
    let message = if steps.is_empty() {
        message!("game-could-not-move")
    } else {
        message!("game-played")
    };
    t!(
        message,
        side = colour_name(state.mover),
        dice = dice.to_string(),
        play = write_play(&steps)
    )
}

/// The decision in a few words.
pub(super) fn describe_decision(moment: &Moment) -> String {
    let decision = match moment.action {
        Action::Move(result) => return describe_play(&moment.state, &result),
        Action::Double => "double",
        Action::Take => "take",
        Action::Drop => "drop",
        Action::Roll(_) | Action::Resign { .. } => "wait",
    };
    t!(
        "game-cube-deed",
        side = colour_name(moment.player),
        deed = decision
    )
}

pub(super) fn remark(moment: &Moment) -> Reply {
    let mut sentences = vec![describe_decision(moment)];
    let mut section = None;
    match &moment.verdict {
        Verdict::Play { good, .. } if is_among(moment.action, good) => {
            let could_move = moment.action != Action::Move(moment.state.position);
            if could_move {
                sentences.push(t!("why-good"));
            }
        }
        Verdict::Play {
            good,
            best_win,
            reasons,
            ..
        } => {
            sentences.push(name_better_play(&moment.state, good));
            sentences.extend(reasons.iter().map(explain_reason));
            sentences.push(compare_chances(moment.win, *best_win));
            section = reasons.first().map(section_on_reason);
        }
        Verdict::Cube(decision) => {
            sentences.push(explain_cube(moment, *decision));
            let is_doubler = moment.player == moment.state.mover;
            section = Some(if is_doubler {
                "kub#trays"
            } else {
                "kub#prinyat"
            });
        }
    }
    if moment.loss >= LEAST_NAMED_LOSS {
        sentences.push(t!("why-loss", loss = equity(moment.loss)));
    }

    let tone = if moment.loss >= MISTAKE {
        Tone::Wrong
    } else {
        Tone::Plain
    };
    let mut reply = Reply::new(tone, sentences.join(" "));
    reply.link = section.map(|section| Link {
        address: format!("/nardy/{section}"),
        words: t!("why-in-the-book"),
    });
    reply
}

fn is_among(action: Action, results: &[Position]) -> bool {
    matches!(action, Action::Move(result) if results.contains(&result))
}

fn name_better_play(state: &State, good: &[Position]) -> String {
    let play = match good.first() {
        Some(best) => write_play(&steps_to(state, best)),
        None => String::new(),
    };
    t!("why-better", play = play)
}

/// A better play that wins no more often is better for its gammons.
fn compare_chances(played: f32, best: f32) -> String {
    let message = if best > played && percent(best) != percent(played) {
        message!("why-chances")
    } else {
        message!("why-chances-for-gammons")
    };
    t!(message, played = percent(played), best = percent(best))
}

fn explain_reason(reason: &Reason) -> String {
    match *reason {
        Reason::BreakContact(lead) => t!("why-break-contact", pips = lead),
        Reason::KeepContact(lag) => t!("why-keep-contact", pips = lag),
        Reason::Hit(pips) => t!("why-hit", pips = pips),
        Reason::Shots(played, best) => t!("why-shots", played = played, best = best),
        Reason::Point(point) => t!("why-point", point = point),
        Reason::Bolder(played, best) => t!("why-bolder", played = played, best = best),
        Reason::Rolls(played, best) => {
            t!("why-rolls", played = equity(played), best = equity(best))
        }
        Reason::Gammon(played, best) => {
            t!("why-gammon", played = percent(played), best = percent(best))
        }
    }
}

/// The place in the book that teaches it.
fn section_on_reason(reason: &Reason) -> &'static str {
    match reason {
        Reason::BreakContact(_) | Reason::KeepContact(_) => "uderzhanie#bezhat",
        Reason::Hit(_) => "pravila#udar",
        Reason::Shots(..) => "udary#pryamoy",
        Reason::Point(_) | Reason::Bolder(..) => "udary#risk",
        Reason::Rolls(..) => "kub#poteri",
        Reason::Gammon(..) => "pravila#ochki",
    }
}

fn explain_cube(moment: &Moment, decision: CubeDecision) -> String {
    let position = moment.state.position;
    let advice = match decision.action() {
        CubeAction::NoDouble if decision.double_take > 1.0 => "too-good",
        action => cube_action_name(action),
    };
    t!(
        "why-cube",
        race = u8::from(!position.has_contact()),
        ours = position.pips(Side::Us),
        theirs = position.pips(Side::Them),
        side = colour_name(moment.state.mover),
        win = percent(moment.win),
        advice = advice,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chances_that_are_written_alike_are_not_called_better() {
        assert_eq!(compare_chances(0.5, 0.55), "why-chances");
        assert_eq!(compare_chances(0.5, 0.500_01), "why-chances-for-gammons");
    }
}
