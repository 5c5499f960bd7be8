use std::collections::BTreeSet;

use exercises::{BadProgress, Kind, Progress, Prompt, Response, Skill, Task};
use nardy::{CubeAction, Dice, Event, Position, Side};

const SEEDS: u64 = 40;

fn tasks(skill: Skill) -> impl Iterator<Item = Task> {
    (1..=Skill::LEVELS).flat_map(move |level| (0..SEEDS).map(move |seed| skill.task(level, seed)))
}

fn named(name: &str) -> impl Iterator<Item = Task> + use<> {
    tasks(name.parse().unwrap())
}

fn typed(task: &Task, answer: &str) -> String {
    answer
        .splitn(if task.prompt.kind == Kind::Move { 3 } else { 1 }, ' ')
        .last()
        .unwrap()
        .into()
}

fn board(task: &Task) -> Position {
    task.prompt.nardy.unwrap().position
}

fn answer(task: &Task) -> i32 {
    task.solution.answer.parse().unwrap()
}

fn messages() {
    i18n::Messages::new([
        include_str!("../../../content/messages/tasks.ftl").into(),
        include_str!("../../../content/messages/boards.ftl").into(),
    ])
    .make_current();
}

#[test]
fn each_task_has_one_key_and_each_slip_is_recognised_and_worded() {
    messages();
    let mut seen = BTreeSet::new();
    for task in Skill::all().flat_map(tasks) {
        let solution = &task.solution;
        assert_eq!(
            task.respond(&typed(&task, &solution.answer)).0,
            Response::Right,
            "{task:?}"
        );
        let right = task
            .prompt
            .options
            .iter()
            .filter(|option| task.respond(&option.0).0 == Response::Right);
        assert_eq!(
            right.count(),
            usize::from(task.prompt.kind == Kind::Choice),
            "{task:?}"
        );
        assert!(
            !solution.slips.is_empty() && !solution.hints.is_empty(),
            "{task:?}"
        );
        for slip in &solution.slips {
            assert_eq!(
                task.respond(&typed(&task, &slip.answer)).0,
                Response::Wrong(Some(slip)),
                "{task:?}"
            );
            seen.insert(slip.name.clone());
        }
        let whys = solution
            .slips
            .iter()
            .map(|slip| &slip.why)
            .chain(task.prompt.options.iter().map(|option| &option.1));
        for text in whys
            .chain(&solution.hints)
            .chain(&solution.worked)
            .chain([&task.prompt.text])
            .map(|phrase| phrase.text())
        {
            assert!(
                !text.contains(|sign: char| sign == '{' || sign.is_ascii_lowercase()),
                "{text}"
            );
        }
    }
    let promised = [
        "double-counted-twice",
        "counted-once",
        "combinations",
        "blocked",
        "double-twice",
        "other-numbers",
        "sign",
        "eight-for-roll",
        "21",
    ];
    assert_eq!(
        promised
            .iter()
            .find(|name| !seen.contains(&format!("slip-{name}"))),
        None
    );
}

#[test]
fn a_seed_makes_the_same_task_in_every_release() {
    let digest = |skill: Skill| {
        let all =
            (1..=Skill::LEVELS).flat_map(|level| (0..4).map(move |seed| skill.task(level, seed)));
        let text: String = all
            .map(|task| serde_json::to_string(&(task.prompt, task.solution.answer)).unwrap())
            .collect();
        format!(
            "{skill} {:08x}\n",
            text.bytes()
                .fold(0u32, |hash, byte| (hash ^ u32::from(byte))
                    .wrapping_mul(16_777_619))
        )
    };
    insta::assert_snapshot!(Skill::all().map(digest).collect::<String>());
}

#[test]
fn pip_answers_agree_with_a_count_checker_by_checker() {
    let pips = |position: Position, side| {
        (1..=25)
            .map(|point| i32::from(point) * i32::from(position.at(side, point)))
            .sum::<i32>()
    };
    messages();
    for task in named("pips-direct") {
        assert_eq!(
            answer(&task),
            pips(
                board(&task),
                Side::from(task.prompt.text.text().contains("белы"))
            )
        );
    }
    for task in named("pips-compare").chain(named("pips-shift")) {
        assert_eq!(
            answer(&task),
            pips(board(&task), Side::Us) - pips(board(&task), Side::Them)
        );
    }
    for task in named("wastage") {
        let extra: u8 = task.solution.marks.tags.iter().map(|tag| tag.2).sum();
        assert_eq!(
            answer(&task),
            pips(board(&task), Side::Us) + i32::from(extra)
        );
    }
}

