//! The rules of a table: turns, seats, clocks, bots and rematches.

use live::{
    Accepted, AccountId, Ending, Game, GameId, GameView, GuestId, Millis, Pace, Person, Player,
    PupilId, Rating, ReplayStep, Request, Seat, Table, TableRefusal,
};

const PACE: Pace = Pace {
    each: 60_000,
    increment: 2000,
};

const ANNA: Person = Person::Pupil(PupilId::new(1));
const BORIS: Person = Person::Pupil(PupilId::new(2));
const VERA: Person = Person::Pupil(PupilId::new(3));
const HOST: Person = Person::Guest(GuestId::from_hash(1));
const FRIEND: Person = Person::Guest(GuestId::from_hash(2));

type Answer = Result<Accepted, TableRefusal>;
const DONE: Answer = Ok(Accepted::Done);

fn with_seats(board: &str, seats: Vec<Seat>) -> Table {
    let game = Game::dots(&board.parse().unwrap(), seats.len());
    Table::new(game, seats, 0, Some(PACE), 0)
}

fn table_of(board: &str, people: &[Person]) -> Table {
    with_seats(board, people.iter().copied().map(Seat::Taken).collect())
}

fn ask(table: &mut Table, person: Person, request: Request, now: Millis) -> Answer {
    table.apply(person, request, now, |_| false)
}

fn line(number: usize, line: usize) -> Request {
    Request::Line { number, line }
}

/// Draws the line that has the move's own number.
fn draw(table: &mut Table, person: Person, now: Millis) -> Answer {
    let number = table.game().moves_made();
    ask(table, person, line(number, number), now)
}

fn play_bots(table: &mut Table, now: Millis) {
    let moves = table.bot_turn().unwrap().think();
    table.apply_bot_moves(&moves, now);
}

fn spectators_view(table: &Table, now: Millis) -> GameView {
    table.view(GameId::new(0), None, Vec::new(), now, |_| false)
}

fn clocks(table: &Table, now: Millis) -> Vec<Millis> {
    spectators_view(table, now).clocks
}

/// Both have moved, and Anna's clock runs from 10 s.
fn begun() -> Table {
    let mut table = table_of("4x4", &[ANNA, BORIS]);
    draw(&mut table, ANNA, 5000).unwrap();
    draw(&mut table, BORIS, 10_000).unwrap();
    table
}

fn finished(people: [Person; 2]) -> Table {
    let mut table = table_of("1x1", &people);
    for number in 0..4 {
        draw(&mut table, people[number % 2], 0).unwrap();
    }
    table
}

fn rematch_seats(answer: Answer) -> Vec<Seat> {
    let Ok(Accepted::Rematch(next)) = answer else {
        panic!("no rematch began: {answer:?}");
    };
    next.seats().to_vec()
}

fn offers_seen_by(table: &Table, viewer: Person, has_left: impl Fn(Person) -> bool) -> Vec<usize> {
    let view = table.view(GameId::new(0), Some(viewer), Vec::new(), 0, has_left);
    view.wants_rematch
}

fn newcomer(id: i64) -> Player {
    Player {
        id: AccountId::new(id),
        name: String::new(),
        rating: Rating::default(),
        games: 0,
        last_played: 0,
        is_banned: false,
    }
}

#[test]
fn only_the_player_to_act_makes_a_legal_move() {
    let mut table = table_of("1x1", &[ANNA, BORIS]);
    assert_eq!(
        ask(&mut table, VERA, line(0, 0), 0),
        Err(TableRefusal::NotAPlayer)
    );
    assert_eq!(
        ask(&mut table, BORIS, line(0, 0), 0),
        Err(TableRefusal::OutOfTurn)
    );
    assert_eq!(
        ask(&mut table, ANNA, line(0, 99), 0),
        Err(TableRefusal::Illegal)
    );
    assert_eq!(table, table_of("1x1", &[ANNA, BORIS]));
}

