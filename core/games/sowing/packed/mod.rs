//! The sowing engine again, tuned for search: a row is one machine word, and a sowing is one addition.
//!
//! It serves every mix of keys with eight pits or fewer and no hook. It reports no events, and leaves the end of
//! a game to the plain engine, to which property tests hold it equal.

mod legal;
mod rows;
mod sow;

pub use rows::{Ranks, Rows};
use sow::Handfuls;
pub use sow::Sown;

use super::{Capture, EmptyRow, GrandSlam, LoneSeed, Pit, Position, ProtectedPit, Rules, Sowing};
use crate::games::family::repeats;
use crate::games::{Family, NoHooks};

pub struct Packed {
    rules: Rules,
    handfuls: Handfuls,
    /// The store that ends the game, and the seeds in play below which it ends.
    target: u32,
    tally_below: u32,
}

impl Packed {
    pub(super) fn new(rules: &Rules) -> Option<Packed> {
        (rules.pits <= Rows::LONGEST).then(|| Packed {
            rules: rules.clone(),
            handfuls: Handfuls::new(rules),
            target: rules.target_seeds().unwrap_or(u32::MAX),
            tally_below: rules.tally_below.unwrap_or(0),
        })
    }

    #[inline]
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether, while both rows hold seeds, the game goes on, any filled pit may be played, and the other row bears on
    /// a move only through the pit that faces its last seed, in a capture that ends the turn.
    pub fn is_simple(&self) -> bool {
        let rules = &self.rules;
        !(rules.relay || rules.extra_turn_on_capture || rules.protect_full_row)
            && rules.capture != Capture::Count
            && rules.protected_pit == ProtectedPit::None
            && rules.grand_slam == GrandSlam::Allowed
            && rules.last_pit_min <= 1
            && rules.lone_seed != LoneSeed::Unplayable
            && rules.tally_below.is_none()
    }

    /// Whether so few seeds are left that the game is counted.
    #[inline]
    pub fn is_tallied(&self, rows: Rows) -> bool {
        self.tally_below > 0 && rows.seeds() < self.tally_below
    }

    /// Whether the side to move misses its turn.
    #[inline]
    pub fn passes(&self, rows: Rows) -> bool {
        rows.own == 0 && self.rules.empty_row == EmptyRow::Passes
    }

    /// Whether a pass or an ending may be due, repetition aside. `store` is the one that has just grown.
    #[inline]
    pub fn may_end(&self, rows: Rows, store: u32) -> bool {
        rows.own == 0 || rows.other == 0 || store >= self.target || self.is_tallied(rows)
    }

    /// The legal moves of an unfinished game.
    #[inline]
    pub fn moves(&self, position: &Position) -> <Sowing as Family>::Moves {
        let (ranks, _) = self.legal(Rows::of(position), position.unmoved[position.turn]);
        ranks.iter().map(|rank| Pit::new(position.turn, rank)).collect()
    }

    /// Plays a legal move as `plain` does, which has the same rules.
    #[inline]
    pub fn play(&self, plain: &Sowing, before: &Position, pit: Pit, past: &[Position]) -> Position {
        let (mover, sown) = (before.turn, self.sow(Rows::of(before), pit.rank()));
        let mut after = *before;
        sown.rows.lay(&mut after);
        after.stores[mover] += sown.banked as u8;
        after.unmoved[mover] = false;
        after.turn = std::hint::select_unpredictable(sown.again, mover, !mover);

        let rows = sown.next_rows();
        let same_stores = |earlier: &Position| earlier.stores == before.stores;
        let limit = self.rules.repetition.filter(|_| sown.banked == 0 && !self.rules.sow_own_store);
        if self.may_end(rows, u32::from(before.stores[mover]) + sown.banked)
            || self.is_stuck(rows, after.unmoved[after.turn])
            || limit.is_some_and(|limit| repeats(&after, past, limit, same_stores))
        {
            return settle(plain, after, past);
        }
        after
    }
}

/// Lets the plain engine make the pass and end the game, if they are due.
#[inline(never)]
pub fn settle(plain: &Sowing, position: Position, past: &[Position]) -> Position {
    let Ok(settled) = plain.settle(&NoHooks, position, past, &mut |_| {});
    settled
}
