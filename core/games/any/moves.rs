//! The moves and the places of any family.

use std::fmt;

use crate::games::grid::Square;
use crate::games::sowing::Pit;
use crate::games::{Side, samourai, sowing};
use crate::text::{Arg, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Sowing(sowing::Move),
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
family_moves!(Sowing(sowing::Move), Hole(Square), Samourai(samourai::Move));

impl From<Pit> for Move {
    fn from(pit: Pit) -> Move {
        Move::Sowing(pit.into())
    }
}

impl From<Pit> for Arg {
    fn from(pit: Pit) -> Arg {
        Arg::Word(pit.to_string())
    }
}

impl Move {
    /// The pit that is sown, either way; `None` for any other move.
    pub fn pit(self) -> Option<Pit> {
        if let Move::Sowing(mv) = self { mv.pit() } else { None }
    }

    /// Where a samurai starts and stops; `None` for any other move.
    pub fn journey(self) -> Option<(Square, Square)> {
        if let Move::Samourai(samourai::Move::Go { from, to }) = self { Some((from, to)) } else { None }
    }
}

impl From<Move> for Arg {
    fn from(mv: Move) -> Arg {
        match mv {
            Move::Samourai(samourai::Move::Pass) => msg!("move-pass").into(),
            Move::Sowing(sowing::Move::SWAP) => msg!("move-swap").into(),
            _ => Arg::Word(mv.to_string()),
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

impl Place {
    /// A name that [`Board::read_place`](super::Board::read_place) reads back whoever is to move: a store's tells its side.
    pub fn full_name(self) -> String {
        match self {
            Place::Store(side) => format!("{}_{self}", super::Kind::Sowing.side_name(side)),
            _ => self.to_string(),
        }
    }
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
