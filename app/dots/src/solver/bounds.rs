use crate::offer::Offer;

/// What is known of a value: it is from `lower` to `upper`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub(crate) fn of_boxes(boxes: i32) -> Self {
        Self {
            lower: -boxes,
            upper: boxes,
        }
    }

    /// Whether it is settled if the value reaches `target`.
    pub(crate) fn decides(self, target: i32) -> bool {
        self.lower >= target || self.upper < target
    }

    pub(crate) fn and(self, other: Self) -> Self {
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
    pub(crate) fn behind(self, offer: Offer) -> Self {
        let least = if offer.spare == 0 {
            self.lower
        } else {
            (-offer.spare).max(self.lower).min(self.upper)
        };
        Self {
            lower: offer.value(least),
            upper: offer.value(self.lower).max(offer.value(self.upper)),
        }
    }
}
