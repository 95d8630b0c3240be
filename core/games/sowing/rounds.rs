//! Games in rounds: after a count, each side refills its row from its store.

use super::{Event, Pits, Position, Sowing};
use crate::games::{self, End, Family, Hooks, Side};

impl Sowing {
    /// Who begins that round.
    pub fn starter(round: u8) -> Side {
        if round % 2 == 1 { Side::First } else { Side::Second }
    }

    /// Whether a count of this position is followed by another round.
    #[inline]
    pub fn has_next_round(&self, position: &Position) -> bool {
        let rules = self.rules();
        position.round < rules.rounds
            && self.gather_leftovers(*position, &mut |_| {}).stores.iter().all(|&store| store >= rules.seeds)
    }

    /// Counts the round and sets up the next, which may be over at once.
    #[cold]
    pub(super) fn start_next_round<H: Hooks>(
        &self,
        hooks: &H,
        position: Position,
        end: End,
        observe: &mut impl FnMut(games::Event),
    ) -> Result<Position, H::Error> {
        let (rules, turn) = (self.rules(), position.turn);
        observe(games::Event::Sowing(Event::RoundOver { end, turn }));
        let mut position = self.gather_leftovers(position, observe);
        let refill = |side: Side| {
            let closed = rules.pits.saturating_sub(position.stores[side] / rules.seeds);
            Event::Refill { side, pits: self.row(side) - Pits::row(side, closed), each: rules.seeds }
        };
        for event in [Event::NewRound(position.round + 1), refill(Side::First), refill(Side::Second)] {
            event.apply(&mut position, turn);
            observe(games::Event::Sowing(event));
        }
        self.settle(hooks, position, &[], observe)
    }
}
