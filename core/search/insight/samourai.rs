//! What search knows of Samouraï.

use super::{Evaluator, Recurrence};
use crate::games::samourai::{Move, Position, Samourai};
use crate::games::{Rule, RuleSet, Side};
use crate::search::value::{Span, sign};
use crate::search::walk::Work;

impl Evaluator for Samourai {
    const BREADTH: Work = 20;

    fn cost(&self) -> Work {
        250
    }

    /// A side is in danger when it has few moves, and safer with samurai at home and Anzen in reserve.
    #[inline]
    fn estimate(&self, position: &Position) -> i32 {
        let mover = position.turn;
        let moves: u32 = position.samurai[mover].iter().map(|from| self.targets(position, from).len()).sum();
        let freedom = 100 - 1200 / (moves as i32 + 2);
        let safety = |side: Side| {
            let guard = if self.is_guarded(position, side) { 80 } else { 0 };
            guard - 30 * i32::from(position.anzen[side])
        };
        sign(mover) * freedom + safety(Side::First) - safety(Side::Second)
    }

    /// Nobody is ever stuck while the moves are short.
    #[inline]
    fn tension(position: &Position) -> i32 {
        position.last.map_or(0, |last| 40 * i32::from(last.distance))
    }

    fn has_margin(&self) -> bool {
        false
    }

    fn outlook(&self, _position: &Position) -> Span {
        Span::ANY_OUTCOME
    }

    fn recurrence(&self, _position: &Position) -> Recurrence {
        self.rules().repetition.map_or(Recurrence::Endless, Recurrence::Drawn)
    }

    fn stage(position: &Position) -> u32 {
        position.anzen.into_iter().map(u32::from).sum()
    }

    fn rules_in_force(&self) -> RuleSet {
        RuleSet::those([
            (Rule::Anzen, self.rules().anzen_uses > 0 && !self.ground().anzen().is_empty()),
            (Rule::ShiroGuard, self.rules().shiro_guard.is_some()),
        ])
    }

    #[inline]
    fn offered(&self, position: &Position) -> Self::Moves {
        let from_here = |from| self.targets(position, from).iter().map(move |to| Move::Go { from, to });
        let moves = position.samurai[position.turn].iter().flat_map(from_here);
        moves.chain(position.replay.then_some(Move::Pass)).collect()
    }
}
