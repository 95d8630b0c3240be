//! A walk through a game's tree: the line being explored, and the work that it has cost.

use std::cmp::Reverse;
use std::ops::Range;

use super::enforced::{Enforced, stop_behind};
use super::insight::{Evaluator, Eye, POINT, Searchable};
use super::{Limits, Progress, Stop};
use crate::games::{MoveOf, MovesOf, Position, PositionOf};
use crate::text::{Problem, Result};

/// An amount of computing, counted from the positions visited so that it is the same on every machine.
/// The unit is about a nanosecond.
pub(super) type Work = u64;

pub(super) const MILLISECOND: Work = 1_000_000;
pub(super) const UNLIMITED: Work = Work::MAX;

/// Why a walk was cut short.
#[derive(Debug)]
pub enum Halt {
    Failed(Problem),
    Stopped(Stop),
    /// Its budget of work is used up.
    Spent,
}

impl Halt {
    pub fn failed(error: impl Into<Problem>) -> Halt {
        let problem = error.into();
        stop_behind(&problem).map_or(Halt::Failed(problem), Halt::Stopped)
    }

    /// What the caller is told: an error passes through, and a spent budget is no stop.
    pub fn into_stop(self) -> Result<Option<Stop>> {
        match self {
            Halt::Failed(problem) => Err(problem),
            Halt::Stopped(stop) => Ok(Some(stop)),
            Halt::Spent => Ok(None),
        }
    }
}

impl From<Stop> for Halt {
    fn from(stop: Stop) -> Halt {
        Halt::Stopped(stop)
    }
}

/// The [`Stop`], if any, of work that leaves its results elsewhere.
pub(super) fn stop_of(result: Result<(), Halt>) -> Result<Option<Stop>> {
    result.map_or_else(Halt::into_stop, |()| Ok(None))
}

/// A legal move and where it leads.
pub(super) struct Child<G: Searchable> {
    pub mv: MoveOf<G>,
    /// The move's place in the list of legal moves.
    pub index: u8,
    pub position: PositionOf<G>,
    promise: i32,
}

impl<G: Searchable> Copy for Child<G> {}

impl<G: Searchable> Clone for Child<G> {
    fn clone(&self) -> Self {
        *self
    }
}

pub(super) struct Walk<'a, G: Searchable> {
    pub game: &'a G,
    pub limits: &'a Limits,
    /// The game's positions so far, then those of the line being explored. Never empty.
    pub path: Vec<PositionOf<G>>,
    /// How many positions the game had when the walk began.
    pub history: usize,
    /// The children of the positions on the line, as a stack.
    pub children: Vec<Child<G>>,
    pub budget: Work,
    pub spent: Work,
    eye: Eye,
    cost: Work,
    next_check: Work,
    _enforced: Enforced,
}

impl<'a, G: Searchable> Walk<'a, G> {
    pub fn new(game: &'a G, past: &[PositionOf<G>], budget: Work, limits: &'a Limits) -> Self {
        let (path, children) = (past.to_vec(), Vec::new());
        Walk {
            game,
            limits,
            path,
            history: past.len(),
            children,
            budget,
            spent: 0,
            eye: Eye::Quick,
            cost: game.cost(),
            next_check: 0,
            _enforced: limits.enforce(),
        }
    }

    /// The same walk, judging with the keen eye.
    pub fn keen(self) -> Self {
        Walk { eye: Eye::Keen, cost: self.cost + self.game.family().keen_cost(), ..self }
    }

    /// How good a child of the current position looks to the side that moves.
    #[inline]
    pub fn rate(&self, child: &PositionOf<G>) -> Result<i32, G::Error> {
        self.game.rate(child, self.position().turn(), self.eye)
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
        self.game.after(self.position(), mv, &self.path).map_err(Halt::failed)
    }

    /// Runs `explore` with `position` at the end of the path. A line too long for the stack spends the budget.
    #[inline]
    pub fn visit<T>(
        &mut self,
        position: PositionOf<G>,
        explore: impl FnOnce(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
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
    /// The caller truncates [`children`](Walk::children) when it is done with them.
    pub fn expand(&mut self, first: Option<u8>) -> Result<Range<usize>, Halt> {
        const EXTRA_TURN: i32 = 3 * POINT;
        let (start, mover) = (self.children.len(), self.position().turn());
        for (index, &mv) in (0..).zip(self.moves()?.iter()) {
            let position = self.after(mv)?;
            let promise = if first == Some(index) {
                i32::MAX
            } else {
                let again = if position.turn() == mover { EXTRA_TURN } else { 0 };
                self.rate(&position).map_err(Halt::failed)? + again
            };
            self.children.push(Child { mv, index, position, promise });
        }
        self.children[start..].sort_by_key(|child| Reverse(child.promise));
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
        self.next_check = self.spent + MILLISECOND / 4;
        self.limits.report(Progress::Positions(self.spent / self.cost));
        Ok(self.limits.check()?)
    }
}
