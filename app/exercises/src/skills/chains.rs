//! Dots and Boxes endgames, from games between two medium bots.

use dots::{Board, Bot, Budget, Chain, Fault, Game, Level, Position, Solver};

use crate::{Kind, Marks, Task, draw::Draw, phrase::say};

const LETTERS: [&str; 4] = ["А", "Б", "В", "Г"];

/// The first thing that `make` makes of a position, and that position's text.
fn in_a_game(
    draw: &mut Draw,
    size: &str,
    mut make: impl FnMut(&Position, &mut Draw) -> Option<Task>,
) -> Task {
    let board: Board = size.parse().expect("a size is a board");
    loop {
        let (mut game, bot) = (
            Game::new(board.position.clone()),
            Bot::new(Level::Medium, draw.number(0, i32::MAX - 1) as u64),
        );
        while bot
            .choose(game.position())
            .is_some_and(|line| game.play(line).is_ok())
        {
            let is_late = game.position().undrawn().count() <= game.position().line_count() * 3 / 5;
            if let Some(mut task) = is_late.then(|| make(game.position(), draw)).flatten() {
                task.prompt.dots.get_or_insert_default().0 =
                    board.with(game.position().clone()).to_string();
                return task;
            }
        }
    }
}

fn size(level: u8) -> &'static str {
    ["3x3", "4x4", "5x5"][usize::from(level - 1)]
}

fn safe_lines(position: &Position) -> usize {
    position
        .undrawn()
        .filter(|&line| position.is_safe(line))
        .count()
}

/// A choice among two to four lines, of which one is a best line and the others are not. `suits` sees each with
/// its value, the best first.
fn choice(
    id: &str,
    position: &Position,
    mut lines: Vec<usize>,
    suits: impl Fn(&[(usize, i32)]) -> bool,
) -> Option<Task> {
    let mut solver = Solver::new(Budget::of_nodes(u64::MAX));
    lines.sort_unstable();
    let mut valued: Vec<(usize, i32)> = lines
        .iter()
        .map(|&line| Some((line, solver.line_value(position, line).ok()?)))
        .collect::<Option<_>>()?;
    valued.sort_by_key(|&(_, value)| -value);
    let (best, value) = *valued.first()?;
    ((2..=LETTERS.len()).contains(&lines.len())
        && value > valued[1].1
        && suits(&valued)
        && solver.value(position) == Ok(value))
    .then_some(())?;

    let letter = |line: usize| LETTERS[lines.partition_point(|&other| other < line)];
    let open = position.open_boxes() as i32;
    let outcome = |&(line, value): &(usize, i32)| {
        say!(
            "worked-line",
            letter = letter(line),
            ours = (open + value) / 2,
            theirs = (open - value) / 2
        )
    };
    let chains = Marks {
        shows_chains: true,
        ..Marks::default()
    };
    let hints = [say!(format!("hint-{id}")), say!("hint-price-of-control")];
    let mut task = Task::new(say!(format!("task-{id}")), Kind::Choice, letter(best))
        .options("option-line", &LETTERS[..lines.len()]);
    task = task.taught(
        &hints,
        &valued.iter().map(outcome).collect::<Vec<_>>(),
        Marks {
            line: Some(best),
            ..chains.clone()
        },
    );
    task.prompt.dots = Some((
        String::new(),
        lines
            .iter()
            .map(|&line| (line, letter(line).into()))
            .collect(),
    ));
    Some(valued[1..].iter().fold(task, |task, &(line, _)| {
        task.slip(
            letter(line),
            say!(format!("fault-{}", Fault::of(position, line, best).name())),
            chains.clone(),
        )
    }))
}

pub(super) fn take_or_decline(draw: &mut Draw, level: u8) -> Task {
    let (declines, boxes) = (
        draw.coin(),
        if level > 1 && draw.number(0, 2) == 0 {
            4
        } else {
            2
        },
    );
    in_a_game(draw, size(level), |position, _| {
        (position.boxes_on_offer() == boxes
            && position.open_boxes() >= boxes + 3
            && safe_lines(position) == 0)
            .then_some(())?;
        let decline = position.undrawn().find(|&line| position.declines(line))?;
        let take = position
            .undrawn()
            .find(|&line| position.boxes_given(line).is_none())?;
        choice("take-or-decline", position, vec![take, decline], |valued| {
            (valued[0].0 == decline) == declines
        })
    })
}

