//! The review of a game for two: what it shows and says about one move, and its chart.

use dots::{Game, Judgement, Player, Record, Story};
use i18n::{message, t};

use crate::{
    dots::{
        DotsView, Geometry, Scene,
        words::{boxes_lost, cell_kind, explain_fault, price, signed, who},
    },
    ui::{Drawing, Point, Reply, circle, line, polygon, polyline},
};

const WIDTH: i32 = 340;
pub(super) const CHART_SIZE: Point = (WIDTH, 150);
const LEFT: i32 = 30;
const RIGHT: i32 = 330;
/// The level of a tie.
const ZERO: i32 = 66;
/// From that level to the top of the plot, and to its bottom.
const HALF_HEIGHT: i32 = 52;
const TOP: i32 = ZERO - HALF_HEIGHT;
const BOTTOM: i32 = ZERO + HALF_HEIGHT;

/// A game whose result was settled before the first move that the solver could judge.
#[derive(Clone, Copy, PartialEq)]
struct EarlyLoss {
    loser: Player,
    /// That move.
    first_judged: usize,
    /// The loser's worst move from there on.
    costliest_slip: Option<usize>,
}

impl EarlyLoss {
    fn of(game: &Game, judgements: &[Option<Judgement>], story: &Story) -> Option<Self> {
        let first_judged = judgements.iter().position(Option::is_some)?;
        let margin = story.margins.get(first_judged).copied().flatten()?;
        if story.turning_point.is_some() || margin == 0 {
            return None;
        }
        let loser = if margin < 0 { 0 } else { 1 };
        let mut costliest_slip = None;
        let mut greatest_loss = 0;
        for (index, (&(_, player), judgement)) in game.moves().iter().zip(judgements).enumerate() {
            let loss = judgement.map_or(0, boxes_lost);
            if player == loser && loss > greatest_loss {
                costliest_slip = Some(index);
                greatest_loss = loss;
            }
        }
        Some(Self {
            loser,
            first_judged,
            costliest_slip,
        })
    }

    /// The move at which the review tells of it.
    fn told_at(self) -> usize {
        self.costliest_slip.unwrap_or(self.first_judged)
    }
}

#[derive(PartialEq)]
pub(super) struct Review {
    /// Of each move, where the solver got that far.
    judgements: Vec<Option<Judgement>>,
    story: Story,
    early_loss: Option<EarlyLoss>,
    /// The move on show, counted from 0.
    pub(super) shown: usize,
}

impl Review {
    /// Until the reader picks a move, the review shows the one that decided the game, or else the
    /// loser's costliest slip, or else the first that it could judge, or else the last. `None` if
    /// there is no move to show.
    pub(super) fn new(
        game: &Game,
        judgements: Vec<Option<Judgement>>,
        picked: Option<usize>,
    ) -> Option<Self> {
        let last_move = game.moves().len().checked_sub(1)?;
        let story = Story::new(game, &judgements);
        let early_loss = EarlyLoss::of(game, &judgements, &story);
        let shown = picked
            .or(story.turning_point)
            .or(early_loss.map(EarlyLoss::told_at))
            .or(first_exact(&story))
            .unwrap_or(last_move);
        Some(Self {
            judgements,
            story,
            early_loss,
            shown: shown.min(last_move),
        })
    }

    /// False for a game that was given up while too many lines were left to solve it.
    pub(super) fn has_values(&self) -> bool {
        first_exact(&self.story).is_some()
    }

    fn judgement(&self, index: usize) -> Option<Judgement> {
        *self.judgements.get(index)?
    }

    /// A better line than that of this move, if the move was a mistake.
    fn better_line(&self, index: usize) -> Option<usize> {
        let (line, _) = self.judgement(index)?.better?;
        Some(line)
    }

    /// After the last mistake comes the first again.
    pub(super) fn next_mistake(&self) -> Option<usize> {
        let later = self.shown + 1..self.judgements.len();
        let mut in_order = later.chain(0..=self.shown);
        in_order.find(|&index| self.better_line(index).is_some())
    }

