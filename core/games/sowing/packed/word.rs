//! The integers that hold a row, a byte for each pit and the first pit lowest.

use std::fmt::Debug;
use std::hint::select_unpredictable;
use std::ops::{Add, BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use super::{Ranks, Rows};
use crate::games::sowing::MAX_PITS;

type Row = [u8; MAX_PITS as usize];

/// `u64` for rows of up to eight pits, and `u128`, which takes two registers, for longer ones.
pub trait Word:
    Copy
    + Debug
    + Default
    + Eq
    + From<u8>
    + Add<Output = Self>
    + Sub<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u8, Output = Self>
    + Shr<u8, Output = Self>
{
    const BYTES: u8;
    const EMPTY: Self;

    fn of(row: &Row) -> Self;
    fn lay(self, row: &mut Row);
    fn wrapping_add(self, other: Self) -> Self;
    fn wrapping_sub(self, other: Self) -> Self;
    fn low_byte(self) -> u8;
    /// That count in every pit.
    fn repeated(count: u8) -> Self;
    /// The pits that hold seeds.
    fn filled(self) -> Ranks;
    /// Its halves added together, pit by pit.
    fn folded(self) -> u64;
    /// One of those ranks: the one whose index `pick` gives, when told how many they are.
    fn choose(ranks: Ranks, pick: impl FnOnce(u8) -> u8) -> u8;

    /// All the bits of a pit.
    #[inline]
    fn mask(rank: u8) -> Self {
        Self::from(0xff) << (rank % Self::BYTES * 8)
    }

    #[inline]
    fn at(self, rank: u8) -> u8 {
        (self >> (rank % Self::BYTES * 8)).low_byte()
    }

    /// All the bits of each pit that holds as many seeds as it does in `counts`.
    #[inline]
    fn holding(self, counts: Self) -> Self {
        let (difference, low_bits) = (self ^ counts, Self::repeated(0x7f));
        let tops = !(((difference & low_bits) + low_bits) | difference | low_bits);
        (tops << 1).wrapping_sub(tops >> 7)
    }

    #[inline]
    fn total(self) -> u32 {
        Rows::total(self.folded())
    }
}

macro_rules! integer_methods {
    ($type:ty) => {
        const BYTES: u8 = size_of::<$type>() as u8;
        const EMPTY: $type = 0;

        #[inline]
        fn wrapping_add(self, other: $type) -> $type {
            <$type>::wrapping_add(self, other)
        }

        #[inline]
        fn wrapping_sub(self, other: $type) -> $type {
            <$type>::wrapping_sub(self, other)
        }

        #[inline]
        fn low_byte(self) -> u8 {
            self as u8
        }

        #[inline]
        fn repeated(count: u8) -> $type {
            <$type>::from_le_bytes([count; _])
        }
    };
}

impl Word for u64 {
    integer_methods!(u64);

    #[inline]
    fn of(row: &Row) -> u64 {
        row.first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes))
    }

    #[inline]
    fn lay(self, row: &mut Row) {
        row[..8].copy_from_slice(&self.to_le_bytes());
    }

    #[inline]
    fn filled(self) -> Ranks {
        Ranks::from_halves([nonzero_bytes(self), 0])
    }

    #[inline]
    fn folded(self) -> u64 {
        self
    }

    #[inline]
    fn choose(ranks: Ranks, pick: impl FnOnce(u8) -> u8) -> u8 {
        ranks.nth(pick(ranks.len()))
    }
}

impl Word for u128 {
    integer_methods!(u128);

    #[inline]
    fn of(row: &Row) -> u128 {
        let rest = row.last_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes));
        u128::from(rest) << 64 | u128::from(u64::of(row))
    }

    #[inline]
    fn lay(self, row: &mut Row) {
        (self as u64).lay(row);
        row[8..].copy_from_slice(&((self >> 64) as u32).to_le_bytes());
    }

    #[inline]
    fn filled(self) -> Ranks {
        Ranks::from_halves([self as u64, (self >> 64) as u64].map(nonzero_bytes))
    }

    #[inline]
    fn folded(self) -> u64 {
        self as u64 + (self >> 64) as u64
    }

    #[inline]
    fn choose(ranks: Ranks, pick: impl FnOnce(u8) -> u8) -> u8 {
        let (rest, first) = (ranks.past_the_eighth(), ranks.len());
        let index = pick(first + rest.len());
        select_unpredictable(index < first, ranks.nth(index), 8 + rest.nth(index.wrapping_sub(first)))
    }
}

/// A bit for each byte of the word that is not zero.
#[inline]
fn nonzero_bytes(word: u64) -> u8 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    /// Gathers the top bit of each byte into the top byte.
    const GATHER: u64 = 0x0002_0408_1020_4081;
    let tops = (((word & LOW_BITS) + LOW_BITS) | word) & !LOW_BITS;
    (tops.wrapping_mul(GATHER) >> 56) as u8
}
