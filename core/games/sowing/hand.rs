//! A sowing that the `sow` hook directs, step by step.

use std::borrow::Cow;

use super::sow::Sown;
use super::unseen::noting;
use super::{Event, Move, Pit, Position, Sowing, Taken};
use crate::games::{BoardRef, Family, NoHooks, Place, RuleSet, Side};
use crate::text::{Problem, msg};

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
    log: Log,
    /// Whether the hook has taken the move over, and whether it has done more than sow the played pit by the keys.
    has_acted: bool,
    has_departed: bool,
    /// Whether the hook has had the keys make their capture, which then does not follow it.
    has_harvested: bool,
    /// Where the keys go on from, once the hook has finished.
    landing: Option<Place>,
}

/// A call that the hand refuses.
#[derive(Clone, Copy, Debug)]
pub enum Misstep {
    EmptyHand,
    Closed(Pit),
    TooLong,
    SeedsInHand(u8),
}

impl From<Misstep> for Problem {
    fn from(misstep: Misstep) -> Problem {
        Problem::from(match misstep {
            Misstep::EmptyHand => msg!("hook-sow-empty-hand"),
            Misstep::Closed(pit) => msg!("hook-sow-closed", pit),
            Misstep::TooLong => msg!("hook-sow-too-long"),
            Misstep::SeedsInHand(seeds) => msg!("hook-sow-seeds-in-hand", seeds),
        })
    }
}

/// What the hook has done.
#[derive(Clone, Debug)]
struct Log {
    /// `None` if nobody watches.
    events: Option<Vec<Event>>,
    count: usize,
    /// Those that the events show at work.
    rules: RuleSet,
}

impl Log {
    #[inline(always)]
    fn note(&mut self, event: Event) {
        self.count += 1;
        noting(&mut self.rules)(event);
        if let Some(events) = &mut self.events {
            keep(events, event);
        }
    }

    #[inline(always)]
    fn observer(&mut self) -> impl FnMut(Event) {
        #[inline(always)]
        |event| self.note(event)
    }
}

#[cold]
fn keep(events: &mut Vec<Event>, event: Event) {
    events.push(event);
}

impl<'a> Hand<'a> {
    pub(super) fn watched(game: &'a Sowing, before: &Position, played: Move) -> Hand<'a> {
        Hand::new(Cow::Borrowed(game), before, played, Some(Vec::new()))
    }

    /// A hand that keeps no [`events`](Hand::events).
    #[inline(always)]
    pub(super) fn unwatched(game: &'a Sowing, before: &Position, played: Move) -> Hand<'a> {
        Hand::new(Cow::Borrowed(game), before, played, None)
    }

    #[inline(always)]
    fn new(game: Cow<'a, Sowing>, before: &Position, played: Move, events: Option<Vec<Event>>) -> Hand<'a> {
        Hand {
            game,
            before: *before,
            played,
            sown: Sown::new(*before, played.way()),
            seeds: 0,
            log: Log { events, count: 0, rules: RuleSet::NONE },
            has_acted: false,
            has_departed: false,
            has_harvested: false,
            landing: None,
        }
    }

    /// The hand as it was before any call, with its own engine.
    pub fn restarted(&self) -> Hand<'static> {
        let events = self.log.events.as_ref().map(|_| Vec::new());
        Hand::new(Cow::Owned(self.game.clone().into_owned()), &self.before, self.played, events)
    }

    /// The hook's sowing, and where that ends. `None` if it left the move to the keys.
    #[inline]
    pub(super) fn sowing(&self) -> Option<(Sown, Option<Place>)> {
        self.has_acted.then_some((self.sown, self.landing))
    }

    pub(super) fn events(&self) -> impl Iterator<Item = Event> {
        self.log.events.iter().flatten().copied()
    }

    /// The rules that have come into play.
    #[inline]
    pub(super) fn rules(&self) -> RuleSet {
        self.log.rules
    }

    #[inline]
    pub fn board(&self) -> BoardRef<'_> {
        self.game.view(self.position())
    }

    #[inline]
    fn position(&self) -> &Position {
        &self.sown.position
    }

    #[inline]
    pub fn played(&self) -> Move {
        self.played
    }

    #[inline]
    pub fn played_pit(&self) -> Pit {
        self.played.sown_pit()
    }

    #[inline]
    pub fn seeds(&self) -> u8 {
        self.seeds
    }

    /// Takes the seeds of a pit or a store into the hand, `most` of them at most, and tells how many.
    #[inline(always)]
    pub fn lift(&mut self, place: Place, most: u8) -> u8 {
        let seeds = self.position().seeds_in(place).min(most);
        self.has_acted = true;
        if seeds > 0 {
            self.seeds += seeds;
            self.depart();
            let observe = &mut self.log.observer();
            match place {
                Place::Pit(pit) => self.sown.act(Event::Lift { pit, seeds }, observe),
                Place::Store(store) => self.sown.act(Event::Withdraw { store, seeds }, observe),
                Place::Square(_) => {}
            }
        }
        seeds
    }

    #[inline(always)]
    pub fn drop(&mut self, place: Place) -> Result<(), Misstep> {
        self.check_open(place)?;
        self.seeds = self.seeds.checked_sub(1).ok_or(Misstep::EmptyHand)?;
        self.depart();
        let observe = &mut self.log.observer();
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
            self.sown.empty(pit, for_mover, Taken::Hand, &mut self.log.observer());
        }
        seeds
    }

    /// Sows a pit by the keys, short of the last capture. The seeds that were in the hand stay there.
    pub fn sow(&mut self, pit: Pit) -> Result<Option<Place>, Misstep> {
        if self.log.count > MAX_EVENTS {
            return Err(Misstep::TooLong);
        }
        if self.has_acted || pit != self.played_pit() {
            self.depart();
        }
        self.has_acted = true;
        if self.position()[pit] == 0 || self.sown.is_endless {
            return Ok(None);
        }
        Ok(self.game.sow_by_keys(&mut self.sown, pit, &mut self.log.observer()))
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
            let Ok(()) = self.game.capture(&NoHooks, &mut self.sown, last, &mut self.log.observer());
        }
        self.sown.captured - before
    }

    /// The seeds that the move has captured so far.
    #[inline]
    pub fn captured(&self) -> u32 {
        self.sown.captured
    }

    /// Ends the sowing in that place.
    #[inline(always)]
    pub fn finish(&mut self, landing: Option<Place>) -> Result<(), Misstep> {
        if self.seeds > 0 {
            return Err(Misstep::SeedsInHand(self.seeds));
        }
        landing.map_or(Ok(()), |place| self.check_open(place))?;
        let is_claimed =
            |place: &Place| matches!(place, Place::Pit(pit) if self.position().claimed.has(*pit));
        let landing = landing.filter(|place| !is_claimed(place));
        if let Some(place) = landing.filter(|_| self.has_departed) {
            self.log.note(Event::ScriptedEnd(place));
        }
        self.landing = landing.filter(|place| !(self.has_harvested && matches!(place, Place::Pit(_))));
        Ok(())
    }

    #[inline]
    pub fn has_acted(&self) -> bool {
        self.has_acted
    }

    #[inline(always)]
    fn check_open(&self, place: Place) -> Result<(), Misstep> {
        match place {
            Place::Pit(pit) if self.position().is_closed(pit) => Err(Misstep::Closed(pit)),
            _ => Ok(()),
        }
    }

    /// Notes that what follows is not what the keys would have done.
    #[inline(always)]
    fn depart(&mut self) {
        if !std::mem::replace(&mut self.has_departed, true) {
            self.log.note(Event::Scripted);
        }
        self.has_acted = true;
    }
}
