//! Rules that no key covers, asked for in the middle of a move.

use std::convert::Infallible;
use std::sync::Arc;

use super::keys::words;
use super::sowing::{Hand, Pit, Pits, Scripted};
use super::{Board, Move, Outcome, Side};
use crate::text::{Problem, Text};

words! {
    pub enum Hook {
        Capture = "capture",
        Forbid = "forbid",
        Again = "again",
        Bonus = "bonus",
        Finish = "finish",
        Sow = "sow",
    }
}

/// A move as `forbid`, `again` and a lesson's goal see it.
#[derive(Clone, Debug)]
pub struct Transition {
    pub before: Board,
    pub mv: Move,
    pub after: Board,
    /// Seeds taken, without stores sown or the final count.
    pub captured: u32,
}

/// How the `finish` hook ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Outright(Outcome),
    Count,
}

/// A variant's scripted rules. An engine calls only those that it [has](Hooks::has), and `None` means
/// "as usual". A hook has no effect and no memory: the same question always gets the same answer.
pub trait Hooks: Send + Sync {
    type Error: Into<Problem> + Send;

    fn has(&self, hook: Hook) -> bool;

    /// The sowing of a pit, where it is not the keys'.
    fn sow(&self, _hand: Hand) -> Result<Option<Scripted>, Self::Error> {
        Ok(None)
    }

    /// The pits to capture after a sowing that ended in `pit`.
    fn capture(&self, _game: Board, _pit: Pit) -> Result<Option<Pits>, Self::Error> {
        Ok(None)
    }

    /// The reason to refuse a move that the keys allow.
    fn forbid(&self, _transition: Transition) -> Result<Option<Text>, Self::Error> {
        Ok(None)
    }

    /// Whether the mover plays again.
    fn again(&self, _transition: Transition) -> Result<Option<bool>, Self::Error> {
        Ok(None)
    }

    /// Points added to a side's score.
    fn bonus(&self, _game: Board, _side: Side) -> Result<i32, Self::Error> {
        Ok(0)
    }

    fn finish(&self, _game: Board) -> Result<Option<Finish>, Self::Error> {
        Ok(None)
    }
}

/// The hooks of a variant that has none. They compile to nothing.
#[derive(Clone, Copy, Debug)]
pub struct NoHooks;

impl Hooks for NoHooks {
    type Error = Infallible;

    #[inline(always)]
    fn has(&self, _hook: Hook) -> bool {
        false
    }
}

impl<H: Hooks + ?Sized> Hooks for Arc<H> {
    type Error = H::Error;

    fn has(&self, hook: Hook) -> bool {
        H::has(self, hook)
    }

    fn sow(&self, hand: Hand) -> Result<Option<Scripted>, H::Error> {
        H::sow(self, hand)
    }

    fn capture(&self, game: Board, pit: Pit) -> Result<Option<Pits>, H::Error> {
        H::capture(self, game, pit)
    }

    fn forbid(&self, transition: Transition) -> Result<Option<Text>, H::Error> {
        H::forbid(self, transition)
    }

    fn again(&self, transition: Transition) -> Result<Option<bool>, H::Error> {
        H::again(self, transition)
    }

    fn bonus(&self, game: Board, side: Side) -> Result<i32, H::Error> {
        H::bonus(self, game, side)
    }

    fn finish(&self, game: Board) -> Result<Option<Finish>, H::Error> {
        H::finish(self, game)
    }
}
