//! The operating system's services.

pub use std::path::absolute;
pub use std::thread::sleep;
pub use std::time::Instant;

/// A number that does not follow from the run's seed.
pub fn entropy() -> u64 {
    rand::random()
}

/// The bytes that the process has in memory, if the system tells.
pub fn memory_in_use() -> Option<usize> {
    memory_stats::memory_stats().map(|usage| usage.physical_mem)
}

/// Lets a request to stop be heard. Here, another thread hears it.
#[inline]
pub fn listen() {}
