//! The endgame database: the exact margin of every position with few seeds, a byte each.
//!
//! Under [simple](Packed::is_simple) rules, [retrograde analysis](Retrograde) works them all out ahead. Otherwise each
//! is found by memoised minimax when it is first needed, which costs some forty times as much.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use arrayvec::ArrayVec;
use rayon::prelude::*;

use super::memory::{lengthen, prefetch};
use super::move_groups::MoveGroups;
use super::numbering::Numbering;
use super::retrograde::Retrograde;
use super::row_move::{RowMove, moves};
use crate::games::sowing::packed::{Packed, Rows};
use crate::search::limits::{Limits, Stop};

/// On a short board few rows hold many seeds, but working them out would nest too deep.
const MOST_SEEDS: u8 = 30;

/// What is added to a margin to store it as a byte.
const OFFSET: i32 = 128;

pub(super) struct Endgames<'a> {
    pub packed: &'a Packed,
    pub numbering: Numbering,
    /// The most seeds of a position in the table.
    pub seeds: i32,
    /// By the number of the rows: the margin plus [`OFFSET`], or 0 while it is unknown. Threads that race write the
    /// same.
    margins: Vec<AtomicU8>,
}

/// Moves into the table, whose margins are on their way from memory.
pub(super) type Lookups = ArrayVec<(RowMove, usize), { Rows::LONGEST as usize }>;

impl<'a> Endgames<'a> {
    pub fn new(packed: &'a Packed) -> Self {
        let (numbering, no_seeds) = (Numbering::new(packed.rules().pits), stored(0).into());
        Endgames { packed, numbering, seeds: 0, margins: vec![no_seeds] }
    }

    /// Takes in as many seeds as that many bytes allow. Retrograde analysis may need half as much again while it works.
    pub fn grow(&mut self, bytes: usize, limits: &Limits) -> Result<(), Stop> {
        let (first, last) = (self.seeds as u8 + 1, self.numbering.most_seeds(bytes as u64).min(MOST_SEEDS));
        if first > last || !lengthen(&mut self.margins, self.numbering.count(last) as usize) {
            return Ok(());
        }
        if self.packed.is_simple() {
            let moves_by_seeds: Vec<_> =
                (0..last).map(|seeds| MoveGroups::new(self.packed, &self.numbering, seeds)).collect();
            (first..=last).try_for_each(|seeds| self.fill_level(seeds, &moves_by_seeds, limits))?;
        }
        self.seeds = last.into();
        Ok(())
    }

    /// Works out every position of that many seeds, finished games included, once all of fewer are known.
    fn fill_level(&self, seeds: u8, moves_by_seeds: &[MoveGroups], limits: &Limits) -> Result<(), Stop> {
        for row in self.numbering.rows(seeds) {
            for rows in [Rows { own: row, other: 0 }, Rows { own: 0, other: row }] {
                let mv = RowMove::to(rows).passing(self.packed);
                let margin = mv.final_margin(self.packed).unwrap_or_else(|| self.after(mv));
                self.margins[self.numbering.of(rows) as usize].store(stored(margin), Relaxed);
            }
        }
        let seeds = usize::from(seeds);
        (1..=seeds / 2).into_par_iter().try_for_each_init(
            || Retrograde::new(self.packed, &self.numbering, &self.margins),
            |retrograde, smaller| {
                limits
                    .check()
                    .map(|()| retrograde.fill(&moves_by_seeds[smaller], &moves_by_seeds[seeds - smaller]))
            },
        )
    }

    /// The mover's margin after a move that leads to an unfinished game within the table.
    pub fn after(&self, mv: RowMove) -> i32 {
        self.margin(&mv, self.numbering.of(mv.rows) as usize)
    }

    /// Asks for such a move ahead of need.
    #[inline(always)]
    pub fn look_up(&self, mv: RowMove, lookups: &mut Lookups) {
        let number = self.numbering.of(mv.rows) as usize;
        prefetch(&self.margins[number]);
        lookups.push((mv, number));
    }

