use exercises::Skill;
use live::{
    Attempt, Cell, Match, Pupil, Refusal, Request, Results, Setup, Stage, Take, TaskSpec,
    TaskState, newcomers,
};

fn pupil(id: i64, name: &str) -> Pupil {
    Pupil {
        id,
        name: name.into(),
        card: String::new(),
        is_removed: false,
    }
}

fn specs(count: usize) -> Vec<TaskSpec> {
    vec![
        TaskSpec {
            skill: "running-count".parse().unwrap(),
            level: 1
        };
        count
    ]
}

fn attempt(pupil: i64, number: usize, is_right: bool, at: i64) -> Attempt {
    let task = specs(1)[0].skill.task(1, 0);
    Attempt::judge(
        pupil,
        number,
        &task,
        if is_right {
            &task.solution.answer
        } else {
            &task.solution.slips[0].answer
        },
        at,
    )
    .unwrap()
}

#[test]
fn a_list_imported_again_adds_only_newcomers_and_keeps_twins() {
    let class = [pupil(1, "Ли Анна"), pupil(2, "Ким Семён")];
    assert_eq!(
        newcomers(
            &class,
            ["КИМ СЕМЕН", "Ли Анна", "Ли Анна", "Цой Олег"]
                .map(String::from)
                .into()
        ),
        ["Ли Анна", "Цой Олег"]
    );
}

#[test]
fn marks_follow_points_and_nothing_handed_in_is_no_mark() {
    let mut setup = Setup::homework(specs(4), 2, 100);
    let attempts = [
        attempt(1, 0, true, 1),
        attempt(1, 1, false, 2),
        attempt(1, 1, true, 3),
        attempt(1, 2, true, 101),
        attempt(1, 3, false, 4),
    ];
    let takes = [
        Take {
            pupil: 3,
            paper_points: Some(2),
            ..Take::default()
        },
        Take {
            pupil: 4,
            shares_with: Some(1),
            extension: Some(200),
            ..Take::default()
        },
    ];
    let results = |setup: &Setup| {
        Results::new(
            setup,
            (1..=4).map(|id| pupil(id, "")).collect(),
            &takes,
            &attempts,
            500,
        )
    };
    let summary = |setup: &Setup| {
        results(setup)
            .rows
            .iter()
            .map(|row| (row.mark, row.is_late))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        summary(&setup),
        [
            (Some(4), true),
            (None, false),
            (Some(3), false),
            (Some(4), false)
        ]
    );
    assert_eq!(
        results(&setup).rows[0].cells,
        [
            Cell::Right(1),
            Cell::Right(2),
            Cell::Right(1),
            Cell::Wrong(1)
        ]
    );
    setup.dropped.push(3);
    assert_eq!(summary(&setup)[0].0, Some(5));
}

#[test]
fn a_pupil_is_stuck_after_two_minutes_with_no_right_answer() {
    let mut setup = Setup::lesson(specs(2), vec![Stage::Tasks]);
    setup.go_to(1, 0);
    let take = [Take {
        pupil: 1,
        joined: Some(0),
        ..Take::default()
    }];
    let is_stuck = |now| {
        Results::new(
            &setup,
            vec![pupil(1, "")],
            &take,
            &[attempt(1, 0, true, 10_000)],
            now,
        )
        .rows[0]
            .is_stuck
    };
    assert_eq!([129_999, 130_000].map(is_stuck), [false, true]);
}

#[test]
fn a_choice_cannot_be_won_by_trying_every_option() {
    let task = "take".parse::<Skill>().unwrap().task(1, 0);
    assert_eq!(
        TaskState::new(&Setup::homework(specs(1), 3, 0), 0, &task, &[], true).allowed,
        1
    );
}

fn line(game: &mut Match, player: i64, number: usize, line: usize) -> Result<(), Refusal> {
    game.apply(player, Request::Line { number, line }, 0, |_| false)
}

fn pair() -> Match {
    Match::new("1x1".parse().unwrap(), vec![Some(1), Some(2)], 0)
}

#[test]
fn only_the_right_player_moves_and_only_once() {
    let mut game = pair();
    assert_eq!(
        [
            line(&mut game, 9, 0, 0),
            line(&mut game, 2, 0, 0),
            line(&mut game, 1, 0, 99)
        ],
        [Refusal::NotAPlayer, Refusal::OutOfTurn, Refusal::Illegal].map(Err)
    );
    assert_eq!(
        [line(&mut game, 1, 0, 0), line(&mut game, 1, 0, 0)],
        [Ok(()), Ok(())]
    );
    assert_eq!(line(&mut game, 2, 0, 1), Err(Refusal::Stale));
    assert_eq!(game.record.game.moves(), [(0, 0)]);
}

#[test]
fn f3_a_bot_is_offered_for_one_who_left_and_takes_only_that_seat() {
    let mut game = pair();
    line(&mut game, 1, 0, 0).unwrap();
    assert_eq!(
        [false, true].map(|has_left| game
            .view(0, Some(1), Vec::new(), 0, |_| has_left)
            .offers_bot),
        [false, true]
    );
    game.apply(1, Request::TakeBot, 0, |_| false).unwrap();
    assert_eq!(game.record.game.moves().len(), 1);
    game.apply(1, Request::TakeBot, 0, |_| true).unwrap();
    assert_eq!(
        (game.record.game.moves().len(), game.players),
        (2, vec![Some(1), None])
    );
}

#[test]
fn a_rematch_needs_both_and_swaps_sides() {
    let mut game = pair();
    (0..4).for_each(|number| line(&mut game, 1 + number as i64 % 2, number, number).unwrap());
    game.apply(1, Request::Rematch, 0, |_| false).unwrap();
    assert_eq!(
        [false, true].map(|has_left| game
            .rematch(0, |player| has_left && player == 2)
            .map(|next| next.players)),
        [None, Some(vec![None, Some(1)])]
    );
    game.apply(2, Request::Rematch, 0, |_| false).unwrap();
    assert_eq!(
        game.rematch(0, |_| false).unwrap().players,
        [Some(2), Some(1)]
    );
}
