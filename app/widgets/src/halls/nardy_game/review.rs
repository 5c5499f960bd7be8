use evaluator::Moment;
use i18n::t;
use jobs::{NardyReview, ReadMatch};
use leptos::prelude::*;
use nardy::{BadFile, Bout, Flaw, LARGEST_MATCH_FILE, Position, State};

use super::{
    dice_record::{DiceRecord, figures},
    report, scenes,
    setup::named,
    sitting::{CURRENT, Sitting},
    words,
};
use crate::{
    kit::{
        Button, Gesture, OpenButton, Reply, Select, Status, Surface, Switch, Thought, Tone, ponder,
        shown_if,
    },
    nardy_board::NardyBoard,
};

#[derive(Clone, Copy)]
struct Review {
    bout: RwSignal<Bout>,
    game: RwSignal<usize>,
    /// Whose side is taken.
    viewer: RwSignal<usize>,
    /// The reader played this one here, so its mistakes go into the trainer unasked.
    is_own: RwSignal<bool>,
    judged: Signal<Thought<Vec<Moment>>>,
    moments: Memo<Vec<Moment>>,
    picked: RwSignal<Option<usize>>,
}

impl Review {
    fn new() -> Self {
        let (bout, game, viewer, is_own, picked): (RwSignal<Bout>, RwSignal<usize>, _, _, _) =
            Default::default();
        let judged =
            ponder(move || Some(NardyReview(bout.read().games.get(game.get())?.clone(), 0)));
        let moments = Memo::new(move |_| judged.get().done().unwrap_or_default());
        let review = Self {
            bout,
            game,
            viewer,
            is_own,
            judged,
            moments,
            picked,
        };
        Effect::new(move || {
            if let Some(sitting) = Sitting::recall(CURRENT) {
                review.open(named(&sitting), Some(sitting.viewer));
            }
        });
        Effect::new(move || {
            picked.set(None);
            report::keep_mistakes(
                moments
                    .read()
                    .iter()
                    .filter(|moment| is_own.get() && moment.player == viewer.get_untracked()),
            );
        });
        review
    }

    fn open(self, bout: Bout, own_side: Option<usize>) {
        self.game
            .set(own_side.map_or(0, |_| bout.games.len().saturating_sub(1)));
        self.viewer.set(own_side.unwrap_or(0));
        self.is_own.set(own_side.is_some());
        self.bout.set(bout);
    }

    fn shown(self) -> usize {
        let moments = self.moments.read();
        let worst = || report::worst(&moments, self.viewer.get()).first().copied();
        self.picked
            .get()
            .or_else(worst)
            .unwrap_or(0)
            .min(moments.len().saturating_sub(1))
    }

    fn moment(self) -> Option<Moment> {
        self.moments.read().get(self.shown()).cloned()
    }

    fn name(self, player: usize) -> String {
        let name = self.bout.read().names[player].clone();
        if name.is_empty() {
            t!("side-name", side = words::colour(player))
        } else {
            name
        }
    }

    fn reply(self) -> Reply {
        let judged = self.judged.get();
        let idle = || {
            Reply::plain(t!(if judged == Thought::Working {
                "review-working"
            } else {
                "review-invitation"
            }))
        };
        judged
            .complaint()
            .or_else(|| self.moment().map(|moment| words::remark(&moment)))
            .unwrap_or_else(idle)
    }
}

fn complaint(BadFile { line, flaw }: BadFile) -> Reply {
    let flaw = match flaw {
        Flaw::TooLarge => "too-large",
        Flaw::NoGames => "no-games",
        Flaw::OtherGame => "other-game",
        Flaw::Unreadable => "unreadable",
        Flaw::IllegalPlay => "illegal",
        Flaw::NoPlay => "no-play",
        Flaw::AmbiguousPlay => "ambiguous",
        Flaw::OutOfTurn => "out-of-turn",
    };
    Reply::new(Tone::Wrong, t!("review-bad-file", line = line, flaw = flaw))
}

fn opener(review: Review) -> impl IntoView {
    let (text, refusal, pasted) = (
        RwSignal::new(None::<String>),
        RwSignal::new(Reply::default()),
        RwSignal::new(String::new()),
    );
    let read = ponder(move || text.get().map(ReadMatch));
    Effect::new(move || match read.get() {
        Thought::Done(Ok(bout)) => (refusal.set(Reply::default()), review.open(bout, None)).1,
        Thought::Done(Err(cause)) => refusal.set(complaint(cause)),
        other => other
            .complaint()
            .into_iter()
            .for_each(|reply| refusal.set(reply)),
    });
    let on_file = move |file: Option<String>| match file {
        Some(_) => text.set(file),
        None => refusal.set(complaint(BadFile {
            line: 0,
            flaw: Flaw::TooLarge,
        })),
    };
    view! {
        <div class="controls"><OpenButton label=t!("review-open") most_bytes=LARGEST_MATCH_FILE as u32 on_file=Callback::new(on_file) /></div>
        <details class="folded">
            <summary>{t!("review-paste")}</summary>
            <div class="choosers">
                <label class="select whole"><span>{t!("review-text")}</span><textarea rows="6" on:input=move |event| pasted.set(event_target_value(&event))></textarea></label>
                <Button label=t!("review-read") on_press=Callback::new(move |()| text.set(Some(pasted.get_untracked()))) />
            </div>
        </details>
        <div class="complaint"><Status reply=refusal.into() /></div>
    }
}

