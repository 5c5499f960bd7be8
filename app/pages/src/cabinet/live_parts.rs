//! The part of the console that the server sends again whenever it changes,
//! and the pieces that it shares with the projector.

use std::collections::HashMap;

use i18n::{message, t};
use leptos::prelude::*;
use live::{
    Class, Contribution, GameId, LessonCommand, Millis, Poll, PupilId, PupilResult, Results, Seat,
    Stage, Table, Work, WorkKind,
};
use widgets::dots::game_diagram;

use super::{
    experiment,
    grid::{grid, troubles},
    paths::{CodeBoxPath, WorkPath},
    spaced,
    test_console::{self, Turnout},
    work_head::next_step,
};
use crate::{
    forms::{Form, button, complaint, hidden_fields, text},
    markup::{IntoMarkup, Markup},
};

const GAMES_SHOWN: usize = 60;
const ABSENT_NAMED: usize = 50;

/// A piece of work at one moment.
pub struct WorkProgress {
    pub class: Class,
    pub work: Work,
    pub results: Results,
    pub now: Millis,
    /// Pupils whose screens are connected, sorted.
    pub present: Vec<PupilId>,
    /// How many votes each option of the current poll has, if it has any.
    pub votes: HashMap<usize, usize>,
    pub games: Vec<GameInLesson>,
    /// What desks have sent in experiments. It is read only during one, and after the lesson.
    pub contributions: Vec<Contribution>,
    /// Where pupils should go, the likeliest first.
    pub addresses: Vec<String>,
    /// A minute has passed on a school's network and no other computer has come.
    pub is_unvisited: bool,
    /// Pupils' answers reach the server, and it cannot store them.
    pub is_failing_to_save: bool,
}

pub struct GameInLesson {
    pub id: GameId,
    pub table: Table,
}

impl WorkProgress {
    /// Whether the class is still at it, so that its marks may yet change.
    pub(super) fn is_under_way(&self) -> bool {
        let state = &self.work.state;
        match state.kind() {
            WorkKind::Lesson => !state.is_ended,
            WorkKind::Homework => state.deadline >= Some(self.now),
            WorkKind::Test => Turnout::of(self).is_on(),
            WorkKind::Paper | WorkKind::Oral => false,
        }
    }

    /// Whether a catch-up or work on mistakes can follow it.
    pub(super) fn takes_new_work(&self) -> bool {
        !self.class.is_archived && self.work.state.assignment.brought_from.is_none()
    }

    pub(super) fn is_present(&self, result: &PupilResult) -> bool {
        self.present
            .binary_search(&result.participation.author())
            .is_ok()
    }

    /// Both pupils at a shared computer count.
    pub(super) fn count_present(&self) -> usize {
        let listed = self.listed_pupils();
        listed.filter(|result| self.is_present(result)).count()
    }

    pub(super) fn names_of(&self, pupils: &[PupilId]) -> String {
        let results = pupils.iter().filter_map(|&pupil| self.results.of(pupil));
        let names: Vec<&str> = results.map(|result| result.pupil.name.as_str()).collect();
        names.join(", ")
    }

    /// This pupil, and the others at the same computer.
    pub(super) fn names_at_desk(&self, pupil: PupilId) -> String {
        let mut at_the_desk = vec![pupil];
        if let Some(result) = self.results.of(pupil) {
            at_the_desk.extend(&result.partners);
        }
        self.names_of(&at_the_desk)
    }

    /// Those who have not been removed from the class.
    pub(super) fn listed_pupils(&self) -> impl Iterator<Item = &PupilResult> {
        self.results.listed()
    }
}

/// Where `live.js` puts each new snapshot from `address`.
pub(super) fn live_region(address: String, content: Markup) -> Markup {
    view! {
        <p class="banner" role="status" data-offline=t!("live-offline") hidden></p>
        <div class="live" data-script="live" data-live=address data-markup="">{content}</div>
    }
    .into_markup()
}

