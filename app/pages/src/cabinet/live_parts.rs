//! The parts of a teacher's pages that the server sends again whenever they change.

use crate::markup::{IntoMarkup, Markup};
use i18n::t;
use leptos::prelude::*;
use live::{Cell, Id, Match, Poll, Results, Row, Stage, Work};
use widgets::game_diagram;

use super::{class::spaced, work_path};
use crate::forms::*;

/// A piece of work at one moment.
pub struct Overview {
    pub work: Work,
    pub results: Results,
    /// Pupils whose screens are connected.
    pub present: Vec<Id>,
    /// The current poll's options that have votes, with how many.
    pub votes: Vec<(usize, usize)>,
    pub games: Vec<(Id, Match)>,
    /// Where pupils should go, the likeliest first.
    pub addresses: Vec<String>,
    /// A minute has passed on a school's network and no other computer has come.
    pub is_unvisited: bool,
}

impl Overview {
    fn is_present(&self, row: &Row) -> bool {
        self.present
            .binary_search(&row.take.shares_with.unwrap_or(row.pupil.id))
            .is_ok()
    }

    fn attendance(&self) -> Markup {
        let rows = || self.results.rows.iter().filter(|row| !row.pupil.is_removed);
        text(
            "attendance",
            t!(
                "live-present",
                present = rows().filter(|row| self.is_present(row)).count(),
                all = rows().count()
            ),
        )
    }
}

fn votes(poll: &Poll, votes: &[(usize, usize)], is_revealed: bool) -> Markup {
    let all: usize = votes.iter().map(|vote| vote.1).sum();
    let option = |(index, option): (usize, &String)| {
        let count = is_revealed.then(|| {
            votes
                .iter()
                .find(|vote| vote.0 == index)
                .map_or(0, |vote| vote.1)
        });
        view! {
            <p class=if is_revealed && poll.answer == Some(index) { "vote right" } else { "vote" }>
                <b>{option.clone()}</b>{count.map(|count| view! { <meter max=all.max(1) value=count aria-hidden="true"></meter><span>{count}</span> })}
            </p>
        }
    };
    view! { <p class="poll-question">{poll.question.clone()}</p><div class="votes">{poll.options.iter().enumerate().map(option).collect_view()}</div>{text("notes", t!("live-votes", count = all))} }.into_markup()
}

fn board(game: &Match, moves: Option<usize>) -> Markup {
    let shown = game.record.game.rewound(moves.unwrap_or(usize::MAX));
    view! { {game_diagram(&game.record.board, &shown)}<p class="game-score">{t!("live-score", blue = shown.score(0), red = shown.score(1), moves = shown.moves().len())}</p> }.into_markup()
}

fn games(overview: &Overview) -> Markup {
    let name = |player: &Option<Id>| {
        overview
            .results
            .rows
            .iter()
            .find(|row| Some(row.pupil.id) == *player)
            .map_or_else(
                || t!("dots-player", who = "bot"),
                |row| row.pupil.name.clone(),
            )
    };
    let game = |(id, game): &(Id, Match)| {
        let names = game
            .players
            .iter()
            .map(name)
            .collect::<Vec<_>>()
            .join(" — ");
        view! { <li>{board(game, None)}<p>{names}</p>{form(&work_path(overview.work.id), vec![hidden("game", id), button(t!("live-show-game"), "show_game", false)])}</li> }
    };
    view! { <ul class="games">{overview.games.iter().take(60).map(game).collect_view()}</ul> }
        .into_markup()
}

/// Written as plain text: for thousands of pupils, a view for each cell would be the slowest thing on the server.
fn grid(overview: &Overview) -> Markup {
    let (work, address) = (&overview.work, work_path(overview.work.id));
    let flags = ["stuck", "late", "dispute", "away", "paper"].map(|flag| {
        format!(
            " <small class=\"{flag}\">{}</small>",
            t!("grid-flag", flag = flag)
        )
    });
    let mut html = String::new();
    for row in &overview.results.rows {
        let is_away = work.setup.is_lesson() && !work.setup.is_ended && !overview.is_present(row);
        let raised = [
            row.is_stuck,
            row.is_late,
            row.has_dispute,
            is_away,
            row.take.paper_points.is_some(),
        ];
        let class = if row.pupil.is_removed {
            " class=\"removed\""
        } else {
            ""
        };
        let name = row.pupil.name.replace('&', "&amp;").replace('<', "&lt;");
        html += &format!(
            "<tr{class}><th scope=\"row\"><a href=\"{address}/uchenik/{}\">{name}</a>",
            row.pupil.id
        );
        html.extend(
            flags
                .iter()
                .zip(raised)
                .filter(|flag| flag.1)
                .map(|flag| flag.0.as_str()),
        );
        for cell in &row.cells {
            html += &match cell {
                Cell::NotSet => "<td>–".into(),
                Cell::Untried => "<td>".into(),
                Cell::Right(tries) => format!("<td class=\"right\">+<sub>{tries}</sub>"),
                Cell::Wrong(tries) => format!("<td class=\"wrong\">×<sub>{tries}</sub>"),
            };
        }
        let figures = [
            row.points,
            Some(row.most),
            row.percent(),
            row.mark.map(u32::from),
        ];
        html.extend(
            figures.map(|figure| figure.map_or("<td>".into(), |figure| format!("<td>{figure}"))),
        );
    }
    let task = |(number, spec): (usize, &live::TaskSpec)| view! { <th scope="col" title=t!("skill", skill = spec.skill.name())>{number + 1}</th> };
    view! {
        <div class="ledger grid" role="region" aria-label=t!("grid-name") tabindex="0">
            <table>
                <thead><tr>
                    <th scope="col">{t!("pupil-name")}</th>
                    {work.setup.tasks.iter().enumerate().map(task).collect_view()}
                    {["journal-points", "journal-most", "journal-percent", "journal-mark"].map(|id| view! { <th scope="col">{t!(id)}</th> })}
                </tr></thead>
                <tbody inner_html=html></tbody>
            </table>
        </div>
    }
    .into_markup()
}

