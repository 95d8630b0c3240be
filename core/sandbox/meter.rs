//! The limit on memory that Rhai's own settings leave open, and how often to check limits.

use std::time::Duration;

use crate::platform::{Instant, memory_in_use};
use crate::search::Stop;
use crate::text::{Problem, Result, Severity, msg};

/// What running code may add to the process's memory. Rhai bounds each value, but not their number, nor the keys of
/// maps, the games, or what closures and `curry` hold.
const MAX_GROWTH: usize = 256 << 20;

/// Reading the process's size costs a system call, so quick code has it read only this often.
const MEMORY_PERIOD: Duration = Duration::from_millis(10);

/// Past either of these, the code handles large values, and a few more operations could double its memory many times.
const SLOW_PERIOD: Duration = Duration::from_millis(1);
const LARGE_GROWTH: usize = 16 << 20;

/// Measures the memory that one run of some code takes.
pub struct Meter {
    /// `--memory`, which counts when it is below [`MAX_GROWTH`].
    memory: usize,
    last_check: Instant,
    last_reading: Instant,
    /// The least memory seen in use during this run.
    baseline: usize,
    growth: usize,
}

impl Meter {
    /// Operations between two calls of [`Meter::check`], while the values are small.
    pub const PERIOD: u64 = 8;

    pub fn new(memory: usize, now: Instant) -> Meter {
        Meter { memory, last_check: now, last_reading: now, baseline: usize::MAX, growth: 0 }
    }

    /// Returns the number of operations after which to check again.
    pub fn check(&mut self, now: Instant) -> Result<u64> {
        let is_slow = now - std::mem::replace(&mut self.last_check, now) >= SLOW_PERIOD;
        if (is_slow || now - self.last_reading >= MEMORY_PERIOD)
            && let Some(bytes) = memory_in_use()
        {
            self.last_reading = now;
            self.baseline = self.baseline.min(bytes);
            self.growth = bytes - self.baseline;
        }
        match self.growth {
            growth if growth <= self.memory.min(MAX_GROWTH) => {
                Ok(if is_slow || growth >= LARGE_GROWTH { 1 } else { Meter::PERIOD })
            }
            _ if self.memory < MAX_GROWTH => Err(Stop::Memory(self.memory).into()),
            _ => Err(Problem::new(Severity::Limit, msg!("rhai-memory", mebibytes = MAX_GROWTH >> 20))),
        }
    }
}
