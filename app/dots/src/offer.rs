//! What lies ready to be taken, and the one decision that taking it involves.

use crate::Position;

/// Boxes that the side to move can take one after another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Offer {
    pub(crate) boxes: i32,
    /// How many he may leave to make the other side move next: 2 in a chain, 4 in a loop, 0 if he
    /// has no such choice.
    pub(crate) spare: i32,
}

impl Offer {
    /// What he gains in all, if the rest of the board is worth `rest` to whoever moves in it.
    pub(crate) fn value(self, rest: i32) -> i32 {
        // Taking the spare boxes gains `spare + rest`, and leaving them gains the opposite.
        let ending = if self.spare == 0 {
            rest
        } else {
            (self.spare + rest).abs()
        };
        self.boxes - self.spare + ending
    }
}

impl Position {
    pub(crate) fn offer(&self) -> Offer {
        self.clone().take_offer()
    }

    /// Takes every box that is on offer.
    pub(crate) fn take_offer(&mut self) -> Offer {
        // Taken boxes hang together in trees; this is the longest branch that ends in each box.
        let mut branch: Vec<i32> = vec![1; self.box_count()];
        let mut boxes = 0;
        let mut has_chain = false;
        let mut has_loop = false;
        let mut to_visit: Vec<usize> = (0..self.box_count()).collect();
        while let Some(coin) = to_visit.pop() {
            let Some(line) = self.only_open_side(coin) else {
                continue;
            };
            boxes += self.cut(line);
            if let Some(next) = self.across(line, coin) {
                has_loop |= branch[coin] + branch[next] >= 4;
                branch[next] = branch[next].max(branch[coin] + 1);
                to_visit.push(next);
            } else {
                has_chain |= branch[coin] >= 2;
            }
        }
        // A chain may also end in a box that stays on the board.
        has_chain |= (0..self.box_count()).any(|coin| self.degree(coin) > 0 && branch[coin] >= 3);
        let spare = if has_chain {
            2
        } else if has_loop {
            4
        } else {
            0
        };
        Offer { boxes, spare }
    }

    fn only_open_side(&self, coin: usize) -> Option<usize> {
        if self.degree(coin) == 1 {
            self.open_sides(coin).next()
        } else {
            None
        }
    }

    /// Whether this line is a double-dealing move: it leaves what is on offer to the other side,
    /// with no choice in it.
    pub fn declines(&self, line: usize) -> bool {
        let offer = self.offer();
        let after = self.after(line);
        let without_choice = Offer { spare: 0, ..offer };
        after.closed == 0 && offer.spare > 0 && after.position.offer() == without_choice
    }

    /// How many boxes the side to move can take in a row.
    pub fn boxes_on_offer(&self) -> usize {
        self.offer().boxes as usize
    }

    /// How many boxes the other side can take if this line ends the turn; `None` if it closes a
    /// box.
    pub fn boxes_given(&self, line: usize) -> Option<usize> {
        let after = self.after(line);
        if after.closed == 0 {
            Some(after.position.boxes_on_offer())
        } else {
            None
        }
    }
}
