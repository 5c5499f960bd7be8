//! The keys of a fixed question and of a generated task.

use exercises::{Key, Kind, Question, Verdict};
use nardy::Dice;

use crate::{
    Exercise, Generated,
    claim::Claim,
    directive::diagram,
    dots_directive::labelled,
    fields::{Field, Fields},
};

const KINDS: [(&str, Kind); 7] = [
    ("integer", Kind::Integer),
    ("signed", Kind::Signed),
    ("probability", Kind::Probability),
    ("decimal", Kind::Decimal),
    ("odds", Kind::Odds),
    ("move", Kind::Move),
    ("choice", Kind::Choice),
];

pub(crate) fn read_generated(
    fields: &Fields,
    id: Option<String>,
    number: usize,
) -> Option<Generated> {
    let level = fields
        .optional("level")
        .and_then(|level| level.number(1..=3))
        .unwrap_or(1) as u8;
    let seed = fields
        .optional("seed")
        .and_then(|seed| seed.number(0..=i32::MAX))
        .unwrap_or(0) as u32;
    Some(Generated {
        skill: fields.parsed("skill")?,
        id: id?,
        number,
        level,
        seed,
    })
}

/// The exercise and the plain text of its task.
pub(crate) fn read(
    fields: &Fields,
    id: Option<String>,
    number: usize,
) -> Option<(Exercise, String)> {
    let text = fields.required("text").and_then(|text| text.markdown());
    let kind = fields.required("kind").and_then(|kind| kind.one_of(&KINDS));
    let is_move = kind == Some(Kind::Move);
    let diagram = (is_move || fields.optional("position").is_some())
        .then(|| diagram(fields))
        .flatten();
    let dice: Option<Dice> = if is_move {
        fields.required("dice")
    } else {
        fields.optional("dice")
    }
    .and_then(|dice| dice.parsed());
    let dots = fields
        .optional("board")
        .and_then(|board| labelled(fields, board.parsed()));
    let (hint, solution) = (fields.markdown("hint"), fields.markdown("solution"));
    let (answer, mistakes) = (fields.required("answer"), fields.optional("mistake"));
    let check = if matches!(kind?, Kind::Move | Kind::Choice) {
        None
    } else {
        fields.required("check")
    };

    let read_key = |field: &Field| {
        let prefix = if is_move {
            format!("{} {} ", diagram?.position.id(), dice?)
        } else {
            String::new()
        };
        let expected = prefix + field.text()?;
        field
            .accept(Key::new(kind?, &expected))
            .map(|key| (expected, key))
    };
    let answer = answer?;
    let (expected, key) = read_key(&answer)?;
    if let Some(check) = check {
        let claim = Claim {
            offset: answer.offset,
            shown: answer.text()?.into(),
            expression: check.text()?.into(),
            is_odds: kind? == Kind::Odds,
        };
        fields.reader.found.borrow_mut().claims.push(claim);
    }
    let read_mistake = |item: Field| {
        let fields = item.table()?;
        let (why, wrong) = (fields.markdown("why"), fields.required("answer")?);
        let is_right = key.grade(wrong.text()?).verdict == Verdict::Right;
        wrong.accept(if is_right {
            Err("this mistake is a right answer")
        } else {
            Ok(())
        })?;
        Some((read_key(&wrong)?.0, why?))
    };
    let mistakes = match mistakes {
        Some(list) => list.each(read_mistake)?,
        None => answer.accept(if kind? == Kind::Choice {
            Err("a choice needs a [[mistake]] as another option")
        } else {
            Ok(Vec::new())
        })?,
    };
    let question = Question {
        kind: kind?,
        answer: expected,
        mistakes,
        hint: hint?,
        solution: solution?,
    };
    let (text, plain) = text?;
    Some((
        Exercise {
            id: id?,
            number,
            text,
            diagram,
            dice,
            dots,
            question,
        },
        plain,
    ))
}