    /// A mistake is shown before it was made, beside the better line; any other move, after it.
    pub(super) fn scene(&self, game: &Game) -> Scene {
        let Some(better) = self.better_line(self.shown) else {
            return Scene::of(game.rewound(self.shown + 1));
        };
        let (played, _) = game.moves()[self.shown];
        Scene {
            mistaken: Some(played),
            advised: vec![better],
            ..Scene::of(game.rewound(self.shown))
        }
    }

    pub(super) fn reply(&self, record: &Record, geometry: &Geometry, view: DotsView) -> Reply {
        let mut reply = self.judge_shown_move(record, geometry, view);
        if let Some(loss) = self.early_loss
            && loss.told_at() == self.shown
        {
            let preface = t!(
                "coach-lost-early",
                number = loss.first_judged + 1,
                who = who(record, loss.loser),
                slip = u8::from(loss.costliest_slip.is_some())
            );
            reply.text = format!("{preface} {}", reply.text);
        }
        reply
    }

    fn judge_shown_move(&self, record: &Record, geometry: &Geometry, view: DotsView) -> Reply {
        let (played, player) = record.game.moves()[self.shown];
        let lead = t!(
            "coach-move",
            number = self.shown + 1,
            who = who(record, player),
            name = geometry.line_name(played)
        );
        let Some(judgement) = self.judgement(self.shown) else {
            return Reply::plain(t!("coach-unknown", lead = lead));
        };
        let Some((better, fault)) = judgement.better else {
            return Reply::plain(t!("coach-best", lead = lead));
        };
        let verdict = if self.story.turning_point == Some(self.shown) {
            message!("coach-priced-decisive")
        } else {
            message!("coach-priced-mistake")
        };
        let cell = cell_kind(&record.board, view);
        let price = price(judgement, cell);
        let better = geometry.line_name(better);
        explain_fault(
            &t!(verdict, lead = lead, price = price, better = better),
            fault,
            cell,
        )
    }

    fn move_count(&self) -> i32 {
        self.story.margins.len() as i32 - 1
    }

    /// The move under a point of the chart.
    pub(super) fn move_at(&self, (x, _): Point) -> usize {
        ((x - LEFT).max(0) * self.move_count() / (RIGHT - LEFT)) as usize
    }

    /// The first player's margin with perfect play, move by move.
    pub(super) fn chart(&self) -> Drawing {
        let margins = &self.story.margins;
        let widest = margins.iter().flatten().map(|margin| margin.abs()).max();
        let scale = widest.unwrap_or(0).max(1);
        let x_after = |moves: usize| LEFT + (RIGHT - LEFT) * moves as i32 / self.move_count();
        let y_of = |margin: i32| ZERO - HALF_HEIGHT * margin / scale;

        let mut points: Vec<Point> = Vec::new();
        // A mistake is where the margin changes.
        let mut mistakes = String::new();
        for (moves, &margin) in margins.iter().enumerate() {
            let Some(margin) = margin else {
                continue;
            };
            let point = (x_after(moves), y_of(margin));
            if let Some(&(_, previous_y)) = points.last()
                && previous_y != y_of(margin)
            {
                mistakes += &circle(point, 4);
            }
            points.push(point);
        }

        let exact_from = first_exact(&self.story).unwrap_or(0);
        let left = x_after(exact_from);
        let zone = |edge: i32| polygon(&[(left, ZERO), (RIGHT, ZERO), (RIGHT, edge), (left, edge)]);
        let shown_x = x_after(self.shown + 1);
        let mut drawing = Drawing::default();
        drawing.shape("zone wait", zone(TOP));
        drawing.shape("zone pass", zone(BOTTOM));
        drawing.shape("axis", line((LEFT, ZERO), (RIGHT, ZERO)));
        drawing.shape("picked-move", line((shown_x, TOP), (shown_x, BOTTOM)));
        drawing.shape("curve", polyline(&points));
        drawing.shape("slip", mistakes);
        for tick in [scale, 0, -scale] {
            drawing.label("tick end", signed(tick), (LEFT - 5, y_of(tick)));
        }
        let caption = t!("coach-exact", from = exact_from + 1);
        drawing.label("tick", caption, (WIDTH / 2, 138));
        drawing
    }
}

