//! Sowing a pit: the handful, what its seeds set off on their way, the relay, the nda and the banked lone seed.

use super::hand::Hand;
use super::{
    Event, InPassing, LoneSeed, Move, Nda, Pit, Pits, Position, Relay, Sowing, Taken, Unclaimable, Way,
};
use crate::games::{Family, Hook, Hooks, Place};

/// A move that takes more handfuls than this is refused as endless, unless the store is sown: then every lap leaves a
/// seed there, so every relay ends.
pub const MAX_HANDFULS: u32 = 1000;

/// A move as it is sown and captures, before the turn is handed on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sown {
    pub position: Position,
    pub way: Way,
    /// Seeds dropped in the opposing row. A relay can drop the same seed there many times.
    pub fed: u32,
    /// Seeds that captures and claims have put in the mover's store.
    pub captured: u32,
    pub handfuls: u32,
    pub is_endless: bool,
    pub grand_slam: bool,
    pub ends_in_store: bool,
}

impl Sown {
    #[inline]
    pub fn new(position: Position, way: Way) -> Sown {
        Sown {
            position,
            way,
            fed: 0,
            captured: 0,
            handfuls: 0,
            is_endless: false,
            grand_slam: false,
            ends_in_store: false,
        }
    }

    /// Moves the seeds as the event says, and reports it.
    #[inline(always)]
    pub fn act(&mut self, event: Event, observe: &mut impl FnMut(Event)) {
        let mover = self.position.turn;
        event.apply(&mut self.position, mover);
        self.captured += event.captured();
        observe(event);
    }

    /// Drops a seed in a pit that is not closed. Tells whether it stays there, as it does unless the pit is claimed.
    #[inline(always)]
    pub fn drop(&mut self, pit: Pit, observe: &mut impl FnMut(Event)) -> bool {
        if self.position.claimed.has(pit) {
            self.act(Event::Toll(pit), observe);
            return false;
        }
        self.fed += u32::from(pit.side() != self.position.turn);
        self.act(Event::Drop(Place::Pit(pit)), observe);
        true
    }

    /// Empties a pit into the mover's store, or else into the other.
    #[inline]
    pub fn empty(&mut self, pit: Pit, for_mover: bool, taken: Taken, observe: &mut impl FnMut(Event)) {
        let seeds = self.position[pit];
        let event =
            if for_mover { Event::Capture { pit, seeds, taken } } else { Event::Yield { pit, seeds, taken } };
        self.act(event, observe);
    }
}