pub fn console(progress: &WorkProgress) -> Markup {
    let state = &progress.work.state;
    let mut parts = Vec::new();
    if progress.is_failing_to_save {
        parts.push(complaint(message!("live-not-saving")));
    }
    parts.extend(next_step(progress));
    if state.kind() == WorkKind::Test {
        let pupils = test_console::pupils(progress);
        if progress.is_under_way() {
            parts.extend([pupils, troubles(progress), grid(progress)]);
        } else {
            parts.extend([troubles(progress), grid(progress), pupils]);
        }
        return parts.into_markup();
    }
    if !state.is_running_lesson() {
        parts.extend([troubles(progress), grid(progress)]);
        parts.extend(experiment::kept_numbers(progress));
        return parts.into_markup();
    }
    parts.push(attendance(progress));
    let absent: Vec<&str> = progress
        .listed_pupils()
        .filter(|result| !progress.is_present(result))
        .map(|result| result.pupil.name.as_str())
        .take(ABSENT_NAMED)
        .collect();
    if !absent.is_empty() {
        parts.push(text("notes", t!("live-absent", names = absent.join(", "))));
    }
    if progress.is_unvisited {
        parts.push(complaint(message!("live-unvisited")));
    }
    match state.current_stage() {
        Stage::Gathering => {}
        Stage::Poll(poll) => parts.push(poll_results(poll, &progress.votes, true)),
        Stage::Games(_) => parts.push(games(progress)),
        Stage::Experiment(asked) => parts.push(experiment::on_console(progress, asked)),
        Stage::Tasks => parts.extend([troubles(progress), grid(progress)]),
    }
    parts.into_markup()
}

pub(super) fn attendance(progress: &WorkProgress) -> Markup {
    let all = progress.listed_pupils().count();
    let present = progress.count_present();
    text(
        "attendance",
        t!("live-present", present = present, all = all),
    )
}

pub(super) fn poll_results(
    poll: &Poll,
    votes: &HashMap<usize, usize>,
    is_revealed: bool,
) -> Markup {
    let all: usize = votes.values().sum();
    let mut options = Vec::new();
    for (index, words) in poll.options.iter().enumerate() {
        let count = votes.get(&index).copied().unwrap_or(0);
        let shown_count = is_revealed.then(|| meter(count, all));
        let is_right = is_revealed && poll.answer == Some(index);
        let class = if is_right { "vote right" } else { "vote" };
        let option = view! {
            <p class=class>
                <b>{words.clone()}</b>
                {shown_count}
            </p>
        };
        options.push(option.into_markup());
    }
    view! {
        <p class="poll-question">{poll.question.clone()}</p>
        <div class="votes">{options}</div>
        {text("notes", t!("live-votes", count = all))}
    }
    .into_markup()
}

/// A bar and its number.
pub(super) fn meter(count: usize, most: usize) -> Markup {
    let most = most.max(count).max(1);
    view! {
        <meter max=most value=count aria-hidden="true"></meter>
        <span>{count}</span>
    }
    .into_markup()
}

/// A game after this many moves, or as it stands.
pub(super) fn board(table: &Table, moves: Option<usize>) -> Option<Markup> {
    let record = table.dots_record()?;
    let shown = record.game.rewound(moves.unwrap_or(usize::MAX));
    let score = t!(
        "live-score",
        blue = shown.score(0),
        red = shown.score(1),
        moves = shown.moves().len()
    );
    let diagram = game_diagram(&record.board, &shown).into_markup();
    Some(vec![diagram, text("game-score", score)].into_markup())
}

fn games(progress: &WorkProgress) -> Markup {
    let games: Vec<Markup> = progress
        .games
        .iter()
        .take(GAMES_SHOWN)
        .map(|game| game_item(progress, game))
        .collect();
    view! { <ul class="games">{games}</ul> }.into_markup()
}

fn game_item(progress: &WorkProgress, game: &GameInLesson) -> Markup {
    let names: Vec<String> = game
        .table
        .seats()
        .iter()
        .map(|&seat| player_name(progress, seat))
        .collect();
    let show = LessonCommand::ShowGame { game: game.id };
    let parts = vec![hidden_fields(&show), button(t!("live-show-game"), &show)];
    let work = progress.work.id;
    let form = Form::new(&WorkPath { work }, parts).without_key().render();
    view! {
        <li>
            {board(&game.table, None)}
            <p>{names.join(" — ")}</p>
            {form}
        </li>
    }
    .into_markup()
}

fn player_name(progress: &WorkProgress, seat: Seat) -> String {
    match seat.pupil().and_then(|pupil| progress.results.of(pupil)) {
        Some(result) => progress.names_at_desk(result.pupil.id),
        None => t!("dots-player", who = "bot"),
    }
}

/// Where pupils should go and which code they should type. `addresses` has the likeliest first.
pub(super) fn invitation(addresses: &[String], code: &str, qr: Option<Markup>) -> Markup {
    let to_type: Vec<String> = addresses
        .iter()
        .map(|address| format!("{}{CodeBoxPath}", address.trim_start_matches("http://")))
        .collect();
    let mut lines = vec![
        text("join-address", to_type.first().cloned().unwrap_or_default()),
        text("big-code", spaced(code)),
    ];
    if to_type.len() > 1 {
        let others = to_type[1..].join(", ");
        lines.push(text(
            "notes",
            t!("live-other-addresses", addresses = others),
        ));
    }
    view! {
        <div class="invitation">
            <div>{lines}</div>
            {qr}
        </div>
    }
    .into_markup()
}
