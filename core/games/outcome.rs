//! Sides, scores and the ways in which a game ends.

use std::cmp::Ordering;
use std::ops::{Index, IndexMut, Not};

use super::keys::words;

/// A player. South and Red move first; `!side` is the opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}

/// Points by side.
pub type Score = [i32; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Side),
    Draw,
}

impl Outcome {
    pub fn winner(self) -> Option<Side> {
        if let Outcome::Win(side) = self { Some(side) } else { None }
    }

    /// The higher score wins, and equal scores draw.
    #[inline]
    pub fn of(score: Score) -> Outcome {
        match score[0].cmp(&score[1]) {
            Ordering::Greater => Outcome::Win(Side::First),
            Ordering::Less => Outcome::Win(Side::Second),
            Ordering::Equal => Outcome::Draw,
        }
    }
}

words! {
    /// The rule that ended a game.
    pub enum End {
        Target = "target",
        EmptyRow = "empty_row",
        TallyBelow = "tally_below",
        Repetition = "repetition",
        NoMove = "no_move",
        Marbles = "marbles",
        Blocked = "blocked",
        IkiZumari = "iki_zumari",
        ShiroGuard = "shiro_guard",
        /// The `finish` hook.
        Finish = "finish",
        /// The position was already over when it was read.
        Recorded = "recorded",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    pub outcome: Outcome,
    pub end: End,
    /// Whether the scores decided the outcome, so that a `bonus` hook can change it.
    pub counted: bool,
}

impl Ending {
    /// An ending whose outcome does not depend on the scores.
    pub fn outright(outcome: Outcome, end: End) -> Ending {
        Ending { outcome, end, counted: false }
    }
}
