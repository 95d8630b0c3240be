//! A position of a sowing game.

use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use super::packed::Word;
use super::{MAX_PITS, Pit, Pits};
use crate::games::{self, Ending, Place, Side};

/// The seeds of the rows and stores add up to 255 at most, so no count overflows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// In sowing order, with zeros past the end of the row.
    pub rows: [[u8; MAX_PITS as usize]; 2],
    pub stores: [u8; 2],
    pub turn: Side,
    /// Who has not moved yet. Always false without `last_pit_first_move` or `pie`.
    pub unmoved: [bool; 2],
    pub ending: Option<Ending>,
    /// Empty pits whose seeds go to the side that does not own their row.
    pub claimed: Pits,
    /// How many of each row's first pits are out of play for this round. Its last pit never is.
    pub closed: [u8; 2],
    /// From 1.
    pub round: u8,
}

/// Search hashes every position, and most games never claim a pit or start a second round.
impl Hash for Position {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let Position { rows, stores, turn, unmoved, ending, claimed, closed, round } = self;
        // These are the calls that a derived hash makes, written out so that they are inlined.
        state.write_usize(rows.len());
        for row in rows {
            state.write_usize(row.len());
            state.write(row);
        }
        state.write_usize(stores.len());
        state.write(stores);
        turn.hash(state);
        state.write_usize(unmoved.len());
        (unmoved[0], unmoved[1]).hash(state);
        ending.hash(state);
        if (*claimed, *closed, *round) != (Pits::NONE, [0; 2], 1) {
            (claimed, closed, round).hash(state);
        }
    }
}

impl Position {
    pub fn empty(turn: Side) -> Position {
        Position {
            rows: Default::default(),
            stores: [0; 2],
            turn,
            unmoved: [false; 2],
            ending: None,
            claimed: Pits::NONE,
            closed: [0; 2],
            round: 1,
        }
    }

    #[inline]
    pub fn is_closed(&self, pit: Pit) -> bool {
        pit.rank() < self.closed[pit.side()]
    }

    pub fn closed_pits(&self) -> Pits {
        Pits::row(Side::First, self.closed[0]) | Pits::row(Side::Second, self.closed[1])
    }

    pub fn seeds_in(&self, place: Place) -> u8 {
        match place {
            Place::Pit(pit) => self[pit],
            Place::Store(side) => self.stores[side],
            Place::Square(_) => 0,
        }
    }

    /// Exchanges the two sides' rows and stores, as `swap` does.
    pub(super) fn swap_sides(&mut self) {
        self.rows.reverse();
        self.stores.reverse();
        self.closed.reverse();
        self.claimed = self.claimed.iter().map(|pit| Pit::new(!pit.side(), pit.rank())).collect();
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

    /// The same for a whole row, with no branch to mispredict.
    #[inline]
    pub fn filled_in_row(&self, side: Side) -> Pits {
        u128::of(&self.rows[side]).filled().pits(side)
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
