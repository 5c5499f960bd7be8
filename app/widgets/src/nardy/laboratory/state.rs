//! The position under study, and what each event does to it.

use i18n::t;
use nardy::{BAR, BadPosition, CopiedPosition, Dice, OFF, Position, Side};

use crate::{
    nardy::{Choice, NardyPicture, Spot},
    ui::{FigureSource, Reply, Tone},
};

const EXAMPLE: &str = "11:2 9:2 8:2 6:3 5:3 4:2 3:1 | 13:2 9:2 8:3 6:4 5:2 4:2";
/// After a position in a link.
const BLACK_ON_ROLL: &str = "&black";
/// The target of the link that skips to the page's content.
const SKIP_LINK: &str = "main_text";

pub(super) enum LabEvent {
    /// A position in any notation, or a link to one.
    Open(String),
    /// What stands after `#` in the address.
    Follow(String),
    Choose(Choice),
    SetTurn {
        black_on_roll: bool,
    },
    StartingPosition,
    PickRoll(Dice),
    Undo,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setup {
    pub(super) position: Position,
    pub(super) black_on_roll: bool,
    /// Rises even when the same position is set up again, so that the page rewrites what was typed
    /// as a Position ID.
    revision: u32,
}

impl Setup {
    /// What stands after `#` in a link to it.
    pub(super) fn fragment(self) -> String {
        let mut fragment = self.position.id();
        if self.black_on_roll {
            fragment += BLACK_ON_ROLL;
        }
        fragment
    }

    /// Any checker may go to any open point, to the bar or off, and back again.
    pub(super) fn picture(self) -> NardyPicture {
        let mut picture = NardyPicture::of(self.position, self.black_on_roll);
        for side in [Side::Us, Side::Them] {
            for point in OFF..=BAR {
                if self.position.at(side, point) > 0 {
                    picture.allow_moves(Spot { side, point }, OFF..BAR + 1);
                }
            }
        }
        picture
    }

    /// The position as a figure for a chapter.
    pub(super) fn figure_source(self) -> FigureSource {
        let kind = if self.position.has_contact() {
            "shots"
        } else {
            "wastage"
        };
        let ours = self.point_list(Side::Us);
        let theirs = self.point_list(Side::Them);
        let side = if self.black_on_roll { "black" } else { "white" };
        let keys = format!("position = \"{ours} | {theirs}\"\nside = \"{side}\"");
        FigureSource { kind, keys }
    }