#[test]
fn a_repeated_move_is_accepted_and_made_once() {
    let mut table = table_of("1x1", &[ANNA, BORIS]);
    assert_eq!(ask(&mut table, ANNA, line(0, 0), 0), DONE);
    assert_eq!(ask(&mut table, ANNA, line(0, 0), 0), DONE);
    assert_eq!(
        ask(&mut table, BORIS, line(0, 1), 0),
        Err(TableRefusal::Stale)
    );
    assert_eq!(table.dots_record().unwrap().game.moves(), [(0, 0)]);
}

#[test]
fn an_account_cannot_move_for_the_pupil_with_its_number() {
    let mut table = table_of("1x1", &[ANNA, BORIS]);
    let account = Person::Account(AccountId::new(1));
    assert_eq!(draw(&mut table, account, 0), Err(TableRefusal::NotAPlayer));
}

#[test]
fn the_kept_state_is_always_what_the_log_leads_to() {
    let boards = [
        "3x3",
        "4x4:swedish",
        "triangles-3",
        "hexagons-2",
        "coins:0-1,1-g,0-g",
    ];
    for board in boards {
        for players in [2, 3] {
            let mut table = with_seats(board, vec![Seat::Bot; players]);
            for bot_move in table.bot_turn().unwrap().think() {
                table.apply_bot_moves(&[bot_move], 0);
                let replayed = table.dots_record().unwrap();
                assert_eq!(table.record(), replayed.to_string());
                assert_eq!(table.game().to_act(), replayed.game.turn());
                for seat in 0..players {
                    assert_eq!(table.game().score(seat), replayed.game.score(seat));
                }
            }
            assert!(table.is_over());
            assert_eq!(table.winner(), table.dots_record().unwrap().game.leader());
        }
    }
}

#[test]
fn a_seat_is_taken_once_and_play_waits_for_everyone() {
    let mut table = with_seats("2x2", vec![Seat::Taken(ANNA), Seat::Free]);
    assert_eq!(draw(&mut table, ANNA, 0), Err(TableRefusal::OutOfTurn));
    for person in [ANNA, BORIS, VERA] {
        table.sit(person);
    }
    assert_eq!(draw(&mut table, ANNA, 0), DONE);
    assert_eq!(table.seats(), [Seat::Taken(ANNA), Seat::Taken(BORIS)]);
}

#[test]
fn a_clock_runs_on_its_own_turn_and_gains_the_increment_once() {
    let mut table = begun();
    assert_eq!(clocks(&table, 17_000), [53_000, 60_000]);
    for now in [20_000, 21_000] {
        ask(&mut table, ANNA, line(2, 2), now).unwrap();
    }
    assert_eq!(clocks(&table, 25_000), [52_000, 55_000]);
    assert_eq!(table.game().moves_made(), 3);
}

#[test]
fn a_late_move_is_refused_and_loses_the_game() {
    assert_eq!(draw(&mut begun(), ANNA, 69_999), DONE);

    let mut late = begun();
    assert_eq!(draw(&mut late, ANNA, 70_000), Err(TableRefusal::Stale));
    assert_eq!(late.ending(), Some(Ending::OutOfTime(0)));
    assert_eq!(late.winner(), Some(1));
    assert_eq!(late.game().moves_made(), 2);
}

#[test]
fn an_outage_costs_nobody_time() {
    let mut table = begun();
    table.resume(9_000_000);
    table.check_clock(9_010_000);
    assert_eq!(table.ending(), None);
    assert_eq!(clocks(&table, 9_010_000), [60_000, 60_000]);
    assert_eq!(clocks(&table, 9_016_000), [59_000, 60_000]);
}

#[test]
fn resigning_before_both_have_moved_aborts() {
    let mut table = table_of("4x4", &[ANNA, BORIS]);
    ask(&mut table, BORIS, Request::Resign, 0).unwrap();
    assert_eq!(table.ending(), Some(Ending::Aborted));
    assert_eq!(table.winner(), None);
}

