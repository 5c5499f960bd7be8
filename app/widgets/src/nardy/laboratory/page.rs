//! The page of the laboratory: the board with its controls, and the findings.

use i18n::t;
use leptos::{ev::SubmitEvent, prelude::*};
use nardy::Position;

use super::{
    cube_table::cube_table,
    state::{Lab, LabEvent, Setup},
};
use crate::{
    chance::OutcomeGrid,
    nardy::{
        NardyBoard, NardyPicture,
        race_report::{chance_reply, effective_pips_readouts, race_report},
        shots::ShotsByRoll,
    },
    paths,
    ui::{
        AnswerField, Button, CopyButton, CopyDirective, Readout, Status, Switch, browser, shown_if,
    },
};

/// The laboratory's state, with what is worth working out only when the position changes.
#[derive(Clone, Copy)]
struct LabSignals {
    state: RwSignal<Lab>,
    setup: Memo<Setup>,
    position: Memo<Position>,
    shots: Memo<ShotsByRoll>,
}

impl LabSignals {
    fn new() -> Self {
        let state = RwSignal::new(Lab::new());
        let setup = Memo::new(move |_| state.read().setup);
        let position = Memo::new(move |_| setup.get().position);
        let shots = Memo::new(move |_| ShotsByRoll::of(&position.get()));
        Self {
            state,
            setup,
            position,
            shots,
        }
    }

    fn send(self, event: LabEvent) {
        self.state.update(|state| state.update(event));
    }

    fn picture(self) -> NardyPicture {
        let mut picture = self.setup.get().picture();
        let picked_roll = self.state.read().picked_roll;
        if let Some(dice) = picked_roll {
            picture.trail = self.shots.read().trail(dice);
        }
        picture
    }
}

/// Any backgammon position, set up by hand or pasted, with all that the engines can say of it.
#[island(lazy)]
pub fn Laboratory() -> impl IntoView {
    let lab = LabSignals::new();
    let typed = RwSignal::new(String::new());
    // The address is read when the page wakes. From then on it follows the board.
    Effect::new(move |previous_run: Option<()>| {
        if previous_run.is_none() {
            browser::follow_fragment(move |text: String| lab.send(LabEvent::Follow(text)));
        } else {
            browser::set_fragment(&lab.setup.get().fragment());
        }
        typed.set(lab.setup.get().position.id());
    });
    let picture = Signal::derive(move || lab.picture());
    view! {
        {editor(lab, picture, typed)}
        {findings(lab, picture)}
    }
}

fn editor(
    lab: LabSignals,
    picture: Signal<NardyPicture>,
    typed: RwSignal<String>,
) -> impl IntoView {
    let on_choice = Callback::new(move |choice| lab.send(LabEvent::Choose(choice)));
    let submit = move |event: SubmitEvent| {
        event.prevent_default();
        lab.send(LabEvent::Open(typed.get_untracked()));
    };
    let turn_index = Signal::derive(move || usize::from(lab.setup.get().black_on_roll));
    let choose_turn = move |index: usize| {
        lab.send(LabEvent::SetTurn {
            black_on_roll: index == 1,
        });
    };
    let reset = Callback::new(move |()| lab.send(LabEvent::StartingPosition));
    let can_undo = Signal::derive(move || lab.state.read().can_undo());
    let undo = Callback::new(move |()| lab.send(LabEvent::Undo));
    let link = Callback::new(move |()| {
        let fragment = lab.setup.get_untracked().fragment();
        browser::full_address(&format!("/laboratoriya#{fragment}"))
    });
    let game_address = move || {
        format!(
            "{}#position={}",
            paths::PLAY_NARDY,
            lab.setup.get().fragment()
        )
    };
    let figure = Callback::new(move |()| lab.setup.get_untracked().figure_source());
    view! {
        <div class="panel">
            <NardyBoard picture on_choice />
            <form class="controls" on:submit=submit>
                <AnswerField name=t!("lab-field") action=t!("position-open") typed />
                <Switch
                    name=t!("race-turn")
                    options=vec![t!("lab-turn", side = "white"), t!("lab-turn", side = "black")]
                    chosen=turn_index
                    on_choose=Callback::new(choose_turn)
                />
            </form>
            <div class="complaint">
                <Status reply=Signal::derive(move || lab.state.read().complaint.clone()) />
            </div>
            <div class="controls">
                <Button label=t!("undo") enabled=can_undo on_press=undo />
                <Button label=t!("lab-start") on_press=reset />
                <CopyButton label=t!("position-link") text=link />
                <a class="button" href=game_address>{t!("game-play-on")}</a>
                <button
                    type="button"
                    class="button"
                    data-script="save-svg"
                    data-save-svg="position.svg"
                >
                    {t!("lab-save-svg")}
                </button>
                <CopyDirective figure />
            </div>
        </div>
    }
}

fn findings(lab: LabSignals, picture: Signal<NardyPicture>) -> impl IntoView {
    let report = race_report(lab.position.into(), None);
    let cube = move || {
        let race = report.get().done()?.race?;
        Some(cube_table(lab.position.get(), race))
    };
    let picked = Signal::derive(move || lab.state.read().picked_roll);
    let picked_shot = move || {
        let dice = picked.get()?;
        lab.shots.read().describe_hit(dice)
    };
    view! {
        <div class="panel sums top">
            {effective_pips_readouts(picture, report)}
            <Status reply=Signal::derive(move || chance_reply(&picture.read(), report.get())) />
            {cube}
            <div class=move || shown_if(lab.position.get().has_contact(), "through")>
                <Readout parts=Signal::derive(move || lab.shots.read().readout(t!("lab-shots"))) />
                <OutcomeGrid
                    cells=Signal::derive(move || lab.shots.read().grid_cells())
                    picked
                    on_pick=Callback::new(move |dice| lab.send(LabEvent::PickRoll(dice)))
                />
                <p class="notes">{picked_shot}</p>
            </div>
        </div>
    }
}
