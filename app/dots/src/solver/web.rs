//! A position with nothing on offer, reduced to its structure: junctions, and links that are whole
//! chains. A node is what a link ends in: the ground, a junction, or nothing if it is a loop.

use crate::{Position, offer::Offer};

pub(crate) const GROUND: u8 = 0;
/// Both ends of a loop.
const LOOP_END: u8 = 1;
/// A junction is a coin with three strings or more. With at most 312 strings, their numbers fit a
/// byte.
pub(crate) const FIRST_JUNCTION: u8 = 2;

/// A chain between two nodes; with no coins, a single string.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(4))]
pub(crate) struct Link {
    pub(crate) ends: [u8; 2],
    pub(crate) coins: u16,
}

impl Link {
    /// Neither end is a junction.
    fn is_detached(self) -> bool {
        let [one, other] = self.ends;
        (one | other) < FIRST_JUNCTION
    }

    /// What opening it gives away. A chain of two is opened by its middle line, which is never
    /// worse than an end.
    pub(crate) fn offer(self) -> Offer {
        let spare = match (self.ends[0], self.coins) {
            (LOOP_END, 4..) => 4,
            (LOOP_END, _) | (_, 0..=2) => 0,
            _ => 2,
        };
        Offer {
            boxes: self.coins.into(),
            spare,
        }
    }

    fn touches(self, node: u8) -> bool {
        let [one, other] = self.ends;
        one == node || other == node
    }

    /// `near` must be one of the ends.
    fn far_end(self, near: u8) -> u8 {
        let [one, other] = self.ends;
        one ^ other ^ near
    }
}

/// A position as the search sees it.
pub(crate) struct Reduced {
    pub(crate) offer: Offer,
    /// What is left once all of the offer is taken.
    pub(crate) rest: Web,
}

impl Reduced {
    pub(crate) fn of(position: &Position) -> Self {
        let mut rest = position.clone();
        let offer = rest.take_offer();
        Self {
            offer,
            rest: Web::of(&rest),
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Web {
    pub(crate) links: Vec<Link>,
    /// The number of strings at each node; 0 for a junction that is gone.
    pub(crate) degrees: Vec<u16>,
    pub(crate) boxes: i32,
}

impl Web {
    /// The position must have nothing on offer.
    fn of(position: &Position) -> Self {
        let mut web = Self {
            links: Vec::new(),
            degrees: vec![0; usize::from(FIRST_JUNCTION)],
            boxes: position.open_boxes() as i32,
        };
        let mut node_of_coin = vec![GROUND; position.box_count()];
        for (coin, node) in node_of_coin.iter_mut().enumerate() {
            let degree = position.degree(coin);
            if degree > 2 {
                *node = web.degrees.len() as u8;
                web.degrees.push(degree as u16);
            }
        }
        for run in position.runs() {
            let ends = if run.is_loop() {
                [LOOP_END; 2]
            } else {
                run.ends
                    .map(|end| end.map_or(GROUND, |coin| node_of_coin[coin]))
            };
            web.add_link(Link {
                ends,
                coins: run.boxes.len() as u16,
            });
        }
        web
    }

    /// Becomes what is left of `parent` when one link is opened and its boxes are taken, and
    /// returns those boxes. Writing over an old web spares the search an allocation.
    pub(crate) fn open(&mut self, parent: &Self, index: usize) -> Offer {
        self.links.clone_from(&parent.links);
        self.degrees.clone_from(&parent.degrees);
        let link = self.links.swap_remove(index);
        let [first, second] = link.ends;
        let mut offer = link.offer();
        self.boxes = parent.boxes - offer.boxes;
        if first == second && self.degrees[usize::from(first)] == 3 {
            // A loop on a stem: its junction and the stem fall with it.
            let stem = self.take_link_at(first);
            self.degrees[usize::from(first)] = 0;
            offer = Offer {
                boxes: offer.boxes + 1 + i32::from(stem.coins),
                spare: 2,
            };
            self.boxes = parent.boxes - offer.boxes;
            self.remove_strings(stem.far_end(first), 1);
        } else if first == second {
            self.remove_strings(first, 2);
        } else {
            self.remove_strings(first, 1);
            self.remove_strings(second, 1);
        }
        offer
    }

    /// A junction left with two strings becomes part of a chain.
    fn remove_strings(&mut self, node: u8, count: u16) {
        if node < FIRST_JUNCTION {
            return;
        }
        let degree = &mut self.degrees[usize::from(node)];
        *degree -= count;
        if *degree != 2 {
            return;
        }
        *degree = 0;
        let one = self.take_link_at(node);
        let joined = if one.far_end(node) == node {
            Link {
                ends: [LOOP_END; 2],
                coins: one.coins + 1,
            }
        } else {
            let other = self.take_link_at(node);
            Link {
                ends: [one.far_end(node), other.far_end(node)],
                coins: one.coins + other.coins + 1,
            }
        };
        self.add_link(joined);
    }

    fn take_link_at(&mut self, node: u8) -> Link {
        let index = self
            .links
            .iter()
            .rposition(|link| link.touches(node))
            .expect("a junction has links");
        self.links.swap_remove(index)
    }

    /// Two equal short chains cancel: whoever is given one gives the other back.
    fn add_link(&mut self, link: Link) {
        let may_cancel = link.is_detached() && link.offer().spare == 0;
        if may_cancel && let Some(twin) = self.links.iter().position(|&other| other == link) {
            self.links.swap_remove(twin);
            self.boxes -= 2 * i32::from(link.coins);
        } else {
            self.links.push(link);
        }
    }

    /// Of detached links of a kind, the shortest is never worse to open than the others.
    pub(crate) fn links_worth_opening(&self) -> impl Iterator<Item = usize> {
        (0..self.links.len()).filter(move |&index| {
            let link = self.links[index];
            !(link.is_detached() && self.has_shorter_detached(link))
        })
    }

    fn has_shorter_detached(&self, link: Link) -> bool {
        self.links.iter().any(|other| {
            other.is_detached()
                && other.coins < link.coins
                && other.offer().spare == link.offer().spare
        })
    }

    /// The parts that share no junction.
    pub(crate) fn parts(&self) -> Vec<Self> {
        let mut unplaced = self.links.clone();
        let mut parts = Vec::new();
        while let Some(first) = unplaced.pop() {
            parts.push(self.part_around(first, &mut unplaced));
        }
        parts
    }

    /// Takes every link that is connected to `first` out of `unplaced`.
    fn part_around(&self, first: Link, unplaced: &mut Vec<Link>) -> Self {
        let mut part = Self {
            links: vec![first],
            degrees: vec![0; self.degrees.len()],
            boxes: 0,
        };
        let mut visited = 0;
        while let Some(&link) = part.links.get(visited) {
            visited += 1;
            part.boxes += i32::from(link.coins);
            for node in link.ends {
                let index = usize::from(node);
                let is_new_junction = node >= FIRST_JUNCTION && part.degrees[index] == 0;
                if is_new_junction {
                    part.degrees[index] = self.degrees[index];
                    part.boxes += 1;
                    let touching = unplaced.extract_if(.., |other| other.touches(node));
                    part.links.extend(touching);
                }
            }
        }
        part
    }
}