#[test]
fn a_rated_game_with_no_first_move_is_aborted() {
    let accounts = [1, 2].map(|id| Person::Account(AccountId::new(id)));
    let mut table = table_of("4x4", &accounts);
    table.play_for_ratings(&[newcomer(1), newcomer(2)]);
    table.check_clock(45_000);
    assert_eq!(table.ending(), Some(Ending::Aborted));
    assert!(!table.has_uncounted_result());
}

#[test]
fn once_both_have_moved_a_game_can_be_resigned_but_not_aborted() {
    let mut table = begun();
    assert_eq!(
        ask(&mut table, ANNA, Request::Abort, 11_000),
        Err(TableRefusal::Stale)
    );
    ask(&mut table, BORIS, Request::Resign, 11_000).unwrap();
    assert_eq!(table.winner(), Some(0));
}

#[test]
fn of_three_players_one_resigns_and_a_bot_plays_on() {
    let mut table = table_of("4x4", &[ANNA, BORIS, VERA]);
    for person in [ANNA, BORIS, VERA] {
        draw(&mut table, person, 0).unwrap();
    }
    ask(&mut table, ANNA, Request::Resign, 0).unwrap();
    play_bots(&mut table, 0);
    assert!(!table.is_over());
    assert_eq!(table.game().to_act(), Some(1));
    assert_eq!(
        table.seats(),
        [Seat::Bot, Seat::Taken(BORIS), Seat::Taken(VERA)]
    );
}

#[test]
fn a_bot_is_offered_only_for_one_who_left() {
    let table = table_of("1x1", &[ANNA, BORIS]);
    for has_left in [false, true] {
        let view = table.view(GameId::new(0), Some(ANNA), Vec::new(), 0, |_| has_left);
        assert_eq!(view.offers_bot, has_left);
    }
}

#[test]
fn a_bot_takes_only_the_seat_of_one_who_left() {
    let mut table = table_of("1x1", &[ANNA, BORIS]);
    draw(&mut table, ANNA, 0).unwrap();
    table.apply(ANNA, Request::TakeBot, 0, |_| false).unwrap();
    assert!(table.bot_turn().is_none());
    assert_eq!(table.game().moves_made(), 1);

    table.apply(ANNA, Request::TakeBot, 0, |_| true).unwrap();
    play_bots(&mut table, 0);
    assert_eq!(table.game().moves_made(), 2);
    assert_eq!(table.seats(), [Seat::Taken(ANNA), Seat::Bot]);
}

#[test]
fn a_bot_for_a_free_seat_leaves_an_absent_host_seated() {
    let seats = vec![Seat::Taken(HOST), Seat::Taken(FRIEND), Seat::Free];
    let mut table = with_seats("2x2", seats);
    table.apply(FRIEND, Request::TakeBot, 0, |_| true).unwrap();
    assert_eq!(
        table.seats(),
        [Seat::Taken(HOST), Seat::Taken(FRIEND), Seat::Bot]
    );
}

#[test]
fn a_bots_moves_that_are_submitted_twice_are_made_once() {
    let mut table = with_seats("4x4", vec![Seat::Bot, Seat::Taken(ANNA)]);
    let moves = table.bot_turn().unwrap().think();
    table.apply_bot_moves(&moves, 0);
    table.apply_bot_moves(&moves, 0);
    assert_eq!(table.game().moves_made(), 1);
}

#[test]
fn a_bots_moves_are_dropped_if_the_game_ended_while_it_thought() {
    let mut table = with_seats("4x4", vec![Seat::Bot, Seat::Taken(ANNA)]);
    let moves = table.bot_turn().unwrap().think();
    table.abort(0);
    table.apply_bot_moves(&moves, 0);
    assert_eq!(table.game().moves_made(), 0);
}

