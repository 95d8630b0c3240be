//! A whole game as search sees it: its family's [`Evaluator`], corrected for its hooks.

use super::evaluator::Evaluator;
use crate::games::{
    Family, Foresight, Game, Hook, Hooks, MoveOf, MovesOf, Position, PositionOf, Preview, Reason, Rule,
    RuleSet, Score, Side,
};
use crate::search::value::{Interval, POINT, payoff_of, sign};
use crate::search::work::Work;

/// The [rating](Searchable::rate) of a won game is this or more, and far above any estimate.
pub const WON: i32 = 1 << 28;

/// The largest lead, in points, that a rating tells apart. In hundredths it stays well below [`WON`].
pub const LONGEST_LEAD: i32 = 1 << 19;

/// The work of one call of a short hook, on Rhai and compiled.
const INTERPRETED_CALL: Work = 1000;
const COMPILED_CALL: Work = 100;

/// Which evaluation function rates unfinished games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Overlooks threats, as the lower levels must for a child to beat them.
    Basic,
    Full,
}

/// A game of any of the three families, with or without hooks.
pub trait Searchable: Game<Family: Evaluator> + Sized {
    /// The family, if its keys are all the rules, so that its tuned paths apply.
    #[inline]
    fn unhooked(&self) -> Option<&Self::Family> {
        (!self.has_hooks()).then(|| self.family())
    }

    /// The family, if no hook acts in the middle of a move, so that its tuned moves apply.
    #[inline]
    fn with_plain_moves(&self) -> Option<&Self::Family> {
        self.has_plain_moves().then(|| self.family())
    }

    /// As [`Game::moves`], by the quickest path.
    #[inline]
    fn legal(&self, position: &PositionOf<Self>) -> Result<MovesOf<Self>, Self::Error> {
        let family = self.with_plain_moves().filter(|_| position.ending().is_none());
        let Some(moves) = family.and_then(|family| family.tuned_moves(position)) else {
            return self.moves(position);
        };
        self.unforbidden(position, moves, |mv, foresight| self.quick_preview(position, mv, foresight))
    }

    /// As [`Game::preview`], by the quickest path.
    #[inline]
    fn quick_preview(
        &self,
        position: &PositionOf<Self>,
        mv: MoveOf<Self>,
        foresight: Foresight,
    ) -> Result<Preview<PositionOf<Self>>, Self::Error> {
        let family = self.with_plain_moves().filter(|_| foresight != Foresight::Nothing);
        match family.and_then(|family| family.tuned_play(position, mv, &[])) {
            Some((after, captured)) => Ok(Preview { after: Some(after), captured: Some(captured) }),
            None => self.preview(position, mv, foresight),
        }
    }

    /// As [`Game::play`] without an observer, by the quickest path.
    #[inline(always)]
    fn after(
        &self,
        position: &PositionOf<Self>,
        mv: MoveOf<Self>,
        past: &[PositionOf<Self>],
    ) -> Result<PositionOf<Self>, Self::Error> {
        match self.with_plain_moves().and_then(|family| family.tuned_play(position, mv, past)) {
            Some((after, _)) => self.conclude(after, &mut |_| {}),
            None => self.play_unseen(position, mv, past),
        }
    }

    /// Whether games are valued by their margin, and not only by their winner.
    #[inline]
    fn has_margin(&self) -> bool {
        // The graph that solves games with repetitions has a node for each margin, and a bonus allows too many.
        let is_unbounded = self.has(Hook::Bonus) && self.family().can_repeat();
        self.family().has_margin() && !self.has(Hook::Finish) && !is_unbounded
    }

    /// The work of making and rating one position. A hook counts as on Rhai, so that a level plays the same moves
    /// whether it is compiled or not.
    fn cost(&self) -> Work {
        self.family().cost() + Hook::ALL.iter().map(|&hook| INTERPRETED_CALL * self.calls(hook)).sum::<Work>()
    }

    /// The same, as long as it really takes.
    fn true_cost(&self) -> Work {
        let call = |hook| if self.hooks().is_compiled(hook) { COMPILED_CALL } else { INTERPRETED_CALL };
        self.family().cost() + Hook::ALL.iter().map(|&hook| call(hook) * self.calls(hook)).sum::<Work>()
    }

    /// How many short calls a hook is worth, for each position.
    fn calls(&self, hook: Hook) -> Work {
        match hook {
            _ if !self.has(hook) => 0,
            // It runs for every legal move, while alpha-beta tries about the square root of them.
            Hook::Forbid => Self::Family::BRANCHING_FACTOR.isqrt(),
            Hook::Bonus => 2,
            // It makes a call for each seed.
            Hook::Sow => 4,
            _ => 1,
        }
    }

