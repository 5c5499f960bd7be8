//! The page that shows any position, with the exact value of each line on it.

mod state;

use dots::{Board, Level, Record};
use i18n::t;
use jobs::{DotsAnalysis, LineValue};
use leptos::{ev::SubmitEvent, prelude::*};

use self::state::{Analysis, AnalysisEvent};
use super::{
    DotsBoard, Geometry,
    variants::VariantChooser,
    words::{chain_count, explain_bad_board, figure_source},
};
use crate::{
    paths,
    ui::{
        AnswerField, Button, CopyButton, CopyDirective, JobState, Reply, Status, Toggle,
        ask_worker, browser,
    },
};

/// Where the page's "skip to the text" link leads; it is not a position.
const SKIP_LINK_TARGET: &str = "main_text";

fn send(analysis: RwSignal<Analysis>, event: AnalysisEvent) {
    analysis.update(|analysis: &mut Analysis| analysis.update(event));
}

fn open(analysis: RwSignal<Analysis>, text: String) {
    if !text.is_empty() && text != SKIP_LINK_TARGET {
        send(analysis, AnalysisEvent::Open(text));
    }
}

/// The address and the text field both follow the board. A refused text stays, to be corrected.
fn keep_in_address(analysis: RwSignal<Analysis>, typed: RwSignal<String>) {
    Effect::new(move |previous_run: Option<()>| {
        let is_waking = previous_run.is_none();
        if is_waking {
            browser::follow_fragment(move |fragment| open(analysis, fragment));
        }
        let state = analysis.read();
        let text = state.board.to_string();
        if is_waking {
            typed.set(text);
        } else if state.refusal.is_none() {
            browser::set_fragment(&text);
            typed.set(text);
        }
    });
}

/// Asks for the values of the lines, except during a rated game. The job is idle only then.
fn ask_for_values(analysis: RwSignal<Analysis>) -> Signal<JobState<Vec<LineValue>>> {
    let are_hints_closed = RwSignal::new(false);
    Effect::new(move || {
        analysis.track();
        are_hints_closed.set(browser::are_hints_closed());
    });
    ask_worker(move || {
        if are_hints_closed.get() {
            return None;
        }
        let board = analysis.read().board.to_string();
        Some(DotsAnalysis { board })
    })
}

fn link_to(board: &Board) -> String {
    browser::full_address(&format!("{}#{board}", paths::ANALYSE_DOTS))
}

fn undo_button(analysis: RwSignal<Analysis>) -> impl IntoView {
    let enabled = Signal::derive(move || analysis.read().can_undo());
    let on_press = Callback::new(move |()| send(analysis, AnalysisEvent::Undo));
    view! { <Button label=t!("undo") enabled on_press /> }
}

#[island(lazy)]
pub fn DotsAnalysisBoard() -> impl IntoView {
    let first_board: Board = "3x3".parse().ok()?;
    let analysis = RwSignal::new(Analysis::new(first_board));
    let typed = RwSignal::new(String::new());
    let shows_chains = RwSignal::new(false);
    let shows_coins = RwSignal::new(false);
    keep_in_address(analysis, typed);
    let values = ask_for_values(analysis);

    let board = Memo::new(move |_| analysis.read().board.clone());
    let geometry = Memo::new(move |_| {
        let state = analysis.read();
        if shows_coins.get() {
            Geometry::in_coins(&state.board)
        } else {
            Geometry::of(&state.board)
        }
    });
    let scene = Signal::derive(move || {
        let values = values.get().done().unwrap_or_default();
        let mut scene = analysis.read().scene(&values);
        scene.shows_chains = shows_chains.get();
        scene
    });
    let reply = Signal::derive(move || match values.get() {
        JobState::Idle => Reply::plain(t!("hints-closed")),
        job => analysis.read().reply(&job),
    });
    let notes = move || {
        if shows_chains.get() {
            chain_count(&board.read().position)
        } else {
            String::new()
        }
    };
    let complaint = Signal::derive(move || match analysis.read().refusal {
        Some(error) => explain_bad_board(error),
        None => Reply::default(),
    });
    let game_link = move || {
        let record = Record::new(board.get(), vec![None, Some(Level::Hard)]);
        format!("{}#{record}", paths::PLAY_DOTS)
    };

    let on_board = Callback::new(move |text: String| open(analysis, text));
    let on_line = Callback::new(move |line: usize| send(analysis, AnalysisEvent::Toggle(line)));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        open(analysis, typed.get_untracked());
    };
    let link = Callback::new(move |()| link_to(&board.get_untracked()));
    let figure = Callback::new(move |()| figure_source(&board.get_untracked()));
    Some(view! {
        <div class="choosers setup">
            <VariantChooser board on_board />
        </div>
        <div class="dots-game">
            <div class="boards">
                <DotsBoard geometry=geometry.into() scene on_line />
            </div>
            <div class="panel">
                <Status reply />
                <p class="notes">{notes}</p>
                <form on:submit=submit>
                    <AnswerField name=t!("position-field") action=t!("position-open") typed />
                </form>
                <div class="complaint">
                    <Status reply=complaint />
                </div>
                <div class="controls">
                    {undo_button(analysis)}
                    <Toggle label=t!("dots-show-chains") on=shows_chains />
                    <Toggle label=t!("dots-as-coins") on=shows_coins />
                    <CopyButton label=t!("position-link") text=link />
                    <CopyDirective figure />
                    <a class="button" href=game_link>{t!("dots-play-on")}</a>
                </div>
            </div>
        </div>
    })
}
