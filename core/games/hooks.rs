//! Rules that no key covers, asked for in the middle of a move.

use std::convert::Infallible;

use super::keys::words;
use super::sowing::{Hand, Pit, Pits};
use super::{Board, BoardRef, Move, Outcome, Side};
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

impl Transition {
    pub fn attempt(&self) -> Attempt<'_> {
        let (after, captured) = (Some(self.after.view()), Some(self.captured));
        Attempt { before: self.before.view(), mv: self.mv, after, captured }
    }
}

/// A borrowed [`Transition`]. What the hook does not [read](Hooks::foresight) may be missing.
#[derive(Clone, Copy, Debug)]
pub struct Attempt<'a> {
    pub before: BoardRef<'a>,
    pub mv: Move,
    pub after: Option<BoardRef<'a>>,
    pub captured: Option<u32>,
}

/// How much a hook reads of a move's result, from the cheapest to the dearest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foresight {
    Nothing,
    Captured,
    After,
}

/// How the `finish` hook ends a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Outright(Outcome),
    Count,
}

impl Finish {
    /// Reads the hook's answer: a side, `draw`, or `count` in a family that has a score.
    pub fn read(word: &str, game: BoardRef) -> Option<Finish> {
        match word {
            "count" => game.score().map(|_| Finish::Count),
            _ => game.kind().read_outcome(word).ok().map(Finish::Outright),
        }
    }
}

/// A variant's scripted rules. An engine calls only those that it [has](Hooks::has), and `None` means
/// "as usual". A hook has no effect and no memory: the same question always gets the same answer.
pub trait Hooks: Send + Sync {
    type Error: Into<Problem> + Send;

    fn has(&self, hook: Hook) -> bool;

    /// Whether a hook is compiled, and so about as quick as a key.
    fn is_compiled(&self, _hook: Hook) -> bool {
        false
    }

    /// What `forbid` or `again` must be told.
    fn foresight(&self, _hook: Hook) -> Foresight {
        Foresight::After
    }

    /// Sows the hand's pit and [finishes](Hand::finish), or leaves the hand as it is for the keys to sow.
    fn sow(&self, _before: BoardRef, _hand: &mut Hand) -> Result<(), Self::Error> {
        Ok(())
    }

    /// The pits to capture after a sowing that ended in `pit`.
    fn capture(&self, _game: BoardRef, _pit: Pit) -> Result<Option<Pits>, Self::Error> {
        Ok(None)
    }

    /// The reason to refuse a move that the keys allow.
    fn forbid(&self, _attempt: &Attempt) -> Result<Option<Text>, Self::Error> {
        Ok(None)
    }

    /// Whether there is such a reason, which may be quicker to tell than to word.
    fn forbids(&self, attempt: &Attempt) -> Result<bool, Self::Error> {
        Ok(self.forbid(attempt)?.is_some())
    }

    /// Whether the mover plays again.
    fn again(&self, _attempt: &Attempt) -> Result<Option<bool>, Self::Error> {
        Ok(None)
    }

    /// Points added to a side's score.
    fn bonus(&self, _game: BoardRef, _side: Side) -> Result<i32, Self::Error> {
        Ok(0)
    }

    fn finish(&self, _game: BoardRef) -> Result<Option<Finish>, Self::Error> {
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
