//! The solver tuned for sowing games that have a margin, such as Kalah.
//!
//! In them the stores have no bearing on the play to come, so all that it learns is about rows alone. It works in
//! rounds, each longer than all before it. Before each it widens its [`table`] of bounds and its
//! [`endgames`], and trains its [`hunch`], so that a small solve is instant and a long one well equipped.

mod endgames;
mod hunch;
mod memory;
mod movers;
mod numbering;
mod order;
mod search;
mod sweep;
mod table;
mod tree;

use endgames::Endgames;
use hunch::{BEYOND, Hunch, SEED};
use rayon::prelude::*;
use search::{Round, Search};
use table::{NUMBER_BITS, Table};
use tree::Step;

use super::Specialist;
use crate::games::Seed;
use crate::games::sowing::packed::{Packed, Rows};
use crate::games::sowing::{Pit, Position, Sowing};
use crate::search::Limits;
use crate::search::value::Span;
use crate::search::walk::{Halt, Work};

const POSITION_COST: Work = 250;

/// How many positions end the first round, and the last that is searched by one thread. The hunch learns no
/// more after that: it orders the perfect line, which thus does not depend on how threads raced. Tests get there sooner.
const FIRST_ROUND: u64 = 1 << 11;
const LAST_ROUND_ALONE: u64 = if cfg!(test) { 1 << 13 } else { 1 << 19 };

pub struct RowSolver<'a> {
    packed: &'a Packed,
    table: Table,
    endgames: Endgames<'a>,
    hunch: Hunch,
    /// The most seeds in play that its tables can number.
    most_seeds: u8,
    memory: usize,
    threads: usize,
    /// The positions searched so far, and how many end this round.
    positions: u64,
    round_end: u64,
}

impl<'a> RowSolver<'a> {
    /// `None` if `memory` is too little for its smallest table.
    pub fn new(packed: &'a Packed, memory: usize, threads: usize) -> Option<Self> {
        let endgames = Endgames::new(packed);
        Some(RowSolver {
            packed,
            table: Table::new(memory / 2)?,
            hunch: Hunch::new(packed.rules().pits),
            most_seeds: endgames.numbering.most_seeds(1 << NUMBER_BITS),
            endgames,
            memory,
            threads,
            positions: 0,
            round_end: FIRST_ROUND,
        })
    }

    fn is_alone(&self) -> bool {
        self.round_end <= LAST_ROUND_ALONE
    }

    /// How far the hunch looks ahead. Near the root of a long search, a wrong first move costs the most.
    #[inline]
    fn foresight(&self, seeds: i32, root_seeds: i32) -> i32 {
        if self.is_alone() {
            0
        } else {
            ((seeds - (root_seeds * 5 / 9).max(self.endgames.seeds + 6)) * 2 / 5).min(6)
        }
    }

    /// Opens a new round if the last is over. Tells whether it did.
    fn keep_up(&mut self, rows: Rows, quota: Quota) -> Result<bool, Halt> {
        if self.positions < self.round_end {
            return Ok(false);
        }
        let (done, was_alone) = (self.round_end, self.is_alone());
        self.round_end *= if was_alone { 4 } else { 2 };
        let (table, endgames) = self.sizes(rows, self.round_end.min(quota.last));
        self.endgames.grow(endgames, quota.limits)?;
        self.table.grow(table);
        if was_alone {
            self.hunch.train(&self.endgames, rows, (done / 8) as u32, &mut Seed(done).dice());
        }
        Ok(true)
    }

    /// The bytes of the table and of the endgames that suit a search of that many positions from `rows`.
    fn sizes(&self, rows: Rows, positions: u64) -> (usize, usize) {
        let within = |sevenths: usize, bytes: u64| bytes.min((self.memory / 7 * sevenths) as u64) as usize;
        let table = positions.saturating_mul(4);
        if !self.packed.is_simple() {
            return (within(4, table), within(1, positions / 3));
        }
        // Past some three sevenths of the seeds, a sweep takes longer than the search that it spares.
        let useful = self.endgames.numbering.count((rows.seeds() * 13 / 30) as u8);
        let affordable = positions.saturating_mul(if positions > LAST_ROUND_ALONE { 120 } else { 15 });
        (within(2, table), within(3, affordable.min(useful)))
    }

