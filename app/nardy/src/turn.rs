use crate::{
    Dice, OFF, Position, Refusal, Step,
    play::{choices, without},
};

/// A roll being played checker by checker. Only steps that some whole legal play continues are accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    position: Position,
    dice_left: Vec<u8>,
    steps: Vec<Step>,
    legal_results: Vec<Position>,
    steps_needed: usize,
}

/// A way for one checker to spend one or more dice.
struct Route {
    steps: Vec<Step>,
    position: Position,
    dice_left: Vec<u8>,
}

impl Turn {
    pub fn new(position: Position, dice: Dice) -> Self {
        let plays = position.plays(dice);
        Self {
            position,
            dice_left: dice.to_play(),
            steps: Vec::new(),
            steps_needed: plays.first().map_or(0, |play| play.steps.len()),
            legal_results: plays.into_iter().map(|play| play.result).collect(),
        }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn dice_left(&self) -> &[u8] {
        &self.dice_left
    }

    pub fn is_over(&self) -> bool {
        self.steps.len() == self.steps_needed || self.sources().is_empty()
    }

    /// The points from which a checker may move now.
    pub fn sources(&self) -> Vec<u8> {
        let can_move = |&from: &u8| {
            choices(&self.dice_left).iter().any(|&die| {
                let step = self.position.step(from, die);
                step.is_ok_and(|(_, next)| self.can_finish(&next, &without(&self.dice_left, die)))
            })
        };
        self.position
            .stacks(crate::Side::Us)
            .map(|(point, _)| point)
            .filter(can_move)
            .collect()
    }

    /// Where the checker on `from` may stop, by one die or by several.
    pub fn targets(&self, from: u8) -> Vec<u8> {
        let routes = self.routes(from).0;
        let reaches = |&to: &u8| {
            routes
                .iter()
                .any(|route| route.end() == to && self.accepts(route))
        };
        (OFF..from).filter(reaches).collect()
    }

    /// Moves a checker by the fewest dice, hitting nothing on the way if it can. A refusal changes nothing.
    pub fn advance(&mut self, from: u8, to: u8) -> Result<(), Refusal> {
        if to >= from {
            return Err(Refusal::Backwards);
        }
        let (mut routes, dead_ends) = self.routes(from);
        routes.retain(|route| route.end() == to);
        if routes.is_empty() {
            return Err(self.obstacle(from, to, &dead_ends));
        }
        routes.retain(|route| self.accepts(route));
        let unfinished = if self.steps_needed == 1 {
            Refusal::LargerDie
        } else {
            Refusal::WastesDie
        };
        let route = routes
            .into_iter()
            .min_by_key(Route::cost)
            .ok_or(unfinished)?;
        self.steps.extend(route.steps);
        self.position = route.position;
        self.dice_left = route.dice_left;
        Ok(())
    }

    fn accepts(&self, route: &Route) -> bool {
        self.can_finish(&route.position, &route.dice_left)
    }

    fn can_finish(&self, position: &Position, dice: &[u8]) -> bool {
        position
            .fullest_plays(dice)
            .iter()
            .any(|play| self.legal_results.contains(&play.result))
    }

    /// Every open route from a point, and for each closed one the point aimed at and what closed it.
    fn routes(&self, from: u8) -> (Vec<Route>, Vec<(u8, Refusal)>) {
        let mut routes = vec![Route {
            steps: Vec::new(),
            position: self.position,
            dice_left: self.dice_left.clone(),
        }];
        let mut dead_ends = Vec::new();
        let mut next = 0;
        while let Some(route) = routes.get(next) {
            let (steps, position, dice) =
                (route.steps.clone(), route.position, route.dice_left.clone());
            let point = steps.last().map_or(from, |step| step.to);
            for &die in choices(&dice).iter().filter(|_| point != OFF) {
                let dice_left = without(&dice, die);
                match position.step(point, die) {
                    Ok((step, position)) => {
                        routes.push(Route {
                            steps: [&steps[..], &[step]].concat(),
                            position,
                            dice_left,
                        });
                    }
                    Err(refusal) => {
                        let mut aim = point;
                        for &die in [die].iter().chain(&dice_left) {
                            aim = aim.saturating_sub(die);
                            dead_ends.push((aim, refusal));
                        }
                    }
                }
            }
            next += 1;
        }
        routes.remove(0);
        (routes, dead_ends)
    }

    fn obstacle(&self, from: u8, to: u8, dead_ends: &[(u8, Refusal)]) -> Refusal {
        let on_the_way = dead_ends
            .iter()
            .find(|(aim, _)| *aim == to)
            .map(|&(_, refusal)| refusal);
        match self.position.step(from, from - to) {
            Err(refusal @ (Refusal::NoChecker | Refusal::BarFirst | Refusal::NotAllHome)) => {
                refusal
            }
            Err(refusal) if on_the_way.is_some() => refusal,
            _ => on_the_way.unwrap_or(Refusal::NoSuchDie),
        }
    }
}

impl Route {
    fn end(&self) -> u8 {
        self.steps.last().map_or(OFF, |step| step.to)
    }

    /// Bearing off with the exact die before a larger one leaves the most for the rest of the roll.
    fn cost(&self) -> (usize, usize, u8) {
        let hits = self.steps.iter().filter(|step| step.hit).count();
        (
            self.steps.len(),
            hits,
            self.steps.iter().map(|step| step.die).sum(),
        )
    }
}
