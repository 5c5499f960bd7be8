//! A roll being played by hand.

use crate::{
    Dice, OFF, Position, Refusal, Side, Step,
    play::{dice_without, distinct_dice},
};

/// A roll being played checker by checker. Only steps that some whole legal play continues are
/// accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    position: Position,
    dice_left: Vec<u8>,
    steps: Vec<Step>,
    legal_results: Vec<Position>,
    steps_needed: usize,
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
        self.position
            .stacks(Side::Us)
            .map(|(point, _)| point)
            .filter(|&point| self.can_move_from(point))
            .collect()
    }

    /// Where the checker on `from` may stop, by one die or by several.
    pub fn targets(&self, from: u8) -> Vec<u8> {
        let routes = self.routes(from).open;
        let mut targets = Vec::new();
        for to in OFF..from {
            if routes
                .iter()
                .any(|route| route.end == to && self.accepts(route))
            {
                targets.push(to);
            }
        }
        targets
    }

    /// Moves a checker by the fewest dice, hitting nothing on the way if it can. A refusal changes
    /// nothing.
    pub fn advance(&mut self, from: u8, to: u8) -> Result<(), Refusal> {
        if to >= from {
            return Err(Refusal::Backwards);
        }
        let Routes {
            mut open,
            dead_ends,
        } = self.routes(from);
        open.retain(|route| route.end == to);
        if open.is_empty() {
            return Err(self.obstacle(from, to, &dead_ends));
        }
        open.retain(|route| self.accepts(route));
        let Some(route) = open.into_iter().min_by_key(Route::cost) else {
            if self.steps_needed == 1 {
                return Err(Refusal::LargerDie);
            }
            return Err(Refusal::WastesDie);
        };
        self.steps.extend(route.steps);
        self.position = route.position;
        self.dice_left = route.dice_left;
        Ok(())
    }

    fn can_move_from(&self, from: u8) -> bool {
        for &die in distinct_dice(&self.dice_left) {
            if let Ok((_, next)) = self.position.step(from, die)
                && self.can_finish(&next, &dice_without(&self.dice_left, die))
            {
                return true;
            }
        }
        false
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

    /// Every way that the checker on `from` could try, the shortest first.
    fn routes(&self, from: u8) -> Routes {
        let mut routes = Routes::default();
        routes.add_continuations(&Route {
            steps: Vec::new(),
            end: from,
            position: self.position,
            dice_left: self.dice_left.clone(),
        });
        let mut continued = 0;
        while continued < routes.open.len() {
            let route = routes.open[continued].clone();
            routes.add_continuations(&route);
            continued += 1;
        }
        routes
    }

    /// Why no route leads from `from` to `to`.
    fn obstacle(&self, from: u8, to: u8, dead_ends: &[DeadEnd]) -> Refusal {
        let as_one_step = self.position.step(from, from - to).err();
        if let Some(refusal @ (Refusal::NoChecker | Refusal::BarFirst | Refusal::NotAllHome)) =
            as_one_step
        {
            return refusal;
        }
        match dead_ends.iter().find(|dead_end| dead_end.aim == to) {
            // What is wrong with the target itself comes before what is in the way.
            Some(dead_end) => as_one_step.unwrap_or(dead_end.refusal),
            None => Refusal::NoSuchDie,
        }
    }
}

/// A way for one checker to spend some of the dice.
#[derive(Clone)]
struct Route {
    steps: Vec<Step>,
    /// Where the checker stands after the steps.
    end: u8,
    position: Position,
    dice_left: Vec<u8>,
}

/// Routes are compared by these fields, in this order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RouteCost {
    dice: usize,
    hits: usize,
    /// Bearing off with the exact die before a larger one leaves the most for the rest of the roll.
    pips: u8,
}

impl Route {
    fn cost(&self) -> RouteCost {
        RouteCost {
            dice: self.steps.len(),
            hits: self.steps.iter().filter(|step| step.hit).count(),
            pips: self.steps.iter().map(|step| step.die).sum(),
        }
    }
}

/// A point that the dice add up to, and what stops the checker on its way there.
struct DeadEnd {
    aim: u8,
    refusal: Refusal,
}

#[derive(Default)]
struct Routes {
    open: Vec<Route>,
    dead_ends: Vec<DeadEnd>,
}

impl Routes {
    /// Tries each die that is left at the end of a route.
    fn add_continuations(&mut self, route: &Route) {
        if route.end == OFF {
            return;
        }
        for &die in distinct_dice(&route.dice_left) {
            let dice_left = dice_without(&route.dice_left, die);
            match route.position.step(route.end, die) {
                Ok((step, position)) => {
                    let mut steps = route.steps.clone();
                    steps.push(step);
                    self.open.push(Route {
                        steps,
                        end: step.to,
                        position,
                        dice_left,
                    });
                }
                Err(refusal) => {
                    let mut aim = route.end.saturating_sub(die);
                    self.dead_ends.push(DeadEnd { aim, refusal });
                    for later_die in dice_left {
                        aim = aim.saturating_sub(later_die);
                        self.dead_ends.push(DeadEnd { aim, refusal });
                    }
                }
            }
        }
    }
}
