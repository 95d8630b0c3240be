//! What every depth-first search here needs: the line being explored, move ordering, and the work spent so far.

use std::cmp::Reverse;
use std::ops::Range;

use super::enforced::Enforced;
use super::evaluation::{Detail, Searchable};
use super::limits::{Limits, Progress};
use super::path::Path;
use super::sorting::insertion_sort;
use super::value::POINT;
use super::work::{Halt, MILLISECOND, Work};
use crate::games::{MoveOf, MovesOf, Position, PositionOf};

/// The work between two readings of the clock.
const CHECK_PERIOD: Work = MILLISECOND / 4;

/// A legal move and where it leads.
pub(super) struct Child<G: Searchable> {
    pub mv: MoveOf<G>,
    /// The move's place in the list of legal moves.
    pub index: u8,
    pub position: PositionOf<G>,
    priority: i32,
}

impl<G: Searchable> Copy for Child<G> {}

impl<G: Searchable> Clone for Child<G> {
    fn clone(&self) -> Self {
        *self
    }
}

pub(super) struct Context<'a, G: Searchable> {
    pub game: &'a G,
    pub limits: &'a Limits,
    /// The game's positions so far, then those of the line being explored. Never empty.
    pub path: Path<G>,
    /// How many positions the game had when the search began.
    pub history: usize,
    /// The children of the positions on the line, as a stack.
    pub children: Vec<Child<G>>,
    pub budget: Work,
    pub spent: Work,
    detail: Detail,
    cost: Work,
    next_check: Work,
    _enforced: Enforced,
}

impl<'a, G: Searchable> Context<'a, G> {
    pub fn new(game: &'a G, past: &[PositionOf<G>], budget: Work, limits: &'a Limits) -> Self {
        Context::on(game, Path::new(game, past), budget, limits)
    }

    /// A search from the end of `path`, which [`into_path`](Context::into_path) gives back.
    pub fn on(game: &'a G, path: Path<G>, budget: Work, limits: &'a Limits) -> Self {
        let (history, children) = (path.len(), Vec::new());
        Context {
            game,
            limits,
            path,
            history,
            children,
            budget,
            spent: 0,
            detail: Detail::Basic,
            cost: game.cost(),
            next_check: 0,
            _enforced: limits.enforce(),
        }
    }

    pub fn into_path(mut self) -> Path<G> {
        self.path.truncate(self.history);
        self.path
    }

    pub fn with_full_evaluation(self) -> Self {
        Context { detail: Detail::Full, cost: self.cost + self.game.full_estimate_cost(), ..self }
    }

    /// How good a child of the current position looks to the side that moves.
    #[inline]
    pub fn rate(&self, child: &PositionOf<G>) -> Result<i32, G::Error> {
        self.game.rate(child, self.position().turn(), self.detail)
    }

    #[inline]
    pub fn position(&self) -> &PositionOf<G> {
        &self.path[self.path.len() - 1]
    }

    #[inline]
    pub fn moves(&self) -> Result<MovesOf<G>, Halt> {
        self.game.legal(self.position()).map_err(Halt::failed)
    }

    /// The position that a legal move leads to.
    #[inline]
    pub fn after(&mut self, mv: MoveOf<G>) -> Result<PositionOf<G>, Halt> {
        self.charge()?;
        self.path.after(self.game, mv).map_err(Halt::failed)
    }

    /// Runs `explore` with `position` at the end of the path. A line too long for the stack spends the budget.
    #[inline]
    pub fn visit<T>(
        &mut self,
        position: PositionOf<G>,
        explore: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        /// Each move takes a few frames, and a worker thread has a stack of 2 MiB.
        const LONGEST_LINE: usize = 500;
        if self.path.len() > self.history + LONGEST_LINE {
            return Err(Halt::Spent);
        }
        self.path.push(position);
        let found = explore(self);
        self.path.pop();
        found
    }

    /// Stacks the children of the current position, the most promising first but for the move at `first`.
    /// The caller truncates [`children`](Context::children) when it is done with them.
    pub fn expand(&mut self, first: Option<u8>) -> Result<Range<usize>, Halt> {
        /// Tries the moves that play again before all but the large captures.
        const EXTRA_TURN: i32 = 3 * POINT;
        let (start, mover) = (self.children.len(), self.position().turn());
        for (index, &mv) in (0..).zip(self.moves()?.iter()) {
            let position = self.after(mv)?;
            let priority = if first == Some(index) {
                i32::MAX
            } else {
                let again = if position.turn() == mover { EXTRA_TURN } else { 0 };
                self.rate(&position).map_err(Halt::failed)? + again
            };
            self.children.push(Child { mv, index, position, priority });
        }
        insertion_sort(&mut self.children[start..], |child| Reverse(child.priority));
        Ok(start..self.children.len())
    }

    /// Counts one position against the budget and the limits.
    #[inline]
    pub fn charge(&mut self) -> Result<(), Halt> {
        self.spent += self.cost;
        if self.spent > self.next_check.min(self.budget) { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), Halt> {
        if self.spent > self.budget {
            return Err(Halt::Spent);
        }
        self.next_check = self.spent + self.game.check_period(CHECK_PERIOD);
        self.limits.report(Progress::Positions(self.spent / self.cost));
        Ok(self.limits.check()?)
    }
}
