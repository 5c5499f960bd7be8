//! Which game is reviewed, from whose side, and which of its decisions is shown.

use evaluator::{MISTAKE, Moment};
use jobs::NardyReviewOfParts;
use nardy::{Bout, Position, State, Transcript};

use super::kept_file::Place;
use crate::nardy::{
    NardyPicture,
    game_pictures::{Arrows, moment_picture, state_picture},
    mistakes::bad_play,
    players::side_name,
};

const WORST_SHOWN: usize = 5;

pub(super) enum ReviewEvent {
    /// The match that the reader has been playing in this browser.
    OpenOwn(Bout, Seats),
    OpenFile(Transcript, Place),
    ChooseGame(usize),
    ChooseSide(usize),
    /// The worker's verdicts on the chosen game; none while it is still at work.
    Judged(Vec<Moment>),
    Pick(usize),
    StepBack,
    StepOn,
    Show(Arrows),
}

/// Who played a match in this browser.
#[derive(Clone, Copy)]
pub(super) struct Seats {
    pub(super) reader: usize,
    pub(super) is_against_bot: bool,
}

pub(super) struct Review {
    pub(super) transcript: Transcript,
    pub(super) game_index: usize,
    /// The player whose side is taken.
    pub(super) viewer: usize,
    /// `None` for a file.
    seats: Option<Seats>,
    pub(super) moments: Vec<Moment>,
    pub(super) arrows: Arrows,
    /// Until the reader picks a moment, the viewer's worst is shown.
    picked: Option<usize>,
}

impl Review {
    pub(super) fn new() -> Self {
        Self {
            transcript: Transcript::default(),
            game_index: 0,
            viewer: 0,
            seats: None,
            moments: Vec::new(),
            arrows: Arrows::Best,
            picked: None,
        }
    }

    pub(super) fn update(&mut self, event: ReviewEvent) {
        match event {
            ReviewEvent::OpenOwn(bout, seats) => {
                let place = Place {
                    game: bout.games.len().saturating_sub(1),
                    side: seats.reader,
                    moment: None,
                };
                self.open(Transcript::from(bout), place);
                self.seats = Some(seats);
            }
            ReviewEvent::OpenFile(transcript, place) => {
                self.open(transcript, place);
                self.seats = None;
            }
            ReviewEvent::ChooseGame(index) => {
                self.game_index = index;
                self.picked = None;
            }
            ReviewEvent::ChooseSide(player) => self.viewer = player,
            ReviewEvent::Judged(moments) => self.moments = moments,
            ReviewEvent::Pick(index) => self.picked = Some(index),
            ReviewEvent::StepBack => self.picked = Some(self.shown_index().saturating_sub(1)),
            ReviewEvent::StepOn => self.picked = Some(self.shown_index() + 1),
            ReviewEvent::Show(arrows) => self.arrows = arrows,
        }
    }

    /// The place may come from an address that anyone has typed.
    fn open(&mut self, transcript: Transcript, place: Place) {
        self.game_index = place.game.min(transcript.games.len().saturating_sub(1));
        self.viewer = place.side.min(1);
        self.picked = place.moment;
        self.transcript = transcript;
    }

    /// `None` unless a file is open.
    pub(super) fn place_in_file(&self) -> Option<Place> {
        if self.seats.is_some() || self.transcript.games.is_empty() {
            return None;
        }
        Some(Place {
            game: self.game_index,
            side: self.viewer,
            moment: self.picked,
        })
    }

