//! What search knows of each family beyond its rules: who seems ahead, what is already sure, what can recur.

mod counting;
mod kulami;
mod samourai;
mod sowing;

use super::playout::Played;
use super::solve::Specialist;
use super::value::{Span, payoff_of, sign};
use super::walk::Work;
use crate::games::{
    Dice, Family, Game, Hook, MoveOf, MovesOf, Outcome, Position, PositionOf, Rule, RuleSet, Score, Side,
};

/// A seed or a point, in the unit of estimates.
pub const POINT: i32 = 100;

/// The [rating](Searchable::rate) of a won game is this or more, and far above any estimate.
pub(super) const WON: i32 = 1 << 28;

/// The largest lead, in points, that a rating tells apart.
pub(super) const LONGEST_LEAD: i32 = 1 << 19;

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

/// How closely unfinished games are judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eye {
    /// Overlooks threats, as the gentle levels must for a child to beat them.
    Quick,
    Keen,
}

/// Plays a random game at each call.
pub type RandomGames<'a, P> = Box<dyn FnMut(&mut Dice) -> Played<P> + 'a>;

/// A family's part in search. Its answers follow the keys; [`Searchable`] allows for the hooks.
pub trait Evaluator: Family {
    /// The usual number of legal moves.
    const BREADTH: Work;

    /// The work of making and rating one position.
    fn cost(&self) -> Work;

    /// The first side's likely lead in an unfinished game, in hundredths of a point.
    fn estimate(&self, position: &Self::Position) -> i32;

    /// A better and dearer estimate, for the [keen](Eye::Keen) eye.
    #[inline]
    fn keen_estimate(&self, position: &Self::Position) -> i32 {
        self.estimate(position)
    }

    /// The work that it adds to each position.
    fn keen_cost(&self) -> Work {
        0
    }

    /// What a player of either side would give for a position this sharp, so that games do not drag on.
    fn tension(_position: &Self::Position) -> i32 {
        0
    }

    /// Whether games are valued by their margin, and not only by their winner.
    fn has_margin(&self) -> bool;

    /// Bounds on the first side's payoff, however an unfinished game goes on.
    fn outlook(&self, position: &Self::Position) -> Span;

    fn recurrence(&self, position: &Self::Position) -> Recurrence;

    /// Changes with every move that cannot be undone, and never changes back.
    fn stage(position: &Self::Position) -> u32;

    /// The rules that the keys let come into play.
    fn rules_in_force(&self) -> RuleSet;

    /// The moves that the pieces can make, before the rules that protect the opponent.
    fn offered(&self, position: &Self::Position) -> Self::Moves;

    /// The rules that bear on an unfinished position, without a move or a refusal to show it.
    fn bearing(&self, _position: &Self::Position) -> RuleSet {
        RuleSet::NONE
    }

    /// The score without any bonus.
    fn bare_score(&self, position: &Self::Position) -> Option<Score> {
        self.score(position)
    }

    /// The position without what a wooden board does not show.
    fn visible(position: Self::Position) -> Self::Position {
        position
    }

    /// The legal moves of an unfinished game without hooks, if the family has a tuned way to them.
    fn tuned_moves(&self, _position: &Self::Position) -> Option<Self::Moves> {
        None
    }

    /// Likewise, the position after a move.
    fn tuned_play(
        &self,
        _position: &Self::Position,
        _mv: Self::Move,
        _past: &[Self::Position],
    ) -> Option<Self::Position> {
        None
    }

    /// Likewise, a solver that keeps to that many bytes and threads.
    fn tuned_solver(&self, _memory: usize, _threads: usize) -> Option<Box<dyn Specialist<Self> + '_>> {
        None
    }

    /// Likewise, a player of random games from the last of `past`.
    fn tuned_games(&self, _past: &[Self::Position]) -> Option<RandomGames<'_, Self::Position>> {
        None
    }
}

/// A game of any of the three families, with or without hooks.
pub trait Searchable: Game<Family: Evaluator> + Sized {
    /// The family, if its keys are all the rules, so that its tuned paths apply.
    #[inline]
    fn unhooked(&self) -> Option<&Self::Family> {
        Hook::ALL.iter().all(|&hook| !self.has(hook)).then(|| self.family())
    }

