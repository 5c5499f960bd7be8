//! What the reader can do to a picture, whether by mouse, touch, keyboard or screen reader.

use super::{Point, offset};

/// How far the pointer travels, in the picture's units, before a tap becomes a drag.
const DRAG_DISTANCE: i32 = 14;
/// How long a finger rests, in milliseconds, before it may drag up or down.
const REST: f64 = 300.0;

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

/// A finger on a touch screen, which also scrolls the page.
#[derive(Clone, Copy)]
pub(super) struct Finger {
    /// In milliseconds.
    pub(super) landed_at: f64,
    /// Whether there is something to drag under it.
    pub(super) can_grab: bool,
}

impl Finger {
    /// A finger that sets off up or down at once is scrolling, whatever it landed on.
    fn means_to_drag(self, (dx, dy): Point, now: f64) -> bool {
        let has_rested = now - self.landed_at >= REST;
        self.can_grab && (has_rested || dx.abs() > dy.abs())
    }
}

/// A pointer that is held down.
#[derive(Clone, Copy)]
pub(super) struct Press {
    pub(super) from: Point,
    /// `None` for a mouse.
    pub(super) finger: Option<Finger>,
    /// Whether the page must not scroll under the pointer.
    pub(super) holds_page: bool,
    is_drag: bool,
}

impl Press {
    pub(super) fn new(from: Point) -> Self {
        Self {
            from,
            finger: None,
            holds_page: false,
            is_drag: false,
        }
    }

    /// `None` until the pointer has gone far enough to drag. [`Gesture::Leave`] if it scrolls the
    /// page instead, which ends the press.
    pub(super) fn move_to(&mut self, at: Point, now: f64) -> Option<Gesture> {
        let from = self.from;
        if !self.is_drag {
            let (dx, dy) = offset(from, at);
            self.holds_page = self
                .finger
                .is_none_or(|finger| finger.means_to_drag((dx, dy), now));
            if dx.abs() + dy.abs() <= DRAG_DISTANCE {
                return None;
            }
            if !self.holds_page {
                return Some(Gesture::Leave);
            }
            self.is_drag = true;
        }
        Some(Gesture::Drag { from, at })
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
        assert_eq!(press.move_to((57, 57), 0.0), None);
        assert_eq!(press.release((57, 57)), Gesture::Tap((50, 50)));
    }

    #[test]
    fn a_drag_that_comes_back_is_still_a_drag() {
        let from = (50, 50);
        let mut press = Press::new(from);
        press.move_to((90, 50), 0.0);
        assert_eq!(press.release(from), Gesture::Drop { from, at: from });
    }

    fn touch(can_grab: bool) -> Press {
        let mut press = Press::new((50, 50));
        press.finger = Some(Finger {
            landed_at: 1000.0,
            can_grab,
        });
        press
    }

    fn drag_to(at: Point) -> Option<Gesture> {
        Some(Gesture::Drag { from: (50, 50), at })
    }

    #[test]
    fn a_finger_that_sets_off_upwards_at_once_scrolls() {
        let mut press = touch(true);
        assert_eq!(press.move_to((60, 20), 1040.0), Some(Gesture::Leave));
        assert!(!press.holds_page);
    }

    #[test]
    fn a_finger_that_has_rested_drags_upwards() {
        let mut press = touch(true);
        assert_eq!(press.move_to((50, 20), 1400.0), drag_to((50, 20)));
        assert!(press.holds_page);
    }

    #[test]
    fn a_finger_that_sets_off_sideways_drags_wherever_it_turns() {
        let mut press = touch(true);
        assert_eq!(press.move_to((70, 55), 1040.0), drag_to((70, 55)));
        assert_eq!(press.move_to((70, 200), 1080.0), drag_to((70, 200)));
    }

    #[test]
    fn a_finger_with_nothing_under_it_never_drags() {
        assert_eq!(touch(false).move_to((90, 50), 1400.0), Some(Gesture::Leave));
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