    /// The work between two readings of the clock, given the `usual` one. How long a hook takes cannot be foreseen.
    fn check_period(&self, usual: Work) -> Work {
        /// Compiled code gives up within a fraction of a millisecond, and Rhai then keeps to the limits by itself.
        const POSITIONS: Work = 32;
        let is_interpreted = |&hook: &Hook| self.has(hook) && !self.hooks().is_compiled(hook);
        match self.unhooked() {
            Some(_) => usual,
            None if Hook::ALL.iter().any(is_interpreted) => 0,
            None => POSITIONS * self.cost(),
        }
    }

    /// What [`Detail::Full`] adds to that work.
    fn full_estimate_cost(&self) -> Work {
        self.family().full_estimate_cost()
    }

    /// What the first side gets from a finished game: its margin, or else 1, 0 or −1.
    #[inline]
    fn payoff(&self, position: &PositionOf<Self>) -> Result<Option<i32>, Self::Error> {
        let Some(ending) = position.ending() else { return Ok(None) };
        Ok(Some(if self.has_margin() { lead(self.score(position)?) } else { payoff_of(ending.outcome) }))
    }

    /// Bounds on the first side's payoff, however an unfinished game goes on.
    #[inline]
    fn payoff_bounds(&self, position: &PositionOf<Self>) -> Interval {
        match self.has(Hook::Bonus) || self.has(Hook::Finish) {
            false => self.family().payoff_bounds(position),
            true if self.has_margin() => Interval::ANY_MARGIN,
            true => Interval::ANY_OUTCOME,
        }
    }

    /// How good a position looks for `side`, in hundredths of a point; a finished game lies beyond estimates.
    #[inline]
    fn rate(&self, position: &PositionOf<Self>, side: Side, detail: Detail) -> Result<i32, Self::Error> {
        let estimate = || match detail {
            Detail::Basic => self.family().estimate(position),
            Detail::Full => self.family().full_estimate(position),
        };
        let hundredths = |points: i32| POINT * points.clamp(-LONGEST_LEAD, LONGEST_LEAD);
        let rating = match self.payoff(position)? {
            Some(payoff) => payoff.signum() * WON + hundredths(payoff),
            None if self.has(Hook::Bonus) => {
                let bonus = lead(self.score(position)?) - lead(self.family().score(position));
                estimate() + hundredths(if self.family().is_misere() { -bonus } else { bonus })
            }
            None => estimate(),
        };
        Ok(sign(side) * rating)
    }

    /// The first side's payoff if the game were counted now; `None` if another round would follow.
    fn counted(&self, position: &PositionOf<Self>) -> Result<Option<i32>, Self::Error> {
        if self.family().count_goes_on(position) {
            return Ok(None);
        }
        let gathered = self.family().gather(*position, &mut |_| {});
        let score = self.score(&gathered)?;
        let outcome = self.family().decide(&gathered, score.unwrap_or_default());
        Ok(Some(if self.has_margin() { lead(score) } else { payoff_of(outcome) }))
    }

    /// The rules that can come into play.
    fn rules_in_force(&self) -> RuleSet {
        let scripted = Hook::ALL.iter().map(|&hook| Rule::of_hook(hook).when(self.has(hook)));
        let keyed = self.family().rules_in_force() | Rule::Capture.when(self.has(Hook::Capture));
        scripted.fold(keyed, |all, rule| all | rule)
    }

    /// The rules that narrow the choice, in an unfinished position, to the `legal` moves.
    #[inline]
    fn restrictions(
        &self,
        position: &PositionOf<Self>,
        legal: &[MoveOf<Self>],
    ) -> Result<RuleSet, Self::Error> {
        let (family, mut rules) = (self.family(), self.family().unrefused_restrictions(position));
        if Self::Family::ALLOWS_ALL_OFFERED && !self.has(Hook::Forbid) {
            return Ok(rules);
        }
        let offered = family.offered(position);
        if offered.len() > legal.len() {
            for &mv in offered.iter().filter(|mv| !legal.contains(mv)) {
                let reason =
                    family.refusal(self.hooks(), position, mv)?.map_or(Reason::Forbid, |it| it.reason());
                rules |= Rule::of_refusal(reason).map_or(RuleSet::NONE, RuleSet::from);
            }
        }
        Ok(rules)
    }
}

impl<G: Game<Family: Evaluator>> Searchable for G {}

/// The first side's score minus the second's.
#[inline]
fn lead(score: Option<Score>) -> i32 {
    score.map_or(0, |[first, second]| first.saturating_sub(second).clamp(-Interval::LIMIT, Interval::LIMIT))
}
