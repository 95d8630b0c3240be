//! Work, the measure of computing that budgets are given in, and the reasons for which a search ends early.

use super::enforced::stop_behind;
use super::limits::Stop;
use crate::games::Side;
use crate::text::{Problem, Result};

/// An amount of computing, counted from the positions visited so that it is the same on every machine.
/// The unit is about a nanosecond.
pub(super) type Work = u64;

pub(super) const MILLISECOND: Work = 1_000_000;
pub(super) const UNLIMITED: Work = Work::MAX;

/// Why a search was cut short.
#[derive(Debug)]
pub enum Halt {
    Failed(Problem),
    /// The custom player of that side gave no legal move.
    Fault(Side, Problem),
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
            Halt::Failed(problem) | Halt::Fault(_, problem) => Err(problem),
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
