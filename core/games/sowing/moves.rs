//! The moves of a sowing game, and sets of them.

use std::fmt;
use std::hint::select_unpredictable;
use std::ops::Sub;

use arrayvec::ArrayVec;

use super::packed::Ranks;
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

    /// One of these moves, which are all one side's: the one whose index `pick` gives, when told how many they are. It
    /// takes no branch, which a random index would have mispredicted.
    #[inline]
    pub fn choose(self, pick: impl FnOnce(usize) -> usize) -> Move {
        let first = if self.0 as u32 == 0 { 32 } else { 0 };
        // A row's moves take three bytes, and `swap` is in North's fourth.
        let bytes = ((self.0 >> first) as u32).to_le_bytes().map(|byte| Ranks::from_halves([byte, 0]));
        let index = pick(bytes.iter().map(|byte| usize::from(byte.len())).sum()) as u8;
        let (mut chosen, mut before) = (0, 0);
        for (byte, offset) in bytes.into_iter().zip([0, 8, 16, 24]) {
            chosen =
                select_unpredictable(index >= before, offset + byte.nth(index.wrapping_sub(before)), chosen);
            before += byte.len();
        }
        Move(first + chosen)
    }

    /// Those that pass a test that may fail.
    #[inline]
    pub fn those<E>(self, test: impl Fn(Move) -> Result<bool, E>) -> Result<Moves, E> {
        self.iter().try_fold(Moves::NONE, |found, mv| Ok(Moves(found.0 | u64::from(test(mv)?) << mv.0)))
    }
}

impl FromIterator<Move> for Moves {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Moves {
        Moves(moves.into_iter().fold(0, |bits, mv| bits | 1 << mv.0))
    }
}

impl Sub for Moves {
    type Output = Moves;

    #[inline]
    fn sub(self, other: Moves) -> Moves {
        Moves(self.0 & !other.0)
    }
}
