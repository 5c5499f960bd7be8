use crate::{BAR, Dice, Event, Position, Side, Step};

/// How a roll hits.
#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    /// The way of the checker that hits.
    pub path: Vec<Step>,
}

impl Shot {
    /// One die is enough.
    pub fn is_direct(&self) -> bool {
        self.path.len() == 1
    }
}

impl Position {
    /// One shooter at that distance from one blot, with nothing else on the board.
    /// ```
    /// # use nardy::Position;
    /// let shots = |distance| Position::open_shot(distance).map(|board| board.shots().count());
    /// assert_eq!([1, 2, 3, 4, 5, 6].map(shots), [11, 12, 14, 15, 15, 17].map(Some));
    /// ```
    pub fn open_shot(distance: u8) -> Option<Self> {
        let mut sides = [[0; 26]; 2];
        sides[0][usize::from(BAR)] = 1;
        *sides[1]
            .get_mut(usize::from(distance))
            .filter(|_| (1..BAR).contains(&distance))? = 1;
        Self::new(sides).ok()
    }

    /// The shortest hit among the legal plays of a roll.
    pub fn shot(&self, dice: Dice) -> Option<Shot> {
        let plays = self.plays(dice);
        let hits = plays
            .iter()
            .flat_map(|play| (0..play.steps.len()).map(|last| &play.steps[..=last]));
        hits.filter_map(|steps| self.hitting_path(steps))
            .min_by_key(Vec::len)
            .map(|path| Shot { path })
    }

    /// The rolls with a legal play that hits.
    pub fn shots(&self) -> Event {
        let hitting: Vec<Dice> = Dice::distinct()
            .filter(|&dice| self.shot(dice).is_some())
            .collect();
        Event::of(|dice| hitting.contains(&dice.larger_first()))
    }

    /// The rolls that bring a checker in from the bar.
    pub fn entering(&self) -> Event {
        Event::of(|dice| dice.faces().iter().any(|&die| self.step(BAR, die).is_ok()))
    }

    /// If the last step hits, traces that checker back to a point where one of ours stood at the start.
    fn hitting_path(&self, steps: &[Step]) -> Option<Vec<Step>> {
        let (&hit, earlier) = steps.split_last().filter(|(last, _)| last.hit)?;
        let mut path = vec![hit];
        for &step in earlier.iter().rev() {
            if step.to == path[0].from && self.at(Side::Us, step.to) == 0 {
                path.insert(0, step);
            }
        }
        Some(path)
    }
}
