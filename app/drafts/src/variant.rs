//! The numbered variants of a draft.
//!
//! A draft and a number give the same sheet in every release, or printed sheets would lose their
//! keys. So the seeds, the limits and the order of the draws here never change.

use std::ops::Range;

use exercises::Task;

use crate::{BankTask, Draft, Fault, Source};

/// How far each place looks for new tasks, over all the variants.
const DRAWS: Range<u64> = 1..400;
/// How many boards a place tries in one variant.
const BOARD_DRAWS: u64 = 6;

/// A teacher's own task that cannot be shown yet.
#[derive(Clone, Debug, PartialEq)]
pub struct Unfinished {
    /// Its place in the draft, from 1.
    pub number: usize,
    pub fault: Fault,
}

impl Draft {
    /// From 1. The first is what the teacher chose. For several, use one [`Dealer`].
    pub fn variant(&self, number: u8) -> Result<Vec<Task>, Unfinished> {
        Ok(self.dealer()?.variant(number))
    }

    pub fn dealer(&self) -> Result<Dealer, Unfinished> {
        let mut dealer = Dealer::default();
        for (index, task) in self.tasks.iter().enumerate() {
            let place = match &task.source {
                Source::Bank(bank) => dealer.bank_place(*bank, index),
                Source::Own(own) => {
                    let number = index + 1;
                    Place::Fixed(own.task().map_err(|fault| Unfinished { number, fault })?)
                }
            };
            dealer.places.push(place);
        }
        Ok(dealer)
    }
}

/// Makes the variants of one draft, and remembers what it has dealt.
#[derive(Default)]
pub struct Dealer {
    places: Vec<Place>,
    dealt: Vec<Dealt>,
    /// How many variants after the first have had their text tasks dealt.
    rounds: usize,
}

enum Place {
    Fixed(Task),
    /// A level may have few such tasks, so each variant takes one that no earlier variant has.
    Text(TextPlace),
    /// Positions are countless and dear to find, so a variant does not look at the others.
    Board {
        draws: Draws,
        chosen: Task,
    },
    /// Too dear to choose among, or to make before it is asked for.
    Slow(Draws),
}

struct TextPlace {
    draws: Draws,
    chosen: Task,
    /// The draws not yet searched for the chosen task's plot.
    for_plot: Range<u64>,
    /// The draws not yet searched for any plot.
    for_any: Range<u64>,
    /// From the second variant on, as indices into `Dealer::dealt`.
    later: Vec<usize>,
}

struct Dealt {
    origin: BankTask,
    task: Task,
    times: usize,
    /// The last round that has it. A fixed task is in every one.
    last_round: usize,
}

#[derive(Clone, Copy)]
struct Draws {
    bank: BankTask,
    place: u64,
}

impl Draws {
    /// The chosen seed fills the low half, so no draw makes the chosen task's seed again.
    fn task(self, draw: u64) -> Task {
        let seed = (draw << 40) | (self.place << 32) | u64::from(self.bank.seed);
        self.bank.skill.task(self.bank.level, seed)
    }

    /// Of the chosen task's plot and new to the sheet, or as near to that as a few draws come.
    fn board(self, variant: u8, chosen: &Task, sheet: &[Task]) -> Task {
        let first = u64::from(variant) * BOARD_DRAWS;
        let mut second_best = None;
        for draw in first..first + BOARD_DRAWS {
            let task = self.task(draw);
            if task.is_same_as(chosen) || sheet.iter().any(|other| other.is_same_as(&task)) {
                continue;
            }
            if task.has_same_plot(chosen) {
                return task;
            }
            second_best.get_or_insert(task);
        }
        second_best.unwrap_or_else(|| self.task(first))
    }
}

impl Dealt {
    fn is_of_kind(&self, bank: BankTask) -> bool {
        self.origin.skill == bank.skill && self.origin.level == bank.level
    }

    fn is(&self, bank: BankTask, task: &Task) -> bool {
        self.origin.skill == bank.skill && self.task.is_same_as(task)
    }
}

