use crate::markup::{IntoMarkup, Markup};
use i18n::t;
use live::{Ending, Match, Millis, Player};

use super::{page, review_path};
use crate::{Site, cabinet::shown_date, forms::*};

const OWN: &str = "/onlayn/ya";
/// A player names no time zone.
const MOSCOW: i8 = 3;

pub struct PastGame {
    pub state: Match,
    pub seat: usize,
    /// Empty if that account is erased.
    pub opponent: String,
    /// Before and after.
    pub ratings: [i32; 2],
    pub began: Millis,
}

fn line(game: &PastGame) -> Vec<Markup> {
    let (state, [before, after]) = (&game.state, game.ratings);
    let result = state.winner().map_or(
        "tie",
        |winner| if winner == game.seat { "won" } else { "lost" },
    );
    let how = match state.ending {
        Some(Ending::OutOfTime(_)) => "time",
        Some(_) => "resigned",
        None => "played",
    };
    let [ours, theirs] = [game.seat, 1 - game.seat].map(|seat| state.record.game.score(seat));
    vec![
        shown_date(game.began, MOSCOW).into_markup(),
        if game.opponent.is_empty() {
            t!("player-erased")
        } else {
            game.opponent.clone()
        }
        .into_markup(),
        anchor(
            t!(
                "player-result-name",
                result = result,
                how = how,
                ours = ours,
                theirs = theirs
            ),
            review_path(&state.record),
        ),
        format!("{after} ({})", i18n::Decimal::from(after - before).signed()).into_markup(),
    ]
}

fn account() -> Markup {
    let erase = vec![
        field("account-password", "password", "current-password", ""),
        button(t!("player-erase-now"), "erase", false),
    ];
    card(
        t!("player-account"),
        vec![
            form(
                OWN,
                vec![
                    link(t!("player-export"), format!("{OWN}/dannye.json")),
                    button(t!("account-sign-out"), "sign_out", false),
                ],
            ),
            folded(
                t!("player-erase"),
                vec![text("", t!("player-erase-about")), form(OWN, erase)],
            ),
        ],
    )
}

/// `games` are the newest first.
pub fn profile(site: &Site, player: &Player, games: &[PastGame], is_own: bool) -> Markup {
    let standing = t!(
        "player-standing",
        rating = player.rating.shown().to_string(),
        games = player.games as usize,
        provisional = u8::from(player.rating.is_provisional())
    );
    let history = games.last().map(|oldest| {
        let ratings = [oldest.ratings[0]]
            .into_iter()
            .chain(games.iter().rev().map(|game| game.ratings[1]));
        let head = [
            "player-date",
            "player-opponent",
            "player-result",
            "player-rating",
        ]
        .map(|id| t!(id))
        .into();
        card(
            t!("player-games"),
            vec![
                widgets::rating_plot(ratings.collect()).into_markup(),
                table(
                    t!("player-games-table"),
                    head,
                    games.iter().map(line).collect(),
                ),
                text("notes", t!("player-review")),
            ],
        )
    });
    page(
        site,
        player.name.clone(),
        vec![
            text("", standing),
            history.into_markup(),
            is_own.then(account).into_markup(),
        ],
    )
}
