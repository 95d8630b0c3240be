//! A position of any family, with its engine.

use std::fmt;

use super::{BoardRef, Kind, Place, Rules};
use crate::games::kulami::{self, Kulami};
use crate::games::notation::without_move_numbers;
use crate::games::samourai::{self, Samourai};
use crate::games::sowing::{self, Sowing};
use crate::games::{Ending, Family, Score, Side, Written};
use crate::text::Message;

/// A position with the keys that it is played by: no hooks and no history.
#[derive(Clone, Debug)]
pub enum Board {
    Sowing(Sowing, sowing::Position),
    Kulami(Kulami, kulami::Position),
    Samourai(Samourai, samourai::Position),
}

impl Board {
    pub fn view(&self) -> BoardRef<'_> {
        match self {
            Board::Sowing(game, position) => game.view(position),
            Board::Kulami(game, position) => game.view(position),
            Board::Samourai(game, position) => game.view(position),
        }
    }

    pub fn kind(&self) -> Kind {
        self.view().kind()
    }

    pub fn rules(&self) -> Rules {
        self.view().rules()
    }

    /// The side to move; in a finished game, the side that would have moved.
    pub fn turn(&self) -> Side {
        self.view().turn()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.view().ending()
    }

    /// The score by the keys alone; `None` in a family that has none.
    pub fn score(&self) -> Option<Score> {
        self.view().score()
    }

    /// The same board as its keys set it up.
    pub fn reset(&self) -> Board {
        match self {
            Board::Sowing(game, _) => opening(game),
            Board::Kulami(game, _) => opening(game),
            Board::Samourai(game, _) => opening(game),
        }
    }

    /// How many seeds or samurai there are, which no move changes; `None` in Kulami.
    pub fn stock(&self) -> Option<u32> {
        match self {
            Board::Sowing(_, position) => Some(position.total().into()),
            Board::Kulami(..) => None,
            Board::Samourai(_, position) => Some(position.occupied().len()),
        }
    }

    /// Reads another position of the same game.
    pub fn read(&self, text: &str) -> Result<Board, Message> {
        fn read(family: &impl Family, text: &str) -> Result<Board, Message> {
            family.read(text).map(|(family, position)| family.board(&position))
        }
        match self {
            Board::Sowing(game, _) => read(game, text),
            Board::Kulami(game, _) => read(game, text),
            Board::Samourai(game, _) => read(game, text),
        }
    }

    /// Reads a list of moves, each pit's letter case taken as it is; see [`Written::loosen`].
    pub fn read_moves(&self, text: &str) -> Result<Vec<Written>, Message> {
        // Alone, a number with a dot is not a list of no moves.
        let bare = without_move_numbers(text);
        let text = if bare.trim().is_empty() { text } else { &bare };
        match self {
            Board::Sowing(game, _) => game.read_moves(text),
            Board::Kulami(..) => kulami::read_moves(text),
            Board::Samourai(game, _) => game.read_moves(text),
        }
    }

    /// Reads a place that is named rather than played. A bare `store` is that of the side to move.
    pub fn read_place(&self, text: &str) -> Result<Place, Message> {
        self.view().read_place(text)
    }
}

pub(super) fn opening(family: &impl Family) -> Board {
    family.board(&family.start())
}

/// The position, in its family's notation.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Board::Sowing(game, position) => game.write(position),
            Board::Kulami(game, position) => game.write(position),
            Board::Samourai(game, position) => game.write(position),
        })
    }
}
