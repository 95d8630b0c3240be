//! Telling from the rows when the plain engine must be asked whether the game is over.

use super::{Rows, Word};
use crate::games::sowing::{EmptyRow, Rules};

#[derive(Clone, Copy)]
pub struct Endings {
    /// The store that ends the game, and the seeds in play below which it ends.
    target: u32,
    tally_below: u32,
    empty_row: EmptyRow,
}

impl Endings {
    pub fn new(rules: &Rules) -> Endings {
        Endings {
            target: rules.target_seeds().unwrap_or(u32::MAX),
            tally_below: rules.tally_below.unwrap_or(0),
            empty_row: rules.empty_row,
        }
    }

    /// Whether so few seeds are left that the game is counted.
    #[inline]
    pub fn is_tallied<W: Word>(&self, rows: Rows<W>) -> bool {
        self.tally_below > 0 && rows.seeds() < self.tally_below
    }

    /// Whether the side to move misses its turn.
    #[inline]
    pub fn passes<W: Word>(&self, rows: Rows<W>) -> bool {
        rows.own == W::EMPTY && self.empty_row == EmptyRow::Passes
    }

    /// Whether a pass or an ending may be due, repetition aside. `store` is the fuller of those that have just grown.
    #[inline]
    pub fn may_end<W: Word>(&self, rows: Rows<W>, store: u32) -> bool {
        rows.own == W::EMPTY || rows.other == W::EMPTY || store >= self.target || self.is_tallied(rows)
    }
}