/// After how many moves the margin is first known.
fn first_exact(story: &Story) -> Option<usize> {
    story.margins.iter().position(Option::is_some)
}

#[cfg(test)]
mod tests {
    use dots::Fault;

    use super::*;
    use crate::dots::words::speak_russian;

    /// Four lines round one box. The judgements are made up: the second move throws a win away.
    fn review(picked: Option<usize>) -> Review {
        let record: Record = "board=1x1&moves=0.1.2.3".parse().unwrap();
        let best = |value: i32| Judgement {
            best: value,
            played: value,
            better: None,
        };
        let mistake = Judgement {
            best: -1,
            played: -3,
            better: Some((2, Fault::ThirdSide)),
        };
        let judgements = [best(1), mistake, best(-1), best(1)].map(Some);
        Review::new(&record.game, judgements.to_vec(), picked).unwrap()
    }

    #[test]
    fn a_review_opens_on_the_turning_point() {
        assert_eq!(review(None).shown, 1);
    }

    #[test]
    fn a_step_past_the_end_shows_the_last_move() {
        assert_eq!(review(Some(9)).shown, 3);
    }

    #[test]
    fn after_the_last_mistake_comes_the_first() {
        assert_eq!(review(Some(3)).next_mistake(), Some(1));
    }

    #[test]
    fn a_game_with_no_moves_has_no_review() {
        let record: Record = "board=1x1".parse().unwrap();
        assert!(Review::new(&record.game, Vec::new(), Some(0)).is_none());
    }

    /// Each value is the best and the played one, for the side that moved. No move closes a box.
    fn open_on(values: [Option<(i32, i32)>; 6]) -> (usize, String) {
        let record: Record = "board=4x4&moves=0.1.2.3.16.17".parse().unwrap();
        let judge = |(best, played): (i32, i32)| Judgement {
            best,
            played,
            better: (played < best).then_some((9, Fault::WrongSafeLine)),
        };
        let judgements = values.map(|value| value.map(judge)).to_vec();
        let review = Review::new(&record.game, judgements, None).unwrap();
        let reply = review.reply(&record, &Geometry::of(&record.board), DotsView::Lines);
        (review.shown, reply.text)
    }

    #[test]
    fn a_game_lost_before_the_solved_part_opens_on_the_losers_costliest_slip() {
        let (shown, text) = open_on([
            None,
            Some((2, 2)),
            Some((-2, -4)),
            Some((4, 4)),
            Some((-4, -8)),
            Some((8, 2)),
        ]);
        assert_eq!(shown, 4);
        assert!(
            text.starts_with("coach-lost-early coach-priced-mistake"),
            "{text}"
        );
    }

    #[test]
    fn a_game_lost_before_the_solved_part_says_so_with_no_slip_to_show() {
        let (shown, text) = open_on([None, None, None, None, Some((-2, -2)), Some((2, 2))]);
        assert_eq!(shown, 4);
        assert_eq!(text, "coach-lost-early coach-best");
    }

    #[test]
    fn a_game_lost_from_its_first_move_speaks_of_no_earlier_ones() {
        speak_russian();
        let (_, text) = open_on([(-2, -2), (2, 2), (-2, -2), (2, 2), (-2, -2), (2, 2)].map(Some));
        assert_eq!(
            text,
            "С самого начала позиция синих была проигранной. \
             1-й ход сделали синие: a1–b1. Лучше сыграть нельзя."
        );
    }

    #[test]
    fn a_game_resigned_too_early_to_solve_opens_on_its_last_move() {
        let (shown, text) = open_on([None; 6]);
        assert_eq!(shown, 5);
        assert_eq!(text, "coach-unknown");
    }
}
