//! [`Laps`] for the plain engine, which then makes the capture and calls the hooks.

use super::{Laps, Stop};
use crate::games::sowing::packed::{Marks, Rows, Word};
use crate::games::sowing::sow::Sown;
use crate::games::sowing::{Move, Moves, Position, Rules, Sowing};
use crate::games::{Place, RuleSet};

/// On the narrowest words that hold a row.
pub enum AnyLaps {
    Short(Laps<u64>),
    Long(Laps<u128>),
}

impl AnyLaps {
    pub fn new(rules: &Rules) -> Option<AnyLaps> {
        if rules.pits <= u64::BYTES {
            Laps::new(rules).map(Self::Short)
        } else {
            Laps::new(rules).map(Self::Long)
        }
    }

    /// Sows the move of a fresh `sown`, short of the last capture. Gives where it ends, and the rules that came into play.
    #[inline]
    pub(in crate::games::sowing) fn sow(
        &self,
        plain: &Sowing,
        sown: &mut Sown,
        mv: Move,
    ) -> (Option<Place>, RuleSet) {
        match self {
            AnyLaps::Short(laps) => laps.sow_position(plain, sown, mv),
            AnyLaps::Long(laps) => laps.sow_position(plain, sown, mv),
        }
    }

    /// Those of these moves whose relay never ends.
    #[inline]
    pub fn endless(&self, plain: &Sowing, position: &Position, moves: Moves) -> Moves {
        match self {
            AnyLaps::Short(laps) => laps.endless_moves(plain, position, moves),
            AnyLaps::Long(laps) => laps.endless_moves(plain, position, moves),
        }
    }
}

impl<W: Word> Laps<W> {
    #[inline(never)]
    fn sow_position(&self, plain: &Sowing, sown: &mut Sown, mv: Move) -> (Option<Place>, RuleSet) {
        let (mover, position) = (sown.position.turn, &mut sown.position);
        let mut marks = Marks::of(position);
        let course = self.course(plain, marks, mover, mv.way());
        let (progress, stop) = self.run(&course, Rows::of(position), mv.sown_pit().rank());
        let packed = self.tally(&progress, stop, &mut marks, mover);
        packed.rows.lay(position);
        position.claimed = marks.claimed;
        position.stores[mover] += packed.banked as u8;
        position.stores[!mover] += packed.yielded as u8;
        (sown.captured, sown.fed) = (packed.captured, packed.fed);
        (sown.handfuls, sown.is_endless) = (progress.handfuls, stop == Stop::Endless);
        let landing = match stop {
            Stop::Pit(last) => Some(Place::Pit(Rows::<W>::pit(last, mover))),
            Stop::Store => Some(Place::Store(mover)),
            Stop::Toll | Stop::Claim(_) | Stop::Endless => None,
        };
        (landing, packed.rules)
    }

    #[inline(never)]
    fn endless_moves(&self, plain: &Sowing, position: &Position, moves: Moves) -> Moves {
        let sown = moves.iter().filter(|&mv| !plain.banks_lone_seed(position, mv)).collect();
        self.endless(plain, Rows::of(position), Marks::of(position), position.turn, sown)
    }
}
