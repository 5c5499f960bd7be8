//! The JSON of games that release 0.1 stored, and that its pages still send and read.

use live::{
    AccountId, Ending, GameId, GuestId, Person, PupilId, ReleasedGame, Request, Seat, Table,
};
use serde_json::json;

const IN_A_LESSON: &str = r#"{"record":"board=3x3&seats=human,human&seed=412649597&moves=3","players":[1,2],"wants_rematch":[]}"#;
const BY_LINK: &str = r#"{"record":"board=4x4&seats=human,human&seed=12711370&moves=","players":[-26166546054636697,null],"wants_rematch":[],"clocks":null,"ending":null,"ratings":[],"next":null}"#;
const RATED: &str = r#"{"record":"board=4x4&seats=human,human&seed=0&moves=3.4.5.6.7.8.9.10.11.12.13.14.15.16.17.18.19.20.21.22.23.24.25.26.27.28.29.30.31.32.33.34.35.36.37.38.39.0.2.1","players":[3,2],"wants_rematch":[],"clocks":{"pace":{"each":180000,"increment":3000},"left":[239354,223828],"since":1798184092452},"ending":null,"ratings":[[1500,1662],[1500,1338]],"next":null}"#;
/// Written by hand in the same form, for the fields that the three above leave empty.
const RESIGNED_TO_A_BOT: &str = r#"{"record":"board=2x2&seats=medium,human&seed=5&moves=0.1","players":[null,-7],"wants_rematch":[1],"clocks":null,"ending":{"resigned":1},"ratings":[],"next":"02cdee688c62d108"}"#;

fn opened(json: &str) -> Table {
    let released: ReleasedGame = serde_json::from_str(json).unwrap();
    Table::from(released)
}

#[test]
fn a_lessons_game_goes_on_between_its_pupils() {
    let mut table = opened(IN_A_LESSON);
    let [first, second] = [1, 2].map(|id| Person::Pupil(PupilId::new(id)));
    assert_eq!(table.seats(), [Seat::Taken(first), Seat::Taken(second)]);

    let repeated = Request::Line { number: 0, line: 3 };
    table.apply(first, repeated, 0, |_| false).unwrap();
    let reply = Request::Line { number: 1, line: 5 };
    table.apply(second, reply, 0, |_| false).unwrap();
    assert_eq!(
        table.record(),
        "board=3x3&seats=human,human&seed=412649597&moves=3.5"
    );
}

#[test]
fn a_guests_cookie_keeps_its_seat() {
    // The release set the top bit of the cookie's hash, which may have been either.
    let stored = (-26_166_546_054_636_697_i64).cast_unsigned();
    for hash in [stored, stored ^ (1 << 63)] {
        let guest = Person::Guest(GuestId::from_hash(hash));
        assert_eq!(opened(BY_LINK).seats(), [Seat::Taken(guest), Seat::Free]);
    }
}

#[test]
fn a_rated_game_keeps_its_accounts_and_is_not_counted_again() {
    let table = opened(RATED);
    assert_eq!(table.accounts(), [AccountId::new(3), AccountId::new(2)]);
    assert!(!table.has_uncounted_result());
}

#[test]
fn a_rated_game_is_sent_to_its_page_as_before() {
    let stored: serde_json::Value = serde_json::from_str(RATED).unwrap();
    let viewer = Some(Person::Account(AccountId::new(2)));
    let names = vec!["a".to_string(), "b".to_string()];
    let view = opened(RATED).view(GameId::new(2), viewer, names, 0, |_| false);
    let expected = json!({
        "id": 2,
        "record": stored["record"],
        "seat": 1,
        "names": ["a", "b"],
        "free_seats": [],
        "away": [],
        "has_begun": true,
        "is_over": true,
        "ending": null,
        "winner": 0,
        "clocks": [239_354, 223_828],
        "ticking": null,
        "ratings": [[1500, 1662], [1500, 1338]],
        "offers_bot": false,
        "wants_rematch": [],
        "next": null,
    });
    assert_eq!(serde_json::to_value(view).unwrap(), expected);
}

#[test]
fn a_bot_an_ending_and_a_rematch_are_kept() {
    let table = opened(RESIGNED_TO_A_BOT);
    let view = table.view(GameId::new(1), None, Vec::new(), 0, |_| false);
    assert_eq!(table.seats()[0], Seat::Bot);
    assert_eq!(view.ending, Some(Ending::Resigned(1)));
    assert_eq!(view.wants_rematch, [1]);
    assert_eq!(view.next.as_deref(), Some("02cdee688c62d108"));
}

#[test]
fn a_game_saved_in_the_new_form_reads_back_the_same() {
    for json in [IN_A_LESSON, BY_LINK, RATED, RESIGNED_TO_A_BOT] {
        let table = opened(json);
        let saved = serde_json::to_string(&table).unwrap();
        assert_eq!(serde_json::from_str::<Table>(&saved).unwrap(), table);
    }
}
