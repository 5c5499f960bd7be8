//! The coach: it has the worker review a game, and lets the reader step through the moves.

use dots::Judgement;
use i18n::t;
use leptos::prelude::*;

use super::{
    GameEvent, GameState,
    review::{CHART_SIZE, Review},
    send,
};
use crate::{
    dots::{DotsView, Geometry, Scene, words::who},
    ui::{
        Button, Drawing, Gesture, JobState, Point, Reply, Surface, ask_worker, browser, shown_if,
    },
};

#[derive(Clone, Copy)]
pub(super) struct Coach {
    game: RwSignal<GameState>,
    job: Signal<JobState<Vec<Option<Judgement>>>>,
    review: Memo<Option<Review>>,
}

impl Coach {
    pub(super) fn new(game: RwSignal<GameState>) -> Self {
        let job = ask_worker(move || {
            let job = game.read().review_job()?;
            if browser::are_hints_closed() {
                return None;
            }
            Some(job)
        });
        let review = Memo::new(move |_| {
            let judgements = job.get().done()?;
            let state = game.read();
            Review::new(&state.record.game, judgements, state.picked_move)
        });
        Self { game, job, review }
    }

    /// What the board shows in place of the game, during a review.
    pub(super) fn scene(self) -> Option<Scene> {
        let review = self.review.read();
        let state = self.game.read();
        Some(review.as_ref()?.scene(&state.record.game))
    }

    pub(super) fn reply(self, geometry: &Geometry, view: DotsView) -> Option<Reply> {
        let job = self.job.get();
        let state = self.game.read();
        if let Some(review) = self.review.read().as_ref() {
            return Some(review.reply(&state.record, geometry, view));
        }
        match job {
            JobState::Idle if state.review_job().is_some() => {
                Some(Reply::plain(t!("hints-closed")))
            }
            JobState::Working => Some(Reply::plain(t!("thinking"))),
            other => other.complaint(),
        }
    }

    fn is_reviewing(self) -> bool {
        self.review.read().is_some()
    }

    fn has_values(self) -> bool {
        self.review.read().as_ref().is_some_and(Review::has_values)
    }

    fn caption(self) -> String {
        if self.has_values() {
            t!("coach-plot", who = who(&self.game.read().record, 0))
        } else {
            t!("coach-too-early")
        }
    }

    fn chart(self) -> Drawing {
        match self.review.read().as_ref() {
            Some(review) => review.chart(),
            None => Drawing::default(),
        }
    }

    fn next_mistake(self) -> Option<usize> {
        self.review.read().as_ref()?.next_mistake()
    }

    fn step(self, by: isize) {
        let shown = self
            .review
            .read_untracked()
            .as_ref()
            .map(|review| review.shown);
        if let Some(shown) = shown {
            send(
                self.game,
                GameEvent::ShowMove(shown.saturating_add_signed(by)),
            );
        }
    }

    fn show_next_mistake(self) {
        if let Some(mistake) = untrack(|| self.next_mistake()) {
            send(self.game, GameEvent::ShowMove(mistake));
        }
    }

    fn on_chart_gesture(self, gesture: Gesture) {
        let (Gesture::Tap(at) | Gesture::Drag { at, .. }) = gesture else {
            return;
        };
        let touched = self
            .review
            .read_untracked()
            .as_ref()
            .map(|review| review.move_at(at));
        if let Some(touched) = touched {
            send(self.game, GameEvent::ShowMove(touched));
        }
    }

    /// They stand above the coach's words, whose length would move them from under the finger.
    pub(super) fn step_buttons(self) -> impl IntoView {
        view! {
            <div class=move || shown_if(self.is_reviewing(), "controls")>
                <Button label=t!("step-back") on_press=Callback::new(move |()| self.step(-1)) />
                <Button label=t!("step-on") on_press=Callback::new(move |()| self.step(1)) />
                <Button
                    label=t!("coach-next-mistake")
                    enabled=Signal::derive(move || self.next_mistake().is_some())
                    on_press=Callback::new(move |()| self.show_next_mistake())
                />
            </div>
        }
    }

    pub(super) fn view(self) -> impl IntoView {
        let game = self.game;
        let is_offered = move || game.read().can_be_reviewed() && !self.is_reviewing();
        let ask = Callback::new(move |()| send(game, GameEvent::AskReview));
        let on_gesture = Callback::new(move |gesture: Gesture| self.on_chart_gesture(gesture));
        let caption = move || self.caption();
        view! {
            <div class=move || shown_if(is_offered(), "coach")>
                <Button class="button primary" label=t!("coach-open") on_press=ask />
            </div>
            <div class=move || shown_if(self.is_reviewing(), "coach")>
                <p class="notes">{caption}</p>
                <div class=move || shown_if(self.has_values(), "through")>
                    <Surface
                        class="chart"
                        size=Signal::stored(CHART_SIZE)
                        name=Signal::stored(t!("coach-plot-name"))
                        drawing=Signal::derive(move || self.chart())
                        targets=Signal::stored(Vec::new())
                        grabs=Callback::new(|_: Point| false)
                        on_gesture
                    />
                </div>
            </div>
        }
    }
}
