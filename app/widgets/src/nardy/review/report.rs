//! A reviewed game as a whole: luck apart from skill, and the worst decisions.

use evaluator::{MISTAKE, Moment, Verdict};
use i18n::t;
use leptos::prelude::*;

use super::state::{Review, ReviewEvent, player_name};
use crate::{
    nardy::{
        figures_table::{Row, figures_table},
        mistakes::{Occasion, give_to_trainer},
        remarks::{describe_decision, equity},
    },
    ui::{Button, shown_if},
};

/// One player's sums over a game.
#[derive(Default)]
struct Totals {
    mistakes: u32,
    play_loss: f32,
    cube_loss: f32,
    luck: f32,
}

impl Totals {
    fn of(moments: &[Moment], player: usize) -> Self {
        let mut totals = Self::default();
        for moment in moments.iter().filter(|moment| moment.player == player) {
            if moment.loss >= MISTAKE {
                totals.mistakes += 1;
            }
            match moment.verdict {
                Verdict::Play { luck, .. } => {
                    totals.play_loss += moment.loss;
                    totals.luck += luck;
                }
                Verdict::Cube(_) => totals.cube_loss += moment.loss,
            }
        }
        totals
    }
}

fn totals_table(review: &Review) -> impl IntoView + use<> {
    let white = Totals::of(&review.moments, 0);
    let black = Totals::of(&review.moments, 1);
    let row = |heading: String, figure: fn(&Totals) -> String| Row {
        heading,
        cells: vec![figure(&white), figure(&black)],
    };
    let rows = vec![
        row(t!("report-mistakes"), |totals| totals.mistakes.to_string()),
        row(t!("report-play-loss"), |totals| {
            equity(totals.play_loss).to_string()
        }),
        row(t!("report-cube-loss"), |totals| {
            equity(totals.cube_loss).to_string()
        }),
        row(t!("report-luck"), |totals| equity(totals.luck).signed()),
    ];
    let columns = vec![
        t!("report-measure"),
        player_name(&review.transcript, 0),
        player_name(&review.transcript, 1),
    ];
    figures_table(columns, rows)
}

#[derive(Clone, PartialEq)]
struct WorstDecision {
    index: usize,
    label: String,
}

fn worst_decisions(review: &Review) -> Vec<WorstDecision> {
    let mut decisions = Vec::new();
    for index in review.worst_indices() {
        let moment = &review.moments[index];
        let label = t!(
            "report-entry",
            deed = describe_decision(moment),
            loss = equity(moment.loss)
        );
        decisions.push(WorstDecision { index, label });
    }
    decisions
}

pub(super) fn report(review: RwSignal<Review>, send: Callback<ReviewEvent>) -> impl IntoView {
    let worst = Memo::new(move |_| worst_decisions(&review.read()));
    let worst_button = move |WorstDecision { index, label }: WorstDecision| {
        let on_press = Callback::new(move |()| send.run(ReviewEvent::Pick(index)));
        view! { <Button label on_press /> }
    };
    let worst_buttons = move || worst.get().into_iter().map(worst_button).collect_view();
    let has_bad_plays = move || !review.read().bad_plays().is_empty();
    let keep_bad_plays =
        move |_| give_to_trainer(&review.read_untracked().bad_plays(), Occasion::Request);
    view! {
        <div class=move || shown_if(!review.read().moments.is_empty(), "nardy-report")>
            <div>
                {move || totals_table(&review.read())}
                <p class="notes">{t!("report-about")}</p>
            </div>
            <div class="options">
                <h2>{move || t!("report-worst", count = worst.read().len())}</h2>
                {worst_buttons}
                <a
                    class=move || shown_if(has_bad_plays(), "button primary")
                    href="/trenazhyor#oshibki"
                    on:click=keep_bad_plays
                >
                    {t!("report-practise")}
                </a>
            </div>
        </div>
    }
}