fn trouble(overview: &Overview) -> Markup {
    let (results, setup) = (&overview.results, &overview.work.setup);
    let slips = results.slips.iter().map(|(why, count)| {
        text(
            "reply wrong",
            t!("grid-slip", count = *count, why = why.text()),
        )
    });
    let mut tasks: Vec<(usize, (usize, usize))> = (0..setup.tasks.len())
        .map(|task| (task, results.success(task)))
        .filter(|(_, (solved, tried))| solved < tried)
        .collect();
    tasks.sort_by_key(|&(_, (solved, tried))| 1000 * solved / tried);
    let hardest = |&(task, (solved, tried)): &(usize, (usize, usize))| {
        let words = t!(
            "grid-hardest",
            number = task + 1,
            skill = t!("skill", skill = setup.tasks[task].skill.name()),
            solved = solved,
            tried = tried
        );
        view! { <p>{anchor(words, format!("/trenazhyor#{}", setup.tasks[task].skill))}</p> }
            .into_markup()
    };
    slips
        .chain(tasks.iter().take(2).map(hardest))
        .collect::<Vec<_>>()
        .into_markup()
}

pub fn console(overview: &Overview) -> Markup {
    let (setup, is_running) = (
        &overview.work.setup,
        overview.work.setup.is_lesson() && !overview.work.setup.is_ended,
    );
    let absent: Vec<&str> = overview
        .results
        .rows
        .iter()
        .filter(|row| !row.pupil.is_removed && !overview.is_present(row))
        .map(|row| row.pupil.name.as_str())
        .take(50)
        .collect();
    let stage = match setup.current() {
        _ if !is_running => vec![trouble(overview), grid(overview)],
        Stage::Gathering => Vec::new(),
        Stage::Poll(poll) => vec![votes(poll, &overview.votes, true)],
        Stage::Games(_) => vec![games(overview)],
        Stage::Tasks => vec![trouble(overview), grid(overview)],
    };
    let absent =
        (!absent.is_empty()).then(|| text("notes", t!("live-absent", names = absent.join(", "))));
    (
        is_running.then(|| {
            vec![
                overview.attendance(),
                absent.into_markup(),
                complaint(overview.is_unvisited.then_some("live-unvisited")),
            ]
        }),
        stage,
    )
        .into_markup()
}

pub(super) fn invitation(addresses: &[String], code: &str, with_qr: bool) -> Markup {
    let best = addresses.first().cloned().unwrap_or_default();
    let qr = with_qr
        .then(|| {
            fast_qr::QRBuilder::new(format!("{best}/k/{code}"))
                .build()
                .ok()
        })
        .flatten();
    let qr = qr.map(|qr| view! { <div class="qr" role="img" aria-label=t!("live-qr") inner_html=fast_qr::convert::svg::SvgBuilder::default().to_str(&qr)></div> });
    let short = |address: &String| format!("{}/k", address.trim_start_matches("http://"));
    let others = (addresses.len() > 1).then(|| {
        text(
            "notes",
            t!(
                "live-other-addresses",
                addresses = addresses[1..]
                    .iter()
                    .map(short)
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
        )
    });
    view! { <div class="invitation"><div>{text("join-address", short(&best))}{text("big-code", spaced(code))}{others}</div>{qr}</div> }.into_markup()
}

/// No names and no keys.
pub fn projector(overview: &Overview) -> Markup {
    let (setup, code) = (&overview.work.setup, overview.work.code.as_deref());
    let shown = setup.shown_game.and_then(|(id, moves)| {
        Some(board(
            &overview.games.iter().find(|game| game.0 == id)?.1,
            moves,
        ))
    });
    let Some(code) = code.filter(|_| shown.is_none()) else {
        return shown.unwrap_or_else(|| text("poll-question", t!("live-ended")));
    };
    let progress = |task: usize| {
        let solved = overview.results.success(task).0;
        view! { <p class="vote"><b>{t!("exercise-number", number = task + 1)}</b><meter max=overview.present.len().max(solved).max(1) value=solved aria-hidden="true"></meter><span>{solved}</span></p> }
    };
    let main = match setup.current() {
        Stage::Gathering => {
            return (
                invitation(&overview.addresses, code, true),
                overview.attendance(),
            )
                .into_markup();
        }
        Stage::Poll(poll) => votes(poll, &overview.votes, setup.is_revealed),
        Stage::Games(_) => text("poll-question", t!("live-playing")),
        Stage::Tasks => {
            view! { <div class="votes">{(0..setup.tasks.len()).map(progress).collect_view()}</div> }
                .into_markup()
        }
    };
    view! { {main}<div class="latecomers">{invitation(&overview.addresses[..overview.addresses.len().min(1)], code, false)}</div> }.into_markup()
}