impl Dealer {
    fn bank_place(&mut self, bank: BankTask, index: usize) -> Place {
        let draws = Draws {
            bank,
            place: index as u64,
        };
        if bank.skill.is_slow() {
            return Place::Slow(draws);
        }
        let chosen = bank.task();
        self.note_chosen(bank, &chosen);
        let may_run_out =
            bank.skill.has_course_words() || bank.skill.distinct_tasks(bank.level).is_some();
        if !bank.has_own_numbers {
            Place::Fixed(chosen)
        } else if !may_run_out {
            Place::Board { draws, chosen }
        } else {
            Place::Text(TextPlace {
                draws,
                chosen,
                for_plot: DRAWS,
                for_any: DRAWS,
                later: Vec::new(),
            })
        }
    }

    fn note_chosen(&mut self, bank: BankTask, task: &Task) {
        let last_round = if bank.has_own_numbers { 0 } else { usize::MAX };
        match self.dealt.iter_mut().find(|dealt| dealt.is(bank, task)) {
            Some(dealt) => dealt.last_round = dealt.last_round.max(last_round),
            None => self.dealt.push(Dealt {
                origin: bank,
                task: task.clone(),
                times: 1,
                last_round,
            }),
        }
    }

    /// From 1.
    pub fn variant(&mut self, number: u8) -> Vec<Task> {
        self.part(number, 0..self.places.len())
    }

    /// The tasks in these places of a variant. It spares the slow tasks of the other places.
    pub fn part(&mut self, number: u8, places: Range<usize>) -> Vec<Task> {
        let round = usize::from(number.saturating_sub(1));
        while self.rounds < round {
            self.deal_round();
        }
        let mut sheet = Vec::new();
        for (index, place) in self.places[..places.end].iter().enumerate() {
            let task = match place {
                Place::Slow(_) if index < places.start => continue,
                Place::Slow(draws) if round == 0 || !draws.bank.has_own_numbers => {
                    draws.bank.task()
                }
                Place::Slow(draws) => draws.task(number.into()),
                Place::Fixed(task) => task.clone(),
                Place::Text(text) if round == 0 => text.chosen.clone(),
                Place::Text(text) => self.dealt[text.later[round - 1]].task.clone(),
                Place::Board { chosen, .. } if round == 0 => chosen.clone(),
                Place::Board { draws, chosen } => draws.board(number, chosen, &sheet),
            };
            sheet.push(task);
        }
        sheet.split_off(sheet.len() - places.len())
    }

    fn deal_round(&mut self) {
        self.rounds += 1;
        for place in &mut self.places {
            if let Place::Text(text) = place {
                text.deal(&mut self.dealt, self.rounds);
            }
        }
    }
}

impl TextPlace {
    fn deal(&mut self, dealt: &mut Vec<Dealt>, round: usize) {
        let index = match self.new_task(dealt) {
            Some(task) => {
                dealt.push(Dealt {
                    origin: self.draws.bank,
                    task,
                    times: 0,
                    last_round: round,
                });
                dealt.len() - 1
            }
            None => self.least_worn(dealt, round),
        };
        dealt[index].times += 1;
        dealt[index].last_round = dealt[index].last_round.max(round);
        self.later.push(index);
    }

    /// Another plot is better than a neighbour's very task.
    fn new_task(&mut self, dealt: &[Dealt]) -> Option<Task> {
        let draws = self.draws;
        let is_new = |task: &Task| !dealt.iter().any(|dealt| dealt.is(draws.bank, task));
        let mut of_plot = self.for_plot.by_ref().map(|draw| draws.task(draw));
        let mut of_any = self.for_any.by_ref().map(|draw| draws.task(draw));
        of_plot
            .find(|task| task.has_same_plot(&self.chosen) && is_new(task))
            .or_else(|| of_any.find(is_new))
    }

    /// For a level that has run out: the task that was dealt least and longest ago.
    fn least_worn(&self, dealt: &[Dealt], round: usize) -> usize {
        let bank = self.draws.bank;
        let may_stand_here =
            |&index: &usize| dealt[index].is_of_kind(bank) || dealt[index].is(bank, &self.chosen);
        let wear = |&index: &usize| {
            let is_on_sheet = dealt[index].last_round >= round;
            (is_on_sheet, dealt[index].times, dealt[index].last_round)
        };
        (0..dealt.len())
            .filter(may_stand_here)
            .min_by_key(wear)
            .expect("the chosen task is among those dealt")
    }
}