fn summary(review: Review) -> impl IntoView {
    let worst = move || {
        let moments = review.moments.read();
        let entry = |at: usize| {
            let label = t!(
                "report-entry",
                deed = words::deed(&moments[at]),
                loss = words::equity(moments[at].loss)
            );
            view! { <Button label on_press=Callback::new(move |()| review.picked.set(Some(at))) /> }
        };
        report::worst(&moments, review.viewer.get())
            .into_iter()
            .map(entry)
            .collect_view()
    };
    let mistakes = move || {
        review.moments.get().into_iter().filter(move |moment| {
            moment.player == review.viewer.get() && report::mistake(moment).is_some()
        })
    };
    let keep = move |_| report::keep_mistakes(&untrack(|| mistakes().collect::<Vec<_>>()));
    view! {
        <div class=move || shown_if(!review.moments.read().is_empty(), "nardy-report")>
            <div>
                {move || figures([t!("report-measure"), review.name(0), review.name(1)], report::totals(&review.moments.read()))}
                <p class="notes">{t!("report-about")}</p>
            </div>
            <div class="options">
                <h2>{move || t!("report-worst", count = report::worst(&review.moments.read(), review.viewer.get()).len())}</h2>
                {worst}
                <a class=move || shown_if(mistakes().count() > 0, "button primary") href="/trenazhyor#oshibki" on:click=keep>{t!("report-practise")}</a>
            </div>
        </div>
    }
}

#[island(lazy)]
pub fn NardyReviewHall() -> impl IntoView {
    let (review, shows_best) = (Review::new(), RwSignal::new(true));
    let picture = move || match review.moment() {
        Some(moment) => scenes::moment(&moment, review.viewer.get(), shows_best.get()),
        None => scenes::board(&State::new(Position::start(), 0), 0),
    };
    let step = move |by: isize| {
        Callback::new(move |()| {
            review
                .picked
                .set(Some(untrack(|| review.shown()).saturating_add_signed(by)))
        })
    };
    let on_gesture = move |gesture| {
        if let Gesture::Tap((x, _)) | Gesture::Drag { at: (x, _), .. } = gesture {
            review.picked.set(Some(report::moment_at(
                x,
                review.moments.read_untracked().len(),
            )));
        }
    };
    let choosers = move || {
        let games = (1..)
            .zip(&review.bout.read().games)
            .map(|(number, game)| {
                t!(
                    "review-game-name",
                    number = number,
                    white = game.stakes().score[0],
                    black = game.stakes().score[1]
                )
            })
            .collect::<Vec<_>>();
        (!games.is_empty()).then(|| view! {
            <Select name=t!("review-game") options=games chosen=review.game.into() on_choose=Callback::new(move |game| review.game.set(game)) />
            <Select name=t!("review-side") options=vec![review.name(0), review.name(1)] chosen=review.viewer.into() on_choose=Callback::new(move |side| review.viewer.set(side)) />
        })
    };
    view! {
        <div class="choosers setup opener">{choosers}{opener(review)}</div>
        <NardyBoard picture=Signal::derive(picture) on_choice=Callback::new(|_| ()) />
        <div class="panel nardy-panel">
            <div class=move || shown_if(!review.moments.read().is_empty(), "coach")>
                <p class="notes">{move || t!("review-plot", name = review.name(review.viewer.get()))}</p>
                <Surface class="chart" size=Signal::stored(report::PLOT) name=Signal::stored(t!("review-plot-name")) targets=Signal::stored(Vec::new())
                    drawing=Signal::derive(move || report::plot(&review.moments.read(), review.viewer.get(), review.shown()))
                    grabs=Callback::new(|_| false) on_gesture=Callback::new(on_gesture) />
                <div class="controls"><Button label=t!("step-back") on_press=step(-1) /><Button label=t!("step-on") on_press=step(1) /></div>
                <Switch name=t!("review-arrows") options=vec![t!("review-played"), t!("review-best")]
                    chosen=Signal::derive(move || shows_best.get().into()) on_choose=Callback::new(move |index| shows_best.set(index == 1)) />
            </div>
            <Status reply=Signal::derive(move || review.reply()) />
        </div>
        {summary(review)}
        <div class="nardy-setup"><DiceRecord bout=Memo::new(move |_| review.bout.get()) /></div>
    }
}
