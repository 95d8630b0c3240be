//! Proved bounds by the number of their rows, shared between threads without a lock.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::memory::{lengthen, prefetch};
use crate::search::value::Span;

/// Numbers of rows have this many bits at most.
pub(super) const NUMBER_BITS: u32 = 56;

/// An entry leaves out the bits of its key that the smallest table's index holds. Nothing is ever mistaken.
const INDEX_BITS: u32 = 16;
const TAG_SHIFT: u32 = 64 - (NUMBER_BITS - INDEX_BITS);

/// A number of rows, scrambled one to one.
#[derive(Clone, Copy, Default)]
pub(super) struct Key(u64);

impl Key {
    #[inline]
    pub fn of(number: u64) -> Key {
        let product = number.wrapping_mul(0x9e37_79b9_7f4a_7c15) & ((1 << NUMBER_BITS) - 1);
        Key(product ^ product >> (NUMBER_BITS / 2))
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
pub(super) struct Note {
    pub span: Span,

    /// The logarithm of the positions that it saves: 1 at least, unless the note was never stored.
    pub effort: u8,
}

impl Note {
    #[inline]
    fn pack(self, key: Key) -> u64 {
        let bytes = [self.span.least as u8, self.span.most as u8, self.effort, 0];
        key.0 >> INDEX_BITS << TAG_SHIFT | u64::from(u32::from_le_bytes(bytes))
    }

    #[inline]
    fn unpack(entry: u64) -> Note {
        let [least, most, effort, ..] = entry.to_le_bytes();
        Note { span: Span { least: (least as i8).into(), most: (most as i8).into() }, effort }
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
                    let key = Key(entry >> TAG_SHIFT << INDEX_BITS | index as u64 & ((1 << INDEX_BITS) - 1));
                    self.bucket(key)[way].store(entry, Relaxed);
                }
            }
        }
    }

    #[inline]
    fn bucket(&self, key: Key) -> &[AtomicU64; WAYS] {
        &self.buckets[key.0 as usize & (self.buckets.len() - 1)].0
    }

    #[inline]
    pub fn prefetch(&self, key: Key) {
        prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: Key) -> Option<Note> {
        let matching = |found, entry| std::hint::select_unpredictable(key.tags(entry), entry, found);
        let entry = self.bucket(key).iter().map(|slot| slot.load(Relaxed)).fold(0, matching);
        (entry != 0).then(|| Note::unpack(entry))
    }

    /// Replaces the note of the same rows, or else the cheapest.
    #[inline]
    pub fn put(&self, key: Key, note: Note) {
        let bucket = self.bucket(key);
        let worth = |way: usize| {
            let entry = bucket[way].load(Relaxed);
            std::hint::select_unpredictable(key.tags(entry), 0, usize::from(Note::unpack(entry).effort) + 1)
                * WAYS
                + way
        };
        bucket[(0..WAYS).map(worth).fold(usize::MAX, usize::min) % WAYS].store(note.pack(key), Relaxed);
    }
}