    /// The best of `best` and the mover's margins after those moves.
    #[inline(always)]
    pub fn best(&self, lookups: &Lookups, best: i32) -> i32 {
        lookups.iter().fold(best, |best, (mv, number)| best.max(self.margin(mv, *number)))
    }

    #[inline(always)]
    fn margin(&self, mv: &RowMove, number: usize) -> i32 {
        mv.margin(match self.margins[number].load(Relaxed) {
            0 => self.work_out(mv.rows, number),
            known => i32::from(known) - OFFSET,
        })
    }

    #[inline(never)]
    fn work_out(&self, rows: Rows, number: usize) -> i32 {
        let (mut best, mut lookups) = (i32::MIN, Lookups::new());
        for rank in moves(self.packed, rows) {
            let mv = RowMove::of(self.packed, rows, rank);
            match mv.final_margin(self.packed) {
                Some(margin) => best = best.max(margin),
                None => self.look_up(mv, &mut lookups),
            }
        }
        let best = self.best(&lookups, best);
        self.margins[number].store(stored(best), Relaxed);
        best
    }
}

#[inline]
fn stored(margin: i32) -> u8 {
    (margin + OFFSET) as u8
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::games::Board;
    use crate::games::arbitrary::{Scale, config, packed_start};
    use crate::games::sowing::{
        Capture, EmptyRow, GrandSlam, LoneSeed, Nda, ProtectedPit, Relay, Rules, Singles, Sowing,
    };

    /// The nearest rules that are simple and have a margin.
    fn simplified(board: Board) -> Option<Sowing> {
        let Board::Sowing(game, _) = board else { unreachable!() };
        let rules = game.rules().clone();
        Sowing::new(Rules {
            pits: rules.pits.min(Rows::LONGEST),
            sow_own_store: true,
            relay: Relay::None,
            nda: Nda::None,
            capture: if rules.capture == Capture::None { Capture::None } else { Capture::Opposite },
            extra_turn_on_capture: false,
            protected_pit: ProtectedPit::None,
            protect_full_row: false,
            grand_slam: GrandSlam::Allowed,
            last_pit_min: 1,
            lone_seed: if rules.lone_seed == LoneSeed::Sown { LoneSeed::Sown } else { LoneSeed::Banked },
            tally_below: None,
            leave_one: false,
            singles: Singles::Allowed,
            capture_last_seed: true,
            empty_row: if rules.empty_row == EmptyRow::Loses { EmptyRow::Passes } else { rules.empty_row },
            ..rules
        })
        .ok()
    }

    proptest! {
        #![proptest_config(config(100))]

        #[test]
        fn retrograde_analysis_gives_the_margins_that_are_worked_out_one_by_one(
            game in packed_start(Scale::Full).prop_filter_map("keys in conflict", simplified),
        ) {
            let packed = game.packed().unwrap();
            prop_assert!(packed.is_simple());
            let (mut in_bulk, mut lazy) = (Endgames::new(packed), Endgames::new(packed));
            for bytes in [500, 60_000] {
                in_bulk.grow(bytes, &Limits::default()).unwrap();
            }
            lengthen(&mut lazy.margins, in_bulk.margins.len());
            let (numbering, most) = (&in_bulk.numbering, in_bulk.seeds as u8);
            let mut number = 0;
            for (own, other) in (0..=most).flat_map(|seeds| (0..=seeds).map(move |own| (own, seeds - own))) {
                let others = numbering.rows(other);
                for own in numbering.rows(own) {
                    for rows in others.iter().map(|&other| Rows { own, other }) {
                        prop_assert_eq!(numbering.of(rows), number as u64);
                        let mv = RowMove::to(rows).passing(packed);
                        let margin = mv.final_margin(packed).unwrap_or_else(|| lazy.after(mv));
                        prop_assert_eq!(in_bulk.margins[number].load(Relaxed), stored(margin), "{:x?}", rows);
                        number += 1;
                    }
                }
            }
            prop_assert_eq!(number, in_bulk.margins.len());
        }
    }
}
