//! The capture that follows a sowing, and the keys that void it.

use super::sow::Sown;
use super::{
    Capture, CaptureSide, Event, GrandSlam, Guard, Miss, Pit, Pits, Position, ProtectedPit, Sowing, Taken,
};
use crate::games::{Family, Hook, Hooks};

impl Sowing {
    /// Makes the capture, if any, of a sowing whose last seed fell in `last`.
    #[inline]
    pub(super) fn capture<H: Hooks>(
        &self,
        hooks: &H,
        sown: &mut Sown,
        last: Pit,
        observe: &mut impl FnMut(Event),
    ) -> Result<(), H::Error> {
        let position = &sown.position;
        let scripted =
            if hooks.has(Hook::Capture) { hooks.capture(self.board(position), last)? } else { None };
        let (claim, taken) = match (scripted.map(|pits| position.filled(pits)), self.rules().capture) {
            (Some(Pits::NONE), _) => (Err(Miss::Hook), Taken::Hook),
            (Some(pits), _) => (Ok(pits), Taken::Hook),
            (None, Capture::Opposite) => (self.claim_opposite(sown, last), Taken::Opposite),
            (None, Capture::Count) => (self.claim_count(position, last), Taken::Count),
            (None, Capture::None) => return Ok(()),
        };
        match claim {
            Ok(pits) => self.take(sown, pits, last, taken, observe),
            Err(miss) => observe(Event::Miss { pit: last, seeds: position[last], miss }),
        }
        Ok(())
    }

    #[inline]
    fn claim_opposite(&self, sown: &Sown, last: Pit) -> Result<Pits, Miss> {
        let (rules, position, facing) = (self.rules(), &sown.position, self.opposite(last));
        if last.side() != position.turn {
            Err(Miss::OpposingRow)
        } else if position[last] != 1 {
            Err(Miss::NotAlone)
        } else if position[facing] == 0 && !rules.capture_empty_opposite {
            Err(Miss::EmptyOpposite)
        } else if rules.capture_after_lap && sown.fed == 0 {
            Err(Miss::NoLap)
        } else {
            Ok(position.filled(Pits::only(last) | Pits::only(facing)))
        }
    }

    #[inline]
    fn claim_count(&self, position: &Position, last: Pit) -> Result<Pits, Miss> {
        let rules = self.rules();
        let within_reach = |pit: Pit| rules.capture_side == CaptureSide::Any || pit.side() != position.turn;
        if !within_reach(last) {
            return Err(Miss::OwnRow);
        }
        let chain = self
            .backwards(last)
            .take_while(|&pit| within_reach(pit) && rules.capture_counts.has(position[pit]));
        let pits: Pits = chain.take(if rules.capture_chain { usize::MAX } else { 1 }).collect();
        if pits.is_empty() { Err(Miss::Count) } else { Ok(pits) }
    }

    /// Every pit once, against the sowing order.
    #[inline]
    fn backwards(&self, from: Pit) -> impl Iterator<Item = Pit> {
        std::iter::successors(Some(from), |&pit| Some(self.previous(pit)))
            .take(2 * usize::from(self.rules().pits))
    }

    /// Empties the filled `pits` into the mover's store, unless a key voids the capture.
    fn take(&self, sown: &mut Sown, pits: Pits, last: Pit, taken: Taken, observe: &mut impl FnMut(Event)) {
        let position = &mut sown.position;
        let opposing = self.row(!position.turn);
        let haul = pits & opposing;
        let takes_all = !haul.is_empty() && haul == position.filled(opposing);
        if let Some(guard) = self.guard(position, haul, takes_all) {
            return observe(Event::Void { pits, seeds: pits.iter().map(|pit| position[pit]).sum(), guard });
        }
        sown.grand_slam = takes_all;
        for pit in self.backwards(last).filter(|&pit| pits.has(pit)) {
            let seeds = std::mem::take(&mut position[pit]);
            position.stores[position.turn] += seeds;
            sown.captured += seeds;
            let taken = if taken == Taken::Opposite && pit == last { Taken::LastSeed } else { taken };
            observe(Event::Capture { pit, seeds, taken });
        }
    }

    fn guard(&self, position: &Position, haul: Pits, takes_all: bool) -> Option<Guard> {
        let (rules, opponent) = (self.rules(), !position.turn);
        let protected = match rules.protected_pit {
            ProtectedPit::None => None,
            ProtectedPit::First => Some(Pit::new(opponent, 0)),
            ProtectedPit::Last => Some(self.last_pit(opponent)),
        };
        if protected.map(Pits::only) == Some(haul) {
            Some(Guard::ProtectedPit)
        } else if rules.protect_full_row && haul == self.row(opponent) {
            Some(Guard::FullRow)
        } else {
            (rules.grand_slam == GrandSlam::NoCapture && takes_all).then_some(Guard::GrandSlam)
        }
    }
}
