//! The row solver's transposition table, which threads share without a lock.
//!
//! An entry is one 64-bit word, so it is never read half written. The hash is a bijection of the rows' number, and the
//! entry keeps every bit of it that its index does not give, so two positions are never confused.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::memory::{lengthen, prefetch};
use crate::search::table::GOLDEN_RATIO;
use crate::search::value::Interval;

/// Numbers of rows have this many bits at most.
pub(super) const NUMBER_BITS: u32 = 56;

/// An entry leaves out the bits of its key that the smallest table's index holds.
const INDEX_BITS: u32 = 16;
const TAG_SHIFT: u32 = 64 - (NUMBER_BITS - INDEX_BITS);

/// A number of rows, scrambled one to one.
#[derive(Clone, Copy, Default)]
pub(super) struct RowHash(u64);

impl RowHash {
    #[inline]
    pub fn of(number: u64) -> RowHash {
        let product = number.wrapping_mul(GOLDEN_RATIO) & ((1 << NUMBER_BITS) - 1);
        RowHash(product ^ product >> (NUMBER_BITS / 2))
    }

    #[inline]
    pub fn bits(self) -> u64 {
        self.0
    }

    #[inline]
    fn tags(self, entry: u64) -> bool {
        entry >> TAG_SHIFT == self.0 >> INDEX_BITS && entry != 0
    }
}

/// What is known of the mover's future margin.
#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub interval: Interval,

    /// The logarithm of the positions that it saves: 1 at least, unless the entry was never stored.
    pub effort: u8,
}

impl Entry {
    #[inline]
    fn pack(self, key: RowHash) -> u64 {
        let bytes = [self.interval.least as u8, self.interval.most as u8, self.effort, 0];
        key.0 >> INDEX_BITS << TAG_SHIFT | u64::from(u32::from_le_bytes(bytes))
    }

    #[inline]
    fn unpack(entry: u64) -> Entry {
        let [least, most, effort, ..] = entry.to_le_bytes();
        Entry { interval: Interval { least: (least as i8).into(), most: (most as i8).into() }, effort }
    }
}

const WAYS: usize = 4;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; WAYS]);

pub(super) struct Table {
    /// A power of two of them.
    buckets: Vec<Bucket>,
}

impl Table {
    /// The smallest table, unless it takes more than `bytes`.
    pub fn new(bytes: usize) -> Option<Table> {
        let mut buckets = Vec::new();
        (size_of::<Bucket>() << INDEX_BITS <= bytes && lengthen(&mut buckets, 1 << INDEX_BITS))
            .then_some(Table { buckets })
    }

    /// Moves the entries to a larger table, if one fits in `bytes`.
    pub fn grow(&mut self, bytes: usize) {
        let (length, mut buckets) = (1 << (bytes / size_of::<Bucket>()).max(1).ilog2(), Vec::new());
        if length <= self.buckets.len() || !lengthen(&mut buckets, length) {
            return;
        }
        let old = std::mem::replace(&mut self.buckets, buckets);
        for (index, bucket) in old.into_iter().enumerate() {
            for (way, entry) in bucket.0.map(AtomicU64::into_inner).into_iter().enumerate() {
                if entry != 0 {
                    let key =
                        RowHash(entry >> TAG_SHIFT << INDEX_BITS | index as u64 & ((1 << INDEX_BITS) - 1));
                    self.bucket(key)[way].store(entry, Relaxed);
                }
            }
        }
    }

    #[inline]
    fn bucket(&self, key: RowHash) -> &[AtomicU64; WAYS] {
        &self.buckets[key.0 as usize & (self.buckets.len() - 1)].0
    }

    #[inline]
    pub fn prefetch(&self, key: RowHash) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: RowHash) -> Option<Entry> {
        let matching = |found, entry| std::hint::select_unpredictable(key.tags(entry), entry, found);
        let entry = self.bucket(key).iter().map(|slot| slot.load(Relaxed)).fold(0, matching);
        (entry != 0).then(|| Entry::unpack(entry))
    }

    /// Replaces the entry of the same rows, or else the cheapest.
    #[inline]
    pub fn put(&self, key: RowHash, entry: Entry) {
        let bucket = self.bucket(key);
        let worth = |way: usize| {
            let entry = bucket[way].load(Relaxed);
            std::hint::select_unpredictable(key.tags(entry), 0, usize::from(Entry::unpack(entry).effort) + 1)
                * WAYS
                + way
        };
        bucket[(0..WAYS).map(worth).fold(usize::MAX, usize::min) % WAYS].store(entry.pack(key), Relaxed);
    }
}
