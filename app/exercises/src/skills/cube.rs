//! The cube in a race, and wastage.

use nardy::{CubeAction, CubeRule, Position, Race, RaceRule, Side};

use crate::{Kind, Marks, NardyScene, Phrase, Task, draw::Draw, phrase::say};

/// The engine's verdict must be this clear, in equity.
const LEAST_MARGIN: f32 = 0.03;

/// A race where Trice's rule and the engine agree, `wanted` holds of their verdict, and the lead is as far from
/// the rule's `threshold` as the level asks.
fn decided_race(
    draw: &mut Draw,
    level: u8,
    wanted: impl Fn(CubeAction) -> bool,
    threshold: fn(&Position) -> i32,
) -> (Position, Race) {
    draw.in_a_game(|position, _| {
        let (advice, beyond) = (
            CubeRule::Trice.advice(&position),
            position.lead() - threshold(&position),
        );
        let distance = if beyond < 0 { -beyond } else { beyond + 1 };
        let is_near = if level == 1 { 3..=6 } else { 1..=2 }.contains(&distance);
        // Isight's count is a quick guess at whether the engine will agree.
        (position.pips(Side::Us) >= 50
            && is_near
            && wanted(advice)
            && CubeRule::Isight.advice(&position) == advice)
            .then_some(())?;
        let race = position.race().ok()?;
        (race.centred.action() == advice && race.centred.margin() >= LEAST_MARGIN)
            .then_some((position, race))
    })
}

fn window(position: &Position) -> nardy::Window {
    RaceRule::Trice.window(position.pips(Side::Us) as u16)
}

fn figures(id: &str, position: &Position, level: u8) -> Phrase {
    let (leader, trailer, window) = (
        position.pips(Side::Us),
        position.pips(Side::Them),
        window(position),
    );
    let (shown, length) = (
        if level == 3 { "board" } else { "counts" },
        if leader >= 62 { "long" } else { "short" },
    );
    say!(
        id,
        leader = leader,
        trailer = trailer,
        lead = position.lead(),
        shown = shown,
        length = length,
        double = window.double,
        take = window.last_take
    )
}

/// `options` are the cautious answer and the bold one; `is_bold` tells them apart in a rule's advice.
fn cube_task(
    name: &str,
    (position, race): (Position, Race),
    level: u8,
    options: [&str; 2],
    is_bold: fn(CubeAction) -> bool,
) -> Task {
    let right = is_bold(race.centred.action());
    let classic_differs = is_bold(CubeRule::Magriel.advice(&position)) != right;
    let slip = if classic_differs {
        "slip-classic-rule".into()
    } else {
        format!("slip-{}", options[usize::from(!right)])
    };
    let worked = [
        figures("worked-limit", &position, level),
        figures(
            &format!("worked-{}", options[usize::from(right)]),
            &position,
            level,
        ),
        say!("worked-chance", percent = (100.0 * race.win).round() as u8),
    ];
    Task::new(
        figures(&format!("task-{name}"), &position, level),
        Kind::Choice,
        options[usize::from(right)],
    )
    .on_board(position, None)
    .options("option-cube", &options)
    .taught(
        &[
            say!("hint-trice"),
            figures("worked-limit", &position, level),
        ],
        &worked,
        Marks::default(),
    )
    .slip(
        options[usize::from(!right)],
        figures(&slip, &position, level),
        Marks::default(),
    )
}

pub(super) fn double(draw: &mut Draw, level: u8) -> Task {
    let (wanted, doubles) = (draw.coin(), |action| action != CubeAction::NoDouble);
    let race = decided_race(
        draw,
        level,
        |action| doubles(action) == wanted,
        |position| window(position).double,
    );
    cube_task("double", race, level, ["wait", "double"], doubles)
}

pub(super) fn take(draw: &mut Draw, level: u8) -> Task {
    let wanted = if draw.coin() {
        CubeAction::DoubleTake
    } else {
        CubeAction::DoublePass
    };
    let race = decided_race(
        draw,
        level,
        |action| action == wanted,
        |position| window(position).last_take + 1,
    );
    let mut task = cube_task("take", race, level, ["pass", "take"], |action| {
        action != CubeAction::DoublePass
    });
    task.prompt.nardy = task.prompt.nardy.map(|scene| NardyScene {
        black_on_roll: true,
        ..scene
    });
    task
}

pub(super) fn wastage(draw: &mut Draw, level: u8) -> Task {
    let penalties = |position: &Position| -> Vec<(Side, u8, u8)> {
        let beyond = |point, free| position.at(Side::Us, point).saturating_sub(free);
        let gaps = (4..=6).map(|point| (point, u8::from(position.at(Side::Us, point) == 0)));
        let all = [(1, 2 * beyond(1, 1)), (2, beyond(2, 1)), (3, beyond(3, 3))]
            .into_iter()
            .chain(gaps);
        all.filter(|&(_, penalty)| penalty > 0)
            .map(|(point, penalty)| (Side::Us, point, penalty))
            .collect()
    };
    let position = draw.in_a_game(|position, _| {
        let (found, is_home) = (
            penalties(&position),
            position.rearmost(Side::Us) <= 6 && position.on_board(Side::Us) >= 10,
        );
        let has_gap = found.iter().any(|penalty| penalty.1 >= 4);
        (is_home
            && !position.has_contact()
            && found.len() == usize::from(level)
            && has_gap == (level == 3))
            .then_some(position)
    });
    let (pips, tags, keith) = (
        position.pips(Side::Us),
        penalties(&position),
        position.keith_count(Side::Us),
    );
    let terms: String = tags
        .iter()
        .map(|penalty| format!(" + {}", penalty.2))
        .collect();
    let gaps = tags.iter().filter(|penalty| penalty.1 >= 4).count() as u32;
    let with_the_first: u32 = [(1, 2), (2, 1)]
        .iter()
        .map(|&(point, each)| each * u32::from(position.at(Side::Us, point) > 0))
        .sum();
    let surplus_on_one = u32::from(position.at(Side::Us, 1).saturating_sub(1));
    let marks = Marks {
        tags,
        ..Marks::default()
    };
    let worked = say!(
        "worked-keith",
        sum = format!("{pips}{terms}"),
        total = keith
    );
    Task::new(say!("task-wastage", pips = pips), Kind::Integer, keith)
        .on_board(position, None)
        .taught(
            &[say!("hint-keith-stacks"), say!("hint-keith-gaps")],
            &[worked],
            marks.clone(),
        )
        .slip(pips, say!("slip-raw-pips"), marks.clone())
        .slip(keith - gaps, say!("slip-gaps"), marks.clone())
        .slip(
            keith + with_the_first,
            say!("slip-first-checker"),
            marks.clone(),
        )
        .slip(keith - surplus_on_one, say!("slip-one-point"), marks)
}
