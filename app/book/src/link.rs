//! Links: ordinary ones, and those that are claims, plays, terms and figure numbers.

use i18n::t;
use nardy::{BadPlay, Dice, Position};

use crate::{
    Html,
    claim::Claim,
    formula, paths,
    problem::{mistaken_for, unknown},
    prose::{escape, roll_chip},
    reader::{Reader, Subject, Subjects, Terms},
};

/// `inner` is the link's text as markup, and `shown` the same as plain text.
pub(crate) fn render(
    reader: &Reader,
    offset: usize,
    target: &str,
    inner: &str,
    shown: &str,
) -> Result<Html, String> {
    match target.split_once(':').filter(|_| !target.starts_with(['/', '#'])) {
        Some(("check", expression)) => {
            let claim =
                Claim { offset, shown: shown.into(), expression: expression.into(), is_odds: shown.contains(" к ") };
            reader.found.borrow_mut().claims.push(claim);
            Ok(claimed_value(shown))
        }
        Some(("term", id)) => {
            let term = reader.terms.get(id).ok_or_else(|| unknown_term(reader.terms, id))?;
            let (name, text) = (escape(&term.name), escape(&i18n::bind_words(&term.text)));
            Ok(format!(
                r#"<a class="term" href="{}#{id}" data-name="{name}" data-definition="{text}">{inner}</a>"#,
                paths::GLOSSARY
            ))
        }
        Some(("figure", id)) => {
            let number = subject(&reader.subjects, id)?.figure_number.ok_or(format!("`{id}` is not a figure"))?;
            Ok(format!("<a href=\"#{id}\">{inner}\u{a0}{number}</a>"))
        }
        Some(("move", address)) => {
            let (id, position, dice) = board(reader, address)?;
            let play = position
                .read_play(dice, &shown.to_lowercase())
                .map_err(|cause| format!("`{shown}` with {dice}: {cause}"))?;
            let points: String = play.steps.iter().map(|step| format!(" {} {}", step.from, step.to)).collect();
            Ok(format!(
                r##"<a class="move" href="#{id}" data-play="{}{points}">{}</a>"##,
                position.id(),
                play_text(shown)
            ))
        }
        Some(("illegal", address)) => {
            let (_, position, dice) = board(reader, address)?;
            match position.read_play(dice, &shown.to_lowercase()) {
                Ok(_) | Err(BadPlay::Ambiguous) => Err(format!("`{shown}` is legal with {dice}")),
                Err(cause @ BadPlay::Unreadable) => Err(cause.to_string()),
                Err(_) => Ok(format!(r#"<span class="move illegal">{}</span>"#, play_text(shown))),
            }
        }
        Some(("http" | "https" | "mailto", _)) => {
            Ok(format!(r#"<a href="{}" rel="noopener">{inner}</a>"#, escape(target)))
        }
        None if target.starts_with(['/', '#']) => {
            reader.found.borrow_mut().links.push((offset, target.into()));
            Ok(format!(r#"<a href="{}">{inner}</a>"#, escape(target)))
        }
        _ => Err("a link starts with /, #, https:, http:, mailto:, check:, term:, figure:, move: or illegal:".into()),
    }
}

fn unknown_term(terms: &Terms, id: &str) -> String {
    match terms
        .values()
        .find(|term| term.name.to_lowercase() == id.to_lowercase())
    {
        Some(term) => mistaken_for("term", id, &term.id),
        None => unknown("term", id, terms.keys().copied()),
    }
}

pub(crate) fn subject(subjects: &Subjects, id: &str) -> Result<Subject, String> {
    subjects
        .get(id)
        .cloned()
        .ok_or_else(|| unknown("id", id, subjects.keys().map(String::as_str)))
}

fn board<'a>(reader: &Reader, address: &'a str) -> Result<(&'a str, Position, Dice), String> {
    let (id, dice) = address
        .split_once('/')
        .map_or((address, None), |(id, dice)| (id, Some(dice)));
    let subject = subject(&reader.subjects, id)?;
    let position = subject
        .position
        .ok_or(format!("`{id}` has no backgammon position"))?;
    let dice = match dice {
        Some(dice) => dice.parse::<Dice>().map_err(|cause| cause.to_string())?,
        None => subject
            .dice
            .ok_or(format!("`{id}` has no dice; name them, as in {id}/31"))?,
    };
    Ok((id, position, dice))
}

fn play_text(shown: &str) -> Html {
    escape(
        &shown
            .replace("bar", &t!("point-bar"))
            .replace("off", &t!("point-off")),
    )
}

fn claimed_value(shown: &str) -> Html {
    let is_digits =
        |part: &str| !part.is_empty() && part.bytes().all(|digit| digit.is_ascii_digit());
    if let Some(chips) = shown
        .split(',')
        .map(|roll| roll_chip(roll.trim()))
        .collect::<Option<Vec<_>>>()
    {
        return chips.join(", ");
    }
    match shown.split_once('/') {
        Some((numerator, denominator)) if is_digits(numerator) && is_digits(denominator) => {
            formula::stacked("", numerator, denominator)
        }
        _ => escape(&shown.replace(' ', "\u{a0}")),
    }
}
