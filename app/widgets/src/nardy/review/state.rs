//! Which game is reviewed, from whose side, and which of its decisions is shown.

use evaluator::{MISTAKE, Moment};
use jobs::NardyReview;
use nardy::{Bout, Position, State};

use crate::nardy::{
    NardyPicture,
    game_pictures::{Arrows, moment_picture, state_picture},
    mistakes::bad_play,
    players::side_name,
};

const WORST_SHOWN: usize = 5;

pub(super) enum ReviewEvent {
    /// The match that the reader has been playing in this browser.
    OpenOwn {
        bout: Bout,
        viewer: usize,
    },
    OpenFile(Bout),
    ChooseGame(usize),
    ChooseSide(usize),
    /// The worker's verdicts on the chosen game; none while it is still at work.
    Judged(Vec<Moment>),
    Pick(usize),
    StepBack,
    StepOn,
    Show(Arrows),
}

pub(super) struct Review {
    pub(super) bout: Bout,
    pub(super) game_index: usize,
    /// The player whose side is taken.
    pub(super) viewer: usize,
    /// The reader played this one here, so its mistakes go into the trainer unasked.
    pub(super) is_own: bool,
    pub(super) moments: Vec<Moment>,
    pub(super) arrows: Arrows,
    /// Until the reader picks a moment, the viewer's worst is shown.
    picked: Option<usize>,
}

impl Review {
    pub(super) fn new() -> Self {
        Self {
            bout: Bout::default(),
            game_index: 0,
            viewer: 0,
            is_own: false,
            moments: Vec::new(),
            arrows: Arrows::Best,
            picked: None,
        }
    }

    pub(super) fn update(&mut self, event: ReviewEvent) {
        match event {
            ReviewEvent::OpenOwn { bout, viewer } => {
                self.game_index = bout.games.len().saturating_sub(1);
                self.bout = bout;
                self.viewer = viewer;
                self.is_own = true;
            }
            ReviewEvent::OpenFile(bout) => {
                self.game_index = 0;
                self.bout = bout;
                self.viewer = 0;
                self.is_own = false;
            }
            ReviewEvent::ChooseGame(index) => self.game_index = index,
            ReviewEvent::ChooseSide(player) => self.viewer = player,
            ReviewEvent::Judged(moments) => {
                self.moments = moments;
                self.picked = None;
            }
            ReviewEvent::Pick(index) => self.picked = Some(index),
            ReviewEvent::StepBack => self.picked = Some(self.shown_index().saturating_sub(1)),
            ReviewEvent::StepOn => self.picked = Some(self.shown_index() + 1),
            ReviewEvent::Show(arrows) => self.arrows = arrows,
        }
    }

    pub(super) fn job(&self) -> Option<NardyReview> {
        let game = self.bout.games.get(self.game_index)?.clone();
        Some(NardyReview { game, from: 0 })
    }

    pub(super) fn shown_index(&self) -> usize {
        let wanted = match self.picked {
            Some(index) => index,
            None => self.worst_indices().first().copied().unwrap_or(0),
        };
        wanted.min(self.moments.len().saturating_sub(1))
    }

    pub(super) fn shown_moment(&self) -> Option<&Moment> {
        self.moments.get(self.shown_index())
    }

    /// The viewer's worst decisions, the worst first.
    pub(super) fn worst_indices(&self) -> Vec<usize> {
        let loss = |index: usize| self.moments[index].loss;
        let mut indices: Vec<usize> = (0..self.moments.len())
            .filter(|&index| self.moments[index].player == self.viewer && loss(index) >= MISTAKE)
            .collect();
        indices.sort_by(|&one, &other| loss(other).total_cmp(&loss(one)));
        indices.truncate(WORST_SHOWN);
        indices
    }

    /// The viewer's mistakes that the trainer can set again.
    pub(super) fn bad_plays(&self) -> Vec<Moment> {
        self.moments
            .iter()
            .filter(|moment| moment.player == self.viewer && bad_play(moment).is_some())
            .cloned()
            .collect()
    }

    pub(super) fn picture(&self) -> NardyPicture {
        match self.shown_moment() {
            Some(moment) => moment_picture(moment, self.viewer, self.arrows),
            None => state_picture(&State::new(Position::start(), 0), 0),
        }
    }
}

/// A player whom the file does not name goes by colour.
pub(super) fn player_name(bout: &Bout, player: usize) -> String {
    let name = &bout.names[player];
    if name.is_empty() {
        side_name(player)
    } else {
        name.clone()
    }
}

#[cfg(test)]
mod tests {
    use evaluator::Verdict;
    use nardy::{Action, CubeDecision, Dice, Game, Stakes};

    use super::*;

    fn two_games() -> Bout {
        let game = Game::opened(Stakes::default(), Dice::new(3, 1).unwrap()).unwrap();
        Bout {
            games: vec![game; 2],
            ..Bout::default()
        }
    }

    /// The players take turns, white first, and lose this much by each decision.
    fn judged(losses: &[f32]) -> ReviewEvent {
        let mut moments = Vec::new();
        for (index, &loss) in losses.iter().enumerate() {
            let player = index % 2;
            moments.push(Moment {
                state: State::new(Position::start(), player),
                action: Action::Double,
                player,
                loss,
                win: 0.5,
                verdict: Verdict::Cube(CubeDecision {
                    no_double: 0.0,
                    double_take: -loss,
                }),
            });
        }
        ReviewEvent::Judged(moments)
    }

    fn after(events: Vec<ReviewEvent>) -> Review {
        let mut review = Review::new();
        for event in events {
            review.update(event);
        }
        review
    }

    #[test]
    fn the_readers_own_match_opens_at_its_last_game_and_from_their_side() {
        let review = after(vec![ReviewEvent::OpenOwn {
            bout: two_games(),
            viewer: 1,
        }]);
        assert_eq!(review.game_index, 1);
        assert_eq!(review.viewer, 1);
        assert!(review.is_own);
    }

    #[test]
    fn a_file_opens_at_its_first_game_and_is_not_the_readers_own() {
        let review = after(vec![
            ReviewEvent::OpenOwn {
                bout: two_games(),
                viewer: 1,
            },
            ReviewEvent::OpenFile(two_games()),
        ]);
        assert_eq!(review.game_index, 0);
        assert!(!review.is_own);
    }

    #[test]
    fn the_viewers_worst_decision_is_shown_first() {
        let mut review = after(vec![judged(&[0.1, 0.9, 0.3, 0.0, 0.01])]);
        assert_eq!(review.worst_indices(), [2, 0]);
        assert_eq!(review.shown_index(), 2);
        review.update(ReviewEvent::ChooseSide(1));
        assert_eq!(review.shown_index(), 1);
    }

    #[test]
    fn steps_stop_at_both_ends_of_the_game() {
        let mut review = after(vec![judged(&[0.0, 0.0]), ReviewEvent::StepBack]);
        assert_eq!(review.shown_index(), 0);
        for _ in 0..3 {
            review.update(ReviewEvent::StepOn);
        }
        assert_eq!(review.shown_index(), 1);
        review.update(ReviewEvent::StepBack);
        assert_eq!(review.shown_index(), 0);
    }

    #[test]
    fn new_verdicts_forget_the_picked_moment() {
        let review = after(vec![
            judged(&[0.0, 0.0]),
            ReviewEvent::Pick(1),
            judged(&[0.0, 0.0, 0.5]),
        ]);
        assert_eq!(review.shown_index(), 2);
    }
}
