//! The result of perfect play.
//!
//! The solver only ever asks whether the mover can force a payoff, and closes in on the value by such
//! questions. [`proof`] answers them by depth-first search, and [`graph`] helps it where play can go round.
//! It hands what it can to a [`Specialist`], such as that of [`rows`].

mod graph;
mod proof;
mod rows;

use proof::Prover;
pub(super) use rows::RowSolver;

use super::insight::{Evaluator, Recurrence, Searchable};
use super::playout::LONGEST_GAME;
use super::value::{Proved, Span, sign};
use super::walk::{Halt, UNLIMITED, Walk, Work, stop_of};
use super::{Limits, Stop};
use crate::games::{Family, Move, Position, PositionOf, Side};
use crate::text::Result;

/// A solver tuned for some positions of a game that has margins and no hooks.
pub trait Specialist<F: Family> {
    /// Whether it can decide this unfinished position.
    fn takes(&self, position: &F::Position) -> bool;

    /// It tries the moves of higher promise first.
    fn promise(&self, position: &F::Position, mv: F::Move) -> i32;

    /// Whether the mover can force a payoff of `goal`.
    fn reaches(
        &mut self,
        position: &F::Position,
        goal: i32,
        budget: Work,
        limits: &Limits,
    ) -> Result<bool, Halt>;

    /// Narrows `span` to the mover's payoff.
    fn solve(
        &mut self,
        position: &F::Position,
        span: &mut Span,
        budget: Work,
        limits: &Limits,
    ) -> Result<(), Halt>;

    /// The work of all its decisions so far.
    fn spent(&self) -> Work;
}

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

    fn of(span: Span, has_margin: bool) -> Bounds {
        let proved = |payoff: i32| Proved::of(payoff, has_margin && payoff.abs() < Span::LIMIT);
        Bounds { least: proved(span.least), most: proved(span.most) }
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
    let walk = Walk::new(game, past, budget, limits);
    let (root, mover) = (*walk.position(), walk.position().turn());
    let known = |position: &PositionOf<G>| -> Result<Span> {
        let payoff = game.payoff(position).map_err(Into::into)?;
        Ok(payoff.map_or_else(|| game.outlook(position), |least| Span { least, most: least }).seen_by(mover))
    };
    let mut findings = Findings { value: known(&root)?, moves: Vec::new(), line: Vec::new() };
    for mv in game.moves(&root).map_err(Into::into)?.into_iter().filter(|_| wanted.each) {
        let child = game.play(&root, mv, past, &mut |_| {}).map_err(Into::into)?;
        findings.moves.push((mv.into(), known(&child)?));
    }
    let stop = match root.ending() {
        None => stop_of(findings.complete(&mut Prover::new(walk), wanted))?,
        Some(_) => None,
    };
    let bounds = |span: Span| Bounds::of(span.seen_by(mover), game.has_margin());
    let mut value = bounds(findings.value);
    if let Some(ending) = root.ending() {
        // A finished position that was read has the winner that was written, whatever its score.
        (value.least.outcome, value.most.outcome) = (ending.outcome, ending.outcome);
    }
    let moves = findings.moves.into_iter().map(|(mv, span)| (mv, bounds(span))).collect();
    Ok(Solution { value, moves, line: findings.line, stop })
}

/// What is proved so far, for the side to move.
struct Findings {
    value: Span,
    moves: Vec<(Move, Span)>,
    line: Vec<Move>,
}

impl Findings {
    fn complete<G: Searchable>(&mut self, prover: &mut Prover<G>, wanted: Wanted) -> Result<(), Halt> {
        let mover = prover.walk.position().turn();
        prover.solve(&mut self.value)?;
        let value = self.value.least;
        for (_, span) in &mut self.moves {
            span.most = span.most.min(value);
        }
        for child in prover.children()? {
            if let Some((_, span)) = self.moves.get_mut(usize::from(child.index)) {
                prover.solve_move(child, span, value)?;
            }
        }
        if wanted.line {
            self.play_out(prover, Side::BOTH.map(|side| sign(side) * sign(mover) * value))?;
        }
        Ok(())
    }

    /// Lets each side play moves that keep its payoff.
    fn play_out<G: Searchable>(&mut self, prover: &mut Prover<G>, payoffs: [i32; 2]) -> Result<(), Halt> {
        let start = prover.walk.path.len() - 1;
        while prover.walk.position().ending().is_none() && self.line.len() < LONGEST_GAME {
            let child = prover.keep(payoffs[prover.walk.position().turn()])?;
            self.line.push(child.mv.into());
            let family = prover.walk.game.family();
            let earlier = prover.walk.path[start..].iter().rev();
            let mut endless = earlier.take_while(|earlier| family.recurrence(earlier) == Recurrence::Endless);
            if payoffs == [0, 0] && endless.any(|earlier| *earlier == child.position) {
                break;
            }
            prover.walk.path.push(child.position);
        }
        Ok(())
    }
}
