//! Whose turn follows a move: the extra turns, and the swap.

use super::sow::Sown;
use super::{Again, Event, GrandSlam, Move, Position, Sowing};
use crate::games::{Attempt, Family, Foresight, Hook, Hooks, NoHooks, Side};

impl Sowing {
    pub(super) fn swapped(before: &Position, observe: &mut impl FnMut(Event)) -> Position {
        let mut swapped = Position { turn: Side::First, unmoved: [false; 2], ..*before };
        swapped.swap_sides();
        observe(Event::Swap);
        swapped
    }

    /// Gives the turn to the other side, unless the move earns another.
    #[inline(always)]
    pub(super) fn hand_on<H: Hooks>(
        &self,
        hooks: &H,
        before: &Position,
        mv: Move,
        sown: &mut Sown,
        observe: &mut impl FnMut(Event),
    ) -> Result<(), H::Error> {
        let mover = before.turn;
        let mut again = match () {
            _ if sown.ends_in_store && self.rules().extra_turn => Some(Again::Store),
            _ if sown.captured > 0 && self.rules().extra_turn_on_capture => Some(Again::Capture),
            _ if sown.grand_slam && self.rules().grand_slam == GrandSlam::FeedAgain => Some(Again::GrandSlam),
            _ => None,
        };
        let turn = |again: Option<Again>| if again.is_some() { mover } else { !mover };
        sown.position.unmoved[mover] = false;
        if hooks.has(Hook::Again) {
            let after = (hooks.foresight(Hook::Again) == Foresight::After).then(|| {
                let mut handed = sown.position;
                handed.turn = turn(again);
                let Ok(after) = self.settle(&NoHooks, handed, &[], &mut |_| {});
                after
            });
            let (before, after) = (self.view(before), after.as_ref().map(|after| self.view(after)));
            match hooks.again(&Attempt { before, mv: mv.into(), after, captured: Some(sown.captured) })? {
                Some(true) => again = again.or(Some(Again::Hook)),
                Some(false) if again.take().is_some() => observe(Event::NotAgain),
                _ => {}
            }
        }
        if let Some(cause) = again {
            observe(Event::Again(cause));
        }
        sown.position.turn = turn(again);
        Ok(())
    }
}
