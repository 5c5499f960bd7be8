//! The review of a finished game for two.

use dots::{Judgement, Story};
use i18n::t;
use jobs::DotsReview;
use leptos::prelude::*;

use super::{
    Table,
    words::{explain, signed, who},
};
use crate::{
    dots_board::{Mark, Paper, Scene},
    kit::{
        Button, Drawing, Gesture, Point, Reply, Surface, Thought, browser, circle, line, polygon,
        polyline, ponder, shown_if,
    },
};

const SIZE: Point = (340, 150);
const LEFT: i32 = 30;
const WIDTH: i32 = 300;
const ZERO: i32 = 66;
const HEIGHT: i32 = 52;

#[derive(Clone, Copy)]
pub(super) struct Coach {
    table: Table,
    review: Signal<Thought<Vec<Option<Judgement>>>>,
    story: Memo<Option<Story>>,
    /// The move on show, once the reader has picked one.
    picked: RwSignal<Option<usize>>,
}

impl Coach {
    pub(super) fn new(table: Table) -> Self {
        let review = ponder(move || {
            Some(table.record.read().to_string())
                .filter(|game| *game == *table.reviewed.read() && !browser::are_hints_closed())
                .map(DotsReview)
        });
        let story =
            Memo::new(move |_| Some(Story::new(&table.record.read().game, &review.get().done()?)));
        Self {
            table,
            review,
            story,
            picked: RwSignal::new(None),
        }
    }

    fn shown(self) -> Option<usize> {
        let story = self.story.get()?;
        let last = story.margins.len().checked_sub(2)?;
        let first_exact = story.margins.iter().position(Option::is_some);
        self.picked
            .get()
            .or(story.turning_point)
            .or(first_exact)
            .map(|shown| shown.min(last))
    }

    fn judgement(self, shown: usize) -> Option<Judgement> {
        *self.review.get().done()?.get(shown)?
    }

    pub(super) fn scene(self) -> Option<Scene> {
        let (shown, record) = (self.shown()?, self.table.record.read());
        Some(
            match self.judgement(shown).and_then(|judgement| judgement.better) {
                Some((better, _)) => Scene {
                    marks: vec![
                        (record.game.moves()[shown].0, Mark::Mistaken),
                        (better, Mark::Advised),
                    ],
                    ..Scene::of(record.game.rewound(shown))
                },
                None => Scene::of(record.game.rewound(shown + 1)),
            },
        )
    }

    pub(super) fn reply(self, paper: &Paper) -> Option<Reply> {
        let Some(shown) = self.shown() else {
            let review = self.review.get();
            let is_refused = review == Thought::Unasked
                && *self.table.reviewed.read() == self.table.record.read().to_string();
            return is_refused
                .then(|| Reply::plain(t!("hints-closed")))
                .or(review.complaint())
                .or((review == Thought::Working).then(|| Reply::plain(t!("thinking"))));
        };
        let record = self.table.record.read();
        let (line, player) = record.game.moves()[shown];
        let lead = t!(
            "coach-move",
            number = shown + 1,
            who = who(&record, player),
            name = &paper.strokes[line].name
        );
        Some(match self.judgement(shown) {
            None => Reply::plain(t!("coach-unknown", lead = lead)),
            Some(Judgement { better: None, .. }) => Reply::plain(t!("coach-best", lead = lead)),
            Some(Judgement {
                best,
                played,
                better: Some((better, fault)),
            }) => {
                let id = if self.story.get()?.turning_point == Some(shown) {
                    "coach-decisive"
                } else {
                    "coach-mistake"
                };
                explain(
                    t!(
                        id,
                        lead = lead,
                        loss = (best - played) / 2,
                        better = &paper.strokes[better].name
                    ),
                    fault,
                )
            }
        })
    }