    /// A bound on the margin to come, unless the round ends first, or that many `positions` are searched.
    fn attempt(&mut self, rows: Rows, goal: i32, positions: u64, quota: Quota) -> Result<Option<i32>, Halt> {
        quota.limits.check()?;
        if self.positions >= quota.last {
            return Err(Halt::Spent);
        }
        let threads = if self.is_alone() { 1 } else { self.threads };
        let until = self.positions.saturating_add(positions).min(self.round_end).min(quota.last);
        let round = Round::new(self.positions, until, threads, quota.limits);
        let run = |_| Search::run(self, &round, rows, goal);
        let bound = if threads == 1 {
            run(0)
        } else {
            (0..threads).into_par_iter().map(run).reduce(|| None, Option::or)
        };
        self.positions = round.positions.into_inner();
        Ok(bound)
    }

    /// Spends a little of a round on the easy bounds, far from `guess`: they are all that a stop may leave.
    fn hem_in(&mut self, rows: Rows, guess: i32, span: &mut Span, quota: Quota) -> Result<(), Halt> {
        for from_below in [true, false] {
            let until = self.positions + self.round_end / 256;
            loop {
                let edge = if from_below { span.least } else { span.most };
                let goal = edge + (guess - edge) / 3;
                if goal <= span.least || goal >= span.most || self.positions >= until {
                    break;
                }
                if let Some(bound) = self.attempt(rows, goal, until - self.positions, quota)? {
                    span.narrow(goal, bound);
                }
            }
        }
        Ok(())
    }

    fn close_in(&mut self, rows: Rows, span: &mut Span, quota: Quota) -> Result<(), Halt> {
        let mut guess = 0;
        while span.least < span.most {
            if self.keep_up(rows, quota)? {
                guess = (self.hunch.looking_ahead(self.packed, &Step::to(rows), 6, -BEYOND) + SEED / 2)
                    .div_euclid(SEED);
                self.hem_in(rows, guess, span, quota)?;
                continue;
            }
            let goal = guess.clamp(span.least + 1, span.most);
            if let Some(bound) = self.attempt(rows, goal, u64::MAX, quota)? {
                span.narrow(goal, bound);
                guess = bound;
            }
        }
        Ok(())
    }

    fn quota<'w>(&self, budget: Work, limits: &'w Limits) -> Quota<'w> {
        Quota { last: self.positions + budget / POSITION_COST, limits }
    }
}

#[derive(Clone, Copy)]
struct Quota<'a> {
    /// The count of positions at which the budget is spent.
    last: u64,
    limits: &'a Limits,
}

/// The mover's store minus the other.
fn lead(position: &Position) -> i32 {
    i32::from(position.stores[position.turn]) - i32::from(position.stores[!position.turn])
}

impl Specialist<Sowing> for RowSolver<'_> {
    fn takes(&self, position: &Position) -> bool {
        position.unmoved == [false; 2] && position.in_play() <= self.most_seeds
    }

    fn promise(&self, position: &Position, pit: Pit) -> i32 {
        let (step, seeds) =
            (Step::of(self.packed, Rows::of(position), pit.rank()), position.in_play().into());
        match step.final_margin(self.packed) {
            Some(_) => i32::MAX,
            None => {
                self.hunch.looking_ahead(self.packed, &step, self.foresight(seeds, 0), -BEYOND)
                    + Hunch::haste(&step)
            }
        }
    }

    fn reaches(
        &mut self,
        position: &Position,
        goal: i32,
        budget: Work,
        limits: &Limits,
    ) -> Result<bool, Halt> {
        let (rows, goal, quota) = (Rows::of(position), goal - lead(position), self.quota(budget, limits));
        loop {
            self.keep_up(rows, quota)?;
            if let Some(bound) = self.attempt(rows, goal, u64::MAX, quota)? {
                return Ok(bound >= goal);
            }
        }
    }

    fn solve(
        &mut self,
        position: &Position,
        span: &mut Span,
        budget: Work,
        limits: &Limits,
    ) -> Result<(), Halt> {
        let mut to_come = span.shifted(-lead(position));
        let result = self.close_in(Rows::of(position), &mut to_come, self.quota(budget, limits));
        *span = to_come.shifted(lead(position));
        result
    }

    fn spent(&self) -> Work {
        self.positions * POSITION_COST
    }
}
