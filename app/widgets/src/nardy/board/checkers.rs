//! Which checker lies where.

use super::picture::{BoardPicture, Colour, Place};

/// A checker keeps its index in its list from one picture to the next, and so keeps its element
/// in the page. That is what lets it slide.
#[derive(Clone, PartialEq)]
pub(super) struct Checkers {
    pub(super) white: Vec<Place>,
    pub(super) black: Vec<Place>,
}

impl Checkers {
    pub(super) fn of(picture: &BoardPicture, before: Option<&Self>) -> Self {
        let white = places(picture, Colour::White);
        let black = places(picture, Colour::Black);
        match before {
            Some(before) => Self {
                white: rearranged(&before.white, white),
                black: rearranged(&before.black, black),
            },
            None => Self { white, black },
        }
    }
}

fn places(picture: &BoardPicture, colour: Colour) -> Vec<Place> {
    let mut places = Vec::new();
    for stack in &picture.stacks {
        if stack.colour == colour {
            for index in 0..stack.count {
                places.push(Place {
                    slot: stack.slot,
                    index,
                });
            }
        }
    }
    places
}

/// A checker whose place is still filled stays there, and the others take the new places.
fn rearranged(before: &[Place], now: Vec<Place>) -> Vec<Place> {
    if before.len() != now.len() {
        return now;
    }
    let mut new_places = now.iter().filter(|place| !before.contains(place));
    let mut places = before.to_vec();
    for place in &mut places {
        if !now.contains(place)
            && let Some(new_place) = new_places.next()
        {
            *place = *new_place;
        }
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::nardy::board::Slot;

    #[test]
    fn only_the_checker_that_moved_changes_its_place() {
        let before = BoardPicture::with_stacks(&[(Colour::White, 6, 1), (Colour::White, 8, 2)]);
        let after = BoardPicture::with_stacks(&[
            (Colour::White, 5, 1),
            (Colour::White, 6, 1),
            (Colour::White, 8, 1),
        ]);
        let checkers = Checkers::of(&after, Some(&Checkers::of(&before, None)));
        let slots: Vec<Slot> = checkers.white.iter().map(|place| place.slot).collect();
        assert_eq!(slots, [6, 8, 5].map(Slot::Point));
    }
}