    fn plot(self) -> Drawing {
        let mut drawing = Drawing::default();
        let (Some(Story { margins, .. }), Some(shown)) = (self.story.get(), self.shown()) else {
            return drawing;
        };
        let most = margins
            .iter()
            .flatten()
            .fold(1, |most, margin| most.max(margin.abs()));
        let x = |moves: usize| LEFT + WIDTH * moves as i32 / (margins.len() as i32 - 1);
        let known: Vec<Point> = (0..margins.len())
            .filter_map(|moves| Some((x(moves), ZERO - HEIGHT * margins[moves]? / most)))
            .collect();
        let (from, right) = (known.first().map_or(LEFT, |first| first.0), LEFT + WIDTH);
        for (class, edge) in [("zone wait", ZERO - HEIGHT), ("zone pass", ZERO + HEIGHT)] {
            drawing.shape(
                class,
                polygon(&[(from, ZERO), (right, ZERO), (right, edge), (from, edge)]),
            );
        }
        drawing.shape("axis", line((LEFT, ZERO), (right, ZERO)));
        drawing.shape(
            "picked-move",
            line((x(shown + 1), ZERO - HEIGHT), (x(shown + 1), ZERO + HEIGHT)),
        );
        drawing.shape("curve", polyline(&known));
        let drops = known.windows(2).filter(|pair| pair[0].1 != pair[1].1);
        drawing.shape("slip", drops.map(|pair| circle(pair[1], 4)).collect());
        [most, 0, -most].into_iter().for_each(|tick| {
            drawing.label(
                "tick end",
                signed(tick),
                (LEFT - 5, ZERO - HEIGHT * tick / most),
            )
        });
        let exact_from = margins.iter().position(Option::is_some).unwrap_or(0);
        drawing.label(
            "tick",
            t!("coach-exact", from = exact_from + 1),
            (SIZE.0 / 2, 138),
        );
        drawing
    }

    fn next_mistake(self) -> Option<usize> {
        let (shown, moves) = (self.shown()?, self.review.get().done()?);
        let is_mistake =
            |&index: &usize| moves[index].is_some_and(|judgement| judgement.better.is_some());
        (shown + 1..moves.len()).chain(0..=shown).find(is_mistake)
    }

    pub(super) fn view(self) -> impl IntoView {
        let record = self.table.record;
        let is_over =
            move || record.with(|record| record.seats.len() == 2 && record.game.turn().is_none());
        let ask = move |()| {
            self.picked.set(None);
            self.table.reviewed.set(record.read_untracked().to_string());
        };
        let step = move |by: isize| {
            Callback::new(move |()| {
                self.picked
                    .set(untrack(|| self.shown()).map(|shown| shown.saturating_add_signed(by)))
            })
        };
        let on_gesture = move |gesture| {
            if let Gesture::Tap((x, _)) | Gesture::Drag { at: (x, _), .. } = gesture {
                self.picked.set(Some(
                    ((x - LEFT).max(0) * record.read_untracked().game.moves().len() as i32 / WIDTH)
                        as usize,
                ));
            }
        };
        view! {
            <div class=move || shown_if(is_over() && self.shown().is_none(), "coach")>
                <Button class="button primary" label=t!("coach-open") on_press=Callback::new(ask) />
            </div>
            <div class=move || shown_if(self.shown().is_some(), "coach")>
                <p class="notes">{move || t!("coach-plot", who = who(&record.read(), 0))}</p>
                <Surface class="chart" size=Signal::stored(SIZE) name=Signal::stored(t!("coach-plot-name")) drawing=Signal::derive(move || self.plot())
                    targets=Signal::stored(Vec::new()) grabs=Callback::new(|_| false) on_gesture=Callback::new(on_gesture) />
                <div class="controls">
                    <Button label=t!("step-back") on_press=step(-1) />
                    <Button label=t!("step-on") on_press=step(1) />
                    <Button label=t!("coach-next-mistake") enabled=Signal::derive(move || self.next_mistake().is_some())
                        on_press=Callback::new(move |()| self.picked.set(untrack(|| self.next_mistake()))) />
                </div>
            </div>
        }
    }
}
