//! Turns a backgammon position into the board's stacks and destinations, and a choice back again.
//! The board's points have white's numbers; black counts them from the other end.

use i18n::t;
use nardy::{BAR, OFF, Side};

use super::picture::{Choice, NardyPicture, Spot, Trail};
use crate::nardy::board::{
    Arrow, BoardChoice, BoardPicture, Colour, Place, Slot, SlotLabel, Stack, Tag,
};

pub(super) fn board_picture(picture: &NardyPicture) -> BoardPicture {
    let on_roll = picture.colour(Side::Us);
    let mut board = BoardPicture {
        name: describe(picture),
        on_roll,
        bottom: if picture.home_on_top {
            on_roll.other()
        } else {
            on_roll
        },
        labels: labels(on_roll),
        stacks: stacks(picture),
        dice: picture.dice.clone(),
        cube: picture.cube,
        rings: Vec::new(),
        ghosts: Vec::new(),
        tags: Vec::new(),
        arrows: Vec::new(),
    };
    for &spot in &picture.rings {
        let top = picture.count(spot).saturating_sub(1);
        board.rings.push(place(picture, spot, top));
    }
    for ghost in &picture.ghosts {
        board.ghosts.push(place(picture, ghost.spot, ghost.index));
    }
    for tag in &picture.tags {
        board.tags.push(Tag {
            slot: slot(picture.colour(tag.spot.side), tag.spot.point),
            height: picture.count(tag.spot),
            text: tag.text.clone(),
        });
    }
    if let Some(trail) = &picture.trail {
        board.arrows = arrows(trail, picture.colour(trail.side));
    }
    board
}

pub(super) fn read_choice(picture: &NardyPicture, choice: BoardChoice) -> Choice {
    match choice {
        BoardChoice::Move { colour, from, to } => Choice::Move {
            from: Spot {
                side: side_of(picture, colour),
                point: point(colour, from),
            },
            to: point(colour, to),
        },
        BoardChoice::Tap(tapped) => Choice::Tap(tapped_spot(picture, tapped)),
    }
}

/// The slot that a colour knows by this number.
fn slot(colour: Colour, point: u8) -> Slot {
    match (point, colour) {
        (OFF, _) => Slot::Tray(colour),
        (BAR.., _) => Slot::Bar(colour),
        (_, Colour::White) => Slot::Point(point),
        (_, Colour::Black) => Slot::Point(BAR - point),
    }
}

/// The number that a colour knows a slot by.
fn point(colour: Colour, slot: Slot) -> u8 {
    match (slot, colour) {
        (Slot::Tray(_), _) => OFF,
        (Slot::Bar(_), _) => BAR,
        (Slot::Point(number), Colour::White) => number,
        (Slot::Point(number), Colour::Black) => BAR - number,
    }
}

fn side_of(picture: &NardyPicture, colour: Colour) -> Side {
    if colour == picture.colour(Side::Us) {
        Side::Us
    } else {
        Side::Them
    }
}

fn place(picture: &NardyPicture, spot: Spot, index: u8) -> Place {
    Place {
        slot: slot(picture.colour(spot.side), spot.point),
        index,
    }
}

/// In the numbers of the side whose checkers stand there; an empty point is in ours.
fn tapped_spot(picture: &NardyPicture, tapped: Slot) -> Spot {
    let our_point = point(picture.colour(Side::Us), tapped);
    match tapped {
        Slot::Bar(colour) | Slot::Tray(colour) => Spot {
            side: side_of(picture, colour),
            point: our_point,
        },
        Slot::Point(_) if picture.position.facing(our_point) > 0 => Spot::theirs(BAR - our_point),
        Slot::Point(_) => Spot::ours(our_point),
    }
}

/// The way of the side on roll from its bar to its tray, and then the other side's bar.
fn labels(on_roll: Colour) -> Vec<SlotLabel> {
    let mut labels = Vec::new();
    for number in (OFF..=BAR).rev() {
        labels.push(SlotLabel {
            slot: slot(on_roll, number),
            number,
        });
    }
    labels.push(SlotLabel {
        slot: Slot::Bar(on_roll.other()),
        number: BAR,
    });
    labels
}

