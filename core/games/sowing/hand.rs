//! A sowing that the `sow` hook directs, step by step.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::sow::Sown;
use super::{Event, Move, Pit, Position, Sowing, Taken};
use crate::games::{BoardRef, Family, NoHooks, Place, Side};
use crate::text::{Message, msg};

/// A hook that goes on sowing past this many events is stopped. The longest relay by the keys has fewer.
const MAX_EVENTS: usize = 300_000;

/// The board and the seeds in hand, while the hook runs. Each call reports its event.
#[derive(Clone, Debug)]
pub struct Hand<'a> {
    game: Cow<'a, Sowing>,
    before: Position,
    played: Move,
    sown: Sown,
    seeds: u8,
    events: SmallVec<[Event; 64]>,
    /// Whether the hook has taken the move over, and whether it has done more than sow the played pit by the keys.
    has_acted: bool,
    has_departed: bool,
    /// Whether the hook has had the keys make their capture, which then does not follow it.
    has_harvested: bool,
    /// Where the keys go on from, once the hook has finished.
    landing: Option<Place>,
}

impl<'a> Hand<'a> {
    #[inline]
    pub(super) fn new(game: Cow<'a, Sowing>, before: &Position, played: Move) -> Hand<'a> {
        Hand {
            game,
            before: *before,
            played,
            sown: Sown::new(*before, played.way()),
            seeds: 0,
            events: SmallVec::new(),
            has_acted: false,
            has_departed: false,
            has_harvested: false,
            landing: None,
        }
    }

    /// The hand as it was before any call, with its own engine.
    pub fn restarted(&self) -> Hand<'static> {
        Hand::new(Cow::Owned(self.game.clone().into_owned()), &self.before, self.played)
    }

    /// Reports what the hook did, and gives its sowing and where that ends. `None` if it left the move to the keys.
    #[inline]
    pub(super) fn report(&self, observe: &mut impl FnMut(Event)) -> Option<(Sown, Option<Place>)> {
        self.events.iter().copied().for_each(observe);
        self.has_acted.then_some((self.sown, self.landing))
    }

    #[inline]
    pub fn board(&self) -> BoardRef<'_> {
        self.game.view(self.position())
    }

    #[inline]
    fn position(&self) -> &Position {
        &self.sown.position
    }

    pub fn played(&self) -> Move {
        self.played
    }

    pub fn played_pit(&self) -> Pit {
        self.played.sown_pit()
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
            self.depart();
            let observe = &mut |event| self.events.push(event);
            match place {
                Place::Pit(pit) => self.sown.act(Event::Lift { pit, seeds }, observe),
                Place::Store(store) => self.sown.act(Event::Withdraw { store, seeds }, observe),
                Place::Square(_) => {}
            }
        }
        seeds
    }

    #[inline]
    pub fn drop(&mut self, place: Place) -> Result<(), Message> {
        self.check_open(place)?;
        self.seeds = self.seeds.checked_sub(1).ok_or_else(|| msg!("hook-sow-empty-hand"))?;
        self.depart();
        let observe = &mut |event| self.events.push(event);
        match place {
            Place::Pit(pit) => _ = self.sown.drop(pit, observe),
            store => self.sown.act(Event::Drop(store), observe),
        }
        Ok(())
    }

    /// Empties a pit into that side's store, and tells how many seeds it had.
    pub fn capture(&mut self, pit: Pit, side: Side) -> u8 {
        let (seeds, for_mover) = (self.position()[pit], side == self.position().turn);
        self.has_acted = true;
        if seeds > 0 {
            self.depart();
            self.sown.empty(pit, for_mover, Taken::Hand, &mut |event| self.events.push(event));
        }
        seeds
    }

    /// Sows a pit by the keys, short of the last capture. The seeds that were in the hand stay there.
    pub fn sow(&mut self, pit: Pit) -> Result<Option<Place>, Message> {
        if self.events.len() > MAX_EVENTS {
            return Err(msg!("hook-sow-too-long"));
        }
        if self.has_acted || pit != self.played_pit() {
            self.depart();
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

    /// Ends the sowing in that place.
    pub fn finish(&mut self, landing: Option<Place>) -> Result<(), Message> {
        if self.seeds > 0 {
            return Err(msg!("hook-sow-seeds-in-hand", seeds = self.seeds));
        }
        landing.map_or(Ok(()), |place| self.check_open(place))?;
        let is_claimed =
            |place: &Place| matches!(place, Place::Pit(pit) if self.position().claimed.has(*pit));
        let landing = landing.filter(|place| !is_claimed(place));
        self.events.extend(landing.filter(|_| self.has_departed).map(Event::ScriptedEnd));
        self.landing = landing.filter(|place| !(self.has_harvested && matches!(place, Place::Pit(_))));
        Ok(())
    }

    pub fn has_acted(&self) -> bool {
        self.has_acted
    }

    #[inline]
    fn check_open(&self, place: Place) -> Result<(), Message> {
        match place {
            Place::Pit(pit) if self.position().is_closed(pit) => Err(msg!("hook-sow-closed", pit)),
            _ => Ok(()),
        }
    }

    /// Notes that what follows is not what the keys would have done.
    #[inline]
    fn depart(&mut self) {
        if !std::mem::replace(&mut self.has_departed, true) {
            self.events.push(Event::Scripted);
        }
        self.has_acted = true;
    }
}
