//! A borrowed position of any family, with its engine.

use super::{Board, Kind, Move, Place, Rules};
use crate::games::kulami::{self, Kulami};
use crate::games::samourai::{self, Samourai};
use crate::games::sowing::{self, Sowing};
use crate::games::{Ending, Family, NoHooks, Position, Score, Side};
use crate::text::Message;

/// A [`Board`] that costs nothing to make, for the hooks that search calls at every position.
#[derive(Clone, Copy, Debug)]
pub enum BoardRef<'a> {
    Sowing(&'a Sowing, &'a sowing::Position),
    Kulami(&'a Kulami, &'a kulami::Position),
    Samourai(&'a Samourai, &'a samourai::Position),
}

/// The same expression, whatever the family.
macro_rules! for_any_family {
    ($board:expr, |$game:pat_param, $position:ident| $value:expr) => {
        match $board {
            BoardRef::Sowing($game, $position) => $value,
            BoardRef::Kulami($game, $position) => $value,
            BoardRef::Samourai($game, $position) => $value,
        }
    };
}

impl BoardRef<'_> {
    pub fn to_board(self) -> Board {
        match self {
            BoardRef::Sowing(game, position) => Board::Sowing(game.clone(), *position),
            BoardRef::Kulami(game, position) => Board::Kulami(game.clone(), *position),
            BoardRef::Samourai(game, position) => Board::Samourai(game.clone(), *position),
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            BoardRef::Sowing(..) => Kind::Sowing,
            BoardRef::Kulami(..) => Kind::Kulami,
            BoardRef::Samourai(..) => Kind::Samourai,
        }
    }

    pub fn rules(self) -> Rules {
        match self {
            BoardRef::Sowing(game, _) => Rules::Sowing(game.rules().clone()),
            BoardRef::Kulami(game, _) => Rules::Kulami(game.rules().clone()),
            BoardRef::Samourai(game, _) => Rules::Samourai(game.rules().clone()),
        }
    }

    /// The side to move; in a finished game, the side that would have moved.
    #[inline]
    pub fn turn(self) -> Side {
        for_any_family!(self, |_, position| position.turn())
    }

    #[inline]
    pub fn ending(self) -> Option<Ending> {
        for_any_family!(self, |_, position| position.ending())
    }

    /// The score by the keys alone; `None` in a family that has none.
    pub fn score(self) -> Option<Score> {
        for_any_family!(self, |game, position| game.score(position))
    }

    /// The moves that the keys allow.
    pub fn moves(self) -> Vec<Move> {
        if self.ending().is_some() {
            return Vec::new();
        }
        for_any_family!(self, |game, position| {
            let Ok(moves) = game.moves(&NoHooks, position);
            moves.into_iter().map(Move::from).collect()
        })
    }

    /// Reads a place that is named rather than played. A bare `store` is that of the side to move.
    pub fn read_place(self, text: &str) -> Result<Place, Message> {
        match self {
            BoardRef::Sowing(game, position) => game.read_place(text.trim(), position.turn()),
            BoardRef::Kulami(..) => kulami::GRID.read(text.trim()).map(Place::Square),
            BoardRef::Samourai(game, _) => game.ground().size().read(text.trim()).map(Place::Square),
        }
    }
}
