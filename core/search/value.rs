//! What a position or a move is worth.

use crate::games::{Outcome, Side};

/// A seed or a point, in the unit of estimates.
pub const POINT: i32 = 100;

/// The result of perfect play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Proved {
    pub outcome: Outcome,
    /// The first side's final score minus the second's, in a game that has margins and when it is known.
    pub margin: Option<i32>,
}

impl Proved {
    /// From the first side's [payoff](super::evaluation::Searchable::payoff).
    pub(super) fn of(payoff: i32, has_margin: bool) -> Proved {
        Proved { outcome: Outcome::of([payoff, 0]), margin: has_margin.then_some(payoff) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// The first side's likely lead, in hundredths of a seed or a point. In Samouraï it only ranks moves.
    Estimate(i32),
    Proved(Proved),
}

impl Value {
    /// What `side` likes better ranks higher.
    pub fn rank(self, side: Side) -> (i32, i32) {
        let (outcome, lead) = match self {
            Value::Estimate(lead) => (Outcome::Draw, lead),
            Value::Proved(Proved { outcome, margin }) => (outcome, margin.unwrap_or(0).saturating_mul(POINT)),
        };
        (sign(side) * payoff_of(outcome), sign(side).saturating_mul(lead))
    }

    /// The share of the game that `side` can hope for, in thousandths. Only a proved result reaches 0 or 1000.
    pub fn chances(self, side: Side) -> i32 {
        /// A lead of this much is taken to win three games in four.
        const TELLING_LEAD: i64 = 4 * POINT as i64;
        match self.rank(side) {
            (0, lead) => 500 + (500 * i64::from(lead) / (i64::from(lead).abs() + TELLING_LEAD)) as i32,
            (outcome, _) => 500 + 500 * outcome,
        }
    }

    pub fn proved(self) -> Option<Proved> {
        if let Value::Proved(proved) = self { Some(proved) } else { None }
    }
}

/// Turns a figure for the first side into that for `side`, and back.
#[inline]
pub(super) fn sign(side: Side) -> i32 {
    [1, -1][side]
}

/// The first side's payoff in a game without margins.
#[inline]
pub(super) fn payoff_of(outcome: Outcome) -> i32 {
    match outcome {
        Outcome::Win(side) => sign(side),
        Outcome::Draw => 0,
    }
}

/// The least and the most that a side's payoff can be.
///
/// The solvers narrow it by null-window searches, each of which asks whether the side can force a payoff of `goal` or
/// more. Such a search is fail-soft: it gives a lower bound that is `goal` or more, or else an upper bound below
/// `goal`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interval {
    pub least: i32,
    pub most: i32,
}

impl Interval {
    /// Margins are cut to this, which only a `bonus` hook can reach.
    pub(super) const LIMIT: i32 = 1 << 30;
    pub(super) const ANY_MARGIN: Interval = Interval::within(Interval::LIMIT);
    pub(super) const ANY_OUTCOME: Interval = Interval::within(1);

    /// From `-most` to `most`.
    #[inline]
    pub(super) const fn within(most: i32) -> Interval {
        Interval { least: -most, most }
    }

    /// Turns the first side's interval into that of `side`, and back.
    #[inline]
    pub(super) fn seen_by(self, side: Side) -> Interval {
        [self, Interval { least: -self.most, most: -self.least }][side]
    }

    pub(super) fn shifted(self, by: i32) -> Interval {
        Interval { least: self.least + by, most: self.most + by }
    }

    /// The bound that tells on which side of `goal` the payoff lies, if one does.
    #[inline]
    pub(super) fn settles(self, goal: i32) -> Option<i32> {
        if self.least >= goal { Some(self.least) } else { (self.most < goal).then_some(self.most) }
    }

    /// Takes in a bound that a search for `goal` has proved.
    #[inline]
    pub(super) fn narrow(&mut self, goal: i32, bound: i32) {
        *(if bound >= goal { &mut self.least } else { &mut self.most }) = bound;
    }
}