    /// As [`Game::moves`], by the quickest path.
    #[inline]
    fn legal(&self, position: &PositionOf<Self>) -> Result<MovesOf<Self>, Self::Error> {
        match self
            .unhooked()
            .filter(|_| position.ending().is_none())
            .and_then(|family| family.tuned_moves(position))
        {
            Some(moves) => Ok(moves),
            None => self.moves(position),
        }
    }

    /// As [`Game::play`] without an observer, by the quickest path.
    #[inline]
    fn after(
        &self,
        position: &PositionOf<Self>,
        mv: MoveOf<Self>,
        past: &[PositionOf<Self>],
    ) -> Result<PositionOf<Self>, Self::Error> {
        match self.unhooked().and_then(|family| family.tuned_play(position, mv, past)) {
            Some(after) => Ok(after),
            None => self.play(position, mv, past, &mut |_| {}),
        }
    }
    /// Whether games are valued by their margin, and not only by their winner.
    #[inline]
    fn has_margin(&self) -> bool {
        self.family().has_margin() && !self.has(Hook::Finish)
    }

    /// The work of making and rating one position.
    fn cost(&self) -> Work {
        const HOOK_CALL: Work = 1000;
        let calls = Hook::ALL.iter().filter(|&&hook| self.has(hook)).map(|hook| match hook {
            Hook::Forbid => Self::Family::BREADTH.isqrt(),
            Hook::Bonus => 2,
            _ => 1,
        });
        self.family().cost() + HOOK_CALL * calls.sum::<Work>()
    }

    /// What the first side gets from a finished game: its margin, or else 1, 0 or −1.
    #[inline]
    fn payoff(&self, position: &PositionOf<Self>) -> Result<Option<i32>, Self::Error> {
        let Some(ending) = position.ending() else { return Ok(None) };
        Ok(Some(if self.has_margin() { lead(self.score(position)?) } else { payoff_of(ending.outcome) }))
    }

    /// Bounds on the first side's payoff, however an unfinished game goes on.
    #[inline]
    fn outlook(&self, position: &PositionOf<Self>) -> Span {
        match self.has(Hook::Bonus) || self.has(Hook::Finish) {
            false => self.family().outlook(position),
            true if self.has_margin() => Span::ANY_MARGIN,
            true => Span::ANY_OUTCOME,
        }
    }

    /// How good a position looks for `side`, in hundredths of a point; a finished game lies beyond estimates.
    #[inline]
    fn rate(&self, position: &PositionOf<Self>, side: Side, eye: Eye) -> Result<i32, Self::Error> {
        let estimate = || match eye {
            Eye::Quick => self.family().estimate(position),
            Eye::Keen => self.family().keen_estimate(position),
        };
        let hundredths = |points: i32| POINT * points.clamp(-LONGEST_LEAD, LONGEST_LEAD);
        let rating = match self.payoff(position)? {
            Some(payoff) => payoff.signum() * WON + hundredths(payoff),
            None if self.has(Hook::Bonus) => {
                let bonus = lead(self.score(position)?) - lead(self.family().score(position));
                estimate() + hundredths(bonus)
            }
            None => estimate(),
        };
        Ok(sign(side) * rating)
    }

    /// Who would win if the game were counted now.
    fn counted(&self, position: &PositionOf<Self>) -> Result<Outcome, Self::Error> {
        let gathered = self.family().gather(*position, &mut |_| {});
        Ok(self.family().decide(&gathered, self.score(&gathered)?.unwrap_or_default()))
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
        let mut rules = self.family().bearing(position);
        let offered = self.family().offered(position);
        if offered.len() > legal.len() {
            for &mv in offered.iter().filter(|mv| !legal.contains(mv)) {
                let rule = self.refusal(position, mv)?.and_then(|refusal| Rule::of_refusal(refusal.reason()));
                rules |= rule.map_or(RuleSet::NONE, RuleSet::from);
            }
        }
        Ok(rules)
    }
}

impl<G: Game<Family: Evaluator>> Searchable for G {}

/// The first side's score minus the second's.
#[inline]
fn lead(score: Option<Score>) -> i32 {
    score.map_or(0, |[first, second]| first.saturating_sub(second).clamp(-Span::LIMIT, Span::LIMIT))
}
