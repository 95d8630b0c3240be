//! What search knows of Samouraï.

use super::evaluator::{Evaluator, Recurrence};
use crate::games::samourai::{Move, Position, Samourai};
use crate::games::{Rule, RuleSet, Side};
use crate::search::table::PositionHash;
use crate::search::value::{Interval, sign};
use crate::search::work::Work;

// These weights, in hundredths of a point, have no fitter. They only rank moves, and `tests/benches/ladder.rhai`
// measures how well the levels play with them.

/// The mover's mobility is worth `FREE - CRAMPED / (moves + 2)`: nothing with ten moves, and much less with few.
const FREE: i32 = 100;
const CRAMPED: i32 = 1200;
/// A side that has enough samurai on its Shiro cannot lose.
const GUARDED: i32 = 80;
/// A stop on Anzen is a resource that has been used up.
const ANZEN_USED: i32 = 30;
/// For each square of the last move.
const LONG_MOVE: i32 = 40;

impl Evaluator for Samourai {
    const BRANCHING_FACTOR: Work = 20;
    const RATES_ALIKE_FOR_BOTH: bool = false;

    fn cost(&self) -> Work {
        250
    }

    /// A side is in danger when it has few moves, and safer with samurai at home and Anzen in reserve.
    #[inline]
    fn estimate(&self, position: &Position) -> i32 {
        let mover = position.turn;
        let moves: u32 = position.samurai[mover].iter().map(|from| self.targets(position, from).len()).sum();
        let freedom = FREE - CRAMPED / (moves as i32 + 2);
        let safety = |side: Side| {
            let guard = if self.is_guarded(position, side) { GUARDED } else { 0 };
            guard - ANZEN_USED * i32::from(position.anzen[side])
        };
        sign(mover) * freedom + safety(Side::First) - safety(Side::Second)
    }

    /// Nobody is ever stuck while the moves are short.
    #[inline]
    fn sharpness_bonus(position: &Position) -> i32 {
        position.last.map_or(0, |last| LONG_MOVE * i32::from(last.distance))
    }

    fn has_margin(&self) -> bool {
        false
    }

    fn payoff_bounds(&self, _position: &Position) -> Interval {
        Interval::ANY_OUTCOME
    }

    fn recurrence(&self, _position: &Position) -> Recurrence {
        self.rules().repetition.map_or(Recurrence::Endless, Recurrence::Drawn)
    }

    fn counts_repetitions(&self) -> bool {
        self.rules().repetition.is_some()
    }

    #[inline]
    fn digest(position: &Position) -> u64 {
        let [first, second] = position.samurai;
        PositionHash::of(&(first | second)).bits().into()
    }

    fn irreversible_progress(&self, position: &Position) -> u32 {
        position.anzen.into_iter().map(u32::from).sum()
    }

    fn rules_in_force(&self) -> RuleSet {
        RuleSet::those([
            (Rule::Anzen, self.anzen_stops() > 0),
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