    fn point_list(self, side: Side) -> String {
        let stacks: Vec<String> = self
            .position
            .stacks(side)
            .map(|(point, count)| format!("{point}:{count}"))
            .collect();
        stacks.join(" ")
    }
}

pub(super) struct Lab {
    pub(super) setup: Setup,
    /// The roll whose shot is drawn.
    pub(super) picked_roll: Option<Dice>,
    pub(super) complaint: Reply,
    /// What the board showed before each change, the latest last.
    earlier: Vec<Setup>,
}

impl Lab {
    pub(super) fn new() -> Self {
        let position = EXAMPLE.parse::<Position>().unwrap_or(Position::start());
        Self {
            setup: Setup {
                position,
                black_on_roll: false,
                revision: 0,
            },
            picked_roll: None,
            complaint: Reply::default(),
            earlier: Vec::new(),
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn update(&mut self, event: LabEvent) {
        let before = self.setup;
        // The address replaces a board that the reader has not set up, or that Back returns to.
        let can_be_undone = !matches!(event, LabEvent::Follow(_) | LabEvent::Undo);
        self.apply(event);
        if can_be_undone && self.setup.fragment() != before.fragment() {
            self.earlier.push(before);
        }
    }

    fn apply(&mut self, event: LabEvent) {
        let position = self.setup.position;
        match event {
            LabEvent::Open(text) => match link_fragment(&text) {
                Some(fragment) => self.follow(fragment),
                None => self.open(text.trim(), self.setup.black_on_roll),
            },
            LabEvent::Follow(fragment) => self.follow(&fragment),
            LabEvent::Choose(Choice::Move { from, to }) => {
                let moved = position.relocated(from.side, from.point, to);
                self.set_up(moved.unwrap_or(position));
            }
            LabEvent::Choose(Choice::Tap(_)) => {}
            LabEvent::SetTurn { black_on_roll } => {
                if black_on_roll != self.setup.black_on_roll {
                    self.setup.black_on_roll = black_on_roll;
                    self.set_up(position.flipped());
                }
            }
            LabEvent::StartingPosition => self.set_up(Position::start()),
            LabEvent::PickRoll(dice) => self.picked_roll = Some(dice),
            LabEvent::Undo => {
                if let Some(earlier) = self.earlier.pop() {
                    self.setup.black_on_roll = earlier.black_on_roll;
                    self.set_up(earlier.position);
                }
            }
        }
    }

    /// A link marks only black's turn.
    fn follow(&mut self, fragment: &str) {
        if fragment != SKIP_LINK {
            self.open(fragment, false);
        }
    }

    /// `black_on_roll` holds for a text that does not say whose turn it is. White stands for the
    /// bottom player of another program.
    fn open(&mut self, text: &str, black_on_roll: bool) {
        if text.is_empty() {
            return;
        }
        match text
            .trim_end_matches(BLACK_ON_ROLL)
            .parse::<CopiedPosition>()
        {
            Ok(copied) => {
                self.setup.black_on_roll =
                    text.ends_with(BLACK_ON_ROLL) || copied.is_top_on_roll.unwrap_or(black_on_roll);
                self.set_up(copied.position);
            }
            Err(cause) => self.complaint = bad_position_reply(&cause),
        }
    }

    fn set_up(&mut self, position: Position) {
        self.setup.position = position;
        self.setup.revision += 1;
        self.picked_roll = None;
        self.complaint = Reply::default();
    }
}

/// `None` if the text is no link. A drawing of a board may hold a `#` too, but after a space.
fn link_fragment(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().split_once('#')?;
    if address.contains(char::is_whitespace) {
        None
    } else {
        Some(fragment)
    }
}

fn bad_position_reply(cause: &BadPosition) -> Reply {
    let name = match cause {
        BadPosition::TooManyCheckers => "too-many",
        BadPosition::SharedPoint(_) => "shared",
        BadPosition::Empty => "empty",
        BadPosition::XgidBoard | BadPosition::XgidTurn => "xgid",
        BadPosition::NotAnId | BadPosition::StrayBits | BadPosition::PointList => "unreadable",
    };
    let point = match cause {
        BadPosition::SharedPoint(point) => *point,
        _ => 0,
    };
    Reply::new(
        Tone::Wrong,
        t!("lab-bad-position", cause = name, point = point),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn opened(text: &str) -> Lab {
        let mut lab = Lab::new();
        lab.update(LabEvent::Open(text.to_owned()));
        lab
    }

    #[test]
    fn the_laboratory_begins_with_the_example() {
        assert_eq!(Ok(Lab::new().setup.position), EXAMPLE.parse::<Position>());
    }

    #[test]
    fn a_whole_link_opens_and_is_written_back_the_same() {
        let lab = opened("http://localhost/laboratoriya#4HPwATDgc/ABMA&black");
        assert_eq!(lab.setup.position, Position::start());
        assert!(lab.setup.black_on_roll);
        assert_eq!(lab.setup.fragment(), "4HPwATDgc/ABMA&black");
    }

    #[test]
    fn a_bad_position_is_refused_and_the_board_stays() {
        let lab = opened("6:16 | 6:1");
        // With no messages loaded, a message shows as its id.
        assert_eq!(lab.complaint.text, "lab-bad-position");
        assert_eq!(lab.setup.position, Lab::new().setup.position);
    }

    #[test]
    fn the_skip_link_is_not_taken_for_a_position() {
        let mut lab = Lab::new();
        lab.update(LabEvent::Follow(SKIP_LINK.to_owned()));
        assert_eq!(lab.complaint.text, "");
    }

    #[test]
    fn opening_the_fields_own_text_with_black_on_roll_keeps_the_colours() {
        let mut lab = opened("6:2 | 5:3");
        lab.update(LabEvent::SetTurn {
            black_on_roll: true,
        });
        let before = lab.setup.fragment();
        lab.update(LabEvent::Open(lab.setup.position.id()));
        assert_eq!(lab.setup.fragment(), before);
    }

    #[test]
    fn an_xgid_keeps_its_capitals_white_whoever_is_on_roll() {
        let board = "XGID=------B-------------c-----";
        let mut lab = opened(&format!("{board}:0:0:-1:00:0:0:0:0:10"));
        assert_eq!(
            lab.setup.figure_source().keys,
            "position = \"5:3 | 6:2\"\nside = \"black\""
        );
        lab.update(LabEvent::Open(format!("{board}:0:0:1:00:0:0:0:0:10")));
        assert_eq!(
            lab.setup.figure_source().keys,
            "position = \"6:2 | 5:3\"\nside = \"white\""
        );
    }

    #[test]
    fn a_link_without_a_mark_has_white_on_roll() {
        let mut lab = opened("start&black");
        lab.update(LabEvent::Open("/laboratoriya#4HPwATDgc/ABMA".to_owned()));
        assert!(!lab.setup.black_on_roll);
    }

    #[test]
    fn passing_the_turn_leaves_each_colour_its_checkers() {
        let mut lab = opened("6:2 | 5:3");
        lab.update(LabEvent::SetTurn {
            black_on_roll: true,
        });
        lab.update(LabEvent::SetTurn {
            black_on_roll: true,
        });
        assert_eq!(
            lab.setup.figure_source().keys,
            "position = \"5:3 | 6:2\"\nside = \"black\""
        );
    }

    #[test]
    fn a_move_forgets_the_picked_roll() {
        let mut lab = opened("start");
        lab.update(LabEvent::PickRoll(Dice::new(6, 5).unwrap()));
        lab.update(LabEvent::Choose(Choice::Move {
            from: Spot::theirs(6),
            to: BAR,
        }));
        assert_eq!(lab.setup.position.at(Side::Them, BAR), 1);
        assert_eq!(lab.picked_roll, None);
    }

    #[test]
    fn a_position_outlives_a_double_tap_on_the_starting_one() {
        let mut lab = Lab::new();
        lab.update(LabEvent::Follow("8:2 3:1 | 5:4&black".into()));
        assert!(!lab.can_undo());
        let linked = lab.setup.fragment();
        lab.update(LabEvent::StartingPosition);
        lab.update(LabEvent::StartingPosition);
        assert_ne!(lab.setup.fragment(), linked);
        lab.update(LabEvent::Undo);
        assert_eq!(lab.setup.fragment(), linked);
    }
}
