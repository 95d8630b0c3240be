//! What happens during a sowing move. Applied in order, the events rebuild the next position.

use super::{Pit, Pits, Position};
use crate::games::keys::words;
use crate::games::{Place, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// The played pit is emptied into the hand.
    Lift { pit: Pit, seeds: u8 },
    /// The last seed fell in a filled pit, which is lifted in its turn.
    Relay { pit: Pit, seeds: u8 },
    /// The handful is an nda: once round the board, then `rest` seeds for the opposing row.
    Nda { rest: u8 },
    /// A seed falls in a pit or in the mover's store.
    Drop(Place),
    /// The hand passes over the pit that it came from.
    Skip(Pit),
    /// The nda's last seed goes to the mover's store, as a capture.
    NdaBanked,
    /// The last pit's lone seed goes to the mover's store.
    LoneSeedBanked,
    /// A pit is emptied into the mover's store.
    Capture { pit: Pit, seeds: u8, taken: Taken },
    /// The last seed fell in `pit`, which now holds `seeds`, and captures nothing.
    Miss { pit: Pit, seeds: u8, miss: Miss },
    /// A capture of these pits is void.
    Void { pits: Pits, seeds: u8, guard: Guard },
    /// The mover plays again.
    Again(Again),
    /// The `again` hook takes away the extra turn that the keys gave.
    NotAgain,
    /// That side has an empty row and misses its turn.
    Pass(Side),
    /// At the count, a row is emptied into a store.
    Leftovers { row: Side, store: Side, seeds: u8 },
}

words! {
    /// Why a pit is captured.
    pub enum Taken {
        /// It holds one of `capture_counts`.
        Count = "count",
        /// It faces the last seed.
        Opposite = "opposite",
        /// It holds the last seed, which faces another pit.
        LastSeed = "last_seed",
        Hook = "hook",
    }
}

words! {
    /// Why the last seed captures nothing.
    pub enum Miss {
        OwnRow = "own_row",
        OpposingRow = "opposing_row",
        Count = "count",
        NotAlone = "not_alone",
        EmptyOpposite = "empty_opposite",
        NoLap = "no_lap",
        Hook = "hook",
    }
}

words! {
    /// The key that voids a capture.
    pub enum Guard {
        ProtectedPit = "protected_pit",
        FullRow = "protect_full_row",
        GrandSlam = "grand_slam",
    }
}

words! {
    /// Why the mover plays again.
    pub enum Again {
        Store = "extra_turn",
        Capture = "extra_turn_on_capture",
        Hook = "again",
    }
}

impl Event {
    /// Where the last seed of `mover`'s move fell.
    pub fn landing(events: &[Event], mover: Side) -> Option<Place> {
        events.iter().rev().find_map(|event| match event {
            Event::Drop(place) => Some(*place),
            Event::NdaBanked | Event::LoneSeedBanked => Some(Place::Store(mover)),
            _ => None,
        })
    }

    /// Moves the seeds as this event of `mover`'s move does, to show a move step by step.
    pub fn apply(self, position: &mut Position, mover: Side) {
        match self {
            Event::Lift { pit, .. } | Event::Relay { pit, .. } => position[pit] = 0,
            Event::Drop(Place::Pit(pit)) => position[pit] += 1,
            Event::Drop(_) | Event::NdaBanked | Event::LoneSeedBanked => position.stores[mover] += 1,
            Event::Capture { pit, seeds, .. } => {
                position[pit] -= seeds;
                position.stores[mover] += seeds;
            }
            Event::Leftovers { row, store, seeds } => {
                position.rows[row] = Default::default();
                position.stores[store] += seeds;
            }
            Event::Nda { .. }
            | Event::Skip(_)
            | Event::Miss { .. }
            | Event::Void { .. }
            | Event::Again(_)
            | Event::NotAgain
            | Event::Pass(_) => {}
        }
    }
}
