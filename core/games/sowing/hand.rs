//! A sowing that the `sow` hook directs, step by step.

use super::sow::Sown;
use super::{Event, Move, Pit, Position, Sowing, Taken};
use crate::games::{Board, Family, NoHooks, Place, Side};
use crate::text::{Message, msg};

/// A hook that goes on sowing past this many events is stopped. The longest relay by the keys has fewer.
const MAX_EVENTS: usize = 300_000;

/// The board and the seeds in hand, while the hook runs. Each call reports its event.
#[derive(Clone, Debug)]
pub struct Hand {
    game: Sowing,
    sown: Sown,
    played: Pit,
    seeds: u8,
    events: Vec<Event>,
    /// Whether the hook has taken the move over, and whether it has done more than sow the played pit by the keys.
    has_acted: bool,
    has_departed: bool,
    /// Whether the hook has had the keys make their capture, which then does not follow it.
    has_harvested: bool,
}

/// What the hook did, and where the keys go on from.
pub struct Scripted {
    pub(super) sown: Sown,
    pub(super) events: Vec<Event>,
    pub(super) landing: Option<Place>,
}

impl Hand {
    pub(super) fn new(game: Sowing, sown: Sown, played: Pit) -> Hand {
        Hand {
            game,
            sown,
            played,
            seeds: 0,
            events: Vec::new(),
            has_acted: false,
            has_departed: false,
            has_harvested: false,
        }
    }

    pub fn board(&self) -> Board {
        self.game.board(self.position())
    }

    fn position(&self) -> &Position {
        &self.sown.position
    }

    pub fn played(&self) -> Move {
        Move::new(self.played, self.sown.way)
    }

    pub fn seeds(&self) -> u8 {
        self.seeds
    }

    /// Takes the seeds of a pit or a store into the hand, `most` of them at most, and tells how many.
    pub fn lift(&mut self, place: Place, most: u8) -> u8 {
        let seeds = self.position().seeds_in(place).min(most);
        self.has_acted = true;
        if seeds > 0 {
            self.seeds += seeds;
            self.direct(|sown, mut observe| match place {
                Place::Pit(pit) => sown.act(Event::Lift { pit, seeds }, &mut observe),
                Place::Store(store) => sown.act(Event::Withdraw { store, seeds }, &mut observe),
                Place::Square(_) => {}
            });
        }
        seeds
    }

    pub fn drop(&mut self, place: Place) -> Result<(), Message> {
        self.check_open(place)?;
        self.seeds = self.seeds.checked_sub(1).ok_or_else(|| msg!("hook-sow-empty-hand"))?;
        self.direct(|sown, mut observe| match place {
            Place::Pit(pit) => _ = sown.drop(pit, &mut observe),
            store => sown.act(Event::Drop(store), &mut observe),
        });
        Ok(())
    }

    /// Empties a pit into that side's store, and tells how many seeds it had.
    pub fn capture(&mut self, pit: Pit, side: Side) -> u8 {
        let (seeds, for_mover) = (self.position()[pit], side == self.position().turn);
        self.has_acted = true;
        if seeds > 0 {
            self.direct(|sown, mut observe| sown.empty(pit, for_mover, Taken::Hand, &mut observe));
        }
        seeds
    }

    /// Sows a pit by the keys, short of the last capture. The seeds that were in the hand stay there.
    pub fn sow(&mut self, pit: Pit) -> Result<Option<Place>, Message> {
        if self.events.len() > MAX_EVENTS {
            return Err(msg!("hook-sow-too-long"));
        }
        if self.has_acted || pit != self.played {
            self.direct(|_, _| {});
        }
        self.has_acted = true;
        if self.position()[pit] == 0 || self.sown.is_endless {
            return Ok(None);
        }
        Ok(self.game.sow_by_keys(&mut self.sown, pit, &mut |event| self.events.push(event)))
    }

    /// The seeds that the keys would capture if the sowing ended there.
    pub fn would_capture(&self, place: Place) -> u32 {
        let (Place::Pit(last), mut sown) = (place, self.sown) else { return 0 };
        let Ok(()) = self.game.capture(&NoHooks, &mut sown, last, &mut |_| {});
        sown.captured - self.sown.captured
    }

    /// Makes that capture now, so that what the hook does next comes after it. Tells how many seeds it took.
    pub fn harvest(&mut self, place: Option<Place>) -> u32 {
        let before = self.sown.captured;
        (self.has_acted, self.has_harvested) = (true, true);
        if let Some(Place::Pit(last)) = place {
            let Ok(()) =
                self.game.capture(&NoHooks, &mut self.sown, last, &mut |event| self.events.push(event));
        }
        self.sown.captured - before
    }

    /// The seeds that the move has captured so far.
    pub fn captured(&self) -> u32 {
        self.sown.captured
    }

    /// Ends the sowing in that place. `None` if the hook left the move to the keys.
    pub fn finish(&mut self, landing: Option<Place>) -> Result<Option<Scripted>, Message> {
        if self.seeds > 0 {
            return Err(msg!("hook-sow-seeds-in-hand", seeds = self.seeds));
        }
        landing.map_or(Ok(()), |place| self.check_open(place))?;
        let is_claimed =
            |place: &Place| matches!(place, Place::Pit(pit) if self.position().claimed.has(*pit));
        let landing = landing.filter(|place| !is_claimed(place));
        self.events.extend(landing.filter(|_| self.has_departed).map(Event::ScriptedEnd));
        let landing = landing.filter(|place| !(self.has_harvested && matches!(place, Place::Pit(_))));
        let events = std::mem::take(&mut self.events);
        Ok(self.has_acted.then_some(Scripted { sown: self.sown, events, landing }))
    }

    pub fn has_acted(&self) -> bool {
        self.has_acted
    }

    fn check_open(&self, place: Place) -> Result<(), Message> {
        match place {
            Place::Pit(pit) if self.position().is_closed(pit) => Err(msg!("hook-sow-closed", pit)),
            _ => Ok(()),
        }
    }

    /// Does something that the keys would not have done.
    fn direct(&mut self, act: impl FnOnce(&mut Sown, &mut dyn FnMut(Event))) {
        if !std::mem::replace(&mut self.has_departed, true) {
            self.events.push(Event::Scripted);
        }
        self.has_acted = true;
        act(&mut self.sown, &mut |event| self.events.push(event));
    }
}
