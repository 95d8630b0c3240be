//! The moves and the places of any family.

use std::fmt;

use crate::games::grid::Square;
use crate::games::sowing::Pit;
use crate::games::{Side, samourai};
use crate::text::{Arg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Pit(Pit),
    Hole(Square),
    Samourai(samourai::Move),
}

macro_rules! family_moves {
    ($($variant:ident($type:ty)),+) => {
        $(impl From<$type> for Move {
            fn from(mv: $type) -> Move {
                Move::$variant(mv)
            }
        }

        impl TryFrom<Move> for $type {
            type Error = Move;

            fn try_from(mv: Move) -> Result<$type, Move> {
                if let Move::$variant(mv) = mv { Ok(mv) } else { Err(mv) }
            }
        }

        impl From<$type> for Arg {
            fn from(mv: $type) -> Arg {
                Move::from(mv).into()
            }
        })+

        impl fmt::Display for Move {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                match self {
                    $(Move::$variant(mv) => mv.fmt(f),)+
                }
            }
        }
    };
}
family_moves!(Pit(Pit), Hole(Square), Samourai(samourai::Move));

impl Move {
    /// Where a samurai starts and stops; `None` for any other move.
    pub fn journey(self) -> Option<(Square, Square)> {
        if let Move::Samourai(samourai::Move::Go { from, to }) = self { Some((from, to)) } else { None }
    }
}

impl From<Move> for Arg {
    fn from(mv: Move) -> Arg {
        if mv == Move::Samourai(samourai::Move::Pass) {
            msg!("move-pass").into()
        } else {
            Arg::Word(mv.to_string())
        }
    }
}

/// Somewhere on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Pit(Pit),
    Store(Side),
    Square(Square),
}

/// In files, JSON and scripts.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Place::Pit(pit) => pit.fmt(f),
            Place::Store(_) => f.write_str("store"),
            Place::Square(square) => square.fmt(f),
        }
    }
}
