//! The result of perfect play. `docs/solver.md` describes the method.
//!
//! The value is found by MTD(f): a series of null-window searches, each of which asks whether the mover can force some
//! payoff, until the lower and the upper bound meet. [`proof`] answers such a question by depth-first search, and
//! [`graph`] helps it where positions can repeat. Positions that a
//! [`TunedSolver`](super::tuned_solver::TunedSolver) takes are handed to it.

mod graph;
mod proof;

use proof::Prover;

use super::context::Context;
use super::evaluation::{Evaluator, Recurrence, Searchable};
use super::limits::{Limits, Stop};
use super::random_game::LONGEST_GAME;
use super::value::{Interval, Proved, sign};
use super::work::{Halt, MILLISECOND, UNLIMITED, Work, stop_of};
use crate::games::{Move, Position, PositionOf, Side};
use crate::text::Result;

/// When several values are wanted they take turns, so that a hard one does not starve an easy one. This is the work of
/// each in the first turn, and the factor by which it grows.
const FIRST_SHARE: Work = 2 * MILLISECOND;
const SHARE_GROWTH: Work = 4;

/// What is proved of a result: it lies between these two, for the first side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The first side gets this or better. The margin is `None` where there is no bound on it.
    pub least: Proved,
    /// The first side gets this or worse.
    pub most: Proved,
}

impl Bounds {
    /// The result, once the bounds have met.
    pub fn exact(self) -> Option<Proved> {
        (self.least == self.most).then_some(self.least)
    }

    fn of(interval: Interval, has_margin: bool) -> Bounds {
        let proved = |payoff: i32| Proved::of(payoff, has_margin && payoff.abs() < Interval::LIMIT);
        Bounds { least: proved(interval.least), most: proved(interval.most) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// [Exact](Bounds::exact) unless the solver was stopped before it got that far.
    pub value: Bounds,
    /// Each legal move in the usual order, if they were asked for.
    pub moves: Vec<(Move, Bounds)>,
    /// A perfect game. It is cut where endless play comes back to a position, and by a stop.
    pub line: Vec<Move>,
    pub stop: Option<Stop>,
}

/// Solves the last of `past`, and with `each` every move from it.
pub fn solve<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    each: bool,
    limits: &Limits,
) -> Result<Solution> {
    solve_within(game, past, Wanted { each, line: true }, UNLIMITED, limits)
}

/// What to find besides the value.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    pub each: bool,
    pub line: bool,
}

/// A spent budget leaves bounds that have not met, and no stop.
pub(super) fn solve_within<G: Searchable>(
    game: &G,
    past: &[PositionOf<G>],
    wanted: Wanted,
    budget: Work,
    limits: &Limits,
) -> Result<Solution> {
    let context = Context::new(game, past, budget, limits);
    let (root, mover) = (*context.position(), context.position().turn());
    let known = |position: &PositionOf<G>| -> Result<Interval> {
        let payoff = game.payoff(position).map_err(Into::into)?;
        Ok(payoff
            .map_or_else(|| game.payoff_bounds(position), |least| Interval { least, most: least })
            .seen_by(mover))
    };
    let mut knowledge = Knowledge { value: known(&root)?, moves: Vec::new(), line: Vec::new() };
    for mv in game.moves(&root).map_err(Into::into)?.into_iter().filter(|_| wanted.each) {
        let child = game.play(&root, mv, past, &mut |_| {}).map_err(Into::into)?;
        knowledge.moves.push((mv.into(), known(&child)?));
    }
    let stop = match root.ending() {
        None => stop_of(knowledge.complete(&mut Prover::new(context), wanted))?,
        Some(_) => None,
    };
    let bounds = |interval: Interval| Bounds::of(interval.seen_by(mover), game.has_margin());
    let mut value = bounds(knowledge.value);
    if let Some(ending) = root.ending() {
        // A finished position that was read has the winner that was written, whatever its score.
        (value.least.outcome, value.most.outcome) = (ending.outcome, ending.outcome);
    }
    let moves = knowledge.moves.into_iter().map(|(mv, interval)| (mv, bounds(interval))).collect();
    Ok(Solution { value, moves, line: knowledge.line, stop })
}

