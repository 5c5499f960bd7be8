//! The keys of a generated task and of a question that the author writes out.

use exercises::{DotsScene, Key, Kind, NardyScene, Picture, Slip, Solution, Task, Text, Verdict};
use nardy::Dice;

use super::{dots_figures, nardy_figures};
use crate::{
    claims::Claim,
    model::{Diagram, DotsDiagram, Generated},
    reading::{Field, Fields, prose::Rendered},
};

const KINDS: [(&str, Kind); 8] = [
    ("integer", Kind::Integer),
    ("signed", Kind::Signed),
    ("probability", Kind::Probability),
    ("decimal", Kind::Decimal),
    ("exact", Kind::Exact),
    ("odds", Kind::Odds),
    ("move", Kind::Move),
    ("choice", Kind::Choice),
];

pub(super) fn generated(fields: &Fields, id: Option<String>, number: usize) -> Option<Generated> {
    let level = fields.optional_number("level", 1..=3).unwrap_or(1);
    let seed = fields.optional_number("seed", 0..=i32::MAX).unwrap_or(0);
    let skill = fields.parsed("skill");
    Some(Generated {
        id: id?,
        number,
        skill: skill?,
        level: level as u8,
        seed: seed as u32,
    })
}

/// The other keys are read even when the question's `text` could not be.
pub(super) fn question(fields: &Fields, text: Option<&Rendered>) -> Option<Task> {
    let kind = fields.required("kind").and_then(|kind| kind.one_of(&KINDS));
    let boards = Boards::read(fields, kind);
    let hint = fields.html("hint");
    let worked = fields.html("solution");
    let answer_field = fields.required("answer");
    let mistakes_field = fields.optional("mistake");
    let is_rounded = fields.flag("rounded");
    let kind = kind?;
    let check_field = match kind {
        Kind::Move | Kind::Choice | Kind::Written => None,
        _ => fields.required("check"),
    };

    let answer_field = answer_field?;
    let answer = read_answer(&answer_field, kind, &boards)?;
    let mut rounding = None;
    if let Key::Exact { value, places } = answer.key {
        if value.places().is_none() {
            answer_field.report("ответ вида `exact` — целое число или конечная десятичная дробь");
            return None;
        }
        rounding = is_rounded.then_some(places);
    }
    if let Some(check_field) = check_field {
        fields.reader.add_claim(Claim {
            offset: answer_field.offset,
            shown: answer_field.string()?,
            expression: check_field.string()?,
            is_odds: kind == Kind::Odds,
        });
    }
    let slips = match mistakes_field {
        Some(list) => list.each(|item| read_mistake(item, &answer.key, kind, &boards))?,
        None if kind == Kind::Choice => {
            answer_field
                .report("задаче с выбором нужен хотя бы один неверный вариант в блоке [[mistake]]");
            return None;
        }
        None => Vec::new(),
    };

    let solution = Solution {
        answer: answer.written,
        slips,
        hints: vec![Text::Author(hint?)],
        worked: vec![Text::Author(worked?)],
        rounding,
        ..Solution::default()
    };
    let text = text?.html.clone();
    Some(Task::by_author(
        text,
        kind,
        boards.into_pictures(),
        solution,
    ))
}

/// The diagrams under a text that asks for no move.
pub(super) fn pictures(fields: &Fields) -> Vec<Picture> {
    Boards::read(fields, None).into_pictures()
}

/// What a question shows beside its text.
struct Boards {
    diagram: Option<Diagram>,
    dice: Option<Dice>,
    dots: Option<DotsDiagram>,
}

impl Boards {
    /// A question that asks for a move needs a position and dice. Any other may have them.
    fn read(fields: &Fields, kind: Option<Kind>) -> Self {
        let asks_for_move = kind == Some(Kind::Move);
        let diagram = if asks_for_move || fields.optional("position").is_some() {
            nardy_figures::diagram(fields)
        } else {
            None
        };
        let dice_field = if asks_for_move {
            fields.required("dice")
        } else {
            fields.optional("dice")
        };
        let dice = dice_field.and_then(|field| field.parsed::<Dice>());
        let dots = match fields.optional("board") {
            Some(field) => dots_figures::with_labels(fields, field.parsed()),
            None => None,
        };
        Self {
            diagram,
            dice,
            dots,
        }
    }

    fn into_pictures(self) -> Vec<Picture> {
        let mut pictures = Vec::new();
        if let Some(dots) = self.dots {
            pictures.push(Picture::Dots(DotsScene {
                board: dots.board.to_string(),
                labels: dots.labels,
            }));
        }
        if let Some(diagram) = self.diagram {
            pictures.push(Picture::Nardy(NardyScene {
                position: diagram.position,
                black_on_roll: diagram.black_on_roll,
                dice: self.dice,
            }));
        }
        pictures
    }
}

struct Answer {
    /// As [`Key::new`] reads it.
    written: String,
    key: Key,
}

fn read_answer(field: &Field, kind: Kind, boards: &Boards) -> Option<Answer> {
    let written = if kind == Kind::Move {
        let position = boards.diagram?.position;
        let dice = boards.dice?;
        format!("{} {dice} {}", position.id(), field.text()?)
    } else {
        field.string()?
    };
    let key = field.ok_or_report(Key::new(kind, &written))?;
    Some(Answer { written, key })
}

fn read_mistake(item: &Field, right: &Key, kind: Kind, boards: &Boards) -> Option<Slip> {
    let fields = item.table()?;
    let why = fields.html("why");
    let field = fields.required("answer")?;
    if right.grade(field.text()?).verdict == Verdict::Right {
        field.report("этот ответ назван ошибкой, но он верный");
        return None;
    }
    let answer = read_answer(&field, kind, boards)?;
    Some(Slip::by_author(answer.written, why?))
}
