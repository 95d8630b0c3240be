//! Rows as machine words, and sets of their pits.

use std::hint::select_unpredictable;
use std::ops::{Add, BitAnd, Sub};

use super::Word;
use crate::games::Side;
use crate::games::sowing::{Pit, Pits, Position};

/// A one in each byte.
const ONES: u64 = u64::MAX / 0xff;

/// The mover's row and the other. With 255 seeds at most, no sum carries from one pit to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rows<W = u64> {
    pub own: W,
    pub other: W,
}

impl<W: Word> Rows<W> {
    /// As the side to move sees them.
    #[inline]
    pub fn of(position: &Position) -> Rows<W> {
        Rows { own: W::of(&position.rows[position.turn]), other: W::of(&position.rows[!position.turn]) }
    }

    /// Puts these rows in a position, with `own` for its side to move.
    #[inline]
    pub fn lay(self, position: &mut Position) {
        self.own.lay(&mut position.rows[position.turn]);
        self.other.lay(&mut position.rows[!position.turn]);
    }

    /// As the other side sees them.
    #[inline]
    pub fn turned(self) -> Rows<W> {
        Rows { own: self.other, other: self.own }
    }

    /// The seeds in a pit, counting those of the other row from [`Word::BYTES`].
    #[inline]
    pub fn at(self, pit: u8) -> u8 {
        select_unpredictable(pit < W::BYTES, self.own, self.other).at(pit)
    }

    /// The number by which [`at`](Rows::at) knows a pit, when that side is to move.
    #[inline]
    pub fn index(pit: Pit, mover: Side) -> u8 {
        u8::from(pit.side() != mover) * W::BYTES + pit.rank()
    }

    /// The pit that has that [`index`](Rows::index).
    #[inline]
    pub fn pit(index: u8, mover: Side) -> Pit {
        Pit::new(select_unpredictable(index < W::BYTES, mover, !mover), index % W::BYTES)
    }

    /// All the bits of one pit.
    #[inline]
    fn mask(pit: u8) -> Rows<W> {
        let own = select_unpredictable(pit < W::BYTES, W::mask(pit), W::EMPTY);
        Rows { own, other: W::mask(pit) ^ own }
    }

    /// With that pit emptied.
    #[inline]
    pub fn without(self, pit: u8) -> Rows<W> {
        self - (self & Rows::<W>::mask(pit))
    }

    /// All the bits of these pits.
    #[inline]
    pub fn masks(pits: Pits, mover: Side) -> Rows<W> {
        pits.iter().fold(Rows::default(), |masks, pit| masks + Rows::mask(Self::index(pit, mover)))
    }

    /// See [`Word::holding`].
    #[inline]
    pub fn holding(self, counts: W) -> Rows<W> {
        Rows { own: self.own.holding(counts), other: self.other.holding(counts) }
    }

    #[inline]
    pub fn seeds(self) -> u32 {
        (self.own + self.other).total()
    }

    /// Something to hash.
    #[inline]
    pub fn digest(self) -> u64 {
        self.own.folded() ^ self.other.folded().rotate_left(4)
    }
}

macro_rules! row_by_row {
    ($($operator:ident $method:ident),+) => {$(
        impl<W: Word> $operator for Rows<W> {
            type Output = Rows<W>;

            #[inline]
            fn $method(self, rows: Rows<W>) -> Rows<W> {
                Rows { own: self.own.$method(rows.own), other: self.other.$method(rows.other) }
            }
        }
    )+};
}
row_by_row!(Add add, Sub sub, BitAnd bitand);

impl Rows {
    pub const LONGEST: u8 = u64::BYTES;

    /// In each byte, the seeds of a row's pits up to that one.
    #[inline]
    pub fn running_totals(row: u64) -> [u8; 8] {
        row.wrapping_mul(ONES).to_le_bytes()
    }

    #[inline]
    pub fn total(row: u64) -> u32 {
        Rows::running_totals(row)[7].into()
    }
}

/// What a position has that changes only with a claim or a new round.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Marks {
    pub claimed: Pits,
    pub closed: [u8; 2],
    pub round: u8,
}

impl Marks {
    #[inline]
    pub fn of(&Position { claimed, closed, round, .. }: &Position) -> Marks {
        Marks { claimed, closed, round }
    }
}

/// A set of pits of one row, by their ranks: a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ranks(u16);

/// For each set of the first eight pits: its ranks in order, then how many they are. A table stands in for the `pdep` and `popcnt`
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
    #[inline]
    pub fn from_halves(halves: [u8; 2]) -> Ranks {
        Ranks(u16::from_le_bytes(halves))
    }

    /// Those from rank 8 on, counted from there.
    #[inline]
    pub(super) fn past_the_eighth(self) -> Ranks {
        Ranks(self.0 >> 8)
    }

    /// That one pit if `holds`, and otherwise none.
    #[inline]
    pub fn only_if(rank: u8, holds: bool) -> Ranks {
        Ranks(u16::from(holds) << rank)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// How many of the first eight pits it has.
    #[inline]
    pub fn len(self) -> u8 {
        LISTS[usize::from(self.0 as u8)].1
    }

    #[inline]
    pub fn has(self, rank: u8) -> bool {
        self.0 >> rank & 1 == 1
    }

    #[inline]
    pub fn pits(self, side: Side) -> Pits {
        Pits::of_ranks(side, self.0)
    }

    /// The rank at `index`, which is below [`len`](Ranks::len).
    #[inline]
    pub fn nth(self, index: u8) -> u8 {
        LISTS[usize::from(self.0 as u8)].0[usize::from(index % 8)]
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

    /// The same, by a test that may fail.
    #[inline(always)]
    pub fn try_those<E>(self, test: impl Fn(u8) -> Result<bool, E>) -> Result<Ranks, E> {
        let mut found = 0;
        for rank in self.iter() {
            found |= Ranks::only_if(rank, test(rank)?).0;
        }
        Ok(Ranks(found))
    }
}

impl Sub for Ranks {
    type Output = Ranks;

    #[inline]
    fn sub(self, other: Ranks) -> Ranks {
        Ranks(self.0 & !other.0)
    }
}
