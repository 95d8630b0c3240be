//! What a family of games tells search.

use crate::games::{Family, Game, RuleSet, Score};
use crate::search::random_game::{Pace, RandomGames};
use crate::search::table::PositionHash;
use crate::search::tuned_solver::{Resources, TunedSolver};
use crate::search::value::Interval;
use crate::search::work::Work;

/// What follows when a position comes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recurrence {
    /// No position can come back.
    Impossible,
    /// Play goes on.
    Endless,
    /// The game is drawn at that many occurrences.
    Drawn(u32),
    /// The game is counted at that many occurrences.
    Counted(u32),
}

/// A family's part in search. Its answers follow the keys; [`Searchable`](super::Searchable) allows for the hooks.
pub trait Evaluator: Family {
    /// The usual number of legal moves.
    const BRANCHING_FACTOR: Work;

    /// Whether a position has the same rating whichever side searches: it has no [bonus](Evaluator::sharpness_bonus).
    const RATES_ALIKE_FOR_BOTH: bool = true;

    /// The work of making and rating one position: roughly its time in nanoseconds. Only budgets depend on it.
    fn cost(&self) -> Work;

    /// The first side's likely lead in an unfinished game, in hundredths of a point.
    fn estimate(&self, position: &Self::Position) -> i32;

    /// A better and slower estimate, which the expert uses.
    #[inline]
    fn full_estimate(&self, position: &Self::Position) -> i32 {
        self.estimate(position)
    }

    /// The work that it adds to each position.
    fn full_estimate_cost(&self) -> Work {
        0
    }

    /// A bonus that the searching side adds for a position that may lead to a decision, whoever is ahead, so that games
    /// do not drag on.
    fn sharpness_bonus(_position: &Self::Position) -> i32 {
        0
    }

    /// Whether a player who never thinks of the reply does hardly better than chance.
    fn turns_on_the_reply(&self) -> bool {
        false
    }

    /// Whether games are valued by their margin, and not only by their winner.
    fn has_margin(&self) -> bool;

    /// Whether a game that has margins can come back to a position.
    #[inline]
    fn can_repeat(&self) -> bool {
        false
    }

    /// Bounds on the first side's payoff, however an unfinished game goes on.
    fn payoff_bounds(&self, position: &Self::Position) -> Interval;

    fn recurrence(&self, position: &Self::Position) -> Recurrence;

    /// Whether a repetition can end a game.
    fn counts_repetitions(&self) -> bool;

    /// A quick hash, for the table that counts repetitions.
    #[inline]
    fn digest(position: &Self::Position) -> u64 {
        PositionHash::of(position).bits().into()
    }

    /// Whether a count of this position ends only a round.
    fn count_goes_on(&self, _position: &Self::Position) -> bool {
        false
    }

    /// Whether a move from `before` to `after` may have ended a round by a repetition, of which `after` keeps no trace.
    #[inline]
    fn may_hide_repetition(&self, _before: &Self::Position, _after: &Self::Position) -> bool {
        false
    }

    /// Whether the lower score wins.
    #[inline]
    fn is_misere(&self) -> bool {
        false
    }

    /// A count that only irreversible moves change, and that never changes back. Two positions that differ in it
    /// cannot be repetitions of each other, nor have one between them.
    fn irreversible_progress(&self, position: &Self::Position) -> u32;

    /// The rules that the keys let come into play.
    fn rules_in_force(&self) -> RuleSet;

    /// The moves that the pieces can make, before the rules that protect the opponent.
    fn offered(&self, position: &Self::Position) -> Self::Moves;

    /// Whether the keys allow every move that is [offered](Evaluator::offered).
    const ALLOWS_ALL_OFFERED: bool = false;

    /// The rules that bear on an unfinished position, without a move or a refusal to show it.
    fn unrefused_restrictions(&self, _position: &Self::Position) -> RuleSet {
        RuleSet::NONE
    }

    /// The logarithm to base 2 of how many positions can follow this one, roughly and at most.
    fn position_bits(&self, _position: &Self::Position) -> f64 {
        f64::INFINITY
    }

    /// The score without any bonus.
    fn bare_score(&self, position: &Self::Position) -> Option<Score> {
        self.score(position)
    }

    /// The position without what a wooden board does not show.
    fn visible(position: Self::Position) -> Self::Position {
        position
    }

    /// The moves that the keys allow in an unfinished game, if the family has a tuned way to them.
    fn tuned_moves(&self, _position: &Self::Position) -> Option<Self::Moves> {
        None
    }

    /// Likewise, the position after a move, and the seeds that it captures.
    fn tuned_play(
        &self,
        _position: &Self::Position,
        _mv: Self::Move,
        _past: &[Self::Position],
    ) -> Option<(Self::Position, u32)> {
        None
    }

    /// Likewise, a solver.
    fn tuned_solver(&self, _resources: Resources) -> Option<Box<dyn TunedSolver<Self> + '_>> {
        None
    }

    /// A player of random games from the last of `past`, hooks included, if the family has a tuned one.
    fn tuned_games<'a, G: Game<Family = Self>>(
        _game: &'a G,
        _past: &[Self::Position],
        _pace: Pace<'a>,
    ) -> Option<RandomGames<'a, Self::Position>> {
        None
    }
}
