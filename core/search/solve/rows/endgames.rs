//! The exact margin of every position with few seeds, each worked out when it is first needed.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use arrayvec::ArrayVec;

use super::memory::{lengthen, prefetch};
use super::numbering::Numbering;
use super::tree::{Step, moves};
use crate::games::sowing::packed::{Packed, Rows};

/// On a short board few rows hold many seeds, but working them out would nest too deep.
const MOST_SEEDS: u8 = 30;

pub(super) struct Endgames<'a> {
    packed: &'a Packed,
    pub numbering: Numbering,
    /// The most seeds of a position in the table.
    pub seeds: i32,
    /// By the number of the rows: the margin plus 128, or 0 while it is unknown. Threads that race write the same.
    margins: Vec<AtomicU8>,
}

/// Moves into the table, whose margins are on their way from memory.
pub(super) type Lookups = ArrayVec<(Step, usize), { Rows::LONGEST as usize }>;

impl<'a> Endgames<'a> {
    pub fn new(packed: &'a Packed) -> Self {
        Endgames { packed, numbering: Numbering::new(packed.rules().pits), seeds: 0, margins: Vec::new() }
    }

    /// Takes in as many seeds as that many bytes allow.
    pub fn grow(&mut self, bytes: usize) {
        let seeds = self.numbering.most_seeds(bytes as u64).min(MOST_SEEDS);
        if i32::from(seeds) > self.seeds && lengthen(&mut self.margins, self.numbering.count(seeds) as usize)
        {
            self.seeds = seeds.into();
        }
    }

    /// Asks for a move that leads to an unfinished game within the table.
    #[inline]
    pub fn look_up(&self, step: Step, lookups: &mut Lookups) {
        let number = self.numbering.of(step.rows) as usize;
        prefetch(&self.margins[number]);
        lookups.push((step, number));
    }

    /// The best of `best` and the mover's margins after those moves.
    #[inline]
    pub fn best(&self, lookups: &Lookups, mut best: i32) -> i32 {
        for (step, number) in lookups {
            best = best.max(step.margin(match self.margins[*number].load(Relaxed) {
                0 => self.work_out(step.rows, *number),
                stored => i32::from(stored) - 128,
            }));
        }
        best
    }

    #[inline(never)]
    fn work_out(&self, rows: Rows, number: usize) -> i32 {
        let (mut best, mut lookups) = (i32::MIN, Lookups::new());
        for rank in moves(self.packed, rows) {
            let step = Step::of(self.packed, rows, rank);
            match step.final_margin(self.packed) {
                Some(margin) => best = best.max(margin),
                None => self.look_up(step, &mut lookups),
            }
        }
        let best = self.best(&lookups, best);
        self.margins[number].store((best + 128) as u8, Relaxed);
        best
    }
}