fn stacks(picture: &NardyPicture) -> Vec<Stack> {
    let mut stacks = Vec::new();
    for side in [Side::Us, Side::Them] {
        for point in OFF..=BAR {
            let spot = Spot { side, point };
            if picture.count(spot) > 0 {
                stacks.push(stack(picture, spot));
            }
        }
    }
    stacks
}

fn stack(picture: &NardyPicture, spot: Spot) -> Stack {
    let colour = picture.colour(spot.side);
    let grip = picture.grips.iter().find(|grip| grip.from == spot);
    Stack {
        slot: slot(colour, spot.point),
        colour,
        count: picture.count(spot),
        struck: picture.struck_count(spot),
        destinations: grip.map(|grip| grip.to.iter().map(|&to| slot(colour, to)).collect()),
    }
}

/// Each arrow runs from the top of one stack to the top of another, as earlier steps left them.
fn arrows(trail: &Trail, colour: Colour) -> Vec<Arrow> {
    let mut heights: Vec<u8> = (OFF..=BAR)
        .map(|point| trail.start.at(trail.side, point))
        .collect();
    let mut arrows = Vec::new();
    for leg in &trail.legs {
        if leg.from > BAR || leg.to > BAR {
            continue;
        }
        let from = usize::from(leg.from);
        let to = usize::from(leg.to);
        heights[from] = heights[from].saturating_sub(1);
        arrows.push(Arrow {
            from: Place {
                slot: slot(colour, leg.from),
                index: heights[from],
            },
            to: Place {
                slot: slot(colour, leg.to),
                index: heights[to],
            },
        });
        heights[to] += 1;
    }
    arrows
}

/// The whole position in words, with every point in the numbers of the side on roll.
fn describe(picture: &NardyPicture) -> String {
    t!(
        "nardy-board",
        side = picture.colour(Side::Us).name(),
        white = describe_stacks(picture, Colour::White),
        black = describe_stacks(picture, Colour::Black),
    )
}

fn describe_stacks(picture: &NardyPicture, colour: Colour) -> String {
    let side = side_of(picture, colour);
    let mut stacks = Vec::new();
    for (point, count) in picture.position.stacks(side) {
        let our_point = Spot { side, point }.point_for(Side::Us);
        stacks.push(t!("nardy-stack", point = our_point, count = count));
    }
    if stacks.is_empty() {
        return t!("nardy-all-off");
    }
    stacks.join(", ")
}

#[cfg(test)]
mod tests {
    use nardy::Position;

    use super::*;
    use crate::nardy::Leg;

    #[test]
    fn their_point_is_ours_counted_from_the_other_end() {
        assert_eq!(slot(Colour::Black, 6), slot(Colour::White, 19));
    }

    #[test]
    fn a_slot_is_read_back_as_the_point_that_made_it() {
        for colour in [Colour::White, Colour::Black] {
            for number in OFF..=BAR {
                assert_eq!(point(colour, slot(colour, number)), number);
            }
        }
    }

    #[test]
    fn a_tap_on_their_checkers_is_told_in_their_numbers() {
        let picture = NardyPicture::of(Position::start(), false);
        let tap = |number| read_choice(&picture, BoardChoice::Tap(Slot::Point(number)));
        assert_eq!(tap(19), Choice::Tap(Spot::theirs(6)));
        assert_eq!(tap(20), Choice::Tap(Spot::ours(20)));
    }

    #[test]
    fn a_second_arrow_starts_one_checker_lower_and_ends_one_higher() {
        let trail = Trail {
            start: Position::start(),
            side: Side::Us,
            legs: vec![Leg { from: 8, to: 5 }; 2],
        };
        let arrows = arrows(&trail, Colour::White);
        assert_eq!([arrows[0].from.index, arrows[1].from.index], [2, 1]);
        assert_eq!([arrows[0].to.index, arrows[1].to.index], [0, 1]);
    }
}
