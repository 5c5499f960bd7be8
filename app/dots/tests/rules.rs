use dots::{BadBoard, BadRecord, Board, Bot, Game, Level, Position, Record, Refusal};
use proptest::{prelude::*, test_runner::RngSeed};

fn position(text: &str) -> Position {
    text.parse::<Board>().unwrap().position
}

fn played(board: &str, lines: &[usize]) -> Game {
    let mut game = Game::new(position(board));
    lines.iter().for_each(|&line| game.play(line).unwrap());
    game
}

#[test]
fn closing_a_box_takes_it_and_earns_a_move() {
    let game = played("1x2", &[0, 2, 4, 5]);
    assert_eq!((game.score(1), game.turn()), (1, Some(1)));
}

#[test]
fn a_double_cross_earns_one_move_not_two() {
    let game = played("coins:0-1,2-g,2-g,2-g", &[0, 1]);
    assert_eq!((game.score(0), game.turn()), (2, Some(1)));
}

#[test]
fn a_capture_is_never_forced() {
    let game = played("1x2:1010100", &[1]);
    assert_eq!((game.score(0), game.turn()), (0, Some(1)));
}

#[test]
fn a_tie_has_no_leader() {
    let game = played("coins:0-g,1-g,1-g", &[0, 1, 2]);
    assert_eq!((game.turn(), game.score(0), game.leader()), (None, 1, None));
}

#[test]
fn a_refused_line_changes_nothing() {
    let mut game = played("1x1", &[0]);
    assert_eq!(game.play(0), Err(Refusal::Drawn(0)));
    assert_eq!(game.play(4), Err(Refusal::NoSuchLine(4)));
    assert_eq!(game, played("1x1", &[0]));
}

#[test]
fn swedish_draws_the_border_and_icelandic_its_left_and_bottom() {
    assert_eq!(position("2x2:swedish"), position("2x2:110011101101"));
    assert_eq!(position("2x2:icelandic"), position("2x2:000011100100"));
}

#[test]
fn a_size_is_read_as_people_type_it() {
    assert_eq!(
        [" 2×3 ", "2х3", "2 X 3"].map(position),
        ["2x3"; 3].map(position)
    );
}

#[test]
fn a_bad_board_names_its_cause() {
    let cause = |text: &str| text.parse::<Board>().unwrap_err();
    assert_eq!(cause("three"), BadBoard::Unreadable);
    assert_eq!(
        ["0x3", "13x1", "99999999999x1"].map(cause),
        [BadBoard::Size, BadBoard::Size, BadBoard::Size]
    );
    assert_eq!(cause("1x1:101"), BadBoard::Start(4));
    assert_eq!(cause("coins:0-0"), BadBoard::String);
    assert_eq!(cause("coins:0-4000000000"), BadBoard::MissingCoin(1));
    assert_eq!(
        cause(&format!("coins:{}0-g", "0-g,".repeat(312))),
        BadBoard::TooManyStrings
    );
}

#[test]
fn three_players_take_turns() {
    let mut game = Game::for_players(position("1x2"), 3);
    [0, 2, 4, 5]
        .into_iter()
        .for_each(|line| game.play(line).unwrap());
    assert_eq!((game.score(0), game.turn()), (1, Some(0)));
}

#[test]
fn a_triangle_falls_with_its_third_side_and_a_hexagon_with_its_sixth() {
    assert_eq!(played("triangles-1", &[0, 1, 2]).score(0), 1);
    assert_eq!(played("hexagons-1", &[0, 1, 2, 3, 4, 5]).score(1), 1);
    let size = |text| (position(text).box_count(), position(text).line_count());
    assert_eq!(
        [
            "triangles-4",
            "hexagons-2",
            "shape-010.111.010",
            "hexagons-6"
        ]
        .map(size),
        [(16, 30), (7, 30), (5, 16), (91, 306)]
    );
}

#[test]
fn a_board_reads_back_as_it_was_written() {
    for text in [
        "2x3",
        "1x1:0110",
        "triangles-2:100000001",
        "shape-10.11",
        "coins:0-1,1-g:01",
    ] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), text);
    }
}

#[test]
fn a_game_link_opens_as_sent_and_as_a_messenger_spoils_it() {
    let link = "board=3x3:swedish&seats=human,hard,easy&seed=7&moves=4.7";
    let record: Record = link.parse().unwrap();
    assert_eq!(record.game.moves(), [(4, 0), (7, 1)]);
    assert_eq!((record.seed, record.bot_to_move()), (7, Some(Level::Easy)));
    assert_eq!(record.to_string().parse(), Ok(record.clone()));
    assert_eq!(
        format!("{}.", link.replace(':', "%3A").replace(',', "%2C")).parse(),
        Ok(record)
    );
    assert_eq!(
        "board=1x1&moves=0.0".parse::<Record>(),
        Err(BadRecord::Illegal(Refusal::Drawn(0)))
    );
    assert_eq!(
        "board=1x1&seats=human".parse::<Record>(),
        Err(BadRecord::Seats)
    );
}

#[test]
fn a_square_has_eight_symmetries_and_a_rectangle_four() {
    let count = |text: &str| {
        text.parse::<Board>()
            .unwrap()
            .layout
            .unwrap()
            .symmetries()
            .len()
    };
    assert_eq!(["3x3", "2x3", "shape-10.11"].map(count), [8, 4, 2]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn turns_are_dots_plus_double_crosses(rows in 1..6usize, columns in 1..6usize, seed: u64) {
        let start = Game::new(position(&format!("{rows}x{columns}")));
        let (mut game, mut turns, mut double_crosses) = (start.clone(), 1, 0);
        while let Some(line) = Bot::new(Level::Easy, seed).choose(game.position()) {
            let before = game.position().open_boxes();
            game.play(line).unwrap();
            turns += usize::from(before == game.position().open_boxes());
            double_crosses += usize::from(before == game.position().open_boxes() + 2);
        }
        prop_assert_eq!(game.turns_and_double_crosses(), (turns, double_crosses));
        prop_assert_eq!(turns, (rows + 1) * (columns + 1) + double_crosses);
        prop_assert_eq!(game.score(0) + game.score(1), rows * columns);
        while game.undo().is_some() {}
        prop_assert_eq!(game, start);
    }
}
