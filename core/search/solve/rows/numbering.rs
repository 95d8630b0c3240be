//! A perfect numbering of rows: those with fewer seeds come first, and no number is skipped.

use crate::games::sowing::packed::Rows;

const RANKS: usize = Rows::LONGEST as usize;

/// The combinatorial number system, on the running totals of the pits: the mover's row, then the other.
pub(super) struct Numbering {
    pits: usize,
    /// By rank, by row, then by the seeds up to that pit: the ways to put fewer in it and the pits before.
    by_rank: Box<[[[u64; 256]; 2]; RANKS]>,
}

impl Numbering {
    pub fn new(pits: u8) -> Numbering {
        let (pits, mut by_rank) = (usize::from(pits), Box::new([[[0; 256]; 2]; RANKS]));
        let mut fewer: [u64; 256] = std::array::from_fn(|seeds| u64::from(seeds > 0));
        for pit in 0..2 * pits {
            (1..256).for_each(|seeds| fewer[seeds] = fewer[seeds].saturating_add(fewer[seeds - 1]));
            by_rank[pit % pits][pit / pits] = fewer;
        }
        Numbering { pits, by_rank }
    }

    /// How many rows hold `seeds` or fewer.
    pub fn count(&self, seeds: u8) -> u64 {
        self.by_rank[self.pits - 1][1][usize::from(seeds) + 1]
    }

    /// The most seeds, up to 127, whose rows number `count` or fewer.
    pub fn most_seeds(&self, count: u64) -> u8 {
        (0..=i8::MAX as u8).rfind(|&seeds| self.count(seeds) <= count).unwrap_or(0)
    }

    #[inline(always)]
    pub fn of(&self, rows: Rows) -> u64 {
        let own = Rows::running_totals(rows.own);
        let other = Rows::running_totals(rows.other + u64::from(own[7]));
        let of_pit = |rank: usize| {
            self.by_rank[rank][0][usize::from(own[rank])] + self.by_rank[rank][1][usize::from(other[rank])]
        };
        // Loops of a fixed length unroll; past the end of short rows they only add zeros.
        if self.pits <= 6 { (0..6).map(of_pit).sum() } else { (0..RANKS).map(of_pit).sum() }
    }
}
