//! Rows as machine words, and sets of their pits.

use std::hint::select_unpredictable;
use std::ops::Sub;

use crate::games::sowing::Position;

/// A one in each byte.
const ONES: u64 = u64::MAX / 0xff;

/// The mover's row and the other: a byte a pit, the first pit lowest. With 255 seeds at most, no sum carries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows {
    pub own: u64,
    pub other: u64,
}

impl Rows {
    pub const LONGEST: u8 = 8;

    /// As the side to move sees them.
    #[inline]
    pub fn of(position: &Position) -> Rows {
        let word = |row: &[u8]| row.first_chunk().map_or(0, |&bytes| u64::from_le_bytes(bytes));
        Rows { own: word(&position.rows[position.turn]), other: word(&position.rows[!position.turn]) }
    }

    /// Puts these rows in a position, with `own` for its side to move.
    #[inline]
    pub fn lay(self, position: &mut Position) {
        for (side, row) in [(position.turn, self.own), (!position.turn, self.other)] {
            position.rows[side][..Rows::LONGEST.into()].copy_from_slice(&row.to_le_bytes());
        }
    }

    /// As the other side sees them.
    #[inline]
    pub fn turned(self) -> Rows {
        Rows { own: self.other, other: self.own }
    }

    /// The seeds in a pit, counting those of the other row from [`LONGEST`](Rows::LONGEST).
    #[inline]
    pub fn at(self, pit: u8) -> u8 {
        (select_unpredictable(pit < Rows::LONGEST, self.own, self.other) >> (pit % Rows::LONGEST * 8)) as u8
    }

    /// In each byte, the seeds of a row's pits up to that one.
    #[inline]
    pub fn running_totals(row: u64) -> [u8; 8] {
        row.wrapping_mul(ONES).to_le_bytes()
    }

    #[inline]
    pub fn total(row: u64) -> u32 {
        Rows::running_totals(row)[7].into()
    }

    #[inline]
    pub fn seeds(self) -> u32 {
        Rows::total(self.own + self.other)
    }
}

/// A set of pits of one row, by their ranks: a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranks(u8);

/// For each of the 256 sets: its ranks in order, then how many they are. A table stands in for the `pdep` and `popcnt`
/// instructions, which the baseline x86-64 lacks.
static LISTS: [([u8; 8], u8); 256] = {
    let mut lists = [([0; 8], 0); 256];
    let mut at = 0;
    while at < 256 * 8 {
        let (ranks, count) = &mut lists[at / 8];
        if (at / 8) >> (at % 8) & 1 == 1 {
            ranks[*count as usize] = (at % 8) as u8;
            *count += 1;
        }
        at += 1;
    }
    lists
};

impl Ranks {
    /// The pits of a row that hold seeds.
    #[inline]
    pub fn filled(row: u64) -> Ranks {
        const LOW_BITS: u64 = 0x7f * ONES;
        /// Gathers the top bit of each byte into the top byte.
        const GATHER: u64 = 0x0002_0408_1020_4081;
        let tops = (((row & LOW_BITS) + LOW_BITS) | row) & !LOW_BITS;
        Ranks((tops.wrapping_mul(GATHER) >> 56) as u8)
    }

    /// That one pit if `holds`, and otherwise none.
    #[inline]
    pub fn only_if(rank: u8, holds: bool) -> Ranks {
        Ranks(u8::from(holds) << rank)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> u8 {
        LISTS[usize::from(self.0)].1
    }

    #[inline]
    pub fn has(self, rank: u8) -> bool {
        self.0 >> rank & 1 == 1
    }

    /// The rank at `index`, which is below [`len`](Ranks::len).
    #[inline]
    pub fn nth(self, index: u8) -> u8 {
        LISTS[usize::from(self.0)].0[usize::from(index % 8)]
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(move || {
            let rank = (!self.is_empty()).then(|| self.0.trailing_zeros() as u8)?;
            self.0 &= self.0 - 1;
            Some(rank)
        })
    }

    #[inline]
    pub fn those(self, test: impl Fn(u8) -> bool) -> Ranks {
        Ranks(self.iter().map(|rank| Ranks::only_if(rank, test(rank)).0).sum())
    }
}

impl Sub for Ranks {
    type Output = Ranks;

    #[inline]
    fn sub(self, other: Ranks) -> Ranks {
        Ranks(self.0 & !other.0)
    }
}
