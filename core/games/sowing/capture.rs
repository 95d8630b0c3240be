//! The capture that follows a sowing, and the keys that void it.

use super::sow::Sown;
use super::{
    Capture, CaptureSide, Event, GrandSlam, Guard, Miss, Pit, Pits, Position, ProtectedPit, Sowing, Taken,
    Way,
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
            if hooks.has(Hook::Capture) { hooks.capture(self.view(position), last)? } else { None };
        let (haul, taken) = match (scripted.map(|pits| position.filled(pits)), self.rules().capture) {
            (Some(Pits::NONE), _) => (Err(Miss::Hook), Taken::Hook),
            (Some(pits), _) => (Ok(pits), Taken::Hook),
            (None, Capture::CountOrOpposite)
                if last.side() == position.turn && !self.captures_by_count(position, last) =>
            {
                (self.pits_opposite(sown, last), Taken::Opposite)
            }
            (None, Capture::Opposite) => (self.pits_opposite(sown, last), Taken::Opposite),
            (None, Capture::Count | Capture::CountOrOpposite) => {
                (self.pits_by_count(sown, last), Taken::Count)
            }
            (None, Capture::Beyond) => (self.pits_beyond(sown, last), Taken::Beyond),
            (None, Capture::None) => return Ok(()),
        };
        match haul {
            Ok(pits) => self.take(sown, pits, last, taken, observe),
            Err(miss) => observe(Event::Miss { pit: last, seeds: position[last], miss }),
        }
        Ok(())
    }

    #[inline]
    fn is_within_reach(&self, position: &Position, pit: Pit) -> bool {
        self.rules().capture_side == CaptureSide::Any || pit.side() != position.turn
    }

    /// Whether the pit holds one of `capture_counts`, in a row that `capture_side` allows.
    #[inline]
    pub(super) fn has_capture_count(&self, position: &Position, pit: Pit) -> bool {
        self.is_within_reach(position, pit) && self.rules().capture_counts.has(position[pit])
    }

    /// Whether a last seed in this pit captures by `count`, void or not.
    #[inline]
    pub(super) fn captures_by_count(&self, position: &Position, last: Pit) -> bool {
        self.rules().capture.by_count() && self.has_capture_count(position, last)
    }

    #[inline]
    fn pits_opposite(&self, sown: &Sown, last: Pit) -> Result<Pits, Miss> {
        let (rules, position, facing) = (self.rules(), &sown.position, self.opposite(last));
        if last.side() != position.turn {
            Err(Miss::OpposingRow)
        } else if position[last] != 1 {
            Err(Miss::NotAlone)
        } else if position[facing] == 0 && !(rules.capture_empty_opposite && rules.capture_last_seed) {
            Err(Miss::EmptyOpposite)
        } else if rules.capture_after_lap && sown.fed == 0 {
            Err(Miss::NoLap)
        } else if rules.capture_last_seed {
            Ok(position.filled(Pits::only(last) | Pits::only(facing)))
        } else {
            Ok(Pits::only(facing))
        }
    }

    #[inline]
    fn pits_by_count(&self, sown: &Sown, last: Pit) -> Result<Pits, Miss> {
        let position = &sown.position;
        if !self.is_within_reach(position, last) {
            return Err(Miss::OwnRow);
        }
        let chain = self
            .circuit(position, last, sown.way.back())
            .take_while(|&pit| self.has_capture_count(position, pit));
        let pits: Pits = chain.take(if self.rules().capture_chain { usize::MAX } else { 1 }).collect();
        if pits.is_empty() { Err(Miss::Count) } else { Ok(pits) }
    }

    fn pits_beyond(&self, sown: &Sown, last: Pit) -> Result<Pits, Miss> {
        let position = &sown.position;
        let beyond = |pit| {
            let gap = self.following(position, pit, sown.way);
            match self.following(position, gap, sown.way) {
                _ if position[gap] > 0 => Err(Miss::NoGap),
                pit if position[pit] == 0 => Err(Miss::EmptyBeyond),
                pit if !self.is_within_reach(position, pit) => Err(Miss::OwnBeyond),
                pit => Ok(pit),
            }
        };
        let (mut pit, mut pits) = (beyond(last)?, Pits::NONE);
        loop {
            pits = pits | Pits::only(pit);
            match beyond(pit) {
                Ok(next) if self.rules().capture_chain && !pits.has(next) => pit = next,
                _ => return Ok(pits),
            }
        }
    }

    /// Every open pit once, going that way from `first`.
    #[inline]
    fn circuit(&self, position: &Position, first: Pit, way: Way) -> impl Iterator<Item = Pit> {
        std::iter::successors(Some(first), move |&pit| {
            Some(self.following(position, pit, way)).filter(|&next| next != first)
        })
    }

    /// Empties the filled `pits` into the mover's store, unless a key voids the capture.
    fn take(&self, sown: &mut Sown, pits: Pits, last: Pit, taken: Taken, observe: &mut impl FnMut(Event)) {
        let position = sown.position;
        let opposing = self.row(!position.turn);
        let haul = pits & opposing;
        let takes_all = !haul.is_empty() && haul == position.filled(opposing);
        if let Some(guard) = self.guard(&position, haul, takes_all) {
            return observe(Event::Void { pits, seeds: pits.iter().map(|pit| position[pit]).sum(), guard });
        }
        sown.grand_slam = takes_all;
        let (first, way) = match taken {
            Taken::Beyond => (self.following(&position, last, sown.way), sown.way),
            _ => (last, sown.way.back()),
        };
        for pit in self.circuit(&position, first, way).filter(|&pit| pits.has(pit)) {
            let taken = if taken == Taken::Opposite && pit == last { Taken::LastSeed } else { taken };
            sown.empty(pit, true, taken, observe);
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