#[test]
fn waiting_for_a_bot_costs_nobody_time() {
    let mut table = begun();
    table
        .apply(BORIS, Request::TakeBot, 10_000, |_| true)
        .unwrap();
    assert_eq!(table.deadline(), None);
    play_bots(&mut table, 500_000);
    assert_eq!(clocks(&table, 501_000), [60_000, 59_000]);
}

#[test]
fn a_rematch_needs_both_and_swaps_sides() {
    let mut table = finished([ANNA, BORIS]);
    assert_eq!(ask(&mut table, ANNA, Request::Rematch, 0), DONE);
    let answer = ask(&mut table, BORIS, Request::Rematch, 0);
    assert_eq!(
        rematch_seats(answer),
        [Seat::Taken(BORIS), Seat::Taken(ANNA)]
    );
}

#[test]
fn a_repeated_request_begins_no_second_rematch() {
    let mut table = finished([ANNA, BORIS]);
    ask(&mut table, ANNA, Request::Rematch, 0).unwrap();
    ask(&mut table, BORIS, Request::Rematch, 0).unwrap();
    assert_eq!(
        ask(&mut table, BORIS, Request::Rematch, 0),
        Err(TableRefusal::Stale)
    );
}

#[test]
fn a_bot_plays_the_rematch_for_a_pupil_who_left() {
    let mut table = finished([ANNA, BORIS]);
    let answer = table.apply(ANNA, Request::Rematch, 0, |person| person == BORIS);
    assert_eq!(rematch_seats(answer), [Seat::Bot, Seat::Taken(ANNA)]);
}

#[test]
fn a_rematch_waits_for_a_guest_who_left() {
    let mut table = finished([HOST, FRIEND]);
    assert_eq!(table.apply(HOST, Request::Rematch, 0, |_| true), DONE);
}

#[test]
fn an_offer_of_a_rematch_lapses_when_its_maker_leaves() {
    let mut table = finished([HOST, FRIEND]);
    ask(&mut table, HOST, Request::Rematch, 0).unwrap();
    assert_eq!(offers_seen_by(&table, FRIEND, |_| false), [0]);
    assert!(offers_seen_by(&table, FRIEND, |_| true).is_empty());

    assert_eq!(table.apply(FRIEND, Request::Rematch, 0, |_| true), DONE);
    assert_eq!(offers_seen_by(&table, HOST, |_| false), [1]);
}

#[test]
fn a_pupil_asks_again_after_the_partner_has_left_and_gets_a_bot() {
    let mut table = finished([ANNA, BORIS]);
    ask(&mut table, ANNA, Request::Rematch, 0).unwrap();
    let has_left = |person: Person| person == BORIS;
    assert!(offers_seen_by(&table, ANNA, has_left).is_empty());

    let answer = table.apply(ANNA, Request::Rematch, 0, has_left);
    assert_eq!(rematch_seats(answer), [Seat::Bot, Seat::Taken(ANNA)]);
    assert!(offers_seen_by(&table, BORIS, |_| false).is_empty());
}

#[test]
fn a_rematch_that_has_begun_is_not_begun_again_once_the_players_have_gone_to_it() {
    let mut table = finished([HOST, FRIEND]);
    ask(&mut table, HOST, Request::Rematch, 0).unwrap();
    ask(&mut table, FRIEND, Request::Rematch, 0).unwrap();
    table.link_rematch("next".into());
    assert_eq!(offers_seen_by(&table, HOST, |_| true), [0, 1]);
    assert_eq!(
        table.apply(HOST, Request::Rematch, 0, |_| true),
        Err(TableRefusal::Stale)
    );
}

#[test]
fn a_replay_stays_between_the_first_move_and_the_last() {
    let table = finished([ANNA, BORIS]);
    assert_eq!(table.replayed(None, ReplayStep::Back), 3);
    assert_eq!(table.replayed(None, ReplayStep::Forward), 4);
    assert_eq!(table.replayed(Some(2), ReplayStep::Start), 0);
    assert_eq!(table.replayed(Some(0), ReplayStep::Back), 0);
}
