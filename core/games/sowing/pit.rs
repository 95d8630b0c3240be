//! Pits and sets of pits.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::games::Side;

/// The longest row.
pub const MAX_PITS: u8 = 12;

/// Each row has this many bits of a [`Pits`], and of a [`Pit`]'s range.
const STRIDE: u8 = 16;

/// A pit of either row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pit(u8);

impl Pit {
    /// `rank` counts from 0, in sowing order.
    #[inline]
    pub fn new(side: Side, rank: u8) -> Pit {
        debug_assert!(rank < MAX_PITS);
        Pit(side as u8 * STRIDE + rank)
    }

    /// The number that [`from_bits`](Pit::from_bits) reads back.
    #[inline]
    pub fn to_bits(self) -> u8 {
        self.0
    }

    #[inline]
    pub fn from_bits(bits: u8) -> Pit {
        debug_assert!(bits < 2 * STRIDE && bits % STRIDE < MAX_PITS);
        Pit(bits)
    }

    #[inline]
    pub fn side(self) -> Side {
        if self.0 < STRIDE { Side::First } else { Side::Second }
    }

    #[inline]
    pub fn rank(self) -> u8 {
        self.0 % STRIDE
    }
}

/// `A` to `L` for South, `a` to `l` for North.
impl fmt::Display for Pit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        char::from([b'A', b'a'][self.side()] + self.rank()).fmt(f)
    }
}

/// A set of pits, a bit each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pits(u32);

impl Pits {
    pub const NONE: Pits = Pits(0);

    #[inline]
    pub fn only(pit: Pit) -> Pits {
        Pits(1 << pit.0)
    }

    #[inline]
    pub(super) fn row(side: Side, length: u8) -> Pits {
        Pits(((1 << length) - 1) << (side as u8 * STRIDE))
    }

    /// The pits of a row whose ranks are the bits of `ranks`.
    #[inline]
    pub(super) fn of_ranks(side: Side, ranks: u16) -> Pits {
        Pits(u32::from(ranks) << (side as u8 * STRIDE))
    }

    #[inline]
    pub(super) fn to_bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub fn has(self, pit: Pit) -> bool {
        self.0 >> pit.0 & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    /// South's pits, then North's, each in sowing order.
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Pit> {
        std::iter::from_fn(move || {
            let pit = (!self.is_empty()).then(|| Pit(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(pit)
        })
    }
}

impl FromIterator<Pit> for Pits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Pit>>(pits: I) -> Pits {
        pits.into_iter().fold(Pits::NONE, |set, pit| set | Pits::only(pit))
    }
}

impl BitOr for Pits {
    type Output = Pits;

    #[inline]
    fn bitor(self, other: Pits) -> Pits {
        Pits(self.0 | other.0)
    }
}

impl BitAnd for Pits {
    type Output = Pits;

    #[inline]
    fn bitand(self, other: Pits) -> Pits {
        Pits(self.0 & other.0)
    }
}

impl Sub for Pits {
    type Output = Pits;

    #[inline]
    fn sub(self, other: Pits) -> Pits {
        Pits(self.0 & !other.0)
    }
}