/// What is proved so far, for the side to move.
struct Knowledge {
    value: Interval,
    moves: Vec<(Move, Interval)>,
    line: Vec<Move>,
}

impl Knowledge {
    fn complete<G: Searchable>(&mut self, prover: &mut Prover<G>, wanted: Wanted) -> Result<(), Halt> {
        let mover = prover.context.position().turn();
        if self.moves.is_empty() {
            prover.solve(&mut self.value)?;
        } else {
            self.solve_in_turns(prover)?;
        }
        let value = self.value.least;
        if wanted.line {
            self.play_out(prover, Side::BOTH.map(|side| sign(side) * sign(mover) * value))?;
        }
        Ok(())
    }

    /// Solves the position and each move. An interrupted search loses little, as its results stay in the tables.
    fn solve_in_turns<G: Searchable>(&mut self, prover: &mut Prover<G>) -> Result<(), Halt> {
        let is_open = |interval: &Interval| interval.least < interval.most;
        // `None` stands for the position itself.
        let mut open: Vec<_> = [None].into_iter().chain(prover.children()?.into_iter().map(Some)).collect();
        let (mut share, mut out_of_memory) = (FIRST_SHARE, None);
        while !open.is_empty() {
            let (count, mut left) = (open.len() as Work, Vec::new());
            for question in open {
                // The position's own value bounds all the others, so it gets twice as much as they do together.
                let work = match question {
                    _ if count == 1 => UNLIMITED,
                    None => share.saturating_mul(2 * count),
                    Some(_) => share,
                };
                let guess = if is_open(&self.value) { 0 } else { self.value.least };
                let interval = match question {
                    None => &mut self.value,
                    Some(child) => &mut self.moves[usize::from(child.index)].1,
                };
                let result = prover.within(work, |prover| match question {
                    _ if !is_open(interval) => Ok(()),
                    None => prover.solve(interval),
                    Some(child) => prover.solve_move(child, interval, guess),
                });
                self.share_bounds();
                match result {
                    Ok(true) => {}
                    Ok(false) => left.push(question),
                    Err(halt @ Halt::Stopped(Stop::Memory(_))) => out_of_memory = Some(halt),
                    Err(halt) => return Err(halt),
                }
            }
            (open, share) = (left, share.saturating_mul(SHARE_GROWTH));
        }
        let is_complete = !is_open(&self.value) && !self.moves.iter().any(|(_, interval)| is_open(interval));
        out_of_memory.filter(|_| !is_complete).map_or(Ok(()), Err)
    }

    /// The position is worth as much as its best move.
    fn share_bounds(&mut self) {
        let most = self.moves.iter().map(|(_, interval)| interval.most).max();
        self.value.most = self.value.most.min(most.unwrap_or(self.value.most));
        for (_, interval) in &mut self.moves {
            self.value.least = self.value.least.max(interval.least);
            interval.most = interval.most.min(self.value.most);
        }
    }

    /// Lets each side play moves that keep its payoff.
    fn play_out<G: Searchable>(&mut self, prover: &mut Prover<G>, payoffs: [i32; 2]) -> Result<(), Halt> {
        let start = prover.context.path.len() - 1;
        while prover.context.position().ending().is_none() && self.line.len() < LONGEST_GAME {
            let child = prover.keep(payoffs[prover.context.position().turn()])?;
            self.line.push(child.mv.into());
            let family = prover.context.game.family();
            let earlier = prover.context.path[start..].iter().rev();
            let mut endless = earlier.take_while(|earlier| family.recurrence(earlier) == Recurrence::Endless);
            if payoffs == [0, 0] && endless.any(|earlier| *earlier == child.position) {
                break;
            }
            prover.context.path.push(child.position);
        }
        Ok(())
    }
}
