//! The game as the tuned solver sees it: rows without stores, valued by the margin still to come.

use crate::games::sowing::packed::{Packed, Rows};
use crate::games::sowing::{EmptyRow, Leftovers};

/// A move, and where it leads.
#[derive(Clone, Copy, Default)]
pub(super) struct RowMove {
    /// As the side whose turn comes sees them.
    pub rows: Rows,
    pub banked: i32,
    /// 1 if that is the mover again, and otherwise −1.
    pub sign: i32,
    pub rank: u8,
}

impl RowMove {
    /// No move at all: the side to move in `rows` stays so.
    pub fn to(rows: Rows) -> RowMove {
        RowMove { rows, sign: 1, ..RowMove::default() }
    }

    #[inline(always)]
    pub fn of(packed: &Packed, rows: Rows, rank: u8) -> RowMove {
        let sown = packed.sow(rows, rank);
        RowMove {
            rows: sown.next_rows(),
            banked: sown.banked as i32,
            sign: 2 * i32::from(sown.again) - 1,
            rank,
        }
        .passing(packed)
    }

    /// The same, with the pass that follows if one is due.
    #[inline(always)]
    pub fn passing(self, packed: &Packed) -> RowMove {
        if packed.endings.passes(self.rows) {
            RowMove { rows: self.rows.turned(), sign: -self.sign, ..self }
        } else {
            self
        }
    }

    /// The mover's margin, given that of the side whose turn comes.
    #[inline]
    pub fn margin(&self, later: i32) -> i32 {
        self.banked + self.sign * later
    }

    /// The goal of the side whose turn comes, that decides the mover's `goal`.
    #[inline]
    pub fn next_goal(&self, goal: i32) -> i32 {
        self.sign * (goal - self.banked) + i32::from(self.sign < 0)
    }

    /// The mover's margin, if the move ends the game.
    #[inline(always)]
    pub fn final_margin(&self, packed: &Packed) -> Option<i32> {
        let (rows, rules) = (self.rows, packed.rules());
        let is_over = rows.own == 0
            || (rows.other == 0 && rules.empty_row == EmptyRow::EndsGame)
            || packed.endings.is_tallied(rows)
            || packed.is_stuck(rows, false);
        is_over.then(|| {
            let lead = Rows::total(rows.own) as i32 - Rows::total(rows.other) as i32;
            self.margin(match rules.leftovers {
                Leftovers::Owner => lead,
                Leftovers::Opponent => -lead,
                // The solver does not take rules with `starter`.
                Leftovers::Uncounted | Leftovers::Starter => 0,
            })
        })
    }
}

/// The ranks of the legal moves, once both sides have moved.
#[inline(always)]
pub(super) fn moves(packed: &Packed, rows: Rows) -> impl Iterator<Item = u8> {
    packed.legal(rows, false).0.iter()
}
