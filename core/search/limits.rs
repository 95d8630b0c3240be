//! The limits that long work keeps to, and its way to report progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crate::platform::{self, Instant};
use crate::text::{Problem, Severity, msg};

/// A flag that Ctrl-C raises to stop the work in hand.
#[derive(Clone, Debug, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn lower(&self) {
        self.0.store(false, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        platform::listen();
        self.0.load(Ordering::Relaxed)
    }
}

/// Why work ended before it was done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// The time that was allowed.
    Time(Duration),
    /// The bytes that were allowed.
    Memory(usize),
    Interrupted,
}

impl From<Stop> for Problem {
    fn from(stop: Stop) -> Problem {
        let cause = match stop {
            Stop::Time(allowed) => msg!("stop-time", seconds = allowed.as_secs_f64().to_string()),
            Stop::Memory(bytes) => msg!("stop-memory", mebibytes = bytes >> 20),
            Stop::Interrupted => msg!("stop-interrupted"),
        };
        Problem::new(Severity::Limit, cause)
    }
}

/// How far the work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Games {
        done: u64,
        total: u64,
    },
    Moves {
        done: u64,
        total: u64,
    },
    /// Of the rules that a sweep varies.
    Combinations {
        done: u64,
        total: u64,
    },
    /// Positions looked at so far, when the total cannot be known.
    Positions(u64),
}

impl Progress {
    /// The share of the work that is done, if that can be known.
    pub fn share(self) -> Option<f64> {
        match self {
            Progress::Games { done, total }
            | Progress::Moves { done, total }
            | Progress::Combinations { done, total } => Some(done as f64 / total.max(1) as f64),
            Progress::Positions(_) => None,
        }
    }
}

/// What a piece of work may use. The default has no time limit.
#[derive(Clone)]
pub struct Limits {
    pub interrupt: Interrupt,
    /// The time allowed, and when it ends.
    pub deadline: Option<(Duration, Instant)>,
    /// Bytes that tables may take, on all threads together.
    pub memory: usize,
    /// Called from any thread, at any rate.
    pub on_progress: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { interrupt: Interrupt::default(), deadline: None, memory: 512 << 20, on_progress: None }
    }
}

impl Limits {
    /// The same limits, which also stop the work `allowed` from now.
    pub fn within(&self, allowed: Duration) -> Limits {
        let deadline = Instant::now().checked_add(allowed).map(|end| (allowed, end));
        Limits {
            deadline: deadline.into_iter().chain(self.deadline).min_by_key(|&(_, end)| end),
            ..self.clone()
        }
    }

    /// The same limits, for a part of the work whose own progress is of no interest.
    pub fn quiet(&self) -> Limits {
        Limits { on_progress: None, ..self.clone() }
    }

    /// Reads the clock, so hot loops call it once in some thousands of positions.
    pub fn check(&self) -> Result<(), Stop> {
        match self.deadline {
            _ if self.interrupt.is_raised() => Err(Stop::Interrupted),
            Some((allowed, end)) if Instant::now() >= end => Err(Stop::Time(allowed)),
            _ => Ok(()),
        }
    }

    pub fn report(&self, progress: Progress) {
        if let Some(on_progress) = &self.on_progress {
            on_progress(progress);
        }
    }
}
