//! What the game and the coach say.

use evaluator::{MISTAKE, Moment, Reason, Verdict};
use i18n::{Decimal, t};
use nardy::{Action, CubeAction, Phase, Position, Side, State};

use super::{scenes, sitting::Sitting};
use crate::{
    islands::write_play,
    kit::{Reply, Tone},
};

pub(super) fn colour(player: usize) -> &'static str {
    ["white", "black"][player]
}

pub(super) fn equity(value: f32) -> Decimal {
    Decimal::rounded(value, 2)
}

fn percent(chance: f32) -> Decimal {
    Decimal::rounded(100.0 * chance, 1)
}

/// A roll and its play.
pub(super) fn played(state: &State, result: &Position) -> String {
    let (Phase::Rolled(dice), steps) = (state.phase, scenes::steps(state, result)) else {
        return String::new();
    };
    let id = if steps.is_empty() {
        "game-could-not-move"
    } else {
        "game-played"
    };
    t!(
        id,
        side = colour(state.mover),
        dice = dice.to_string(),
        play = write_play(&steps)
    )
}

pub(super) fn stakes(sitting: &Sitting) -> String {
    let stakes = sitting
        .game()
        .map_or(sitting.bout.next_stakes(), |game| game.stakes());
    let state = sitting.state();
    let cube = t!(
        "game-cube",
        cube = state.cube,
        owner = state.owner.map_or("centre", colour)
    );
    format!(
        "{} {}",
        t!("game-length", length = stakes.length),
        if stakes.is_crawford {
            t!("game-crawford")
        } else {
            cube
        }
    )
}

pub(super) fn state_of_play(sitting: &Sitting) -> String {
    let (Some(game), state) = (sitting.game(), sitting.state()) else {
        return t!("game-opening");
    };
    let last = || match game.history().last() {
        Some((before, Action::Move(result))) => played(&before, &result),
        Some((before, Action::Take)) => t!("game-taken", side = colour(1 - before.mover)),
        Some((before, Action::Drop)) => t!("game-dropped", side = colour(1 - before.mover)),
        Some((_, Action::Resign { loser, .. })) => t!("game-resigned", side = colour(loser)),
        _ => String::new(),
    };
    let now = match state.phase {
        Phase::ToRoll => t!("game-to-roll", side = colour(state.mover)),
        Phase::Rolled(dice) => t!(
            "game-rolled",
            side = colour(state.mover),
            dice = dice.to_string()
        ),
        Phase::Doubled { by } => t!(
            "game-doubled",
            side = colour(by),
            cube = 2 * state.cube,
            points = state.cube
        ),
        Phase::Over { winner, points } => {
            let kind = if state.position.flipped().points_won().is_some() {
                points / state.cube
            } else {
                1
            };
            let end = sitting
                .bout
                .winner()
                .map(|winner| t!("game-match-won", side = colour(winner)))
                .unwrap_or_default();
            format!(
                "{} {end}",
                t!(
                    "game-won",
                    side = colour(winner),
                    points = points,
                    kind = kind
                )
            )
        }
    };
    format!("{} {now}", last())
}

/// The words, and the place in the book that teaches it.
fn reason(reason: &Reason) -> (String, &'static str) {
    match *reason {
        Reason::BreakContact(lead) => (t!("why-break-contact", pips = lead), "uderzhanie#bezhat"),
        Reason::KeepContact(lag) => (t!("why-keep-contact", pips = lag), "uderzhanie#bezhat"),
        Reason::Hit(pips) => (t!("why-hit", pips = pips), "pravila#udar"),
        Reason::Shots(played, best) => (
            t!("why-shots", played = played, best = best),
            "udary#pryamoy",
        ),
        Reason::Point(point) => (t!("why-point", point = point), "udary#risk"),
        Reason::Bolder(played, best) => {
            (t!("why-bolder", played = played, best = best), "udary#risk")
        }
        Reason::Rolls(played, best) => (
            t!("why-rolls", played = equity(played), best = equity(best)),
            "kub#poteri",
        ),
        Reason::Gammon(played, best) => (
            t!("why-gammon", played = percent(played), best = percent(best)),
            "pravila#ochki",
        ),
    }
}

/// The decision in a few words.
pub(super) fn deed(moment: &Moment) -> String {
    let deed = match moment.action {
        Action::Move(result) => return played(&moment.state, &result),
        Action::Double => "double",
        Action::Take => "take",
        Action::Drop => "drop",
        _ => "wait",
    };
    t!("game-cube-deed", side = colour(moment.player), deed = deed)
}

pub(super) fn remark(moment: &Moment) -> Reply {
    let (state, mut sentences, mut chapter) = (&moment.state, vec![deed(moment)], None);
    match &moment.verdict {
        Verdict::Play { good, .. } if matches!(moment.action, Action::Move(result) if good.contains(&result)) =>
        {
            sentences
                .extend((moment.action != Action::Move(state.position)).then(|| t!("why-good")));
        }
        Verdict::Play {
            good,
            best_win,
            reasons,
            ..
        } => {
            let best = good
                .first()
                .map(|best| write_play(&scenes::steps(state, best)))
                .unwrap_or_default();
            sentences.push(t!("why-better", play = best));
            sentences.extend(reasons.iter().map(|why| reason(why).0));
            let id = if *best_win > moment.win {
                "why-chances"
            } else {
                "why-chances-for-gammons"
            };
            sentences.push(t!(
                id,
                played = percent(moment.win),
                best = percent(*best_win)
            ));
            chapter = reasons.first().map(|why| reason(why).1);
        }
        Verdict::Cube(decision) => {
            let [ours, theirs] = [Side::Us, Side::Them].map(|side| state.position.pips(side));
            let is_race = u8::from(!state.position.has_contact());
            let advice = match decision.action() {
                CubeAction::NoDouble if decision.double_take > 1.0 => "too-good",
                action => ["wait", "take", "pass"][action as usize],
            };
            sentences.push(t!(
                "why-cube",
                race = is_race,
                ours = ours,
                theirs = theirs,
                side = colour(state.mover),
                win = percent(moment.win),
                advice = advice
            ));
            chapter = Some(if moment.player == state.mover {
                "kub#trays"
            } else {
                "kub#prinyat"
            });
        }
    }
    sentences.extend((moment.loss >= 0.02).then(|| t!("why-loss", loss = equity(moment.loss))));
    let link = chapter.map(|place| (format!("/nardy/{place}"), t!("why-in-the-book")));
    Reply {
        link,
        ..Reply::new(
            if moment.loss >= MISTAKE {
                Tone::Wrong
            } else {
                Tone::Plain
            },
            sentences.join(" "),
        )
    }
}
