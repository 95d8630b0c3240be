//! The limits in force on a thread, for code that cannot be handed them.
//!
//! A hook runs in the middle of a move, far below the loop that checks the [`Limits`], and one call may take a second.
//! So whoever has limits [enforces](Limits::enforce) them on its own thread, and a running hook calls
//! [`check_enforced`]. Nothing here is shared between threads, so sessions in one process never stop each other.

use std::cell::RefCell;
use std::marker::PhantomData;
use std::time::Duration;

use super::limits::{Limits, Stop};
use crate::platform::Instant;
use crate::text::Problem;

/// How long hooks may go on once a limit is passed. With quick hooks the loop above them stops first, and has this
/// long to gather what it has found.
const GRACE: Duration = Duration::from_millis(80);

#[derive(Default)]
struct InForce {
    /// A slot for each [`Enforced`] that is alive.
    limits: Vec<Option<Limits>>,
    /// The limit that has been passed, and when that was first noticed.
    passed: Option<(Stop, Instant)>,
}

thread_local! {
    static IN_FORCE: RefCell<InForce> = RefCell::default();
}

/// Keeps some limits in force on the thread that made it, until it is dropped.
#[must_use]
pub struct Enforced {
    slot: usize,
    not_send: PhantomData<*const ()>,
}

impl Limits {
    /// Makes the hooks that run on this thread stop at the deadline or the interrupt.
    pub fn enforce(&self) -> Enforced {
        IN_FORCE.with_borrow_mut(|in_force| {
            in_force.limits.push(Some(self.quiet()));
            Enforced { slot: in_force.limits.len() - 1, not_send: PhantomData }
        })
    }
}

impl Drop for Enforced {
    fn drop(&mut self) {
        IN_FORCE.with_borrow_mut(|InForce { limits, .. }| {
            limits[self.slot] = None;
            while limits.pop_if(|slot| slot.is_none()).is_some() {}
        });
    }
}

/// Fails once a limit in force on this thread has been passed for longer than [`GRACE`].
pub fn check_enforced(now: Instant) -> Result<(), Stop> {
    IN_FORCE.with_borrow_mut(|InForce { limits, passed }| {
        let stop = limits.iter().flatten().find_map(|limits| limits.check().err());
        *passed = stop.map(|stop| (stop, passed.map_or(now, |(_, since)| since)));
        passed.filter(|&(_, since)| now - since >= GRACE).map_or(Ok(()), |(stop, _)| Err(stop))
    })
}

/// The stop that a hook's error stands for, if it comes from [`check_enforced`].
pub(super) fn stop_behind(problem: &Problem) -> Option<Stop> {
    let passed = IN_FORCE.with_borrow(|in_force| in_force.passed);
    passed.map(|(stop, _)| stop).filter(|&stop| Problem::from(stop) == *problem)
}
