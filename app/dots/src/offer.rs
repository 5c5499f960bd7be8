//! What lies ready to be taken, and the one decision that taking it involves.

use crate::Position;

/// Boxes that the side to move can take one after another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Offer {
    pub(crate) boxes: i32,
    /// How many he may leave to make the other side move next: 2 in a chain, 4 in a loop, 0 if he has no such choice.
    pub(crate) spare: i32,
}

impl Offer {
    /// What he gains in all, if the rest of the board is worth `rest` to whoever moves in it.
    pub(crate) fn value(self, rest: i32) -> i32 {
        self.boxes - self.spare
            + if self.spare == 0 {
                rest
            } else {
                (self.spare + rest).abs()
            }
    }
}

impl Position {
    /// The offer, and the board once all of it is taken.
    pub(crate) fn split(&self) -> (Offer, Position) {
        let mut rest = self.clone();
        // Taken boxes hang together in trees; this is the longest branch that ends in each box.
        let mut branch = vec![1; self.box_count()];
        let (mut boxes, mut has_chain, mut has_loop) = (0, false, false);
        let mut ready: Vec<usize> = (0..self.box_count()).collect();
        while let Some(coin) = ready.pop() {
            let Some(line) = rest
                .open_sides(coin)
                .next()
                .filter(|_| rest.degree(coin) == 1)
            else {
                continue;
            };
            boxes += rest.cut(line);
            match rest.across(line, coin) {
                None => has_chain |= branch[coin] >= 2,
                Some(next) => {
                    has_loop |= branch[coin] + branch[next] >= 4;
                    branch[next] = branch[next].max(branch[coin] + 1);
                    ready.push(next);
                }
            }
        }
        has_chain |= (0..self.box_count()).any(|coin| rest.degree(coin) > 0 && branch[coin] >= 3);
        (
            Offer {
                boxes,
                spare: if has_chain {
                    2
                } else {
                    4 * i32::from(has_loop)
                },
            },
            rest,
        )
    }

    /// Whether this line is a double-dealing move: it leaves what is on offer to the other side, with no choice in it.
    pub fn declines(&self, line: usize) -> bool {
        let (offer, (closed, next)) = (self.split().0, self.after(line));
        closed == 0 && offer.spare > 0 && next.split().0 == Offer { spare: 0, ..offer }
    }

    /// How many boxes the side to move can take in a row.
    pub fn boxes_on_offer(&self) -> usize {
        self.split().0.boxes as usize
    }

    /// How many boxes the other side can take if this line ends the turn; `None` if it closes a box.
    pub fn boxes_given(&self, line: usize) -> Option<usize> {
        let (closed, next) = self.after(line);
        (closed == 0).then(|| next.boxes_on_offer())
    }
}
