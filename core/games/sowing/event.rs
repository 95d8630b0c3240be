//! What happens during a sowing move. Applied in order, the events rebuild the next position.

use super::{Pit, Pits, Position, Sowing};
use crate::games::keys::words;
use crate::games::{End, Place, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Seeds of the played pit, or of one that the `sow` hook chose, are taken into the hand.
    Lift { pit: Pit, seeds: u8 },
    /// The pit of the last seed, or the following one, is lifted in its turn.
    Relay { pit: Pit, seeds: u8 },
    /// The handful is an nda: once round the board, then `rest` seeds for the opposing row.
    Nda { rest: u8 },
    /// A seed falls in a pit or in a store. Only the `sow` hook drops one in the opponent's.
    Drop(Place),
    /// A seed falls in a claimed pit, and goes to the store that the pit serves.
    Toll(Pit),
    /// The hand passes over the pit that it came from.
    Skip(Pit),
    /// The nda's last seed goes to the mover's store, as a capture.
    NdaBanked,
    /// The last pit's lone seed goes to the mover's store.
    LoneSeedBanked,
    /// A pit is emptied into the mover's store.
    Capture { pit: Pit, seeds: u8, taken: Taken },
    /// A pit is emptied into the opponent's store.
    Yield { pit: Pit, seeds: u8, taken: Taken },
    /// The last seed fell in `pit`, which now holds `seeds`, and captures nothing.
    Miss { pit: Pit, seeds: u8, miss: Miss },
    /// The last seed brought an opposing pit to `claim_count`, in vain.
    NoClaim { pit: Pit, seeds: u8, bar: Unclaimable },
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
    /// From here on, the `sow` hook does what the keys would not have done.
    Scripted,
    /// That sowing ends here, wherever its last seed fell.
    ScriptedEnd(Place),
    /// The `sow` hook takes seeds of a store into the hand.
    Withdraw { store: Side, seeds: u8 },
    /// The two sides exchange their rows and stores.
    Swap,
    /// A round that is not the last is counted, with that side to move.
    RoundOver { end: End, turn: Side },
    /// That round begins, once the stores are counted.
    NewRound(u8),
    /// A side puts `each` seeds of its store in each of `pits`. The rest of its row is closed.
    Refill { side: Side, pits: Pits, each: u8 },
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
        /// It lies beyond the empty pit that follows the last seed.
        Beyond = "beyond",
        /// A seed brought it to one of `capture_counts`, in the course of the sowing.
        InPassing = "in_passing",
        /// The last seed brought it to `claim_count`, and it is claimed.
        Claim = "claim",
        /// The `sow` hook empties it.
        Hand = "sow",
        /// The `capture` hook chose it.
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
        /// The following pit is not empty.
        NoGap = "no_gap",
        /// The pit after the gap is empty.
        EmptyBeyond = "empty_beyond",
        /// The pit after the gap is the mover's.
        OwnBeyond = "own_beyond",
        Hook = "hook",
    }
}

words! {
    /// Why a pit that holds `claim_count` is not claimed.
    pub enum Unclaimable {
        /// The mover has claimed one already.
        Second = "second",
        LastPit = "last_pit",
        /// The opponent has claimed the pit of the same letter.
        SameLetter = "same_letter",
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
        GrandSlam = "grand_slam",
        Hook = "again",
    }
}

impl Event {
    /// Where the last seed of `mover`'s move fell.
    pub fn landing(events: &[Event], mover: Side) -> Option<Place> {
        events.iter().rev().find_map(|event| match event {
            Event::ScriptedEnd(place) => Some(*place),
            Event::NdaBanked | Event::LoneSeedBanked => Some(Place::Store(mover)),
            _ => event.drop_place(),
        })
    }

    /// Where the hand drops a seed, if it does.
    #[inline]
    pub fn drop_place(self) -> Option<Place> {
        match self {
            Event::Drop(place) => Some(place),
            Event::Toll(pit) => Some(Place::Pit(pit)),
            _ => None,
        }
    }

    /// The seeds that it takes for the mover: stores sown and the count are no capture.
    #[inline]
    pub fn captured(self) -> u32 {
        match self {
            Event::Capture { seeds, .. } => seeds.into(),
            Event::NdaBanked => 1,
            _ => 0,
        }
    }

    /// The seeds in the hand after this event, given those before it.
    pub fn hand_after(self, hand: u8) -> u8 {
        match self {
            Event::Lift { seeds, .. } | Event::Relay { seeds, .. } | Event::Withdraw { seeds, .. } => {
                hand + seeds
            }
            Event::Drop(_) | Event::Toll(_) | Event::NdaBanked | Event::LoneSeedBanked => hand - 1,
            _ => hand,
        }
    }

    /// Moves the seeds as this event of `mover`'s move does.
    #[inline(always)]
    pub fn apply(self, position: &mut Position, mover: Side) {
        match self {
            Event::Lift { pit, seeds } | Event::Relay { pit, seeds } => position[pit] -= seeds,
            Event::Withdraw { store, seeds } => position.stores[store] -= seeds,
            Event::Drop(Place::Pit(pit)) => position[pit] += 1,
            Event::Drop(Place::Store(side)) => position.stores[side] += 1,
            Event::Toll(pit) => position.stores[!pit.side()] += 1,
            Event::NdaBanked | Event::LoneSeedBanked => position.stores[mover] += 1,
            Event::Capture { pit, seeds, taken } => {
                position[pit] -= seeds;
                position.stores[mover] += seeds;
                if taken == Taken::Claim {
                    position.claimed = position.claimed | Pits::only(pit);
                }
            }
            Event::Yield { pit, seeds, .. } => {
                position[pit] -= seeds;
                position.stores[!mover] += seeds;
            }
            Event::Leftovers { row, store, seeds } => {
                position.rows[row] = Default::default();
                position.stores[store] += seeds;
            }
            Event::Swap => position.swap_sides(),
            Event::NewRound(round) => {
                *position =
                    Position { stores: position.stores, round, ..Position::empty(Sowing::starter(round)) }
            }
            Event::Refill { side, pits, each } => {
                pits.iter().for_each(|pit| position[pit] = each);
                position.stores[side] -= pits.len() * each;
                position.closed[side] = pits.iter().next().map_or(0, Pit::rank);
            }
            Event::Drop(Place::Square(_))
            | Event::Nda { .. }
            | Event::Skip(_)
            | Event::Miss { .. }
            | Event::Void { .. }
            | Event::Again(_)
            | Event::NotAgain
            | Event::Pass(_)
            | Event::NoClaim { .. }
            | Event::Scripted
            | Event::ScriptedEnd(_)
            | Event::RoundOver { .. } => {}
        }
    }
}
