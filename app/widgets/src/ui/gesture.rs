//! What the reader can do to a picture, whether by mouse, touch, keyboard or screen reader.

use super::{Point, offset};

/// How far the pointer travels, in the picture's units, before a tap becomes a drag.
const DRAG_DISTANCE: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Gesture {
    /// A click, a tap, or Enter on the target centred here.
    Tap(Point),
    Hover(Point),
    Drag {
        from: Point,
        at: Point,
    },
    Drop {
        from: Point,
        at: Point,
    },
    /// The pointer left, or the browser took it over.
    Leave,
    Escape,
}

/// A pointer that is held down.
#[derive(Clone, Copy)]
pub(super) struct Press {
    pub(super) from: Point,
    is_drag: bool,
}

impl Press {
    pub(super) fn new(from: Point) -> Self {
        Self {
            from,
            is_drag: false,
        }
    }

    /// `None` until the pointer has gone far enough to drag.
    pub(super) fn move_to(&mut self, at: Point) -> Option<Gesture> {
        let from = self.from;
        let (dx, dy) = offset(from, at);
        if dx.abs() + dy.abs() > DRAG_DISTANCE {
            self.is_drag = true;
        }
        self.is_drag.then_some(Gesture::Drag { from, at })
    }

    pub(super) fn release(self, at: Point) -> Gesture {
        let from = self.from;
        if self.is_drag {
            Gesture::Drop { from, at }
        } else {
            Gesture::Tap(from)
        }
    }
}

/// Something the keyboard can stop on and a screen reader can name.
#[derive(Clone, PartialEq)]
pub(crate) struct Target {
    pub(crate) centre: Point,
    pub(crate) outline: String,
    pub(crate) name: String,
}

/// The nearest target in a direction. Straying sideways costs a little more than going on, so that
/// on a grid of lines the arrows alternate between horizontal and vertical ones and reach them all.
pub(super) fn neighbour(targets: &[Target], from: usize, (dx, dy): Point) -> Option<usize> {
    let start = targets.get(from)?.centre;
    let mut nearest = None;
    let mut lowest_rank = (i32::MAX, 0);
    for (index, target) in targets.iter().enumerate() {
        let (across, down) = offset(start, target.centre);
        let ahead = across * dx + down * dy;
        let aside = down * dx - across * dy;
        let cost = ahead * ahead + 2 * aside * aside;
        // Of two that cost the same, the one on the right hand wins.
        let rank = (cost, -aside);
        if ahead > 0 && rank < lowest_rank {
            nearest = Some(index);
            lowest_rank = rank;
        }
    }
    nearest
}

#[cfg(test)]
mod tests {
    use super::*;

    fn target(centre: Point) -> Target {
        Target {
            centre,
            outline: String::new(),
            name: String::new(),
        }
    }

    #[test]
    fn a_shaky_finger_taps_where_it_came_down() {
        let mut press = Press::new((50, 50));
        assert_eq!(press.move_to((57, 57)), None);
        assert_eq!(press.release((57, 57)), Gesture::Tap((50, 50)));
    }

    #[test]
    fn a_drag_that_comes_back_is_still_a_drag() {
        let from = (50, 50);
        let mut press = Press::new(from);
        press.move_to((90, 50));
        assert_eq!(press.release(from), Gesture::Drop { from, at: from });
    }

    #[test]
    fn an_arrow_finds_the_nearest_target_that_way() {
        let targets = [(0, 0), (60, 0), (30, 0), (0, 10)].map(target);
        assert_eq!(neighbour(&targets, 0, (1, 0)), Some(2));
    }

    #[test]
    fn an_arrow_finds_nothing_past_the_edge() {
        let targets = [(0, 0), (30, 0)].map(target);
        assert_eq!(neighbour(&targets, 0, (-1, 0)), None);
    }
}
