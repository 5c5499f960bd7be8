use dots::{Judgement, Level, Record};
use i18n::t;
use jobs::{DotsJudge, DotsMove};
use leptos::prelude::*;

use super::{
    DotsOptions, DotsView, Table,
    words::{explain, state_of_play},
};
use crate::{
    dots_board::{DotsBoard, Mark, Scene},
    kit::{Button, Reply, Status, Toggle, Tone, ponder},
};

/// The reader plays against the solver, which judges every line. `replies` are the author's words on first
/// moves: the first entry is for the best lines, and the others for tempting ones.
#[island(lazy)]
pub fn DotsPuzzle(
    position: String,
    options: DotsOptions,
    replies: Vec<(Vec<usize>, String)>,
    hint: String,
) -> impl IntoView {
    let table = Table::new(Record::new(
        position.parse().ok()?,
        vec![None, Some(Level::Hard)],
    ));
    let DotsOptions {
        view,
        shows_chains,
        labels,
        ..
    } = options;
    let (record, shows_chains, paper) = (
        table.record,
        RwSignal::new(shows_chains),
        table.paper(view == DotsView::Coins),
    );
    let judged = ponder(move || {
        let record = record.read();
        let last = record.last_human_move()?;
        Some(DotsJudge(
            record
                .board
                .with(record.game.rewound(last).position().clone())
                .to_string(),
            record.game.moves()[last].0,
        ))
    });
    let (hinted, shown_for) = (RwSignal::new(false), RwSignal::new(String::new()));
    let answer = ponder(move || {
        let board = record.read().current().to_string();
        (board == *shown_for.read()).then_some(DotsMove {
            board,
            level: Level::Hard,
            seed: 1,
            players: 2,
        })
    });
    let verdict = move || {
        let (record, judged) = (record.read(), judged.get());
        let state = state_of_play(&record, view == DotsView::Coins);
        if let Some(line) = answer.get().done() {
            return Reply::plain(t!("dots-hint", name = &paper.read().strokes[line].name));
        }
        match (judged.complaint(), judged.done()) {
            (Some(complaint), _) => complaint,
            (
                _,
                Some(Judgement {
                    best,
                    played,
                    better: Some((_, fault)),
                }),
            ) => {
                let mistake = explain(t!("puzzle-mistake", loss = (best - played) / 2), fault);
                let ending = if record.game.turn().is_none() {
                    state.text
                } else {
                    String::new()
                };
                Reply {
                    text: format!("{} {ending}", mistake.text),
                    ..mistake
                }
            }
            (_, Some(_)) if record.game.turn().is_some() => {
                Reply::plain(t!("puzzle-best", state = state.text))
            }
            _ => state,
        }
    };
    let commentary = move || {
        let first = record.read().game.moves().first().map(|first| first.0);
        match replies
            .iter()
            .position(|(lines, _)| first.is_some_and(|first| lines.contains(&first)))
        {
            Some(0) => Reply::new(Tone::Right, t!("puzzle-solved")).explained(&replies[0].1),
            Some(index) => Reply::default().explained(&replies[index].1),
            None if hinted.get() => Reply::plain(t!("hint-lead")).explained(&hint),
            None => Reply::default(),
        }
    };
    let scene = Signal::derive(move || {
        let record = record.read();
        let is_mistake = judged
            .get()
            .done()
            .is_some_and(|judgement| judgement.better.is_some());
        let mistake = record
            .last_human_move()
            .filter(|_| is_mistake)
            .map(|last| (record.game.moves()[last].0, Mark::Mistaken));
        let marks = mistake
            .into_iter()
            .chain(answer.get().done().map(|line| (line, Mark::Advised)))
            .collect();
        Scene {
            game: record.game.clone(),
            shows_chains: shows_chains.get(),
            marks,
            labels: labels.clone(),
        }
    });
    let show_hint = move |()| {
        table.restart();
        hinted.set(true);
    };
    let show_answer = move |()| {
        if judged
            .get_untracked()
            .done()
            .is_some_and(|judgement| judgement.better.is_some())
        {
            table.undo();
        }
        shown_for.set(record.read_untracked().current().to_string());
    };
    let has_moved = Signal::derive(move || !record.read().game.moves().is_empty());
    let board = move |paper| view! { <DotsBoard paper scene on_line=Callback::new(move |line| table.play(line)) /> };
    Some(view! {
        <div class=if view == DotsView::Both { "dots-game twin" } else { "dots-game" }>
            {table.scores()}
            <div class="boards">{board(paper)}{(view == DotsView::Both).then(|| board(table.paper(true)))}</div>
            <div class="panel">
                <Status reply=Signal::derive(verdict) />
                <div class="commentary"><Status reply=Signal::derive(commentary) /></div>
                <div class="controls">
                    <Button label=t!("undo") enabled=has_moved on_press=Callback::new(move |()| table.undo()) />
                    <Button label=t!("restart") enabled=has_moved on_press=Callback::new(move |()| table.restart()) />
                    <Toggle label=t!("dots-show-chains") on=shows_chains />
                    <Button label=t!("hint") on_press=Callback::new(show_hint) />
                    <Button label=t!("show-answer") on_press=Callback::new(show_answer) />
                </div>
            </div>
        </div>
    })
}
