//! From a play's steps to its text.

use crate::{BAR, OFF, Step};

/// The words for the two places that have no number.
#[derive(Clone, Copy)]
pub struct PointNames<'a> {
    pub bar: &'a str,
    pub off: &'a str,
}

impl PointNames<'_> {
    pub const STANDARD: PointNames<'static> = PointNames {
        bar: "bar",
        off: "off",
    };

    /// Joins the steps of each checker, keeping the points where it hits, and counts repeats.
    pub fn write(self, steps: &[Step]) -> String {
        let mut paths = join_steps(steps);
        let mut words = Vec::new();
        while !paths.is_empty() {
            let path = paths.remove(0);
            let others = paths.len();
            paths.retain(|other| !other.has_the_points_of(&path));
            let times = 1 + others - paths.len();
            let word = self.write_path(&path);
            if times > 1 {
                words.push(format!("{word}({times})"));
            } else {
                words.push(word);
            }
        }
        words.join(" ")
    }

    fn write_path(self, path: &Path) -> String {
        let mut text = self.name(path.from);
        for stop in &path.stops {
            text.push('/');
            text.push_str(&self.name(stop.point));
            if stop.hit {
                text.push('*');
            }
        }
        text
    }

    fn name(self, point: u8) -> String {
        match point {
            BAR => self.bar.into(),
            OFF => self.off.into(),
            _ => point.to_string(),
        }
    }
}

/// The way of one checker.
struct Path {
    from: u8,
    /// Where it hits, and where it ends.
    stops: Vec<Stop>,
}

struct Stop {
    point: u8,
    hit: bool,
}

impl Path {
    fn ends_on(&self, point: u8) -> bool {
        self.stops.last().is_some_and(|stop| stop.point == point)
    }

    fn has_the_points_of(&self, other: &Self) -> bool {
        let points = self.stops.iter().map(|stop| stop.point);
        let other_points = other.stops.iter().map(|stop| stop.point);
        self.from == other.from && points.eq(other_points)
    }
}

/// The paths, from the rear forwards.
fn join_steps(steps: &[Step]) -> Vec<Path> {
    let mut paths: Vec<Path> = Vec::new();
    for from in (1..=BAR).rev() {
        for step in steps.iter().filter(|step| step.from == from) {
            let stop = Stop {
                point: step.to,
                hit: step.hit,
            };
            if let Some(path) = paths.iter_mut().find(|path| path.ends_on(from)) {
                // A point on the way is written only if a blot is hit there.
                path.stops.pop_if(|last| !last.hit);
                path.stops.push(stop);
            } else {
                paths.push(Path {
                    from,
                    stops: vec![stop],
                });
            }
        }
    }
    paths
}