/// Only chains and loops are left, with nothing on offer.
fn plain_chains(position: &Position) -> Option<Vec<Chain>> {
    (0..position.box_count())
        .all(|coin| matches!(position.degree(coin), 0 | 2))
        .then(|| position.chains())
}

pub(super) fn open_chain(draw: &mut Draw, level: u8) -> Task {
    in_a_game(draw, size(level.min(2)), |position, _| {
        let mut chains = plain_chains(position)?;
        chains.sort_by_key(|chain| (chain.boxes.len(), chain.is_loop()));
        chains.dedup_by_key(|chain| (chain.boxes.len(), chain.is_loop()));
        let mut lines: Vec<usize> = chains
            .iter()
            .map(|chain| chain.lines[chain.lines.len() / 2])
            .collect();
        let shortest = *lines.first()?;
        if level == 2 {
            lines.push(chains.iter().find(|chain| chain.boxes.len() == 2)?.lines[0]);
        }
        choice("open-chain", position, lines, |valued| {
            (valued[0].0 == shortest) == (level < 3)
        })
    })
}

pub(super) fn count_chains(draw: &mut Draw, level: u8) -> Task {
    in_a_game(
        draw,
        ["4x4", "5x5", "6x6"][usize::from(level - 1)],
        |position, _| {
            let is_full = position.open_boxes() * 4 >= position.box_count() * 3;
            let chains = plain_chains(position).filter(|chains| is_full && chains.len() >= 3)?;
            let count =
                |holds: fn(&Chain) -> bool| chains.iter().filter(|chain| holds(chain)).count();
            let (long, loops, pairs) = (
                count(Chain::is_long),
                count(Chain::is_loop),
                count(|chain| chain.boxes.len() == 2),
            );
            (loops + pairs > 0 && (level == 1 || loops > 0)).then_some(())?;
            let marks = Marks {
                shows_chains: true,
                ..Marks::default()
            };
            let worked = say!(
                "worked-chains",
                long = long,
                loops = loops,
                short = chains.len() - long - loops
            );
            Some(
                Task::new(say!("task-count-chains"), Kind::Integer, long)
                    .taught(
                        &[say!("hint-long-chain"), say!("hint-trace")],
                        &[worked],
                        marks.clone(),
                    )
                    .slip(long + loops, say!("slip-loops-counted"), marks.clone())
                    .slip(long + pairs, say!("slip-short-counted"), marks.clone())
                    .slip(
                        chains.len() - loops,
                        say!("slip-short-counted"),
                        marks.clone(),
                    )
                    .slip(chains.len(), say!("slip-all-counted"), marks.clone())
                    .slip(
                        count(|chain| chain.is_long() && chain.boxes.len() > 3),
                        say!("slip-three-is-long"),
                        marks,
                    ),
            )
        },
    )
}

pub(super) fn winning_move(draw: &mut Draw, level: u8) -> Task {
    let safe = [2..=3, 2..=4, 5..=7][usize::from(level - 1)].clone();
    in_a_game(draw, size(level.min(2)), |position, draw| {
        (position.open_boxes() == position.box_count() && safe.contains(&safe_lines(position)))
            .then_some(())?;
        let mut solver = Solver::new(Budget::of_nodes(u64::MAX));
        let value = solver.value(position).ok().filter(|&value| value > 0)?;
        let mut lines = draw.shuffled(position.undrawn().collect());
        lines.sort_by_key(|&line| position.boxes_given(line));
        let best = lines
            .iter()
            .copied()
            .find(|&line| solver.line_value(position, line) == Ok(value))?;
        lines.retain(|&line| {
            solver
                .line_value(position, line)
                .is_ok_and(|value| value < 0)
        });
        lines.truncate(3);
        let is_tempting = position.is_safe(*lines.first()?);
        choice(
            "winning-move",
            position,
            [lines, vec![best]].concat(),
            |_| is_tempting,
        )
    })
}
