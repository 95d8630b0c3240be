//! The moves of a sowing game, and sets of them.

use std::fmt;
use std::ops::Sub;

use arrayvec::ArrayVec;

use super::{MAX_PITS, Pit, Pits};
use crate::games::Side;

/// Each pit both ways, and `swap`.
pub const MAX_MOVES: usize = 2 * MAX_PITS as usize + 1;

pub type MoveList = ArrayVec<Move, MAX_MOVES>;

/// Which way round the board a move goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Usual,
    /// Against the sowing order, as `choose_direction` allows.
    Reversed,
}

impl Way {
    pub fn back(self) -> Way {
        if self == Way::Usual { Way::Reversed } else { Way::Usual }
    }
}

/// A pit sown one way, or `swap`. It is a single byte, because search copies lists of them. Moves sort as they are
/// listed: `A`, `A-`, `B`…, then `swap`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

impl Move {
    /// North takes South's side, by the pie rule.
    pub const SWAP: Move = Move(63);

    #[inline]
    pub fn new(pit: Pit, way: Way) -> Move {
        Move(pit.side() as u8 * 32 + pit.rank() * 2 + way as u8)
    }

    /// `None` for `swap`.
    #[inline]
    pub fn pit(self) -> Option<Pit> {
        (self != Move::SWAP).then(|| self.sown_pit())
    }

    /// The pit of a move that is known not to be `swap`.
    #[inline]
    pub(in crate::games) fn sown_pit(self) -> Pit {
        Pit::new(if self.0 < 32 { Side::First } else { Side::Second }, self.0 % 32 / 2)
    }

    #[inline]
    pub fn way(self) -> Way {
        if self.0 % 2 == 1 && self != Move::SWAP { Way::Reversed } else { Way::Usual }
    }
}

impl From<Pit> for Move {
    #[inline]
    fn from(pit: Pit) -> Move {
        Move::new(pit, Way::Usual)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.pit(), self.way()) {
            (None, _) => f.pad("swap"),
            (Some(pit), Way::Usual) => pit.fmt(f),
            (Some(pit), Way::Reversed) => f.pad(&format!("{pit}-")),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A set of moves, a bit each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moves(u64);

impl Moves {
    pub const NONE: Moves = Moves(0);

    #[inline]
    pub fn only(mv: Move) -> Moves {
        Moves(1 << mv.0)
    }

    /// The usual move of each of these pits, and its reverse too if `both_ways`.
    #[inline]
    pub fn of(pits: Pits, both_ways: bool) -> Moves {
        // A pit's move has twice its bit's number: each step moves the upper half of every group of bits away.
        let spread = |bits: u64, (shift, mask): (u32, u64)| (bits | bits << shift) & mask;
        let steps = [16, 8, 4, 2, 1].map(|shift| (shift, u64::MAX / ((1 << shift) + 1)));
        let usual = steps.into_iter().fold(pits.to_bits().into(), spread);
        Moves(usual | usual << u8::from(both_ways))
    }

    #[inline]
    pub fn has(self, mv: Move) -> bool {
        self.0 >> mv.0 & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Move> {
        std::iter::from_fn(move || {
            let mv = (!self.is_empty()).then(|| Move(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(mv)
        })
    }

    #[inline]
    pub fn with_swap_if(self, may_swap: bool) -> Moves {
        Moves(self.0 | u64::from(may_swap) << Move::SWAP.0)
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The move at `index`, which is below [`len`](Moves::len). The count of steps is the same for any index, so that
    /// a random one costs no mispredicted branch.
    #[inline]
    pub fn nth(self, index: usize) -> Move {
        const USUAL_MOST: usize = 6;
        let without_first = |bits: u64| bits & bits.wrapping_sub(1);
        let step =
            |bits, skipped| std::hint::select_unpredictable(skipped < index, without_first(bits), bits);
        let bits = (0..self.len().next_multiple_of(USUAL_MOST)).fold(self.0, step);
        Move(bits.trailing_zeros() as u8)
    }

    /// Those that pass a test that may fail.
    #[inline]
    pub fn those<E>(self, test: impl Fn(Move) -> Result<bool, E>) -> Result<Moves, E> {
        self.iter().try_fold(Moves::NONE, |found, mv| Ok(Moves(found.0 | u64::from(test(mv)?) << mv.0)))
    }
}

impl Sub for Moves {
    type Output = Moves;

    #[inline]
    fn sub(self, other: Moves) -> Moves {
        Moves(self.0 & !other.0)
    }
}
