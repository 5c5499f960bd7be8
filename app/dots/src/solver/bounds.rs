use crate::offer::Offer;

/// What is known of a value: it is from `lower` to `upper`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// All that is known from the number of boxes alone.
    pub(crate) fn of_boxes(boxes: i32) -> Self {
        Self {
            lower: -boxes,
            upper: boxes,
        }
    }

    pub(crate) fn at_least(lower: i32, boxes: i32) -> Self {
        Self {
            lower,
            upper: boxes,
        }
    }

    pub(crate) fn at_most(upper: i32, boxes: i32) -> Self {
        Self {
            lower: -boxes,
            upper,
        }
    }

    /// Whether it is settled if the value reaches `target`.
    pub(crate) fn decides(self, target: i32) -> bool {
        self.lower >= target || self.upper < target
    }

    pub(crate) fn intersect(self, other: Self) -> Self {
        Self {
            lower: self.lower.max(other.lower),
            upper: self.upper.min(other.upper),
        }
    }

    /// The same value as the other side sees it.
    pub(crate) fn flipped(self) -> Self {
        Self {
            lower: -self.upper,
            upper: -self.lower,
        }
    }

    /// The value of an offer, if these are the bounds of the rest of the board.
    pub(crate) fn with_offer(self, offer: Offer) -> Self {
        // A choice is worth the least where taking and declining come to the same.
        let worst_rest = if offer.spare == 0 {
            self.lower
        } else {
            (-offer.spare).max(self.lower).min(self.upper)
        };
        Self {
            lower: offer.value(worst_rest),
            upper: offer.value(self.lower).max(offer.value(self.upper)),
        }
    }
}
