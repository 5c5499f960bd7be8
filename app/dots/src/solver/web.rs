//! A position with nothing on offer, reduced to its structure: junctions, and links that are whole chains.

use crate::{Position, offer::Offer};

pub(crate) const GROUND: u8 = 0;
/// Both ends of a loop.
const RING: u8 = 1;
/// A junction is a coin with three strings or more. With at most 312 strings, their numbers fit a byte.
pub(crate) const FIRST_JUNCTION: u8 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(4))]
pub(crate) struct Link {
    pub(crate) ends: [u8; 2],
    pub(crate) coins: u16,
}

impl Link {
    pub(crate) fn is_detached(self) -> bool {
        self.ends[0] | self.ends[1] < FIRST_JUNCTION
    }

    /// A chain of two is opened by its middle line, which is never worse than an end.
    pub(crate) fn offer(self) -> Offer {
        let spare = match (self.ends[0], self.coins) {
            (RING, 4..) => 4,
            (RING, _) | (_, 0..=2) => 0,
            _ => 2,
        };
        Offer {
            boxes: self.coins.into(),
            spare,
        }
    }

    fn touches(self, node: u8) -> bool {
        self.ends[0] == node || self.ends[1] == node
    }

    fn far_end(self, near: u8) -> u8 {
        self.ends[0] ^ self.ends[1] ^ near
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
    /// What is on offer in a position, and the structure of the rest.
    pub(crate) fn of(position: &Position) -> (Offer, Self) {
        let (offer, rest) = position.split();
        let mut web = Self {
            links: Vec::new(),
            degrees: vec![0, 0],
            boxes: rest.open_boxes() as i32,
        };
        let mut nodes = vec![GROUND; rest.box_count()];
        for coin in (0..rest.box_count()).filter(|&coin| rest.degree(coin) > 2) {
            nodes[coin] = web.degrees.len() as u8;
            web.degrees.push(rest.degree(coin) as u16);
        }
        for run in rest.runs() {
            let ends = if run.is_loop() {
                [RING; 2]
            } else {
                run.ends.map(|end| end.map_or(GROUND, |coin| nodes[coin]))
            };
            web.add(Link {
                ends,
                coins: run.boxes.len() as u16,
            });
        }
        (offer, web)
    }

    /// Becomes what is left of `parent` when one link is opened and its boxes are taken, and returns those boxes.
    pub(crate) fn open(&mut self, parent: &Self, index: usize) -> Offer {
        self.links.clone_from(&parent.links);
        self.degrees.clone_from(&parent.degrees);
        let link = self.links.swap_remove(index);
        let ([first, second], mut offer) = (link.ends, link.offer());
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
            self.loosen(stem.far_end(first), 1);
        } else if first == second {
            self.loosen(first, 2);
        } else {
            self.loosen(first, 1);
            self.loosen(second, 1);
        }
        offer
    }

    /// A junction left with two strings becomes part of a chain.
    fn loosen(&mut self, node: u8, strings: u16) {
        if node < FIRST_JUNCTION {
            return;
        }
        let degree = &mut self.degrees[usize::from(node)];
        *degree -= strings;
        if *degree == 2 {
            *degree = 0;
            let one = self.take_link_at(node);
            let joined = if one.far_end(node) == node {
                Link {
                    ends: [RING; 2],
                    coins: one.coins + 1,
                }
            } else {
                let other = self.take_link_at(node);
                Link {
                    ends: [one.far_end(node), other.far_end(node)],
                    coins: one.coins + other.coins + 1,
                }
            };
            self.add(joined);
        }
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
    fn add(&mut self, link: Link) {
        let cancels = link.is_detached() && link.offer().spare == 0;
        match cancels
            .then(|| self.links.iter().position(|&other| other == link))
            .flatten()
        {
            Some(twin) => {
                self.links.swap_remove(twin);
                self.boxes -= 2 * i32::from(link.coins);
            }
            None => self.links.push(link),
        }
    }

    /// The links worth opening: of detached ones of a kind, the shortest is never worse than the others.
    pub(crate) fn choices(&self) -> impl Iterator<Item = usize> {
        let is_outdone = |link: Link| {
            let is_better = |other: &Link| {
                other.is_detached()
                    && other.coins < link.coins
                    && other.offer().spare == link.offer().spare
            };
            link.is_detached() && self.links.iter().any(is_better)
        };
        (0..self.links.len()).filter(move |&index| !is_outdone(self.links[index]))
    }

    /// The parts that share no junction.
    pub(crate) fn parts(&self) -> Vec<Self> {
        let (mut left, mut parts) = (self.links.clone(), Vec::new());
        while let Some(seed) = left.pop() {
            let mut part = Self {
                links: vec![seed],
                degrees: vec![0; self.degrees.len()],
                boxes: 0,
            };
            let mut next = 0;
            while let Some(&link) = part.links.get(next) {
                part.boxes += i32::from(link.coins);
                for node in link.ends.into_iter().filter(|&node| node >= FIRST_JUNCTION) {
                    if std::mem::replace(
                        &mut part.degrees[usize::from(node)],
                        self.degrees[usize::from(node)],
                    ) == 0
                    {
                        part.boxes += 1;
                        part.links
                            .extend(left.extract_if(.., |other| other.touches(node)));
                    }
                }
                next += 1;
            }
            parts.push(part);
        }
        parts
    }
}
