//! A position of a sowing game.

use std::ops::{Index, IndexMut};

use super::{MAX_PITS, Pit, Pits};
use crate::games::{self, Ending, Side};

/// The seeds of the rows and stores add up to 255 at most, so no count overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// In sowing order, with zeros past the end of the row.
    pub rows: [[u8; MAX_PITS as usize]; 2],
    pub stores: [u8; 2],
    pub turn: Side,
    /// Who has not moved yet. Always false without `last_pit_first_move`.
    pub unmoved: [bool; 2],
    pub ending: Option<Ending>,
}

impl Position {
    pub fn empty(turn: Side) -> Position {
        Position { rows: Default::default(), stores: [0; 2], turn, unmoved: [false; 2], ending: None }
    }

    #[inline]
    pub fn row_total(&self, side: Side) -> u8 {
        self.rows[side].iter().sum()
    }

    #[inline]
    pub fn row_is_empty(&self, side: Side) -> bool {
        self.rows[side] == [0; MAX_PITS as usize]
    }

    /// The seeds still in the rows.
    #[inline]
    pub fn in_play(&self) -> u8 {
        self.row_total(Side::First) + self.row_total(Side::Second)
    }

    /// Every seed, stores included.
    pub fn total(&self) -> u8 {
        self.in_play() + self.stores[0] + self.stores[1]
    }

    /// Those of `pits` that hold seeds.
    #[inline]
    pub fn filled(&self, pits: Pits) -> Pits {
        pits.iter().filter(|&pit| self[pit] > 0).collect()
    }
}

impl Index<Pit> for Position {
    type Output = u8;

    #[inline]
    fn index(&self, pit: Pit) -> &u8 {
        &self.rows[pit.side()][usize::from(pit.rank())]
    }
}

impl IndexMut<Pit> for Position {
    #[inline]
    fn index_mut(&mut self, pit: Pit) -> &mut u8 {
        &mut self.rows[pit.side()][usize::from(pit.rank())]
    }
}

games::family::position!(Position);