    pub(super) fn job(&self) -> Option<NardyReviewOfParts> {
        let parts = self.transcript.games.get(self.game_index)?.parts.clone();
        Some(NardyReviewOfParts { parts })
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

    /// The viewer's mistakes that the trainer can set again. A bot's are nobody's to practise.
    pub(super) fn bad_plays(&self) -> Vec<Moment> {
        match self.seats {
            Some(seats) if seats.is_against_bot && self.viewer != seats.reader => Vec::new(),
            _ => self.bad_plays_of(self.viewer),
        }
    }

    /// The mistakes that go into the trainer unasked, whichever side is viewed.
    pub(super) fn readers_bad_plays(&self) -> Vec<Moment> {
        match self.seats {
            Some(seats) => self.bad_plays_of(seats.reader),
            None => Vec::new(),
        }
    }

    fn bad_plays_of(&self, player: usize) -> Vec<Moment> {
        self.moments
            .iter()
            .filter(|moment| moment.player == player && bad_play(moment).is_some())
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
pub(super) fn player_name(transcript: &Transcript, player: usize) -> String {
    let name = &transcript.names[player];
    if name.is_empty() {
        side_name(player)
    } else {
        name.clone()
    }
}

#[cfg(test)]
mod tests {
    use evaluator::Verdict;
    use nardy::{Action, CubeDecision, Dice, Game, Phase, Stakes};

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

    fn own_match(is_against_bot: bool) -> ReviewEvent {
        let seats = Seats {
            reader: 1,
            is_against_bot,
        };
        ReviewEvent::OpenOwn(two_games(), seats)
    }

    fn file_at(place: Place) -> ReviewEvent {
        ReviewEvent::OpenFile(Transcript::from(two_games()), place)
    }

    fn a_bad_play_of_each() -> ReviewEvent {
        let moments = [0, 1].map(|player| Moment {
            state: State {
                phase: Phase::Rolled(Dice::new(3, 1).unwrap()),
                ..State::new(Position::start(), player)
            },
            action: Action::Move(Position::start()),
            player,
            loss: 0.3,
            win: 0.5,
            verdict: Verdict::Play {
                good: Vec::new(),
                best_win: 0.6,
                reasons: Vec::new(),
                luck: 0.0,
            },
        });
        ReviewEvent::Judged(moments.to_vec())
    }

    fn players(moments: &[Moment]) -> Vec<usize> {
        moments.iter().map(|moment| moment.player).collect()
    }

    #[test]
    fn the_readers_own_match_opens_at_its_last_game_and_from_their_side() {
        let review = after(vec![own_match(true)]);
        assert_eq!(review.game_index, 1);
        assert_eq!(review.viewer, 1);
        assert_eq!(review.place_in_file(), None);
    }

    #[test]
    fn a_file_opens_at_its_first_game_and_is_not_the_readers_own() {
        let review = after(vec![
            own_match(true),
            file_at(Place::default()),
            a_bad_play_of_each(),
        ]);
        assert_eq!(review.game_index, 0);
        assert!(review.readers_bad_plays().is_empty());
    }

    #[test]
    fn the_bots_mistakes_never_go_to_the_trainer() {
        let review = after(vec![
            own_match(true),
            ReviewEvent::ChooseSide(0),
            a_bad_play_of_each(),
        ]);
        assert_eq!(players(&review.readers_bad_plays()), [1]);
        assert!(review.bad_plays().is_empty());
    }

    #[test]
    fn the_second_person_at_a_screen_may_practise_their_mistakes() {
        let review = after(vec![
            own_match(false),
            ReviewEvent::ChooseSide(0),
            a_bad_play_of_each(),
        ]);
        assert_eq!(players(&review.bad_plays()), [0]);
    }

    #[test]
    fn the_address_brings_a_file_back_at_the_same_game_side_and_move() {
        let before = after(vec![
            file_at(Place::default()),
            ReviewEvent::ChooseGame(1),
            ReviewEvent::ChooseSide(1),
            ReviewEvent::Pick(2),
        ]);
        let fragment = before.place_in_file().unwrap().fragment();
        let review = after(vec![
            file_at(Place::from_fragment(&fragment).unwrap()),
            judged(&[]),
            judged(&[0.0, 0.5, 0.0, 0.0]),
        ]);
        assert_eq!(review.game_index, 1);
        assert_eq!(review.viewer, 1);
        assert_eq!(review.shown_index(), 2);
    }

    #[test]
    fn a_place_beyond_the_file_opens_its_last_game() {
        let place = Place::from_fragment("file&game=9&side=7").unwrap();
        let review = after(vec![file_at(place)]);
        assert_eq!(review.game_index, 1);
        assert_eq!(review.viewer, 1);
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
    fn another_game_forgets_the_picked_moment() {
        let review = after(vec![
            judged(&[0.0, 0.0]),
            ReviewEvent::Pick(1),
            ReviewEvent::ChooseGame(1),
            judged(&[0.0, 0.0, 0.5]),
        ]);
        assert_eq!(review.shown_index(), 2);
    }
}
