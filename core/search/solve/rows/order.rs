//! The moves of a position that wait to be tried. Most often only one is, so they are not sorted.

use crate::games::sowing::packed::Rows;

const SLOTS: usize = Rows::LONGEST as usize;

/// By index: a move's promise, with that index in its low bits.
pub(super) struct Order([i32; SLOTS]);

impl Order {
    pub const EMPTY: Order = Order([i32::MIN; SLOTS]);

    /// A promise below any other.
    pub const LAST: i32 = -1 << 24;

    #[inline(always)]
    pub fn put(&mut self, index: usize, promise: i32) {
        self.0[index % SLOTS] = promise * SLOTS as i32 + index as i32;
    }

    #[inline(always)]
    pub fn remove(&mut self, index: usize) {
        self.0[index % SLOTS] = i32::MIN;
    }

    /// Takes out the most promising move, and gives its index.
    #[inline(always)]
    pub fn take(&mut self) -> Option<usize> {
        let top = self.0.into_iter().fold(i32::MIN, i32::max);
        let index = top as usize % SLOTS;
        self.remove(index);
        (top > i32::MIN).then_some(index)
    }
}
