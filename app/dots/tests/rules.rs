use dots::{BadBoard, BadRecord, Board, Bot, Game, Level, Position, Record, Refusal};
use proptest::{prelude::*, test_runner::RngSeed};

fn position(text: &str) -> Position {
    text.parse::<Board>().unwrap().position
}

fn played(board: &str, lines: &[usize]) -> Game {
    let mut game = Game::new(position(board));
    for &line in lines {
        game.play(line).unwrap();
    }
    game
}

#[test]
fn closing_a_box_takes_it_and_earns_a_move() {
    let game = played("1x2", &[0, 2, 4, 5]);
    assert_eq!(game.score(1), 1);
    assert_eq!(game.turn(), Some(1));
}

#[test]
fn a_double_cross_earns_one_move_not_two() {
    let game = played("coins:0-1,2-g,2-g,2-g", &[0, 1]);
    assert_eq!(game.score(0), 2);
    assert_eq!(game.turn(), Some(1));
}

#[test]
fn a_capture_is_never_forced() {
    let game = played("1x2:1010100", &[1]);
    assert_eq!(game.score(0), 0);
    assert_eq!(game.turn(), Some(1));
}

#[test]
fn a_tie_has_no_leader() {
    let game = played("coins:0-g,1-g,1-g", &[0, 1, 2]);
    assert_eq!(game.turn(), None);
    assert_eq!(game.score(0), 1);
    assert_eq!(game.leader(), None);
}

#[test]
fn a_refused_line_changes_nothing() {
    let mut game = played("1x1", &[0]);
    assert_eq!(game.play(0), Err(Refusal::Drawn(0)));
    assert_eq!(game.play(4), Err(Refusal::NoSuchLine(4)));
    assert_eq!(game, played("1x1", &[0]));
}

#[test]
fn three_players_take_turns() {
    let mut game = Game::for_players(position("1x2"), 3);
    for line in [0, 2, 4, 5] {
        game.play(line).unwrap();
    }
    assert_eq!(game.score(0), 1);
    assert_eq!(game.turn(), Some(0));
}

#[test]
fn a_triangle_falls_with_its_third_side() {
    assert_eq!(played("triangles-1", &[0, 1, 2]).score(0), 1);
}

#[test]
fn a_hexagon_falls_with_its_sixth_side() {
    assert_eq!(played("hexagons-1", &[0, 1, 2, 3, 4, 5]).score(1), 1);
}

#[test]
fn a_swedish_start_draws_the_border() {
    assert_eq!(position("2x2:swedish"), position("2x2:110011101101"));
}

#[test]
fn an_icelandic_start_draws_the_left_and_the_bottom() {
    assert_eq!(position("2x2:icelandic"), position("2x2:000011100100"));
}

#[test]
fn a_size_is_read_as_people_type_it() {
    for text in [" 2×3 ", "2х3", "2 X 3"] {
        assert_eq!(position(text), position("2x3"), "{text}");
    }
}

#[test]
fn a_bad_board_names_its_cause() {
    let cause = |text: &str| text.parse::<Board>().unwrap_err();
    assert_eq!(cause("three"), BadBoard::Unreadable);
    assert_eq!(cause("0x3"), BadBoard::Size);
    assert_eq!(cause("13x1"), BadBoard::Size);
    assert_eq!(cause("99999999999x1"), BadBoard::Size);
    assert_eq!(cause("1x1:101"), BadBoard::Start(4));
    assert_eq!(cause("coins:0-0"), BadBoard::String);
    assert_eq!(cause("coins:0-4000000000"), BadBoard::MissingCoin(1));
    let too_large = format!("coins:{}0-g", "0-g,".repeat(312));
    assert_eq!(cause(&too_large), BadBoard::TooManyStrings);
}

#[test]
fn each_shape_has_its_number_of_boxes_and_lines() {
    for (text, boxes, lines) in [
        ("triangles-4", 16, 30),
        ("hexagons-2", 7, 30),
        ("shape-010.111.010", 5, 16),
        ("hexagons-6", 91, 306),
    ] {
        assert_eq!(position(text).box_count(), boxes, "{text}");
        assert_eq!(position(text).line_count(), lines, "{text}");
    }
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
fn a_square_has_eight_symmetries_a_rectangle_four_and_a_corner_two() {
    for (text, count) in [("3x3", 8), ("2x3", 4), ("shape-10.11", 2)] {
        let layout = text.parse::<Board>().unwrap().layout.unwrap();
        assert_eq!(layout.symmetries().len(), count, "{text}");
    }
}

const LINK: &str = "board=3x3:swedish&seats=human,hard,easy&seed=7&moves=4.7";

#[test]
fn a_game_link_holds_the_moves_the_seed_and_the_seats() {
    let record: Record = LINK.parse().unwrap();
    assert_eq!(record.game.moves(), [(4, 0), (7, 1)]);
    assert_eq!(record.seed, 7);
    assert_eq!(record.bot_to_move(), Some(Level::Easy));
}

#[test]
fn a_game_reads_back_as_it_was_written() {
    let record: Record = LINK.parse().unwrap();
    let written = record.to_string();
    assert_eq!(written.parse::<Record>(), Ok(record));
}

#[test]
fn a_game_link_opens_after_a_messenger_has_spoilt_it() {
    let record: Record = LINK.parse().unwrap();
    let escaped = LINK.replace(':', "%3A").replace(',', "%2C");
    assert_eq!(format!("{escaped}.").parse::<Record>(), Ok(record));
}

#[test]
fn a_bad_game_link_names_its_cause() {
    let cause = |text: &str| text.parse::<Record>().unwrap_err();
    assert_eq!(
        cause("board=1x1&moves=0.0"),
        BadRecord::Illegal(Refusal::Drawn(0))
    );
    assert_eq!(cause("board=1x1&seats=human"), BadRecord::Seats);
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn turns_are_dots_plus_double_crosses(rows in 1..6usize, columns in 1..6usize, seed: u64) {
        let start = Game::new(position(&format!("{rows}x{columns}")));
        let mut game = start.clone();
        let mut turns: usize = 1;
        let mut double_crosses: usize = 0;
        while let Some(line) = Bot::new(Level::Easy, seed).choose(game.position()) {
            let open_before = game.position().open_boxes();
            game.play(line).unwrap();
            match open_before - game.position().open_boxes() {
                0 => turns += 1,
                2 => double_crosses += 1,
                _ => {}
            }
        }
        prop_assert_eq!(game.turns_and_double_crosses(), (turns, double_crosses));
        prop_assert_eq!(turns, (rows + 1) * (columns + 1) + double_crosses);
        prop_assert_eq!(game.score(0) + game.score(1), rows * columns);
        while game.undo().is_some() {}
        prop_assert_eq!(game, start);
    }
}
