//! A minimal perfect hash of rows: those with fewer seeds come first, and no number is skipped.
//!
//! A row is ranked among those of as many seeds by the combinatorial number system: its running totals are an
//! increasing sequence, and its rank is a sum of binomial coefficients, one for each of them.

use crate::games::sowing::packed::Rows;

/// No more seeds are numbered, so that a margin fits in a byte.
const SEEDS: usize = i8::MAX as usize + 1;

/// The rows with so many seeds on each side form a block, in which the mover's row is the major index.
pub(super) struct Numbering {
    pits: usize,
    /// By rank, then by the seeds up to that pit: the ways to put fewer in it and the pits before. The last pit of a
    /// row adds nothing.
    by_rank: Box<[[u64; SEEDS]; Rows::LONGEST as usize - 1]>,
    /// By seeds: the ways to put them in one row.
    ways: [u64; SEEDS],
    /// By the seeds of the mover, then of the other side: the first number of their block.
    blocks: Box<[[u64; SEEDS]]>,
}

impl Numbering {
    pub fn new(pits: u8) -> Numbering {
        let (pits, mut by_rank, mut ways) = (usize::from(pits), Box::new([[0; SEEDS]; _]), [1u64; SEEDS]);
        for fewer in &mut by_rank[..pits - 1] {
            (1..SEEDS).for_each(|seeds| ways[seeds] += ways[seeds - 1]);
            fewer[1..].copy_from_slice(&ways[..SEEDS - 1]);
        }
        let (mut blocks, mut next) = (vec![[0; SEEDS]; SEEDS], 0u64);
        for (own, other) in (0..SEEDS).flat_map(|seeds| (0..=seeds).map(move |own| (own, seeds - own))) {
            blocks[own][other] = next;
            next = next.saturating_add(ways[own].saturating_mul(ways[other]));
        }
        Numbering { pits, by_rank, ways, blocks: blocks.into() }
    }

    /// How many rows hold `seeds` or fewer.
    pub fn count(&self, seeds: u8) -> u64 {
        self.block(seeds, 0).saturating_add(self.ways(seeds))
    }

    /// The most seeds, up to 127, whose rows number `count` or fewer.
    pub fn most_seeds(&self, count: u64) -> u8 {
        (0..SEEDS as u8).rfind(|&seeds| self.count(seeds) <= count).unwrap_or(0)
    }

    #[inline(always)]
    pub fn ways(&self, seeds: u8) -> u64 {
        self.ways[usize::from(seeds) % SEEDS]
    }

    #[inline(always)]
    pub fn block(&self, own: u8, other: u8) -> u64 {
        self.blocks[usize::from(own)][usize::from(other) % SEEDS]
    }

    /// A row's place among those of as many seeds. It falls when a seed moves on.
    #[inline(always)]
    pub fn place(&self, row: u64) -> u64 {
        let totals = Rows::running_totals(row);
        let of_pit = |rank: usize| self.by_rank[rank][usize::from(totals[rank]) % SEEDS];
        // Loops of a fixed length unroll; past the end of short rows they only add zeros.
        if self.pits <= 6 { (0..5).map(of_pit).sum() } else { (0..self.by_rank.len()).map(of_pit).sum() }
    }

    #[inline(always)]
    pub fn of(&self, rows: Rows) -> u64 {
        let (own, other) = (Rows::total(rows.own) as u8, Rows::total(rows.other) as u8);
        self.block(own, other) + self.place(rows.own) * self.ways(other) + self.place(rows.other)
    }

    /// Every row of that many seeds, by its place.
    pub fn rows(&self, seeds: u8) -> Vec<u64> {
        let mut rows = vec![u64::from(seeds)];
        // Each pit in turn takes its seeds from the first, which holds all that are left.
        for rank in (1..self.pits).rev() {
            let shares =
                |row: u64| (0..=row & 0xff).rev().map(move |share| row - share + (share << (8 * rank)));
            rows = rows.into_iter().flat_map(shares).collect();
        }
        rows
    }
}
