use i18n::t;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::playing::Playing;
use crate::{
    Diagram,
    kit::{Button, Reply, Status, Tone},
    nardy_board::{Choice, NardyBoard, Spot},
};

/// Plays that get the same reply.
#[derive(Clone, Serialize, Deserialize)]
pub struct Candidate {
    /// The Position IDs that they lead to.
    pub results: Vec<String>,
    pub why: String,
}

/// "What would you play?" The first candidate is the right one, and `answer` its steps.
#[island(lazy)]
pub fn NardyChoice(
    diagram: Diagram,
    dice: String,
    answer: Vec<(u8, u8)>,
    candidates: Vec<Candidate>,
    other: String,
    hint: String,
) -> impl IntoView {
    let playing = RwSignal::new(Playing::new(diagram.picture(), dice.parse().ok()?));
    let (hinted, revealed) = (RwSignal::new(false), RwSignal::new(false));
    let reply = move || {
        let playing = playing.read();
        let (result, play) = (playing.turn.position().id(), playing.written());
        match (
            playing.prompt(),
            candidates
                .iter()
                .position(|candidate| candidate.results.contains(&result)),
        ) {
            (Some(prompt), _) if prompt.tone == Tone::Plain && hinted.get() => {
                Reply::plain(t!("hint-lead")).explained(&hint)
            }
            (Some(prompt), _) => prompt,
            (None, Some(0)) => {
                let id = if revealed.get() {
                    "choice-answer"
                } else {
                    "choice-right"
                };
                Reply::new(Tone::Right, t!(id, play = play)).explained(&candidates[0].why)
            }
            (None, Some(index)) => Reply::new(Tone::Wrong, t!("choice-tempting", play = play))
                .explained(&candidates[index].why),
            (None, None) => Reply::plain(t!("choice-other", play = play)).explained(&other),
        }
    };
    let restart = move |with_hint| {
        playing.write().restart();
        hinted.set(with_hint);
        revealed.set(false);
    };
    let reveal = move |()| {
        restart(false);
        answer.iter().for_each(|&(from, to)| {
            playing.write().choose(Choice::Move {
                from: Spot::ours(from),
                to,
            })
        });
        revealed.set(true);
    };
    let has_moved = Signal::derive(move || playing.read().has_moved());
    Some(view! {
        <NardyBoard picture=Signal::derive(move || playing.read().picture()) on_choice=Callback::new(move |choice| playing.write().choose(choice)) />
        <div class="panel">
            <Status reply=Signal::derive(reply) />
            <div class="controls">
                <Button label=t!("undo") enabled=has_moved on_press=Callback::new(move |()| playing.write().undo()) />
                <Button label=t!("restart") enabled=has_moved on_press=Callback::new(move |()| restart(false)) />
                <Button label=t!("hint") on_press=Callback::new(move |()| restart(true)) />
                <Button label=t!("show-answer") on_press=Callback::new(reveal) />
            </div>
        </div>
    })
}
