//! A priority queue of a position's moves, by selection: most often only the first is tried, so they are not sorted.

use crate::games::sowing::packed::Rows;

const SLOTS: usize = Rows::LONGEST as usize;

/// By index: a move's priority, with that index in its low bits.
pub(super) struct MoveQueue([i32; SLOTS]);

impl MoveQueue {
    pub const EMPTY: MoveQueue = MoveQueue([i32::MIN; SLOTS]);

    /// A priority below any other.
    pub const LAST: i32 = -1 << 24;

    #[inline(always)]
    pub fn put(&mut self, index: usize, priority: i32) {
        self.0[index % SLOTS] = priority * SLOTS as i32 + index as i32;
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