/// The whole numbers in a task's words.
fn numbers(task: &Task) -> Vec<i32> {
    task.prompt
        .text
        .text()
        .split(|sign: char| !sign.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect()
}

#[test]
fn counting_answers_agree_with_the_words_of_the_task() {
    messages();
    for task in named("running-count") {
        let (numbers, ahead) = (
            numbers(&task),
            task.prompt.text.text().contains("впереди на"),
        );
        let pips: Vec<i32> = numbers[1..]
            .chunks(2)
            .map(|roll| (roll[0] + roll[1]) * if roll[0] == roll[1] { 2 } else { 1 })
            .collect();
        let (ours, theirs) = pips.split_at(pips.len() / 2);
        assert_eq!(
            answer(&task),
            numbers[0] * if ahead { -1 } else { 1 } - ours.iter().sum::<i32>()
                + theirs.iter().sum::<i32>()
        );
    }
    for task in named("who-leads").chain(named("lead-in-rolls")) {
        let lead = task.prompt.nardy.map_or_else(
            || numbers(&task)[1] - numbers(&task)[0],
            |scene| scene.position.lead(),
        );
        let says = |words| i32::from(task.prompt.text.text().contains(words));
        let lead = f64::from(lead + 4 * (says("Ход белых") - says("Ход чёрных")));
        let expected = if task.prompt.kind == Kind::Signed {
            -lead
        } else {
            lead / 8.0
        };
        assert_eq!(task.solution.answer.replace(',', ".").parse(), Ok(expected));
    }
}

#[test]
fn shot_answers_agree_with_the_checkers_that_end_on_the_bar() {
    for task in ["direct", "blocked", "indirect", "double", "bar"]
        .iter()
        .flat_map(|kind| named(&format!("shots-{kind}")))
    {
        let hits = Event::of(|dice| {
            let mut results = Vec::new();
            board(&task).results(dice, &mut results);
            results
                .iter()
                .any(|result| result.at(Side::Them, 25) > board(&task).at(Side::Them, 25))
        });
        assert_eq!(answer(&task), hits.count() as i32);
        assert_eq!(task.respond(&Prompt::grid_answer(hits)).0, Response::Right);
        let [hit, miss] = [true, false].map(|wanted| {
            Dice::all()
                .find(|&dice| hits.contains(dice) == wanted)
                .unwrap()
        });
        assert_ne!(
            task.respond(&Prompt::grid_answer(hits.toggled(hit).toggled(miss)))
                .0,
            Response::Right
        );
    }
}

#[test]
fn cube_and_play_answers_agree_with_the_engine() {
    for task in named("double").chain(named("take")) {
        let fitting: &[&str] = match board(&task).race().unwrap().centred.action() {
            CubeAction::NoDouble => &["wait"],
            CubeAction::DoubleTake => &["double", "take"],
            CubeAction::DoublePass => &["double", "pass"],
        };
        assert!(fitting.contains(&task.solution.answer.as_str()));
    }
    for task in named("legal-play") {
        let is_legal = |option: &&(String, _)| {
            board(&task)
                .read_play(task.prompt.nardy.unwrap().dice.unwrap(), &option.0)
                .is_ok()
        };
        assert_eq!(
            task.prompt
                .options
                .iter()
                .filter(is_legal)
                .map(|option| &option.0)
                .collect::<Vec<_>>(),
            [&task.solution.answer]
        );
    }
}

#[test]
fn dots_answers_agree_with_the_plain_solver() {
    let mut checked = 0;
    for task in ["take-or-decline", "open-chain", "winning-move"]
        .into_iter()
        .flat_map(named)
    {
        let (board, labels) = task.prompt.dots.unwrap();
        let position = board.parse::<dots::Board>().unwrap().position;
        let Some(values) = (position.undrawn().count() <= 16)
            .then(|| dots::plain_values(&position))
            .flatten()
        else {
            continue;
        };
        let best = values.iter().map(|line| line.1).max().unwrap();
        let right: Vec<&String> = labels
            .iter()
            .filter(|label| values.contains(&(label.0, best)))
            .map(|label| &label.1)
            .collect();
        assert_eq!(right, [&task.solution.answer]);
        checked += 1;
    }
    assert!(checked > 100);
}

#[test]
fn levels_adapt_and_missed_skills_come_back_first() {
    let (mut progress, odds) = (Progress::default(), "odds".parse().unwrap());
    (0..3).for_each(|_| progress.record(odds, true, 10));
    assert_eq!(
        (
            progress.standing(odds).level(),
            progress.daily_mix(10, 23)[22],
            progress.daily_mix(11, 1)[0]
        ),
        (2, odds, odds)
    );
    progress.record(odds, true, 11);
    assert_eq!(
        [12, 13].map(|day| progress.standing(odds).is_due(day)),
        [false, true]
    );
    (0..2).for_each(|_| progress.record(odds, false, 11));
    assert_eq!(
        (
            progress.standing(odds).level(),
            progress.daily_mix(11, 1)[0]
        ),
        (1, odds)
    );
}

#[test]
fn stored_progress_opens_and_anything_else_is_named() {
    let stored = r#"{"version":1,"skills":[["odds",{"passed":1,"right":3,"wrong":0,"streak":0,"good_days":1,"due":11}]],"best_sprint":7,"mistakes":[]}"#;
    let progress = Progress::read(&format!("\u{feff}{stored}\r\n")).unwrap();
    assert_eq!(
        (
            progress.standing("odds".parse().unwrap()).level(),
            progress.write().as_str()
        ),
        (2, stored)
    );
    assert_eq!(Progress::read(&stored[..60]), Err(BadProgress::Damaged));
    assert_eq!(Progress::read(r#"{"version":2}"#), Err(BadProgress::Newer));
}
