//! What the whole class sees. It shows no names and no keys.

use fast_qr::{QRBuilder, convert::svg::SvgBuilder};
use i18n::t;
use leptos::prelude::*;
use live::{Stage, WorkKind};
use url::Url;

use super::{
    experiment,
    live_parts::{WorkProgress, attendance, board, invitation, live_region, meter, poll_results},
    paths::{JoinPath, ProjectorPath},
    test_console::Turnout,
};
use crate::{
    Site,
    forms::text,
    markup::{IntoMarkup, Markup},
    shell::{Head, bare_document, deck_document},
};

pub fn page(site: &Site, progress: &WorkProgress) -> Markup {
    let work = &progress.work;
    let address = ProjectorPath { work: work.id }.to_string();
    let figure = experiment::figure_holder(site, &work.state);
    let has_figure = figure.is_some();
    let body = view! {
        <main id="main_text" class="projector">
            <h1>{work.title.clone()}</h1>
            {live_region(address, live_part(progress))}
            {figure}
        </main>
    };
    let head = Head {
        path: "",
        title: &t!("live-projector"),
        description: "",
        is_indexed: false,
    };
    if has_figure {
        // A figure is sized as on a slide.
        deck_document(site, head, body.into_markup())
    } else {
        bare_document(site, head, body.into_markup())
    }
}

/// The server sends this again whenever it changes.
pub fn live_part(progress: &WorkProgress) -> Markup {
    if let Some(game) = shown_game(progress) {
        return game;
    }
    let state = &progress.work.state;
    if state.kind() == WorkKind::Test {
        return test_invitation(progress);
    }
    if !state.is_at_desks() {
        return text("poll-question", t!("work-page-not-for-projector"));
    }
    let Some(code) = &progress.work.code else {
        return text("poll-question", t!("live-ended"));
    };
    let addresses = &progress.addresses;
    let stage = match state.current_stage() {
        Stage::Gathering => {
            let invitation = invitation(addresses, code, qr_code(addresses, code));
            return vec![invitation, attendance(progress)].into_markup();
        }
        Stage::Poll(poll) => poll_results(poll, &progress.votes, state.is_revealed),
        Stage::Games(_) => text("poll-question", t!("live-playing")),
        Stage::Experiment(asked) => experiment::on_projector(progress, asked),
        Stage::Tasks => solved_tasks(progress),
    };
    let likeliest = &addresses[..addresses.len().min(1)];
    let for_latecomers = invitation(likeliest, code, None);
    let for_latecomers = view! { <div class="latecomers">{for_latecomers}</div> };
    vec![stage, for_latecomers.into_markup()].into_markup()
}

/// Nothing here tells how anyone has answered.
fn test_invitation(progress: &WorkProgress) -> Markup {
    let turnout = Turnout::of(progress);
    let code = match &progress.work.code {
        Some(code) if turnout.is_on() => code,
        _ => return text("poll-question", t!("test-state", state = "over")),
    };
    let counts = t!(
        "test-turnout",
        writing = turnout.writing,
        finished = turnout.finished,
        waiting = turnout.waiting
    );
    let addresses = &progress.addresses;
    let invitation = invitation(addresses, code, qr_code(addresses, code));
    vec![invitation, text("attendance", counts)].into_markup()
}

fn shown_game(progress: &WorkProgress) -> Option<Markup> {
    let shown = progress.work.state.shown_game?;
    let game = progress.games.iter().find(|game| game.id == shown.game)?;
    board(&game.table, shown.moves)
}

/// It leads to the likeliest address, with the code typed.
pub(super) fn qr_svg(addresses: &[String], code: &str) -> Option<String> {
    let path = JoinPath { code: code.into() };
    // Not every scanner opens a Cyrillic name, so it goes in punycode.
    let link = String::from(Url::parse(&format!("{}{path}", addresses.first()?)).ok()?);
    Some(SvgBuilder::default().to_str(&QRBuilder::new(link).build().ok()?))
}

fn qr_code(addresses: &[String], code: &str) -> Option<Markup> {
    let svg = qr_svg(addresses, code)?;
    let qr = view! { <div class="qr" role="img" aria-label=t!("live-qr") inner_html=svg></div> };
    Some(qr.into_markup())
}

fn solved_tasks(progress: &WorkProgress) -> Markup {
    let listed = progress.listed_pupils();
    let joined = listed
        .filter(|result| result.participation.joined.is_some())
        .count();
    let mut bars = Vec::new();
    for task in 0..progress.work.state.tasks.len() {
        let solved = progress.results.success(task).solved;
        let bar = view! {
            <p class="vote">
                <b>{t!("exercise-number", number = task + 1)}</b>
                {meter(solved, joined)}
            </p>
        };
        bars.push(bar.into_markup());
    }
    view! { <div class="votes">{bars}</div> }.into_markup()
}
