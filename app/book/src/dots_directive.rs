//! The keys of the figures of Dots and Boxes.

use dots::{Board, Level};

use crate::{
    DotsDiagram, DotsLook, FigureKind,
    claim::Claim,
    fields::{Field, Fields},
};

/// The hard bot, which answers in a puzzle, is perfect up to here.
const MOST_PUZZLE_LINES: usize = 26;
const MOST_TREE_LINES: usize = 12;

fn board(fields: &Fields, most_lines: usize) -> Option<Board> {
    let field = fields.required("position")?;
    let board: Board = field.parsed()?;
    let fits = (1..=most_lines).contains(&board.position.undrawn().count());
    field.accept(if fits {
        Ok(board)
    } else {
        Err(format!("this figure needs 1 to {most_lines} undrawn lines"))
    })
}

fn undrawn_line(field: &Field, board: Option<&Board>) -> Option<usize> {
    let position = &board?.position;
    let line = field.number(0..=position.line_count() as i32 - 1)? as usize;
    field.accept(if position.is_drawn(line) {
        Err(format!("line {line} is already drawn"))
    } else {
        Ok(line)
    })
}

pub(crate) fn labelled(fields: &Fields, board: Option<Board>) -> Option<DotsDiagram> {
    let entries = fields
        .optional("labels")
        .map(|labels| labels.entries())
        .unwrap_or_default();
    let label = |(text, field): (String, Field)| {
        field.accept(if text.chars().count() > 2 {
            Err("a label is one or two characters")
        } else {
            Ok(())
        })?;
        Some((undrawn_line(&field, board.as_ref())?, text))
    };
    Some(DotsDiagram {
        labels: entries.into_iter().filter_map(label).collect(),
        board: board?,
    })
}

fn look(fields: &Fields, most_lines: usize) -> Option<DotsLook> {
    let views = [
        ("lines", (true, false)),
        ("coins", (false, true)),
        ("both", (true, true)),
    ];
    let (as_lines, as_coins) = fields
        .optional("view")
        .and_then(|view| view.one_of(&views))
        .unwrap_or((true, false));
    let shows_chains = fields.flag("chains");
    Some(DotsLook {
        diagram: labelled(fields, board(fields, most_lines))?,
        as_lines,
        as_coins,
        shows_chains,
    })
}

pub(crate) fn game(fields: &Fields) -> Option<FigureKind> {
    let levels = Level::ALL.map(|level| (level.name(), Some(level)));
    let names = [&[("bot", Some(Level::Hard)), ("human", None)], &levels[..]].concat();
    let opponent = fields
        .optional("opponent")
        .and_then(|field| field.one_of(&names))
        .unwrap_or(Some(Level::Hard));
    let players = fields
        .optional("players")
        .and_then(|players| players.number(2..=3))
        .unwrap_or(2);
    let seats = (0..players)
        .map(|player| opponent.filter(|_| player > 0))
        .collect();
    let (counts_turns, is_for_pairs) = (fields.flag("turns"), fields.flag("pairs"));
    Some(FigureKind::Dots {
        look: look(fields, usize::MAX)?,
        seats,
        counts_turns,
        is_for_pairs,
    })
}

pub(crate) fn puzzle(fields: &Fields) -> Option<FigureKind> {
    let (look, why, hint) = (
        look(fields, MOST_PUZZLE_LINES),
        fields.markdown("why"),
        fields.markdown("hint"),
    );
    let board = look.as_ref().map(|look| &look.diagram.board);
    let lines = |field: Field| field.each(|line| undrawn_line(&line, board));
    let (field, tempting) = (fields.required("best"), fields.optional("tempting"));
    let (offset, best) = (field.as_ref()?.offset, lines(field?)?);
    let shown = best
        .iter()
        .map(usize::to_string)
        .collect::<Vec<_>>()
        .join(", ");
    let claim = Claim {
        offset,
        shown,
        expression: format!("best_lines(\"{}\")", board?),
        is_odds: false,
    };
    fields.reader.found.borrow_mut().claims.push(claim);
    let read_tempting = |item: Field| {
        let fields = item.table()?;
        let (why, lines) = (fields.markdown("why"), lines(fields.required("lines")?)?);
        let is_best = lines.iter().any(|line| best.contains(line));
        item.accept(if is_best {
            Err("a tempting line is also listed as best")
        } else {
            Ok((lines, why?))
        })
    };
    let tempting = tempting.map_or(Some(Vec::new()), |list| list.each(read_tempting))?;
    Some(FigureKind::DotsPuzzle {
        replies: [vec![(best, why?)], tempting].concat(),
        look: look?,
        hint: hint?,
    })
}

pub(crate) fn editor(fields: &Fields) -> Option<FigureKind> {
    Some(FigureKind::CoinsEditor {
        board: board(fields, usize::MAX)?,
    })
}

pub(crate) fn tree(fields: &Fields) -> Option<FigureKind> {
    Some(FigureKind::GameTree {
        board: board(fields, MOST_TREE_LINES)?,
    })
}

pub(crate) fn symmetry(fields: &Fields) -> Option<FigureKind> {
    let board = board(fields, usize::MAX)?;
    let on_paper = board
        .layout
        .is_some()
        .then_some(FigureKind::DotsSymmetry { board });
    fields
        .required("position")?
        .accept(on_paper.ok_or("a network has no mirror images; name a board such as 3x3"))
}
