//! What the general solver asks of a solver that is tuned for one kind of game.

use super::limits::Limits;
use super::value::Interval;
use super::work::{Halt, Work};
use crate::games::Family;

/// What a tuned solver may use, over all the questions put to it.
#[derive(Clone, Copy)]
pub struct Resources {
    pub memory: usize,
    pub threads: usize,
    pub work: Work,
}

/// A solver tuned for some positions of a game that has margins and no hooks.
pub trait TunedSolver<F: Family> {
    /// Whether it can decide this unfinished position.
    fn takes(&self, position: &F::Position) -> bool;

    /// It tries the moves of higher priority first.
    fn priority(&self, position: &F::Position, mv: F::Move) -> i32;

    /// Whether the mover can force a payoff of `goal`.
    fn reaches(
        &mut self,
        position: &F::Position,
        goal: i32,
        budget: Work,
        limits: &Limits,
    ) -> Result<bool, Halt>;

    /// Narrows `interval` to the mover's payoff.
    fn solve(
        &mut self,
        position: &F::Position,
        interval: &mut Interval,
        budget: Work,
        limits: &Limits,
    ) -> Result<(), Halt>;

    /// The work of all its decisions so far.
    fn spent(&self) -> Work;
}
