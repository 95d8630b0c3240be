//! Counting repetitions in a random game, in constant time.

use super::table::GOLDEN_RATIO;

/// The table has 2 to this power chains. That takes 16 KiB, and so stays in the first-level cache.
const BITS: u32 = 12;

/// The positions since the last irreversible move, in a chained hash table that is emptied in constant time.
///
/// Positions are numbered as they are added, and the numbers go on rising when the table is emptied. A link to a number
/// below `first` is thus stale, and ends its chain.
pub(super) struct Recent<P> {
    /// Each with the number of the position before it that has the same hash.
    positions: Vec<(P, u32)>,
    /// By hash: the number of the last position that has it.
    heads: Box<[u32; 1 << BITS]>,
    /// The number of `positions[0]`.
    first: u32,
}

impl<P: Copy + Eq> Recent<P> {
    pub fn new() -> Recent<P> {
        Recent { positions: Vec::new(), heads: Box::new([0; _]), first: 1 }
    }

    /// Empties the table, and leaves enough numbers for any game.
    pub fn begin_game(&mut self) {
        self.forget();
        if self.first > u32::MAX / 2 {
            *self = Recent::new();
        }
    }

    #[inline]
    pub fn forget(&mut self) {
        self.first += self.positions.len() as u32;
        self.positions.clear();
    }

    /// Tells how many times the position has now occurred. Equal positions must have equal `digest`s.
    #[inline]
    pub fn add(&mut self, position: P, digest: u64) -> u32 {
        let hash = digest.wrapping_mul(GOLDEN_RATIO) >> (64 - BITS);
        let mut link =
            std::mem::replace(&mut self.heads[hash as usize], self.first + self.positions.len() as u32);
        self.positions.push((position, link));
        let mut times = 1;
        while let Some(index) = link.checked_sub(self.first) {
            let (earlier, before) = &self.positions[index as usize];
            times += u32::from(*earlier == position);
            link = *before;
        }
        times
    }
}
