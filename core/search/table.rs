//! A transposition table: what a search has found of each position, by the position's hash.
//!
//! It is set-associative, with four entries to a bucket, and a full bucket gives up the entry that was cheapest to
//! find. It starts small and doubles with its use, so that a short search takes no time to set up.

use std::hash::{Hash, Hasher};

/// 2⁶⁴ divided by the golden ratio, the usual multiplier of Fibonacci hashing.
pub(super) const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

/// 96 bits of hash: two positions of one search have no practical chance to share them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PositionHash([u32; 3]);

impl PositionHash {
    #[inline(always)]
    pub fn of(value: &impl Hash) -> PositionHash {
        let mut hasher = FastHasher::default();
        value.hash(&mut hasher);
        hasher.write_u64(0);
        let [low, high] = hasher.0;
        PositionHash([low as u32, (low >> 32) as u32, high as u32 | 1])
    }

    /// Well mixed bits, for a choice that depends on the position alone.
    #[inline]
    pub fn bits(self) -> u32 {
        self.0[1]
    }
}

/// Hashes by folded multiplication: each word is multiplied by an odd constant, and the halves of the 128-bit product
/// are xored. Two lanes with different constants give 128 bits. It has no random key, so searches are repeatable.
#[derive(Default)]
pub(super) struct FastHasher([u64; 2]);

impl Hasher for FastHasher {
    #[inline]
    fn write_u64(&mut self, word: u64) {
        const ODD: [u64; 2] = [GOLDEN_RATIO, 0xd6e8_feb8_6659_fd93];
        for (lane, odd) in self.0.iter_mut().zip(ODD) {
            let product = u128::from(*lane ^ word ^ odd.rotate_left(32)) * u128::from(odd);
            *lane = product as u64 ^ (product >> 64) as u64;
        }
    }

    #[inline(always)]
    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.chunks(8) {
            let mut word = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }

    #[inline]
    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0[0]
    }
}

pub(super) trait TableEntry: Copy + Default {
    /// The entry that was cheapest to find is the first to be replaced.
    fn worth(&self) -> u32;
}

const WAYS: usize = 4;

/// A free slot has the default key, which no position has.
type Bucket<E> = [(PositionHash, E); WAYS];

pub(super) struct Table<E> {
    /// A power of two of them.
    buckets: Vec<Bucket<E>>,
    most_buckets: usize,
    used: usize,
}

impl<E: TableEntry> Table<E> {
    /// A table that never takes more than `bytes`, even while it is copied to grow.
    pub fn new(bytes: usize) -> Table<E> {
        // While it doubles, the old table and the new one are both alive, so the new one gets two thirds.
        let most_buckets = bytes / 3 * 2 / size_of::<Bucket<E>>();
        Table { buckets: vec![Bucket::default(); 16], most_buckets, used: 0 }
    }

    #[inline]
    fn index(&self, key: PositionHash) -> usize {
        key.0[0] as usize & (self.buckets.len() - 1)
    }

    #[inline]
    pub fn get(&self, key: PositionHash) -> Option<E> {
        self.buckets[self.index(key)].iter().find(|slot| slot.0 == key).map(|slot| slot.1)
    }

    #[inline]
    pub fn put(&mut self, key: PositionHash, entry: E) {
        if 2 * self.used > WAYS * self.buckets.len() && 2 * self.buckets.len() <= self.most_buckets {
            self.grow();
        }
        let index = self.index(key);
        let free = PositionHash::default();
        let slots = self.buckets[index].iter_mut();
        if let Some(slot) = slots.min_by_key(|slot| (slot.0 != key, slot.0 != free, slot.1.worth())) {
            self.used += usize::from(slot.0 == free);
            *slot = (key, entry);
        }
    }

    #[cold]
    fn grow(&mut self) {
        let half = self.buckets.len();
        if self.buckets.try_reserve_exact(half).is_err() {
            self.most_buckets = half;
            return;
        }
        self.buckets.resize(2 * half, Bucket::default());
        let (old, new) = self.buckets.split_at_mut(half);
        for (slot, twin) in old.iter_mut().flatten().zip(new.iter_mut().flatten()) {
            if slot.0.0[0] as usize & half != 0 {
                std::mem::swap(slot, twin);
            }
        }
    }
}
