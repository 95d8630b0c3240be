//! What the plain and the tuned players of random games share.

use rand::Rng;

use super::limits::Limits;
use super::work::Halt;
use crate::games::{Dice, RuleSet};

/// A game that the computer has not finished in this many moves is given up.
pub const LONGEST_GAME: usize = 10_000;

/// A random number below `bound`, by a multiplication and a shift in place of a division. Its bias is `bound` in 2³².
#[inline]
pub(super) fn below(bound: usize, dice: &mut Dice) -> usize {
    (((dice.next_u64() >> 32) * bound as u64) >> 32) as usize
}

/// A game that was played to its end, or given up.
#[derive(Debug, PartialEq, Eq)]
pub struct Played<P> {
    pub(super) end: P,
    pub(super) moves: usize,
    /// The rules that came into play, the bonuses aside.
    pub(super) rules: RuleSet,
}

/// The limits that a random game keeps to, and the moves that it may play between two looks at them.
#[derive(Clone, Copy)]
pub struct Pace<'a> {
    pub(super) limits: &'a Limits,
    pub(super) moves: usize,
}

/// Plays a random game at each call.
pub type RandomGames<'a, P> = Box<dyn FnMut(&mut Dice) -> Result<Played<P>, Halt> + 'a>;
