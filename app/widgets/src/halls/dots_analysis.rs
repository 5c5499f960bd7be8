use dots::{Board, Level, Record};
use i18n::t;
use jobs::DotsAnalysis;
use leptos::{ev::SubmitEvent, prelude::*};

use super::variants::{VariantChooser, refusal};
use crate::{
    dots_board::{DotsBoard, Mark, Paper, Scene},
    islands::{chain_count, signed},
    kit::{
        AnswerField, CopyButton, CopyDirective, Reply, Status, Thought, Toggle, browser, ponder,
    },
};

/// The value of a position, once every line's is known.
fn best_value(board: &Board, values: &[(usize, i32)]) -> Option<i32> {
    values
        .iter()
        .map(|&(_, value)| value)
        .max()
        .filter(|_| values.len() == board.position.undrawn().count())
}

/// Any position, with the exact value of each line on it.
#[island(lazy)]
pub fn DotsAnalysisBoard() -> impl IntoView {
    let board = RwSignal::new("3x3".parse::<Board>().ok()?);
    let (typed, complaint) = (
        RwSignal::new(String::new()),
        RwSignal::new(Reply::default()),
    );
    let (shows_chains, as_coins) = (RwSignal::new(false), RwSignal::new(false));
    let open = Callback::new(move |text: String| {
        let pasted = text.rsplit('#').next().unwrap_or_default();
        match pasted
            .parse::<Record>()
            .map(|record| record.current())
            .or_else(|_| pasted.parse())
        {
            Ok(opened) => board.set(opened),
            Err(_) if text.is_empty() || text == "main_text" => {}
            Err(cause) => complaint.set(refusal(cause)),
        }
    });
    Effect::new(move |awake: Option<()>| {
        if awake.is_none() {
            browser::follow_fragment(move |text| open.run(text));
        } else {
            browser::set_fragment(&board.read().to_string());
            complaint.set(Reply::default());
        }
        typed.set(board.read().to_string());
    });
    let is_closed = RwSignal::new(false);
    Effect::new(move || (board.track(), is_closed.set(browser::are_hints_closed())).1);
    let values = ponder(move || (!is_closed.get()).then(|| DotsAnalysis(board.read().to_string())));
    let scene = move || {
        let (board, values) = (board.read(), values.get().done().unwrap_or_default());
        let best = best_value(&board, &values);
        let marks = values
            .iter()
            .filter(|line| Some(line.1) == best)
            .map(|line| (line.0, Mark::Advised))
            .collect();
        let labels = values
            .iter()
            .map(|&(line, value)| (line, signed(value)))
            .collect();
        Scene {
            marks,
            labels,
            shows_chains: shows_chains.get(),
            ..Scene::still(board.position.clone())
        }
    };
    let reply = move || {
        let (board, thought) = (board.read(), values.get());
        let open = board.position.open_boxes() as i32;
        thought.complaint().unwrap_or_else(|| match thought {
            _ if is_closed.get() => Reply::plain(t!("hints-closed")),
            _ if open == 0 => Reply::plain(t!("analysis-over")),
            Thought::Done(values) => Reply::plain(match best_value(&board, &values) {
                Some(value) => {
                    t!(
                        "analysis-exact",
                        value = signed(value),
                        ours = (open + value) / 2,
                        theirs = (open - value) / 2
                    )
                }
                None => t!("analysis-too-large", known = values.len()),
            }),
            _ => Reply::plain(t!("thinking")),
        })
    };
    let toggle = move |line| {
        let now = board.get_untracked();
        now.position
            .toggled(line)
            .into_iter()
            .for_each(|next| board.set(now.with(next)));
    };
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        open.run(typed.get_untracked());
    };
    let game = move || {
        format!(
            "/igra/tochki#{}",
            Record::new(board.get(), vec![None, Some(Level::Hard)])
        )
    };
    let link =
        move |()| browser::full_address(&format!("/igra/tochki/analiz#{}", board.get_untracked()));
    Some(view! {
        <div class="choosers setup"><VariantChooser board=Memo::new(move |_| board.get()) on_board=open /></div>
        <div class="dots-game">
            <div class="boards">
                <DotsBoard paper=Memo::new(move |_| Paper::of(&board.read(), as_coins.get())).into() scene=Signal::derive(scene) on_line=Callback::new(toggle) />
            </div>
            <div class="panel">
                <Status reply=Signal::derive(reply) />
                <p class="notes">{move || if shows_chains.get() { chain_count(&board.read().position) } else { String::new() }}</p>
                <form on:submit=submit><AnswerField name=t!("position-field") action=t!("position-open") typed /></form>
                <div class="complaint"><Status reply=complaint.into() /></div>
                <div class="controls">
                    <Toggle label=t!("dots-show-chains") on=shows_chains />
                    <Toggle label=t!("dots-as-coins") on=as_coins />
                    <CopyButton label=t!("position-link") text=Callback::new(link) />
                    <CopyDirective figure=Callback::new(move |()| ("dots", format!("position = \"{}\"", board.get_untracked()))) />
                    <a class="button" href=game>{t!("dots-play-on")}</a>
                </div>
            </div>
        </div>
    })
}
