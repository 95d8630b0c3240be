//! Sowing a pit: the plain handful, the relay, the nda and the banked lone seed.

use super::{Event, LoneSeed, Nda, Pit, Position, Sowing};
use crate::games::{Hooks, Place};

/// A move once its seeds are sown and captured, before the turn is handed on.
#[derive(Clone, Copy)]
pub(super) struct Sown {
    pub position: Position,
    /// Seeds dropped in the opposing row. A relay can drop the same seed there many times.
    pub fed: u32,
    pub captured: u8,
    pub grand_slam: bool,
    pub ends_in_store: bool,
}

impl Sown {
    #[inline]
    fn drop(&mut self, pit: Pit, observe: &mut impl FnMut(Event)) {
        self.position[pit] += 1;
        self.fed += u32::from(pit.side() != self.position.turn);
        observe(Event::Drop(Place::Pit(pit)));
    }

    #[inline]
    fn bank(&mut self, event: Event, observe: &mut impl FnMut(Event)) {
        self.position.stores[self.position.turn] += 1;
        observe(event);
    }
}

impl Sowing {
    /// Sows a filled pit of the side to move, and makes the capture.
    #[inline]
    pub(super) fn sow<H: Hooks>(
        &self,
        hooks: &H,
        position: &Position,
        pit: Pit,
        observe: &mut impl FnMut(Event),
    ) -> Result<Sown, H::Error> {
        let rules = self.rules();
        let mut sown =
            Sown { position: *position, fed: 0, captured: 0, grand_slam: false, ends_in_store: false };
        let seeds = std::mem::take(&mut sown.position[pit]);
        observe(Event::Lift { pit, seeds });
        let last = if rules.lone_seed == LoneSeed::Banked && seeds == 1 && pit == self.last_pit(pit.side()) {
            sown.bank(Event::LoneSeedBanked, observe);
            None
        } else if rules.nda != Nda::None && seeds >= 2 * rules.pits {
            self.sow_nda(&mut sown, pit, seeds, observe)
        } else {
            self.sow_handfuls(&mut sown, pit, seeds, observe)
        };
        if let Some(last) = last {
            self.capture(hooks, &mut sown, last, observe)?;
        }
        Ok(sown)
    }

    /// Returns the pit of the last seed, if it fell in one. A relay ends, since every lap leaves a seed in the store.
    #[inline]
    fn sow_handfuls(
        &self,
        sown: &mut Sown,
        mut origin: Pit,
        mut hand: u8,
        observe: &mut impl FnMut(Event),
    ) -> Option<Pit> {
        let rules = self.rules();
        let mover = sown.position.turn;
        let mut pit = origin;
        loop {
            if rules.sow_own_store && pit == self.last_pit(mover) {
                sown.bank(Event::Drop(Place::Store(mover)), observe);
                hand -= 1;
                if hand == 0 {
                    sown.ends_in_store = true;
                    return None;
                }
            }
            pit = self.next(pit);
            if rules.skip_origin && pit == origin {
                observe(Event::Skip(pit));
                continue;
            }
            sown.drop(pit, observe);
            hand -= 1;
            if hand == 0 {
                if !rules.relay || sown.position[pit] == 1 {
                    return Some(pit);
                }
                (origin, hand) = (pit, std::mem::take(&mut sown.position[pit]));
                observe(Event::Relay { pit, seeds: hand });
            }
        }
    }

    /// Whether the last seed of an nda goes to the store, when `rest` seeds are left after its lap.
    pub fn nda_banks(&self, rest: u8) -> bool {
        let rules = self.rules();
        rest == 1 || (rules.nda == Nda::EachLap && (rest - 1).is_multiple_of(rules.pits))
    }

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
            pit = self.next(pit);
            sown.drop(pit, observe);
        }
        let banks = self.nda_banks(rest);
        for dropped in 0..rest - u8::from(banks) {
            pit = Pit::new(!origin.side(), dropped % rules.pits);
            sown.drop(pit, observe);
        }
        if banks {
            sown.bank(Event::NdaBanked, observe);
            sown.captured = 1;
        }
        (!banks).then_some(pit)
    }
}
