//! The limits on time and memory that Rhai's own settings leave open.

use std::time::{Duration, Instant};

use crate::search::{Limits, Stop};

/// What running code may add to the process's memory. Rhai bounds each value, but not their number, nor
/// what closures capture.
const MAX_GROWTH: usize = 256 << 20;

/// Reading the process's size costs a system call.
const MEMORY_PERIOD: Duration = Duration::from_millis(20);

/// Watches one run of some code.
pub struct Meter {
    limits: Limits,
    next_weighing: Instant,
    /// The least memory seen in use during this run.
    lightest: usize,
}

impl Meter {
    /// Operations between two calls of [`Meter::check`].
    pub const PERIOD: u64 = 16;

    pub fn new(limits: Limits) -> Meter {
        Meter { limits, next_weighing: Instant::now() + MEMORY_PERIOD, lightest: usize::MAX }
    }

    pub fn limits(&self) -> &Limits {
        &self.limits
    }

    pub fn check(&mut self) -> Result<(), Stop> {
        self.limits.check()?;
        let now = Instant::now();
        if now >= self.next_weighing
            && let Some(usage) = memory_stats::memory_stats()
        {
            self.next_weighing = now + MEMORY_PERIOD;
            self.lightest = self.lightest.min(usage.physical_mem);
            let allowed = MAX_GROWTH.min(self.limits.memory);
            if usage.physical_mem - self.lightest > allowed {
                return Err(Stop::Memory(allowed));
            }
        }
        Ok(())
    }
}
