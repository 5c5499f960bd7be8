//! The page of the review: the board, the plot and the coach's remark.

use evaluator::Moment;
use i18n::t;
use leptos::prelude::*;
use nardy::Transcript;

use super::{
    kept_file::{Place, kept_text},
    opener::{MatchFile, opener},
    plot,
    report::report,
    state::{Review, ReviewEvent, Seats, player_name},
};
use crate::{
    nardy::{
        NardyBoard,
        dice_record::DiceRecord,
        game::load_current_match,
        game_pictures::Arrows,
        mistakes::{Occasion, give_to_trainer},
        remarks::remark,
    },
    ui::{
        Button, Gesture, JobState, Reply, Select, Status, Surface, Switch, ask_worker, browser,
        shown_if,
    },
};

#[island(lazy)]
pub fn NardyReviewPage() -> impl IntoView {
    let review = RwSignal::new(Review::new());
    let send =
        Callback::new(move |event: ReviewEvent| review.update(|review| review.update(event)));
    let judging = ask_worker(move || review.read().job());
    let file = RwSignal::new(None::<MatchFile>);
    Effect::new(move || open_first_match(file, send));
    Effect::new(move || {
        let moments = judging.get().done().unwrap_or_default();
        send.run(ReviewEvent::Judged(moments));
        let bad_plays = review.read_untracked().readers_bad_plays();
        give_to_trainer(&bad_plays, Occasion::Review);
    });
    let place = Memo::new(move |_| review.read().place_in_file());
    Effect::new(move || {
        if let Some(place) = place.get() {
            browser::set_fragment(&place.fragment());
        }
    });

    let transcript = Memo::new(move |_| review.read().transcript.clone());
    let bout = Memo::new(move |_| transcript.get().into_bout());
    let dice_class = move || {
        if place.get().is_some() {
            "nardy-setup from-file"
        } else {
            "nardy-setup"
        }
    };
    let picture = Signal::derive(move || review.read().picture());
    let reply = Signal::derive(move || {
        let judging = judging.get();
        status_reply(&review.read(), &judging)
    });
    view! {
        <div class="choosers setup opener">
            {move || choosers(&transcript.get(), review, send)}
            {opener(file, send)}
        </div>
        <NardyBoard picture on_choice=Callback::new(|_| ()) />
        <div class="panel nardy-panel">
            {navigation(review, send)}
            <Status reply />
        </div>
        {report(review, send)}
        <div class=dice_class>
            <DiceRecord bout />
        </div>
    }
}

/// The file that this tab had open, unless the reader has come for the match played here.
fn open_first_match(file: RwSignal<Option<MatchFile>>, send: Callback<ReviewEvent>) {
    let place = Place::in_address();
    let own_match = load_current_match();
    if (place.is_some() || own_match.is_none())
        && let Some(text) = kept_text()
    {
        let place = place.unwrap_or_default();
        file.set(Some(MatchFile { text, place }));
    } else if let Some(saved) = own_match {
        let seats = Seats {
            reader: saved.viewer,
            is_against_bot: !saved.is_person(1 - saved.viewer),
        };
        send.run(ReviewEvent::OpenOwn(saved.named_bout(), seats));
    }
}

fn status_reply(review: &Review, judging: &JobState<Vec<Moment>>) -> Reply {
    if let Some(complaint) = judging.complaint() {
        return complaint;
    }
    if *judging == JobState::Working {
        return Reply::plain(t!("review-working"));
    }
    match review.shown_moment() {
        Some(moment) => remark(moment),
        None if review.transcript.games.is_empty() => Reply::plain(t!("review-invitation")),
        None => Reply::plain(t!("review-no-decisions")),
    }
}

/// The choice of a game and of a side, once a match is open.
fn choosers(
    transcript: &Transcript,
    review: RwSignal<Review>,
    send: Callback<ReviewEvent>,
) -> Option<impl IntoView + use<>> {
    if transcript.games.is_empty() {
        return None;
    }
    let mut games = Vec::new();
    for game in &transcript.games {
        let [white, black] = game.stakes.score;
        games.push(t!(
            "review-game-name",
            number = game.number,
            white = white,
            black = black
        ));
    }
    let players = vec![player_name(transcript, 0), player_name(transcript, 1)];
    Some(view! {
        <Select
            name=t!("review-game")
            options=games
            chosen=Signal::derive(move || review.read().game_index)
            on_choose=Callback::new(move |index| send.run(ReviewEvent::ChooseGame(index)))
        />
        <Select
            name=t!("review-side")
            options=players
            chosen=Signal::derive(move || review.read().viewer)
            on_choose=Callback::new(move |player| send.run(ReviewEvent::ChooseSide(player)))
        />
    })
}

/// The plot and the buttons by which the reader goes through the game.
fn navigation(review: RwSignal<Review>, send: Callback<ReviewEvent>) -> impl IntoView {
    let caption = move || {
        let review = review.read();
        t!(
            "review-plot",
            name = player_name(&review.transcript, review.viewer)
        )
    };
    let drawing = Signal::derive(move || {
        let review = review.read();
        plot::draw(&review.moments, review.viewer, review.shown_index())
    });
    let on_gesture = move |gesture: Gesture| {
        if let Gesture::Tap((x, _)) | Gesture::Drag { at: (x, _), .. } = gesture {
            let count = review.read_untracked().moments.len();
            send.run(ReviewEvent::Pick(plot::moment_at(x, count)));
        }
    };
    let step_back = Callback::new(move |()| send.run(ReviewEvent::StepBack));
    let step_on = Callback::new(move |()| send.run(ReviewEvent::StepOn));
    let arrows_index = Signal::derive(move || usize::from(review.read().arrows == Arrows::Best));
    let choose_arrows = move |index: usize| {
        let arrows = if index == 0 {
            Arrows::Played
        } else {
            Arrows::Best
        };
        send.run(ReviewEvent::Show(arrows));
    };
    view! {
        <div class=move || shown_if(!review.read().moments.is_empty(), "coach")>
            <p class="notes">{caption}</p>
            <Surface
                class="chart"
                size=Signal::stored(plot::SIZE)
                name=Signal::stored(t!("review-plot-name"))
                targets=Signal::stored(Vec::new())
                drawing
                grabs=Callback::new(|_| false)
                on_gesture=Callback::new(on_gesture)
            />
            <div class="controls">
                <Button label=t!("step-back") on_press=step_back />
                <Button label=t!("step-on") on_press=step_on />
            </div>
            <Switch
                name=t!("review-arrows")
                options=vec![t!("review-played"), t!("review-best")]
                chosen=arrows_index
                on_choose=Callback::new(choose_arrows)
            />
        </div>
    }
}