impl Sowing {
    /// Sows a filled pit of the side to move, by the `sow` hook or by the keys, and makes the capture.
    #[inline]
    pub(super) fn sow<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        mv: Move,
        observe: &mut impl FnMut(Event),
    ) -> Result<Sown, H::Error> {
        let scripted =
            if hooks.has(Hook::Sow) { self.sow_by_hook(hooks, position, mv, observe)? } else { None };
        let (mut sown, landing) = scripted.unwrap_or_else(|| {
            let mut sown = Sown::new(*position, mv.way());
            let landing = self.sow_by_keys(&mut sown, mv.sown_pit(), observe);
            (sown, landing)
        });
        self.land(hooks, &mut sown, landing, observe)?;
        Ok(sown)
    }

    /// Makes the capture of a sowing that ends there, or notes that it ends in the mover's store.
    #[inline(always)]
    pub(super) fn land<H: Hooks>(
        &self,
        hooks: &H,
        sown: &mut Sown,
        landing: Option<Place>,
        observe: &mut impl FnMut(Event),
    ) -> Result<(), H::Error> {
        match landing {
            Some(Place::Pit(last)) => self.capture(hooks, sown, last, observe)?,
            other => sown.ends_in_store = other == Some(Place::Store(sown.position.turn)),
        }
        Ok(())
    }

    /// `None` if the hook leaves the move to the keys.
    #[inline(never)]
    fn sow_by_hook<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        mv: Move,
        observe: &mut impl FnMut(Event),
    ) -> Result<Option<(Sown, Option<Place>)>, H::Error> {
        let mut hand = Hand::watched(self, position, mv);
        hooks.sow(self.view(position), &mut hand)?;
        hand.events().for_each(observe);
        Ok(hand.sowing())
    }

    /// Sows a filled pit, short of the last capture. Returns where the sowing ends, if a capture or an extra turn may
    /// follow from there.
    #[inline]
    pub(super) fn sow_by_keys(
        &self,
        sown: &mut Sown,
        pit: Pit,
        observe: &mut impl FnMut(Event),
    ) -> Option<Place> {
        let (rules, seeds) = (self.rules(), self.handful(sown.position[pit]));
        let is_banked = self.banks_lone_seed(&sown.position, Move::new(pit, sown.way));
        sown.act(Event::Lift { pit, seeds }, observe);
        if is_banked {
            sown.act(Event::LoneSeedBanked, observe);
            None
        } else if rules.nda != Nda::None && seeds >= 2 * rules.pits {
            self.sow_nda(sown, pit, seeds, observe).map(Place::Pit)
        } else {
            self.sow_handfuls(sown, pit, seeds, observe)
        }
    }

    #[inline]
    pub(super) fn banks_lone_seed(&self, position: &Position, mv: Move) -> bool {
        self.rules().lone_seed == LoneSeed::Banked
            && mv == self.last_pit(position.turn).into()
            && position[mv.sown_pit()] == 1
    }

    /// The seeds that are lifted when a pit that holds that many is played.
    #[inline]
    pub fn handful(&self, held: u8) -> u8 {
        held - u8::from(self.rules().leave_one && held > 1)
    }

    #[inline]
    fn sow_handfuls(
        &self,
        sown: &mut Sown,
        mut origin: Pit,
        mut hand: u8,
        observe: &mut impl FnMut(Event),
    ) -> Option<Place> {
        let rules = self.rules();
        loop {
            sown.handfuls += 1;
            if sown.handfuls > MAX_HANDFULS && !rules.sow_own_store {
                sown.is_endless = true;
                return None;
            }
            let landing = self.sow_handful(sown, origin, hand, observe);
            let Some(Place::Pit(last)) = landing else { return landing };
            if self.claims(&sown.position, last, observe) {
                sown.empty(last, true, Taken::Claim, observe);
                return None;
            }
            let capture_comes_first = rules.relay == Relay::None || rules.capture_stops_relay;
            if capture_comes_first && self.captures_by_count(&sown.position, last) {
                return landing;
            }
            self.capture_in_passing(sown, last, observe);
            let Some(next) = self.relay_from(sown, last) else { return landing };
            (origin, hand) = (next, sown.position[next]);
            sown.act(Event::Relay { pit: origin, seeds: hand }, observe);
        }
    }

    /// Returns where the last seed falls, unless that is a claimed pit.
    #[inline(always)]
    pub(super) fn sow_handful(
        &self,
        sown: &mut Sown,
        origin: Pit,
        mut hand: u8,
        observe: &mut impl FnMut(Event),
    ) -> Option<Place> {
        let (rules, store, mut pit) = (self.rules(), Place::Store(sown.position.turn), origin);
        loop {
            let next = self.following(&sown.position, pit, sown.way);
            if self.has_store_between(&sown.position, pit, next, sown.way) {
                sown.act(Event::Drop(store), observe);
                hand -= 1;
                if hand == 0 {
                    return Some(store);
                }
            }
            pit = next;
            if rules.skip_origin && pit == origin {
                observe(Event::Skip(pit));
                continue;
            }
            let stays = sown.drop(pit, observe);
            hand -= 1;
            if hand == 0 {
                return stays.then_some(Place::Pit(pit));
            }
            self.capture_in_passing(sown, pit, observe);
        }
    }

    /// Whether the mover's store is sown on the way from a pit to the following one.
    #[inline]
    pub(super) fn has_store_between(&self, position: &Position, pit: Pit, next: Pit, way: Way) -> bool {
        let own = if way == Way::Usual { pit } else { next };
        self.rules().sow_own_store && pit.side() != next.side() && own.side() == position.turn
    }

    #[inline]
    fn capture_in_passing(&self, sown: &mut Sown, pit: Pit, observe: &mut impl FnMut(Event)) {
        let rules = self.rules();
        if rules.capture_in_passing != InPassing::None && self.has_capture_count(&sown.position, pit) {
            let for_mover = rules.capture_in_passing == InPassing::Sower || pit.side() == sown.position.turn;
            sown.empty(pit, for_mover, Taken::InPassing, observe);
        }
    }

    /// Whether a last seed in this pit claims it.
    #[inline]
    fn claims(&self, position: &Position, pit: Pit, observe: &mut impl FnMut(Event)) -> bool {
        let seeds = position[pit];
        if self.rules().claim_count != Some(seeds.into()) || pit.side() == position.turn {
            return false;
        }
        let Some(bar) = self.bar_to_claim(position.claimed, pit) else { return true };
        observe(Event::NoClaim { pit, seeds, bar });
        false
    }

    /// What keeps the other side from claiming a pit, whatever it holds, when those are `claimed` already.
    #[inline]
    pub(super) fn bar_to_claim(&self, claimed: Pits, pit: Pit) -> Option<Unclaimable> {
        if claimed & self.row(pit.side()) != Pits::NONE {
            Some(Unclaimable::Second)
        } else if pit == self.last_pit(pit.side()) {
            Some(Unclaimable::LastPit)
        } else {
            claimed.has(Pit::new(!pit.side(), pit.rank())).then_some(Unclaimable::SameLetter)
        }
    }

    /// The pit that gives the next handful.
    #[inline]
    fn relay_from(&self, sown: &Sown, last: Pit) -> Option<Pit> {
        match self.rules().relay {
            Relay::None => None,
            Relay::LastPit => (sown.position[last] > 1).then_some(last),
            Relay::NextPit => {
                Some(self.following(&sown.position, last, sown.way)).filter(|&next| sown.position[next] > 0)
            }
        }
    }

    /// Whether the last seed of an nda goes to the store, when `rest` seeds are left after its lap.
    pub fn nda_banks(&self, rest: u8) -> bool {
        let rules = self.rules();
        rest == 1 || (rules.nda == Nda::EachLap && (rest - 1).is_multiple_of(rules.pits))
    }

    /// The keys that close, claim or empty a pit on the way all conflict with the nda.
    fn sow_nda(
        &self,
        sown: &mut Sown,
        origin: Pit,
        seeds: u8,
        observe: &mut impl FnMut(Event),
    ) -> Option<Pit> {
        let rules = self.rules();
        let lap = 2 * rules.pits - 1;
        let rest = seeds - lap;
        observe(Event::Nda { rest });
        let mut pit = origin;
        for _ in 0..lap {
            pit = self.following(&sown.position, pit, Way::Usual);
            sown.drop(pit, observe);
        }
        let banks = self.nda_banks(rest);
        for dropped in 0..rest - u8::from(banks) {
            pit = Pit::new(!origin.side(), dropped % rules.pits);
            sown.drop(pit, observe);
        }
        if banks {
            sown.act(Event::NdaBanked, observe);
        }
        (!banks).then_some(pit)
    }
}
